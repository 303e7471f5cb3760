//! CSV that reads back equal, and that no spreadsheet works out.

use ggboard_questions::{Question, Tongue, export};
use ggboard_rules::Rng;

use crate::read;

#[test]
fn any_questions_read_back_equal_in_both_languages() {
    let parts = [
        "=1+1", "@x", "'", "-", "+", "\"", ",", ";", "\t", "\n", " ", "<b>", "ç", "1", "B", "{=a}", "#",
        "Question",
    ];
    let mut rng = Rng::new(7);
    for round in 0..400 {
        let mut words = |ending: usize| {
            let start = String::from_iter((0..rng.below(4)).map(|_| parts[rng.below(parts.len())]));
            format!("{start}{ending}").trim().to_owned()
        };
        let questions = Vec::from_iter((0..=round % 4).map(|number| Question {
            text: words(0),
            right: (1..2 + number % 2).map(&mut words).collect(),
            wrong: (3..3 + (round + number) % 4).map(&mut words).collect(),
            explanation: words(7),
            topic: words(8),
            seconds: (number == 1).then_some(45),
            picture: None,
        }));
        for tongue in [Tongue::English, Tongue::Portuguese] {
            assert_eq!(read(export::questions(&questions, tongue)).questions, questions);
        }
    }
}

#[test]
fn it_begins_with_a_byte_order_mark_and_holds_no_formula() {
    let row = ["João", "=1+1", " @x", "-2", "-a", "a;=1"].map(String::from).to_vec();
    assert_eq!(
        String::from_utf8(export::csv(&[row], Tongue::Portuguese)).unwrap(),
        "\u{feff}\"João\";\"'=1+1\";\"' @x\";-2;\"'-a\";\"a;=1\"\r\n"
    );
}
