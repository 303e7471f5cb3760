//! Files in memory, as a backend for tower-http's `ServeDir`.

use std::{
    collections::HashMap,
    future::{Ready, ready},
    io::{self, Cursor, SeekFrom},
    path::{Path, PathBuf},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::SystemTime,
};

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone)]
pub(super) struct Memory {
    files: Arc<HashMap<PathBuf, Bytes>>,
    /// Every file's date, of which its ETag is made: only a new process can have other files.
    loaded: SystemTime,
}

/// A file or a folder.
#[derive(Clone)]
pub(super) struct Entry {
    bytes: Cursor<Bytes>,
    is_folder: bool,
    loaded: SystemTime,
}

impl Default for Memory {
    fn default() -> Self {
        Self::new([])
    }
}

impl Memory {
    pub(super) fn new(files: impl IntoIterator<Item = (PathBuf, Bytes)>) -> Self {
        Self { files: Arc::new(files.into_iter().collect()), loaded: SystemTime::now() }
    }

    /// Other files of the same date.
    pub(super) fn with_only(&self, files: impl IntoIterator<Item = (PathBuf, Bytes)>) -> Self {
        Self { files: Arc::new(files.into_iter().collect()), loaded: self.loaded }
    }

    pub(super) fn get(&self, path: impl AsRef<Path>) -> Option<&Bytes> {
        let path = path.as_ref();
        self.files.get(path.strip_prefix(".").unwrap_or(path))
    }

    /// A folder is found only if it has a page to show.
    fn find(&self, path: &Path) -> Ready<io::Result<Entry>> {
        let entry = |bytes, is_folder| Entry { bytes: Cursor::new(bytes), is_folder, loaded: self.loaded };
        ready(match self.get(path) {
            Some(bytes) => Ok(entry(bytes.clone(), false)),
            None if self.get(path.join("index.html")).is_some() => Ok(entry(Bytes::new(), true)),
            None => Err(io::ErrorKind::NotFound.into()),
        })
    }
}

impl Backend for Memory {
    type File = Entry;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Entry>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        self.find(&path)
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.find(&path)
    }
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.is_folder
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.loaded)
    }

    fn len(&self) -> u64 {
        self.bytes.get_ref().len() as u64
    }
}

impl File for Entry {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Entry {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, into: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(task, into)
    }
}

impl AsyncSeek for Entry {
    fn start_seek(mut self: Pin<&mut Self>, place: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(place)
    }

    fn poll_complete(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(task)
    }
}
