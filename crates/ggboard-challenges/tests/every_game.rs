//! What holds for every game, whatever its rules.

use ggboard_challenges::{Due, Form, Go, Referee, Skill};
use ggboard_rules::appeal::{Appeal, Next, Ruling};
use ggboard_rules::{Minigame, Rng};

#[test]
fn the_good_bot_beats_the_careless_one_in_most_deals() {
    const DEALS: u32 = 400;
    for game in Minigame::all() {
        let score = |seed, skill, luck| Go::by_bot(game, seed, Form::Room, skill, luck).unwrap().score();
        let beats = |&seed: &u32| {
            score(seed, Skill::Good, seed.into()) > score(seed, Skill::Careless, !u64::from(seed))
        };
        let percent = (0..DEALS).filter(beats).count() as u32 * 100 / DEALS;
        println!("{game:?}: the good bot wins {percent}% of {DEALS} deals");
        assert!(percent >= if game.id() == "duel" { 60 } else { 70 }, "{game:?}: {percent}%");
    }
}

#[test]
fn bots_finish_every_form_and_their_inputs_replay_to_the_same_end() {
    let forms = [Form::Room, Form::Practice, Form::Match(2), Form::Match(4)];
    for (game, form) in Minigame::all().flat_map(|game| forms.map(|form| (game, form))) {
        for (seed, skill) in (0..).zip([Skill::Good, Skill::Careless, Skill::Good]) {
            let played = Go::by_bot(game, seed, form, skill, seed.into()).unwrap();
            let mut again = Go::new(game, seed, form).unwrap();
            assert!(played.inputs().iter().all(|&input| again.apply_and_tell(input).is_some()));
            assert_eq!(
                (again.due(), again.score(), again.scene()),
                (Due::Over, played.score(), played.scene())
            );
            assert_eq!(again.apply(played.inputs()[0]), None);
        }
    }
}

#[test]
fn any_number_is_taken_or_changes_nothing() {
    let mut rng = Rng::new(1);
    for (game, seed) in Minigame::all().flat_map(|game| (0..20).map(move |seed| (game, seed))) {
        let mut go =
            Go::new(game, seed, [Form::Room, Form::Practice, Form::Match(3)][seed as usize % 3]).unwrap();
        for _ in 0..60 {
            let (before, input) = (go.scene(), rng.next_u64() as u32 >> rng.below(32));
            assert!(go.apply(input).is_some() || go.scene() == before, "{game:?} {seed}: {input}");
            assert!(go.score_at_the_bell() <= go.score());
        }
    }
}

#[test]
fn a_referee_rules_alike_whether_or_not_it_remembers_the_go_and_rolls_the_dice_itself() {
    let mut referee = Referee::default();
    for game in Minigame::all() {
        let mut appeal =
            Appeal { game, seed: 5, inputs: Vec::new(), next: Next::Bot { is_good: true }, luck: 0 };
        loop {
            let ruling = referee.rule(&Appeal::from_words(&appeal.to_words()).unwrap()).unwrap();
            assert_eq!(Ruling::from_words(&ruling.to_words()), Referee::default().rule(&appeal));
            assert!(!ruling.added.is_empty() && ruling.go_ms <= 60_000);
            appeal.inputs.extend(ruling.added);
            appeal.luck += 1;
            let illegal = referee.rule(&Appeal { next: Next::Input(u32::MAX), ..appeal.clone() }).unwrap();
            assert_eq!((illegal.added, illegal.score), (Vec::new(), ruling.score));
            if ruling.is_over {
                break;
            }
        }
        assert_eq!(referee.rule(&Appeal { inputs: vec![u32::MAX], ..appeal }), None);
    }
}
