//! A game of version 2 outlasts a reload and a change of host, whatever it is waiting for.

use super::lively::{PHASES, phase, sided_board, swapping_board};
use super::script::HOST;
use super::world::World;
use crate::{Command, Stage, Status};

const BO: usize = 1;
const CY: usize = 2;

/// A game that waits for this, and unless it is over, waits for Bo.
fn game_in(wanted: &str) -> World {
    let board = if matches!(wanted, "jail" | "path" | "pick") { swapping_board() } else { sided_board(4) };
    let mut world = World::game_on(&board, &["Ana", "Bo", "Cy"]);
    for _ in 0..5_000 {
        let view = world.view(BO);
        if phase(&view.game.unwrap()) == wanted && (view.decider.is_some() || wanted == "over") {
            return world;
        } else if view.stage != Stage::Playing {
            world.command(HOST, Command::Rematch);
        }
        world.answer_once();
    }
    panic!("no game came to {wanted}");
}

#[test]
fn a_reload_of_the_host_or_of_the_decider_leaves_the_same_decision_open() {
    for wanted in PHASES {
        let mut world = game_in(wanted);
        let before = world.view(BO);
        for tab in [HOST, BO] {
            world.reload(tab);
            world.run(5_000);
            let after = world.view(BO);
            assert_eq!((after.game, after.prompt), (before.game.clone(), before.prompt.clone()), "{wanted}");
        }
        world.finish(&[HOST, BO, CY]);
        world.checked_record(BO);
    }
}

#[test]
fn a_new_host_asks_the_same_decision_of_the_same_pieces() {
    for wanted in PHASES {
        let mut world = game_in(wanted);
        let table = |world: &World| {
            let view = world.view(BO);
            let options: Vec<_> =
                world.peer(BO).game().iter().flat_map(|(game, board)| game.legal_inputs(board)).collect();
            (
                view.players.into_iter().map(|player| (player.pieces, player.side)).collect::<Vec<_>>(),
                view.prompt,
                options,
            )
        };
        let before = table(&world);
        world.kill(HOST);
        world.until(30_000, |world| world.view(BO).hosting && world.status(CY) == Status::Seated);
        assert_eq!(table(&world), before, "{wanted}");
        world.finish(&[BO, CY]);
        assert_eq!(world.checked_record(BO), world.checked_record(CY));
    }
}
