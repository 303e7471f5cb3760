//! The games that a challenge can be. The rules know only their names.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Each game's id, which names its folder in `ggboard-challenges`, and its names in English and Portuguese. Stored
/// boards know a game by its place here, so a new one goes at the end.
const GAMES: &[[&str; 3]] =
    &[["marbles", "Marbles", "Bolinha de gude"], ["gems", "Gems", "Joias"], ["duel", "Duel", "Duelo"]];

/// A short game that every seat plays at once, in a [`Challenge`](crate::Challenge).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Minigame(pub(crate) u8);

impl Minigame {
    pub(crate) const COUNT: usize = GAMES.len();

    /// All that there are.
    pub fn all() -> impl ExactSizeIterator<Item = Minigame> + Clone {
        (0..Self::COUNT as u8).map(Minigame)
    }

    /// The game with this [id](Minigame::id).
    pub fn with_id(id: &str) -> Option<Minigame> {
        Minigame::all().find(|game| game.id() == id)
    }

    /// What a board file calls it, such as `gems`.
    pub fn id(self) -> &'static str {
        GAMES[usize::from(self.0)][0]
    }

    /// What players call it: in Portuguese for `pt`, and else in English.
    pub fn title(self, language: &str) -> &'static str {
        GAMES[usize::from(self.0)][1 + usize::from(language == "pt")]
    }
}

impl TryFrom<u8> for Minigame {
    type Error = &'static str;

    fn try_from(place: u8) -> Result<Minigame, &'static str> {
        Minigame::all().nth(place.into()).ok_or("no game has this number")
    }
}

impl From<Minigame> for u8 {
    fn from(game: Minigame) -> u8 {
        game.0
    }
}

impl fmt::Debug for Minigame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
