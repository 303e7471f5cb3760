//! The policies at a fork, and matches between bots.

use std::collections::BTreeSet;

use ggboard_rules::{
    Board, Bot, Event, Game, IllegalInput, Input, Match, Policy, PolicyBot, Record, Rng, TileId,
};

use crate::absurd::walled_shortcut;
use crate::sketch::{Play, line};

/// Every tile that the bot picks at this fork, over many tries.
fn choices(play: &Play, bot: fn(&Board) -> PolicyBot) -> Vec<u32> {
    let (mut bot, mut rng) = (bot(&play.board), Rng::new(0));
    let picked: BTreeSet<_> = (0..100).map(|_| bot.choose(&play.board, &play.game, &mut rng).0).collect();
    picked.into_iter().collect()
}

struct Always(fn(&[TileId], &mut Rng) -> TileId);

impl Bot for Always {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        self.0(game.options(board), rng)
    }
}

#[test]
fn shortest_ignores_actions_and_optimal_does_not() {
    let play = line(30).connect(0, &[1, 10]).all([10], "GO_TO_START").play(1, "r1");
    assert_eq!(choices(&play, |board| Policy::Random.bot(board)), [1, 10]);
    assert_eq!(choices(&play, |board| Policy::Shortest.bot(board)), [10]);
    let ladder = line(30).connect(0, &[1, 10]).forward(1, 29).play(1, "r1");
    assert_eq!(choices(&ladder, |board| Policy::Optimal.bot(board)), [1]);
}

#[test]
fn shortest_breaks_ties_for_the_first_listed_even_with_no_way_to_a_finish() {
    let level = line(30).connect(0, &[2, 1]).connect(1, &[3]).play(1, "r1");
    assert_eq!(choices(&level, |board| Policy::Shortest.bot(board)), [2]);
    let island = line(30).connect(0, &[2, 1]).connect(9, &[0]).forward(5, 20).play(1, "r1");
    assert_eq!(choices(&island, |board| Policy::Shortest.bot(board)), [2]);
}

#[test]
fn optimal_overshoots_on_purpose_only_where_its_move_began_well() {
    let board = line(60).rule("finish", "exact").connect(59, &[60, 20]).forward(1, 58);
    assert_eq!(choices(&board.play(1, "r1 r5"), |board| Policy::Optimal.bot(board)), [60]);
    let from_afar = line(60).rule("finish", "exact").connect(2, &[3, 60]).forward(4, 59).play(1, "r4");
    assert_eq!(choices(&from_afar, |board| Policy::Optimal.bot(board)), [3]);
}

#[test]
fn at_a_table_a_policy_that_may_never_finish_plays_random() {
    let play = walled_shortcut().play(1, "r1");
    assert_eq!(choices(&play, |board| Policy::Shortest.bot(board)), [1]);
    assert_eq!(choices(&play, |board| Policy::Shortest.table_bot(board)), [1, 10]);
    assert_eq!(choices(&play, |board| Policy::Optimal.table_bot(board)), [10]);
}

#[test]
fn at_a_table_a_hundred_rolls_in_one_turn_turn_a_bot_random_until_the_next() {
    let mut play = line(30).all([1, 2], "PLAY_AGAIN").connect(2, &[1, 3]).connect(4, &[5, 9]).play(1, "r2");
    play.then(&"r2 c1 ".repeat(97)).then("r2");
    assert_eq!(choices(&play, |board| Policy::Shortest.table_bot(board)), [3]);
    assert_eq!(choices(play.then("c1 r2"), |board| Policy::Shortest.table_bot(board)), [1, 3]);
    assert_eq!(choices(play.then("c3 r1"), |board| Policy::Shortest.table_bot(board)), [9]);
}

#[test]
fn policies_are_named_in_any_case() {
    for &policy in Policy::ALL {
        assert_eq!(policy.to_string().to_uppercase().parse(), Ok(policy));
    }
    assert!("best".parse::<Policy>().unwrap_err().to_string().contains("random, shortest or optimal"));
}

