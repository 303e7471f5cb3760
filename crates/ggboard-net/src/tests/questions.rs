//! A question holds the game, until those who are asked have answered or its time is up.

use std::collections::BTreeSet;

use ggboard_rules::model::Question;
use ggboard_rules::{Event, Input, Verdicts};

use super::classroom::questions;
use super::script::{HOST, board_file, long_board, pack, profile};
use super::world::World;
use crate::lesson::Lesson;
use crate::wire::link::Request;
use crate::{Command, Happening, Questions, SavedGame, pack_questions};

const FRIENDS: [&str; 2] = ["Ana", "Bo"];

fn written(right: &str) -> Vec<Question> {
    vec![Question { text: "?".into(), right: vec![right.into()], ..Question::default() }]
}

fn events(world: &World, tab: usize) -> Vec<Event> {
    let played = |what| if let Happening::Played(event) = what { Some(event) } else { None };
    world.view(tab).history.into_iter().filter_map(|entry| played(entry.what)).collect()
}

#[test]
fn it_closes_when_all_have_answered_and_who_was_wrong_sits_the_round_out() {
    let mut world = World::quiz(&FRIENDS, &questions(2));
    world.answer(1, true);
    world.run(600);
    let asked = world.asked(1).unwrap();
    assert_eq!((asked.answered, asked.expected, asked.answerer(), asked.outcome), (1, 2, None, None));
    world.answer(HOST, false);
    world.run(50);
    let outcome = world.asked(1).unwrap().outcome.unwrap();
    assert_eq!(
        Vec::from_iter(outcome.tallies.iter().filter(|tally| tally.right).map(|tally| tally.count)),
        [1]
    );
    assert!(outcome.explanation.starts_with("because") && world.asked(1).unwrap().own[0].right);
    world.until(3_000, |world| world.view(1).prompt.is_some() && world.asked(1).is_none());
    assert_eq!(world.rolls(HOST, 0), 0);
}

#[test]
fn its_time_runs_out_unless_the_host_extends_or_pauses_it() {
    let mut world = World::quiz(&FRIENDS, &questions(2));
    world.throughout(19_000, |world| world.verdicts().is_none());
    world.steer(Command::ExtendQuestion);
    world.command(HOST, Command::SetPaused(true));
    world.throughout(60_000, |world| world.verdicts().is_none());
    assert_eq!(world.view(1).question().unwrap().deadline, None);
    world.command(HOST, Command::SetPaused(false));
    let waited = world.until(17_000, |world| world.verdicts() == Some(vec![false; 2]));
    assert!((15_000..16_000).contains(&waited), "{waited}");
}

#[test]
fn a_skipped_question_lets_everyone_play_and_a_second_click_skips_no_other() {
    let mut world = World::quiz(&FRIENDS, &questions(2));
    let id = world.asked(HOST).unwrap().id;
    world.steer(Command::LeaveQuestion);
    let next = world.next_question();
    world.command(HOST, Command::LeaveQuestion(id));
    assert_eq!((world.rolls(1, 0), world.rolls(1, 1), world.asked(HOST)), (1, 1, Some(next)));
    assert!(world.view(HOST).report().is_none());
}

#[test]
fn a_guest_gives_no_verdict_no_second_answer_and_none_for_another() {
    let mut world = World::quiz(&FRIENDS, &questions(2));
    let (room, asked) = (world.room(1).clone(), world.asked(HOST).unwrap());
    for answer in [None, Some(Input::Judge(Verdicts::NONE))] {
        let play = Request::Play { epoch: room.roster.term.epoch, decision: room.snapshot.decision, answer };
        world.forge(1, play);
    }
    world.command(HOST, Command::Roll);
    world.forge(1, Request::Reply(asked.pick(0).unwrap()));
    let second = world.asked(1).unwrap().write(&super::classroom::answer(&asked, true)).unwrap();
    world.answer(1, false);
    world.forge(1, Request::Reply(second));
    world.run(600);
    assert_eq!(world.asked(HOST).unwrap().answered, 1);
    world.answer(HOST, true);
    assert_eq!(world.verdicts(), Some(vec![true, false]));
}

#[test]
fn written_answers_count_in_any_case_spacing_form_and_decimal_mark() {
    for (right, words, counts) in [
        ("São Paulo", " sa\u{303}o  PAULO", true),
        ("3.5", "3,5", true),
        ("Straße", "STRASSE", true),
        ("56", "５６", true),
        ("d'água", "d’água", true),
        ("São Paulo", "Sao Paulo", false),
        ("3.5", "35", false),
    ] {
        let mut world = World::quiz(&["Ana"], &written(right));
        world.reply(HOST, words);
        assert_eq!(world.verdicts(), Some(vec![counts]), "{words}");
    }
}

