//! Fills in the service worker: the release's name, and each file that it may keep.

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use super::Folder;

/// The parts that are fetched first, in this order, so that what a page is about to ask for itself does not come last.
const FIRST: [&str; 6] = ["style", "play", "saves", "hosting", "scene", "art"];

/// `parts` holds everything under `static/`, without compressed copies.
pub(super) fn worker(script: &str, release: &str, parts: &Folder) -> String {
    let hash = |bytes| BASE64_STANDARD.encode(Sha256::digest(bytes));
    let mut files: Vec<_> = parts.files().map(|(name, bytes)| (name, hash(bytes))).collect();
    let rank = |name: &str| FIRST.iter().position(|part| name.starts_with(&format!("static/{part}-")));
    files.sort_by_key(|(name, _)| rank(name).unwrap_or(FIRST.len()));
    let list = serde_json::json!(files).to_string();
    script.replace("{{release}}", release).replace("'{{files}}'", &serde_json::json!(list).to_string())
}
