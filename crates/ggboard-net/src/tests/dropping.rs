//! Guests that sleep, reload, vanish and return.

use super::script::HOST;
use super::world::World;
use crate::{Command, Pace, Prompt, Refusal, Status};

#[test]
fn a_guest_frozen_for_three_minutes_returns_unasked_to_its_seat_and_tile() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    world.take_turn(1);
    let before = world.player(1, 1);
    world.tabs[1].faults.frozen = true;
    world.run(180_000);
    world.drop_connections(1);
    assert!(!world.player(HOST, 1).connected);

    world.tabs[1].faults.frozen = false;
    world.until(2_000, |world| world.player(HOST, 1).connected && world.status(1) == Status::Seated);
    assert_eq!(world.player(1, 1), before);
    world.until(200, |world| world.is_direct(1) && world.view(HOST).hosting);
}

#[test]
fn both_ends_show_a_silent_loss_within_ten_seconds_and_play_resumes() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.set_offline(1, true);
    world.until(10_000, |world| !world.player(HOST, 1).connected && !world.player(1, 0).connected);
    assert_eq!(world.status(1), Status::Reconnecting);
    world.run(30_000);

    world.set_offline(1, false);
    world.until(10_000, |world| world.player(HOST, 1).connected && world.player(1, 0).connected);
    world.finish(&[HOST, 1]);
}

#[test]
fn a_guest_that_reloads_while_its_old_link_is_trusted_keeps_its_seat_and_name() {
    for keeps_its_save in [true, false] {
        let mut world = World::game(&["Ana", "Sam"]);
        let sam = world.player(1, 1);
        world.kill(1);
        if keeps_its_save {
            world.reopen(1)
        } else {
            world.open_link(1)
        }
        world.until(4_000, |world| world.status(1) == Status::Seated && world.has_board(1));
        assert_eq!(world.names(HOST), ["Ana", "Sam"]);
        assert_eq!(world.player(1, 1), sam);
    }
}

#[test]
fn an_away_seat_is_waited_for_ten_seconds_and_then_skipped() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    world.close(1);
    world.until(100, |world| !world.player(HOST, 1).connected);
    assert_eq!(world.until(11_000, |world| world.view(HOST).prompt.is_some()), 10_000);

    world.take_turn(HOST);
    assert!(world.player(HOST, 0).active, "no second grace");
    world.reopen(1);
    world.run(1_000);
    world.take_turn(HOST);
    world.take_turn(1);
    assert_eq!(world.rolls(HOST, 1), 1);
}

#[test]
fn a_move_left_at_a_fork_is_finished_for_the_away_player() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    world.command(1, Command::Roll);
    world.run(100);
    world.close(1);
    world.until(11_000, |world| world.view(HOST).prompt.is_some());
    assert_ne!(world.player(HOST, 1).tile.unwrap().0, 0);
}

#[test]
fn a_player_back_from_another_browser_is_handed_the_seat_on_their_own_turn() {
    let mut world = World::game(&["Ana", "Sam"]);
    world.take_turn(HOST);
    let sam = world.player(HOST, 1).id;
    world.close(1);
    let other = world.enter("Sam");
    assert_eq!(world.names(HOST), ["Ana", "Sam", "Sam 2"], "a name takes no seat");

    world.command(other, Command::AskForSeat(sam));
    world.run(100);
    let request = world.view(HOST).seat_requests.remove(0);
    assert_eq!((request.name.as_str(), request.player), ("Sam 2", sam));
    world.command(HOST, Command::AnswerSeatRequest(request.id, true));
    world.run(100);
    assert_eq!(world.names(other), ["Ana", "Sam"]);
    assert_eq!(world.view(other).prompt, Some(Prompt::Roll(sam)));

    world.reopen(1);
    world.run(1_000);
    assert_eq!(world.status(1), Status::Watching);
    world.finish(&[HOST, other]);
}

