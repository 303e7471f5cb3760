//! Decisions and their answers, as a program that knows no kind of them sees them.

use ggboard_rules::{Board, Bot, DiceTally, Event, Face, Game, Input, Match, Rng, TileId};

use crate::random_boards::valid_boards;
use crate::sketch::{line, seat};

#[test]
fn a_game_takes_the_options_of_its_decision_and_nothing_else() {
    let mut rng = Rng::new(1);
    for board in valid_boards().take(40) {
        let choices = board.tiles().iter().map(|tile| Input::Choose(tile.id()));
        let all: Vec<_> = choices.chain(Face::ALL.map(Input::Roll)).collect();
        let mut game = Game::new(&board, 3).unwrap();
        while let Some(decision) = game.decision(&board) {
            let options: Vec<_> = decision.options().collect();
            for input in &all {
                assert_eq!(game.clone().apply(&board, *input).is_ok(), options.contains(input));
            }
            let drawn = decision.draw(|| rng.next_u64() as u32);
            assert_eq!((Some(decision.seat()), drawn.is_some()), (game.active(), decision.is_chance()));
            game.apply(&board, drawn.or_else(|| rng.pick(&options)).unwrap()).unwrap();
        }
        assert!(game.winner().is_some());
    }
}

#[test]
fn a_match_asks_a_borrowed_bot_for_its_answers() {
    struct Answers;
    impl Bot for Answers {
        fn choose(&mut self, _: &Board, _: &Game, _: &mut Rng) -> TileId {
            TileId(1)
        }
        fn answer(&mut self, _: &Board, _: &Game, _: &mut Rng) -> Input {
            Input::Choose(TileId(9))
        }
    }
    let (board, mut bot) = (line(9).connect(0, &[1, 9]).board(), Answers);
    let (_, record) = Match::new(&board, vec![Box::new(&mut bot)]).unwrap().record(1).unwrap();
    assert_eq!(record.inputs()[1..], [Input::Choose(TileId(9))]);
}

#[test]
fn every_lost_turn_of_the_longest_wait_is_told() {
    let play = line(30).skip(1, 9).play(8, &"r1 ".repeat(7));
    let events = Vec::from_iter(play.game.clone().apply(&play.board, crate::sketch::roll(1)).unwrap());
    assert_eq!(events.iter().filter(|event| matches!(event, Event::TurnLost { .. })).count(), 8 * 9);
    assert_eq!(events.last(), Some(&Event::TurnLost { seat: seat(7), turns_left: 0 }));
}

#[test]
fn a_tally_counts_rolls_alone() {
    let mut tally = DiceTally::default();
    line(30).play(1, "r3").events.iter().for_each(|event| tally.count(event));
    assert_eq!(tally.faces(), [0, 0, 1, 0, 0, 0]);
}
