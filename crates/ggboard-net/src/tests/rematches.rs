//! From one game to the next: who opens, and who has won how often.

use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::{Command, Stage, Status};

const NAMES: [&str; 3] = ["Ana", "Bo", "Cy"];

/// A lobby with three players at one device.
fn lobby(seed: u64) -> World {
    let mut world = World::new(seed);
    world.create(NAMES[0]);
    world.command(HOST, Command::SetBoard(pack(&board_file(8, &[]))));
    for name in &NAMES[1..] {
        world.command(HOST, Command::AddLocalPlayer(super::script::profile(name)));
    }
    world
}

fn opener(world: &mut World, start: Command) -> usize {
    world.command(HOST, start);
    world.view(HOST).game.unwrap().active().unwrap().index()
}

#[test]
fn chance_opens_the_first_game_and_then_the_seats_take_turns_in_their_order() {
    let mut opened = [0; 3];
    for seed in 0..900 {
        let mut world = lobby(seed);
        let first = opener(&mut world, Command::StartWithDraw);
        opened[first] += 1;
        assert_eq!(world.names(HOST), NAMES);
        world.finish(&[HOST]);
        assert_eq!(opener(&mut world, Command::Rematch), (first + 1) % 3);
        world.command(HOST, Command::ReturnToLobby);
        world.reload(HOST);
        assert_eq!(opener(&mut world, Command::StartWithDraw), (first + 2) % 3);
    }
    // Three standard errors either way.
    assert!(opened.iter().all(|count| (258..=342).contains(count)), "{opened:?}");
}

#[test]
fn the_first_seat_opens_after_a_plain_start_or_where_the_host_has_set_that() {
    for seed in 0..20 {
        assert_eq!(opener(&mut lobby(seed), Command::Start), 0);
        let mut world = lobby(seed);
        world.command(HOST, Command::SetFirstSeatOpens(true));
        world.reload(HOST);
        assert_eq!(opener(&mut world, Command::StartWithDraw), 0);
    }
}

#[test]
fn wins_add_up_over_rematches_reloads_and_a_change_of_host() {
    let mut world = World::lobby_on(&pack(&board_file(8, &[])), &NAMES);
    let wins = |world: &World| world.view(2).players.iter().map(|player| player.wins).collect::<Vec<_>>();
    let mut expected = vec![0; 3];
    for game in 0..6 {
        world.command(HOST, if game == 0 { Command::Start } else { Command::Rematch });
        world.run(100);
        assert_eq!(world.view(2).stage, Stage::Playing);
        world.finish(&[0, 1, 2]);
        expected[world.view(2).game.unwrap().winner().unwrap().index()] += 1;
        world.reload(game % 3);
        world.run(5_000);
        assert_eq!(wins(&world), expected);
    }
    world.kill(HOST);
    world.until(30_000, |world| world.view(1).hosting && world.status(2) == Status::Seated);
    world.command(1, Command::ReturnToLobby);
    world.run(100);
    assert_eq!(wins(&world), expected);
}
