//! One go at any of the games.

use ggboard_rules::{Minigame, Rng};

use crate::challenge::{Challenge, Due, Form, Skill};

/// A game, chosen while the program runs, and the inputs that it has taken.
pub struct Go {
    game: Box<dyn AnyGame>,
    inputs: Vec<u32>,
}

impl Go {
    /// `None` if this build lacks the game.
    pub fn new(game: Minigame, seed: u32, form: Form) -> Option<Go> {
        let game: Box<dyn AnyGame> = match game.id() {
            #[cfg(feature = "marbles")]
            "marbles" => Box::new(crate::marbles::Marbles::new(seed, form)),
            #[cfg(feature = "gems")]
            "gems" => Box::new(crate::gems::Gems::new(seed, form)),
            #[cfg(feature = "duel")]
            "duel" => Box::new(crate::duel::Duel::new(seed, form)),
            _ => return None,
        };
        Some(Go { game, inputs: Vec::new() })
    }

    /// A whole go by a bot, whose whims and dice follow from `luck`.
    pub fn by_bot(game: Minigame, seed: u32, form: Form, skill: Skill, luck: u64) -> Option<Go> {
        let (mut go, mut rng) = (Go::new(game, seed, form)?, Rng::new(luck));
        loop {
            let input = match go.due() {
                Due::Player => go.bot(skill, &mut rng),
                Due::Chance => rng.next_u64() as u32,
                Due::Over => return Some(go),
            };
            go.apply(input)?;
        }
    }

    /// Gives the milliseconds for which the input is shown, or `None` if it is illegal.
    pub fn apply(&mut self, input: u32) -> Option<u32> {
        self.game.apply(input, None).inspect(|_| self.inputs.push(input))
    }

    /// Likewise, but gives what [happened](Challenge::Told), as JSON.
    pub fn apply_and_tell(&mut self, input: u32) -> Option<String> {
        let mut told = String::new();
        self.game.apply(input, Some(&mut told)).inspect(|_| self.inputs.push(input)).map(|_| told)
    }

    pub fn inputs(&self) -> &[u32] {
        &self.inputs
    }

    pub fn due(&self) -> Due {
        self.game.due()
    }

    pub fn score(&self) -> u32 {
        self.game.scores().0
    }

    pub fn score_at_the_bell(&self) -> u32 {
        self.game.scores().1
    }

    pub fn bot(&self, skill: Skill, rng: &mut Rng) -> u32 {
        self.game.bot(skill, rng)
    }

    /// Its [scene](Challenge::scene), as JSON.
    pub fn scene(&self) -> String {
        self.game.scene()
    }

    /// [`Challenge::GO_MS`] and [`Challenge::LAPSE`].
    pub(crate) fn limits(&self) -> (u32, Option<(u32, u32)>) {
        self.game.limits()
    }
}

/// A [`Challenge`] without its types.
trait AnyGame: Send {
    fn due(&self) -> Due;
    fn apply(&mut self, input: u32, told: Option<&mut String>) -> Option<u32>;
    fn scores(&self) -> (u32, u32);
    fn bot(&self, skill: Skill, rng: &mut Rng) -> u32;
    fn scene(&self) -> String;
    fn limits(&self) -> (u32, Option<(u32, u32)>);
}

impl<Game: Challenge + Send> AnyGame for Game {
    fn due(&self) -> Due {
        Challenge::due(self)
    }

    fn apply(&mut self, input: u32, json: Option<&mut String>) -> Option<u32> {
        let told = (Challenge::due(self) != Due::Over).then(|| Challenge::apply(self, input))??;
        if let Some(json) = json {
            *json = serde_json::to_string(&told).unwrap_or_default();
        }
        Some(Game::shown_ms(&told))
    }

    fn scores(&self) -> (u32, u32) {
        (self.score(), self.score_at_the_bell())
    }

    fn bot(&self, skill: Skill, rng: &mut Rng) -> u32 {
        Challenge::bot(self, skill, rng)
    }

    fn scene(&self) -> String {
        serde_json::to_string(&Challenge::scene(self)).unwrap_or_default()
    }

    fn limits(&self) -> (u32, Option<(u32, u32)>) {
        (Game::GO_MS, Game::LAPSE)
    }
}
