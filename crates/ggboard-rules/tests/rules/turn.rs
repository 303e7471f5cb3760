//! The rules of a turn, case by case.

use ggboard_rules::{Action, Event, JumpCause, Phase, RollPurpose, Seat, TileId};
use serde_json::json;

use crate::sketch::{Play, Sketch, face, line, seat};

const FIRST: Seat = Seat::FIRST;

fn stepped(from: u32, to: u32) -> Event {
    Event::Stepped { seat: FIRST, from: TileId(from), to: TileId(to) }
}

fn landed(tile: u32) -> Event {
    Event::Landed { seat: FIRST, tile: TileId(tile) }
}

fn jumped(from: u32, to: u32, cause: JumpCause) -> Event {
    Event::Jumped { seat: FIRST, from: TileId(from), to: TileId(to), cause }
}

fn rolled(pips: u8, purpose: RollPurpose) -> Event {
    Event::Rolled { seat: FIRST, face: face(pips), purpose }
}

mod walking {
    use super::*;

    #[test]
    fn all_begin_on_the_start_and_seats_take_turns() {
        let mut play = line(30).play(3, "");
        assert_eq!(play.state(), (vec![0, 0, 0], 0));
        assert_eq!(play.then("r1 r2").state(), (vec![1, 2, 0], 2));
        assert_eq!(play.then("r3 r4").state(), (vec![5, 2, 3], 1));
    }

    #[test]
    fn a_roll_walks_that_many_connections() {
        let play = line(30).play(1, "r2");
        assert_eq!(play.events, [rolled(2, RollPurpose::Move), stepped(0, 1), stepped(1, 2), landed(2)]);
    }

    #[test]
    fn pieces_share_a_tile() {
        assert_eq!(line(30).play(2, "r4 r4").positions(), [4, 4]);
    }

    #[test]
    fn tiles_passed_over_do_nothing() {
        let play = line(30).all([1], "GO_TO_START").all([2], "JAIL").skip(3, 2).play(2, "r4 r5");
        assert_eq!(play.state(), (vec![4, 5], 0));
    }

    #[test]
    fn a_piece_that_must_leave_a_fork_stops_on_it_and_asks() {
        let mut play = line(30).connect(2, &[10, 3]).play(2, "r5");
        assert_eq!(play.state(), (vec![2, 0], 0));
        assert_eq!(play.game.phase(), Phase::Choose { face: face(5), steps_left: 3 });
        assert_eq!(play.game.options(&play.board), [TileId(10), TileId(3)]);
        assert_eq!(play.game.move_origin(&play.board), Some(TileId(0)));
        assert_eq!(play.then("c10").state(), (vec![12, 0], 1));
        assert_eq!(play.events[..2], [Event::Chose { seat: FIRST, tile: TileId(10) }, stepped(2, 10)]);
    }

    #[test]
    fn a_move_that_ends_on_a_fork_asks_nothing_until_the_next_first_step() {
        let mut play = line(30).connect(2, &[3, 10]).play(2, "r2");
        assert_eq!(play.state(), (vec![2, 0], 1));
        assert_eq!(play.then("r1 r1").game.phase(), Phase::Choose { face: face(1), steps_left: 1 });
        assert_eq!(play.then("c10").positions(), [10, 1]);
    }

    #[test]
    fn one_move_can_meet_several_forks() {
        assert_eq!(
            line(30).connect(0, &[1, 9]).connect(10, &[11, 20]).play(1, "r4 c9 c20").positions(),
            [21]
        );
    }

    #[test]
    fn a_forks_action_fires_when_a_move_ends_there() {
        assert_eq!(line(30).connect(2, &[3, 10]).forward(2, 20).play(1, "r2").positions(), [20]);
    }
}

mod finishing {
    use super::*;

    fn ending(rule: &str) -> Sketch {
        line(8).rule("finish", rule)
    }

    #[test]
    fn entering_a_finish_with_no_steps_left_wins_under_every_rule() {
        for rule in ["reach", "exact", "bounce"] {
            let play = ending(rule).play(2, "r5 r1 r3");
            assert_eq!((play.game.phase(), play.game.active()), (Phase::Over { winner: FIRST }, None));
            assert!(play.events.ends_with(&[stepped(7, 8), landed(8), Event::Won { seat: FIRST }]));
        }
    }

    #[test]
    fn reach_is_the_default_and_wins_with_steps_left() {
        let play = line(8).play(2, "r1 r6 r1 r6");
        assert_eq!((play.positions(), play.game.winner()), (vec![2, 8], Some(seat(1))));
    }