#[test]
fn the_host_overrules_a_written_answer_for_all_who_gave_it_and_the_outcome_then_waits() {
    let mut world = World::quiz(&["Ana", "Bo", "Cy"], &written("Lima"));
    [(0, "Quito"), (1, "limma"), (2, "Limma ")].into_iter().for_each(|(tab, words)| world.reply(tab, words));
    world.run(50);
    let tallies = |tab| world.asked(tab).unwrap().outcome.unwrap().tallies;
    assert_eq!(
        (Vec::from_iter(tallies(HOST).iter().map(|tally| tally.count)), tallies(1)),
        (vec![2, 1], Vec::new())
    );
    world.steer(|id| Command::Overrule(id, "LIMMA".into(), true));
    world.throughout(30_000, |world| world.verdicts() == Some(vec![false, true, true]));
    assert_eq!((world.report().questions.len(), world.report().questions[0].missed), (1, 1));
}

#[test]
fn none_repeats_until_all_are_used_even_across_games_and_the_missed_return_first() {
    let (mut world, mut asked) = (World::quiz(&["Ana"], &questions(6)), Vec::new());
    for turn in 0..12 {
        asked.push(world.asked(HOST).unwrap().text);
        world.answer(HOST, ![1, 4].contains(&turn));
        if turn == 2 {
            [Command::ReturnToLobby, Command::Start]
                .into_iter()
                .for_each(|command| world.command(HOST, command));
        } else if turn == 3 {
            world.reload(HOST);
        }
        world.next_question();
    }
    let set = |texts: &[String]| BTreeSet::from_iter(texts.to_vec());
    assert_eq!([set(&asked[..6]).len(), set(&asked[6..]).len()], [6, 6]);
    assert_eq!(set(&asked[6..8]), set(&[asked[1].clone(), asked[4].clone()]));
}

