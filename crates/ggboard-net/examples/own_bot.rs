//! A bot of your own at a real table: create a room in a browser, then
//! `cargo run -p ggboard-net --features matchbox --example own_bot -- INVITE_LINK`.

use std::error::Error;

use ggboard_net::{Profile, Session};
use ggboard_rules::{Board, Bot, Game, Rng, TileId};

/// Takes the longest way round.
struct Tourist;

impl Bot for Tourist {
    fn choose(&mut self, board: &Board, game: &Game, _: &mut Rng) -> TileId {
        let options = game.options(board).iter().copied();
        options.max_by_key(|&tile| board.distance_to_finish(tile)).expect("a fork has options")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let link = std::env::args().nth(1).ok_or("give the room's invite link")?;
    let mut session = Session::join(&link, Profile::new("Tourist", "tank")?)?;
    let winner = futures::executor::block_on(session.play(|_board| Tourist))?;
    println!("seat {winner} wins");
    Ok(())
}
