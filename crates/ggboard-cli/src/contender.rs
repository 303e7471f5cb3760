//! How `ggboard bot` plays a room's challenges.

use std::hash::{BuildHasher, RandomState};

use ggboard_challenges::{Due, Form, Go, Skill};
use ggboard_net::{ChallengeRole, Challenged, Contention};
use ggboard_rules::Rng;

pub(crate) struct Contender {
    skill: Skill,
    whims: u64,
}

impl Contender {
    pub(crate) fn new(skill: Skill) -> Self {
        Self { skill, whims: RandomState::new().hash_one(()) }
    }

    /// Shown the same go twice, it gives the same input, and so makes up for one that was lost.
    pub(crate) fn contend(&self, challenge: &Challenged) -> Option<Contention> {
        let ChallengeRole::Plays(own) = &challenge.role else { return challenge.ready() };
        let (mut go, index) = (Go::new(challenge.game, own.seed, Form::Room)?, own.inputs.len() as u32);
        own.inputs.iter().try_for_each(|&input| go.apply(input).map(drop))?;
        let mut rng = Rng::new(self.whims ^ (u64::from(own.seed) << u32::BITS | u64::from(index)));
        challenge.input(index, (go.due() == Due::Player).then(|| go.bot(self.skill, &mut rng))?)
    }
}
