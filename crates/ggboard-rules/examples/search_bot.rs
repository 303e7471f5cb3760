//! A search bot: expectimax over copies of the game, tried beside the built-in policies on the same dice.
//!
//! `cargo run --release --example search_bot -- boards/mapa-urbano/mapa-urbano.json`

use ggboard_rules::{Board, Bot, Game, Input, Match, Phase, Policy, Rng, Seat, TileId};

/// The mean of a roll, which turns a distance into turns.
const TILES_PER_TURN: f64 = 3.5;

/// The most tiles that a board has, and so farther than any way to a finish.
const FAR: u32 = ggboard_rules::limits::TILES as u32;

struct Search {
    /// How many of its own rolls it looks ahead.
    rolls: u32,
}

impl Bot for Search {
    fn choose(&mut self, board: &Board, game: &Game, _: &mut Rng) -> TileId {
        // Pieces never affect each other, so the search can leave the others out.
        let mut alone = game.clone();
        while let Some(other) = alone.seats().find(|&seat| Some(seat) != alone.active()) {
            alone.remove(board, other).expect("a waiting seat can be removed");
        }
        let costs = game
            .options(board)
            .iter()
            .map(|&tile| (tile, cost(board, &alone, Input::Choose(tile), self.rolls)));
        costs.min_by(|one, other| one.1.total_cmp(&other.1)).expect("a fork has options").0
    }
}

/// The turns that a lone piece expects to need, from `input` on.
fn cost(board: &Board, game: &Game, input: Input, rolls: u32) -> f64 {
    let mut game = game.clone();
    let turns = game.apply(board, input).expect("the input is legal").turns_ended();
    let inputs = game.legal_inputs(board);
    let later = match game.phase() {
        Phase::Over { .. } => 0.0,
        Phase::Choose { .. } => {
            inputs.map(|(input, _)| cost(board, &game, input, rolls)).fold(f64::MAX, f64::min)
        }
        _ if rolls == 0 => guess(board, &game),
        _ => inputs.map(|(input, chance)| chance.unwrap_or(0.0) * cost(board, &game, input, rolls - 1)).sum(),
    };
    f64::from(turns) + later
}

fn guess(board: &Board, game: &Game) -> f64 {
    let distance = game.position(board, Seat::FIRST).and_then(|tile| board.distance_to_finish(tile));
    f64::from(distance.unwrap_or(FAR)) / TILES_PER_TURN + f64::from(game.jail(Seat::FIRST))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    const GAMES: u64 = 2000;
    let board = Board::read(&std::fs::read(std::env::args().nth(1).ok_or("name a board file")?)?)?;
    let mut bots: Vec<(String, Box<dyn Bot>)> = vec![("search".into(), Box::new(Search { rolls: 3 }))];
    for policy in Policy::ALL {
        bots.push((policy.to_string(), Box::new(policy.bot(&board))));
    }
    for (name, bot) in bots {
        let mut table = Match::new(&board, vec![bot])?;
        let mut turns = 0;
        for seed in 0..GAMES {
            turns += table.play(seed)?.turns();
        }
        println!("{name:>8} needs {:.2} turns", turns as f64 / GAMES as f64);
    }
    Ok(())
}
