//! Flash cards whose wrong options are the backs of other cards.

use std::collections::BTreeSet;

use ggboard_rules::Rng;
use ggboard_rules::model::Question;

const WRONG_OPTIONS: usize = 3;

/// Whether [`with_options`] has anything to change.
pub fn can_take_options(questions: &[Question]) -> bool {
    backs(questions).len() > 1
}

/// Gives each question that is typed some other cards' backs as its wrong options.
pub fn with_options(questions: &[Question], seed: u64) -> Vec<Question> {
    let (mut rng, backs) = (Rng::new(seed), backs(questions));
    let give = |card: &Question| {
        let mut card = card.clone();
        // Another card with the same front has an answer that is right too.
        let twins = questions.iter().filter(|other| other.text == card.text);
        let rights: BTreeSet<_> =
            twins.flat_map(|twin| &twin.right).map(|right| right.to_lowercase()).collect();
        let mut others: Vec<_> = backs.iter().filter(|(folded, _)| !rights.contains(folded)).collect();
        if card.wrong.is_empty() && !others.is_empty() {
            card.right.truncate(1);
            for _ in 0..WRONG_OPTIONS.min(others.len()) {
                card.wrong.push(others.swap_remove(rng.below(others.len())).1.to_owned());
            }
        }
        card
    };
    questions.iter().map(give).collect()
}

/// Each once, in lower case and as it is written.
fn backs(questions: &[Question]) -> Vec<(String, &str)> {
    let cards = questions.iter().filter(|question| question.wrong.is_empty());
    let mut backs: Vec<_> =
        cards.filter_map(|card| card.right.first()).map(|back| (back.to_lowercase(), &**back)).collect();
    backs.sort();
    backs.dedup_by(|one, other| one.0 == other.0);
    backs
}