    #[test]
    fn any_finish_wins_and_its_connections_are_never_taken() {
        let play = line(20).connect(1, &[2, 10]).finish(3).connect(3, &[4]).play(1, "r6 c2");
        assert_eq!((play.positions(), play.game.winner()), (vec![3], Some(FIRST)));
    }

    #[test]
    fn an_overshoot_returns_to_where_the_move_began_and_fires_nothing() {
        let play = ending("exact").forward(1, 6).all([6], "GO_TO_START").play(2, "r1 r2 r3");
        assert_eq!(play.state(), (vec![6, 2], 1));
        let back = Event::Overshot { seat: FIRST, from: TileId(8), to: TileId(6) };
        assert!(play.events.ends_with(&[stepped(7, 8), back]));
    }

    #[test]
    fn an_overshoot_returns_past_a_fork() {
        assert_eq!(ending("exact").connect(3, &[4, 8]).play(1, "r1 r6 c8").positions(), [1]);
    }

    #[test]
    fn an_overshoot_returns_to_this_rolls_origin_not_the_turns() {
        assert_eq!(ending("exact").all([5], "PLAY_AGAIN").play(2, "r5 r4").state(), (vec![5, 0], 1));
    }

    #[test]
    fn a_bounce_walks_the_steps_left_backwards() {
        let play = ending("bounce").play(1, "r6 r4");
        let bounced = Event::Bounced { seat: FIRST, finish: TileId(8) };
        assert!(play.events.ends_with(&[stepped(7, 8), bounced, stepped(8, 7), stepped(7, 6), landed(6)]));
    }

    #[test]
    fn a_bounce_fires_the_action_where_it_lands() {
        assert_eq!(ending("bounce").back(3, 1).play(1, "r6 r1 r6").positions(), [1]);
    }

    #[test]
    fn a_bounce_asks_nothing_at_a_fork() {
        assert_eq!(ending("bounce").connect(6, &[7, 1]).play(2, "r6 r1 r6 c7").state(), (vec![4, 1], 1));
    }

    #[test]
    fn a_jump_onto_a_finish_wins_under_every_rule() {
        for rule in ["reach", "exact", "bounce"] {
            assert_eq!(ending(rule).forward(2, 8).play(2, "r2").game.winner(), Some(FIRST));
            assert_eq!(ending(rule).paths(2, &[1], 8).play(2, "r2 r1").game.winner(), Some(FIRST));
        }
    }
}

mod actions {
    use super::*;

    #[test]
    fn each_jump_goes_to_its_target_and_tells_its_cause() {
        let board = line(30).forward(1, 9).back(4, 2).all([5], "GO_TO_START");
        assert!(board.play(1, "r1").events.ends_with(&[landed(1), jumped(1, 9, JumpCause::Forward)]));
        assert!(board.play(1, "r4").events.ends_with(&[landed(4), jumped(4, 2, JumpCause::Back)]));
        assert!(board.play(1, "r5").events.ends_with(&[landed(5), jumped(5, 0, JumpCause::ToStart)]));
        assert_eq!(board.play(3, "r1 r4 r5").state(), (vec![9, 2, 0], 0));
    }

    #[test]
    fn a_jump_never_fires_its_targets_action() {
        let play =
            line(30).forward(1, 9).forward(9, 20).paths(2, &[1], 10).all([10], "JAIL").play(2, "r1 r2 r1");
        assert_eq!((play.state(), play.game.jail(seat(1))), ((vec![9, 10], 0), 0));
    }

    #[test]
    fn a_jump_with_again_rolls_again() {
        for name in ["MOVE_FORWARD", "MOVE_BACK"] {
            let mut play =
                line(30).action(3, json!({"type": name, "target": 2, "again": true})).play(2, "r3");
            assert_eq!(play.state(), (vec![2, 0], 0));
            assert_eq!(play.then("r2").state(), (vec![4, 0], 1));
        }
    }

