//! The one interface of a game.

use ggboard_rules::Rng;
use serde::Serialize;

/// One of the ways to play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The short one, for a room.
    Room,
    /// Alone, at full length.
    Practice,
    /// So many players, in turns. A game that has no match takes it for practice.
    Match(u8),
}

/// Whose input a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Player,
    /// Any number, from which the dice follow. It must come from whoever judges.
    Chance,
    Over,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Careless,
    Good,
}

/// A game in progress. One seed and one list of inputs give one score, on every machine.
///
/// An input is a number, so that a room can carry it unread. Each game says what its numbers mean.
pub trait Challenge {
    /// What an input led to, in enough detail for the view to play it out.
    type Told: Serialize;

    /// Milliseconds that a go in a room may last.
    const GO_MS: u32 = 60_000;

    /// Milliseconds that a player in a room has for each input, and the input that is given for one who takes longer.
    const LAPSE: Option<(u32, u32)> = None;

    fn new(seed: u32, form: Form) -> Self;

    fn due(&self) -> Due;

    /// `None` if the input is illegal, which changes nothing.
    fn apply(&mut self, input: u32) -> Option<Self::Told>;

    fn score(&self) -> u32;

    /// The score, if time runs out now.
    fn score_at_the_bell(&self) -> u32 {
        self.score()
    }

    /// A legal input, while a [player](Due::Player)'s is due. It knows no more than a player sees.
    fn bot(&self, skill: Skill, rng: &mut Rng) -> u32;

    /// All that the view draws while nothing moves.
    fn scene(&self) -> impl Serialize;

    /// Milliseconds that the view takes to play it out.
    fn shown_ms(told: &Self::Told) -> u32;
}
