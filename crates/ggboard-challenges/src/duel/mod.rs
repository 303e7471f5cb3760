//! Duel: a dice fight against monsters. An input is a `Deed` in a fight, or a `Choice` between fights. A deed is
//! followed by chance's input, which rolls all the dice of that round.

mod bestiary;
mod bot;
mod fight;
mod journey;
#[cfg(test)]
mod tests;

use ggboard_rules::Rng;
use serde::Serialize;

use self::bestiary::{Dice, Monster, SHIELDS, WEAPONS};
use self::fight::{Beat, Deed, Fight, Hero};
use self::journey::{Choice, DAYS, Journey};
use crate::challenge::{Challenge, Due, Form, Skill};

/// Milliseconds for which each throw of dice is shown.
const BEAT_MS: u32 = 800;

/// The weapon and the shield of a room's hero: 2d6 and 1d4.
const ROOM_ARMS: (usize, usize) = (3, 1);

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    hero: Hero,
    journey: Journey,
    fight: Option<Fight>,
    /// It waits for the dice.
    deed: Option<Deed>,
}

#[derive(Serialize)]
struct Scene<'a> {
    /// Each of these two as it is, and at most.
    life: [u32; 2],
    magic: [u32; 2],
    level: u32,
    arms: [Dice; 2],
    potions: u32,
    coins: u32,
    score: u32,
    /// In a quest, likewise.
    day: Option<[u32; 2]>,
    is_night: bool,
    is_won: bool,
    is_over: bool,
    fight: &'a Option<Fight>,
    deeds: Vec<Offer<Deed>>,
    choices: Vec<Offer<Choice>>,
}

#[derive(Serialize)]
struct Offer<What> {
    what: What,
    input: u32,
    is_open: bool,
    dice: Option<Dice>,
    /// In magic points, or in coins.
    price: u32,
    foe: Option<Monster>,
}

impl Duel {
    fn deeds(&self) -> Vec<Offer<Deed>> {
        let offer = |what: Deed| {
            let (is_open, dice) = (what.is_open_to(&self.hero), Some(what.dice(&self.hero)));
            Offer { what, input: what as u32, is_open, dice, price: what.magic(), foe: None }
        };
        Deed::ALL.into_iter().filter(|_| self.fight.is_some()).map(offer).collect()
    }

    fn choices(&self) -> Vec<Offer<Choice>> {
        let Duel { hero, journey, fight, .. } = self;
        let offer = |what: Choice| {
            let dice = match what {
                Choice::Weapon => Some(WEAPONS[hero.weapon + 1].1),
                Choice::Shield => Some(SHIELDS[hero.shield + 1].1),
                _ => None,
            };
            let (is_open, price) = (journey.allows(what, hero), what.price(hero).unwrap_or(0));
            Offer { what, input: what.input(), is_open, dice, price, foe: journey.foe(what) }
        };
        let is_listed = |&what: &Choice| fight.is_none() && !journey.is_over && journey.lists(what, hero);
        Choice::ALL.into_iter().filter(is_listed).map(offer).collect()
    }
}

impl Challenge for Duel {
    type Told = Vec<Beat>;

    fn new(seed: u32, form: Form) -> Duel {
        let (hero, journey) = match form {
            Form::Room => {
                (Hero::new(ROOM_ARMS.0, ROOM_ARMS.1), Journey::gauntlet(&mut Rng::new(seed.into())))
            }
            Form::Practice | Form::Match(_) => (Hero::new(0, 0), Journey::quest()),
        };
        Duel { hero, fight: journey.foe(Choice::Fight).map(Fight::new), journey, deed: None }
    }

    fn due(&self) -> Due {
        match self.deed {
            _ if self.journey.is_over => Due::Over,
            Some(_) => Due::Chance,
            None => Due::Player,
        }
    }

    fn apply(&mut self, input: u32) -> Option<Vec<Beat>> {
        let Duel { hero, journey, fight, deed } = self;
        match (fight.as_mut(), deed.take()) {
            (Some(present), Some(deed)) => {
                let (beats, end) = present.round(hero, deed, &mut Rng::new(input.into()));
                if let Some(end) = end {
                    journey.after_fight(fight.take()?.monster, end, hero);
                }
                return Some(beats);
            }
            (Some(_), None) => {
                *deed = Some(*Deed::ALL.get(input as usize).filter(|deed| deed.is_open_to(hero))?)
            }
            (None, _) => {
                let choice =
                    Choice::ALL.into_iter().find(|it| it.input() == input && journey.allows(*it, hero))?;
                *fight = journey.follow(choice, hero).map(Fight::new);
            }
        }
        Some(Vec::new())
    }

    fn score(&self) -> u32 {
        self.journey.score
    }

    /// To be caught in a fight costs what fainting does, or to stand still would be the safest way to flee.
    fn score_at_the_bell(&self) -> u32 {
        self.journey.score - if self.fight.is_some() { self.hero.coins / 2 } else { 0 }
    }

    /// The careless bot casts a spell when it thinks of one, and never stops.
    fn bot(&self, skill: Skill, rng: &mut Rng) -> u32 {
        match (skill, &self.fight) {
            (Skill::Good, Some(fight)) => bot::deed(&self.hero, fight) as u32,
            (Skill::Good, None) => bot::choice(&self.hero, &self.journey).input(),
            (Skill::Careless, Some(_)) => {
                let whim = Deed::ALL
                    .get(rng.below(16))
                    .filter(|&&deed| deed != Deed::Flee && deed.is_open_to(&self.hero));
                whim.copied().unwrap_or(Deed::Attack) as u32
            }
            (Skill::Careless, None) => Choice::Fight.input(),
        }
    }

    fn scene(&self) -> impl Serialize {
        let Duel { hero, journey, fight, .. } = self;
        Scene {
            life: [hero.life, hero.most_life()],
            magic: [hero.magic, hero.most_magic()],
            level: hero.level(),
            arms: [Deed::Attack.dice(hero), hero.defence()],
            potions: hero.potions,
            coins: hero.coins,
            score: journey.score,
            day: journey.quest.map(|quest| [quest.day, DAYS]),
            is_night: journey.is_night(),
            is_won: journey.is_won(),
            is_over: journey.is_over,
            fight,
            deeds: self.deeds(),
            choices: self.choices(),
        }
    }

    fn shown_ms(beats: &Vec<Beat>) -> u32 {
        BEAT_MS * beats.len() as u32
    }
}
