//! The board as one side's pieces find it.

use std::sync::OnceLock;

use super::action::Effect;
use super::hop::Hop;
use super::motion::Reach;
use super::steps::Steps;
use super::{Rules, TileIndex};
use crate::graph::Graph;
use crate::{Action, Challenge, Deck, Dice, FinishRule, Meet, Rolls, Tile, TileId, TileKind};

/// All that the game of a lone piece depends on. A tile has the same index in every side's layout.
#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) tiles: Vec<Spot>,
    pub(crate) start: usize,
    pub(crate) finish_rule: FinishRule,
    pub(crate) roll_again: Rolls,
    pub(crate) dice: Dice,
    pub(crate) enter: Option<Rolls>,
    /// By deck and card.
    pub(crate) cards: Vec<Vec<Effect>>,
    /// The fewest connections from each tile to a finish or home.
    pub(crate) distances: Vec<Option<u32>>,
    pub(crate) ahead: Steps,
    pub(crate) behind: Steps,
    /// By steps and tile. It is made when a piece of several is first asked whether it can move.
    pub(super) reaches: OnceLock<Vec<Vec<Reach>>>,
    /// By roll and tile, and made likewise.
    pub(super) hops: OnceLock<Vec<Vec<Hop>>>,
}

/// A tile, for one side.
#[derive(Debug)]
pub(crate) struct Spot {
    pub(crate) id: TileId,
    pub(crate) kind: TileKind,
    /// Whether the side may enter it. If not, it has no exits and no effect.
    pub(crate) is_open: bool,
    /// The connections that count for the side.
    pub(crate) exits: Vec<usize>,
    /// `exits`, as ids.
    pub(crate) connections: Vec<TileId>,
    /// The tiles that lead here, in the order of the file. Connections out of a finish never count.
    pub(crate) entries: Vec<usize>,
    pub(crate) effect: Effect,
    /// The targets of a `ROLL_FOR_PATH`, by roll.
    pub(crate) outcomes: Vec<(u8, usize)>,
    /// After a wrong answer to its question, and after a right one.
    verdicts: Option<Box<[Effect; 2]>>,
    pub(crate) meet: Meet,
    pub(crate) stacks: bool,
    /// Every subset of `connections`, by the bits of those left out, since `Game::options` lends its list from the board.
    subsets: OnceLock<Vec<Vec<TileId>>>,
}

impl Spot {
    #[inline]
    pub(crate) fn is_finish(&self) -> bool {
        self.kind == TileKind::Finish
    }

    /// Whether a piece that rests here has arrived.
    #[inline]
    pub(crate) fn is_arrival(&self) -> bool {
        matches!(self.kind, TileKind::Finish | TileKind::Home)
    }

    /// The effects of a wrong and a right answer. Empty unless it asks a question.
    pub(crate) fn verdicts(&self) -> &[Effect] {
        self.verdicts.as_ref().map_or(&[], |effects| &effects[..])
    }

    /// Its own effect, and those of its verdicts.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &Effect> {
        [&self.effect].into_iter().chain(self.verdicts())
    }

    /// The tile that a bouncing piece goes back to.
    pub(crate) fn only_entry(&self) -> Option<usize> {
        if let [entry] = self.entries[..] { Some(entry) } else { None }
    }

    /// The exits whose bits are not set in `closed`.
    #[inline]
    pub(crate) fn exits_but(&self, closed: u16) -> impl Iterator<Item = usize> {
        (0..).zip(&self.exits).filter(move |(way, _)| closed >> way & 1 == 0).map(|(_, &exit)| exit)
    }

    /// Likewise, as ids.
    pub(crate) fn connections_but(&self, closed: u16) -> &[TileId] {
        if closed == 0 {
            return &self.connections;
        }
        let subset = |closed: usize| {
            let open = self.connections.iter().enumerate().filter(|(way, _)| closed >> way & 1 == 0);
            open.map(|(_, &id)| id).collect()
        };
        let subsets = self.subsets.get_or_init(|| (0..1 << self.connections.len()).map(subset).collect());
        &subsets[usize::from(closed) % subsets.len()]
    }

    fn new(tile: &Tile, all: &[Tile], rules: &Rules, side: usize) -> Spot {
        let is_open = tile.is_open_to(side);
        let has_own = tile.exits.iter().any(|&exit| all[exit].side() == Some(side));
        let counts = |&exit: &usize| is_open && all[exit].side() == has_own.then_some(side);
        let exits: Vec<usize> = tile.exits.iter().copied().filter(counts).collect();
        let is_shared = matches!(tile.kind, TileKind::Start | TileKind::Finish);
        Spot {
            id: tile.id,
            kind: tile.kind,
            is_open,
            connections: exits.iter().map(|&exit| all[exit].id).collect(),
            exits,
            entries: Vec::new(),
            effect: Effect::Nothing,
            outcomes: Vec::new(),
            verdicts: None,
            meet: if is_shared { Meet::Share } else { tile.meet.unwrap_or(rules.meet) },
            stacks: is_shared || rules.stack,
            subsets: OnceLock::new(),
        }
    }
}

