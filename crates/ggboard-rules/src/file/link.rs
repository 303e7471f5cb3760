//! Joins the tiles and cards of a draft to one another: ids, connections, targets, starts and finishes.

use std::mem::take;

use super::action::{Aim, DraftAction, Reference};
use super::decks::DraftDeck;
use super::draft::{Draft, DraftTile};
use super::steps::{self, Blocked};
use crate::board::{Clash, Play, Rules, TileIndex};
use crate::model::{ActionKind, Count, Named};
use crate::problem::{Fault, Findings, Place, Quoted};
use crate::{Action, Deck, FinishRule, Stakes, Tile, TileId, TileKind};

/// Links as much as it can, so that later checks can report too. `None` if a start is missing.
pub(super) fn link(tiles: Vec<DraftTile>, draft: &mut Draft<'_>, findings: &mut Findings) -> Option<Play> {
    let places = tiles.iter().map(|draft| Place { tile: draft.id, line: Some(draft.tile.line) }).collect();
    let (index, rules) = (TileIndex::new(), take(&mut draft.rules));
    let mut linker = Linker { places, tiles: Vec::new(), index, rules, sides: 0, complete: true, findings };
    let (mut connections, mut actions) = (Vec::new(), Vec::new());
    for draft in tiles {
        linker.add(draft.id, draft.tile);
        connections.push(draft.connections);
        actions.push(draft.action);
    }
    linker.sides = Tile::sides(&linker.tiles);
    linker.check_finishes();
    let starts = linker.starts();
    for (tile, references) in connections.into_iter().enumerate() {
        linker.connect(tile, references);
    }
    linker.arm(actions, draft.version);
    let decks = (0..).zip(take(&mut draft.decks)).map(|(number, deck)| linker.deck(number, deck)).collect();

    let Linker { tiles, places, index, rules, complete, .. } = linker;
    if tiles.is_empty() {
        return None;
    }
    let play =
        Play::new(tiles, index, rules, decks, &Vec::from_iter(starts.iter().map(|start| start.unwrap_or(0))));
    if play.rules.finish == FinishRule::Bounce && draft.has_dice {
        let before = play.rules.dice.highest().saturating_sub(2);
        findings.add_by_side(&play, |layout| {
            let unclear =
                layout.unclear_ways_back().into_iter().map(|tile| (tile, layout.tiles[tile].entries.len()));
            let unclear = unclear.filter(|&(_, entries)| entries > 0 || complete);
            unclear.map(|(tile, entries)| (places[tile], Fault::UnclearBounce { entries, before })).collect()
        });
    }
    starts.iter().all(Option::is_some).then_some(play)
}

struct Linker<'f> {
    tiles: Vec<Tile>,
    places: Vec<Place>,
    index: TileIndex,
    rules: Rules,
    sides: usize,
    /// Whether every connection was made. If not, a gap in the path is no new problem.
    complete: bool,
    findings: &'f mut Findings,
}

