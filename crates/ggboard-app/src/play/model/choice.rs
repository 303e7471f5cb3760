//! What a seat can choose among: as buttons, and as posts on the board's tiles.

use ggboard_app::language::fill;
use ggboard_rules::{Board, Game, Input, TileId, TileKind};

use crate::model::history::label;
use crate::model::outlook::{Asked, Outlook};
use crate::words::Words;

/// One option of a decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) answer: Input,
    pub(crate) title: String,
    /// The tile that stands for it: the way's, the piece's or the rival's.
    tile: Option<TileId>,
    pub(crate) outlook: Outlook,
}

/// A tile that has to do with some choices, which it names by their places in the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Post {
    pub(crate) tile: u32,
    /// Those that the tile stands for. Rivals may share one.
    pub(crate) stands_for: Vec<usize>,
    /// Those that may end here.
    pub(crate) ends: Vec<usize>,
    pub(crate) captures: bool,
}

/// All that is on offer. It is empty while chance decides, or nothing does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Offer {
    pub(crate) choices: Vec<Choice>,
    pub(crate) posts: Vec<Post>,
}

impl Post {
    /// What a tap on it chooses, unless that is in doubt.
    pub(crate) fn choice(&self) -> Option<usize> {
        match (&self.stands_for[..], &self.ends[..]) {
            (&[only], _) | ([], &[only]) => Some(only),
            _ => None,
        }
    }
}

impl Offer {
    /// `names` are in seat order.
    pub(crate) fn new(board: &Board, game: &Game, names: &[&str], words: &'static Words) -> Self {
        let mut offer = Self::default();
        let Some(decision) = game.decision(board).filter(|decision| !decision.is_chance()) else {
            return offer;
        };
        let asked = Asked { board, game, seat: decision.seat(), names, words };
        for (index, answer) in decision.options().enumerate() {
            let choice = choice(asked, answer);
            if let Some(tile) = choice.tile {
                offer.post_on(tile).stands_for.push(index);
            }
            for ending in &choice.outlook.endings {
                // A move that is undone ends nowhere.
                for tile in ending.tile.into_iter().chain(ending.tile.and(ending.rest)) {
                    let post = offer.post_on(tile);
                    post.captures |= ending.captures && Some(tile) == ending.tile;
                    if !post.ends.contains(&index) && choice.tile != Some(tile) {
                        post.ends.push(index);
                    }
                }
            }
            offer.choices.push(choice);
        }
        offer
    }

    pub(crate) fn post(&self, tile: u32) -> Option<&Post> {
        self.posts.iter().find(|post| post.tile == tile)
    }

    pub(crate) fn tiles(&self) -> Vec<u32> {
        self.posts.iter().map(|post| post.tile).collect()
    }

    fn post_on(&mut self, TileId(tile): TileId) -> &mut Post {
        let known = self.posts.iter().position(|post| post.tile == tile);
        let index = known.unwrap_or_else(|| {
            self.posts.push(Post { tile, ..Post::default() });
            self.posts.len() - 1
        });
        &mut self.posts[index]
    }
}

fn choice(asked: Asked, answer: Input) -> Choice {
    let Asked { board, game, words, .. } = asked;
    let at = |sentence, tile| (fill(sentence, &[&label(Some(board), tile)]), Some(tile));
    let (title, tile) = match answer {
        Input::Choose(tile) => at(words.by_way_of, tile),
        Input::Move(tile) => {
            let new = board.tile(tile).is_some_and(|tile| tile.kind() == TileKind::Start);
            at(if new { words.new_piece } else { words.piece_on }, tile)
        }
        Input::Keep(roll) => (fill(words.keep_die, &[&roll]), None),
        Input::Pick(rival) => (asked.name(rival).to_owned(), game.position(board, rival)),
        // Chance gives these.
        Input::Roll(_) | Input::Throw(_) | Input::Draw(_) | Input::Judge(_) | Input::Rank(_) => {
            Default::default()
        }
        _ => (answer.to_string(), None),
    };
    Choice { answer, title, tile, outlook: asked.outlook(answer) }
}

#[cfg(test)]
mod tests;
