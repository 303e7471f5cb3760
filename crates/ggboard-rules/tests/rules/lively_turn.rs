//! The rules of version 2, as short games.

use ggboard_rules::{Event, Game, IllegalInput, Input, Phase, SeatError, TileId};
use serde_json::json;

use crate::sketch::{Play, Sketch, line, roll, seat};

pub fn lively(finish: usize) -> Sketch {
    line(finish).top("version", 2)
}

/// Sides 0 to 3 start on tiles 10 to 13, walk tiles 0 to 9, and end on tile 9.
pub fn four_sides() -> Sketch {
    let mut sketch = lively(9).set(0, "type", "normal");
    let starts = (0..4).map(
        |side| json!({"id": 10 + side, "x": 5, "y": 5, "type": "start", "side": side, "connections": [side]}),
    );
    sketch.0["tiles"].as_array_mut().unwrap().extend(starts);
    sketch
}

fn options(play: &Play) -> String {
    Vec::from_iter(play.game.legal_inputs(&play.board).map(|(input, _)| input.to_string())).join(" ")
}

fn pieces(play: &Play) -> Vec<Vec<u32>> {
    play.game.seats().map(|seat| play.game.pieces(&play.board, seat).map(|tile| tile.0).collect()).collect()
}

#[test]
fn dice_add_up_with_their_odds_and_an_impossible_sum_is_refused() {
    let mut play = lively(30).rule("dice", [6, 6]).play(2, "r12");
    assert_eq!(play.state(), (vec![12, 0], 1));
    let odds = Vec::from_iter(
        play.game.legal_inputs(&play.board).map(|(_, chance)| (36.0 * chance.unwrap()).round()),
    );
    assert_eq!(odds, [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0]);
    assert!(matches!(play.game.apply(&play.board, roll(1)), Err(IllegalInput::ImpossibleThrow { .. })));
}

#[test]
fn a_roll_of_zero_fires_nothing_but_earns_its_extra_roll() {
    let board = lively(9).rule("dice", json!([[0, 1]])).all([1], "PLAY_AGAIN");
    assert_eq!(board.play(2, "r1 r0").state(), (vec![1, 0], 1));
    assert_eq!(board.rule("roll_again", [0]).play(2, "r0").state(), (vec![0, 0], 0));
}

#[test]
fn a_kept_die_is_the_roll_for_a_move_or_a_jail_and_a_double_is_not_asked() {
    let board = lively(30).rule("dice", [6, 6]).rule("keep_one", true).all([2], "JAIL");
    assert_eq!(options(&board.play(2, "r5+2")), "k2 k5");
    assert_eq!(board.play(2, "r5+2 k2 r3+3 r6+1 k1").state(), (vec![2, 3], 1));
    assert_eq!(board.play(2, "r5+2 k2 r3+3 r6+1 k6").state(), (vec![8, 3], 1));
}

#[test]
fn steps_ahead_take_the_short_way_and_steps_behind_the_way_nearest_the_start() {
    let forked = lively(20).connect(2, &[3, 8]);
    let steps = |kind, steps| json!({"type": kind, "steps": steps});
    assert_eq!(forked.clone().action(1, steps("MOVE_FORWARD", 3)).play(1, "r1").positions(), [9]);
    assert_eq!(forked.action(9, steps("MOVE_BACK", 3)).play(1, "r4 c8").positions(), [1]);
}

#[test]
fn a_deck_is_drawn_empty_and_then_gets_all_its_cards_back() {
    let cards = json!({"luck": [{"text": "Calm.", "copies": 2}, {"action": {"type": "GO_TO_START"}}]});
    let mut play =
        lively(9).top("decks", cards).action(1, json!({"type": "DRAW_CARD", "deck": "luck"})).play(4, "r1");
    assert_eq!(
        Vec::from_iter(play.game.legal_inputs(&play.board)),
        [(Input::Draw(0), Some(2.0 / 3.0)), (Input::Draw(1), Some(1.0 / 3.0))]
    );
    assert_eq!(options(play.then("d1 r1 d0 r1")), "d0");
    assert_eq!((options(play.then("d0 r1")), play.positions()), ("d0 d1".into(), vec![0, 1, 1, 1]));
}

#[test]
fn a_swap_frees_a_jailed_rival_and_fires_nothing() {
    let board = lively(20).all([5], "JAIL").all([2], "SWAP_PLACES");
    let mut play = board.play(3, "r5 r2");
    assert_eq!(options(&play), "p0 p2");
    assert_eq!(play.then("p0").state(), (vec![2, 5, 0], 2));
    assert_eq!([0, 1].map(|index| play.game.jail(seat(index))), [0, 0]);
    assert_eq!(board.play(1, "r2").state(), (vec![2], 0));
}

