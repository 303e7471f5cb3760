//! How likely each roll is, also where the player keeps one die.
//!
//! Chances are counted in the ways that the dice can fall. Whole numbers round no digit away.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::{Dice, limits};

/// Every roll of dice of which one is kept, the most wanted first.
pub(crate) type Ranking = SmallVec<[u8; 24]>;

pub(crate) struct Odds {
    /// By face and die, how many of its sides show that face. A die that is not there has none.
    sides: [[u32; limits::DICE]; limits::HIGHEST_FACE as usize + 1],
    /// By die, its sides. A die that is not there has one, which is never kept.
    all_sides: [u32; limits::DICE],
}

impl Odds {
    pub(crate) fn new(dice: &Dice) -> Odds {
        let mut odds = Odds { sides: Default::default(), all_sides: [1; limits::DICE] };
        for (die, faces) in dice.each().enumerate() {
            faces.iter().for_each(|&face| odds.sides[usize::from(face)][die] += 1);
            odds.all_sides[die] = faces.len() as u32;
        }
        odds
    }

    /// The ways in which the dice can fall.
    pub(crate) fn ways(&self) -> f64 {
        self.all_sides.iter().product::<u32>().into()
    }

    /// Takes the faces from the most wanted down, and gives the ways in which each is the best of a throw.
    #[inline]
    pub(crate) fn keeper(&self) -> impl FnMut(u8) -> f64 {
        let mut left = self.all_sides;
        move |face| {
            let before: u32 = left.iter().product();
            left.iter_mut().zip(self.sides[usize::from(face)]).for_each(|(left, taken)| *left -= taken);
            f64::from(before - left.iter().product::<u32>())
        }
    }

    /// Each roll, rising, and its ways, for a player who keeps each different face of a throw equally often.
    pub(super) fn at_random(dice: &Dice) -> Vec<(u8, f64)> {
        if !dice.keeps_one() {
            return dice.sums().iter().map(|&(sum, ways)| (sum, ways.into())).collect();
        }
        // By the set of faces that are shown, a bit for each.
        let mut throws = BTreeMap::from([(0_u32, 1.0)]);
        for die in dice.each() {
            for (shown, ways) in std::mem::take(&mut throws) {
                die.iter().for_each(|face| *throws.entry(shown | 1 << face).or_insert(0.0) += ways);
            }
        }
        let kept = |face: u8| {
            let showing = throws.iter().filter(|&(shown, _)| shown >> face & 1 == 1);
            (face, showing.map(|(shown, ways)| ways / f64::from(shown.count_ones())).sum())
        };
        dice.rolls().iter().map(kept).collect()
    }
}
