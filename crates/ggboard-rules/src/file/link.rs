//! Joins the tiles of a draft to one another: ids, connections, targets, the start and the finishes.

use std::fmt;

use super::draft::{Aim, DraftAction, DraftTile, Reference};
use super::steps::{self, Blocked};
use crate::board::motion::Effect;
use crate::board::{Layout, TileIndex};
use crate::problem::{Findings, Place};
use crate::{Action, Faces, FinishRule, JumpCause, ProblemKind, Tile, TileId, TileKind};

/// A bounce is five steps at most, so it leaves the finish and four more tiles.
const BOUNCE_STEPS: usize = 5;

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
    for (tile, entries) in linker.tiles.iter_mut().zip(&linker.entries) {
        tile.behind = entries.first().copied().filter(|_| entries.len() == 1);
    }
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
    fn report(&mut self, kind: ProblemKind, tile: usize, line: Option<u32>, message: fmt::Arguments<'_>) {
        let place = self.places[tile];
        self.findings.add(kind, Place { line: line.or(place.line), ..place }, message);
    }

    fn add(&mut self, id: Option<TileId>, tile: Tile) {
        let position = self.tiles.len();
        self.tiles.push(tile);
        let Some(id) = id else { return };
        let first = *self.index.entry(id).or_insert(position);
        if first != position {
            let line = self.tiles[first].line;
            let message =
                format_args!("the id {id} is repeated (first on line {line}); give each tile its own");
            self.report(ProblemKind::RepeatedId, position, None, message);
        }
    }

    fn start_and_finish(&mut self) -> Option<usize> {
        if !self.tiles.iter().any(Tile::is_finish) {
            let message = format_args!("the board has no finish; give a tile \"type\": \"finish\"");
            self.findings.add(ProblemKind::NoFinish, Place::default(), message);
        }
        let Some(start) = self.tiles.iter().position(|tile| tile.kind == TileKind::Start) else {
            let message = format_args!("the board has no start; give one tile \"type\": \"start\"");
            self.findings.add(ProblemKind::NoStart, Place::default(), message);
            return None;
        };
        let first = self.tiles[start].id;
        for tile in start + 1..self.tiles.len() {
            if self.tiles[tile].kind == TileKind::Start {
                let message = format_args!("this is a second start, after tile {first}; keep only one");
                self.report(ProblemKind::SecondStart, tile, None, message);
            }
        }
        Some(start)
    }

    /// The tile that `reference` names. `role` says what `tile` wants it for.
    fn find(&mut self, tile: usize, reference: Reference, role: &str) -> Option<usize> {
        let Reference { id, line } = reference;
        let found = self.index.get(&id).copied();
        if found.is_none() {
            let message = format_args!("the {role} {id} names no tile; use an existing id, or add tile {id}");
            self.report(ProblemKind::UnknownTile, tile, Some(line), message);
        }
        found
    }

    fn connect(&mut self, tile: usize, references: Option<Vec<Reference>>) {
        self.complete &= references.is_some();
        for reference @ Reference { id, line } in references.unwrap_or_default() {
            match self.find(tile, reference, "connection") {
                None => self.complete = false,
                Some(exit) if exit == tile => {
                    let message =
                        format_args!("the tile has a connection to itself; remove {id} from the list");
                    self.report(ProblemKind::SelfConnection, tile, Some(line), message);
                }
                Some(exit) if self.tiles[tile].exits.contains(&exit) => {
                    let message = format_args!("the connection {id} is listed twice; remove one");
                    self.report(ProblemKind::RepeatedConnection, tile, Some(line), message);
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
            let armed = match action {
                None => None,
                Some(DraftAction::Ready(action)) => Some((action, effect_of(action, start))),
                Some(DraftAction::RollForPath(outcomes)) => Some(self.paths(tile, outcomes)),
                Some(DraftAction::Move { forward, aim, again }) => {
                    let to = match aim {
                        Aim::Target(reference) => self.find(tile, reference, "target"),
                        Aim::Steps { line, .. } => counted[usize::from(forward)][tile]
                            .map_err(|blocked| self.refuse_steps(tile, line, blocked))
                            .ok(),
                    };
                    to.map(|to| self.jump(to, forward, again))
                }
            };
            if let Some((action, effect)) = armed {
                (self.tiles[tile].action, self.tiles[tile].effect) = (Some(action), effect);
            }
        }
    }

    /// Where each tile's `steps` end: behind it, then ahead of it.
    fn count_steps(&self, actions: &[Option<DraftAction>]) -> [Vec<Result<usize, Blocked>>; 2] {
        [false, true].map(|ahead| {
            let steps = actions.iter().map(|action| match action {
                Some(DraftAction::Move { forward, aim: Aim::Steps { steps, .. }, .. })
                    if *forward == ahead =>
                {
                    *steps
                }
                _ => 0,
            });
            let next = self.tiles.iter().enumerate().map(|(index, tile)| {
                let (end, ways) = match ahead {
                    true => (TileKind::Finish, &tile.exits),
                    false => (TileKind::Start, &self.entries[index]),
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
            let (at, fault) =
                (self.tiles[blocked.tile].id, if blocked.branches { "branches" } else { "ends" });
            let message = format_args!(
                "\"steps\" cannot be counted, as the path {fault} at tile {at}; use a \"target\""
            );
            self.report(ProblemKind::UnclearSteps, tile, Some(line), message);
        }
    }

    fn jump(&self, to: usize, forward: bool, again: bool) -> (Action, Effect) {
        let target = self.tiles[to].id;
        let (action, cause) = match forward {
            true => (Action::MoveForward { target, again }, JumpCause::Forward),
            false => (Action::MoveBack { target, again }, JumpCause::Back),
        };
        (action, Effect::Jump { to, cause, again })
    }

    fn paths(&mut self, tile: usize, outcomes: Vec<(Faces, Reference)>) -> (Action, Effect) {
        let (mut targets, mut indexes) = ([None; 6], [None; 6]);
        for (faces, reference) in outcomes {
            let Some(target) = self.find(tile, reference, "target") else { continue };
            for face in faces.iter() {
                (targets[face.index()], indexes[face.index()]) = (Some(reference.id), Some(target as u16));
            }
        }
        (Action::RollForPath { targets }, Effect::RollForPath(indexes))
    }

    fn check_ways_back(&mut self) {
        let tiles = &self.tiles;
        let mut unclear = vec![false; tiles.len()];
        for finish in (0..tiles.len()).filter(|&tile| tiles[tile].is_finish()) {
            let way_back = std::iter::successors(Some(finish), |&tile| tiles[tile].behind);
            way_back.take(BOUNCE_STEPS).for_each(|tile| unclear[tile] = tiles[tile].behind.is_none());
        }
        for tile in (0..unclear.len()).filter(|&tile| unclear[tile]) {
            let count = self.entries[tile].len();
            if count > 0 || self.complete {
                let message = format_args!(
                    "{count} connections lead into this tile, but under the \"bounce\" rule each finish and the \
                     four tiles before it need exactly one; change the connections or the finish rule"
                );
                self.report(ProblemKind::UnclearBounce, tile, None, message);
            }
        }
    }
}

/// The effect of an action that names no tile.
fn effect_of(action: Action, start: usize) -> Effect {
    match action {
        Action::GoToStart => Effect::Jump { to: start, cause: JumpCause::ToStart, again: false },
        Action::SkipTurn { turns } => Effect::Skip(turns),
        Action::PlayAgain => Effect::RollAgain,
        Action::Jail { release, max_turns } => Effect::Jail { release, turns: max_turns },
        Action::MoveForward { .. } | Action::MoveBack { .. } | Action::RollForPath { .. } => Effect::Nothing,
    }
}
