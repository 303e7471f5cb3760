//! Finds the board that an argument names: a file with its picture, or a built-in board.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use ggboard_rules::{Board, limits};

use crate::problems::{MOST_LISTED, listed};
use crate::terminal::plain;

struct BuiltIn {
    name: &'static str,
    file: &'static [u8],
    /// Each with its name.
    pictures: &'static [(&'static str, &'static [u8])],
}

/// After a board's name come those of its pictures but the first.
macro_rules! built_in {
    ($($name:literal $($further:literal)*),*) => {
        [$(BuiltIn {
            name: $name,
            file: include_bytes!(concat!("../../../boards/", $name, "/", $name, ".json")),
            pictures: &[
                (concat!($name, ".webp"), include_bytes!(concat!("../../../boards/", $name, "/", $name, ".webp"))),
                $(($further, include_bytes!(concat!("../../../boards/", $name, "/", $further))),)*
            ],
        }),*]
    };
}

const BUILT_IN: [BuiltIn; 7] = built_in!["mapa-urbano", "snakes-and-ladders", "goose", "ludo", "ur", "festa", "ilha" "ilha-1.webp" "ilha-2.webp"];

/// The BOARD argument of a command.
#[derive(clap::Args)]
pub(crate) struct BoardSource {
    /// A board file, or a built-in board: mapa-urbano, snakes-and-ladders, goose, ludo, ur, festa or ilha.
    #[arg(value_name = "BOARD")]
    path: PathBuf,
}

impl BoardSource {
    /// The argument, fit to print.
    pub(crate) fn name(&self) -> String {
        plain(&self.path.to_string_lossy())
    }

    /// The board, or its errors.
    pub(crate) fn board(&self) -> Result<Board> {
        Board::read_with_picture(&self.file()?, |image| self.picture(image)).map_err(|invalid| {
            let errors = listed(invalid.problems(), MOST_LISTED, ToString::to_string).join("\n");
            anyhow!("{} is not a valid board:\n{errors}", self.name())
        })
    }

    /// The board file's bytes.
    pub(crate) fn file(&self) -> Result<Vec<u8>> {
        if let Some(built_in) = self.built_in() {
            return Ok(built_in.file.to_vec());
        }
        match read_head(&self.path) {
            Ok(file) => Ok(file),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let names = BUILT_IN.map(|board| board.name).join(", ");
                bail!(
                    "cannot read {}: there is no such file, and the built-in boards are {names}",
                    self.name()
                )
            }
            Err(error) => bail!("cannot read {}: {error}", self.name()),
        }
    }

    /// The picture that the board calls `image`.
    pub(crate) fn picture(&self, image: &str) -> Option<Vec<u8>> {
        if let Some(built_in) = self.built_in() {
            return built_in.pictures.iter().find(|(name, _)| *name == image).map(|(_, file)| file.to_vec());
        }
        picture_beside(&self.path, image)
    }

    /// A file of the same name comes first; a folder, such as the board's own, does not.
    fn built_in(&self) -> Option<&'static BuiltIn> {
        BUILT_IN.iter().find(|board| self.path.as_os_str() == board.name && !self.path.is_file())
    }
}

/// The picture that a board's file calls `image`, unless a link leads it out of the board's folder.
pub(crate) fn picture_beside(board: &Path, image: &str) -> Option<Vec<u8>> {
    let folder = std::path::absolute(board).ok()?.parent()?.canonicalize().ok()?;
    let picture = folder.join(image).canonicalize().ok()?;
    (picture.starts_with(&folder) && picture.is_file()).then(|| read_head(&picture).ok())?
}

/// Reads one byte past the limit at most, which shows that a file is too large, and holds any picture's header.
pub(crate) fn read_head(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::FILE_BYTES_V2 as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
