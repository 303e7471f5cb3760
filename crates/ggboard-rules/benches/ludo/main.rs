//! Ludo beside OpenSpiel's `maedn`: the rules, the speed of playouts and the strength of `expert`, as one
//! JSON row a line. Name `rules`, `playouts` or `duel` to run fewer.

mod agreement;
mod duel;
mod maedn;

use std::hint::black_box;

use cpu_time::ThreadTime;
use ggboard_rules::{Board, Bot, Match, Policy};
use serde_json::{Value, json};

use self::maedn::Peer;

type Rows = fn(&Board) -> Vec<Value>;

fn main() {
    let board = Board::built_in("ludo").unwrap();
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Rows); 3] = [("rules", agreement::rows), ("playouts", playouts), ("duel", duel::rows)];
    for (name, rows) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            rows(&board).iter().for_each(|row| println!("{row}"));
        }
    }
}

/// CPU time, the least of several runs, as the peer measures its own.
fn playouts(board: &Board) -> Vec<Value> {
    const RUNS: usize = 7;
    const OUR_GAMES: u64 = 10_000;
    const THEIR_GAMES: usize = 1000;
    let row = |players: usize| {
        let bots = (0..players).map(|_| Box::new(Policy::Random.bot(board)) as Box<dyn Bot>);
        let mut table = Match::new(board, bots.collect()).unwrap();
        let run = |_| {
            let started = ThreadTime::now();
            (0..OUR_GAMES).for_each(|seed| _ = black_box(table.play(seed).unwrap()));
            OUR_GAMES as f64 / started.elapsed().as_secs_f64()
        };
        let ours = (0..RUNS).map(run).fold(0.0, f64::max);
        let seconds: f64 = Peer::start(&format!("playouts {players} {THEIR_GAMES}")).hear();
        json!({
            "what": format!("random games of Ludo a second, {players} players"), "ours": ours, "unit": "",
            "peer": 1.0 / seconds, "peer_name": "OpenSpiel's evaluate_bots", "goal": "at least 10 times",
        })
    };
    [2, 4].map(row).into()
}