#[test]
fn on_a_tile_only_its_player_is_asked_and_about_its_topic() {
    let ask = r#"{"type": "QUESTION", "topic": "Maps", "right": {"type": "MOVE_FORWARD", "target": 20}}"#;
    let listed = r#"[{"text": "sums", "right": [1]}, {"text": "maps", "right": [1], "topic": "maps"}]"#;
    let tiles = board_file(40, &Vec::from_iter((1..8).map(|tile| (tile, ask))));
    let mut world = World::lobby(&FRIENDS);
    world.command(
        HOST,
        Command::SetBoard(pack(&format!(r#"{{"version": 2, "questions": {listed}, "tiles": {tiles}}}"#))),
    );
    world.begin_lesson();
    for tab in [HOST, 1] {
        let (own, other) = (world.asked(tab).unwrap(), world.asked(1 - tab).unwrap());
        assert_eq!((own.text.as_str(), own.player, other.answerer()), ("maps", Some(world.team(tab)), None));
        world.reply(tab, "1");
        world.run(50);
        if tab == HOST {
            world.next_question();
        }
    }
    world.until(5_000, |world| world.view(1).players.iter().all(|player| player.tile.unwrap().0 == 20));

    [Command::ReturnToLobby, Command::SetBoard(long_board())]
        .into_iter()
        .for_each(|command| world.command(HOST, command));
    assert_eq!(world.view(HOST).questions, Questions::None, "a board's questions go with it");
}

#[test]
fn the_hosts_own_questions_stay_through_a_change_of_board() {
    let mut world = World::lobby(&FRIENDS);
    world.set_questions(&questions(3));
    world.command(HOST, Command::SetBoard(pack(&board_file(30, &[]))));
    world.run(100);
    assert_eq!(world.view(1).questions, Questions::Ready { count: 3 });
    assert!(world.room(1).roster.house_rules.unwrap().quiz);
    world.command(HOST, Command::SetQuestions(Vec::new()));
    assert_eq!((world.view(HOST).questions, world.room(HOST).roster.house_rules), (Questions::None, None));
}

#[test]
fn players_who_share_a_device_answer_one_after_another() {
    let mut world = World::lobby(&["Ana"]);
    world.command(HOST, Command::AddLocalPlayer(profile("Bo")));
    world.set_questions(&questions(1));
    world.begin_lesson();
    for seat in 0..2 {
        assert_eq!(world.asked(HOST).unwrap().answerer(), Some(world.team(seat)));
        world.answer(HOST, seat == 1);
    }
    assert_eq!(world.verdicts(), Some(vec![false, true]));
}

#[test]
fn bots_are_right_at_the_set_rate_and_use_up_no_question_by_themselves() {
    let mut world = World::lobby(&["Ana"]);
    world.set_questions(&questions(1));
    (0..4).for_each(|_| world.command(HOST, Command::AddBot(profile("Bot"))));
    [Command::Watch, Command::SetBotAccuracy(25), Command::Start]
        .into_iter()
        .for_each(|command| world.command(HOST, command));
    world.until(3_000_000, |world| matches!(world.room(HOST).stage(), crate::Stage::Won(_)));
    let record = world.view(HOST).record().unwrap();
    let verdicts =
        |input: &Input| if let Input::Judge(verdicts) = input { Some(verdicts.iter()) } else { None };
    let rights = Vec::from_iter(record.inputs().iter().filter_map(verdicts).flatten());
    let rate = rights.iter().filter(|&&right| right).count() as f64 / rights.len() as f64;
    assert!(rights.len() > 400 && (0.2..0.3).contains(&rate), "{rate} of {}", rights.len());
    assert!(world.view(HOST).report().is_none());
}

#[test]
fn a_picture_follows_its_question_also_to_a_guest_that_reloads() {
    let picture = Some(super::boards::photo(40_000));
    let mut world = World::quiz(&FRIENDS, &[Question { picture: picture.clone(), ..written("1").remove(0) }]);
    world.reload(1);
    world.until(3_000, |world| world.asked(1).is_some_and(|asked| asked.picture().is_some()));
    assert_eq!(
        [HOST, 1].map(|tab| world.asked(tab).unwrap().picture().map(<[u8]>::to_vec)),
        [picture.clone(), picture]
    );
    assert!(
        pack_questions(&[Question { picture: Some(super::boards::photo(3 << 20)), ..Question::default() }])
            .is_none()
    );
}

#[test]
fn a_new_host_plays_on_without_questions_and_says_so_until_their_owner_is_back() {
    let mut world = World::quiz(&["Ana", "Bo", "Cy"], &questions(4));
    (0..3).for_each(|tab| world.answer(tab, true));
    world.run(50);
    world.next_question();
    world.close(HOST);
    world.until(6_000, |world| world.view(2).questions == Questions::Away && world.asked(2).is_none());
    world.until(1_000, |world| events(world, 2).iter().any(|event| matches!(event, Event::Unjudged { .. })));
    assert!(world.view(1).report().is_none());

    world.reopen(HOST);
    world.until(20_000, |world| {
        world.view(HOST).hosting && world.view(2).questions == Questions::Ready { count: 4 }
    });
    world.next_question();
    assert_eq!(world.report().questions.len(), 1);
}

#[test]
fn the_report_outlasts_a_reload_until_it_is_deleted() {
    let mut world = World::quiz(&FRIENDS, &questions(4));
    (0..2).for_each(|tab| world.answer(tab, tab == 1));
    world.run(50);
    let report = world.report();
    assert_eq!(
        Vec::from_iter(report.rows.iter().map(|row| (row.name.as_str(), row.score()))),
        [("Ana", (0, 1)), ("Bo", (1, 1))]
    );
    world.reload(HOST);
    world.run(1_000);
    let has_report = |world: &World, tab: usize| {
        SavedGame::from_bytes(world.tabs[tab].saved.as_ref().unwrap())
            .unwrap()
            .has_report_for(&world.tabs[tab].key)
    };
    assert_eq!((world.report(), has_report(&world, HOST), has_report(&world, 1)), (report, true, false));
    world.next_question();
    world.command(HOST, Command::DeleteReport);
    assert!(
        !has_report(&world, HOST)
            && !world.tabs[HOST].stored_lesson.1.windows(3).any(|bytes| bytes == b"Ana")
    );
}

#[test]
fn the_frozen_lesson_opens_with_its_report_and_its_open_question() {
    let lesson = Lesson::open(
        include_bytes!("../../samples/questions-v1.bin"),
        include_bytes!("../../samples/results-v1.bin"),
    );
    assert_eq!(lesson.questions, questions(3));
    let rows = lesson.results.report().rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| (row.name.as_str(), row.team.as_str(), row.score().0))),
        [("Pupil 1", "Team 0", 1), ("Pupil 2", "Team 1", 0), ("Pupil 3", "Team 0", 1)]
    );
    let (contest, question) = lesson.contest().unwrap();
    assert_eq!((contest.is_closed, contest.shown(question, &[], &[]).answered), (false, 1));
    let room = SavedGame::from_bytes(include_bytes!("../../samples/saved-game-v2-teams.bin")).unwrap().room;
    assert!(
        room.waits_for_host() && room.roster.lesson.unwrap().has_report && room.snapshot.rollers.len() == 1
    );
    assert_eq!(room.roster.members.iter().filter(|member| member.team.is_some()).count(), 3);
}
