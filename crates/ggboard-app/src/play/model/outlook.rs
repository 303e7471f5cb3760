//! Where an answer would lead, and whom it would capture. Trying it on a copy of the game keeps the rules in
//! one place.

use ggboard_app::language::fill;
use ggboard_rules::{Board, Event, Game, Input, JumpCause, Phase, Seat, TileId};

use crate::model::action;
use crate::model::history::label;
use crate::words::Words;

/// Twenty steps over a mesh of forks have millions of ways. No more answers than this are tried for one option.
const MOST_TRIALS: usize = 64;
/// A button has room for this many endings.
const MOST_TOLD: usize = 3;

/// A seat that has to decide, at its table.
#[derive(Clone, Copy)]
pub(crate) struct Asked<'a> {
    pub(crate) board: &'a Board,
    pub(crate) game: &'a Game,
    pub(crate) seat: Seat,
    /// In seat order.
    pub(crate) names: &'a [&'a str],
    pub(crate) words: &'static Words,
}

/// One way in which a move can end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ending {
    /// Where the piece would land, or a pushed rival's would.
    pub(crate) tile: Option<TileId>,
    /// Where the piece would be after that tile's action.
    pub(crate) rest: Option<TileId>,
    pub(crate) captures: bool,
    /// Said in place of all else.
    verdict: Option<&'static str>,
    notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    /// Several if the seat has more to choose on the way. Those that capture come first.
    pub(crate) endings: Vec<Ending>,
    pub(crate) text: String,
}

impl Asked<'_> {
    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).copied().unwrap_or_default()
    }

    pub(crate) fn outlook(&self, answer: Input) -> Outlook {
        let (mut endings, mut open) = (Vec::<Ending>::new(), vec![(self.game.clone(), answer)]);
        for _ in 0..MOST_TRIALS {
            let Some((mut trial, answer)) = open.pop() else { break };
            let mut ending = Ending::default();
            let Ok(events) = trial.apply(self.board, answer) else { continue };
            events.into_iter().for_each(|event| self.note(&mut ending, event));
            let goes_on = matches!(trial.phase(), Phase::Move { .. } | Phase::Choose { .. });
            if let Some(next) = trial.decision(self.board).filter(|next| goes_on && next.seat() == self.seat)
            {
                let waiting = open.len();
                next.options().for_each(|answer| open.insert(waiting, (trial.clone(), answer)));
            } else if !endings.contains(&ending) {
                let stronger = endings.iter().filter(|other| other.captures || !ending.captures).count();
                endings.insert(stronger, ending);
            }
        }
        let text = match &endings[..] {
            [only] if open.is_empty() => self.tell_one(only),
            _ => self.tell_several(&endings, !open.is_empty()),
        };
        Outlook { endings, text }
    }

    fn note(&self, ending: &mut Ending, event: Event) {
        let (words, own) = (self.words, event.seat() == self.seat);
        let at = |sentence, tile| fill(sentence, &[&label(Some(self.board), tile)]);
        let mut stay = |verdict, tile| (ending.verdict, ending.rest) = (Some(verdict), tile);
        let note = match event {
            Event::Captured { seat, .. } => {
                ending.captures = true;
                Some(fill(words.then_capture, &[&self.name(seat)]))
            }
            Event::Jumped { seat, to, .. } if !own => {
                ending.tile.get_or_insert(to);
                Some(fill(words.then_rival, &[&self.name(seat), &label(Some(self.board), to)]))
            }
            // The turns that follow.
            _ if !own => None,
            Event::Landed { tile, .. } => {
                (ending.tile, ending.rest) = (Some(tile), Some(tile));
                self.board.tile(tile).and_then(|tile| action::in_words(tile.action()?, words))
            }
            Event::Jumped { to, cause, .. } => {
                let landed = ending.rest.replace(to).is_some();
                ending.tile = if landed { ending.tile } else { Some(to) };
                landed.then(|| match cause {
                    JumpCause::Back | JumpCause::Pushed => at(words.then_back, to),
                    JumpCause::ToStart => words.then_start.to_owned(),
                    JumpCause::Forward | JumpCause::Path | JumpCause::Swap | JumpCause::Prize => {
                        at(words.then_on, to)
                    }
                    _ => at(words.then_on, to),
                })
            }
            Event::Arrived { .. } => Some(words.then_arrive.to_owned()),
            Event::Freed { .. } => Some(words.then_free.to_owned()),
            Event::RollAgain { .. } => Some(words.then_again.to_owned()),
            Event::Won { .. } => return stay(words.leads_to_win, None),
            Event::Overshot { to, .. } => return stay(words.leads_too_far, Some(to)),
            Event::Blocked { to, .. } => return stay(words.leads_to_block, Some(to)),
            Event::StayedInJail { .. } => return stay(words.leads_to_jail, None),
            // An ending without a tile says so, and the action's own words tell the rest.
            Event::Stuck { .. }
            | Event::PathMissed { .. }
            | Event::Rolled { .. }
            | Event::Threw { .. }
            | Event::Kept { .. }
            | Event::Lifted { .. }
            | Event::Chose { .. }
            | Event::Stepped { .. }
            | Event::Bounced { .. }
            | Event::Drew { .. }
            | Event::Picked { .. }
            | Event::SkipGained { .. }
            | Event::TurnLost { .. }
            | Event::Judged { .. }
            | Event::Unjudged { .. }
            | Event::SatOut { .. }
            | Event::Placed { .. }
            | Event::Ranked { .. }
            | Event::Jailed { .. }
            | Event::TurnPassed { .. } => None,
            _ => None,
        };
        if let Some(note) = note.filter(|note| !ending.notes.contains(note)) {
            ending.notes.push(note);
        }
    }

    /// Where it ends, what happens there, and how far the finish is from there.
    fn tell_one(&self, ending: &Ending) -> String {
        let words = self.words;
        let head = match (ending.verdict, ending.tile, ending.rest) {
            (Some(verdict), _, None) => return verdict.to_owned(),
            (Some(verdict), ..) => Some(verdict.to_owned()),
            (_, None, _) => Some(words.leads_nowhere.to_owned()),
            (_, Some(tile), Some(_)) => Some(fill(words.leads_to, &[&label(Some(self.board), tile)])),
            // Only a rival moves.
            (_, Some(_), None) => None,
        };
        let told = head.into_iter().chain(ending.notes.iter().cloned()).collect::<Vec<_>>().join(", ");
        let distance = ending.rest.and_then(|tile| self.board.distance_for(self.game.side(self.seat), tile));
        match distance {
            Some(distance @ 1..) => format!("{told} · {}", fill(words.to_go, &[&distance])),
            _ => told,
        }
    }

    fn tell_several(&self, endings: &[Ending], more: bool) -> String {
        let tell = |ending: &Ending| {
            let tile = label(Some(self.board), ending.tile.or(ending.rest)?);
            let notes = ending.verdict.map_or_else(|| ending.notes.join(", "), str::to_owned);
            Some(if notes.is_empty() { tile } else { format!("{tile} ({notes})") })
        };
        let mut told: Vec<_> = endings.iter().filter_map(tell).collect();
        if more || told.len() > MOST_TOLD {
            told.truncate(MOST_TOLD);
            told.push("…".to_owned());
        }
        fill(self.words.leads_to, &[&told.join(self.words.or)])
    }
}