    fn target_of(sketch: Sketch, tile: usize, name: &str, steps: u32) -> u32 {
        let board = sketch.action(tile, json!({"type": name, "steps": steps})).board();
        match board.tiles()[tile].action() {
            Some(Action::MoveForward { target, .. } | Action::MoveBack { target, .. }) => target.0,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn steps_count_connections_and_stop_at_the_finish_or_the_start() {
        assert_eq!(target_of(line(30).connect(5, &[20]), 4, "MOVE_FORWARD", 3), 21);
        assert_eq!(target_of(line(30), 10, "MOVE_BACK", 3), 7);
        assert_eq!(target_of(line(30), 28, "MOVE_FORWARD", u32::MAX), 30);
        assert_eq!(target_of(line(30), 2, "MOVE_BACK", 9), 0);
    }

    #[test]
    fn steps_may_end_on_a_fork_or_where_paths_meet() {
        assert_eq!(target_of(line(30).connect(5, &[6, 20]), 2, "MOVE_FORWARD", 3), 5);
        assert_eq!(target_of(line(30).connect(5, &[6, 20]), 23, "MOVE_BACK", 3), 20);
    }

    #[test]
    fn steps_go_round_a_ring_any_number_of_times() {
        let ring = line(30).connect(7, &[1]).forward(6, 20);
        assert_eq!(target_of(ring, 1, "MOVE_FORWARD", 4_000_000_000), 1 + 4_000_000_000 % 7);
    }

    #[test]
    fn a_skip_loses_one_turn_by_default() {
        let mut play = line(30).all([3], "SKIP_TURN").play(2, "r3");
        assert_eq!(play.events.last(), Some(&Event::SkipGained { seat: FIRST, turns: 1 }));
        assert_eq!(play.then("r1").state(), (vec![3, 1], 1));
        assert_eq!(play.events.last(), Some(&Event::TurnLost { seat: FIRST, turns_left: 0 }));
        assert_eq!(play.then("r1").state(), (vec![3, 2], 0));
    }

    #[test]
    fn a_skip_loses_as_many_turns_as_it_says() {
        let mut play = line(30).skip(6, 3).play(2, "r6 r1");
        assert_eq!(play.game.skips(FIRST), 2);
        assert_eq!(play.then("r1 r1").state(), (vec![6, 3], 1));
        assert_eq!(play.then("r1").state(), (vec![6, 4], 0));
    }

    #[test]
    fn skipped_turns_pass_by_themselves_when_every_seat_waits() {
        let play = line(30).skip(1, 3).skip(2, 1).play(2, "r1 r2");
        assert_eq!((play.state(), play.game.skips(FIRST)), ((vec![1, 2], 1), 1));
        let full_table = line(30).skip(6, 9).play(8, &"r6 ".repeat(8));
        let lost = full_table.events.iter().filter(|event| matches!(event, Event::TurnLost { .. }));
        assert_eq!((lost.count(), full_table.game.active()), (72, Some(FIRST)));
    }

    #[test]
    fn play_again_rolls_again_within_the_turn() {
        let mut play = line(30).all([2, 4], "PLAY_AGAIN").play(2, "r2 r2");
        assert_eq!(play.events.last(), Some(&Event::RollAgain { seat: FIRST }));
        assert_eq!(play.then("r1").state(), (vec![5, 0], 1));
    }

    #[test]
    fn a_roll_for_a_path_jumps_to_its_faces_target() {
        let mut play = line(30).paths(3, &[1, 2], 17).play(2, "r3");
        assert_eq!((play.game.phase(), play.state().1), (Phase::Roll { purpose: RollPurpose::Path }, 0));
        assert_eq!(play.then("r2").state(), (vec![17, 0], 1));
        assert_eq!(play.events, [rolled(2, RollPurpose::Path), jumped(3, 17, JumpCause::Path)]);
    }

    #[test]
    fn a_face_with_no_path_leaves_the_piece_where_it_is() {
        let play = line(30).paths(3, &[1, 2], 17).play(2, "r3 r5");
        assert_eq!((play.state(), play.events[1]), ((vec![3, 0], 1), Event::PathMissed { seat: FIRST }));
    }
}

mod jail {
    use super::*;

    fn jailed() -> Play {
        line(30).all([3], "JAIL").play(1, "r3")
    }

    #[test]
    fn jailed_player_leaves_on_a_six_and_moves_by_it() {
        let mut play = jailed();
        assert_eq!(play.events.last(), Some(&Event::Jailed { seat: FIRST, turns: 3 }));
        assert_eq!(play.game.phase(), Phase::Roll { purpose: RollPurpose::Jail });
        assert_eq!((play.then("r6").positions(), play.game.jail(FIRST)), (vec![9], 0));
        assert_eq!(
            play.events[..3],
            [rolled(6, RollPurpose::Jail), Event::Freed { seat: FIRST }, stepped(3, 4)]
        );
    }

    #[test]
    fn any_other_face_loses_the_turn() {
        let play = line(30).all([3], "JAIL").play(2, "r3 r1 r5");
        assert_eq!(play.state(), (vec![3, 1], 1));
        assert_eq!(play.events[1..], [Event::StayedInJail { seat: FIRST, turns_left: 2 }]);
    }

    #[test]
    fn after_the_most_turns_the_next_one_is_ordinary() {
        let mut play = jailed();
        assert_eq!(play.then("r1 r1 r1").positions(), [3]);
        assert_eq!(play.game.phase(), Phase::Roll { purpose: RollPurpose::Move });
        assert_eq!(play.then("r1").positions(), [4]);
    }

    #[test]
    fn a_jail_has_its_own_faces_and_length() {
        let board = line(30).action(3, json!({"type": "JAIL", "release": [1, 2], "max_turns": 1}));
        assert_eq!(board.play(1, "r3 r2").positions(), [5]);
        assert_eq!(board.play(1, "r3 r6").positions(), [3]);
        assert_eq!(board.play(1, "r3 r6 r6").positions(), [9]);
    }

    #[test]
    fn an_overshoot_out_of_jail_returns_there_free() {
        let play = line(7).rule("finish", "exact").all([3], "JAIL").play(1, "r3 r6");
        assert_eq!((play.positions(), play.game.jail(FIRST)), (vec![3], 0));
    }
}

mod rolling_again {
    use super::*;

    fn sixes(finish: usize) -> Sketch {
        line(finish).rule("roll_again", [6])
    }

    #[test]
    fn no_face_earns_a_roll_by_default() {
        assert_eq!(line(30).play(2, "r6").state(), (vec![6, 0], 1));
    }

    #[test]
    fn a_listed_face_earns_a_roll_each_time() {
        assert_eq!(sixes(30).play(2, "r6 r6 r1").state(), (vec![13, 0], 1));
    }

    #[test]
    fn the_roll_is_earned_across_a_fork_a_jump_and_a_bounce() {
        assert_eq!(sixes(30).connect(1, &[2, 10]).play(2, "r6 c10").state(), (vec![14, 0], 0));
        assert_eq!(sixes(30).all([6], "GO_TO_START").play(2, "r6").state(), (vec![0, 0], 0));
        assert_eq!(sixes(8).rule("finish", "bounce").play(2, "r6 r6").state(), (vec![4, 0], 0));
    }

    #[test]
    fn a_move_that_overshot_earns_it_too() {
        assert_eq!(sixes(8).rule("finish", "exact").play(2, "r6 r6").state(), (vec![6, 0], 0));
    }

    #[test]
    fn a_move_that_left_jail_earns_it_but_a_failed_try_does_not() {
        assert_eq!(sixes(30).all([3], "JAIL").play(2, "r3 r1 r6").state(), (vec![9, 1], 0));
        let on_ones = sixes(30).action(3, json!({"type": "JAIL", "release": [1]}));
        assert_eq!(on_ones.play(2, "r3 r1 r6").state(), (vec![3, 1], 1));
    }

    #[test]
    fn a_skip_or_a_jail_cancels_it() {
        for action in ["SKIP_TURN", "JAIL"] {
            assert_eq!(sixes(30).all([6], action).play(2, "r6").state(), (vec![6, 0], 1));
        }
    }

    #[test]
    fn the_roll_for_a_path_earns_nothing() {
        assert_eq!(sixes(30).paths(3, &[6], 17).play(2, "r3 r6").state(), (vec![17, 0], 1));
    }

    #[test]
    fn the_roll_for_a_path_comes_before_the_earned_one() {
        let board = sixes(30).paths(6, &[1], 17);
        assert_eq!(board.play(2, "r6 r1 r2").state(), (vec![19, 0], 1));
        assert_eq!(board.play(2, "r6 r5 r2").state(), (vec![8, 0], 1));
    }

    #[test]
    fn a_move_earns_one_extra_roll_at_most() {
        assert_eq!(sixes(30).all([6], "PLAY_AGAIN").play(2, "r6 r1").state(), (vec![7, 0], 1));
        let jump = json!({"type": "MOVE_FORWARD", "target": 9, "again": true});
        assert_eq!(sixes(30).action(6, jump).play(2, "r6 r1").state(), (vec![10, 0], 1));
    }

    #[test]
    fn the_first_winner_ends_the_game_whatever_was_earned() {
        assert_eq!(sixes(6).play(2, "r6").game.phase(), Phase::Over { winner: FIRST });
    }
}
