//! What play costs in bytes, round trips and memory.

use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::journal::STEP_BYTES;
use crate::{Command, Pace};

const NAMES: [&str; 8] = ["Ana", "Bruno", "Carla", "Diego", "Elisa", "Fábio", "Gabi", "Hugo"];

#[test]
fn a_snapshot_of_an_ordinary_roll_with_eight_players_is_at_most_200_bytes() {
    let mut world = World::game(&NAMES);
    (0..8).for_each(|tab| world.take_turn(tab));
    let mut largest = 0;
    for turn in 0..160 {
        let (before, rolls) = (world.tabs[7].received, world.rolls(7, turn % 8));
        world.command(turn % 8, Command::Roll);
        world.until(100, |world| world.rolls(7, turn % 8) > rolls);
        largest = largest.max(world.tabs[7].received - before);
        world.run(20);
    }
    println!("largest snapshot: {largest} bytes");
    assert!(largest <= 200, "{largest} bytes");
}

#[test]
fn a_guest_receives_at_most_346_bytes_a_roll_with_all_pings_counted() {
    let mut world = World::game(&NAMES);
    world.command(HOST, Command::SetPace(Pace::Normal));
    world.run(100);
    let before = world.tabs[7].received;
    world.tabs.iter_mut().for_each(|tab| tab.plays = true);
    let rolls = |world: &World| (0..8).map(|seat| world.rolls(7, seat)).sum::<u32>();
    world.until(1_000_000, |world| rolls(world) == 200);
    let each = (world.tabs[7].received - before) / 200;
    println!("{each} bytes a roll");
    assert!(each <= 346, "{each} bytes");
}

#[test]
fn a_click_is_answered_in_one_round_trip() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    world.command(HOST, Command::SetPace(Pace::Normal));
    world.command(1, Command::Roll);
    assert_eq!(world.until(100, |world| world.rolls(1, 1) == 1), 2 * world.network.delay_ms.0);
}

#[test]
fn a_room_does_not_grow_over_twenty_rematches() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(pack(&board_file(500, &[]))));
    world.command(HOST, Command::Start);
    let mut sizes = Vec::new();
    for _ in 0..=20 {
        world.finish(&[HOST, 1]);
        sizes.push(world.tabs[1].saved.as_ref().unwrap().len());
        world.command(HOST, Command::Rematch);
        world.run(100);
    }
    assert!(sizes.iter().all(|size| size.abs_diff(sizes[0]) < sizes[0] / 20), "{sizes:?}");
}

#[test]
fn an_idle_room_redraws_and_saves_nothing() {
    let mut world = World::game(&["Ana", "Bo"]);
    for tab in &mut world.tabs {
        assert!(tab.peer.as_mut().unwrap().poll_view().is_some());
        tab.saved = None;
    }
    world.run(60_000);
    for tab in &mut world.tabs {
        assert!(tab.peer.as_mut().unwrap().poll_view().is_none() && tab.saved.is_none());
    }
}

#[test]
fn the_fullest_room_with_the_longest_names_and_game_fits_one_frame() {
    let name = "👨‍👩‍👧‍👦👨‍👩‍👧‍👦👨‍👩‍👧‍👦🎲🎲🎲🎲🎲x";
    assert_eq!(name.len(), 96);
    let mut world = World::game(&[name; 8]);
    world.finish(&[0, 1, 2, 3, 4, 5, 6, 7]);
    world.lengthen_journals(STEP_BYTES);
    let watchers: Vec<_> = (0..32).map(|_| world.watch(name)).collect();
    assert!(world.room(HOST).history.journal.is_some());
    assert_eq!(world.room(watchers[31]), world.room(HOST));
}