impl Linker<'_> {
    fn report(&mut self, place: Place, line: u32, fault: Fault) {
        self.findings.add(Place { line: Some(line), ..place }, fault);
    }

    fn add(&mut self, id: Option<TileId>, tile: Tile) {
        let position = self.tiles.len();
        self.tiles.push(tile);
        let Some(id) = id else { return };
        let first = *self.index.entry(id).or_insert(position);
        if first != position {
            self.findings
                .add(self.places[position], Fault::RepeatedId { id, first_line: self.tiles[first].line });
        }
    }

    fn check_finishes(&mut self) {
        let ends = self.tiles.iter().filter(|tile| matches!(tile.kind, TileKind::Finish | TileKind::Home));
        for side in (0..self.sides.max(1)).filter(|&side| !ends.clone().any(|end| end.is_open_to(side))) {
            let fault = if self.sides == 0 { Fault::NoFinish } else { Fault::NoFinishFor { side } };
            self.findings.add(Place::default(), fault);
        }
    }

    /// By side, or the one start of all.
    fn starts(&mut self) -> Vec<Option<usize>> {
        let mut starts = vec![None; self.sides.max(1)];
        for (index, tile) in self.tiles.iter().enumerate().filter(|(_, tile)| tile.kind == TileKind::Start) {
            let Some(side) = tile.side().or((self.sides == 0).then_some(0)) else {
                self.findings.add(self.places[index], Fault::StartWithoutSide);
                continue;
            };
            let first = *starts[side].get_or_insert(index);
            if first != index {
                self.findings.add(self.places[index], Fault::SecondStart { first: self.tiles[first].id });
            }
        }
        for side in (0..starts.len()).filter(|&side| starts[side].is_none()) {
            let fault = if self.sides == 0 { Fault::NoStart } else { Fault::NoStartFor { side } };
            self.findings.add(Place::default(), fault);
        }
        starts
    }

    /// The tile that `reference` names. `unknown` is the fault at `place` if there is none.
    fn find(&mut self, place: Place, reference: Reference, unknown: fn(TileId) -> Fault) -> Option<usize> {
        let Reference { id, line } = reference;
        let found = self.index.get(&id).copied();
        if found.is_none() {
            self.report(place, line, unknown(id));
        }
        found
    }

    fn connect(&mut self, tile: usize, references: Option<Vec<Reference>>) {
        let place = self.places[tile];
        self.complete &= references.is_some();
        for reference @ Reference { id, line } in references.unwrap_or_default() {
            match self.find(place, reference, Fault::UnknownConnection) {
                None => self.complete = false,
                Some(exit) if exit == tile => self.report(place, line, Fault::SelfConnection(id)),
                Some(exit) if self.tiles[tile].exits.contains(&exit) => {
                    self.report(place, line, Fault::RepeatedConnection(id));
                }
                Some(exit) => {
                    self.tiles[tile].connections.push(id);
                    self.tiles[tile].exits.push(exit);
                }
            }
        }
    }

    /// Gives each tile its action.
    fn arm(&mut self, actions: Vec<Option<DraftAction>>, version: u32) {
        let counted = (version == 1).then(|| steps::count(&self.tiles, &actions));
        for (tile, draft) in actions.into_iter().enumerate() {
            let (Some(mut draft), place) = (draft, self.places[tile]) else { continue };
            if let Some((Aim::Steps { line, .. }, counted)) = draft.aim.zip(counted.as_ref()) {
                let end = counted[tile].map_err(|blocked| self.refuse_steps(place, line, blocked));
                draft.aim = end.ok().map(|end| Aim::Target(Reference { id: self.tiles[end].id, line }));
            }
            for (rolls, reference) in take(&mut draft.outcomes) {
                if self.find(place, reference, Fault::UnknownTarget).is_some() {
                    draft.plain.outcomes.extend(rolls.iter().map(|roll| (roll, reference.id.0)));
                }
            }
            self.tiles[tile].outcomes = draft.plain.outcome_tiles();
            if draft.plain.kind == ActionKind::Question {
                let actions = take(&mut draft.verdicts).map(|inner| self.action(place, *inner?));
                let topic = Some(draft.plain.topic.to_string()).filter(|topic| !topic.is_empty());
                self.tiles[tile].stakes = Some(Box::new(Stakes { actions, topic }));
            }
            self.tiles[tile].action = self.action(place, draft);
        }
    }

    fn action(&mut self, place: Place, draft: DraftAction) -> Option<Action> {
        let DraftAction { mut plain, aim, deck, line, .. } = draft;
        if plain.kind.direction().is_some() {
            plain = match aim? {
                Aim::Target(reference) => {
                    self.find(place, reference, Fault::UnknownTarget)?;
                    plain.with_target(reference.id.0)
                }
                Aim::Steps { steps, .. } => plain.with_count(Count::Steps, steps),
            };
        }
        let action = plain.lower(self.rules.dice.highest(), deck)?;
        match Clash::of(&action, &self.rules, self.sides > 0) {
            Some(Clash::SeveralPieces) => {
                self.report(place, line, Fault::NotWithSeveralPieces(plain.kind.name()))
            }
            Some(Clash::Sides) => self.report(place, line, Fault::SwapWithSides),
            None => {}
        }
        Some(action)
    }

    fn deck(&mut self, number: u8, DraftDeck { mut deck, line, actions }: DraftDeck) -> Deck {
        for (card, draft) in deck.cards.iter_mut().zip(actions) {
            card.action = draft.and_then(|draft| self.action(Place::default(), draft));
        }
        if self.tiles.iter().flat_map(Tile::actions).all(|action| action != Action::DrawCard { deck: number })
        {
            self.findings.add(Place::line(line), Fault::UnusedDeck(Quoted::new(&deck.name)));
        }
        deck
    }

    fn refuse_steps(&mut self, place: Place, line: u32, blocked: Blocked) {
        if blocked.branches || self.complete {
            let at = self.tiles[blocked.tile].id;
            let fault = if blocked.branches { Fault::StepsBranch { at } } else { Fault::StepsEnd { at } };
            self.report(place, line, fault);
        }
    }
}
