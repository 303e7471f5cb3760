//! What an action or a card says, in words. Unlike the rulebook's, these need no valid board.

use std::fmt::Display;

use ggboard_app::language::{Language, fill, isolated};
use ggboard_editor::{Action, Card, Document, Rolls};
use ggboard_rules::limits;
use ggboard_rules::model::{Count, Field};
use ggboard_rules::shorten::shortened;

use super::rolls::listed;
use crate::words::Words;

pub(super) fn describe(words: &Words, document: &Document, action: &Action) -> String {
    let caption = |id: u32| isolated(document.caption_of(id));
    let counted = |count| action.count(count).unwrap_or_default().to_string();
    let value = |&field| match field {
        Field::Jump(_) => action.target().map_or_else(|| counted(Count::Steps), caption),
        Field::Count(count) => counted(count),
        Field::Release => listed(release(document, action).iter()),
        Field::Outcomes => {
            let outcome = |(rolls, id): (Rolls, u32)| format!("{} → {}", listed(rolls.iter()), caption(id));
            action.outcomes_by_target().into_iter().map(outcome).collect::<Vec<_>>().join("; ")
        }
        Field::Deck => isolated(deck_caption(&action.deck)),
        Field::Verdict(right) => {
            let inner = action.verdicts[usize::from(right)].as_ref();
            inner.map_or_else(|| words.nothing_happens.to_owned(), |inner| describe(words, document, inner))
        }
        Field::Game => words.of_game(action.game).to_owned(),
        Field::Prizes if action.prizes.is_empty() => "0".to_owned(),
        Field::Prizes => listed(action.prizes.iter()),
        Field::Topic => String::new(),
    };
    let values: Vec<String> = action.kind.fields().iter().map(value).collect();
    let own = words.of_action(action.kind);
    // A jump to a tile reads the same whichever way it goes.
    let Some(sentence) = action.target().map(|_| words.legend_to_tile).or(own.legend) else {
        return format!("{}.", own.name);
    };
    let effect = fill(sentence, &values.iter().map(|value| value as &dyn Display).collect::<Vec<_>>());
    if action.again { format!("{effect} {}.", words.again) } else { effect }
}

/// The rolls that free a piece from a jail: the highest, unless it says otherwise.
pub(super) fn release(document: &Document, action: &Action) -> Rolls {
    action.release.unwrap_or_else(|| document.rolls().iter().next_back().into_iter().collect())
}

pub(super) fn card_text(card: Card<'_>, language: Language) -> String {
    shortened(&card.text().shown(language.code()), limits::MESSAGE_CHARS).into_owned()
}

pub(super) fn card_effect(words: &Words, document: &Document, card: Card<'_>) -> String {
    card.action().map(|action| describe(words, document, &action)).unwrap_or_default()
}

pub(super) fn deck_caption(name: &str) -> String {
    shortened(name, limits::LABEL_CHARS_IN_TEXT).into_owned()
}
