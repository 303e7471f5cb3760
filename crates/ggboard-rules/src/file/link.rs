//! Joins the tiles of a draft to one another: ids, connections, targets, the start and the finishes.

use super::action::{Aim, DraftAction, Reference};
use super::draft::DraftTile;
use super::steps::{self, Blocked};
use crate::board::action::Effect;
use crate::board::{Layout, TileIndex};
use crate::model::Direction;
use crate::problem::{Fault, Findings, Place};
use crate::{Faces, FinishRule, Tile, TileId, TileKind};

/// Links as much as it can, so that later checks can report too. `None` if there is no start.
pub(super) fn link(
    drafts: Vec<DraftTile>,
    finish_rule: FinishRule,
    roll_again: Faces,
    findings: &mut Findings,
) -> Option<Layout> {
    let places = drafts.iter().map(|draft| Place { tile: draft.id, line: Some(draft.tile.line) }).collect();
    let mut linker = Linker {
        places,
        tiles: Vec::new(),
        index: TileIndex::new(),
        entries: vec![Vec::new(); drafts.len()],
        complete: true,
        findings,
    };
    let (mut connections, mut actions) = (Vec::new(), Vec::new());
    for draft in drafts {
        linker.add(draft.id, draft.tile);
        connections.push(draft.connections);
        actions.push(draft.action);
    }
    let start = linker.start_and_finish();
    for (tile, references) in connections.into_iter().enumerate() {
        linker.connect(tile, references);
    }
    Tile::find_ways_back(&mut linker.tiles);
    linker.arm(actions, start.unwrap_or(0));
    if finish_rule == FinishRule::Bounce {
        linker.check_ways_back();
    }
    Some(Layout::new(linker.tiles, linker.index, start?, finish_rule, roll_again))
}

struct Linker<'f> {
    tiles: Vec<Tile>,
    places: Vec<Place>,
    index: TileIndex,
    /// The tiles that lead into each tile. Connections out of a finish never count.
    entries: Vec<Vec<usize>>,
    /// Whether every connection was made. If not, a gap in the path is no new problem.
    complete: bool,
    findings: &'f mut Findings,
}

