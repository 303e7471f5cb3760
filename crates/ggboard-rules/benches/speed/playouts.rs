//! Whole games through the public API.

use std::hint::black_box;
use std::process::Command;

use ggboard_rules::{Board, Bot, Budget, Game, Input, Match, Policy, Rng, analyze};

use crate::{bare_forks, bare_loop, race, report};

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn mapa_urbano() -> Board {
    Board::read(&std::fs::read(format!("{CHECKOUT}/boards/mapa-urbano/mapa-urbano.json")).unwrap()).unwrap()
}

pub fn with_bots_and_forks() {
    const GAMES: u64 = 200_000;
    let board = mapa_urbano();
    let tables = black_box(bare_forks::Tables::of(&board));
    let (our_turns, bare_turns) = (by_match(&board, 4, GAMES), tables.play(GAMES));
    assert!(our_turns.abs_diff(bare_turns) < bare_turns / 100, "the two sides play different games");
    let times = race([&mut || by_match(&board, 4, GAMES), &mut || tables.play(GAMES)]);
    let what = "a turn of Mapa Urbano between 4 bots, with forks";
    report(what, times.map(nanoseconds), "a bare loop for that board", "ns", "reported");
}

pub fn beside_peers() {
    const GAMES: u64 = 500_000;
    let board =
        black_box(Board::read(include_bytes!("../../tests/samples/chutes-and-ladders.json")).unwrap());
    let (mut our_turns, mut bare_turns) = (0, 0);
    let times = race([
        &mut || {
            our_turns = by_hand(&board, GAMES);
            our_turns
        },
        &mut || {
            bare_turns = bare_loop::play(GAMES);
            bare_turns
        },
    ]);
    assert!(our_turns.abs_diff(bare_turns) < bare_turns / 100, "the two sides play different games");
    let what = "a turn of snakes and ladders, by Game::apply";
    report(what, times.map(nanoseconds), "bare jump-table loop", "ns", "at most 5 times");
    match boardgame_io() {
        Some(peer) => report(what, [nanoseconds(times[0]), peer], "boardgame.io", "ns", "reported"),
        None => eprintln!("boardgame.io was not measured: it needs node, and `npm ci` in bench/"),
    }
    let times = race([&mut || by_match(&board, 4, GAMES), &mut || bare_loop::play(GAMES)]);
    let what = "a turn of snakes and ladders, by Match";
    report(what, times.map(nanoseconds), "bare jump-table loop", "ns", "at most 5 times");
}

pub fn beside_analysis() {
    let board = mapa_urbano();
    let mut exact =
        || u64::from(analyze(&board, &[Policy::Random; 2], Budget::FULL).unwrap().reason().is_none());
    let times = race([&mut exact, &mut || by_match(&board, 2, 100_000).min(1)]);
    report(
        "analyze Mapa Urbano",
        times.map(|seconds| seconds * 1e3),
        "simulating 100,000 games",
        "ms",
        "quicker",
    );
}

fn by_hand(board: &Board, games: u64) -> u64 {
    let (mut rng, mut turns) = (Rng::new(1), 0);
    for _ in 0..games {
        let mut game = Game::new(board, black_box(4)).unwrap();
        while game.winner().is_none() {
            turns += u64::from(game.apply(board, Input::Roll(rng.face())).unwrap().turns_ended());
        }
    }
    turns
}

fn by_match(board: &Board, players: usize, games: u64) -> u64 {
    let bots = (0..players).map(|_| Box::new(Policy::Random.bot(board)) as Box<dyn Bot>);
    let mut table = Match::new(board, bots.collect()).unwrap();
    (0..games).map(|seed| table.play(seed).unwrap().turns()).sum()
}

/// Its nanoseconds per turn in the same games.
fn boardgame_io() -> Option<f64> {
    let output = Command::new("node").arg("bench/boardgameio.mjs").current_dir(CHECKOUT).output().ok()?;
    serde_json::from_slice::<serde_json::Value>(&output.stdout).ok()?["ns_per_turn"].as_f64()
}

fn nanoseconds(seconds: f64) -> f64 {
    seconds * 1e9
}
