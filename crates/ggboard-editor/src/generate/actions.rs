//! Which tiles of a generated board have which action.
//!
//! No two tiles of the road in a row have one, so some roll always gets past: there is no trap.

use fastrand::Rng;
use ggboard_rules::model::{Count, Direction, Field};

use super::trail::{Part, Stop};
use crate::{Action, ActionKind};

/// Only this near the start does a tile send a piece back there; later it would make a game drag.
const LAST_GO_TO_START: usize = 24;

/// The kinds that are dealt, each with its message in English and in Portuguese. They are listed here so that a
/// seed keeps its board when the format gains a kind.
const DEALT: [(ActionKind, [&str; 2]); 7] = [
    (ActionKind::MoveForward, ["A shortcut through the woods!", "Um atalho pela mata!"]),
    (ActionKind::MoveBack, ["You slip in the mud.", "Você escorregou na lama."]),
    (ActionKind::GoToStart, ["You left the map behind!", "Você esqueceu o mapa!"]),
    (ActionKind::SkipTurn, ["A stone in your shoe.", "Uma pedra no sapato."]),
    (ActionKind::PlayAgain, ["The wind is at your back.", "O vento está a favor."]),
    (ActionKind::RollForPath, ["Fog! The die picks your way.", "Neblina! O dado escolhe o caminho."]),
    (ActionKind::Jail, ["You are stuck in the bog.", "Você atolou no brejo."]),
];

/// An action with its message, or none, for each stop.
pub(super) fn deal(stops: &[Stop], random: &mut Rng) -> Vec<Option<(Action, [&'static str; 2])>> {
    let mut kinds: Vec<Option<ActionKind>> = vec![None; stops.len()];
    let mut deck = Vec::new();
    let mut due = random.u32(1..=2) as usize;
    for index in 1..stops.len() - 1 {
        // The short way is a risk and the long way has a prize, which makes a fork a choice.
        kinds[index] = match (stops[index].part, stops[index + 1].part) {
            (Part::ShortWay, _) => Some(ActionKind::SkipTurn),
            (Part::LongWay, Part::Junction) => Some(ActionKind::PlayAgain),
            (Part::Road, _) if index >= due => {
                due = index + random.u32(3..=6) as usize;
                Some(draw(&mut deck, index, random))
            }
            _ => None,
        };
    }

    // Jumps end on plain tiles that every piece's way goes through, so forward is nearer to the finish.
    let is_landing =
        |&index: &usize| kinds[index].is_none() && matches!(stops[index].part, Part::Road | Part::Junction);
    let ahead = |from: usize, by: u32| {
        (from + by as usize..stops.len()).find(is_landing).unwrap_or(stops.len() - 1) as u32
    };
    let behind =
        |from: usize, by: u32| (0..=from.saturating_sub(by as usize)).rfind(is_landing).unwrap_or(0) as u32;

    let mut complete = |index: usize, kind: ActionKind| {
        let mut action = Action::new(kind);
        for field in kind.fields() {
            match field {
                Field::Jump(Direction::Ahead) => action = action.with_target(ahead(index, random.u32(3..=7))),
                Field::Jump(Direction::Behind) => {
                    action = action.with_target(behind(index, random.u32(2..=5)))
                }
                Field::Outcomes => {
                    let (back, on) = (behind(index, 2), ahead(index, 4));
                    action.outcomes = [(1, back), (2, back), (5, on), (6, on)].into();
                }
                // Milder than the defaults: a five frees the piece too, and so does the second lost turn.
                Field::Release => action.release = Some([5, 6].into_iter().collect()),
                Field::Count(Count::MaxTurns) => action.max_turns = 2,
                Field::Count(_)
                | Field::Deck
                | Field::Verdict(_)
                | Field::Topic
                | Field::Game
                | Field::Prizes => {}
            }
        }
        action
    };
    let dealt = |(index, kind): (usize, &Option<ActionKind>)| {
        let (kind, message) = DEALT.into_iter().find(|&(dealt, _)| Some(dealt) == *kind)?;
        Some((complete(index, kind), message))
    };
    kinds.iter().enumerate().map(dealt).collect()
}

/// The next kind from a deck that holds them all, so that a board has variety.
fn draw(deck: &mut Vec<ActionKind>, index: usize, random: &mut Rng) -> ActionKind {
    if deck.is_empty() {
        deck.extend(DEALT.map(|(kind, _)| kind));
        deck.push(ActionKind::MoveForward);
    }
    match deck.swap_remove(random.u32(0..deck.len() as u32) as usize) {
        ActionKind::GoToStart if index > LAST_GO_TO_START => ActionKind::MoveBack,
        kind => kind,
    }
}
