//! Counts an action's `steps` from any tile, ahead or behind.

/// Where 1, 2, 4, … steps lead from each tile, so that four billion steps round a ring cost 32 look-ups.
#[derive(Debug)]
pub(crate) struct Steps(Vec<Vec<u16>>);

impl Steps {
    /// `next` is by tile, and leads from a tile to itself where the count stops.
    pub(crate) fn new(next: impl Iterator<Item = usize>, longest: u32) -> Steps {
        let first = (longest > 0).then(|| next.map(|tile| tile as u16).collect());
        let doubled =
            |half: &Vec<u16>| Some(half.iter().map(|&halfway| half[usize::from(halfway)]).collect());
        let bits = longest.checked_ilog2().map_or(0, |highest| highest as usize + 1);
        Steps(std::iter::successors(first, doubled).take(bits).collect())
    }

    /// Right for up to the `longest` steps that it was made for.
    pub(crate) fn follow(&self, tile: usize, steps: u32) -> usize {
        let taken = self.0.iter().enumerate().filter(|(bit, _)| steps >> bit & 1 == 1);
        taken.fold(tile, |tile, (_, stride)| stride[tile].into())
    }
}
