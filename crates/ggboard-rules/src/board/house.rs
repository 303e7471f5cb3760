//! House rules: a few of a board's own rules, which a table may change.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Meet, Play, Rules};
use crate::{Action, Board, Dice, Stakes, Tile};

/// Of the tiles that do nothing, one in so many asks a question under that house rule.
const TILES_A_QUESTION: usize = 3;

/// What a right answer earns there.
const REWARD: Action = Action::Advance { steps: 2, again: false };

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
    /// `rules.quiz`.
    #[serde(default)]
    pub quiz: bool,
    /// Whether any tile is a `QUESTION`. Turning it on makes one of every third tile that has no action, where a
    /// right answer earns two steps. A board's own cannot be turned off.
    #[serde(default)]
    pub question_tiles: bool,
    /// `rules.challenge_every`, or 0 for never.
    #[serde(default)]
    pub challenge_every: u8,
}

impl Board {
    /// Those rules as this board has them.
    pub fn house_rules(&self) -> HouseRules {
        let rules = &self.play.rules;
        HouseRules {
            keep_one: rules.dice.keeps_one(),
            captures: rules.meet == Meet::Capture,
            pieces: rules.pieces,
            quiz: rules.quiz,
            question_tiles: self.play.has_question_tiles(),
            challenge_every: rules.challenge_every,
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
        let HouseRules { pieces, quiz, challenge_every, .. } = house;
        let mut rules = Rules { pieces, quiz, challenge_every, ..play.rules.clone() };
        if house.captures != own.captures {
            rules.meet = if house.captures { Meet::Capture } else { Meet::Share };
        }
        if house.keep_one != own.keep_one {
            let first = rules.dice.each().next().filter(|_| own.keep_one || rules.dice.each().len() == 1)?;
            rules.dice = Dice::new(vec![first.to_vec(); 1 + usize::from(house.keep_one)], house.keep_one)?;
        }
        let mut tiles = play.tiles.clone();
        if house.question_tiles != own.question_tiles {
            (house.question_tiles && add_questions(&mut tiles) > 0).then_some(())?;
        }
        let play = Play::checked(tiles, play.index.clone(), rules, play.decks.clone()).ok()?;
        play.has_room_at_home().then(|| Board { play: Arc::new(play), ..self.clone() })
    }
}

/// Gives how many tiles now ask.
fn add_questions(tiles: &mut [Tile]) -> usize {
    let idle = tiles.iter_mut().filter(|tile| tile.action.is_none() && tile.kind.may_have_action());
    let ask = |tile: &mut Tile| {
        tile.action = Some(Action::Question);
        tile.stakes = Some(Box::new(Stakes { actions: [None, Some(REWARD)], topic: None }));
    };
    idle.skip(1).step_by(TILES_A_QUESTION).map(ask).count()
}
