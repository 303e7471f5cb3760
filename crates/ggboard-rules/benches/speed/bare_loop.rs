//! Chutes and Ladders as a bare jump-table loop: one game at a time, one look-up a turn, no SIMD.

use std::hint::black_box;

#[rustfmt::skip]
const JUMPS: [(usize, u8); 19] = [
    (1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100),
    (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
];

/// `table[square][die - 1]` is where the piece ends up. Padded so that no index needs a check.
type Table = [[u8; 8]; 256];

fn table() -> Table {
    let mut table = [[0; 8]; 256];
    for (at, ends) in table.iter_mut().enumerate().take(100) {
        for die in 1..=6 {
            let to = at + die;
            let jump = JUMPS.iter().find(|jump| jump.0 == to).map(|jump| jump.1);
            ends[die - 1] = if to > 100 { at as u8 } else { jump.unwrap_or(to as u8) };
        }
    }
    table
}

struct WyRand(u64);

impl WyRand {
    /// Unbiased 0..6 by Lemire's multiply and reject (2^32 mod 6 = 4).
    #[inline(always)]
    fn die(&mut self) -> usize {
        loop {
            self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
            let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
            let scaled = u64::from(((product >> 64) ^ product) as u32) * 6;
            if scaled as u32 >= 4 {
                return (scaled >> 32) as usize;
            }
        }
    }
}

#[inline(always)]
fn game(table: &Table, rng: &mut WyRand) -> u64 {
    let mut positions = [0_u8; 4];
    let mut turns = 0;
    loop {
        for position in &mut positions {
            *position = table[*position as usize][rng.die()];
            turns += 1;
            if *position == 100 {
                return turns;
            }
        }
    }
}

/// Plays games of four, and returns their turns.
pub fn play(games: u64) -> u64 {
    let (table, mut rng) = (black_box(table()), WyRand(1));
    (0..games).map(|_| game(&table, &mut rng)).sum()
}
