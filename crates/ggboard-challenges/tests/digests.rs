//! A thousand games of each, boiled down to one number. `e2e/challenges-alike.test.mjs` holds browsers to the same numbers.
//!
//! If one changes, pages of two releases would judge a go differently, and a stored practice would replay differently.

use std::collections::BTreeMap;

use ggboard_challenges::{Due, Form, Go, Skill};
use ggboard_rules::{Minigame, Rng};

fn digest(game: Minigame) -> u32 {
    let mut hash = 0_u32;
    let mut add = |number: u32| {
        hash = (hash ^ number).wrapping_mul(0x0100_0193).rotate_left(13).wrapping_add(1);
        hash
    };
    for seed in 0..1_000 {
        let form = [Form::Practice, Form::Match(2)].get(seed as usize % 100).copied().unwrap_or(Form::Room);
        let (mut go, skill) =
            (Go::new(game, seed, form).unwrap(), if seed % 3 == 0 { Skill::Careless } else { Skill::Good });
        let mut luck = add(seed);
        while go.due() != Due::Over {
            let input =
                if go.due() == Due::Player { go.bot(skill, &mut Rng::new(luck.into())) } else { luck };
            go.apply(input).unwrap();
            luck = add(input);
        }
        add(go.score());
        go.scene().bytes().for_each(|byte| _ = add(byte.into()));
    }
    hash
}

#[test]
fn a_thousand_games_of_each_end_as_they_do_in_browsers() {
    let frozen: BTreeMap<&str, u32> = serde_json::from_str(include_str!("digests.json")).unwrap();
    assert_eq!(BTreeMap::from_iter(Minigame::all().map(|game| (game.id(), digest(game)))), frozen);
}
