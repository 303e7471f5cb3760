//! Two tabs of one browser.

use super::script::HOST;
use super::world::World;
use crate::{Command, Status};

#[test]
fn a_second_tab_on_a_seat_says_so_and_stops() {
    for first in [HOST, 1] {
        for from_storage in [true, false] {
            let mut world = World::game(&["Ana", "Bo"]);
            let second = world.duplicate(first);
            if from_storage {
                world.reopen(second)
            } else {
                world.open_link(second)
            }
            world.throughout(30_000, |world| {
                world.status(first) == Status::Seated && world.view(second).prompt.is_none()
            });
            assert_eq!(world.status(second), Status::InUse);
            assert_eq!(world.peer(second).poll_timeout(), None);
            assert_eq!(world.names(HOST), ["Ana", "Bo"]);
        }
    }
}

#[test]
fn play_here_moves_a_seat_with_its_latest_moves_and_the_first_tab_stops() {
    for (first, other) in [(HOST, 1), (1, HOST)] {
        let mut world = World::game(&["Ana", "Bo"]);
        let second = world.duplicate(first);
        world.reopen(second);
        world.take_turn(HOST);
        world.take_turn(1);
        let game = world.view(HOST).game;

        world.command(second, Command::PlayHere);
        world.until(2_000, |world| {
            world.status(second) == Status::Seated && world.status(first) == Status::Displaced
        });
        world.run(2_000);
        world.throughout(30_000, |world| {
            world.status(second) == Status::Seated && world.status(other) == Status::Seated
        });
        assert_eq!(world.peer(first).poll_timeout(), None);
        assert_eq!((world.view(second).game, world.view(second).hosting), (game, first == HOST));
        world.finish(&[second, other]);
    }
}

#[test]
fn a_frozen_tab_that_was_replaced_does_not_take_its_seat_back() {
    for first in [HOST, 1] {
        let mut world = World::game(&["Ana", "Bo"]);
        world.tabs[first].faults.frozen = true;
        let second = world.duplicate(first);
        world.reopen(second);
        world.until(5_000, |world| world.status(second) == Status::Seated);
        world.run(100_000);

        world.tabs[first].faults.frozen = false;
        world.throughout(30_000, |world| world.status(second) == Status::Seated);
        assert!(matches!(world.status(first), Status::InUse | Status::Displaced));
    }
}
