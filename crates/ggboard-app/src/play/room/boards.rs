//! The host's choice of board, built in or their own.

use ggboard_app::language::{Language, fill};
use ggboard_app::picture;
use ggboard_net::{BoardPack, Command, Ground, PackError};
use ggboard_rules::{Board, InvalidBoard, PictureError, PictureHeader, Problem, limits};
use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::JsValue;

use super::state::Room;
use crate::browser::{self, device};
use crate::page::Page;
use crate::trouble::Alert;
use crate::words::{self, Words};

/// The longest side that every WebGL2 device can draw, in pixels. More would be sent for nothing.
const LONGEST_SIDE_PX: u32 = 2048;
/// About ten seconds for each guest on a poor mobile link.
const PICTURE_BYTES: usize = 2 << 20;
/// More problems than this are only counted; `ggboard check` and the editor list them all.
const MOST_PROBLEMS: usize = 20;

/// Fetches a new room's board ahead of time.
pub(crate) fn prefetch(page: Page) {
    browser::spawn(async move {
        let id = &page.site.boards[0].id;
        let _ = built_in(page, id).await;
        let _ = device::download(&page.site.board_file(id, &format!("{id}.webp"))).await;
    });
}

async fn built_in(page: Page, id: &str) -> Result<BoardPack, Alert> {
    let fetched = &page.fetched_boards;
    if let Some(pack) = fetched.borrow().iter().find(|pack| pack.built_in() == Some(id)) {
        return Ok(pack.clone());
    }
    let file = device::download(&page.site.board_file(id, &format!("{id}.json"))).await;
    let file = Uint8Array::from(file.map_err(|_| Alert::saying(page.words().board_not_fetched))?).to_vec();
    let pack =
        BoardPack::new(&file, Ground::BuiltIn(id.to_owned())).map_err(|error| refused(page, &error))?;
    fetched.borrow_mut().push(pack.clone());
    Ok(pack)
}

pub(crate) fn choose_built_in(room: Room, id: String) {
    let choice = begin(room);
    room.spawn(async move { finish(room, choice, built_in(room.page, &id).await) });
}

pub(super) fn choose_own(room: Room, file: Vec<u8>) {
    let choice = begin(room);
    room.spawn(async move { finish(room, choice, own(room, file, None).await) });
}

/// Takes one file, or a board and its picture in either order.
pub(crate) fn choose_files(room: Room, files: Vec<web_sys::File>) {
    let choice = begin(room);
    room.spawn(async move {
        let outcome = match sort_files(room, files).await {
            Ok((file, picture)) => own(room, file, picture).await,
            Err(alert) => Err(alert),
        };
        finish(room, choice, outcome);
    });
}

fn begin(room: Room) -> u32 {
    room.page.clear_alert();
    room.state().preparing_board.set(true);
    let choice = &room.state().board_choice;
    choice.set(choice.get().wrapping_add(1));
    choice.get()
}

fn finish(room: Room, choice: u32, outcome: Result<BoardPack, Alert>) {
    if room.state().board_choice.get() == choice {
        match outcome {
            Ok(pack) => room.send(Command::SetBoard(pack)),
            Err(alert) => room.page.raise(alert),
        }
        // By then the room has the board, so the list of boards does not flick back to the old one.
        room.after(0, move || room.state().preparing_board.set(false));
    }
}

async fn sort_files(room: Room, files: Vec<web_sys::File>) -> Result<(Vec<u8>, Option<Vec<u8>>), Alert> {
    let words = room.words();
    let (mut boards, mut pictures) = (Vec::new(), Vec::new());
    for file in files {
        if file.size() > limits::FILE_BYTES as f64 {
            return Err(Alert::saying(&fill(
                words.file_too_large,
                &[&file.name(), &(limits::FILE_BYTES >> 20)],
            )));
        }
        let bytes = picture::read(&file)
            .await
            .map_err(|_| Alert::saying(&fill(words.file_unreadable, &[&file.name()])))?;
        match PictureHeader::read(&bytes) {
            Err(error @ PictureError::TooLarge { .. }) => return Err(bad_picture(&error, words)),
            Err(error) if file.type_().starts_with("image/") => return Err(bad_picture(&error, words)),
            Err(_) => boards.push(bytes),
            Ok(_) => pictures.push(bytes),
        }
    }
    if boards.is_empty() {
        boards.extend(room.state().awaiting_picture.take());
    }
    match (boards.pop(), pictures.pop()) {
        (Some(board), picture) if boards.is_empty() && pictures.is_empty() => Ok((board, picture)),
        _ => Err(Alert::saying(words.choose_one_board)),
    }
}

async fn own(room: Room, file: Vec<u8>, beside: Option<Vec<u8>>) -> Result<BoardPack, Alert> {
    let words = room.words();
    let board =
        Board::read_with_picture(&file, |_| beside.clone()).map_err(|error| invalid(room.page, &error))?;
    let pack = |file: &[u8], ground| BoardPack::new(file, ground).map_err(|error| refused(room.page, &error));
    let Some(original) = board.picture().map(|picture| picture.bytes()).or(beside.as_deref()) else {
        if let Some(name) = board.picture_file() {
            room.page.mention(fill(words.picture_missing, &[&name]));
        }
        room.state().awaiting_picture.replace(Some(file.clone()));
        return pack(&file, Ground::Plain);
    };
    let ground = match lightened(original).await {
        Ok(picture) => Ground::Picture(picture),
        Err(_) => {
            room.page.mention(words.picture_damaged.to_owned());
            Ground::Plain
        }
    };
    let bare = without_picture(&file, &board).map_err(|_| Alert::saying(words.board_unreadable))?;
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

fn refused(page: Page, error: &PackError) -> Alert {
    match error {
        PackError::Invalid(error) => invalid(page, error),
        PackError::Picture(error) => bad_picture(error, page.words()),
        _ => Alert::saying(page.words().board_unreadable),
    }
}

fn bad_picture(error: &PictureError, words: &Words) -> Alert {
    match error {
        PictureError::TooLarge { width, height, .. } => Alert::saying(&fill(
            words.picture_too_large,
            &[width, height, &(limits::PICTURE_PIXELS / 1_000_000)],
        )),
        _ => Alert::saying(words.not_a_picture),
    }
}

fn invalid(page: Page, error: &InvalidBoard) -> Alert {
    let (language, problems) = (page.language.get(), error.problems());
    let mut details: Vec<_> =
        problems.iter().take(MOST_PROBLEMS).map(|problem| told(problem, language)).collect();
    if problems.len() > MOST_PROBLEMS {
        details.push(fill(page.words().more_problems, &[&(problems.len() - MOST_PROBLEMS)]));
    }
    Alert { details, ..Alert::saying(page.words().board_invalid) }
}

fn told(problem: &Problem, language: Language) -> String {
    let words = Words::of(language);
    let line = problem.line().map(|line| fill(words.on_line, &[&line]));
    let tile = problem.tile().map(|tile| fill(words.on_tile, &[&tile]));
    let place = [line, tile].into_iter().flatten().collect::<Vec<_>>().join(", ");
    let what = words::problem(problem, language);
    if place.is_empty() { what } else { format!("{place}: {what}") }
}
