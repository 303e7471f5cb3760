//! The ways in: a picture, a board file, a backup, a generated board. One that fails changes nothing.

use ggboard_app::language::fill;
use ggboard_app::picture;
use ggboard_editor::{Document, OpenError, Picture, backup};
use ggboard_rules::{Problem, ProblemKind, limits};
use web_sys::{File, FileList};

use crate::app::{App, Busy};
use crate::pictures::{self, explain, prepare};
use crate::shelving;
use crate::words::Words;

const MIB: usize = 1 << 20;
/// A larger file is not even read. An uncompressed PNG at the limit of pixels is 245 MiB.
const MAX_FILE_BYTES: usize = 256 * MIB;

/// What the user meant to give, which decides how a file that is neither is refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Picture,
    Board,
    /// A board that came with the page's address, so the user is told where it is kept.
    Passed,
}

pub(crate) fn take_files(app: &'static App, files: &FileList, wanted: Wanted) {
    take(app, (0..files.length()).filter_map(|i| files.get(i)).collect(), wanted);
}

/// Takes chosen, dropped, pasted or passed files: a picture, a board, or a board with its pictures.
pub(crate) fn take(app: &'static App, files: Vec<File>, wanted: Wanted) {
    let is_board = |file: &File| match wanted {
        Wanted::Picture => [".json", ".txt"].iter().any(|end| file.name().to_lowercase().ends_with(end)),
        Wanted::Board | Wanted::Passed => {
            !file.type_().starts_with("image/") && file.type_() != "application/pdf"
        }
    };
    let (boards, pictures): (Vec<File>, Vec<File>) = files.into_iter().partition(is_board);
    app.work(Busy::Loading, async move {
        let taken = async {
            if let Some(file) = boards.first() {
                open_board(app, file).await?;
                if wanted == Wanted::Passed {
                    app.tell(app.words().board_arrived, &[]);
                }
            }
            // Each goes to the map that lacks it. Failing that, the first goes under the open one.
            for (index, file) in pictures.iter().enumerate() {
                let map = app.document.get_clone_untracked().map_that_lacks(&file.name());
                if map.is_some() || index == 0 {
                    let bytes = read(app.words(), file, MAX_FILE_BYTES).await?;
                    map.into_iter().for_each(|map| app.act(|editor| editor.turn_to(map)));
                    pictures::take(app, file.name(), &file.type_(), bytes).await?;
                }
            }
            Ok(())
        };
        let outcome = taken.await;
        app.error.set(outcome.err());
    });
}

/// Begins a generated board; without a seed, a new one each time.
pub(crate) fn generate(app: &'static App, tiles: u32, seed: Option<u32>) {
    let seed = seed.unwrap_or_else(any_seed);
    shelving::begin(app, ggboard_editor::generate(tiles, seed.into()));
    app.tell(app.words().generated, &[&seed]);
}

/// Short enough to type again.
pub(crate) fn any_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

async fn open_board(app: &'static App, file: &File) -> Result<(), String> {
    let (words, name) = (app.words(), file.name());
    let head = async { picture::read(&file.slice_with_i32_and_i32(0, backup::HEAD_BYTES as i32)?).await };
    if head.await.is_ok_and(|head| backup::is_backup(&head)) {
        return shelving::restore(app, &name, &read(words, file, backup::MOST_BYTES).await?).await;
    }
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
    for map in (0..document.pictures().len()).rev() {
        document.turn_to(map);
        if let Some(turned) = document.picture().filter(|picture| !picture.is_upright())
            && let Ok((upright, _)) = prepare(turned.file().to_vec()).await
        {
            document = document.with_smaller_picture(upright);
        }
    }
    // A picture with no tiles on it yet was chosen for this board.
    let old = app.document.get_clone_untracked();
    if let Some(picture) = old.picture().filter(|_| old.tiles().len() == 0 && document.lacks_its_picture()) {
        document.set_picture(Picture::clone(picture), picture.size());
    }
    shelving::begin(app, document);
    Ok(())
}

fn placed(app: &App, problem: &Problem) -> String {
    let what = app.language.get_untracked().pick(problem.message().to_owned(), problem.in_portuguese());
    match problem.line() {
        Some(line) => fill(app.words().on_line, &[&line, &what]),
        None => what,
    }
}

async fn read(words: &Words, file: &File, max_bytes: usize) -> Result<Vec<u8>, String> {
    if file.size() > max_bytes as f64 {
        return Err(fill(words.file_too_large, &[&file.name(), &(max_bytes / MIB)]));
    }
    picture::read(file).await.map_err(|_| fill(words.file_unreadable, &[&file.name()]))
}
