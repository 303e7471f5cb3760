//! The host's choice of board, built in or their own, and what a board needs to be drawn.

use std::cell::{Cell, RefCell};

use ggboard_app::language::{Language, fill};
use ggboard_app::picture::{self, ObjectUrl};
use ggboard_net::{BoardPack, Command, Ground, PackError};
use ggboard_rules::{Board, InvalidBoard, PictureError, PictureHeader, Problem, limits};
use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::JsValue;

use crate::app::{Alert, App};
use crate::browser::{self, device};
use crate::site::Site;
use crate::words::{self, Words};

/// The longest side that every WebGL2 device can draw, in pixels. More would be sent for nothing.
const LONGEST_SIDE_PX: u32 = 2048;
/// About ten seconds for each guest on a poor mobile link.
const PICTURE_BYTES: usize = 2 << 20;
/// More problems than this are only counted; `ggboard check` and the editor list them all.
const MOST_PROBLEMS: usize = 20;

/// The room's board, with an address for its picture.
pub(crate) struct ShownBoard {
    pub(crate) pack: BoardPack,
    pub(crate) picture: Option<String>,
    /// Keeps the address of a picture that came with the board alive.
    _blob: Option<ObjectUrl>,
}

impl ShownBoard {
    pub(super) fn new(pack: BoardPack, site: &Site) -> Self {
        let blob = pack.picture().and_then(|file| ObjectUrl::of_picture(file).ok());
        let built_in = pack.built_in().map(|id| site.board_file(id, &format!("{id}.webp")));
        Self { picture: built_in.or(blob.as_ref().map(|url| url.as_str().to_owned())), pack, _blob: blob }
    }

    /// Whether the picture has the tiles and their numbers painted in.
    pub(crate) fn is_painted(&self) -> bool {
        self.pack.built_in().is_some()
    }
}

#[derive(Default)]
pub(super) struct Shelf {
    /// Counts the host's choices, so that a slow download cannot override a later choice.
    choice: Cell<u32>,
    /// Built-in boards that have come, which stay playable when the server goes away.
    fetched: RefCell<Vec<BoardPack>>,
    /// The last board that lacked its picture, which may be picked next.
    awaiting_picture: RefCell<Option<Vec<u8>>>,
}

impl Shelf {
    pub(super) fn cancel(&self) -> u32 {
        self.choice.set(self.choice.get().wrapping_add(1));
        self.choice.get()
    }
}

/// Fetches a new room's board ahead of time.
pub(super) fn prefetch(app: App) {
    browser::spawn(async move {
        let id = &app.site.boards[0].id;
        let _ = built_in(app, id).await;
        let _ = device::download(&app.site.board_file(id, &format!("{id}.webp"))).await;
    });
}

async fn built_in(app: App, id: &str) -> Result<BoardPack, Alert> {
    let fetched = &app.desk.shelf.fetched;
    if let Some(pack) = fetched.borrow().iter().find(|pack| pack.built_in() == Some(id)) {
        return Ok(pack.clone());
    }
    let file = device::download(&app.site.board_file(id, &format!("{id}.json"))).await;
    let file = Uint8Array::from(file.map_err(|_| alert(app.words().board_not_fetched))?).to_vec();
    let pack = BoardPack::new(&file, Ground::BuiltIn(id.to_owned())).map_err(|error| refused(app, &error))?;
    fetched.borrow_mut().push(pack.clone());
    Ok(pack)
}

pub(crate) fn choose_built_in(app: App, id: String) {
    let choice = begin(app);
    browser::spawn(async move { finish(app, choice, built_in(app, &id).await) });
}

pub(super) async fn choose_own(app: App, file: Vec<u8>, picture: Option<Vec<u8>>) {
    let choice = begin(app);
    finish(app, choice, own(app, file, picture).await);
}

/// Takes one file, or a board and its picture in either order.
pub(crate) fn choose_files(app: App, files: Vec<web_sys::File>) {
    let choice = begin(app);
    browser::spawn(async move {
        let outcome = match sort_files(app, files).await {
            Ok((file, picture)) => own(app, file, picture).await,
            Err(alert) => Err(alert),
        };
        finish(app, choice, outcome);
    });
}

fn begin(app: App) -> u32 {
    app.clear_alert();
    app.preparing_board.set(true);
    app.desk.shelf.cancel()
}

fn finish(app: App, choice: u32, outcome: Result<BoardPack, Alert>) {
    if app.desk.shelf.choice.get() == choice {
        match outcome {
            Ok(pack) => app.send(Command::SetBoard(pack)),
            Err(alert) => app.raise(alert),
        }
        // By then the room has the board, so the list of boards does not flick back to the old one.
        browser::once_drawn(move || app.preparing_board.set(false));
    }
}

