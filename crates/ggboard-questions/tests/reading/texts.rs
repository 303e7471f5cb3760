//! Aiken, GIFT, flash cards and JSON.

use ggboard_questions::{Cause, Source, Tongue, with_options};

use crate::{read, skipped, told};

#[test]
fn aiken_takes_either_mark_and_lists_a_question_without_its_answer() {
    let reading = read(
        "Capital of Peru?\nA. Quito\nB. Lima\nANSWER: B\nNo key?\nA) x\nB) y\n\nTwo\nlines?\na) x\nb) y\nResposta: a",
    );
    assert_eq!(told(&reading), ["Capital of Peru? = Lima ~ Quito", "Two\nlines? = x ~ y"]);
    assert_eq!(skipped(&reading), [(5, Cause::NoAnswer)]);
}

#[test]
fn gift_gives_each_kind_that_can_be_played_and_lists_the_others() {
    let file = r"// Review
$CATEGORY: $course$/Maps
::Peru:: Capital of Peru? {=Lima#By the sea ~Quito#No}

Lima is in Peru. {T}

Two \= ? {=two =2}

Which run a file? {~%50%exec ~%50%import ~%run}

The Nile is in {=Africa ~Asia}, mostly.

Pair them. {=a -> 1 =b -> 2}

About pi? {#3.14:0.01}

Write at length. {}";
    let reading = read(file);
    assert_eq!(
        told(&reading),
        [
            "Capital of Peru? = Lima ~ Quito",
            "Lima is in Peru. = True ~ False",
            "Two = ? = two | 2",
            "Which run a file? = exec | import ~ %run",
            "The Nile is in _____, mostly. = Africa ~ Asia"
        ]
    );
    assert_eq!((&*reading.questions[0].topic, &*reading.questions[0].explanation), ("Maps", "By the sea"));
    assert_eq!(skipped(&reading), [(13, Cause::Matching), (15, Cause::Range), (17, Cause::NoAnswer)]);
    let portuguese = Source::open(file.as_bytes(), Tongue::Portuguese).unwrap().read().unwrap();
    assert_eq!(portuguese.questions[1].right, ["Verdadeiro"]);
}

#[test]
fn flash_cards_are_parted_by_whatever_their_author_chose() {
    let cards =
        ["delta = a river's mouth, wide and flat", "well-spring = a source", "ford = a shallow, slow place"];
    for separator in ["\t", ";", ",", "---", " - ", " | ", ": "] {
        let file = cards.map(|card| card.replace(" = ", separator)).join("\n");
        assert_eq!(told(&read(&file)), cards, "{file}");
    }
    let anki = "#separator:semicolon\n#html:true\n#deck column:1\nMaths;\"10<sup>2</sup> &lt; ?\";<b>101</b>";
    assert_eq!(told(&read(anki)), ["10^2 < ? = 101"]);
}

#[test]
fn a_card_takes_other_cards_backs_but_none_that_is_right() {
    let cards =
        read("big\tgrande\nbig\tenorme\nsmall\tpequeno\ntall\talto\nhigh\tAlto\nlow\tbaixo").questions;
    for seed in 0..20 {
        let given = with_options(&cards, seed);
        assert!(
            given
                .iter()
                .zip(&cards)
                .all(|(card, before)| card.right == before.right && card.wrong.len() == 3)
        );
        assert!(!given[0].wrong.contains(&"enorme".into()) && !given[3].wrong.contains(&"Alto".into()));
    }
}

#[test]
fn trivia_loses_its_entities_and_a_board_file_gives_its_questions() {
    let result = r#"{"category": "Art &amp; more", "question": "&quot;Caf&eacute;&#039;s&#x3F;", "correct_answer": "&pi;", "incorrect_answers": ["&lt;b&gt;"]}"#;
    for file in [format!(r#"{{"response_code": 0, "results": [{result}]}}"#), format!("[{result}]")] {
        let reading = read(file);
        assert_eq!(
            (told(&reading), &*reading.questions[0].topic),
            (vec!["\"Café's? = π ~ <b>".into()], "Art & more")
        );
    }
    assert_eq!(
        told(&read(r#"{"version": 2, "questions": [{"text": "7 × 8", "right": [56]}]}"#)),
        ["7 × 8 = 56"]
    );
}
