//! What lies between fights: the gauntlet of a room, or the quest of practice with its camp.

use ggboard_rules::Rng;
use serde::Serialize;

use super::bestiary::{MONSTERS, Monster, POTION_PRICE, SHIELDS, WEAPONS};
use super::fight::{End, Hero};

/// Days that a quest may take, and fights by day on each. Any more are by night.
pub(super) const DAYS: u32 = 10;
const FIGHTS_BY_DAY: u32 = 2;

/// Added to the score when the dragon falls, for that day and each that is left.
const SPARE_DAY: u32 = 200;

/// What the hero can do between fights. As an input it is 10 plus its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Choice {
    /// The next monster.
    Fight,
    /// The boss of the kind that was last beaten.
    Boss,
    Rest,
    Stop,
    /// The next better one.
    Weapon,
    Shield,
    Potion,
}

impl Choice {
    pub(super) const ALL: [Choice; 7] = [
        Choice::Fight,
        Choice::Boss,
        Choice::Rest,
        Choice::Stop,
        Choice::Weapon,
        Choice::Shield,
        Choice::Potion,
    ];

    pub(super) fn input(self) -> u32 {
        10 + self as u32
    }

    /// Of a ware that is still to be had.
    pub(super) fn price(self, hero: &Hero) -> Option<u32> {
        match self {
            Choice::Weapon => Some(WEAPONS.get(hero.weapon + 1)?.0),
            Choice::Shield => Some(SHIELDS.get(hero.shield + 1)?.0),
            Choice::Potion => Some(POTION_PRICE),
            Choice::Fight | Choice::Boss | Choice::Rest | Choice::Stop => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Journey {
    /// In the order in which they are met.
    monsters: Vec<Monster>,
    pub(super) beaten: usize,
    pub(super) quest: Option<Quest>,
    /// All coins that were won, less those lost by fainting, and a quest's bonus.
    pub(super) score: u32,
    pub(super) is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Quest {
    pub(super) day: u32,
    fights: u32,
    /// Whether the boss of the kind that was last beaten is still about.
    has_boss: bool,
}

impl Journey {
    /// One of the weakest pair, and then both of each pair, in an order that the deal decides.
    pub(super) fn gauntlet(rng: &mut Rng) -> Journey {
        let mut monsters = MONSTERS.to_vec();
        monsters.chunks_mut(2).for_each(|pair| pair.rotate_left(rng.below(pair.len())));
        monsters.remove(0);
        Journey { monsters, quest: None, ..Journey::quest() }
    }

    pub(super) fn quest() -> Journey {
        let quest = Some(Quest { day: 1, fights: 0, has_boss: false });
        Journey { monsters: MONSTERS.to_vec(), beaten: 0, quest, score: 0, is_over: false }
    }

    pub(super) fn is_night(&self) -> bool {
        self.quest.is_some_and(|quest| quest.fights >= FIGHTS_BY_DAY)
    }

    pub(super) fn is_won(&self) -> bool {
        self.beaten == self.monsters.len()
    }

    /// Whom that choice would have the hero meet.
    pub(super) fn foe(&self, choice: Choice) -> Option<Monster> {
        let monster = match choice {
            Choice::Fight => *self.monsters.get(self.beaten)?,
            Choice::Boss if self.quest?.has_boss => self.monsters[self.beaten - 1].as_boss(),
            _ => return None,
        };
        Some(if self.is_night() { monster.at_night() } else { monster })
    }

    /// Whether it is on show, though the hero may lack the coins for it.
    pub(super) fn lists(&self, choice: Choice, hero: &Hero) -> bool {
        match (choice, self.quest) {
            (Choice::Fight | Choice::Boss, _) => self.foe(choice).is_some(),
            (Choice::Stop, quest) => quest.is_none_or(|quest| quest.day == DAYS),
            (_, None) => false,
            (Choice::Rest, Some(quest)) => quest.fights > 0 && quest.day < DAYS,
            (Choice::Weapon | Choice::Shield | Choice::Potion, Some(_)) => choice.price(hero).is_some(),
        }
    }

    pub(super) fn allows(&self, choice: Choice, hero: &Hero) -> bool {
        self.lists(choice, hero) && choice.price(hero).is_none_or(|price| price <= hero.coins)
    }

    /// Follows a choice that it [allows](Journey::allows), and gives the monster that it leads to.
    pub(super) fn follow(&mut self, choice: Choice, hero: &mut Hero) -> Option<Monster> {
        hero.coins -= choice.price(hero).unwrap_or(0);
        match choice {
            Choice::Fight | Choice::Boss => {}
            Choice::Rest => self.end_day(hero),
            Choice::Stop => self.is_over = true,
            Choice::Weapon => hero.weapon += 1,
            Choice::Shield => hero.shield += 1,
            Choice::Potion => hero.potions += 1,
        }
        self.foe(choice)
    }

    pub(super) fn after_fight(&mut self, monster: Monster, end: End, hero: &mut Hero) {
        self.quest.iter_mut().for_each(|quest| quest.fights += 1);
        match end {
            End::Won { coins } => {
                self.score += coins;
                self.beaten += usize::from(!monster.is_boss);
                self.is_over = self.is_won();
                if let Some(quest) = &mut self.quest {
                    quest.has_boss = !monster.is_boss;
                    self.score += u32::from(self.is_over) * SPARE_DAY * (1 + DAYS - quest.day);
                    hero.learn(monster.life);
                }
            }
            End::Fled => self.is_over = self.quest.is_none(),
            End::Fainted { lost } => {
                self.score -= lost;
                self.end_day(hero);
            }
        }
    }

    fn end_day(&mut self, hero: &mut Hero) {
        match &mut self.quest {
            Some(quest) if quest.day < DAYS => {
                (quest.day, quest.fights) = (quest.day + 1, 0);
                (hero.life, hero.magic) = (hero.most_life(), hero.most_magic());
            }
            _ => self.is_over = true,
        }
    }
}
