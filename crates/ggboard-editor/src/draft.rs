//! The draft that the editor keeps as one works: a small JSON record, and the picture's file beside it.
//!
//! The two are apart so that moving a tile does not write megabytes. The record is
//! `{"version": 1, "edited": MILLISECONDS, "picture": CHECKSUM or null, "board": BOARD}`. It may lack `edited`.

use std::collections::BTreeMap;
use std::rc::Rc;

use ggboard_rules::model::BoardFile;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::picture::checksum;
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
    record(document, "")
}

/// Likewise, with the time of its last change, in milliseconds since 1970.
pub fn write_at(document: &Document, edited: u64) -> String {
    record(document, &format!("\"edited\": {edited}, "))
}

fn record(document: &Document, edited: &str) -> String {
    let picture = Value::from(document.picture().map(|picture| spelled(picture.checksum())));
    format!(
        "{{\"version\": {VERSION}, {edited}\"picture\": {picture}, \"board\": {}}}\n",
        document.write(None).trim_end()
    )
}

/// The document in a record, with the picture that was stored beside it.
pub fn read(record: &[u8], picture: Option<Vec<u8>>) -> Result<Restored, DraftError> {
    let record: BTreeMap<String, &RawValue> =
        serde_json::from_slice(record).map_err(|_| DraftError::Damaged)?;
    let text = |key: &str| record.get(key).map_or("", |value| value.get());
    match text("version").parse().ok() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(DraftError::Newer),
        _ => return Err(DraftError::Damaged),
    }
    let board = BoardFile::restore(text("board")).map_err(|_| DraftError::Damaged)?;
    let mut document = Document::from_model(board).map_err(|_| DraftError::Damaged)?;

    let wanted: Option<String> = serde_json::from_str(text("picture")).ok();
    // The stored file may have metadata, and the record may name it with that or without.
    let is_wanted = |checksum| wanted == Some(spelled(checksum));
    document.picture = picture.and_then(|file| {
        let as_stored = checksum(&file);
        Picture::new(file)
            .ok()
            .filter(|picture| is_wanted(as_stored) || is_wanted(picture.checksum()))
            .map(Rc::new)
    });
    Ok(Restored { lost_picture: wanted.is_some() && document.picture.is_none(), document })
}

fn spelled(checksum: u64) -> String {
    format!("{checksum:016x}")
}
