//! Counts the `steps` of all actions at once.

/// A tile that a count cannot pass.
#[derive(Clone, Copy)]
pub(super) struct Blocked {
    pub(super) tile: usize,
    /// Whether it has several ways on, rather than none.
    pub(super) branches: bool,
}

/// Where each tile `t` gets to by following `next` for `steps[t]` steps.
///
/// The stride doubles each round, so four billion steps round a ring cost 32 passes over the board.
pub(super) fn follow(mut next: Vec<Result<usize, Blocked>>, steps: &[u32]) -> Vec<Result<usize, Blocked>> {
    let mut ends: Vec<_> = (0..next.len()).map(Ok).collect();
    let bits = steps.iter().max().and_then(|most| most.checked_ilog2()).map_or(0, |highest| highest + 1);
    for bit in 0..bits {
        for (end, steps) in ends.iter_mut().zip(steps) {
            if steps >> bit & 1 == 1 {
                *end = end.and_then(|tile| next[tile]);
            }
        }
        next = next.iter().map(|halfway| halfway.and_then(|tile| next[tile])).collect();
    }
    ends
}
