//! The cards that a player has yet to read. They come from the history, so a hidden tab or a reload misses none.

use ggboard_app::language::Language;
use ggboard_app::rulebook;
use ggboard_net::{Entry, Happening};
use ggboard_rules::{Board, Event};

/// The first word of the stored text.
const HEADER: &str = "ggboard-cards-1";

/// What is written on a card.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Writing {
    pub(crate) deck: String,
    /// The author's words. It may be empty, as may the action.
    pub(crate) text: String,
    pub(crate) action: String,
}

/// The card that an entry drew, if it drew one.
pub(crate) fn writing(entry: &Entry, board: &Board, language: Language) -> Option<Writing> {
    let Happening::Played(Event::Drew { deck, card, .. }) = entry.what else { return None };
    let deck = board.decks().get(usize::from(deck))?;
    let card = deck.cards().get(usize::from(card))?;
    Some(Writing {
        deck: deck.name().to_owned(),
        text: card.text().map(|text| text.get(language.code()).to_owned()).unwrap_or_default(),
        action: card.action().map(|action| rulebook::action(action, board, language)).unwrap_or_default(),
    })
}

/// The numbers of the entries that drew a card in the present game, latest first.
pub(crate) fn drawn(history: &[Entry]) -> Vec<u32> {
    let game = history.iter().rev().take_while(|entry| entry.what != Happening::Started);
    let cards = game.filter(|entry| matches!(entry.what, Happening::Played(Event::Drew { .. })));
    cards.map(|entry| entry.number).collect()
}

/// Which cards were read in a room, for the tab to keep.
pub(crate) fn write(room: &str, read: &[u32]) -> String {
    read.iter().fold(format!("{HEADER} {room}"), |text, number| format!("{text} {number}"))
}

/// None if the text is about another room.
pub(crate) fn read(room: &str, text: &str) -> Option<Vec<u32>> {
    let mut words = text.split(' ');
    (words.next()? == HEADER && words.next()? == room).then(|| words.flat_map(str::parse).collect())
}

#[cfg(test)]
mod tests {
    use ggboard_net::Pace;

    use super::*;
    use crate::model::rehearsal::{Rehearsal, line};

    #[test]
    fn what_was_read_is_kept_for_its_own_room_only() {
        let kept = "ggboard-cards-1 K7MPQ2 31 8";
        assert_eq!(write("K7MPQ2", &[31, 8]), kept);
        assert_eq!(
            [read("K7MPQ2", kept), read("AAAAAA", kept), read("K7MPQ2", "")],
            [Some(vec![31, 8]), None, None]
        );
    }

    #[test]
    fn a_drawn_card_has_its_text_and_its_action_in_the_readers_language() {
        let tiles = line(40, r#","action":{"type":"DRAW_CARD","deck":"luck"}"#);
        let card = r#"{"text":{"en":"Rain!","pt":"Chuva!"},"action":{"type":"SKIP_TURN"}}"#;
        let board = format!(r#"{{"version":2,"decks":{{"luck":[{card}]}},"tiles":{tiles}}}"#);
        let mut room = Rehearsal::new(&board, Pace::Instant, 3);
        assert!(drawn(&room.decide().history).is_empty());

        let (history, board) = (room.decide().history, room.pack.board());
        let [number] = drawn(&history)[..] else { panic!("one card") };
        let entry = history.iter().find(|entry| entry.number == number).unwrap();
        let [en, pt] = [Language::En, Language::Pt].map(|language| writing(entry, board, language).unwrap());
        assert_eq!([en.deck, en.text, pt.text], ["luck", "Rain!", "Chuva!"]);
        assert!(!en.action.is_empty() && en.action != pt.action);
    }
}
