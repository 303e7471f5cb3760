//! Replays the goes of a room's challenge for its host.

use ggboard_rules::appeal::{Appeal, Next, Ruling};
use ggboard_rules::{Minigame, Rng};

use crate::challenge::{Due, Form, Skill};
use crate::go::Go;

/// Goes that are kept: more than a room has at once.
const KEPT: usize = 128;

/// Rules on appeals. It keeps each go as it left it, so that a shot is rolled once and not again with each later one.
#[derive(Default)]
pub struct Referee {
    deal: Option<(Minigame, u32)>,
    goes: Vec<Go>,
}

impl Referee {
    /// `None` if this build lacks the game, or the inputs so far are not a go at it.
    pub fn rule(&mut self, appeal: &Appeal) -> Option<Ruling> {
        let (mut go, mut rng) = (self.go_of(appeal)?, Rng::new(appeal.luck.into()));
        let (go_ms, lapse) = go.limits();
        let input = match appeal.next {
            _ if go.due() != Due::Player => None,
            Next::Nothing => None,
            Next::Input(input) => Some(input),
            Next::Lapse => lapse.map(|(_, input)| input),
            Next::Bot { is_good } => {
                Some(go.bot(if is_good { Skill::Good } else { Skill::Careless }, &mut rng))
            }
        };
        let mut shown_ms = input.and_then(|input| go.apply(input)).unwrap_or(0);
        while go.due() == Due::Chance {
            shown_ms += go.apply(rng.next_u64() as u32)?;
        }
        let ruling = Ruling {
            added: go.inputs()[appeal.inputs.len()..].to_vec(),
            score: go.score(),
            at_the_bell: go.score_at_the_bell(),
            is_over: go.due() == Due::Over,
            shown_ms,
            aim_ms: lapse.map_or(0, |(aim_ms, _)| aim_ms),
            go_ms,
        };
        self.goes.insert(0, go);
        self.goes.truncate(KEPT);
        Some(ruling)
    }

    fn go_of(&mut self, &Appeal { game, seed, ref inputs, .. }: &Appeal) -> Option<Go> {
        if self.deal.replace((game, seed)) != Some((game, seed)) {
            self.goes.clear();
        }
        if let Some(kept) = self.goes.iter().position(|go| go.inputs() == inputs) {
            return Some(self.goes.remove(kept));
        }
        let mut go = Go::new(game, seed, Form::Room)?;
        inputs.iter().all(|&input| go.apply(input).is_some()).then_some(go)
    }
}
