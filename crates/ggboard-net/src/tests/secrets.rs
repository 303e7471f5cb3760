//! What a guest's device learns of the questions, and when: every byte that it receives or stores is read.

use ggboard_rules::model::{Question, QuestionFile};

use super::classroom::questions;
use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::{BoardStatus, Command};

fn has(bytes: &[u8], words: &str) -> bool {
    bytes.windows(words.len()).any(|window| window == words.as_bytes())
}

/// The questions come in the board's file, and the watched guest gets everything through the server too.
fn watched_room(questions: &[Question], with_teams: bool, relayed: bool) -> World {
    let listed =
        Vec::from_iter(questions.iter().map(|question| QuestionFile::from(question).compact())).join(",");
    let file = format!(
        r#"{{"version": 2, "rules": {{"quiz": true}}, "questions": [{listed}], "tiles": {}}}"#,
        board_file(200, &[])
    );
    let mut world = World::lobby(&["Teacher"]);
    world.command(HOST, Command::SetBoard(pack(&file)));
    world.command(
        HOST,
        if with_teams { Command::SetTeams(super::classroom::teams(2)) } else { Command::Watch },
    );
    let tab = world.new_tab("Curious");
    (world.tabs[tab].heard, world.tabs[tab].faults.no_udp) = (Some(Vec::new()), relayed);
    world.open_link(tab);
    world.until(30_000, |world| world.has_board(tab));
    world.enter("Classmate");
    world.begin_lesson();
    world
}

#[test]
fn no_question_comes_before_it_is_asked_and_no_answer_before_it_closes() {
    for (with_teams, relayed) in [(true, false), (false, true)] {
        let mut waiting = questions(9);
        let mut world = watched_room(&waiting, with_teams, relayed);
        loop {
            let asked = world.asked(1).unwrap();
            let question =
                waiting.remove(waiting.iter().position(|question| question.text == asked.text).unwrap());
            let classmates = if asked.options.is_empty() { "my-own-words" } else { &question.wrong[1] };
            world.reply(2, classmates);
            world.reload(if waiting.len().is_multiple_of(2) { 1 } else { HOST });
            world.until(9_000, |world| world.asked(1).is_some_and(|asked| asked.answered == 1));
            let heard = world.tabs[1].heard.clone().unwrap();
            assert!(
                has(&heard, &question.text)
                    && !has(&heard, &question.explanation)
                    && !has(&heard, "my-own-words")
            );
            assert!(!question.wrong.is_empty() || !has(&heard, &question.right[0]));
            for Question { text, right, wrong, explanation, .. } in &waiting {
                assert!(
                    [text, explanation]
                        .into_iter()
                        .chain(right)
                        .chain(wrong)
                        .all(|words| !has(&heard, words))
                );
            }
            world.answer(1, true);
            world.run(100);
            assert!(has(world.tabs[1].heard.as_ref().unwrap(), &question.explanation));
            if waiting.is_empty() {
                break;
            }
            world.next_question();
        }
        let (tab, BoardStatus::Ready(board)) = (&world.tabs[1], world.view(1).board) else {
            panic!("no board")
        };
        let kept = [tab.saved.as_ref().unwrap(), board.as_bytes(), board.file()].concat();
        assert!(["question-", "answer-", "because-"].iter().all(|words| !has(&kept, words)));
        assert_eq!((has(&kept, "Classmate"), &tab.stored_lesson), (!with_teams, &Default::default()));
    }
}

/// Two rooms that differ only in which options are right, and which one a classmate picks, sound the same.
#[test]
fn the_bytes_of_an_open_question_depend_on_no_answer() {
    let heard = [0, 1].map(|right| {
        let mut options = vec!["first".to_owned(), "other".to_owned()];
        let right = vec![options.remove(right)];
        let mut world = watched_room(
            &[Question { text: "?".into(), right: right.clone(), wrong: options, ..Question::default() }],
            true,
            false,
        );
        world.reply(2, "first");
        world.run(1_000);
        let heard = world.tabs[1].heard.take().unwrap();
        // Each order of the options is as likely as the other, which the next test shows.
        String::from_utf8_lossy(&heard).replace("other", "first")
    });
    assert_eq!(heard[0], heard[1]);
}

#[test]
fn the_right_option_is_anywhere_and_all_of_the_above_is_last() {
    let wrong = ["All of the above", "b", "c"].map(String::from).to_vec();
    let mut world = World::quiz(
        &["Ana"],
        &[Question { text: "?".into(), right: vec!["a".into()], wrong, ..Question::default() }],
    );
    let mut places = [0; 4];
    for _ in 0..600 {
        let options = world.next_question().options;
        assert_eq!(options[3], "All of the above");
        places[options.iter().position(|option| option == "a").unwrap()] += 1;
        world.steer(Command::CloseQuestion);
    }
    assert!(places[..3].iter().all(|count| (160..240).contains(count)), "{places:?}");
}
