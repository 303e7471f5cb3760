//! A random board whose games ask about as many questions as there are.

use ggboard_rules::{Board, Bot, Input, Match, Policy};

/// The shortest trail that is worth a game, and the longest whose tiles can still be told apart on a projector.
const TILES: (u32, u32) = (10, 250);

/// Games by which a length is judged, and the lengths that are tried.
const GAMES: u64 = 60;
const TRIES: usize = 6;

/// Its file has no questions, and asks none: the room's house rules do that.
pub(crate) fn board_for(questions: u32, players: usize, on_tiles: bool, seed: u64) -> String {
    let (wanted, mut tiles, mut best) = (f64::from(questions), 3 * questions, (f64::INFINITY, String::new()));
    for _ in 0..TRIES {
        tiles = tiles.clamp(TILES.0, TILES.1);
        let file = ggboard_editor::generate(tiles, seed).export();
        let asked = mean_questions(&file, players, on_tiles).unwrap_or(wanted);
        if (asked - wanted).abs() < best.0 {
            best = ((asked - wanted).abs(), file);
        }
        // The next is always another length, since boards of one length differ.
        tiles = (f64::from(tiles) * wanted / asked.max(1.0)) as u32 + u32::from(asked < wanted);
    }
    best.1
}

fn mean_questions(file: &str, players: usize, on_tiles: bool) -> Option<f64> {
    let board = Board::read(file.as_bytes()).ok()?;
    let mut rules = board.house_rules();
    (rules.quiz, rules.question_tiles) = (!on_tiles, on_tiles);
    let board = board.with_house_rules(rules)?;
    let bots = (0..players).map(|_| Box::new(Policy::Shortest.bot(&board)) as Box<dyn Bot>).collect();
    let mut table = Match::new(&board, bots).ok()?;
    let asked = |seed| {
        Some(
            table
                .record(seed)
                .ok()?
                .1
                .inputs()
                .iter()
                .filter(|input| matches!(input, Input::Judge(_)))
                .count(),
        )
    };
    Some((0..GAMES).map(asked).sum::<Option<usize>>()? as f64 / GAMES as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_asks_the_number_of_questions_within_a_fifth() {
        for (seed, (questions, players, on_tiles)) in
            (1..).zip([(8, 2, false), (20, 8, false), (50, 4, false), (20, 4, true), (40, 8, true)])
        {
            let asked =
                mean_questions(&board_for(questions, players, on_tiles, seed), players, on_tiles).unwrap();
            assert!((asked / f64::from(questions) - 1.0).abs() < 0.2, "{asked} for {questions}");
        }
    }
}
