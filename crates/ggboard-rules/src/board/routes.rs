//! Every place that a piece can be in, under any rolls and choices, and the ways between them.

use super::Layout;
use super::action::{Rest, Sequel};
use super::motion::Stop;
use crate::Face;
use crate::graph::Graph;

/// Places a tile: with 0 to 6 steps left, and waiting for a roll.
const PLACES: usize = 8;

/// A graph whose size grows in step with the board's, however many ways a move can go.
pub(crate) struct Routes {
    pub(crate) onward: Graph,
    /// The one place after all the tiles' places.
    pub(crate) won: usize,
}

impl Routes {
    pub(crate) fn new(layout: &Layout) -> Routes {
        let won = layout.tiles.len() * PLACES;
        let after = |rest: Rest| if rest.sequel == Sequel::Win { won } else { Self::waiting(rest.tile) };
        let mut onward = Graph::new(won + 1);
        for (tile, here) in layout.tiles.iter().enumerate() {
            // Skips and jails only delay a piece: in the end it may roll any face.
            for face in Face::ALL {
                onward.connect(Self::waiting(tile), Self::walking(tile, face.get()));
            }
            for steps_left in 0..=6 {
                let from = Self::walking(tile, steps_left);
                match layout.stop(tile, steps_left) {
                    None => {
                        for &exit in &here.exits {
                            onward.connect(from, Self::walking(exit, steps_left - 1));
                        }
                    }
                    // It returns to a place where it has been, and so gets nowhere new.
                    Some(Stop::Overshoot) => {}
                    Some(Stop::Land(end)) => {
                        layout.endings(end).into_iter().for_each(|rest| onward.connect(from, after(rest)));
                    }
                }
            }
        }
        Routes { onward, won }
    }

    /// Whether no piece can come to a dead end, or to a place from which it never wins.
    pub(crate) fn always_lead_on(&self, layout: &Layout) -> bool {
        let reached = self.onward.distances([Self::waiting(layout.start)]);
        let hopeful = self.onward.reversed().distances([self.won]);
        layout.tiles.iter().enumerate().all(|(index, tile)| {
            let must_leave = Face::ALL.iter().any(|face| reached[Self::walking(index, face.get())].is_some());
            let dead_end = must_leave && tile.exits.is_empty() && !tile.is_finish();
            let trap = reached[Self::waiting(index)].is_some() && hopeful[Self::waiting(index)].is_none();
            !dead_end && !trap
        })
    }

    /// The place of a piece that is about to roll on `tile`.
    pub(crate) fn waiting(tile: usize) -> usize {
        tile * PLACES + PLACES - 1
    }

    /// The place of a piece on `tile` in the middle of a move.
    pub(crate) fn walking(tile: usize, steps_left: u8) -> usize {
        tile * PLACES + usize::from(steps_left)
    }

    /// The tile on which a piece in `place` waits for a roll, if that is what it does.
    pub(crate) fn waiting_tile(place: usize) -> Option<usize> {
        (place % PLACES == PLACES - 1).then_some(place / PLACES)
    }
}
