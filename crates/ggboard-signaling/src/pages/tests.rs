use axum::http::{HeaderMap, HeaderName};

use super::*;

const FILES: [(&str, &[u8]); 10] = [
    ("index.html", br#"<meta content="./static/share.jpg">"#),
    ("index.html.br", b"a copy without the address"),
    ("editor/index.html", b"editor"),
    ("static/a.wasm", b"plain"),
    ("static/a.wasm.gz", b"gzip"),
    ("static/a.wasm.br", b"brotli"),
    ("static/a.js", b"script"),
    ("static/a.css", b"style"),
    ("static/a.svg", b"icon"),
    ("static/a.webp", b"picture"),
];

struct Answer {
    status: StatusCode,
    headers: HeaderMap,
    body: Bytes,
}

async fn ask(pages: &Pages, path: &str, (name, value): (HeaderName, &str)) -> Answer {
    let request = Request::get(path).header(name, value).body(Body::empty()).unwrap();
    let (head, body) = pages.respond(request, Some("https://games.example/\"/")).await.into_parts();
    let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
    Answer { status: head.status, headers: head.headers, body }
}

async fn get(path: &str, accept: &str) -> Answer {
    ask(&Pages::embedded(&FILES), path, (header::ACCEPT_ENCODING, accept)).await
}

#[tokio::test]
async fn the_best_accepted_encoding_is_sent() {
    let best = get("/static/a.wasm", "gzip, deflate, br, zstd").await;
    assert_eq!(
        (&*best.body, &best.headers[header::CONTENT_ENCODING]),
        (&b"brotli"[..], &"br".parse().unwrap())
    );
    assert_eq!(get("/static/a.wasm", "gzip, br;q=0").await.body, "gzip");
    assert_eq!(get("/static/a.wasm", "identity").await.body, "plain");
    assert_eq!(get("/static/a.webp", "gzip, br").await.body, "picture");
}

#[tokio::test]
async fn each_file_has_the_type_that_browsers_insist_on() {
    for (path, kind) in [
        ("/", "text/html"),
        ("/static/a.wasm", "application/wasm"),
        ("/static/a.js", "text/javascript"),
        ("/static/a.css", "text/css"),
        ("/static/a.svg", "image/svg+xml"),
        ("/static/a.webp", "image/webp"),
    ] {
        assert_eq!(get(path, "br").await.headers[header::CONTENT_TYPE], kind);
    }
}

#[tokio::test]
async fn hashed_files_are_kept_for_good_and_pages_and_failures_are_not() {
    let caching = |answer: Answer| answer.headers.get(header::CACHE_CONTROL).cloned();
    assert_eq!(caching(get("/static/a.wasm", "br").await).unwrap(), "public, max-age=31536000, immutable");
    assert_eq!(caching(get("/editor/", "").await).unwrap(), "no-cache");
    assert_eq!(caching(get("/static/b.wasm", "").await), None);
    let past_the_end = ask(&Pages::embedded(&FILES), "/static/a.js", (header::RANGE, "bytes=99-")).await;
    assert_eq!(caching(past_the_end).unwrap(), "no-cache");
}

#[tokio::test]
async fn a_file_that_the_browser_has_is_not_sent_again() {
    let pages = Pages::embedded(&FILES);
    for path in ["/", "/editor/", "/static/a.wasm"] {
        let first = ask(&pages, path, (header::IF_NONE_MATCH, "\"another\"")).await;
        let tag = first.headers[header::ETAG].to_str().unwrap();
        let again = ask(&pages, path, (header::IF_NONE_MATCH, tag)).await;
        assert_eq!((first.status.as_u16(), again.status.as_u16(), again.body.len()), (200, 304, 0), "{path}");
        for name in ["etag", "cache-control", "vary", "x-content-type-options", "referrer-policy"] {
            assert_eq!(again.headers[name], first.headers[name], "{path}");
        }
    }
}

#[tokio::test]
async fn whatever_can_be_a_page_or_a_worker_comes_under_the_policy() {
    for path in ["/", "/?a.css", "/editor/", "/static/a.js", "/static/a.svg"] {
        assert_eq!(get(path, "br").await.headers[header::CONTENT_SECURITY_POLICY], POLICY, "{path}");
    }
    assert!(!get("/static/a.css", "br").await.headers.contains_key(header::CONTENT_SECURITY_POLICY));
}

#[tokio::test]
async fn a_page_of_an_earlier_server_is_replaced_even_if_it_is_as_long() {
    let old = get("/editor/", "").await;
    // Some clocks tick only every few milliseconds.
    let asked = std::time::SystemTime::now();
    while std::time::SystemTime::now() == asked {}
    let upgraded = Pages::embedded(&[("editor/index.html", b"EDITOR")]);
    let tag = old.headers[header::ETAG].to_str().unwrap();
    assert_eq!(ask(&upgraded, "/editor/", (header::IF_NONE_MATCH, tag)).await.body, "EDITOR");
}

#[tokio::test]
async fn the_preview_picture_gets_an_absolute_escaped_address() {
    for path in ["/", "/?room=K7MPQ2", "/index.html"] {
        assert_eq!(
            get(path, "br").await.body,
            r#"<meta content="https://games.example/&quot;/static/share.jpg">"#
        );
    }
}

#[tokio::test]
async fn the_home_page_is_compressed_with_its_address_in_it() {
    let packed = get("/?room=K7MPQ2", "gzip, br").await;
    assert_eq!(packed.headers[header::CONTENT_ENCODING], "gzip");
    assert_eq!(
        get("/", "").await.body,
        io::read_to_string(flate2::read::GzDecoder::new(&*packed.body)).unwrap()
    );
}

#[tokio::test]
async fn a_folder_without_its_slash_is_redirected_and_other_paths_are_not_found() {
    for (path, target) in
        [("/editor", "editor/"), ("//editor", "editor/"), ("/editor?lang=pt", "editor/?lang=pt")]
    {
        let moved = get(path, "").await;
        assert_eq!(moved.status, StatusCode::PERMANENT_REDIRECT);
        assert_eq!(moved.headers[header::LOCATION], target);
    }
    for path in ["/../Cargo.toml", "/Cargo.toml", "/static/../index.html", "/static/", "/static", "/nothing"]
    {
        let missing = get(path, "br").await;
        assert_eq!(missing.status, StatusCode::NOT_FOUND, "{path}");
        assert_eq!(missing.body, "There is no such page.\n");
    }
}

#[tokio::test]
async fn a_folder_is_read_once_and_served_like_the_built_in_pages() {
    let folder = std::env::temp_dir().join(format!("ggboard-pages-{}", std::process::id()));
    for (name, bytes) in FILES {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    let pages = Pages::read(&folder).unwrap();
    fs::remove_dir_all(folder).unwrap();
    assert!(pages.has_home());
    assert_eq!(ask(&pages, "/static/a.wasm", (header::ACCEPT_ENCODING, "gzip")).await.body, "gzip");
    assert_eq!(ask(&pages, "/editor/", (header::ACCEPT_ENCODING, "gzip")).await.body, "editor");
}

#[tokio::test]
async fn a_build_without_pages_finds_none() {
    let pages = Pages::embedded(&[]);
    assert!(!pages.has_home());
    assert_eq!(ask(&pages, "/", (header::ACCEPT_ENCODING, "br")).await.status, StatusCode::NOT_FOUND);
}
