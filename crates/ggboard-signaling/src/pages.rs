//! Serves the site from memory: precompressed, cached for good where named by content, under a strict policy.

use std::{collections::HashMap, fs, io, path::Path};

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};

/// Scripts and styles from this site only. Pictures may also be ones that a page decoded itself.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self' blob: data:; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Best first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// The site's files by path. No request ever reaches the file system, so none can leave the site.
#[derive(Default)]
pub struct Pages(HashMap<String, Bytes>);

impl Pages {
    /// Files that are part of the program.
    pub fn embedded(files: &[(&str, &'static [u8])]) -> Self {
        Self(files.iter().map(|&(name, bytes)| (name.to_owned(), Bytes::from_static(bytes))).collect())
    }

    /// Reads every file under `folder`, once.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut pages = Self::default();
        pages.add_folder(folder, "")?;
        Ok(pages)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.path().is_dir() {
                self.add_folder(&entry.path(), &format!("{name}/"))?;
            } else {
                self.0.insert(name, fs::read(entry.path())?.into());
            }
        }
        Ok(())
    }

    /// Whether there is a game to serve.
    pub fn has_home(&self) -> bool {
        self.0.contains_key("index.html")
    }

    /// `root` is the site's own absolute address, where it is known.
    pub(crate) fn respond(&self, path: &str, request: &HeaderMap, root: Option<&str>) -> Response {
        let mut name = path.strip_prefix('/').unwrap_or(path).to_owned();
        if name.is_empty() || name.ends_with('/') {
            name.push_str("index.html");
        } else if self.0.contains_key(&format!("{name}/index.html")) {
            // Relative, so that it also holds behind a proxy that serves us under a path.
            let folder = name.rsplit('/').next().unwrap_or(&name);
            return Redirect::permanent(&format!("{folder}/")).into_response();
        }
        let Some(plain) = self.0.get(&name) else {
            return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
        };

        let packed = ENCODINGS.iter().filter(|(encoding, _)| accepts(request, encoding)).find_map(
            |(encoding, ending)| Some((*encoding, self.0.get(&format!("{name}.{ending}"))?.clone())),
        );
        let mut response = match (root, packed) {
            (Some(root), _) if name == "index.html" => with_absolute_previews(plain, root).into_response(),
            (_, Some((encoding, bytes))) => ([(header::CONTENT_ENCODING, encoding)], bytes).into_response(),
            (_, None) => plain.clone().into_response(),
        };
        let caching =
            if name.starts_with("static/") { "public, max-age=31536000, immutable" } else { "no-cache" };
        for (header, value) in [
            (header::CONTENT_TYPE, content_type(&name)),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ] {
            response.headers_mut().insert(header, HeaderValue::from_static(value));
        }
        response
    }
}

/// Chat programs show a link's picture only if its address is absolute.
fn with_absolute_previews(page: &[u8], root: &str) -> String {
    let root = root.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    String::from_utf8_lossy(page).replace("content=\"./", &format!("content=\"{root}"))
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lists = request.get_all(header::ACCEPT_ENCODING).into_iter().filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "obj" | "mtl" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn get(path: &str, accept: &'static str) -> (StatusCode, HeaderMap, Bytes) {
        let pages = Pages::embedded(&[
            ("index.html", br#"<meta content="./static/share.jpg">"#),
            ("editor/index.html", b"editor"),
            ("static/a.wasm", b"plain"),
            ("static/a.wasm.gz", b"gzip"),
            ("static/a.wasm.br", b"brotli"),
        ]);
        let request = HeaderMap::from_iter([(header::ACCEPT_ENCODING, HeaderValue::from_static(accept))]);
        let (head, body) = pages.respond(path, &request, Some("https://games.example/\"/")).into_parts();
        (head.status, head.headers, axum::body::to_bytes(body, usize::MAX).await.unwrap())
    }

    #[tokio::test]
    async fn the_best_accepted_encoding_is_sent() {
        assert_eq!(get("/static/a.wasm", "gzip, deflate, br").await.2, "brotli");
        assert_eq!(get("/static/a.wasm", "gzip, br;q=0").await.2, "gzip");
        assert_eq!(get("/static/a.wasm", "identity").await.2, "plain");
    }

    #[tokio::test]
    async fn hashed_files_are_kept_for_good_and_pages_are_not() {
        let (_, wasm, _) = get("/static/a.wasm", "br").await;
        assert_eq!(wasm[header::CACHE_CONTROL], "public, max-age=31536000, immutable");
        assert_eq!(wasm[header::CONTENT_TYPE], "application/wasm");
        assert_eq!(get("/editor/", "").await.1[header::CACHE_CONTROL], "no-cache");
    }

    #[tokio::test]
    async fn the_preview_picture_gets_an_absolute_escaped_address() {
        assert_eq!(get("/", "").await.2, r#"<meta content="https://games.example/&quot;/static/share.jpg">"#);
    }

    #[tokio::test]
    async fn a_folder_without_its_slash_is_redirected_and_other_paths_are_not_found() {
        assert_eq!(get("/editor", "").await.1[header::LOCATION], "editor/");
        for path in ["/../Cargo.toml", "//editor", "/static/", "/nothing"] {
            assert_eq!(get(path, "").await.0, StatusCode::NOT_FOUND, "{path}");
        }
    }
}
