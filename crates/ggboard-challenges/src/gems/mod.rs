//! Gems: swap two neighbours to make lines of three. An input is a [`Swap`].

mod cascade;
mod grid;
#[cfg(test)]
mod tests;

use ggboard_rules::Rng;
use serde::Serialize;

use self::cascade::{Wave, cascade};
use self::grid::{Grid, KINDS, SIDE, Swap, UNKNOWN};
use crate::challenge::{Challenge, Due, Form, Skill};

/// Swaps in a room, and in practice.
const SWAPS: (u32, u32) = (10, 30);

/// Milliseconds of a swap, of a wave's clearing and falling, and of a new deal.
const SHOWN_MS: (u32, u32, u32) = (150, 200 + 200, 600);

pub struct Gems {
    grid: Grid,
    dealer: Rng,
    /// One a column, so that players who part ways still get the same gems.
    refills: [Rng; SIDE],
    charges: bool,
    swaps_left: u32,
    score: u32,
}

#[derive(Serialize)]
pub struct Told {
    swapped: [usize; 2],
    waves: Vec<Wave>,
    /// Whether no move was left, and the grid was dealt again.
    redealt: bool,
}

#[derive(Serialize)]
struct Scene<'a> {
    grid: &'a [u8],
    /// Every swap that makes a line.
    moves: Vec<u32>,
    left: u32,
    score: u32,
}

impl Gems {
    /// The points that a player can see coming, without the gems that have yet to fall in.
    fn foreseen(&self, swap: Swap) -> u32 {
        let waves =
            self.grid.swapped(swap).map(|mut grid| cascade(&mut grid, 0, self.charges, &mut |_| UNKNOWN));
        waves.iter().flatten().map(|wave| wave.points).sum()
    }
}

impl Challenge for Gems {
    type Told = Told;

    const GO_MS: u32 = 45_000;

    fn new(seed: u32, form: Form) -> Gems {
        let mut dealer = Rng::new(seed.into());
        Gems {
            grid: Grid::deal(&mut dealer),
            refills: std::array::from_fn(|_| Rng::new(dealer.next_u64())),
            dealer,
            charges: form != Form::Room,
            swaps_left: if form == Form::Room { SWAPS.0 } else { SWAPS.1 },
            score: 0,
        }
    }

    fn due(&self) -> Due {
        if self.swaps_left > 0 { Due::Player } else { Due::Over }
    }

    fn apply(&mut self, input: u32) -> Option<Told> {
        let (swapped, mut grid) = Swap(input).cells().zip(self.grid.swapped(Swap(input)))?;
        self.swaps_left = self.swaps_left.checked_sub(1)?;
        let mut refill = |column: usize| self.refills[column].below(KINDS.into()) as u8;
        let waves = cascade(&mut grid, 1 << swapped[0] | 1 << swapped[1], self.charges, &mut refill);
        self.score += waves.iter().map(|wave| wave.points).sum::<u32>();
        let redealt = grid.moves().next().is_none();
        self.grid = if redealt { Grid::deal(&mut self.dealer) } else { grid };
        Some(Told { swapped, waves, redealt })
    }

    fn score(&self) -> u32 {
        self.score
    }

    /// The careless bot takes any move. The good one takes the best that it can see, and of equals the lowest, since
    /// more gems fall after it.
    fn bot(&self, skill: Skill, rng: &mut Rng) -> u32 {
        let swap = match skill {
            Skill::Careless => rng.pick(&Vec::from_iter(self.grid.moves())),
            Skill::Good => self.grid.moves().max_by_key(|&swap| self.foreseen(swap)),
        };
        swap.map_or(0, |swap| swap.0)
    }

    fn scene(&self) -> impl Serialize {
        let moves = self.grid.moves().map(|swap| swap.0).collect();
        Scene { grid: &self.grid.0, moves, left: self.swaps_left, score: self.score }
    }

    fn shown_ms(told: &Told) -> u32 {
        SHOWN_MS.0 + SHOWN_MS.1 * told.waves.len() as u32 + SHOWN_MS.2 * u32::from(told.redealt)
    }
}
