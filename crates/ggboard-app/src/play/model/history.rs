//! The history's sentences, made from events so that each player reads their own language.

use ggboard_app::language::Language;
use ggboard_net::{Entry, Happening};
use ggboard_rules::{Board, Event, JumpCause, RollPurpose, TileId};

use crate::words::Words;

/// An entry in words. In the sentence, `{0}` is the entry's name and `{1}` is `value`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) sentence: &'static str,
    pub(crate) value: String,
    /// What the board has to say on the tile where a move ended.
    pub(crate) message: Option<String>,
}

/// What players call a tile.
pub(crate) fn label(board: Option<&Board>, tile: TileId) -> String {
    board.and_then(|board| board.tile(tile)).map_or_else(|| tile.to_string(), |tile| tile.label().to_owned())
}

/// The entry in words, unless it is too slight to tell, as a single step is.
pub(crate) fn line(entry: &Entry, board: Option<&Board>, language: Language) -> Option<Line> {
    let words = Words::of(language);
    let plain = |sentence| Some(Line { sentence, value: String::new(), message: None });
    let at = |sentence, tile| Some(Line { sentence, value: label(board, tile), message: None });
    let with = |sentence, number: u8| Some(Line { sentence, value: number.to_string(), message: None });
    let event = match entry.what {
        Happening::Played(event) => event,
        Happening::Started => return plain(words.log_started),
        Happening::Joined => return plain(words.log_joined),
        Happening::Left => return plain(words.log_left),
        Happening::Removed => return plain(words.log_removed),
        Happening::HandedOver => return plain(words.log_handed_over),
        Happening::BecameHost => return plain(words.log_became_host),
        Happening::TimedOut => return plain(words.log_timed_out),
        Happening::BroughtLaterGame => return plain(words.log_later_game),
        _ => return None,
    };
    match event {
        Event::Rolled { face, purpose, .. } => match purpose {
            RollPurpose::Move | RollPurpose::Jail => with(words.log_rolled, face.get()),
            RollPurpose::Path => with(words.log_rolled_for_path, face.get()),
            _ => None,
        },
        Event::Stepped { .. } => None,
        Event::Chose { tile, .. } => at(words.log_chose, tile),
        Event::Bounced { .. } => plain(words.log_bounced),
        Event::Overshot { to, .. } => at(words.log_overshot, to),
        Event::Landed { tile, .. } => {
            let message = board.and_then(|board| board.tile(tile)?.message());
            let message =
                message.map(|text| text.get(language.code()).to_owned()).filter(|text| !text.is_empty());
            Some(Line { message, ..at(words.log_landed, tile)? })
        }
        Event::Jumped { to, cause, .. } => match cause {
            JumpCause::Forward | JumpCause::Path => at(words.log_jumped, to),
            JumpCause::Back => at(words.log_went_back, to),
            JumpCause::ToStart => plain(words.log_to_start),
            _ => None,
        },
        Event::PathMissed { .. } => plain(words.log_path_missed),
        Event::SkipGained { turns: 1, .. } => plain(words.log_will_miss_one),
        Event::SkipGained { turns, .. } => with(words.log_will_miss, turns),
        Event::TurnLost { .. } => plain(words.log_missed),
        Event::Jailed { .. } => plain(words.log_jailed),
        Event::StayedInJail { turns_left: 0, .. } => plain(words.log_free_next),
        Event::StayedInJail { .. } => plain(words.log_still_jailed),
        Event::Freed { .. } => plain(words.log_freed),
        Event::RollAgain { .. } => plain(words.log_rolls_again),
        Event::TurnPassed { .. } => plain(words.log_passed),
        Event::Won { .. } => plain(words.wins),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use ggboard_app::language::fill;
    use ggboard_net::Pace;

    use super::*;
    use crate::model::rehearsal::{self, Rehearsal};

    #[test]
    fn one_history_reads_in_each_language() {
        let fields = r#","label":"A","message":{"en":"Red light!","pt":"Sinal fechado!"},
                        "action":{"type":"SKIP_TURN","turns":2}"#;
        let mut room = Rehearsal::new(&rehearsal::line(30, fields), Pace::Instant, 3);
        let view = room.decide();
        let face = view.players[0].dice.iter().position(|&count| count == 1).unwrap() + 1;
        let told = |language| {
            let lines = view.history.iter().rev().filter_map(|entry| {
                let Line { sentence, value, message } = line(entry, Some(room.pack.board()), language)?;
                Some(fill(sentence, &[&entry.name, &value]) + &message.unwrap_or_default())
            });
            lines.take(3).collect::<Vec<_>>()
        };
        let rolled = [format!("Ana rolled a {face}."), format!("Ana tirou {face}.")];
        assert_eq!(told(Language::En), ["Ana will miss 2 turns.", "Ana landed on A.Red light!", &rolled[0]]);
        assert_eq!(
            told(Language::Pt),
            ["Ana fica 2 rodadas sem jogar.", "Ana parou na casa A.Sinal fechado!", &rolled[1]]
        );
    }
}
