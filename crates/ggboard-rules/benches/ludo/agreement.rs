//! Replays OpenSpiel's random games, and stops at the first move on which our rules differ.

use ggboard_rules::{Board, Face, Game, Input, Seat};
use serde_json::{Value, json};

use crate::maedn::{Peer, Tracks};

/// For each number of players.
const GAMES: usize = 1000;

/// The seat, its roll, the legal actions, the one taken, and then each seat's fields.
type Move = (Seat, Face, Vec<usize>, usize, Vec<Vec<usize>>);

pub fn rows(board: &Board) -> Vec<Value> {
    let tracks = Tracks::of(board);
    let row = |players: usize| {
        let (mut peer, mut rolls) = (Peer::start(&format!("games {players} {GAMES}")), 0);
        for number in 0..GAMES {
            let (moves, winner): (Vec<Move>, Seat) = peer.hear();
            let mut game = Game::new(board, players).unwrap();
            for (at, theirs) in moves.iter().enumerate() {
                let place = format_args!("game {number} of {players} players, roll {at}");
                follow(board, &tracks, &mut game, theirs, place);
            }
            assert_eq!(game.winner(), Some(winner), "game {number} of {players} players");
            rolls += moves.len();
        }
        let what =
            format!("games of {players} that agree with OpenSpiel's maedn on every move ({rolls} rolls)");
        json!({"what": what, "ours": GAMES, "unit": "", "goal": "all"})
    };
    [2, 3, 4].map(row).into()
}

fn follow(board: &Board, tracks: &Tracks, game: &mut Game, theirs: &Move, place: std::fmt::Arguments<'_>) {
    let (seat, face, legal, action, fields) = theirs;
    assert_eq!(game.active(), Some(*seat), "whose turn it is, in {place}");
    assert_eq!(&tracks.roll(board, game, *seat, *face), legal, "the legal moves, in {place}");
    if legal.len() > 1 {
        game.apply(board, Input::Move(tracks.tile(game.side(*seat), *action))).unwrap();
    }
    for (seat, fields) in game.seats().zip(fields) {
        let side = game.side(seat);
        let mut ours: Vec<_> = game.pieces(board, seat).collect();
        let mut theirs: Vec<_> = fields.iter().map(|&field| tracks.field(side, field)).collect();
        theirs.resize(board.pieces(), board.start_of(side).unwrap());
        ours.sort_unstable();
        theirs.sort_unstable();
        assert_eq!(ours, theirs, "the pieces of seat {seat}, in {place}");
    }
}
