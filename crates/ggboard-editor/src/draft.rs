//! The draft that the editor keeps as one works: a small JSON record, and the picture's file beside it.
//!
//! The two are apart so that moving a tile does not write megabytes. The record is
//! `{"version": 1, "picture": CHECKSUM or null, "board": BOARD}`.

use std::rc::Rc;

use serde_json::Value;

use crate::{Document, Picture};

/// The version that is written. Every earlier one stays readable.
const VERSION: u64 = 1;

/// Why a draft cannot be taken up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    /// A later release wrote it.
    Newer,
    /// It is no draft.
    Damaged,
}

/// A draft taken up again.
#[derive(Debug)]
pub struct Restored {
    pub document: Document,
    /// The draft had a picture, but the one stored is missing or another. The tiles are all there.
    pub lost_picture: bool,
}

/// The record for a document. Its picture, if any, is to be stored beside it.
pub fn write(document: &Document) -> String {
    let picture = Value::from(document.picture().map(|picture| checksum(picture)));
    format!(
        "{{\"version\": {VERSION}, \"picture\": {picture}, \"board\": {}}}\n",
        document.write(None).trim_end()
    )
}

/// The document in a record, with the picture that was stored beside it.
pub fn read(record: &[u8], picture: Option<Vec<u8>>) -> Result<Restored, DraftError> {
    let mut record: Value = serde_json::from_slice(record).map_err(|_| DraftError::Damaged)?;
    match record.get("version").and_then(Value::as_u64) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(DraftError::Newer),
        _ => return Err(DraftError::Damaged),
    }
    let board = record.get_mut("board").map(Value::take).unwrap_or_default();
    let mut document = Document::from_json(board).map_err(|_| DraftError::Damaged)?;

    let wanted = record.get("picture").and_then(Value::as_str);
    let picture = picture.and_then(|file| Picture::new(file).ok());
    document.picture = picture.filter(|picture| wanted == Some(&checksum(picture))).map(Rc::new);
    Ok(Restored { lost_picture: wanted.is_some() && document.picture.is_none(), document })
}

fn checksum(picture: &Picture) -> String {
    format!("{:016x}", picture.checksum())
}
