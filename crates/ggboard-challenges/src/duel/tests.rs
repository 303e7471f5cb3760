use super::bestiary::MONSTERS;
use super::fight::End;
use super::*;

fn monster(id: &str) -> Monster {
    *MONSTERS.iter().find(|monster| monster.id == id).unwrap()
}

/// By damage, the chance that a blow does it.
fn blows(attack: Dice, defence: Dice) -> Vec<f64> {
    let totals = |Dice(count, sides): Dice| {
        (0..count).fold(vec![0], |sums, _| {
            sums.iter().flat_map(|sum| (1..=sides).map(move |face| sum + face)).collect()
        })
    };
    let (attacks, defences): (Vec<u32>, Vec<u32>) = (totals(attack), totals(defence));
    let mut chances = vec![0.0; 1 + (attack.0 * attack.1) as usize];
    for (attack, defence) in
        attacks.iter().flat_map(|attack| defences.iter().map(move |defence| (attack, defence)))
    {
        chances[attack.saturating_sub(*defence) as usize] += 1.0 / (attacks.len() * defences.len()) as f64;
    }
    chances
}

/// The exact chance that a hero who always attacks beats the monster.
fn exact_chance(hero: &Hero, monster: Monster) -> f64 {
    let (dealt, taken) =
        (blows(Deed::Attack.dice(hero), monster.defence), blows(monster.attack, hero.defence()));
    let mut wins = vec![vec![0.0; 1 + monster.life as usize]; 1 + hero.life as usize];
    for (own, foe) in (1..wins.len()).flat_map(|own| (1..=monster.life as usize).map(move |foe| (own, foe))) {
        let after = |(damage, chance): (usize, &f64)| {
            let answers = taken.iter().enumerate().filter(|&(wound, _)| damage < foe && wound < own);
            chance
                * (f64::from(damage >= foe)
                    + answers.map(|(wound, it)| it * wins[own - wound][foe - damage]).sum::<f64>())
        };
        wins[own][foe] = dealt.iter().enumerate().map(after).sum::<f64>() / (1.0 - dealt[0] * taken[0]);
    }
    wins[hero.life as usize][monster.life as usize]
}

#[test]
fn a_hero_who_always_attacks_wins_as_often_as_the_tables_say() {
    const FIGHTS: u32 = 40_000;
    for (hero, id, chance) in [
        (Hero::new(1, 0), "goblin", 0.671556),
        (Hero::new(1, 0), "wolf", 0.399442),
        (Hero::new(3, 1), "spider", 0.515299),
    ] {
        assert!((exact_chance(&hero, monster(id)) - chance).abs() < 1e-6, "{id}");
        let (mut rng, mut wins, mut rounds) = (Rng::new(1), 0, 0);
        for _ in 0..FIGHTS {
            let (mut hero, mut fight) = (hero.clone(), Fight::new(monster(id)));
            let mut ends = std::iter::repeat_with(|| fight.round(&mut hero, Deed::Attack, &mut rng).1);
            wins += u32::from(matches!(
                ends.by_ref().inspect(|_| rounds += 1).flatten().next(),
                Some(End::Won { .. })
            ));
        }
        assert!((f64::from(wins) / f64::from(FIGHTS) - chance).abs() < 0.008, "{id}: {wins}");
        assert!((3.5..5.0).contains(&(f64::from(rounds) / f64::from(FIGHTS))), "{id}: {rounds}");
    }
}

#[test]
fn a_boss_and_the_night_make_a_monster_harder() {
    let boss = monster("orc").as_boss();
    assert_eq!((boss.life, boss.attack, boss.coins), (86, Dice(3, 8), Dice(8, 10)));
    assert_eq!(boss.at_night().attack, Dice(4, 8));
}

#[test]
fn to_flee_takes_8_at_first_then_11_or_13_from_a_boss_and_15_from_the_dragon() {
    let needed = |monster| [true, false].map(|is_first| Fight::flight(monster, is_first));
    assert_eq!(
        [monster("rat"), monster("rat").as_boss(), monster("dragon")].map(needed),
        [[8, 11], [13, 13], [15, 15]]
    );
    let flight =
        |seed| Fight::new(monster("rat")).round(&mut Hero::new(0, 0), Deed::Flee, &mut Rng::new(seed));
    let failed = Vec::from_iter((0..2_000).map(flight).filter(|(_, end)| end.is_none()));
    assert!((640..760).contains(&failed.len()), "{}", failed.len());
    assert!(failed.iter().all(|(beats, _)| matches!(beats[..], [Beat::Flight { .. }, Beat::Wound { .. }])));
}

#[test]
fn spells_ignore_defence_and_cost_magic_and_nothing_heals_past_the_maximum() {
    for seed in 0..200 {
        let (mut hero, mut fight) = (Hero::new(0, 0), Fight::new(monster("golem")));
        fight.round(&mut hero, Deed::Spark, &mut Rng::new(seed));
        assert!((102..=108).contains(&fight.life) && hero.magic == 2 && !Deed::Fireball.is_open_to(&hero));
        hero.life = 18;
        let (beats, _) = fight.round(&mut hero, Deed::Potion, &mut Rng::new(seed));
        assert!(matches!(beats[0], Beat::Mend { gained: 2, life: 20, .. }) && hero.potions == 0);
    }
}

#[test]
fn fainting_costs_half_the_coins_rounded_down_and_so_does_the_bell_in_a_fight() {
    let mut duel = Duel::new(1, Form::Room);
    (duel.hero.life, duel.hero.coins, duel.journey.score) = (1, 25, 25);
    duel.fight = Some(Fight::new(monster("dragon")));
    assert_eq!((duel.score(), duel.score_at_the_bell()), (25, 13));
    assert!(duel.apply(Deed::Attack as u32).is_some() && duel.due() == Due::Chance);
    duel.apply(7);
    assert_eq!((duel.due(), duel.score(), duel.score_at_the_bell()), (Due::Over, 13, 13));
}

#[test]
fn a_camp_sells_what_the_coins_cover_and_a_room_has_none() {
    let at_camp = |form, coins| {
        let duel = Duel::new(1, form);
        Duel { fight: None, hero: Hero { coins, ..duel.hero.clone() }, ..duel }
    };
    let mut duel = at_camp(Form::Practice, 41);
    let bought =
        [Choice::Weapon, Choice::Weapon, Choice::Potion].map(|ware| duel.apply(ware.input()).is_some());
    assert_eq!(
        (bought, Deed::Attack.dice(&duel.hero), duel.hero.coins),
        ([true, true, false], Dice(1, 8), 1)
    );
    assert!(
        [Choice::Rest, Choice::Potion].iter().all(|it| at_camp(Form::Room, 99).apply(it.input()).is_none())
    );
}

#[test]
fn each_level_adds_6_hit_points_and_1_magic_point() {
    let mut hero = Hero::new(0, 0);
    assert_eq!((hero.most_life(), hero.most_magic()), (20, 3));
    hero.learn(18);
    assert_eq!((hero.level(), hero.life, hero.most_life(), hero.magic), (3, 32, 32, 5));
}
