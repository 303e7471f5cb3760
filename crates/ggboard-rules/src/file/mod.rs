//! Checking a board file: its model, a draft, linked tiles and, if nothing is wrong, a board.

mod action;
mod advice;
mod built_in;
mod decks;
mod draft;
mod link;
mod look;
mod maps;
mod questions;
mod reader;
mod rewrite;
mod rules;
mod sides;
mod steps;
mod winnable;

use crate::model::{BoardFile, Entry};
use crate::problem::Findings;
use crate::{Board, InvalidBoard, Problem};

/// The JSON Schema of the board file, for completion in text editors.
///
/// It describes clean files. [`check`] also reads untidy ones, and finds faults that no schema can.
pub const SCHEMA: &str = include_str!("../../board.schema.json");

type LoadPicture<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;

impl Board {
    /// Reads and validates a board file, and gives all its errors if there are any.
    ///
    /// It accepts files as people save them: UTF-8, UTF-16 or a code page, with comments, trailing commas,
    /// any letter case and numbers in quotes. For warnings too, use [`check`].
    pub fn read(file: &[u8]) -> Result<Board, InvalidBoard> {
        Board::read_with_picture(file, |_| None)
    }

    /// Like [`Board::read`], for a board whose picture is a file beside it, or a world with one for each map.
    ///
    /// `load` is given that file's path and returns its bytes, or `None` if it is missing. The path is
    /// relative and has no `..`; following links or not is up to `load`.
    pub fn read_with_picture(
        file: &[u8],
        mut load: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Board, InvalidBoard> {
        Reading::new(file, &mut load).board()
    }
}

impl Entry<BoardFile> {
    /// The board, unless the file has errors. A picture beside it is not looked for.
    pub fn board(&self) -> Result<Board, InvalidBoard> {
        let mut reading = Reading::default();
        reading.judge(self, &mut |_| None);
        reading.board()
    }
}

/// All that [`check`] found in a file.
#[derive(Clone, Debug)]
pub struct Report {
    board: Option<Board>,
    tile_count: usize,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl Report {
    /// The board, unless there are errors.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// How many tiles were read; 0 if the file is not JSON or is past a limit on its size.
    pub fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// What keeps the board from being played, in the order of the file.
    pub fn errors(&self) -> &[Problem] {
        &self.errors
    }

    /// What is allowed but probably a mistake, in the order of the file.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}

/// Reads a board file and reports every error and warning in one pass.
///
/// Dead ends, traps and unreachable tiles are judged only once all else is sound. `load_picture` is as in
/// [`Board::read_with_picture`].
pub fn check(file: &[u8], mut load_picture: impl FnMut(&str) -> Option<Vec<u8>>) -> Report {
    Reading::new(file, &mut load_picture).report()
}

/// Rewrites a board file as strict JSON, without validating it: for tools that open unfinished boards.
///
/// Known keys, names and numbers get their usual spelling, known keys set to `null` go, the last of a
/// repeated key stays, and a bare list of tiles becomes `{"tiles": […]}`. All else is kept, in order.
///
/// ```
/// let clean = ggboard_rules::normalize(br#"[{"ID": "7", "Type": "START", "note": 1.50,}] // to do"#)?;
/// assert_eq!(clean, r#"{"tiles":[{"id":7,"type":"start","note":1.50}]}"#);
/// # Ok::<(), ggboard_rules::Problem>(())
/// ```
pub fn normalize(file: &[u8]) -> Result<String, Problem> {
    Ok(BoardFile::read(file)?.compact())
}

/// A file read as far as it could be.
#[derive(Default)]
struct Reading {
    /// Fit to hand out only if there are no errors.
    board: Option<Board>,
    /// Whether there were no errors but dead ends and traps.
    sound: bool,
    tile_count: usize,
    findings: Findings,
}

impl Reading {
    fn new(file: &[u8], load: LoadPicture<'_>) -> Reading {
        let mut reading = Reading::default();
        match BoardFile::read_noting(file, &mut reading.findings) {
            Ok(model) => reading.judge(&model, load),
            Err(fatal) => reading.findings = Findings { errors: vec![fatal], warnings: Vec::new() },
        }
        reading
    }

    fn judge(&mut self, file: &Entry<BoardFile>, load: LoadPicture<'_>) {
        let findings = &mut self.findings;
        let mut draft = draft::read(file, findings);
        let Some(tiles) = draft.tiles.take() else { return };
        self.tile_count = tiles.len();
        let play = link::link(tiles, &mut draft, findings);
        let questions = std::mem::take(&mut draft.questions);
        let look = look::look(draft, play.as_ref().map_or(&[], |play| &play.tiles), load, findings);
        let Some(play) = play else { return };
        questions::check(&play, &questions, findings);
        self.sound = findings.errors.is_empty();
        if self.sound {
            winnable::check(&play, findings);
        }
        self.board = Some(Board::new(play, look, questions));
    }

    fn board(self) -> Result<Board, InvalidBoard> {
        let Reading { board, mut findings, .. } = self;
        findings.sort();
        board.filter(|_| findings.errors.is_empty()).ok_or(InvalidBoard(findings.errors))
    }

    fn report(self) -> Report {
        let Reading { board, sound, tile_count, mut findings } = self;
        if let Some(board) = &board {
            advice::on_tiles(&board.play, &board.look, &mut findings);
            if sound {
                advice::on_reach(&board.play, &mut findings);
            }
            if findings.errors.is_empty() {
                advice::on_length(board, &mut findings);
            }
        }
        findings.sort();
        let Findings { errors, warnings } = findings;
        Report { board: board.filter(|_| errors.is_empty()), tile_count, errors, warnings }
    }
}