impl Linker<'_> {
    fn report(&mut self, tile: usize, line: Option<u32>, fault: Fault) {
        let place = self.places[tile];
        self.findings.add(Place { line: line.or(place.line), ..place }, fault);
    }

    fn add(&mut self, id: Option<TileId>, tile: Tile) {
        let position = self.tiles.len();
        self.tiles.push(tile);
        let Some(id) = id else { return };
        let first = *self.index.entry(id).or_insert(position);
        if first != position {
            self.report(position, None, Fault::RepeatedId { id, first_line: self.tiles[first].line });
        }
    }

    fn start_and_finish(&mut self) -> Option<usize> {
        if !self.tiles.iter().any(Tile::is_finish) {
            self.findings.add(Place::default(), Fault::NoFinish);
        }
        let Some(start) = self.tiles.iter().position(|tile| tile.kind == TileKind::Start) else {
            self.findings.add(Place::default(), Fault::NoStart);
            return None;
        };
        let first = self.tiles[start].id;
        for tile in start + 1..self.tiles.len() {
            if self.tiles[tile].kind == TileKind::Start {
                self.report(tile, None, Fault::SecondStart { first });
            }
        }
        Some(start)
    }

    /// The tile that `reference` names. `unknown` is the fault of `tile` if there is none.
    fn find(&mut self, tile: usize, reference: Reference, unknown: fn(TileId) -> Fault) -> Option<usize> {
        let Reference { id, line } = reference;
        let found = self.index.get(&id).copied();
        if found.is_none() {
            self.report(tile, Some(line), unknown(id));
        }
        found
    }

    fn connect(&mut self, tile: usize, references: Option<Vec<Reference>>) {
        self.complete &= references.is_some();
        for reference @ Reference { id, line } in references.unwrap_or_default() {
            match self.find(tile, reference, Fault::UnknownConnection) {
                None => self.complete = false,
                Some(exit) if exit == tile => self.report(tile, Some(line), Fault::SelfConnection(id)),
                Some(exit) if self.tiles[tile].exits.contains(&exit) => {
                    self.report(tile, Some(line), Fault::RepeatedConnection(id));
                }
                Some(exit) => {
                    self.tiles[tile].connections.push(id);
                    self.tiles[tile].exits.push(exit);
                    if !self.tiles[tile].is_finish() {
                        self.entries[exit].push(tile);
                    }
                }
            }
        }
    }

    /// Gives each tile its action.
    fn arm(&mut self, actions: Vec<Option<DraftAction>>, start: usize) {
        let counted = self.count_steps(&actions);
        for (tile, action) in actions.into_iter().enumerate() {
            let Some(DraftAction { mut plain, aim, outcomes }) = action else { continue };
            // Where ids are repeated, counted steps may end on a tile that its id does not name.
            let aimed_at = aim.and_then(|aim| match aim {
                Aim::Target(reference) => self.find(tile, reference, Fault::UnknownTarget),
                Aim::Steps { line, .. } => counted
                    [usize::from(plain.kind.direction() == Some(Direction::Ahead))][tile]
                    .map_err(|blocked| self.refuse_steps(tile, line, blocked))
                    .ok(),
            });
            plain.outcomes = self.paths(tile, outcomes);
            let action = aimed_at.map_or(plain, |to| plain.with_target(self.tiles[to].id.0)).lower();
            let find = |id| aimed_at.or_else(|| self.index.get(&id).copied());
            if let Some(effect) = action.and_then(|action| Effect::of(action, start, &find)) {
                (self.tiles[tile].action, self.tiles[tile].effect) = (action, effect);
            }
        }
    }

    /// Where each tile's `steps` end: behind it, then ahead of it.
    fn count_steps(&self, actions: &[Option<DraftAction>]) -> [Vec<Result<usize, Blocked>>; 2] {
        [Direction::Behind, Direction::Ahead].map(|direction| {
            let steps = actions.iter().map(|action| match action {
                Some(DraftAction { plain, aim: Some(Aim::Steps { steps, .. }), .. })
                    if plain.kind.direction() == Some(direction) =>
                {
                    *steps
                }
                _ => 0,
            });
            let next = self.tiles.iter().enumerate().map(|(index, tile)| {
                let (end, ways) = match direction {
                    Direction::Ahead => (TileKind::Finish, &tile.exits),
                    Direction::Behind => (TileKind::Start, &self.entries[index]),
                };
                match ways[..] {
                    _ if tile.kind == end => Ok(index),
                    [way] => Ok(way),
                    _ => Err(Blocked { tile: index, branches: !ways.is_empty() }),
                }
            });
            steps::follow(next.collect(), &steps.collect::<Vec<_>>())
        })
    }

    fn refuse_steps(&mut self, tile: usize, line: u32, blocked: Blocked) {
        if blocked.branches || self.complete {
            let at = self.tiles[blocked.tile].id;
            let fault = if blocked.branches { Fault::StepsBranch { at } } else { Fault::StepsEnd { at } };
            self.report(tile, Some(line), fault);
        }
    }

    fn paths(&mut self, tile: usize, outcomes: Vec<(Faces, Reference)>) -> [Option<u32>; 6] {
        let mut targets = [None; 6];
        for (faces, reference) in outcomes {
            if self.find(tile, reference, Fault::UnknownTarget).is_some() {
                faces.iter().for_each(|face| targets[face.index()] = Some(reference.id.0));
            }
        }
        targets
    }

    fn check_ways_back(&mut self) {
        for tile in Tile::unclear_ways_back(&self.tiles) {
            let entries = self.entries[tile].len();
            if entries > 0 || self.complete {
                self.report(tile, None, Fault::UnclearBounce { entries });
            }
        }
    }
}