async fn sort_files(app: App, files: Vec<web_sys::File>) -> Result<(Vec<u8>, Option<Vec<u8>>), Alert> {
    let words = app.words();
    let (mut boards, mut pictures) = (Vec::new(), Vec::new());
    for file in files {
        if file.size() > limits::FILE_BYTES as f64 {
            return Err(alert(&fill(words.file_too_large, &[&file.name(), &(limits::FILE_BYTES >> 20)])));
        }
        let bytes =
            picture::read(&file).await.map_err(|_| alert(&fill(words.file_unreadable, &[&file.name()])))?;
        match PictureHeader::read(&bytes) {
            Err(error @ PictureError::TooLarge { .. }) => return Err(bad_picture(&error, words)),
            Err(error) if file.type_().starts_with("image/") => return Err(bad_picture(&error, words)),
            Err(_) => boards.push(bytes),
            Ok(_) => pictures.push(bytes),
        }
    }
    if boards.is_empty() {
        boards.extend(app.desk.shelf.awaiting_picture.take());
    }
    match (boards.pop(), pictures.pop()) {
        (Some(board), picture) if boards.is_empty() && pictures.is_empty() => Ok((board, picture)),
        _ => Err(alert(words.choose_one_board)),
    }
}

async fn own(app: App, file: Vec<u8>, beside: Option<Vec<u8>>) -> Result<BoardPack, Alert> {
    let words = app.words();
    let board = Board::read_with_picture(&file, |_| beside.clone()).map_err(|error| invalid(app, &error))?;
    let pack = |file: &[u8], ground| BoardPack::new(file, ground).map_err(|error| refused(app, &error));
    let Some(original) = board.picture().map(|picture| picture.bytes()).or(beside.as_deref()) else {
        if let Some(name) = board.picture_file() {
            app.mention(fill(words.picture_missing, &[&name]));
        }
        app.desk.shelf.awaiting_picture.replace(Some(file.clone()));
        return pack(&file, Ground::Plain);
    };
    let ground = match lightened(original).await {
        Ok(picture) => Ground::Picture(picture),
        Err(_) => {
            app.mention(words.picture_damaged.to_owned());
            Ground::Plain
        }
    };
    let bare = without_picture(&file, &board).map_err(|_| alert(words.board_unreadable))?;
    pack(bare.as_bytes(), ground)
}

async fn lightened(file: &[u8]) -> Result<Vec<u8>, picture::Error> {
    let decoded = picture::decode(file).await?;
    if file.len() <= PICTURE_BYTES && decoded.size_within(LONGEST_SIDE_PX) == decoded.size_within(u32::MAX) {
        return Ok(file.to_vec());
    }
    decoded.encode(LONGEST_SIDE_PX, PICTURE_BYTES).await
}

/// The board's file without its picture, and with the size that the picture gave it, so that the tiles stay
/// aligned with a shrunk one.
fn without_picture(file: &[u8], board: &Board) -> Result<String, JsValue> {
    let json = JSON::parse(&ggboard_rules::normalize(file).map_err(|_| JsValue::NULL)?)?;
    Reflect::set(&json, &"image".into(), &JsValue::UNDEFINED)?;
    Reflect::set(&json, &"width".into(), &board.width().into())?;
    Reflect::set(&json, &"height".into(), &board.height().into())?;
    Ok(JSON::stringify(&json)?.into())
}

fn alert(text: &str) -> Alert {
    Alert { text: text.to_owned(), details: Vec::new(), remedy: None }
}

fn refused(app: App, error: &PackError) -> Alert {
    match error {
        PackError::Invalid(error) => invalid(app, error),
        PackError::Picture(error) => bad_picture(error, app.words()),
        _ => alert(app.words().board_unreadable),
    }
}

fn bad_picture(error: &PictureError, words: &Words) -> Alert {
    match error {
        PictureError::TooLarge { width, height, .. } => {
            alert(&fill(words.picture_too_large, &[width, height, &(limits::PICTURE_PIXELS / 1_000_000)]))
        }
        _ => alert(words.not_a_picture),
    }
}

fn invalid(app: App, error: &InvalidBoard) -> Alert {
    let (language, problems) = (app.language.get(), error.problems());
    let mut details: Vec<_> =
        problems.iter().take(MOST_PROBLEMS).map(|problem| told(problem, language)).collect();
    if problems.len() > MOST_PROBLEMS {
        details.push(fill(app.words().more_problems, &[&(problems.len() - MOST_PROBLEMS)]));
    }
    Alert { details, ..alert(app.words().board_invalid) }
}

fn told(problem: &Problem, language: Language) -> String {
    let words = Words::of(language);
    let line = problem.line().map(|line| fill(words.on_line, &[&line]));
    let tile = problem.tile().map(|tile| fill(words.on_tile, &[&tile]));
    let place = [line, tile].into_iter().flatten().collect::<Vec<_>>().join(", ");
    let what = words::problem(problem, language);
    if place.is_empty() { what } else { format!("{place}: {what}") }
}