impl Layout {
    /// An action whose target is no tile, or is closed to the side, does nothing here.
    pub(super) fn new(
        all: &[Tile],
        index: &TileIndex,
        rules: &Rules,
        decks: &[Deck],
        side: usize,
        start: usize,
    ) -> Layout {
        let find = |id| index.get(&id).copied().filter(|&tile| all[tile].is_open_to(side));
        let effect = |action: Option<Action>| {
            action.and_then(|action| Effect::of(action, start, &find)).unwrap_or(Effect::Nothing)
        };
        let mut tiles: Vec<Spot> = all.iter().map(|tile| Spot::new(tile, all, rules, side)).collect();
        let mut onward = Graph::new(tiles.len());
        for (from, tile) in
            all.iter().enumerate().filter(|(_, tile)| tile.is_open_to(side) && !tile.is_finish())
        {
            tiles[from].effect = effect(tile.action);
            tiles[from].verdicts = tile.stakes().map(|stakes| Box::new(stakes.actions.map(effect)));
            tiles[from].outcomes =
                tile.outcomes.iter().filter_map(|&(roll, id)| Some((roll, find(id)?))).collect();
            for to in tiles[from].exits.clone() {
                onward.connect(from, to);
                tiles[to].entries.push(from);
            }
        }
        let cards: Vec<Vec<Effect>> =
            decks.iter().map(|deck| deck.cards.iter().map(|card| effect(card.action)).collect()).collect();

        let ends = (0..tiles.len()).filter(|&tile| tiles[tile].is_open && tiles[tile].is_arrival());
        let (distances, from_start) = (onward.reversed().distances(ends), onward.distances([start]));
        let effects = tiles.iter().flat_map(Spot::effects).chain(cards.iter().flatten());
        let prize = if rules.challenge_every > 0 { Challenge::default().longest_prize() } else { 0 };
        let longest = effects.map(Effect::steps).fold(prize, u32::max);
        let each = tiles.iter().enumerate();
        let ahead = each.clone().map(|(tile, spot)| {
            nearest(spot.exits_but(0), &distances).filter(|_| !spot.is_finish()).unwrap_or(tile)
        });
        let behind = each.map(|(tile, spot)| {
            nearest(spot.entries.iter().copied(), &from_start).filter(|_| tile != start).unwrap_or(tile)
        });
        Layout {
            ahead: Steps::new(ahead, longest),
            behind: Steps::new(behind, longest),
            tiles,
            start,
            finish_rule: rules.finish,
            roll_again: rules.roll_again,
            dice: rules.dice.clone(),
            enter: rules.enter,
            cards,
            distances,
            reaches: OnceLock::new(),
            hops: OnceLock::new(),
        }
    }

    pub(crate) fn start_id(&self) -> TileId {
        self.tiles[self.start].id
    }

    /// The action of `tile`, with the target that its steps lead to.
    pub(super) fn with_target(&self, tile: usize, action: Action) -> Action {
        match action {
            Action::Advance { steps, again } => {
                Action::MoveForward { target: self.tiles[self.ahead.follow(tile, steps)].id, again }
            }
            Action::Retreat { steps, again } => {
                Action::MoveBack { target: self.tiles[self.behind.follow(tile, steps)].id, again }
            }
            _ => action,
        }
    }

    /// The exit of `tile` with the fewest connections to a finish or home; of equals, the first listed.
    pub(crate) fn shortest_exit(&self, tile: usize) -> Option<usize> {
        self.shortest_exit_but(tile, 0)
    }

    /// Likewise, of those whose bits are not set in `closed`.
    pub(crate) fn shortest_exit_but(&self, tile: usize, closed: u16) -> Option<usize> {
        nearest(self.tiles[tile].exits_but(closed), &self.distances)
    }

    /// The tiles within a bounce of a finish from which the way back branches or ends, in order.
    pub(crate) fn unclear_ways_back(&self) -> Vec<usize> {
        // The longest bounce is one step short of the highest roll.
        let left_by_a_bounce = usize::from(self.dice.highest()) - 1;
        let mut unclear = vec![false; self.tiles.len()];
        for finish in
            (0..self.tiles.len()).filter(|&tile| self.tiles[tile].is_finish() && self.tiles[tile].is_open)
        {
            let way_back = std::iter::successors(Some(finish), |&tile| self.tiles[tile].only_entry());
            way_back
                .take(left_by_a_bounce)
                .for_each(|tile| unclear[tile] = self.tiles[tile].only_entry().is_none());
        }
        (0..unclear.len()).filter(|&tile| unclear[tile]).collect()
    }
}

/// The first of the tiles with the least distance.
fn nearest(tiles: impl Iterator<Item = usize>, distances: &[Option<u32>]) -> Option<usize> {
    tiles.min_by_key(|&tile| distances[tile].unwrap_or(u32::MAX))
}
