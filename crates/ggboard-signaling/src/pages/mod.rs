//! Serves the site from memory: precompressed, cached for good where named by content, under a strict policy.

mod memory;
#[cfg(test)]
mod tests;

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use axum::{
    body::{Body, Bytes},
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use flate2::{Compression, bufread::GzEncoder};
use tower_http::services::ServeDir;

use self::memory::Memory;

/// Scripts and styles from this site only. Pictures may also be ones that a page decoded itself.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self' blob: data:; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A policy binds only a page or a worker, which these files cannot be. It would be most of a small one's bytes.
const NEVER_RUN_ALONE: [&str; 4] = [".css", ".json", ".wasm", ".webp"];

const HOME: &str = "index.html";

/// The site's files. No request ever reaches the file system, so none can leave the site.
#[derive(Default)]
pub struct Pages(Memory);

impl Pages {
    /// Files that are part of the program.
    pub fn embedded(files: &[(&str, &'static [u8])]) -> Self {
        Self(Memory::new(files.iter().map(|&(name, bytes)| (name.into(), Bytes::from_static(bytes)))))
    }

    /// Reads every file under `folder`, once.
    pub fn read(folder: &Path) -> io::Result<Self> {
        Ok(Self(Memory::new(read_folder(folder, Path::new(""))?)))
    }

    /// Whether there is a game to serve.
    pub fn has_home(&self) -> bool {
        self.0.get(HOME).is_some()
    }

    /// `root` is the site's own absolute address, where it is known.
    pub(crate) async fn respond(&self, request: Request, root: Option<&str>) -> Response {
        let path = request.uri().path().to_owned();
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        let files = match (path.as_str(), root, self.0.get(HOME)) {
            ("/" | "/index.html", Some(root), Some(home)) => {
                let page = Bytes::from(with_absolute_previews(home, root));
                let copy = gzip(&page).map(|packed| (format!("{HOME}.gz").into(), packed));
                self.0.with_only(copy.into_iter().chain([(HOME.into(), page)]))
            }
            _ => self.0.clone(),
        };
        let mut files = ServeDir::with_backend("", files).precompressed_br().precompressed_gzip();
        let mut response = match files.try_call(request).await {
            Ok(response) if response.status() == StatusCode::TEMPORARY_REDIRECT => {
                // Relative, so that it also holds behind a proxy that serves us under a path.
                let folder = path.rsplit('/').next().unwrap_or_default();
                return Redirect::permanent(&format!("{folder}/{query}")).into_response();
            }
            Ok(response) if response.status() != StatusCode::NOT_FOUND => response.map(Body::new),
            _ => return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response(),
        };
        let is_for_good = path.starts_with("/static/") && !response.status().is_client_error();
        for (header, value) in [
            (
                header::CACHE_CONTROL,
                if is_for_good { "public, max-age=31536000, immutable" } else { "no-cache" },
            ),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ] {
            response.headers_mut().insert(header, HeaderValue::from_static(value));
        }
        if !NEVER_RUN_ALONE.iter().any(|ending| path.ends_with(ending)) {
            response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
        }
        response
    }
}

/// The files under `folder`, by their paths in a site that has it at `place`.
fn read_folder(folder: &Path, place: &Path) -> io::Result<Vec<(PathBuf, Bytes)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), place.join(entry.file_name()));
        if path.is_dir() {
            files.extend(read_folder(&path, &name)?);
        } else {
            files.push((name, fs::read(path)?.into()));
        }
    }
    Ok(files)
}

fn gzip(bytes: &[u8]) -> io::Result<Bytes> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed)?;
    Ok(packed.into())
}

/// Chat programs show a link's picture only if its address is absolute.
fn with_absolute_previews(page: &[u8], root: &str) -> String {
    let root = root.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    String::from_utf8_lossy(page).replace("content=\"./", &format!("content=\"{root}"))
}
