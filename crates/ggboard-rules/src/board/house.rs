//! House rules: a few of a board's own rules, which a table may change.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Meet, Play, Rules};
use crate::{Board, Dice};

/// The rules that a table may change without editing the file. Begin with [`Board::house_rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HouseRules {
    /// `rules.keep_one`. Turning it on doubles a board's single die; turning it off leaves the first die.
    pub keep_one: bool,
    /// Whether `rules.meet` is `capture`. Turning it off makes pieces share.
    pub captures: bool,
    /// `rules.pieces`.
    pub pieces: u8,
}

impl Board {
    /// Those rules as this board has them.
    pub fn house_rules(&self) -> HouseRules {
        let rules = &self.play.rules;
        HouseRules {
            keep_one: rules.dice.keeps_one(),
            captures: rules.meet == Meet::Capture,
            pieces: rules.pieces,
        }
    }

    /// The board that its file would give with these rules, if that is valid and can be won.
    ///
    /// A board whose several dice are added up cannot keep one, since its rolls would change.
    ///
    /// ```
    /// # let board = ggboard_rules::Board::read(include_bytes!("../../tests/samples/chutes-and-ladders.json"))?;
    /// let mut rules = board.house_rules();
    /// (rules.keep_one, rules.pieces) = (true, 2);
    /// let livelier = board.with_house_rules(rules).unwrap();
    /// assert_eq!((livelier.dice().each().count(), livelier.pieces()), (2, 2));
    /// # Ok::<(), ggboard_rules::InvalidBoard>(())
    /// ```
    pub fn with_house_rules(&self, house: HouseRules) -> Option<Board> {
        let (own, play) = (self.house_rules(), &*self.play);
        if house == own {
            return Some(self.clone());
        }
        let mut rules = Rules { pieces: house.pieces, ..play.rules.clone() };
        if house.captures != own.captures {
            rules.meet = if house.captures { Meet::Capture } else { Meet::Share };
        }
        if house.keep_one != own.keep_one {
            let first = rules.dice.each().next().filter(|_| own.keep_one || rules.dice.each().len() == 1)?;
            rules.dice = Dice::new(vec![first.to_vec(); 1 + usize::from(house.keep_one)], house.keep_one)?;
        }
        let play = Play::checked(play.tiles.clone(), play.index.clone(), rules, play.decks.clone()).ok()?;
        play.has_room_at_home().then(|| Board { play: Arc::new(play), look: self.look.clone() })
    }
}