#[test]
fn the_only_rival_is_pushed_unasked_and_no_further_than_the_start() {
    let board = lively(20).action(1, json!({"type": "PUSH_BACK", "steps": 4}));
    assert_eq!(board.play(2, "r6 r1").state(), (vec![2, 1], 0));
    assert_eq!(board.play(2, "r3 r1").state(), (vec![0, 1], 0));
}

#[test]
fn a_capture_comes_before_the_tiles_action_and_a_jump_captures_nobody() {
    let board = lively(20).rule("meet", "capture").forward(1, 4).forward(4, 9);
    let play = board.play(3, "r1 r1 r4");
    assert_eq!(play.positions(), [0, 0, 9]);
    assert_eq!(play.events.iter().filter(|event| matches!(event, Event::Captured { .. })).count(), 2);
}

#[test]
fn a_lone_piece_that_is_blocked_returns_and_fires_nothing() {
    let board = lively(20).set(3, "meet", "block").skip(3, 1);
    let play = board.play(3, "r3 r3");
    assert_eq!((play.state(), play.game.skips(seat(1))), ((vec![3, 0, 0], 2), 0));
}

#[test]
fn of_several_pieces_only_those_that_can_move_are_offered_and_all_must_arrive() {
    let mut play = lively(8).rule("pieces", 2).rule("stack", false).rule("finish", "exact").play(1, "r3 r2");
    assert_eq!(options(&play), "m0 m3");
    assert_eq!(pieces(play.then("m0 r1")), [[4, 2]]);
    assert_eq!((pieces(play.then("r6")), play.game.winner()), (vec![vec![4, 8]], None));
    assert!(play.then("r5").events.iter().any(|event| matches!(event, Event::Stuck { .. })));
    assert_eq!(play.then("r4").game.phase(), Phase::Over { winner: seat(0) });
}

#[test]
fn a_piece_enters_by_one_step_and_must_make_way_for_the_next() {
    let mut play = lively(30).rule("pieces", 3).rule("enter", [6]).rule("enter_first", true).play(1, "r5 r6");
    assert_eq!(pieces(&play), [[1, 0, 0]]);
    assert_eq!(pieces(play.then("r6 r6")), [[7, 1, 0]]);
}

#[test]
fn a_piece_on_a_home_has_arrived_and_may_walk_on_but_not_past_the_last() {
    let homes = lively(6).set(5, "type", "home").set(6, "type", "home").rule("stack", false);
    let mut play = homes.rule("pieces", 2).play(1, "r5 r1 m5 r6");
    assert_eq!(pieces(&play), [[6, 0]]);
    assert_eq!(play.then("r5").game.winner(), Some(seat(0)));
}

#[test]
fn two_players_sit_opposite_and_joiners_take_the_free_sides() {
    let mut play = four_sides().play(2, "");
    let joined = [(); 3].map(|()| play.game.join(&play.board).map(|joiner| play.game.side(joiner)));
    assert!(matches!(joined, [Ok(1), Ok(3), Err(SeatError::NoSide { sides: 4, .. })]));
    assert_eq!(play.positions(), [10, 12, 11, 13]);
    assert!(Game::new(&play.board, 5).is_err());
}

#[test]
fn a_way_to_the_movers_own_side_is_the_only_way_and_closed_to_others() {
    let board = four_sides().connect(3, &[4, 7]).set(4, "side", 0);
    assert_eq!(board.play(2, "r5 r3").positions(), [4, 7]);
}

#[test]
fn a_game_from_a_position_names_what_is_wrong_with_it() {
    let board = four_sides().rule("pieces", 2).board();
    let from = |tiles: &[&[u32]]| {
        let seats = Vec::from_iter(tiles.iter().map(|own| Vec::from_iter(own.iter().copied().map(TileId))));
        Game::from_position(&board, &seats, seat(1)).map_err(|error| error.to_string())
    };
    let mut game = from(&[&[3, 10], &[9, 8]]).unwrap();
    game.apply(&board, roll(1)).unwrap();
    assert_eq!(game.winner(), Some(seat(1)));
    for (tiles, cause) in
        [(&[3][..], "one tile for each"), (&[3, 11], "closed to seat 0"), (&[9, 9], "already won")]
    {
        assert!(from(&[tiles, &[1, 2]]).unwrap_err().contains(cause), "{cause}");
    }
}
