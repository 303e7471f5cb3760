//! A paused game: nobody plays, and nobody is played for.

use super::script::{HOST, profile};
use super::world::World;
use crate::wire::link::Request;
use crate::{Command, Refusal, Status};

#[test]
fn while_it_is_paused_no_roll_bot_timer_or_absence_moves_the_game() {
    let mut world = World::lobby(&["Ana", "Bo", "Cy"]);
    for command in [Command::AddBot(profile("Bot")), Command::SetTurnTimer(Some(5)), Command::Start] {
        world.command(HOST, command);
    }
    world.take_turn(HOST);
    world.command(1, Command::SetPaused(true));
    assert_eq!(world.refusals(1), [Refusal::HostOnly]);
    world.command(HOST, Command::SetPaused(true));
    world.close(2);
    world.run(100);
    let (game, room) = (world.view(HOST).game, world.room(1));
    world.forge(
        1,
        Request::Play { epoch: room.roster.term.epoch, decision: room.snapshot.decision, answer: None },
    );
    world.throughout(120_000, |world| {
        let view = world.view(1);
        view.paused && view.game == game && view.prompt.is_none() && view.turn_deadline.is_none()
    });

    world.command(HOST, Command::SetPaused(false));
    world.throughout(4_900, |world| world.rolls(HOST, 1) == 0);
    world.finish(&[HOST, 1]);
}

#[test]
fn a_pause_outlasts_a_reload_and_its_host_but_not_its_game() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.command(HOST, Command::SetPaused(true));
    world.reload(HOST);
    world.run(2_000);
    world.close(HOST);
    world.until(5_000, |world| world.view(1).hosting);
    world.throughout(30_000, |world| world.view(1).paused && world.player(1, 0).active);

    world.command(1, Command::ReturnToLobby);
    world.command(1, Command::SetPaused(true));
    assert_eq!((world.refusals(1), world.view(1).paused), (vec![Refusal::NotNow], false));
}

#[test]
fn a_game_resumed_from_the_home_page_waits_for_whoever_comes_to_host_it() {
    for (first, second) in [(HOST, 1), (1, HOST)] {
        let mut world = World::game(&["Ana", "Bo"]);
        world.command(HOST, Command::SetBotsForAway(true));
        world.take_turn(HOST);
        let game = world.view(HOST).game;
        world.close(HOST);
        world.close(1);
        world.run(3_600_000);

        world.resume_from_home(first);
        world.until(5_000, |world| world.view(first).hosting && world.status(first) == Status::Seated);
        world.throughout(60_000, |world| world.view(first).paused && world.view(first).game == game);
        assert!(!world.player(first, second).connected);
        world.resume_from_home(second);
        world.run(2_000);
        assert!(world.view(HOST).hosting && world.view(1).paused && world.player(HOST, 1).connected);
        world.command(HOST, Command::SetPaused(false));
        world.finish(&[HOST, 1]);
    }
}

#[test]
fn resuming_from_the_home_page_does_not_pause_those_who_play_on() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.close(HOST);
    world.run(10_000);
    world.resume_from_home(HOST);
    world.run(2_000);
    assert!(world.view(HOST).hosting && !world.view(HOST).paused);
}
