//! Opening and exporting board files. What is opened and exported again has lost no field,
//! but states the lowest version that holds it.

use std::rc::Rc;

use ggboard_rules::model::{BoardFile, Entry, data_url};
use ggboard_rules::{PictureError, Problem, limits};

use crate::fields::length;
use crate::{Document, Picture, Tile};

/// Bytes kept free beside a picture, for the start of its URL and the size that shrinking adds.
const SPARE_BYTES: usize = 256;
/// The longest stem of a file name, in characters.
const MAX_STEM_CHARS: usize = 48;

/// Why a file cannot be opened. A board with mistakes can: the editor is where they are mended.
#[derive(Clone, Debug)]
pub enum OpenError {
    /// It is no JSON, or past a limit.
    Unreadable(Problem),
    /// It is JSON, but holds no list of tiles.
    NotABoard,
    /// The picture inside is past the limit.
    Picture(PictureError),
}

impl Document {
    /// Opens a board file, in any of the forms that `ggboard-rules` reads.
    pub fn open(file: &[u8]) -> Result<Self, OpenError> {
        let mut document = Self::from_model(BoardFile::read(file).map_err(OpenError::Unreadable)?)?;
        let embedded = document.file.image.get().and_then(|image| data_url::embedded(image)?.ok());
        match embedded.map(Picture::new) {
            Some(Ok(picture)) => {
                document.picture = Some(Rc::new(picture));
                document.edit_file(|file| file.image = Entry::null());
            }
            Some(Err(error @ PictureError::TooLarge { .. })) => return Err(OpenError::Picture(error)),
            // Anything else stays as it was written, and is listed among the board's problems.
            Some(Err(_)) | None => {}
        }
        Ok(document)
    }

    /// The board as one file, with its picture inside.
    pub fn export(&self) -> String {
        self.write(self.picture.as_ref().map(|picture| data_url::embed(picture.media_type(), picture.file())))
    }

    /// The board as a file that names its picture, and that name.
    pub fn export_apart(&self, language: &str) -> (String, Option<String>) {
        let name = self.picture.as_ref().map(|picture| {
            let extension = format!(".{}", picture.extension());
            // A download cannot land in a folder, so only a plain name is kept.
            let fits = |name: &&str| name.ends_with(&extension) && !name.contains(['/', '\\', ':']);
            let given = self.file.image.get().map(|name| name.as_str()).filter(fits);
            given.map_or_else(|| self.file_stem(language) + &extension, str::to_owned)
        });
        (self.write(name.clone()), name)
    }

    /// The board without its pictures but with its size: all that checking and analysis need.
    pub fn outline(&self) -> String {
        let mut outline = self.clone();
        outline.drop_question_pictures();
        if outline.picture.is_some() {
            outline.remove_picture();
            // A size that is wrong must stay wrong, to be reported.
            outline.edit_file(|file| {
                for (side, stated) in
                    [(&mut file.width, &self.file.width), (&mut file.height, &self.file.height)]
                {
                    if stated.is_present() {
                        side.clone_from(stated);
                    }
                }
            });
        }
        outline.write(None)
    }

    /// The most bytes that a picture may have for [`export`](Self::export) to stay within a file's limit.
    pub fn room_for_picture(&self) -> usize {
        let limit = if self.lowest_version() == 1 { limits::FILE_BYTES } else { limits::FILE_BYTES_V2 };
        limit.saturating_sub(self.write(None).len() + SPARE_BYTES) / 4 * 3
    }

    /// The board's name, fit to be a file's: `Volta à Escola!` gives `volta-à-escola`.
    pub fn file_stem(&self, language: &str) -> String {
        let name: String = self.name().shown(language).to_lowercase().chars().take(MAX_STEM_CHARS).collect();
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "board".to_owned() } else { words.join("-") }
    }

    pub(crate) fn from_model(model: Entry<BoardFile>) -> Result<Self, OpenError> {
        let states_radius = model.get().is_none_or(|file| length(&file.tile_radius).is_some());
        let implied_radius = (!states_radius).then(|| Some(model.board().ok()?.tile_radius())).flatten();
        let file =
            model.into_value().filter(|file| file.tiles.get().is_some()).ok_or(OpenError::NotABoard)?;
        let mut document = Self::from(file);
        if let Some(radius) = implied_radius {
            document.implied_radius = (radius.round() as u32).max(1);
        }
        Ok(document)
    }

    pub(crate) fn write(&self, image: Option<String>) -> String {
        let mut file = Rc::clone(&self.file);
        if let Some(image) = image {
            Rc::make_mut(&mut file).image = Entry::Typed { line: 0, value: image.into() };
        }
        if let Some(version) = self.version_to_state() {
            Rc::make_mut(&mut file).version = version.into();
        }
        file.text_with(self.tiles().map(Tile::file))
    }
}
