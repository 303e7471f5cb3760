//! A tree of files in memory.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Files by their path, written with `/`.
#[derive(Default)]
pub(crate) struct Folder(BTreeMap<String, Vec<u8>>);

impl Folder {
    /// Every file under `path` but hidden ones; none if there is no such folder.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let mut folder = Self::default();
        if !path.is_dir() {
            return Ok(folder);
        }
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            if name.starts_with('.') {
                continue;
            }
            if path.is_dir() {
                folder.graft(&name, Self::read(&path)?);
            } else {
                folder.insert(&name, fs::read(&path).with_context(|| path.display().to_string())?);
            }
        }
        Ok(folder)
    }

    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        for (name, bytes) in self.files() {
            let file = path.join(name);
            fs::create_dir_all(file.parent().unwrap_or(path))?;
            fs::write(file, bytes)?;
        }
        Ok(())
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub(crate) fn insert(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.insert(name.to_owned(), bytes);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Adds `other` as the subfolder `place`.
    pub(crate) fn graft(&mut self, place: &str, other: Self) {
        self.0.extend(other.0.into_iter().map(|(name, bytes)| (format!("{place}/{name}"), bytes)));
    }

    pub(crate) fn only(mut self, wanted: &[&str]) -> Self {
        self.0.retain(|name, _| wanted.contains(&name.as_str()));
        self
    }

    pub(crate) fn without(mut self, unwanted: &str) -> Self {
        self.0.remove(unwanted);
        self
    }

    /// Changes whenever a file's name or content does.
    pub(crate) fn hash(&self) -> String {
        short_hash(self.files().flat_map(|(name, bytes)| [name.as_bytes(), bytes]))
    }
}

pub(super) fn short_hash<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for piece in pieces {
        hasher.update((piece.len() as u64).to_le_bytes());
        hasher.update(piece);
    }
    hasher.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hash(name: &str, text: &str) -> String {
        let mut folder = Folder::default();
        folder.insert(name, text.into());
        folder.hash()
    }

    #[test]
    fn the_hash_follows_names_and_contents() {
        assert_eq!(hash("a.js", "one"), hash("a.js", "one"));
        assert_ne!(hash("a.js", "one"), hash("a.js", "two"));
        assert_ne!(hash("a.js", "one"), hash("b.js", "one"));
        assert_ne!(hash("a.js", "one"), hash("a.jso", "ne"));
    }
}
