//! One fight, a round at a time.

use ggboard_rules::Rng;
use serde::Serialize;

use super::bestiary::{Dice, Monster, Roll, SHIELDS, WEAPONS};

/// Experience for one level. A monster gives as much as it had hit points.
const LEVEL_EXPERIENCE: u32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hero {
    pub(super) life: u32,
    pub(super) magic: u32,
    pub(super) experience: u32,
    /// Their places in the lists of wares.
    pub(super) weapon: usize,
    pub(super) shield: usize,
    pub(super) potions: u32,
    pub(super) coins: u32,
}

impl Hero {
    pub(super) fn new(weapon: usize, shield: usize) -> Hero {
        Hero { life: 20, magic: 3, experience: 0, weapon, shield, potions: 1, coins: 0 }
    }

    pub(super) fn level(&self) -> u32 {
        1 + self.experience / LEVEL_EXPERIENCE
    }

    pub(super) fn most_life(&self) -> u32 {
        14 + 6 * self.level()
    }

    pub(super) fn most_magic(&self) -> u32 {
        2 + self.level()
    }

    pub(super) fn defence(&self) -> Dice {
        SHIELDS[self.shield].1
    }

    /// What a new level adds is there at once.
    pub(super) fn learn(&mut self, experience: u32) {
        let (life, magic) = (self.most_life(), self.most_magic());
        self.experience += experience;
        self.life += self.most_life() - life;
        self.magic += self.most_magic() - magic;
    }
}

/// What the hero does in a round. As an input it is its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Deed {
    Attack,
    Spark,
    Fireball,
    Heal,
    Potion,
    Flee,
}

impl Deed {
    pub(super) const ALL: [Deed; 6] =
        [Deed::Attack, Deed::Spark, Deed::Fireball, Deed::Heal, Deed::Potion, Deed::Flee];

    pub(super) fn dice(self, hero: &Hero) -> Dice {
        match self {
            Deed::Attack => WEAPONS[hero.weapon].1,
            Deed::Spark => Dice(2, 4),
            Deed::Fireball => Dice(3, 8),
            Deed::Heal => Dice(2, 6),
            Deed::Potion => Dice(3, 6),
            Deed::Flee => Dice(1, 20),
        }
    }

    pub(super) fn magic(self) -> u32 {
        match self {
            Deed::Spark => 1,
            Deed::Heal => 2,
            Deed::Fireball => 3,
            Deed::Attack | Deed::Potion | Deed::Flee => 0,
        }
    }

    pub(super) fn is_open_to(self, hero: &Hero) -> bool {
        let is_wasted = matches!(self, Deed::Heal | Deed::Potion) && hero.life == hero.most_life();
        self.magic() <= hero.magic && (self != Deed::Potion || hero.potions > 0) && !is_wasted
    }
}

/// One throw of dice, and what came of it.
#[derive(Debug, Serialize)]
#[serde(tag = "what", rename_all = "lowercase")]
#[expect(private_interfaces, reason = "only the view reads it, as JSON")]
pub enum Beat {
    /// The hero's blow or spell, and the monster's hit points after it.
    Strike {
        deed: Deed,
        dice: Roll,
        defence: Roll,
        damage: u32,
        life: u32,
    },
    Mend {
        deed: Deed,
        dice: Roll,
        gained: u32,
        life: u32,
    },
    Flight {
        dice: Roll,
        needed: u32,
        escaped: bool,
    },
    /// The monster's blow, and the hero's hit points after it.
    Wound {
        dice: Roll,
        defence: Roll,
        damage: u32,
        life: u32,
    },
    Loot {
        dice: Roll,
        coins: u32,
    },
    Faint {
        lost: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Won { coins: u32 },
    Fled,
    Fainted { lost: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Fight {
    pub(super) monster: Monster,
    /// The monster's.
    pub(super) life: u32,
    /// What the d20 must show for the hero to get away.
    flight: u32,
}

impl Fight {
    pub(super) fn new(monster: Monster) -> Fight {
        Fight { monster, life: monster.life, flight: Fight::flight(monster, true) }
    }

    pub(super) fn flight(monster: Monster, is_first_round: bool) -> u32 {
        match () {
            () if monster.is_dragon() => 15,
            () if monster.is_boss => 13,
            () if is_first_round => 8,
            () => 11,
        }
    }

    /// The hero's deed, and the answer of a monster that still stands.
    pub(super) fn round(&mut self, hero: &mut Hero, deed: Deed, rng: &mut Rng) -> (Vec<Beat>, Option<End>) {
        let mut beats = vec![self.act(hero, deed, rng)];
        if let [Beat::Flight { escaped: true, .. }] = beats[..] {
            return (beats, Some(End::Fled));
        }
        if self.life == 0 {
            let dice = self.monster.coins.roll(rng);
            let coins = dice.total();
            hero.coins += coins;
            beats.push(Beat::Loot { dice, coins });
            return (beats, Some(End::Won { coins }));
        }
        self.flight = Fight::flight(self.monster, false);
        let (dice, defence) = (self.monster.attack.roll(rng), hero.defence().roll(rng));
        let damage = dice.total().saturating_sub(defence.total());
        hero.life = hero.life.saturating_sub(damage);
        beats.push(Beat::Wound { dice, defence, damage, life: hero.life });
        if hero.life > 0 {
            return (beats, None);
        }
        let lost = hero.coins / 2;
        hero.coins -= lost;
        beats.push(Beat::Faint { lost });
        (beats, Some(End::Fainted { lost }))
    }

    fn act(&mut self, hero: &mut Hero, deed: Deed, rng: &mut Rng) -> Beat {
        let dice = deed.dice(hero).roll(rng);
        hero.magic -= deed.magic();
        hero.potions -= u32::from(deed == Deed::Potion);
        match deed {
            Deed::Attack | Deed::Spark | Deed::Fireball => {
                let defence = if deed == Deed::Attack { self.monster.defence } else { Dice::NONE }.roll(rng);
                let damage = dice.total().saturating_sub(defence.total());
                self.life = self.life.saturating_sub(damage);
                Beat::Strike { deed, dice, defence, damage, life: self.life }
            }
            Deed::Heal | Deed::Potion => {
                let gained = dice.total().min(hero.most_life() - hero.life);
                hero.life += gained;
                Beat::Mend { deed, dice, gained, life: hero.life }
            }
            Deed::Flee => Beat::Flight { escaped: dice.total() >= self.flight, dice, needed: self.flight },
        }
    }
}
