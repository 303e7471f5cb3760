//! Bots of both levels, and a host whose planner answers later or never.

use ggboard_rules::{Input, TileId};

use super::lively::{rules, sided_board, swapping_board};
use super::script::{HOST, board_file, pack, profile};
use super::world::World;
use crate::{BotLevel, Command, Notice, Pace, Planner, Refusal, Stage, Status, codec, shape};

impl World {
    fn lend(&mut self) {
        self.with_peer(HOST, |peer, now| peer.lend(now, shape));
    }

    /// The host's questions since this was last called, with their answers.
    fn plans(&mut self, planner: &mut Planner) -> Vec<(u64, Vec<u8>)> {
        let answer = |notice| match notice {
            Notice::Plan(ticket, board, question) => Some((ticket, planner.answer(&board, &question))),
            _ => None,
        };
        self.tabs[HOST].notices.drain(..).filter_map(answer).collect()
    }

    /// Answers until the host has no more questions.
    fn plan(&mut self, planner: &mut Planner) {
        while let Some((ticket, answer)) = self.plans(planner).pop() {
            self.command(HOST, Command::Planned(ticket, answer));
        }
    }

    /// The host only watches these bots.
    fn seat_bots(&mut self, levels: &[BotLevel]) {
        self.command(HOST, Command::Watch);
        for (seat, level) in levels.iter().enumerate() {
            self.command(HOST, Command::AddBot(profile("Bot")));
            self.command(HOST, Command::SetBotLevel(self.player(HOST, seat).id, *level));
        }
    }
}

/// A bot stands on the fork at the start, and the host has asked for its way.
fn bot_at_a_fork() -> (World, u64) {
    let mut world = World::lobby(&["Ana"]);
    world.seat_bots(&[BotLevel::Easy]);
    world.command(HOST, Command::Start);
    world.lend();
    world.run(100);
    let [(ticket, _)] = world.plans(&mut Planner::default())[..] else { panic!("one question is open") };
    (world, ticket)
}

fn way(ticket: u64, tile: u32) -> Command {
    Command::Planned(ticket, codec::encode(&Input::Choose(TileId(tile))))
}

fn is_on_the_fork(world: &World) -> bool {
    world.player(HOST, 0).tile == Some(TileId(0))
}

#[test]
fn a_bots_level_is_seen_by_all_and_outlasts_its_host() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::AddBot(profile("Bot")));
    assert_eq!(world.player(HOST, 2).level, BotLevel::Easy);
    for seat in [1, 2] {
        world.command(HOST, Command::SetBotLevel(world.player(HOST, seat).id, BotLevel::Expert));
    }
    assert_eq!(world.refusals(HOST), [Refusal::NotNow], "Bo is no bot");
    world.kill(HOST);
    world.reload(1);
    world.until(30_000, |world| world.view(1).hosting && world.status(1) == Status::Seated);
    assert_eq!([1, 2].map(|seat| world.player(1, seat).level), [BotLevel::Easy, BotLevel::Expert]);
}

#[test]
fn bots_of_both_levels_play_every_kind_of_decision_with_a_planner_and_without() {
    for (board, lent) in
        [sided_board(4), swapping_board()].iter().flat_map(|board| [(board, false), (board, true)])
    {
        let (mut world, mut planner) = (World::lobby_on(board, &["Ana"]), Planner::default());
        world.seat_bots(&[BotLevel::Easy, BotLevel::Expert, BotLevel::Easy]);
        if lent {
            world.lend();
        }
        world.command(HOST, Command::Start);
        // Sooner than the host would do without a single answer.
        let end = world.now + 10_000;
        while world.view(HOST).stage == Stage::Playing {
            assert!(world.step(end).is_some());
            world.plan(&mut planner);
        }
        world.checked_record(HOST);
    }
}

#[test]
fn the_host_waits_for_its_planner_and_plays_the_answer_when_it_comes() {
    for tile in [1, 2] {
        let (mut world, ticket) = bot_at_a_fork();
        world.throughout(10_000, is_on_the_fork);
        let roll = u32::from(world.view(HOST).game.unwrap().roll().unwrap());
        world.command(HOST, way(ticket, tile));
        assert_eq!(world.player(HOST, 0).tile, Some(TileId(tile + roll - 1)));
    }
}

#[test]
fn an_answer_about_a_game_that_has_changed_is_dropped_and_the_question_is_put_again() {
    let (mut world, stale) = bot_at_a_fork();
    world.command(HOST, Command::AddBot(profile("Late")));
    assert!(world.plans(&mut Planner::default()).is_empty(), "questions do not pile up");
    world.command(HOST, way(stale, 1));
    world.command(HOST, way(stale, 1));
    assert!(is_on_the_fork(&world));
    world.plan(&mut Planner::default());
    assert!(!is_on_the_fork(&world));
}

#[test]
fn a_planner_that_fails_answers_nonsense_or_stays_silent_stops_no_game() {
    for answer in [|ticket| Command::Planned(ticket, Vec::new()), |ticket| way(ticket, 77)] {
        let (mut world, ticket) = bot_at_a_fork();
        world.command(HOST, answer(ticket));
        assert!(!is_on_the_fork(&world));
    }
    bot_at_a_fork().0.until(15_000, |world| !is_on_the_fork(world));
}

#[test]
fn the_expected_minutes_are_those_of_games_that_are_really_played() {
    let board = pack(&board_file(120, &[]));
    let (mut world, mut planner) = (World::lobby_on(&board, &["Ana"]), Planner::default());
    world.command(HOST, Command::SetPace(Pace::Normal));
    world.seat_bots(&[BotLevel::Easy; 4]);
    world.lend();
    world.plan(&mut planner);
    let (expected, start) = (world.view(HOST).expected_minutes.unwrap(), world.now);
    for _ in 0..10 {
        world.command(HOST, Command::Start);
        while world.view(HOST).stage == Stage::Playing {
            world.run(100);
            world.plan(&mut planner);
        }
        world.command(HOST, Command::ReturnToLobby);
    }
    let played = (world.now - start) as f64 / 600_000.0;
    assert!((played - f64::from(expected)).abs() < 0.8, "{expected} minutes expected, {played} played");
}

#[test]
fn guests_see_the_expected_minutes_follow_the_seats_the_rules_and_the_pace() {
    let board = pack(&board_file(120, &[]));
    let (mut world, mut planner) = (World::lobby_on(&board, &["Ana", "Bo"]), Planner::default());
    world.lend();
    let mut minutes_after = |command| {
        world.command(HOST, command);
        assert_eq!(world.view(HOST).expected_minutes, None, "an old figure is not shown");
        world.plan(&mut planner);
        world.run(100);
        world.view(1).expected_minutes.unwrap()
    };
    let minutes = [
        minutes_after(Command::SetPace(Pace::Fast)),
        minutes_after(Command::SetPace(Pace::Normal)),
        minutes_after(Command::AddLocalPlayer(profile("Cy"))),
        minutes_after(Command::SetHouseRules(rules(&board, false, false, 2))),
    ];
    assert!(minutes.is_sorted_by(|one, next| one < next), "{minutes:?}");
}
