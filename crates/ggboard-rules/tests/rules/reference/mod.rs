//! The rules agree, answer for answer, with a second implementation that is slow and plain.

mod map;
mod table;

use std::collections::BTreeMap;

use ggboard_rules::{Board, Game, Phase, Record, Rng, Seat};

use self::map::Map;
use self::table::{Oracle, Player, Table};
use crate::lively_boards::boards;
use crate::sketch::seat;

/// Answers the plain implementation at random, and holds the crate's game to all that it is shown.
struct Mirror<'a> {
    map: Map<'a>,
    board: &'a Board,
    game: Game,
    rng: Rng,
    moves: Vec<String>,
}

impl Mirror<'_> {
    fn story(&self) -> String {
        format!("{} players, after {:?} on {}", self.game.players(), self.moves.join(" "), self.map.0)
    }

    fn compare(&self, players: &[Player], active: Option<usize>) {
        let (game, sorted) = (&self.game, |mut player: Player| {
            player.pieces.sort_unstable();
            player
        });
        let own = game.seats().map(|seat| Player {
            side: game.side(seat),
            pieces: game.pieces(self.board, seat).map(|tile| tile.0 as usize).collect(),
            skips: game.skips(seat).into(),
            jail: game.jail(seat).into(),
        });
        assert_eq!(
            (Vec::from_iter(own.map(sorted)), game.active().map(Seat::index)),
            (Vec::from_iter(players.iter().cloned().map(sorted)), active),
            "{}",
            self.story()
        );
    }

    fn answer(&mut self, word: String) {
        let input = word.parse::<Record>().unwrap().inputs()[0];
        self.moves.push(word);
        assert!(self.game.apply(self.board, input).is_ok(), "{}", self.story());
    }
}

impl Oracle for Mirror<'_> {
    fn throw(&mut self, players: &[Player], active: usize) -> Option<Vec<usize>> {
        self.compare(players, Some(active));
        assert!(matches!(self.game.phase(), Phase::Roll { .. }), "{}", self.story());
        (self.moves.len() < 150).then_some(())?;
        let faces = Vec::from_iter(self.map.dice().iter().filter_map(|die| self.rng.pick(die)));
        let shown = if self.map.keeps_one() { faces.clone() } else { vec![faces.iter().sum()] };
        self.answer(format!("r{}", Vec::from_iter(shown.iter().map(usize::to_string)).join("+")));
        Some(faces)
    }

    fn pick(&mut self, players: &[Player], active: usize, letter: char, options: &[usize]) -> usize {
        self.compare(players, Some(active));
        assert_eq!(
            Vec::from_iter(self.game.legal_inputs(self.board).map(|(input, _)| input.to_string())),
            Vec::from_iter(options.iter().map(|option| format!("{letter}{option}"))),
            "{}",
            self.story()
        );
        let picked = self.rng.pick(options).unwrap();
        self.answer(format!("{letter}{picked}"));
        picked
    }

    fn judge(&mut self, players: &[Player], active: usize, answers: usize) -> Vec<bool> {
        self.compare(players, Some(active));
        let answers = if self.rng.below(8) == 0 { 0 } else { answers };
        let rights = Vec::from_iter((0..answers).map(|_| self.rng.below(3) > 0));
        let digits = String::from_iter(rights.iter().map(|&right| if right { '1' } else { '0' }));
        self.answer(format!("v{digits:-<1}"));
        rights
    }

    fn score(&mut self, players: &[Player], active: usize) -> Vec<usize> {
        self.compare(players, Some(active));
        let scores = Vec::from_iter(players.iter().map(|_| 50 * self.rng.below(4)));
        self.answer(format!("s{}", Vec::from_iter(scores.iter().map(usize::to_string)).join(",")));
        scores
    }
}

#[test]
fn random_games_on_random_boards_ask_the_same_and_end_the_same() {
    let (mut rng, mut seen) = (Rng::new(1), BTreeMap::<char, u32>::new());
    for (sketch, board) in boards().take(600) {
        let (map, seats) = (Map(&sketch.0), 1 + rng.below(board.most_seats().min(4)));
        let first = rng.below(seats);
        let game = Game::with_first(&board, seats, seat(first)).unwrap();
        let mirror = Mirror { map, board: &board, game, rng: Rng::new(rng.next_u64()), moves: Vec::new() };
        let mut table = Table::new(map, seats, first, mirror);
        if let Some(winner) = table.play() {
            table.oracle.compare(&table.players, None);
            assert_eq!(table.oracle.game.winner(), Some(seat(winner)), "{}", table.oracle.story());
            *seen.entry('!').or_default() += 1;
        }
        table
            .oracle
            .moves
            .iter()
            .filter_map(|word| word.chars().next())
            .for_each(|letter| *seen.entry(letter).or_default() += 1);
    }
    assert!(
        String::from_iter(seen.keys()) == "!cdkmprsv" && seen.values().all(|&count| count > 50),
        "{seen:?}"
    );
}
