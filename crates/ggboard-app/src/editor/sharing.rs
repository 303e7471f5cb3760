//! The ways out: a file to download, and a room to play in.

use ggboard_app::{download, picture, storage};
use ggboard_editor::{Document, Picture, review};
use sycamore::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::app::{App, Busy};
use crate::feedback::finding_in_words;
use crate::pictures::explain;

/// By its file's name, since some hosts refuse an address that ends in `/`.
pub(crate) const PLAY_PAGE: &str = "../index.html";
const JSON: &str = "application/json";

/// Downloads the board as one file, finished or not.
pub(crate) fn export(app: &'static App) {
    app.work(Busy::Exporting, async move {
        if let Some(board) = fitting(app).await {
            download(app, &json_name(app, &board), JSON, board.export().as_bytes());
        }
    });
}

/// Downloads the board and each of its pictures as a file.
pub(crate) fn export_apart(app: &'static App) {
    let board = app.document.get_clone_untracked();
    let language = app.language.get_untracked().code();
    download(app, &json_name(app, &board), JSON, board.export_apart(language).0.as_bytes());
    for (picture, name) in
        board.pictures().into_iter().zip(board.picture_names(language)).filter_map(|(it, name)| it.zip(name))
    {
        download(app, &name, picture.media_type(), picture.file());
    }
}

/// Hands the board to the play page, which opens a room with it.
pub(crate) fn play(app: &'static App) {
    app.work(Busy::Exporting, async move {
        let words = app.words();
        let board = app.document.get_clone_untracked();
        if board.tiles().len() == 0 {
            return app.fail(words.nothing_to_play, &[]);
        }
        if let Some(error) = review::findings(&board.outline()).iter().find(|finding| finding.is_error) {
            return app.fail(words.cannot_play, &[&finding_in_words(app, error)]);
        }
        let Some(board) = fitting(app).await else { return };
        if storage::put(storage::PLAY_BOARD, board.export().as_bytes()).await.is_err() || open_room().is_err()
        {
            app.fail(words.cannot_hand_over, &[]);
        }
    });
}

/// The board, with its pictures shrunk if one file could not hold them.
pub(crate) async fn fitting(app: &App) -> Option<Document> {
    let mut board = Document::clone(&app.document.get_clone_untracked());
    let (room, words) = (board.room_for_picture(), app.words());
    for map in 0..board.pictures().len() {
        board.turn_to(map);
        let Some(picture) = board.picture().filter(|picture| picture.file().len() > room) else { continue };
        let shrunk = async {
            let file = picture::prepare(picture.file().to_vec(), u32::MAX, room).await?.file;
            Picture::new(file).map_err(picture::Error::Refused)
        };
        let shrunk =
            shrunk.await.inspect_err(|error| app.error.set(Some(explain(words, words.the_picture, error))));
        board = board.with_smaller_picture(shrunk.ok()?);
    }
    Some(board)
}

/// Goes to the play page, with this page's parameters such as `lang` and `view`.
fn open_room() -> Result<(), JsValue> {
    let location = window().location();
    let room = Url::new_with_base(PLAY_PAGE, &location.href()?)?;
    room.set_search(&location.search()?);
    room.search_params().set("board", "draft");
    location.assign(&room.href())
}

pub(crate) fn json_name(app: &App, board: &Document) -> String {
    board.file_stem(app.language.get_untracked().code()) + ".json"
}

fn download(app: &App, name: &str, media_type: &str, file: &[u8]) {
    match download::save(name, media_type, file) {
        Ok(()) => app.tell(app.words().exported, &[&name]),
        Err(_) => app.fail(app.words().export_failed, &[]),
    }
}
