//! How the good bot weighs a fight: by the mean of every roll.

use super::bestiary::{Dice, Monster};
use super::fight::{Deed, Fight, Hero};
use super::journey::{Choice, Journey};

/// The hit points that a fight must be expected to leave, as a share of those that it costs.
const MARGIN: f32 = 0.15;

/// About what one roll, less another, comes to. A blow is never below 0, so even a weak one does something.
fn blow(attack: Dice, defence: Dice) -> f32 {
    (attack.mean() - defence.mean()).max(attack.mean() / 5.0)
}

/// The hit points that the hero expects to lose before a monster with so many falls.
fn cost(hero: &Hero, monster: Monster, life: u32) -> f32 {
    let (attack, fireball) =
        (blow(Deed::Attack.dice(hero), monster.defence), Deed::Fireball.dice(hero).mean());
    let fireballs = ((hero.magic / Deed::Fireball.magic()) as f32).min(life as f32 / fireball);
    let rounds = fireballs + (life as f32 - fireballs * fireball) / attack;
    (rounds - 0.5).max(0.0) * blow(monster.attack, hero.defence())
}

fn can_beat(hero: &Hero, monster: Monster) -> bool {
    let by_potion = (Deed::Potion.dice(hero).mean() - blow(monster.attack, hero.defence())).max(0.0);
    cost(hero, monster, monster.life) * (1.0 + MARGIN) < hero.life as f32 + hero.potions as f32 * by_potion
}

pub(super) fn deed(hero: &Hero, &Fight { monster, life, .. }: &Fight) -> Deed {
    let (wound, attack) =
        (blow(monster.attack, hero.defence()), blow(Deed::Attack.dice(hero), monster.defence));
    let is_nearly_won = life as f32 <= attack;
    let is_in_danger = hero.life as f32 <= 1.6 * wound;
    let wishes = [
        (Deed::Attack, is_nearly_won),
        (Deed::Potion, hero.most_life() - hero.life >= 11 && wound < Deed::Potion.dice(hero).mean()),
        (Deed::Fireball, life as f32 >= 1.9 * attack && wound > 2.6),
        (Deed::Flee, is_in_danger || cost(hero, monster, life) > 1.5 * hero.life as f32),
        (Deed::Spark, Deed::Spark.dice(hero).mean() > attack),
    ];
    let granted = wishes.into_iter().find(|&(deed, is_wished)| is_wished && deed.is_open_to(hero));
    granted.map_or(Deed::Attack, |(deed, _)| deed)
}

pub(super) fn choice(hero: &Hero, journey: &Journey) -> Choice {
    let is_wise = |choice: &Choice| match choice {
        Choice::Potion => hero.potions == 0 && journey.beaten < 4,
        _ => journey.foe(*choice).is_none_or(|monster| can_beat(hero, monster)),
    };
    let wishes = [
        Choice::Shield,
        Choice::Weapon,
        Choice::Potion,
        Choice::Boss,
        Choice::Fight,
        Choice::Rest,
        Choice::Stop,
    ];
    wishes.into_iter().filter(is_wise).find(|&choice| journey.allows(choice, hero)).unwrap_or(Choice::Fight)
}
