//! Opening and exporting board files. What is opened and exported again has lost no field.

use std::rc::Rc;

use ggboard_rules::{Board, PictureError, Problem, limits};
use serde_json::Value;

use crate::fields::{self, Fields};
use crate::{Document, Picture};

/// The order of the known keys in a board made here. An opened file keeps its own.
const KEY_ORDER: [&str; 7] = ["version", "name", "image", "width", "height", "tile_radius", "rules"];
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
    /// It has more tiles than a board may.
    TooManyTiles,
    /// The picture inside is past the limit.
    Picture(PictureError),
}

impl Document {
    /// Opens a board file, in any of the forms that `ggboard-rules` reads.
    pub fn open(file: &[u8]) -> Result<Self, OpenError> {
        let json = ggboard_rules::normalize(file).map_err(OpenError::Unreadable)?;
        let mut document = Self::from_json(serde_json::from_str(&json).map_err(|_| OpenError::NotABoard)?)?;
        match document.fields.get("image").and_then(Value::as_str).and_then(Picture::from_data_url) {
            Some(Ok(picture)) => {
                document.picture = Some(Rc::new(picture));
                document.set("image", Some(Value::Null));
            }
            Some(Err(error @ PictureError::TooLarge { .. })) => return Err(OpenError::Picture(error)),
            // Anything else stays as it was written, and is listed among the board's problems.
            Some(Err(_)) | None => {}
        }
        Ok(document)
    }

    /// The board as one file, with its picture inside.
    pub fn export(&self) -> String {
        self.write(self.picture.as_ref().map(|picture| picture.data_url()))
    }

    /// The board as a file that names its picture, and that name.
    pub fn export_apart(&self, language: &str) -> (String, Option<String>) {
        let name = self.picture.as_ref().map(|picture| {
            let extension = format!(".{}", picture.extension());
            // A download cannot land in a folder, so only a plain name is kept.
            let fits = |name: &&str| name.ends_with(&extension) && !name.contains(['/', '\\', ':']);
            let given = self.fields.get("image").and_then(Value::as_str).filter(fits);
            given.map_or_else(|| self.file_stem(language) + &extension, str::to_owned)
        });
        (self.write(name.clone()), name)
    }

    /// The board without its picture but with its size: all that checking and analysis need.
    pub fn outline(&self) -> String {
        let mut outline = self.clone();
        if outline.picture.is_some() {
            let stated = ["width", "height"].map(|key| (key, self.fields.get(key).cloned()));
            outline.remove_picture();
            // A size that is wrong must stay wrong, to be reported.
            stated
                .into_iter()
                .filter(|(_, value)| value.is_some())
                .for_each(|(key, value)| outline.set(key, value));
        }
        outline.write(None)
    }

    /// The most bytes that a picture may have for [`export`](Self::export) to stay within a file's limit.
    pub fn room_for_picture(&self) -> usize {
        limits::FILE_BYTES.saturating_sub(self.write(None).len() + SPARE_BYTES) / 4 * 3
    }

    /// The board's name, fit to be a file's: `Volta à Escola!` gives `volta-à-escola`.
    pub fn file_stem(&self, language: &str) -> String {
        let name: String = self.name().shown(language).to_lowercase().chars().take(MAX_STEM_CHARS).collect();
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "board".to_owned() } else { words.join("-") }
    }

    pub(crate) fn from_json(json: Value) -> Result<Self, OpenError> {
        let Value::Object(mut fields) = json else { return Err(OpenError::NotABoard) };
        let mut document = match fields.get_mut("tiles").map(Value::take) {
            Some(Value::Array(tiles)) if tiles.len() > limits::TILES => return Err(OpenError::TooManyTiles),
            Some(Value::Array(tiles)) => Self::from_parts(fields, tiles),
            _ => return Err(OpenError::NotABoard),
        };
        if document.length("tile_radius").is_none()
            && let Ok(board) = Board::read(document.write(None).as_bytes())
        {
            document.implied_radius = (board.tile_radius().round() as u32).max(1);
        }
        Ok(document)
    }

    /// JSON with one tile a line, which reads well and compares well.
    pub(crate) fn write(&self, image: Option<String>) -> String {
        let mut top = Fields::clone(&self.fields);
        if let Some(image) = image {
            fields::set(&mut top, "image", Some(image.into()));
        }
        let tiles: Vec<String> = self.tiles().map(|tile| format!("\n    {}", tile.json())).collect();
        let tiles = if tiles.is_empty() { "[]".to_owned() } else { format!("[{}\n  ]", tiles.join(",")) };

        // Keys that were added after the list of tiles move before it, where a reader looks for them.
        let list = top.keys().position(|key| key == "tiles").unwrap_or(0);
        top.entry("tiles").or_insert(Value::Null);
        let mut entries: Vec<_> = top.iter().collect();
        entries[list..]
            .sort_by_key(|(key, _)| KEY_ORDER.iter().position(|known| known == key).unwrap_or(usize::MAX));

        let line = |(key, value): (&String, &Value)| match key.as_str() {
            "tiles" => format!("  \"tiles\": {tiles}"),
            key => format!("  {}: {value}", Value::from(key)),
        };
        format!("{{\n{}\n}}\n", entries.into_iter().map(line).collect::<Vec<_>>().join(",\n"))
    }
}
