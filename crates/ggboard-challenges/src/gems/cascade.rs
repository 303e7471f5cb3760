//! What follows a swap: waves of lines that clear, and what they score.

use serde::Serialize;

use super::grid::{CHARGED, Cells, Grid, SIDE, each};

/// For each cell of the first wave.
const POINTS: u32 = 10;

/// The lines that clear together.
#[derive(Debug, Serialize)]
pub struct Wave {
    pub(super) points: u32,
    /// The cells whose gems go, and those where one stays as a charged gem.
    pub(super) gone: Vec<usize>,
    charged: Vec<usize>,
    /// The rows that charged gems cleared.
    rows: Vec<usize>,
    /// Once all has fallen.
    grid: Vec<u8>,
}

/// Clears waves until the grid rests. With `charges`, four in a line leave a charged gem, if they can where one was
/// `swapped`.
pub(super) fn cascade(
    grid: &mut Grid,
    mut swapped: Cells,
    charges: bool,
    refill: &mut dyn FnMut(usize) -> u8,
) -> Vec<Wave> {
    let mut waves = Vec::new();
    for number in 1.. {
        let lines = Vec::from_iter(grid.lines());
        let matched = lines.iter().fold(0, |cells, line| cells | line);
        if matched == 0 {
            break;
        }
        let mut rows =
            Vec::from_iter(each(matched).filter(|&cell| grid.0[cell] >= CHARGED).map(|cell| cell / SIDE));
        rows.dedup();
        let cleared = rows.iter().fold(matched, |cells, row| cells | 0xff << (row * SIDE));

        let long = lines.iter().filter(|line| charges && line.count_ones() >= 4);
        let keeper = |line: &Cells| each(line & swapped).next().or(each(*line).nth(1));
        let charged = long.filter_map(keeper).fold(0, |cells, cell| cells | 1 << cell);
        each(charged).for_each(|cell| grid.0[cell] |= CHARGED);

        grid.collapse(cleared & !charged, refill);
        waves.push(Wave {
            points: cleared.count_ones() * POINTS * number,
            gone: each(cleared & !charged).collect(),
            charged: each(charged).collect(),
            rows,
            grid: grid.0.to_vec(),
        });
        swapped = 0;
    }
    waves
}