fn forked() -> Board {
    line(90).connect(2, &[3, 20]).connect(30, &[31, 40]).all([33, 44], "PLAY_AGAIN").skip(50, 2).board()
}

#[test]
fn a_recorded_match_replays_from_its_text_to_the_same_end() {
    let board = forked();
    let bots = Policy::ALL.iter().map(|policy| Box::new(policy.bot(&board)) as Box<dyn Bot>);
    let mut table = Match::new(&board, bots.collect()).unwrap();
    for seed in 0..20 {
        let (outcome, record) = table.record(seed).unwrap();
        assert_eq!(table.play(seed), Ok(outcome));
        let game = record.to_string().parse::<Record>().unwrap().replay(&board, Policy::ALL.len()).unwrap();
        assert_eq!(game.winner(), Some(outcome.winner().unwrap()));
    }
}

#[test]
fn a_seats_dice_depend_on_no_bots_choices_or_draws() {
    let board = forked();
    let rolls_by_seat = |bot: fn(&[TileId], &mut Rng) -> TileId| {
        let mut table = Match::new(&board, vec![Box::new(Always(bot)), Box::new(Always(bot))]).unwrap();
        let (mut game, mut rolls) = (Game::new(&board, 2).unwrap(), [Vec::new(), Vec::new()]);
        for &input in table.record(7).unwrap().1.inputs() {
            if let Some(Event::Rolled { seat, face, .. }) =
                game.apply(&board, input).unwrap().into_iter().next()
            {
                rolls[seat.index()].push(face);
            }
        }
        rolls.map(|faces| faces[..10].to_vec())
    };
    let plain = rolls_by_seat(|options, _| options[0]);
    assert_eq!(plain, rolls_by_seat(|options, rng| rng.pick(&options[1..]).unwrap()));
    assert_ne!(plain[0], plain[1]);
}

#[test]
fn a_match_stops_at_its_cap_and_refuses_a_choice_that_was_not_offered() {
    let board = forked();
    let mut borrowed = Always(|options, _| options[0]);
    let outcome = Match::new(&board, vec![Box::new(&mut borrowed)]).unwrap().max_rolls(5).play(0).unwrap();
    assert_eq!((outcome.winner(), outcome.rolls(), outcome.turns()), (None, 5, 5));
    let mut cheat = Match::new(&board, vec![Box::new(Always(|_, _| TileId(90)))]).unwrap();
    assert_eq!(cheat.play(0), Err(IllegalInput::NotOffered(TileId(90))));
}

#[test]
fn a_record_names_the_move_that_is_wrong() {
    for word in ["r81", "r1+", "p8", "first=1", "r", "c-1", "x3", "é"] {
        let error = format!("r1 {word}").parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("move 2, \"{word}\"")), "{error}");
    }
    for word in ["r7", "r0", "r1+2", "k1"] {
        let error = format!("r1 {word}").parse::<Record>().unwrap().replay(&forked(), 2).unwrap_err();
        assert!(error.to_string().starts_with(&format!("move 2, \"{word}\", is illegal")), "{error}");
    }
    let record: Record = "R1,\n C5".parse().unwrap();
    assert_eq!(record.inputs()[1], Input::Choose(TileId(5)));
    assert!(record.replay(&forked(), 2).unwrap_err().to_string().starts_with("move 2, \"c5\", is illegal"));
}

#[test]
fn a_tournament_gives_twins_equal_shares_and_a_better_bot_more_than_its_error() {
    let board = Board::built_in("ur").unwrap();
    let standings = |policies: [Policy; 2]| {
        let bots = policies.map(|policy| Box::new(policy.bot(&board)) as _);
        Match::new(&board, bots.into()).unwrap().tournament(100, 1).unwrap()
    };
    assert_eq!(standings([Policy::Random; 2]).wins(), [100, 100]);
    let uneven = standings([Policy::Random, Policy::Optimal]);
    assert!(
        uneven.shares()[1] - uneven.errors()[1] > 0.5 && (0.01..0.1).contains(&uneven.errors()[1]),
        "{uneven:?}"
    );
}
