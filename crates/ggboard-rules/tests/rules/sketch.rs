//! Boards and games in a few words.

use ggboard_rules::{Board, Event, Face, Game, Input, Problem, ProblemKind, Record, Report, Seat, check};
use serde_json::{Value, json};

/// A board file in the making. A tile's id is its place in the list.
#[derive(Clone)]
pub struct Sketch(pub Value);

/// Tiles 0 to `finish` in a row.
pub fn line(finish: usize) -> Sketch {
    let tiles = (0..=finish).map(|id| json!({"id": id, "x": 10 * id, "y": 10, "connections": [id + 1]}));
    Sketch(json!({"tiles": tiles.collect::<Vec<_>>()})).set(0, "type", "start").finish(finish)
}

impl Sketch {
    pub fn set(mut self, tile: usize, key: &str, value: impl Into<Value>) -> Sketch {
        self.0["tiles"][tile][key] = value.into();
        self
    }

    pub fn top(mut self, key: &str, value: impl Into<Value>) -> Sketch {
        self.0[key] = value.into();
        self
    }

    pub fn rule(mut self, key: &str, value: impl Into<Value>) -> Sketch {
        self.0["rules"][key] = value.into();
        self
    }

    pub fn finish(self, tile: usize) -> Sketch {
        self.set(tile, "type", "finish").connect(tile, &[])
    }

    pub fn connect(self, tile: usize, connections: &[usize]) -> Sketch {
        self.set(tile, "connections", connections)
    }

    pub fn action(self, tile: usize, action: Value) -> Sketch {
        self.set(tile, "action", action)
    }

    /// Gives each of `tiles` an action that has no fields.
    pub fn all(self, tiles: impl IntoIterator<Item = usize>, action: &str) -> Sketch {
        tiles.into_iter().fold(self, |sketch, tile| sketch.action(tile, json!({"type": action})))
    }

    pub fn forward(self, tile: usize, target: usize) -> Sketch {
        self.action(tile, json!({"type": "MOVE_FORWARD", "target": target}))
    }

    pub fn back(self, tile: usize, target: usize) -> Sketch {
        self.action(tile, json!({"type": "MOVE_BACK", "target": target}))
    }

    pub fn skip(self, tile: usize, turns: usize) -> Sketch {
        self.action(tile, json!({"type": "SKIP_TURN", "turns": turns}))
    }

    /// A roll for a path, on which `faces` lead to `target`.
    pub fn paths(self, tile: usize, faces: &[u8], target: usize) -> Sketch {
        self.action(tile, json!({"type": "ROLL_FOR_PATH", "outcomes": [{"faces": faces, "target": target}]}))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.to_string().into_bytes()
    }

    #[track_caller]
    pub fn board(&self) -> Board {
        Board::read(&self.bytes()).unwrap()
    }

    pub fn check(&self) -> Report {
        check(&self.bytes(), |_| None)
    }

    pub fn errors(&self) -> Vec<(ProblemKind, Option<u32>)> {
        kinds(self.check().errors())
    }

    pub fn warnings(&self) -> Vec<(ProblemKind, Option<u32>)> {
        kinds(self.check().warnings())
    }

    /// A game of `players` after `moves`.
    #[track_caller]
    pub fn play(&self, players: usize, moves: &str) -> Play {
        let board = self.board();
        let mut play = Play { game: Game::new(&board, players).unwrap(), board, events: Vec::new() };
        play.then(moves);
        play
    }
}

/// Each problem's kind and tile.
pub fn kinds(problems: &[Problem]) -> Vec<(ProblemKind, Option<u32>)> {
    problems.iter().map(|problem| (problem.kind(), problem.tile().map(|tile| tile.0))).collect()
}

pub struct Play {
    pub board: Board,
    pub game: Game,
    /// Of the last input.
    pub events: Vec<Event>,
}

impl Play {
    #[track_caller]
    pub fn then(&mut self, moves: &str) -> &mut Play {
        for &input in moves.parse::<Record>().unwrap().inputs() {
            self.events = self.game.apply(&self.board, input).unwrap().into_iter().collect();
        }
        self
    }

    pub fn positions(&self) -> Vec<u32> {
        self.game.seats().map(|seat| self.game.position(&self.board, seat).unwrap().0).collect()
    }

    /// Where the pieces stand, and whose turn it is.
    #[track_caller]
    pub fn state(&self) -> (Vec<u32>, usize) {
        (self.positions(), self.game.active().expect("the game goes on").index())
    }
}

pub fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub fn face(pips: u8) -> Face {
    Face::new(pips).unwrap()
}

pub fn roll(pips: u8) -> Input {
    Input::Roll(face(pips))
}

#[track_caller]
pub fn assert_close(value: f64, expected: f64, relative: f64) {
    assert!((value - expected).abs() <= relative * expected.abs(), "{value} is not {expected}");
}

/// The start of a PNG file: all that is needed to tell its size.
pub fn png_header(width: u32, height: u32) -> Vec<u8> {
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(),
        &width.to_be_bytes(),
        &height.to_be_bytes(),
        &[8, 0, 0, 0, 0],
    ]
    .concat()
}
