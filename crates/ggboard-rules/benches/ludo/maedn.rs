//! Talks to OpenSpiel, and translates its fields and actions into tiles.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use ggboard_rules::{Board, Event, Face, Game, Input, Phase, Seat, TileId};
use serde::de::DeserializeOwned;

/// The action of a player who cannot move. Each other action is one more than a place on a [`Tracks`] track.
pub const PASS: usize = 0;

/// The fields that all sides share.
const RING: usize = 40;

/// bench/openspiel.py, running.
pub struct Peer {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(arguments: &str) -> Peer {
        let mut child = Command::new("python3")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench/openspiel.py"))
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("this benchmark needs python3");
        Peer { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn tell(&mut self, actions: &[usize]) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{actions:?}\n").as_bytes()).unwrap();
    }

    pub fn hear<T: DeserializeOwned>(&mut self) -> T {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("OpenSpiel gave no answer")
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// By side, its tiles from its start to its last home.
pub struct Tracks(Vec<Vec<TileId>>);

impl Tracks {
    pub fn of(board: &Board) -> Tracks {
        let track = |side| {
            let side_of = |id: &TileId| board.tile(*id).unwrap().side();
            let next = |&id: &TileId| {
                let ways = board.tile(id).unwrap().connections().iter().copied();
                ways.filter(|way| side_of(way).is_none_or(|own| own == side)).max_by_key(side_of)
            };
            std::iter::successors(board.start_of(side), next).collect()
        };
        Tracks((0..board.sides()).map(track).collect())
    }

    /// The tile of the piece that an action moves.
    pub fn tile(&self, side: usize, action: usize) -> TileId {
        self.0[side][action - 1]
    }

    /// The action that moves the piece on a tile.
    pub fn action(&self, side: usize, tile: TileId) -> usize {
        1 + self.0[side].iter().position(|&own| own == tile).unwrap()
    }

    /// The tile of a field, as the peer numbers them for all sides alike.
    pub fn field(&self, side: usize, field: usize) -> TileId {
        self.0[if field < RING { 0 } else { side }][1 + field]
    }

    /// Rolls, and gives the actions that our rules allow, rising. Where that is one, they have played it.
    pub fn roll(&self, board: &Board, game: &mut Game, seat: Seat, face: Face) -> Vec<usize> {
        let side = game.side(seat);
        let lifted =
            game.apply(board, Input::Roll(face)).unwrap().into_iter().find_map(|event| match event {
                Event::Lifted { tile, .. } => Some(self.action(side, tile)),
                _ => None,
            });
        if !matches!(game.phase(), Phase::Move { .. }) {
            return vec![lifted.unwrap_or(PASS)];
        }
        let action = |(input, _)| match input {
            Input::Move(tile) => self.action(side, tile),
            other => panic!("{other} moves no piece"),
        };
        let mut actions: Vec<_> = game.legal_inputs(board).map(action).collect();
        actions.sort_unstable();
        actions
    }
}
