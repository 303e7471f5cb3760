//! Every place that a lone piece can be in, under any rolls, choices and cards, and the ways between them.

use super::Layout;
use super::action::{Rest, Sequel};
use super::motion::Stop;
use crate::graph::Graph;

/// A graph whose size grows in step with the board's, however many ways a move can go.
pub(crate) struct Routes {
    pub(crate) onward: Graph,
    /// The one place after all the tiles' places.
    pub(crate) won: usize,
    /// Places a tile: with each number of steps left, and waiting for a roll.
    places: usize,
}

impl Routes {
    pub(crate) fn new(layout: &Layout) -> Routes {
        let (rolls, highest) = (layout.dice.rolls(), layout.dice.highest());
        let places = usize::from(highest) + 2;
        let won = layout.tiles.len() * places;
        let (routes, mut onward) = (Routes { onward: Graph::new(0), won, places }, Graph::new(won + 1));
        let after = |rest: Rest| match rest.sequel {
            Sequel::Arrive { .. } => won,
            _ => routes.waiting(rest.tile),
        };
        for (tile, here) in layout.tiles.iter().enumerate().filter(|(_, here)| here.is_open) {
            // Skips and jails only delay a piece: in the end it may make any roll.
            for walk in rolls.iter().filter_map(|roll| layout.begin(tile, roll)) {
                onward.connect(routes.waiting(tile), routes.walking(tile, walk.steps_left));
            }
            for steps_left in 0..=highest {
                let from = routes.walking(tile, steps_left);
                match layout.stop(tile, steps_left) {
                    None => {
                        for &exit in &here.exits {
                            onward.connect(from, routes.walking(exit, steps_left - 1));
                        }
                    }
                    // It returns to a place where it has been, and so gets nowhere new.
                    Some(Stop::Overshoot) => {}
                    // A deck has many endings, which are listed once.
                    Some(Stop::Land(end)) if steps_left > 0 && !layout.cards.is_empty() => {
                        onward.connect(from, routes.walking(end, 0));
                    }
                    Some(Stop::Land(end)) => {
                        layout.endings(end).into_iter().for_each(|rest| onward.connect(from, after(rest)));
                    }
                }
            }
        }
        Routes { onward, ..routes }
    }

    /// Whether no piece can come to a dead end, or to a place from which it never wins.
    pub(crate) fn always_lead_on(&self, layout: &Layout) -> bool {
        let reached = self.onward.distances([self.waiting(layout.start)]);
        let hopeful = self.onward.reversed().distances([self.won]);
        (0..layout.tiles.len()).all(|tile| {
            let trap = reached[self.waiting(tile)].is_some() && hopeful[self.waiting(tile)].is_none();
            !trap && !self.is_dead_end(layout, tile, &reached)
        })
    }

    /// `reached` is by place, from the start.
    pub(crate) fn is_dead_end(&self, layout: &Layout, tile: usize, reached: &[Option<u32>]) -> bool {
        let here = &layout.tiles[tile];
        here.exits.is_empty()
            && !here.is_arrival()
            && self.leaving(tile).any(|place| reached[place].is_some())
    }

    /// The place of a piece that is about to roll on `tile`.
    pub(crate) fn waiting(&self, tile: usize) -> usize {
        tile * self.places + self.places - 1
    }

    /// The place of a piece on `tile` in the middle of a move.
    pub(crate) fn walking(&self, tile: usize, steps_left: u8) -> usize {
        tile * self.places + usize::from(steps_left)
    }

    /// The places of a piece on `tile` with steps left.
    pub(crate) fn leaving(&self, tile: usize) -> std::ops::Range<usize> {
        self.walking(tile, 1)..self.waiting(tile)
    }

    /// The tile on which a piece in `place` waits for a roll, if that is what it does.
    pub(crate) fn waiting_tile(&self, place: usize) -> Option<usize> {
        (place % self.places == self.places - 1).then_some(place / self.places)
    }

    /// Each tile that a piece enters or leaves in a move, with its steps left there.
    pub(crate) fn steps(&self, reached: &[Option<u32>]) -> impl Iterator<Item = (usize, u8)> {
        (0..self.won).filter(|&place| reached[place].is_some()).filter_map(|place| self.step(place))
    }

    /// The tile and the steps left of a piece in `place`, if it is in the middle of a move.
    pub(crate) fn step(&self, place: usize) -> Option<(usize, u8)> {
        let is_walking = place < self.won && self.waiting_tile(place).is_none();
        is_walking.then_some((place / self.places, (place % self.places) as u8))
    }
}
