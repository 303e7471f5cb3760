//! A question as one device is shown it, and that device's reply.

use std::sync::Arc;

use ggboard_rules::PictureHeader;
use ggboard_rules::limits::{MESSAGE_CHARS, OPTIONS};
use serde::{Deserialize, Serialize};

use crate::questions::QUESTION_PICTURE_BYTES;
use crate::{PlayerId, codec};

/// The question that holds the game. Its texts are a stranger's: show them as text, never as markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Asked {
    /// Names it in commands.
    pub id: u32,
    /// What is asked.
    pub text: String,
    /// What to [pick](Self::pick) from, in an order that tells nothing. Without any, the answer is
    /// [written](Self::write).
    pub options: Vec<String>,
    /// On a tile, the player whose verdict counts. In a round, every player's does.
    pub player: Option<PlayerId>,
    /// How many have answered.
    pub answered: u8,
    /// How many are asked, and are there.
    pub expected: u8,
    /// What this device has to answer: once for each of its players, or once for its team.
    pub own: Vec<OwnAnswer>,
    /// Milliseconds that were left when the host last told, to answer or to read the outcome. There are none
    /// while the outcome waits for [`Command::LeaveQuestion`](crate::Command::LeaveQuestion).
    pub left_ms: Option<u32>,
    /// Milliseconds in all, likewise.
    pub total_ms: u32,
    /// When those end, on the clock that `now` comes from, unless the game is paused.
    pub deadline: Option<u64>,
    /// Once it has closed.
    pub outcome: Option<Outcome>,
    pub(crate) picture_bytes: u32,
    #[serde(skip)]
    picture: Option<Arc<Vec<u8>>>,
}

/// One answer that a device has to give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OwnAnswer {
    /// For whom.
    pub player: PlayerId,
    /// The words that the host has received.
    pub given: Option<String>,
    /// Whether they count as right. It is false until the question has closed.
    pub right: bool,
}

/// How a question turned out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The answers that are right.
    pub right: Vec<String>,
    /// It may be empty.
    pub explanation: String,
    /// One for each option. Where the answer is written, the host has one for each that was given, the commonest
    /// first, and a guest none.
    pub tallies: Vec<Tally>,
    /// How many were right.
    pub right_count: u8,
    /// Whether each player that was asked counts as right, in seat order.
    pub verdicts: Vec<(PlayerId, bool)>,
}

/// How many gave one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Its words.
    pub answer: String,
    /// How many.
    pub count: u8,
    /// Whether it counts as right.
    pub right: bool,
}

/// An answer to one question, for [`Command::Reply`](crate::Command::Reply).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) id: u32,
    pub(crate) player: PlayerId,
    pub(crate) words: String,
}

impl Asked {
    pub(crate) fn new(id: u32, text: String, options: Vec<String>, picture_bytes: usize) -> Self {
        Self {
            id,
            text,
            options,
            player: None,
            answered: 0,
            expected: 0,
            own: Vec::new(),
            left_ms: None,
            total_ms: 0,
            deadline: None,
            outcome: None,
            picture_bytes: picture_bytes as u32,
            picture: None,
        }
    }

    /// The first of this device's players that has yet to answer, while the question is open.
    pub fn answerer(&self) -> Option<PlayerId> {
        self.own.iter().find(|own| own.given.is_none() && self.outcome.is_none()).map(|own| own.player)
    }

    /// That player's choice of the option at this index.
    pub fn pick(&self, option: usize) -> Option<Reply> {
        self.write(self.options.get(option)?)
    }

    /// That player's own words, of which the first 500 characters count.
    pub fn write(&self, words: &str) -> Option<Reply> {
        Some(Reply {
            id: self.id,
            player: self.answerer()?,
            words: words.chars().take(MESSAGE_CHARS).collect(),
        })
    }

    /// Whether it has a picture, which comes a moment after its words.
    pub fn has_picture(&self) -> bool {
        self.picture_bytes > 0
    }

    /// That PNG, JPEG or WebP file, once it has come. Its header has been checked.
    pub fn picture(&self) -> Option<&[u8]> {
        self.picture.as_ref().map(|file| &file[..])
    }
}

/// What a device has of the question, unread: a page that meets none needs no code to read one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asking {
    /// An [`Asked`], or nothing.
    pub(crate) bytes: Vec<u8>,
    pub(crate) heard_at: u64,
    /// The question's id, and what has come of its picture.
    picture: (u32, Arc<Vec<u8>>),
}

impl Asking {
    /// Takes the part of a question's picture that begins at this byte.
    pub(crate) fn add_to_picture(&mut self, id: u32, at: u32, part: &[u8]) {
        if at == 0 {
            self.picture = (id, Arc::default());
        }
        let (own, file) = &mut self.picture;
        if (*own, file.len()) == (id, at as usize) && file.len() + part.len() <= QUESTION_PICTURE_BYTES {
            Arc::make_mut(file).extend_from_slice(part);
        }
    }

    pub(crate) fn read(&self, paused: bool) -> Option<Asked> {
        let mut asked: Asked = codec::decode(&self.bytes).ok()?;
        let (id, file) = &self.picture;
        let is_whole = (*id, file.len()) == (asked.id, asked.picture_bytes as usize);
        asked.picture = (is_whole && PictureHeader::read(file).is_ok()).then(|| file.clone());
        asked.deadline = asked.left_ms.filter(|_| !paused).map(|left| self.heard_at + u64::from(left));
        (asked.options.len() <= OPTIONS && asked.own.len() <= ggboard_rules::Seat::MAX_COUNT).then_some(asked)
    }
}
