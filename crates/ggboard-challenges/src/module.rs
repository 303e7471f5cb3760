//! The module that a page loads for one game. `view/module.d.ts` describes it to the scripts.

use std::cell::RefCell;

use ggboard_challenges::{Due, Form, Referee, Skill};
use ggboard_rules::appeal::Appeal;
use ggboard_rules::{Minigame, Rng};
use wasm_bindgen::prelude::*;

thread_local! {
    static REFEREE: RefCell<Referee> = RefCell::default();
}

/// For the host's Worker: the words of a ruling, or none.
#[wasm_bindgen]
pub fn rule(appeal: &[u32]) -> Vec<u32> {
    let ruling = Appeal::from_words(appeal).and_then(|appeal| REFEREE.with_borrow_mut(|it| it.rule(&appeal)));
    ruling.map(|ruling| ruling.to_words()).unwrap_or_default()
}

/// For the page, which hands it to that Worker.
#[wasm_bindgen]
pub fn compiled() -> JsValue {
    wasm_bindgen::module()
}

#[wasm_bindgen]
pub struct Go(ggboard_challenges::Go);

#[wasm_bindgen]
impl Go {
    /// `players` is 0 in a room, 1 for practice, and more for a match.
    pub fn begin(game: &str, seed: u32, players: u8) -> Option<Go> {
        let form = [Form::Room, Form::Practice].get(usize::from(players)).copied();
        ggboard_challenges::Go::new(Minigame::with_id(game)?, seed, form.unwrap_or(Form::Match(players)))
            .map(Go)
    }

    pub fn apply(&mut self, input: u32) -> Option<String> {
        self.0.apply_and_tell(input)
    }

    pub fn due(&self) -> String {
        match self.0.due() {
            Due::Player => "player",
            Due::Chance => "chance",
            Due::Over => "over",
        }
        .into()
    }

    pub fn score(&self) -> u32 {
        self.0.score()
    }

    pub fn bot(&self, is_good: bool, luck: u32) -> u32 {
        self.0.bot(if is_good { Skill::Good } else { Skill::Careless }, &mut Rng::new(luck.into()))
    }

    pub fn scene(&self) -> String {
        self.0.scene()
    }
}

/// The module has nothing to do until it is called.
fn main() {}
