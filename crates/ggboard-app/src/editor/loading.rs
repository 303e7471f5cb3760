//! The ways in: a picture, a board file, the tiles found in the picture, a generated board.
//!
//! Each is one step to undo, so none asks before it replaces what was there; one that fails changes nothing.

use ggboard_app::language::fill;
use ggboard_app::picture;
use ggboard_editor::{Document, OpenError, Picture, Size, Tool};
use ggboard_rules::{PictureError, Problem, ProblemKind, limits};
use web_sys::{File, FileList};

use crate::app::{App, Busy};
use crate::words::Words;
use crate::worker::{Background, Detected, Job};

const MIB: usize = 1 << 20;
/// A picture is shrunk to this many pixels a side: 350 to the inch on A4, and what most GPUs take whole.
const MAX_SIDE_PX: u32 = 4096;
/// And to this many bytes, since every guest must download it.
const MAX_PICTURE_BYTES: usize = 3 * MIB;
/// A larger file is not even read. An uncompressed PNG at the limit of pixels is 245 MiB.
const MAX_FILE_BYTES: usize = 256 * MIB;

/// What the user meant to give, which decides how a file that is neither is refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Picture,
    Board,
}

/// Takes chosen, dropped or pasted files: a picture, a board, or a board with its picture.
pub(crate) fn take_files(app: &'static App, files: &FileList, wanted: Wanted) {
    let is_board = |file: &File| match wanted {
        Wanted::Picture => file.name().to_lowercase().ends_with(".json"),
        Wanted::Board => !file.type_().starts_with("image/"),
    };
    let (boards, pictures): (Vec<File>, Vec<File>) =
        (0..files.length()).filter_map(|i| files.get(i)).partition(is_board);
    app.work(Busy::Loading, async move {
        let taken = async {
            if let Some(file) = boards.first() {
                open_board(app, file).await?;
            }
            match pictures.first() {
                Some(file) => set_picture(app, file).await,
                None => Ok(()),
            }
        };
        let outcome = taken.await;
        app.error.set(outcome.err());
    });
}

/// Replaces the tiles with those found in the picture.
pub(crate) fn detect(app: &'static App) {
    app.work(Busy::Detecting, async move {
        let picture_now = || app.document.get_clone_untracked().picture().cloned();
        let Some(picture) = picture_now() else { return };
        // A Worker of its own, so that the memory for the pixels is given back.
        let answer: Option<Option<Detected>> = Background::default().ask(&Job::Detect, picture.file()).await;
        let words = app.words();
        match answer {
            _ if picture_now() != Some(picture) => {}
            None => app.fail(words.detection_failed, &[]),
            Some(None) => app.fail(words.picture_damaged, &[&words.the_picture]),
            Some(Some(Detected { found, .. })) if found.tiles.is_empty() => {
                app.fail(words.found_nothing, &[])
            }
            Some(Some(Detected { found, width, height })) => {
                app.act(|editor| {
                    editor.change(|document| document.lay_detected(&found, width, height));
                    editor.set_tool(if found.path_len == 0 { Tool::Connect } else { Tool::Edit });
                });
                let sentence = match found.path_len {
                    0 => words.found_no_path,
                    on_path if on_path < found.tiles.len() => words.found_some_path,
                    _ => words.found_path,
                };
                app.tell(sentence, &[&found.tiles.len(), &found.path_len]);
            }
        }
    });
}

/// Replaces the board with a generated one; without a seed, a new one each time.
pub(crate) fn generate(app: &'static App, tiles: u32, seed: Option<u32>) {
    let seed = seed.unwrap_or_else(|| (js_sys::Math::random() * 1e6) as u32);
    app.act(|editor| editor.replace(ggboard_editor::generate(tiles, seed.into())));
    app.tell(app.words().generated, &[&seed]);
}

async fn open_board(app: &'static App, file: &File) -> Result<(), String> {
    let (words, name) = (app.words(), file.name());
    let bytes = read(words, file, limits::FILE_BYTES_V2).await?;
    let mut document = Document::open(&bytes).map_err(|error| match error {
        OpenError::Unreadable(problem) if problem.kind() == ProblemKind::TooManyTiles => {
            fill(words.too_many_tiles, &[&limits::TILES])
        }
        OpenError::Unreadable(problem) => fill(words.board_unreadable, &[&name, &placed(app, &problem)]),
        OpenError::NotABoard => fill(words.not_a_board, &[&name]),
        OpenError::Picture(error) => explain(words, &name, &picture::Error::Refused(error)),
    })?;
    // Not every browser turns a picture of every format. One that cannot be drawn anew stays as it is.
    if let Some(turned) = document.picture().filter(|picture| !picture.is_upright())
        && let Ok((upright, _)) = prepare(turned.file().to_vec()).await
    {
        document = document.with_smaller_picture(upright);
    }
    // A picture with no tiles on it yet was chosen for this board.
    let old = app.document.get_clone_untracked();
    if let Some(picture) = old.picture().filter(|_| old.tiles().len() == 0 && document.lacks_its_picture()) {
        document.set_picture(Picture::clone(picture), picture.size());
    }
    app.act(|editor| editor.replace(document));
    Ok(())
}

fn placed(app: &App, problem: &Problem) -> String {
    let what = app.language.get_untracked().pick(problem.message().to_owned(), problem.in_portuguese());
    match problem.line() {
        Some(line) => fill(app.words().on_line, &[&line, &what]),
        None => what,
    }
}

async fn set_picture(app: &'static App, file: &File) -> Result<(), String> {
    let words = app.words();
    let bytes = read(words, file, MAX_FILE_BYTES).await?;
    let (picture, original) = prepare(bytes).await.map_err(|error| explain(words, &file.name(), &error))?;
    let old = app.document.get_clone_untracked();
    app.act(|editor| editor.change(|document| document.set_picture(picture, original)));
    if old.tiles().len() > 0 && !old.lacks_its_picture() {
        app.tell(words.tiles_kept, &[]);
    }
    Ok(())
}

/// The picture as the board will hold it, upright and of a fair size, and the size that it had.
async fn prepare(file: Vec<u8>) -> Result<(Picture, Size), picture::Error> {
    let picture::Prepared { file, original: (width, height) } =
        picture::prepare(file, MAX_SIDE_PX, MAX_PICTURE_BYTES).await?;
    Ok((Picture::new(file).map_err(picture::Error::Refused)?, Size::new(width.into(), height.into())))
}

async fn read(words: &Words, file: &File, max_bytes: usize) -> Result<Vec<u8>, String> {
    if file.size() > max_bytes as f64 {
        return Err(fill(words.file_too_large, &[&file.name(), &(max_bytes / MIB)]));
    }
    picture::read(file).await.map_err(|_| fill(words.file_unreadable, &[&file.name()]))
}

pub(crate) fn explain(words: &Words, name: &str, error: &picture::Error) -> String {
    match error {
        picture::Error::Refused(PictureError::TooLarge { width, height, .. }) => {
            fill(words.picture_too_large, &[&name, width, height, &(limits::PICTURE_PIXELS / 1_000_000)])
        }
        picture::Error::Refused(_) => fill(words.not_a_picture, &[&name]),
        picture::Error::Damaged => fill(words.picture_damaged, &[&name]),
        picture::Error::Browser => fill(words.picture_too_heavy, &[&name]),
    }
}
