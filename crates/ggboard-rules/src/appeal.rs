//! For GGBoard's own crates: what a host asks the referee of a challenge, and what it is told.
//!
//! Either is a list of numbers on its way, since a page keeps the referee in another module, on another thread.

use crate::Minigame;

/// A question about one go at a challenge. It holds the whole go, so the referee need remember nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appeal {
    /// The game that is played.
    pub game: Minigame,
    /// Its deal.
    pub seed: u32,
    /// All that has been accepted so far.
    pub inputs: Vec<u32>,
    /// What is to follow.
    pub next: Next,
    /// Fresh randomness, for the dice that the input calls for, and for a bot's whim.
    pub luck: u32,
}

/// What is to follow in a go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// It only asks how things stand.
    Nothing,
    /// A player's input, which may be any number.
    Input(u32),
    /// What the game does for a player who has taken too long.
    Lapse,
    /// A bot's input.
    Bot {
        /// Whether it is the good bot, and not the careless one.
        is_good: bool,
    },
}

/// How a go stands after an [`Appeal`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ruling {
    /// The input and the dice that it called for. It is empty if the input was illegal.
    pub added: Vec<u32>,
    /// The score to show.
    pub score: u32,
    /// The score if time runs out now.
    pub at_the_bell: u32,
    /// Whether nothing more can be played.
    pub is_over: bool,
    /// Milliseconds for which what was added is shown.
    pub shown_ms: u32,
    /// Milliseconds after that for the next input, or 0 for as long as the go lasts.
    pub aim_ms: u32,
    /// Milliseconds that a whole go may last.
    pub go_ms: u32,
}

impl Appeal {
    /// As numbers.
    pub fn to_words(&self) -> Vec<u32> {
        let (kind, input) = match self.next {
            Next::Nothing => (0, 0),
            Next::Input(input) => (1, input),
            Next::Lapse => (2, 0),
            Next::Bot { is_good } => (3, is_good.into()),
        };
        [&[self.game.0.into(), self.seed, self.luck, kind, input], &self.inputs[..]].concat()
    }

    /// Undoes [`Appeal::to_words`].
    pub fn from_words(words: &[u32]) -> Option<Appeal> {
        let (&[game, seed, luck, kind, input], inputs) = words.split_first_chunk()?;
        let next = [Next::Nothing, Next::Input(input), Next::Lapse, Next::Bot { is_good: input == 1 }];
        let (game, next) = (Minigame::all().nth(game as usize)?, *next.get(kind as usize)?);
        Some(Appeal { game, seed, inputs: inputs.to_vec(), next, luck })
    }
}

impl Ruling {
    /// As numbers.
    pub fn to_words(&self) -> Vec<u32> {
        let Ruling { ref added, score, at_the_bell, is_over, shown_ms, aim_ms, go_ms } = *self;
        [&[score, at_the_bell, is_over.into(), shown_ms, aim_ms, go_ms], &added[..]].concat()
    }

    /// Undoes [`Ruling::to_words`].
    pub fn from_words(words: &[u32]) -> Option<Ruling> {
        let (&[score, at_the_bell, is_over, shown_ms, aim_ms, go_ms], added) = words.split_first_chunk()?;
        Some(Ruling {
            added: added.to_vec(),
            score,
            at_the_bell,
            is_over: is_over == 1,
            shown_ms,
            aim_ms,
            go_ms,
        })
    }
}
