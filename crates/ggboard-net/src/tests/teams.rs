//! A class in teams, whose teacher's device alone hosts it.

use std::collections::BTreeMap;

use ggboard_rules::Rng;

use super::classroom::{answer, questions, teams};
use super::script::{HOST, profile};
use super::world::World;
use crate::journal::STEP_BYTES;
use crate::{Command, Failure, MAX_PUPILS, Refusal, Status};

fn sizes(world: &World) -> Vec<usize> {
    let view = world.view(HOST);
    let teams = view.players.iter().filter(|player| player.team);
    teams.map(|team| view.pupils.iter().filter(|pupil| pupil.team == team.id).count()).collect()
}

fn pupil(world: &World, tab: usize) -> crate::Pupil {
    world.view(tab).pupils.into_iter().find(|pupil| pupil.mine).unwrap()
}

#[test]
fn those_who_are_there_and_those_who_come_are_dealt_evenly_and_the_host_watches() {
    let mut world = World::lobby(&["Ana", "Bo", "Cy", "Di", "Ed"]);
    world.command(HOST, Command::AddBot(profile("Bot")));
    world.command(HOST, Command::SetTeams(teams(3)));
    assert_eq!(
        (sizes(&world), world.status(HOST), world.names(HOST).len()),
        (vec![2, 1, 1], Status::Watching, 4)
    );
    let late = world.enter("Bo");
    assert_eq!((sizes(&world), pupil(&world, late).name), (vec![2, 2, 1], "Bo 2".into()));
    assert_eq!(world.view(late).players.iter().filter(|player| player.mine).count(), 1);

    world.command(HOST, Command::SetTeams(Vec::new()));
    assert_eq!(world.names(HOST), ["Bot", "Ana", "Bo", "Cy", "Di", "Ed", "Bo 2"]);
}

#[test]
fn the_host_moves_and_renames_pupils_who_choose_only_if_allowed() {
    let mut world = World::class(2, 2, &questions(1));
    world.command(1, Command::ChooseTeam(world.team(1)));
    world.run(50);
    assert_eq!(world.refusals(1), [Refusal::HostOnly]);
    world.command(HOST, Command::SetTeamsChosen(true));
    world.command(1, Command::ChooseTeam(world.team(1)));
    world.run(50);
    assert_eq!(sizes(&world), [0, 2]);
    world.command(HOST, Command::MovePupil(pupil(&world, 2).id, world.team(0)));
    world.command(HOST, Command::RenamePupil(pupil(&world, 2).id, profile("Rui")));
    world.reload(2);
    world.run(2_000);
    assert_eq!((pupil(&world, 2).name, pupil(&world, 2).team), ("Rui".into(), world.team(0)));
}

#[test]
fn reactions_can_be_switched_off() {
    let mut world = World::class(2, 1, &questions(1));
    world.command(HOST, Command::SetReactionsOff(true));
    world.tabs[HOST].notices.clear();
    world.command(1, Command::React(0));
    world.run(100);
    assert_eq!(world.tabs[HOST].notices, []);
}

#[test]
fn a_team_is_right_if_half_who_answered_are_and_one_without_devices_is_marked_by_hand() {
    let mut world = World::class(4, 9, &questions(2));
    [4, 8]
        .into_iter()
        .for_each(|tab| world.command(HOST, Command::MovePupil(pupil(&world, tab).id, world.team(1))));
    world.begin_lesson();
    for (tab, right) in [(1, true), (5, false), (2, true), (4, false), (6, false)] {
        world.answer(tab, right);
    }
    world.run(50);
    world.steer(Command::CloseQuestion);
    assert_eq!(world.verdicts(), Some(vec![true, false, false, false]));
    let team = world.team(3);
    world.steer(|id| Command::Mark(id, team, true));
    world.throughout(60_000, |world| world.verdicts() == Some(vec![true, false, false, true]));
    assert_eq!(
        world.report().rows.last().map(|row| (row.name.as_str(), row.score())),
        Some(("Team 3", (1, 1)))
    );
    world.next_question();
    assert_eq!([0, 1, 2, 3].map(|seat| world.rolls(1, seat)), [1, 0, 0, 1], "the host rolls for the last");
}

