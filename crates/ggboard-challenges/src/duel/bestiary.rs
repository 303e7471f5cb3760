//! The numbers of the duel: its dice, monsters and wares.

use ggboard_rules::Rng;
use serde::Serialize;

/// So many dice, of so many sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Dice(pub(super) u32, pub(super) u32);

/// How dice fell: their sides, and what each shows.
#[derive(Clone, Debug, Serialize)]
pub struct Roll(u32, Vec<u32>);

impl Dice {
    pub(super) const NONE: Dice = Dice(0, 0);

    pub(super) fn roll(self, rng: &mut Rng) -> Roll {
        Roll(self.1, (0..self.0).map(|_| 1 + rng.below(self.1 as usize) as u32).collect())
    }

    pub(super) fn mean(self) -> f32 {
        (self.0 * (self.1 + 1)) as f32 / 2.0
    }
}

impl Roll {
    pub(super) fn total(&self) -> u32 {
        self.1.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Monster {
    pub(super) id: &'static str,
    pub(super) life: u32,
    pub(super) attack: Dice,
    pub(super) defence: Dice,
    pub(super) coins: Dice,
    pub(super) is_boss: bool,
}

const fn monster(id: &'static str, life: u32, attack: Dice, defence: Dice, coins: Dice) -> Monster {
    Monster { id, life, attack, defence, coins, is_boss: false }
}

/// In pairs of about one strength, and then the dragon.
pub(super) const MONSTERS: [Monster; 13] = [
    monster("slime", 8, Dice(1, 4), Dice::NONE, Dice(2, 4)),
    monster("rat", 6, Dice(1, 6), Dice::NONE, Dice(2, 4)),
    monster("goblin", 14, Dice(2, 4), Dice::NONE, Dice(3, 6)),
    monster("wolf", 16, Dice(1, 10), Dice::NONE, Dice(3, 6)),
    monster("skeleton", 24, Dice(2, 6), Dice(1, 4), Dice(4, 6)),
    monster("spider", 22, Dice(2, 6), Dice(1, 4), Dice(4, 6)),
    monster("orc", 38, Dice(2, 8), Dice(1, 6), Dice(4, 10)),
    monster("witch", 32, Dice(3, 6), Dice::NONE, Dice(4, 10)),
    monster("ogre", 62, Dice(3, 8), Dice(2, 4), Dice(6, 10)),
    monster("knight", 56, Dice(3, 10), Dice(2, 6), Dice(6, 10)),
    monster("troll", 92, Dice(4, 8), Dice(2, 6), Dice(8, 10)),
    monster("golem", 110, Dice(3, 12), Dice(3, 6), Dice(8, 10)),
    monster("dragon", 240, Dice(5, 12), Dice(2, 6), Dice(10, 20)),
];

impl Monster {
    pub(super) fn as_boss(self) -> Monster {
        let coins = Dice(2 * self.coins.0, self.coins.1);
        Monster { life: 2 * self.life + 10, coins, is_boss: true, ..self.at_night() }
    }

    pub(super) fn at_night(self) -> Monster {
        Monster { attack: Dice(self.attack.0 + 1, self.attack.1), ..self }
    }

    pub(super) fn is_dragon(self) -> bool {
        self.id == "dragon"
    }
}

/// Each with its price. The first of either list is what a quest begins with.
pub(super) const WEAPONS: [(u32, Dice); 7] = [
    (0, Dice(1, 4)),
    (10, Dice(1, 6)),
    (30, Dice(1, 8)),
    (70, Dice(2, 6)),
    (140, Dice(2, 8)),
    (260, Dice(3, 8)),
    (480, Dice(3, 12)),
];
pub(super) const SHIELDS: [(u32, Dice); 4] =
    [(0, Dice::NONE), (12, Dice(1, 4)), (40, Dice(1, 6)), (160, Dice(2, 6))];
pub(super) const POTION_PRICE: u32 = 12;
