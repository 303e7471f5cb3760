//! The draft that the editor keeps as one works: a small JSON record, and the picture's file beside it.
//!
//! The two are apart so that moving a tile does not write megabytes. The record is
//! `{"version": 1, "edited": MILLISECONDS, "picture": CHECKSUM or null, "board": BOARD}`. It may lack `edited`.
//! A world's has `"pictures"` in place of `"picture"`: for each map, null or `{"checksum": CHECKSUM, "bytes": LENGTH}`.
//! Beside it are those files, end to end.

use std::collections::BTreeMap;
use std::rc::Rc;

use ggboard_rules::model::BoardFile;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use crate::picture::checksum;
use crate::{Document, Picture};

/// The version that is written. Every earlier one stays readable.
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Part {
    checksum: String,
    bytes: usize,
}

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

/// The record for a document. Its [`pictures`] are to be stored beside it.
pub fn write(document: &Document) -> String {
    record(document, "")
}

/// Likewise, with the time of its last change, in milliseconds since 1970.
pub fn write_at(document: &Document, edited: u64) -> String {
    record(document, &format!("\"edited\": {edited}, "))
}

fn record(document: &Document, edited: &str) -> String {
    let sum = |picture: &Rc<Picture>| spelled(picture.checksum());
    let (key, pictures) = if document.maps.is_empty() {
        ("picture", json!(document.picture().map(sum)))
    } else {
        let part = |picture: &Rc<Picture>| Part { checksum: sum(picture), bytes: picture.file().len() };
        ("pictures", json!(Vec::from_iter(document.pictures().into_iter().map(|it| it.map(part)))))
    };
    let board = document.write(Vec::new());
    format!("{{\"version\": {VERSION}, {edited}\"{key}\": {pictures}, \"board\": {}}}\n", board.trim_end())
}

/// What is to be stored beside a document's record, if anything.
pub fn pictures(document: &Document) -> Option<Vec<u8>> {
    let files: Vec<_> = document.pictures().into_iter().flatten().map(|picture| picture.file()).collect();
    (!files.is_empty()).then(|| files.concat())
}

/// The document in a record, with what was stored beside it.
pub fn read(record: &[u8], pictures: Option<Vec<u8>>) -> Result<Restored, DraftError> {
    let record: BTreeMap<String, &RawValue> =
        serde_json::from_slice(record).map_err(|_| DraftError::Damaged)?;
    let (text, pictures) =
        (|key: &str| record.get(key).map_or("", |value| value.get()), pictures.unwrap_or_default());
    let parts: Vec<Option<Part>> = match text("version").parse().ok() {
        Some(VERSION) if !record.contains_key("pictures") => vec![
            serde_json::from_str(text("picture"))
                .ok()
                .map(|checksum| Part { checksum, bytes: pictures.len() }),
        ],
        Some(VERSION) => serde_json::from_str(text("pictures")).map_err(|_| DraftError::Damaged)?,
        Some(version) if version > VERSION => return Err(DraftError::Newer),
        _ => return Err(DraftError::Damaged),
    };
    let board = BoardFile::restore(text("board")).map_err(|_| DraftError::Damaged)?;
    let mut document = Document::from_model(board).map_err(|_| DraftError::Damaged)?;
    let (mut rest, mut lost_picture) = (&pictures[..], false);
    for (map, part) in parts.into_iter().enumerate().take(document.pictures().len()) {
        let Some(part) = part else { continue };
        let file = rest.split_off(..part.bytes).unwrap_or_default();
        // The stored file may have metadata, and the record may name it with that or without.
        let is_wanted =
            |picture: &Picture| [checksum(file), picture.checksum()].map(spelled).contains(&part.checksum);
        document.turn_to(map);
        document.put_picture(Picture::new(file.to_vec()).ok().filter(is_wanted).map(Rc::new));
        lost_picture |= document.picture().is_none();
    }
    document.turn_to(0);
    Ok(Restored { lost_picture, document })
}

fn spelled(checksum: u64) -> String {
    format!("{checksum:016x}")
}