#[test]
fn the_die_goes_round_a_team_and_past_who_is_away() {
    let mut world = World::class(2, 6, &[]);
    [Command::SetQuestions(Vec::new()), Command::Start]
        .into_iter()
        .for_each(|command| world.command(HOST, command));
    world.run(100);
    let mut rollers = Vec::new();
    for turn in 0..10 {
        if turn == 6 {
            world.close(1);
            world.run(10_000);
            world.command(HOST, Command::PassDie);
        }
        world.run(50);
        let mut ready =
            (0..=6).filter(|&tab| world.tabs[tab].peer.is_some() && world.view(tab).prompt.is_some());
        let (Some(tab), None) = (ready.next(), ready.next()) else { panic!("one device has the die") };
        world.take_turn(tab);
        rollers.push(tab);
    }
    assert_eq!(rollers, [1, 2, 3, 4, 5, 6, 5, 2, 3, 4]);
}

#[test]
fn nobody_takes_over_and_the_question_is_still_open_when_the_teacher_is_back() {
    let mut world = World::class(2, 3, &questions(2));
    world.begin_lesson();
    world.answer(1, true);
    world.run(50);
    world.close(HOST);
    world.run(5_000);
    world.answer(2, false);
    world.throughout(300_000, |world| (1..=3).all(|tab| !world.peer(tab).is_hosting()));
    assert_eq!(world.status(1), Status::WaitingForHost);
    world.reopen(HOST);
    world.until(10_000, |world| world.asked(3).is_some_and(|asked| asked.answered == 2));
    world.answer(3, true);
    world.until(100, |world| world.verdicts() == Some(vec![true, false]));
}

#[test]
fn the_fullest_class_with_the_longest_names_and_game_fits_one_frame() {
    let name = "👨‍👩‍👧‍👦👨‍👩‍👧‍👦👨‍👩‍👧‍👦🎲🎲🎲🎲🎲x";
    let mut world = World::lobby(&[name]);
    [Command::SetTeams(vec![profile(name); 8]), Command::Start]
        .into_iter()
        .for_each(|command| world.command(HOST, command));
    world.finish(&[HOST]);
    world.lengthen_journals(STEP_BYTES);
    (0..MAX_PUPILS).for_each(|_| _ = world.enter(name));
    let last = (0..15).map(|_| world.watch(name)).last().unwrap();
    assert_eq!(world.room(last), world.room(HOST));
    let surplus = world.join("One more");
    world.until(3_000, |world| world.status(surplus) == Status::Failed(Failure::Full));
}

#[test]
fn a_lesson_of_48_through_drop_outs_and_reloads_reports_what_was_sent() {
    let (mut world, mut rng) = (World::class(8, MAX_PUPILS, &questions(20)), Rng::new(5));
    let mut sent = BTreeMap::new();
    world.begin_lesson();
    for number in 0..20 {
        let (away, reloading) = (1 + rng.below(24), 25 + rng.below(24));
        world.kill(away);
        for tab in (1..=MAX_PUPILS).filter(|&tab| tab != away) {
            if tab == reloading {
                world.reload(if number % 5 == 2 { HOST } else { tab });
                world
                    .until(15_000, |world| world.status(tab) == Status::Seated && world.asked(tab).is_some());
            }
            let right = rng.below(3) > 0;
            let words = answer(&world.asked(tab).unwrap(), right);
            world.reply(tab, &words);
            sent.insert((format!("Pupil {tab}"), number), (words, right));
            world.run(rng.below(40) as u64);
        }
        world.until(40_000, |world| world.verdicts().is_some());
        world.reopen(away);
        world.until(5_000, |world| world.status(away) == Status::Seated);
        if number < 19 {
            world.next_question();
        }
    }
    world.reload(HOST);
    let report = world.report();
    let answers = report.rows.iter().flat_map(|row| {
        let given =
            row.answers.iter().enumerate().filter_map(|(number, answer)| Some((number, answer.clone()?)));
        given
            .filter(|(_, answer)| !answer.words.is_empty())
            .map(|(number, answer)| ((row.name.clone(), number), (answer.words, answer.right)))
    });
    assert_eq!((report.rows.len(), report.questions.len(), BTreeMap::from_iter(answers)), (48, 20, sent));
    assert!(
        report
            .rows
            .iter()
            .all(|row| row.team == format!("Team {}", (row.name[6..].parse::<usize>().unwrap() - 1) % 8))
    );
}

#[test]
fn what_a_question_costs_each_pupil_does_not_grow_with_the_class() {
    let bytes = [6, 48].map(|pupils| {
        let mut world = World::class(2, pupils, &questions(2));
        world.begin_lesson();
        world.steer(Command::CloseQuestion);
        world.next_question();
        let before = world.tabs[1].received;
        for tab in 1..=pupils {
            world.run(2_400 / pupils as u64);
            world.answer(tab, true);
        }
        world.run(50);
        world.tabs[1].received - before
    });
    assert!(bytes[1] < bytes[0] * 3 / 2, "{bytes:?}");
}
