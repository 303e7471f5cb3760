//! Where each way out of a fork leads, in words.

use ggboard_app::language::fill;
use ggboard_rules::{Board, Event, Game, Input, TileId};

use crate::model::action;
use crate::model::history::label;
use crate::words::Words;

/// Where the move would end by way of `option`, what happens there, and how far the finish is from there.
pub(crate) fn outlook(board: &Board, game: &Game, option: TileId, words: &Words) -> String {
    // Trying the move on a copy of the game keeps the rules in one place.
    let mut trial = game.clone();
    let Ok(events) = trial.apply(board, Input::Choose(option)) else { return String::new() };
    let (mut told, mut last) = (words.leads_to_fork.to_owned(), option);
    for event in events {
        match event {
            Event::Won { .. } => return words.leads_to_win.to_owned(),
            Event::Stepped { to, .. } | Event::Jumped { to, .. } => last = to,
            Event::Overshot { to, .. } => (told, last) = (words.leads_too_far.to_owned(), to),
            Event::Landed { tile, .. } => {
                told = fill(words.leads_to, &[&label(Some(board), tile)]);
                if let Some(action) = board.tile(tile).and_then(|tile| tile.action()) {
                    told = format!("{told}, {}", action::in_words(action, board, words));
                }
            }
            // The action's own words tell the rest.
            Event::Rolled { .. }
            | Event::Chose { .. }
            | Event::Bounced { .. }
            | Event::PathMissed { .. }
            | Event::SkipGained { .. }
            | Event::TurnLost { .. }
            | Event::Jailed { .. }
            | Event::StayedInJail { .. }
            | Event::Freed { .. }
            | Event::RollAgain { .. }
            | Event::TurnPassed { .. } => {}
            _ => {}
        }
    }
    match board.distance_to_finish(last) {
        Some(distance) => format!("{told} · {}", fill(words.to_go, &[&distance])),
        None => told,
    }
}

#[cfg(test)]
mod tests {
    use ggboard_app::language::Language;
    use ggboard_rules::Face;

    use super::*;

    const BOARD: &str = r#"[
        {"id":0,"x":0,"y":0,"type":"start","connections":[1,4,6,7]},
        {"id":1,"x":1,"y":0,"connections":[2]},
        {"id":2,"x":2,"y":0,"connections":[3],"action":{"type":"MOVE_BACK","target":1}},
        {"id":3,"x":3,"y":0,"connections":[9]},
        {"id":4,"x":1,"y":1,"connections":[5]},
        {"id":5,"x":2,"y":1,"connections":[9],"label":"Pond"},
        {"id":6,"x":1,"y":2,"connections":[9]},
        {"id":7,"x":1,"y":3,"connections":[3,5]},
        {"id":9,"x":4,"y":0,"type":"finish"}]"#;

    #[test]
    fn each_option_says_where_the_move_would_end() {
        let board = Board::read(BOARD.as_bytes()).unwrap();
        let mut game = Game::new(&board, 1).unwrap();
        game.apply(&board, Input::Roll(Face::new(2).unwrap())).unwrap();
        assert_eq!(
            [1, 4, 6, 7].map(|option| outlook(&board, &game, TileId(option), Words::of(Language::En))
                .replace('\u{a0}', " ")),
            [
                "Ends on 2, back to 1 · 3 to go",
                "Ends on Pond · 1 to go",
                "Wins the game!",
                "Another fork · 2 to go"
            ]
        );
    }
}
