//! A seeded generator for dice and bots.

use crate::Face;

/// A small, quick generator (wyrand): one seed gives the same numbers on every machine.
///
/// It is predictable. Where players could gain from that, roll with [`Face::from_random`] and the
/// system's random source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

impl Rng {
    /// A generator that follows from `seed`.
    pub fn new(seed: u64) -> Rng {
        Rng(scramble(seed))
    }

    /// One of many unrelated generators that follow from one seed.
    pub(crate) fn stream(seed: u64, stream: usize) -> Rng {
        Rng::new(scramble(seed).wrapping_add(stream as u64))
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        ((product >> 64) ^ product) as u64
    }

    /// A fair roll of the die.
    #[inline]
    pub fn face(&mut self) -> Face {
        Face::from_random(|| self.next_u64() as u32)
    }

    /// A number from 0 to `bound - 1`, each equally likely; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        loop {
            // Lemire's method: the low half of the product tells when a draw would favour some results.
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// One of `items`, each equally likely; `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

/// SplitMix64's output function, so that neighbouring seeds start far apart.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
