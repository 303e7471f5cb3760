//! Passing a board on, in a link or through the share sheet, and taking one that comes in those ways.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::app::{App, Busy};
use crate::loading::{self, Wanted};
use crate::sharing;

/// The most characters in a link: mail and most chat programs keep one that long whole.
const LINK_CHARS: u32 = 8_000;

#[wasm_bindgen(raw_module = "./passing.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = linkTo)]
    async fn link_to(board: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = passedFiles)]
    fn passed_files(most_chars: u32) -> Promise;
    #[wasm_bindgen(catch, js_name = shareFile)]
    async fn share_file(name: &str, text: &str) -> Result<JsValue, JsValue>;
}

/// Hands `show` a link that holds the board, or says why there is none.
pub(crate) fn make_link(app: &'static App, show: impl FnOnce(String) + 'static) {
    app.work(Busy::Exporting, async move {
        let (board, words) = (app.document.get_clone_untracked(), app.words());
        if board.tiles().len() == 0 {
            return app.fail(words.nothing_to_pass, &[]);
        }
        match link_to(&board.export()).await.ok().and_then(|link| link.as_string()) {
            Some(link) if link.len() <= LINK_CHARS as usize => show(link),
            Some(link) => app.fail(words.too_large_for_link, &[&link.len(), &LINK_CHARS]),
            None => app.fail(words.export_failed, &[]),
        }
    });
}

/// Opens the share sheet with the board's file. Where that is refused, the file is downloaded.
pub(crate) fn share(app: &'static App) {
    app.work(Busy::Exporting, async move {
        let Some(board) = sharing::fitting(app).await else { return };
        let name = sharing::json_name(app, &board);
        // The sheet may stay open for long, and must not hold up other work.
        spawn_local(async move {
            if share_file(&name, &board.export()).await.is_err() {
                sharing::export(app);
            }
        });
    });
}

/// Opens what the page's address has brought, as a new board among My boards.
pub(crate) fn receive(app: &'static App) {
    let files = JsFuture::from(passed_files(LINK_CHARS));
    spawn_local(async move {
        match files.await.map(|files| Array::from(&files)) {
            Ok(files) if files.length() == 0 => {}
            Ok(files) => {
                loading::take(app, files.iter().map(JsCast::unchecked_into).collect(), Wanted::Passed)
            }
            Err(why) if why == "newer" => app.fail(app.words().link_newer, &[]),
            Err(_) => app.fail(app.words().link_damaged, &[]),
        }
    });
}
