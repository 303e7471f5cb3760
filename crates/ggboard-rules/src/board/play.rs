//! All that play depends on: what the file says, and a layout for each side made from it.

use super::motion::Leg;
use super::routes::Routes;
use super::{Layout, Rules};
use crate::{Action, Challenge, Deck, Face, FinishRule, Meet, Rolls, Tile, TileId, TileKind, limits};

/// Inside the crate a tile is its index in `tiles`.
#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) index: TileIndex,
    pub(crate) rules: Rules,
    pub(crate) decks: Vec<Deck>,
    /// 0 on a board without sides.
    pub(crate) sides: usize,
    /// By side. A board without sides has one.
    pub(crate) layouts: Vec<Layout>,
    /// Whether a move can end differently for a rival's piece that stands there.
    pieces_meet: bool,
    pub(crate) is_version_1: bool,
    /// [`Layout::plain_move`] by tile and face, so that most rolls cost one look-up. Empty after version 1.
    pub(crate) plain_moves: Vec<[Option<u16>; 6]>,
    /// [`Layout::leg`] by tile and steps, for the walks that meet a fork. Likewise empty.
    pub(crate) legs: Vec<[Leg; 7]>,
}

/// Finds a tile's index from its id.
pub(crate) type TileIndex = std::collections::BTreeMap<TileId, usize>;

/// Why an action cannot be on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    SeveralPieces,
    Sides,
}

impl Clash {
    pub(crate) fn of(action: &Action, rules: &Rules, has_sides: bool) -> Option<Clash> {
        match action {
            Action::Jail { .. } | Action::SwapPlaces | Action::Challenge { .. } | Action::PushBack { .. }
                if rules.pieces > 1 =>
            {
                Some(Clash::SeveralPieces)
            }
            Action::SwapPlaces if has_sides => Some(Clash::Sides),
            _ => None,
        }
    }
}

impl Play {
    /// Lays the tiles out for each side. `starts` has one tile for each, or the one start of all.
    pub(crate) fn new(
        mut tiles: Vec<Tile>,
        index: TileIndex,
        rules: Rules,
        decks: Vec<Deck>,
        starts: &[usize],
    ) -> Play {
        let sides = Tile::sides(&tiles);
        let lay_out = |(side, &start)| Layout::new(&tiles, &index, &rules, &decks, side, start);
        let layouts: Vec<Layout> = starts.iter().enumerate().map(lay_out).collect();
        if sides == 0 {
            for (position, tile) in tiles.iter_mut().enumerate() {
                tile.action = tile.action.map(|action| layouts[0].with_target(position, action));
            }
        }
        let is_version_1 = rules.are_version_1() && decks.is_empty() && tiles.iter().all(Tile::is_version_1);
        let plain_from = |tile| Face::ALL.map(|face| layouts[0].plain_move(tile, face).map(|end| end as u16));
        let tabled = 0..if is_version_1 { tiles.len() } else { 0 };
        let plain_moves = tabled.clone().map(plain_from).collect();
        let legs =
            tabled.map(|tile| std::array::from_fn(|steps| layouts[0].leg(tile, steps as u8))).collect();
        let mut spots = tiles.iter().zip(&layouts[0].tiles);
        let pieces_meet = spots.any(|(tile, spot)| tile.side.is_none() && spot.meet != Meet::Share);
        Play { tiles, index, rules, decks, sides, layouts, pieces_meet, is_version_1, plain_moves, legs }
    }

    /// Like [`Play::new`], for parts that come from no file. It says what is wrong, if play could suffer from it.
    pub(super) fn checked(
        tiles: Vec<Tile>,
        index: TileIndex,
        rules: Rules,
        decks: Vec<Deck>,
    ) -> Result<Play, &'static str> {
        let refuse = |fault, found: bool| if found { Err(fault) } else { Ok(()) };
        let sides = Tile::sides(&tiles);
        let mut starts = Vec::new();
        for side in 0..sides.max(1) {
            starts.extend(tiles.iter().position(|tile| tile.is_start_of(side, sides)));
            refuse("no start, or several", starts.len() <= side)?;
        }
        let start_count = tiles.iter().filter(|tile| tile.kind == TileKind::Start).count();
        refuse("no start, or several", start_count != starts.len())?;

