//! Figures that were computed apart from this crate, and the goals for house rules on Mapa Urbano.

use ggboard_rules::Policy::{Expert, Random};
use ggboard_rules::{Board, Bot, Budget, Game, HouseRules, Match, Method, Policy, Rng, analyze};

/// A built-in board with other house rules.
pub fn changed(name: &str, change: fn(&mut HouseRules)) -> Board {
    let board = Board::built_in(name).unwrap();
    let mut rules = board.house_rules();
    change(&mut rules);
    board.with_house_rules(rules).unwrap()
}

/// The share of games that `own` wins, in pairs with the seats swapped.
pub fn share_won(board: &Board, own: Policy, rival: Policy, pairs: u64) -> f64 {
    let bots = [own.bot(board), rival.bot(board)];
    let wins = [0, 1].map(|seat| {
        let mut table =
            Match::new(board, vec![Box::new(bots[seat].clone()), Box::new(bots[1 - seat].clone())]).unwrap();
        (0..pairs).filter(|&seed| table.play(seed).unwrap().winner().unwrap().index() == seat).count()
    });
    (wins[0] + wins[1]) as f64 / (2 * pairs) as f64
}

#[test]
fn small_games_of_ur_have_their_known_values() {
    let one = changed("ur", |rules| rules.pieces = 1);
    for (board, known) in [(one, 0.530_050), (changed("ur", |rules| rules.pieces = 2), 0.518_573)] {
        let analysis = analyze(&board, &[Expert; 2], Budget::FULL).unwrap();
        let first = analysis.win_probability().unwrap()[0];
        assert!(
            analysis.method() == Method::Solved && (first - known).abs() < 1e-6,
            "{first} is not {known}"
        );
    }
}

#[test]
fn random_games_of_ludo_take_as_many_rolls_as_in_openspiel() {
    const GAMES: u64 = 10_000;
    let board = Board::built_in("ludo").unwrap();
    for (players, known) in [(2, 152.0), (4, 436.0)] {
        let bots = (0..players).map(|_| Box::new(Random.bot(&board)) as Box<dyn Bot>);
        let mut table = Match::new(&board, bots.collect()).unwrap();
        let rolls =
            (0..GAMES).map(|seed| table.play(seed).unwrap().rolls()).sum::<u64>() as f64 / GAMES as f64;
        // Both means are of 10,000 games, and so good to about a third of a percent.
        assert!((rolls / known - 1.0).abs() < 0.015, "{rolls} rolls for {players}");
    }
}

fn lively_mapa_urbano() -> Board {
    changed("mapa-urbano", |rules| (rules.keep_one, rules.captures) = (true, true))
}

#[test]
fn with_house_rules_four_of_five_turns_on_mapa_urbano_have_a_decision() {
    let (board, mut rng) = (lively_mapa_urbano(), Rng::new(1));
    let (mut rolled, mut decided) = (0, 0);
    for players in (2..=6).cycle().take(1000) {
        let (mut game, mut has_decided) = (Game::new(&board, players).unwrap(), false);
        while let Some(decision) = game.decision(&board) {
            has_decided |= !decision.is_chance();
            let drawn = decision.draw(|| rng.next_u64() as u32);
            let input = drawn.or_else(|| rng.pick(&Vec::from_iter(decision.options()))).unwrap();
            // Any further turns that end with this input are lost without a roll.
            if game.apply(&board, input).unwrap().turns_ended() > 0 {
                rolled += 1;
                decided += u32::from(std::mem::take(&mut has_decided));
            }
        }
    }
    assert!(5 * decided >= 4 * rolled, "{decided} of {rolled}");
}

#[test]
fn with_house_rules_the_expert_beats_random_play_on_mapa_urbano_seven_times_in_ten() {
    let won = share_won(&lively_mapa_urbano(), Expert, Random, 2000);
    assert!(won >= 0.7, "{won}");
}
