//! The history's sentences, made from events so that each player reads their own language.

use ggboard_app::language::Language;
use ggboard_net::{Entry, Happening};
use ggboard_rules::{Board, Event, JumpCause, RollPurpose, TileId};

use crate::model::{cards, dice};
use crate::words::Words;

/// An entry in words. In the sentence, `{0}` is the entry's name and `{1}` is `value`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) sentence: &'static str,
    pub(crate) value: String,
    /// What the board has to say on the tile where a move ended, or on a card.
    pub(crate) message: Option<String>,
}

/// What players call a tile.
pub(crate) fn label(board: Option<&Board>, tile: TileId) -> String {
    board.and_then(|board| board.tile(tile)).map_or_else(|| tile.to_string(), |tile| tile.label().to_owned())
}

/// The entry in words, unless it is too slight to tell, as a single step is.
pub(crate) fn line(
    entry: &Entry,
    history: &[Entry],
    board: Option<&Board>,
    language: Language,
) -> Option<Line> {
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
        Event::Threw { throw, purpose, .. } => Some(Line {
            sentence: if purpose == RollPurpose::Path { words.log_threw_for_path } else { words.log_threw },
            value: dice::in_figures(throw.faces(), throw.roll()),
            message: None,
        }),
        Event::Kept { roll, .. } => with(words.log_kept, roll),
        // What follows them says as much.
        Event::Stepped { .. } | Event::Lifted { .. } | Event::Picked { .. } | Event::Ranked { .. } => None,
        Event::Stuck { .. } => plain(words.log_stuck),
        Event::Blocked { to, .. } => at(words.log_blocked, to),
        Event::Captured { .. } => {
            let value = mover(entry, history).unwrap_or(words.a_rival).to_owned();
            Some(Line { sentence: words.log_captured, value, message: None })
        }
        Event::Arrived { .. } => plain(words.log_arrived),
        Event::Drew { .. } => {
            let card = board.and_then(|board| cards::writing(entry, board, language)).unwrap_or_default();
            let message = Some(format!("{} {}", card.text, card.action).trim().to_owned());
            Some(Line { message: message.filter(|text| !text.is_empty()), ..plain(words.log_drew)? })
        }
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
            JumpCause::Forward | JumpCause::Path | JumpCause::Prize => at(words.log_jumped, to),
            JumpCause::Back => at(words.log_went_back, to),
            JumpCause::ToStart => plain(words.log_to_start),
            JumpCause::Swap => at(words.log_swapped, to),
            JumpCause::Pushed => at(words.log_pushed, to),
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
        Event::Judged { right, .. } => plain(if right { words.log_right } else { words.log_wrong }),
        Event::Unjudged { .. } => plain(words.log_unjudged),
        Event::SatOut { .. } => plain(words.log_sat_out),
        Event::Placed { place, .. } => with(words.log_placed, place),
        Event::Won { .. } => plain(words.wins),
        _ => None,
    }
}

/// Who made the capture that an entry tells of. Its seat number may since have passed to another player.
fn mover<'a>(capture: &Entry, history: &'a [Entry]) -> Option<&'a str> {
    let mut earlier = history.iter().rev().filter(|entry| entry.number < capture.number);
    let moved = |entry: &&Entry| matches!(entry.what, Happening::Played(event) if !matches!(event, Event::Captured { .. }));
    Some(&earlier.find(moved)?.name)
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
                let Line { sentence, value, message } =
                    line(entry, &view.history, Some(room.pack.board()), language)?;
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
