//! Many games in which each bot has each seat, and how sure their result is.

use crate::{IllegalInput, Match, Rng};

/// The result of [`Match::tournament`]. Bots are in the order in which they were first seated.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    rounds: u64,
    /// By bot, its wins.
    wins: Vec<u64>,
    /// By bot, the sum over the rounds of its wins in one, squared.
    squares: Vec<u64>,
}

impl Match<'_> {
    /// Plays `rounds` rounds. A round has one game for each bot, all with one seed, and between them everybody
    /// moves on by a seat. So no bot gains from a good seat, and much of the luck cancels.
    ///
    /// ```
    /// # use ggboard_rules::{Board, Match, Policy};
    /// # let board = Board::read(include_bytes!("../../tests/samples/version-1.json"))?;
    /// let bots = [Policy::Optimal, Policy::Random].map(|policy| Box::new(policy.bot(&board)) as _);
    /// let standings = Match::new(&board, bots.into())?.tournament(500, 1)?;
    /// let (share, error) = (standings.shares()[0], standings.errors()[0]);
    /// println!("optimal wins {:.1}% ± {:.1}", 100.0 * share, 100.0 * error);
    /// # assert_eq!(standings.games(), 1000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tournament(&mut self, rounds: u64, seed: u64) -> Result<Standings, IllegalInput> {
        let (seats, mut seeds) = (self.bots.len(), Rng::new(seed));
        let mut standings = Standings { rounds, wins: vec![0; seats], squares: vec![0; seats] };
        for _ in 0..rounds {
            let (seed, mut wins) = (seeds.next_u64(), vec![0; seats]);
            for shift in 0..seats {
                self.bots.rotate_left(shift);
                let outcome = self.play(seed);
                self.bots.rotate_right(shift);
                if let Some(winner) = outcome?.winner() {
                    wins[(winner.index() + shift) % seats] += 1;
                }
            }
            for (bot, wins) in wins.into_iter().enumerate() {
                standings.wins[bot] += wins;
                standings.squares[bot] += wins * wins;
            }
        }
        Ok(standings)
    }
}

impl Standings {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.rounds * self.wins.len() as u64
    }

    /// By bot, the games that it won. Those that are left over did not end.
    pub fn wins(&self) -> &[u64] {
        &self.wins
    }

    /// By bot, the share of the games that it won.
    pub fn shares(&self) -> Vec<f64> {
        self.wins.iter().map(|&wins| wins as f64 / self.games().max(1) as f64).collect()
    }

    /// By bot, half the width of its share's 95% interval.
    ///
    /// A round's games share their dice, so it is the rounds that count as samples. Two rounds are added to them,
    /// one all won and one all lost, so that a few rounds which happen to agree do not look certain.
    pub fn errors(&self) -> Vec<f64> {
        let (seats, samples) = (self.wins.len() as f64, self.rounds as f64 + 2.0);
        let error = |(&wins, &squares): (&u64, &u64)| {
            let (sum, squares) = (wins as f64 / seats + 1.0, squares as f64 / (seats * seats) + 1.0);
            1.96 * ((squares - sum * sum / samples) / (samples - 1.0) / samples).sqrt()
        };
        self.wins.iter().zip(&self.squares).map(error).collect()
    }
}