        let can_roll = |rolls: Rolls| rolls.is_within(rules.dice.rolls());
        let bad_entry = rules.enter.is_some_and(|rolls| rolls.contains(0) || !can_roll(rolls));
        let bad_pieces = !(1..=limits::PIECES).contains(&rules.pieces.into());
        let most_rounds = if rules.pieces == 1 { limits::CHALLENGE_ROUNDS } else { 0 };
        refuse("a bad challenge", rules.challenge_every > most_rounds)?;
        refuse("an unknown rule", bad_entry || bad_pieces || !can_roll(rules.roll_again))?;

        let on_cards = decks.iter().flat_map(|deck| &deck.cards).filter_map(|card| card.action);
        refuse("a bad card", on_cards.clone().any(|action| !action.is_simple()))?;
        let asks_soundly = |tile: &Tile| {
            tile.stakes.is_some() == (tile.action == Some(Action::Question))
                && tile.actions().skip(1).all(Action::may_follow_verdict)
        };
        refuse("a bad question", !tiles.iter().all(asks_soundly))?;
        let is_sound = |action: Action| {
            Clash::of(&action, &rules, sides > 0).is_none()
                && action.target().is_none_or(|id| index.contains_key(&id))
                && !matches!(action, Action::DrawCard { deck } if usize::from(deck) >= decks.len())
                && !matches!(action, Action::Jail { rolls, .. } if !can_roll(rolls))
        };
        let act_soundly = tiles.iter().flat_map(Tile::actions).chain(on_cards).all(is_sound);
        let mut outcomes = tiles.iter().flat_map(|tile| &tile.outcomes);
        let leads_somewhere =
            outcomes.all(|(roll, id)| rules.dice.rolls().contains(*roll) && index.contains_key(id));
        refuse("a bad action", !act_soundly || !leads_somewhere)?;

        let play = Play::new(tiles, index, rules, decks, &starts);
        for layout in &play.layouts {
            let unclear = layout.finish_rule == FinishRule::Bounce && !layout.unclear_ways_back().is_empty();
            refuse("no clear way back from a finish", unclear)?;
            refuse("a dead end or a trap", !Routes::new(layout).always_lead_on(layout))?;
        }
        Ok(play)
    }

    /// Whether each side has a place to arrive for all its pieces.
    pub(super) fn has_room_at_home(&self) -> bool {
        self.layouts.iter().all(|layout| {
            let ends = layout.tiles.iter().filter(|spot| spot.is_open && spot.is_arrival());
            ends.clone().any(|spot| spot.stacks) || ends.count() >= self.rules.pieces.into()
        })
    }

    /// Whether, with so many seats, each has one piece whose game nothing but its own rolls and choices can change.
    pub(crate) fn are_independent(&self, seats: usize) -> bool {
        let strikes = |action| matches!(action, Action::SwapPlaces | Action::PushBack { .. });
        let affects_rivals = || self.pieces_meet || self.tiles.iter().flat_map(Tile::actions).any(strikes);
        let is_plain = self.rules.pieces == 1 && self.decks.is_empty() && self.challenges().next().is_none();
        is_plain && (seats == 1 || !affects_rivals())
    }

    /// Whether a game has more to keep than one tile a seat.
    #[inline]
    pub(crate) fn needs_extra(&self) -> bool {
        self.rules.pieces > 1 || self.sides > 0 || !self.decks.is_empty() || self.rules.mark_rounds()
    }

    /// That of its rounds, if it has one, and those of its tiles.
    pub(crate) fn challenges(&self) -> impl Iterator<Item = Challenge> {
        let of_rounds = (self.rules.challenge_every > 0).then(Challenge::default);
        of_rounds.into_iter().chain(self.tiles.iter().filter_map(Tile::challenge))
    }

    pub(crate) fn has_question_tiles(&self) -> bool {
        self.tiles.iter().any(|tile| tile.stakes.is_some())
    }
}
