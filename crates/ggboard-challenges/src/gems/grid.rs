//! The grid of gems: its lines, its moves, and how it falls.

use ggboard_rules::Rng;

pub const SIDE: usize = 8;
pub const CELLS: usize = SIDE * SIDE;
pub const KINDS: u8 = 6;

/// Added to the kind of a gem that clears its row.
pub const CHARGED: u8 = 8;

/// In a cell whose gem is not known yet. It is in no line.
pub(super) const UNKNOWN: u8 = 7;

/// A bit for each cell.
pub(super) type Cells = u64;

pub(super) fn each(cells: Cells) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |cell| cells >> cell & 1 == 1)
}

/// The kinds, row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [u8; CELLS]);

/// Two neighbours. As an input it is twice the upper or left one's cell, plus 1 if the other is below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(pub(super) u32);

impl Swap {
    pub(super) fn cells(self) -> Option<[usize; 2]> {
        let (first, is_down) = (self.0 as usize / 2, self.0 % 2 == 1);
        let second = if is_down { first + SIDE } else { first + 1 };
        (second < CELLS && (is_down || second % SIDE > 0)).then_some([first, second])
    }
}

impl Grid {
    /// One with no line, and at least one move.
    pub(super) fn deal(rng: &mut Rng) -> Grid {
        loop {
            let mut grid = Grid([UNKNOWN; CELLS]);
            for cell in 0..CELLS {
                while grid.0[cell] == UNKNOWN || grid.is_in_line(cell) {
                    grid.0[cell] = rng.below(KINDS.into()) as u8;
                }
            }
            if grid.moves().next().is_some() {
                return grid;
            }
        }
    }

    fn kind(&self, cell: usize) -> u8 {
        self.0[cell] % CHARGED
    }

    /// The gems like this one that lie next to it in its row, and in its column, itself included.
    fn runs(&self, cell: usize) -> [Cells; 2] {
        let alike = |other: &usize| self.kind(*other) == self.kind(cell) && self.kind(cell) != UNKNOWN;
        [(1, cell % SIDE), (SIDE, cell / SIDE)].map(|(stride, place)| {
            let before = (0..=place).map(|steps| cell - steps * stride).take_while(alike);
            let after = (1..SIDE - place).map(|steps| cell + steps * stride).take_while(alike);
            before.chain(after).fold(0, |cells, cell| cells | 1 << cell)
        })
    }

    fn is_in_line(&self, cell: usize) -> bool {
        self.runs(cell).iter().any(|run| run.count_ones() >= 3)
    }

    /// Each line of three or more.
    pub fn lines(&self) -> impl Iterator<Item = Cells> {
        let begun =
            |cell| self.runs(cell).into_iter().filter(move |run| run.trailing_zeros() as usize == cell);
        (0..CELLS).flat_map(begun).filter(|run| run.count_ones() >= 3)
    }

    /// `None` unless the swap makes a line.
    pub(super) fn swapped(mut self, swap: Swap) -> Option<Grid> {
        let [first, second] = swap.cells()?;
        self.0.swap(first, second);
        (self.is_in_line(first) || self.is_in_line(second)).then_some(self)
    }

    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        (0..2 * CELLS as u32).map(Swap).filter(|&swap| self.swapped(swap).is_some())
    }

    /// Takes these gems out, lets the others fall, and fills each column from `refill`.
    pub(super) fn collapse(&mut self, gone: Cells, refill: &mut dyn FnMut(usize) -> u8) {
        for column in 0..SIDE {
            let upwards = (0..SIDE).rev().map(|row| row * SIDE + column);
            let before = self.0;
            let mut staying = upwards.clone().filter(|cell| gone >> cell & 1 == 0).map(|cell| before[cell]);
            upwards.for_each(|cell| self.0[cell] = staying.next().unwrap_or_else(|| refill(column)));
        }
    }
}
