//! The words in which tests of challenges are written.

use ggboard_challenges::{Due, Form, Go, Skill};
use ggboard_rules::Rng;

use super::script::{HOST, pack};
use super::world::World;
use crate::{BoardPack, ChallengeRole, Challenged, Command, ShownGo};

/// A line on which every roll is 1, and whose first tile is a challenge at this game.
pub(super) fn board_with(game: &str) -> BoardPack {
    let tile = |id: u32| {
        let rest = match id {
            0 => r#""type": "start", "connections": [1]"#.to_owned(),
            1 => format!(r#""connections": [2], "action": {{"type": "CHALLENGE", "game": "{game}"}}"#),
            30 => r#""type": "finish""#.to_owned(),
            _ => format!(r#""connections": [{}]"#, id + 1),
        };
        format!(r#"{{"id": {id}, "x": {id}, "y": 0, {rest}}}"#)
    };
    let tiles = Vec::from_iter((0..=30).map(tile)).join(",");
    pack(&format!(r#"{{"version": 2, "rules": {{"dice": [[1, 1]]}}, "tiles": [{tiles}]}}"#))
}

impl World {
    /// A game between friends, in the countdown of its first challenge.
    pub(super) fn challenge(game: &str, names: &[&str]) -> Self {
        let mut world = Self::lobby_on(&board_with(game), names);
        world.land_on_challenge(HOST);
        world
    }

    /// Starts the game, whose first roll is this tab's.
    pub(super) fn land_on_challenge(&mut self, tab: usize) {
        self.command(HOST, Command::Start);
        self.take_turn(tab);
        self.until(10_000, |world| world.challenged(HOST).is_some());
        self.run(300);
    }

    pub(super) fn challenged(&self, tab: usize) -> Option<Challenged> {
        self.peer(tab).local.commentary.read(false)
    }

    pub(super) fn role(&self, tab: usize) -> ChallengeRole {
        self.challenged(tab).unwrap().role
    }

    pub(super) fn own_go(&self, tab: usize) -> Option<ShownGo> {
        if let ChallengeRole::Plays(go) = self.challenged(tab)?.role { Some(go) } else { None }
    }

    /// A tab's go, replayed as its page would.
    pub(super) fn replayed(&self, tab: usize) -> Option<Go> {
        let own = self.own_go(tab)?;
        let mut go = Go::new(self.challenged(tab)?.game, own.seed, Form::Room)?;
        own.inputs.iter().for_each(|&input| _ = go.apply(input).unwrap());
        Some(go)
    }

    /// These tabs load the game, and wait for the countdown to end.
    pub(super) fn get_ready(&mut self, tabs: &[usize]) {
        tabs.iter().for_each(|&tab| self.contend(tab, Skill::Good));
        self.until(15_000, |world| tabs.iter().all(|&tab| world.own_go(tab).is_some()));
    }

    /// Says that the game has loaded, or gives one input, if either is due.
    pub(super) fn contend(&mut self, tab: usize, skill: Skill) {
        let Some(challenge) = self.challenged(tab) else { return };
        let (go, mut rng) =
            (self.replayed(tab).filter(|go| go.due() == Due::Player), Rng::new(self.rng.next_u64()));
        let input = go.and_then(|go| challenge.input(go.inputs().len() as u32, go.bot(skill, &mut rng)));
        challenge.ready().or(input).into_iter().for_each(|it| self.command(tab, Command::Contend(it)));
    }

    /// Plays a tab's go to its last input, and gives its score by the tab's own replay.
    pub(super) fn play_go(&mut self, tab: usize, skill: Skill) -> u32 {
        loop {
            self.contend(tab, skill);
            self.run(200);
            let go = self.replayed(tab).expect("the go lasts");
            if go.due() == Due::Over {
                return go.score();
            }
        }
    }

    /// Waits for the places, which must come within so many milliseconds, and gives the scores.
    #[track_caller]
    pub(super) fn final_scores(&mut self, tab: usize, milliseconds: u64) -> Vec<u32> {
        let is_over = |challenge: Challenged| matches!(challenge.role, ChallengeRole::Over { .. });
        self.until(milliseconds, |world| world.challenged(tab).is_some_and(is_over));
        self.scores(tab)
    }

    pub(super) fn scores(&self, tab: usize) -> Vec<u32> {
        self.challenged(tab).unwrap().standings.iter().map(|standing| standing.score).collect()
    }

    pub(super) fn tiles(&self, tab: usize) -> Vec<u32> {
        self.view(tab).players.iter().map(|player| player.tile.unwrap().0).collect()
    }
}
