//! One file that holds all of someone's boards, finished or not:
//! `{"ggboard_backup": 1, "boards": [{"draft": RECORD, "picture": DATA_URL or null}, …]}`.
//!
//! Each record is a [draft](crate::draft) as it was stored, so the file also keeps what this release cannot open.

use ggboard_rules::model::data_url;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::draft::DraftError;

const VERSION: u64 = 1;
/// The most that a backup may have. A page holds it twice while it reads it.
pub const MOST_BYTES: usize = 1 << 30;
/// A file is told for a backup by so many of its first bytes.
pub const HEAD_BYTES: usize = 64;

/// A draft's record, and the picture that is stored beside it.
pub type Stored = (Vec<u8>, Option<Vec<u8>>);

#[derive(Serialize, Deserialize)]
struct Backup<Boards> {
    ggboard_backup: u64,
    boards: Boards,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    draft: Box<RawValue>,
    picture: Option<String>,
}

pub fn is_backup(head: &[u8]) -> bool {
    String::from_utf8_lossy(&head[..head.len().min(HEAD_BYTES)]).contains("\"ggboard_backup\"")
}

/// The file for these boards. A record that is no JSON holds nothing to keep.
pub fn write(boards: impl IntoIterator<Item = Stored>) -> Vec<u8> {
    let entry = |(record, picture): Stored| {
        let picture = picture.map(|file| data_url::embed("application/octet-stream", &file));
        Some(Entry { draft: serde_json::from_slice(&record).ok()?, picture })
    };
    let boards: Vec<Entry> = boards.into_iter().filter_map(entry).collect();
    serde_json::to_vec(&Backup { ggboard_backup: VERSION, boards }).unwrap_or_default()
}

pub fn read(file: &[u8]) -> Result<Vec<Stored>, DraftError> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let backup: Backup<&RawValue> = serde_json::from_slice(file).map_err(|_| DraftError::Damaged)?;
    if backup.ggboard_backup > VERSION {
        return Err(DraftError::Newer);
    }
    let entries: Vec<Entry> = serde_json::from_str(backup.boards.get()).map_err(|_| DraftError::Damaged)?;
    let picture = |url: String| data_url::embedded(&url).and_then(Result::ok).ok_or(DraftError::Damaged);
    entries
        .into_iter()
        .map(|entry| Ok((entry.draft.get().into(), entry.picture.map(picture).transpose()?)))
        .collect()
}
