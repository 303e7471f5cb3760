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
        for map in (0..document.pictures().len()).rev() {
            document.turn_to(map);
            let embedded = document.sheet().image.get().and_then(|image| data_url::embedded(image)?.ok());
            match embedded.map(Picture::new) {
                Some(Ok(picture)) => {
                    document.put_picture(Some(Rc::new(picture)));
                    document.edit_sheet(|sheet| *sheet.image = Entry::null());
                }
                Some(Err(error @ PictureError::TooLarge { .. })) if document.maps.is_empty() => {
                    return Err(OpenError::Picture(error));
                }
                // Anything else stays as it was written, and is listed among the board's problems.
                Some(Err(_)) | None => {}
            }
        }
        Ok(document)
    }

    /// The board as one file, with its pictures inside.
    pub fn export(&self) -> String {
        let embed = |picture: &Rc<Picture>| data_url::embed(picture.media_type(), picture.file());
        self.write(self.pictures().into_iter().map(|picture| picture.map(embed)).collect())
    }

    /// The board as a file that names its pictures, and the name of the open map's.
    pub fn export_apart(&self, language: &str) -> (String, Option<String>) {
        let names = self.picture_names(language);
        let own = names[self.open].clone();
        (self.write(names), own)
    }

    /// By map, the name that [`export_apart`](Self::export_apart) gives its picture.
    pub fn picture_names(&self, language: &str) -> Vec<Option<String>> {
        let name = |board: Self| {
            let extension = format!(".{}", board.picture()?.extension());
            // A download cannot land in a folder, so only a plain name is kept.
            let fits = |name: &&str| name.ends_with(&extension) && !name.contains(['/', '\\', ':']);
            let given = board.sheet().image.get().map(|name| name.as_str()).filter(fits);
            let number = if board.maps.is_empty() { String::new() } else { format!("-{}", board.open + 1) };
            Some(given.map_or_else(|| self.file_stem(language) + &number + &extension, str::to_owned))
        };
        self.each_open().map(name).collect()
    }

    /// The board without its pictures but with their sizes: all that checking and analysis need.
    pub fn outline(&self) -> String {
        let mut outline = self.clone();
        outline.drop_question_pictures();
        for whole in self.each_open().filter(|board| board.picture().is_some()) {
            outline.turn_to(whole.open);
            outline.remove_picture();
            // A size that is wrong must stay wrong, to be reported.
            outline.edit_sheet(|sheet| {
                for (side, stated) in
                    [(sheet.width, whole.sheet().width), (sheet.height, whole.sheet().height)]
                {
                    if stated.is_present() {
                        side.clone_from(stated);
                    }
                }
            });
        }
        outline.write(Vec::new())
    }

    /// The most bytes that each picture may have for [`export`](Self::export) to stay within a file's limit.
    pub fn room_for_picture(&self) -> usize {
        let limit = if self.lowest_version() == 1 { limits::FILE_BYTES } else { limits::FILE_BYTES_V2 };
        let pictures = self.pictures().into_iter().flatten().count().max(1);
        (limit.saturating_sub(self.write(Vec::new()).len()) / pictures).saturating_sub(SPARE_BYTES) / 4 * 3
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

    /// `images` has what to write for each map's picture, as far as it goes.
    pub(crate) fn write(&self, images: Vec<Option<String>>) -> String {
        let (mut file, mut images) = (Rc::clone(&self.file), images.into_iter());
        let mut next_image = || Some(Entry::Typed { line: 0, value: images.next()??.into() });
        if !self.maps.is_empty() {
            let mut maps: Vec<_> = self.maps.iter().map(|map| map.file.clone()).collect();
            for map in &mut maps {
                next_image().into_iter().for_each(|image| map.change(|map| map.image = image));
            }
            Rc::make_mut(&mut file).maps = maps.into();
        } else if let Some(image) = next_image() {
            Rc::make_mut(&mut file).image = image;
        }
        if let Some(version) = self.version_to_state() {
            Rc::make_mut(&mut file).version = version.into();
        }
        file.text_with(self.tiles().map(Tile::file))
    }
}
