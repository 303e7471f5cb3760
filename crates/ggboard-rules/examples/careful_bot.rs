//! A complete bot: it looks where its last step would land, and plays 10,000 games against `random`.
//!
//! `cargo run --example careful_bot -- boards/mapa-urbano/mapa-urbano.json`

use ggboard_rules::{Action, Board, Bot, Game, Match, Phase, Policy, Rng, Seat, TileId};

struct Careful;

impl Bot for Careful {
    fn choose(&mut self, board: &Board, game: &Game, _: &mut Rng) -> TileId {
        let last_step = matches!(game.phase(), Phase::Choose { steps_left: 1, .. });
        let cost = |id: TileId| {
            let action = board.tile(id).and_then(|tile| tile.action());
            let hurts =
                matches!(action, Some(Action::GoToStart | Action::MoveBack { .. } | Action::Jail { .. }));
            (last_step && hurts, board.distance_to_finish(id).unwrap_or(u32::MAX))
        };
        game.options(board).iter().copied().min_by_key(|&id| cost(id)).expect("a fork has options")
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::read(&std::fs::read(std::env::args().nth(1).ok_or("name a board file")?)?)?;
    let mut table = Match::new(&board, vec![Box::new(Careful), Box::new(Policy::Random.bot(&board))])?;
    let mut wins = 0;
    for seed in 0..10_000 {
        wins += u32::from(table.play(seed)?.winner() == Some(Seat::FIRST));
    }
    println!("Careful won {wins} of 10000 games");
    Ok(())
}