#[test]
fn a_seat_is_kept_if_the_host_says_no_or_its_player_is_there() {
    let mut world = World::game(&["Ana", "Sam"]);
    let (sam, other) = (world.player(HOST, 1).id, world.watch("Eve"));
    world.command(other, Command::AskForSeat(sam));
    assert_eq!(world.refusals(other), [Refusal::SeatKept]);

    world.close(1);
    world.run(100);
    world.command(other, Command::AskForSeat(sam));
    world.run(100);
    world.command(HOST, Command::AnswerSeatRequest(world.view(HOST).seat_requests[0].id, false));
    assert_eq!(world.refusals(other), [Refusal::SeatKept]);

    world.command(other, Command::AskForSeat(sam));
    world.reopen(1);
    world.run(1_000);
    assert_eq!(world.refusals(other), [Refusal::SeatKept]);
    assert!(world.view(HOST).seat_requests.is_empty() && world.player(1, 1).mine);
}

#[test]
fn removing_the_active_player_passes_the_turn_before_a_roll_and_at_a_fork() {
    for at_a_fork in [false, true] {
        let mut world = World::game(&["Ana", "Bo", "Cy"]);
        world.take_turn(HOST);
        if at_a_fork {
            world.command(1, Command::Roll);
            world.run(100);
            assert!(matches!(world.view(1).prompt, Some(Prompt::Choose(..))));
        }
        let cy = world.player(HOST, 2);
        world.command(HOST, Command::Remove(world.player(HOST, 1).id));
        world.run(100);
        assert_eq!(world.view(2).prompt, Some(Prompt::Roll(cy.id)));
        assert_eq!(world.player(2, 1).colour, cy.colour);
        assert_eq!(world.status(1), Status::Removed);

        world.reload(1);
        world.until(1_000, |world| world.status(1) == Status::Removed);
        world.finish(&[HOST, 2]);
    }
}

#[test]
fn a_guest_that_leaves_frees_its_seat_and_stops() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.command(1, Command::Leave);
    world.until(2_000, |world| world.peer(1).poll_timeout().is_none());
    assert_eq!((world.names(HOST), world.status(1)), (vec!["Ana".to_owned()], Status::Left));
}

#[test]
fn a_bot_plays_for_an_away_seat_when_the_host_asks() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBotsForAway(true));
    world.take_turn(HOST);
    world.close(1);
    world.throughout(9_900, |world| world.rolls(HOST, 1) == 0);
    world.until(1_000, |world| world.view(HOST).prompt.is_some());
    assert_eq!(world.rolls(HOST, 1), 1);
}

#[test]
fn a_host_that_wakes_does_not_declare_everyone_dead() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.stop_server();
    // Whatever the moment at which it falls asleep, also with a ping on its way.
    for _ in 0..40 {
        world.run(505);
        world.tabs[HOST].faults.frozen = true;
        world.run(30_000);
        world.tabs[HOST].faults.frozen = false;
        world.throughout(3_000, |world| world.player(HOST, 1).connected);
    }
}

#[test]
fn a_hidden_host_with_one_timer_a_minute_answers_rolls_and_drops_nobody() {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    world.command(HOST, Command::Watch);
    world.command(HOST, Command::SetPace(Pace::Normal));
    world.tabs[HOST].faults.hidden = true;
    for guest in [1, 2] {
        world.tabs[guest].plays = true;
    }
    world.throughout(300_000, |world| {
        (0..3).all(|tab| world.room(tab).snapshot.away.is_empty()) && world.is_direct(1) && world.is_direct(2)
    });
    assert!(world.view(HOST).hosting);
    // A move takes 3.1 s on average, and the guests' pings add a quarter of a second to each of its parts.
    let rolls = world.rolls(HOST, 0) + world.rolls(HOST, 1);
    assert!(rolls >= 80, "{rolls} rolls");
}

#[test]
fn nobody_is_dropped_when_every_tab_is_hidden_and_the_server_is_away() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.stop_server();
    world.tabs.iter_mut().for_each(|tab| tab.faults.hidden = true);
    world.throughout(300_000, |world| world.player(HOST, 1).connected && world.is_direct(1));
}
