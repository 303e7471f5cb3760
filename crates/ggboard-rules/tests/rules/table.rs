//! Players who are absent, removed or late.

use ggboard_rules::{Event, Game, Phase, RollPurpose, SeatError};

use crate::sketch::{Play, line, seat};

impl Play {
    fn absent(&mut self, index: usize, absent: bool) -> &mut Play {
        self.events = self.game.set_absent(&self.board, seat(index), absent).unwrap().into_iter().collect();
        self
    }

    fn remove(&mut self, index: usize) -> &mut Play {
        self.events = self.game.remove(&self.board, seat(index)).unwrap().into_iter().collect();
        self
    }
}

#[test]
fn an_absent_players_turns_pass_until_they_return() {
    let mut play = line(30).play(3, "");
    assert_eq!(play.absent(1, true).then("r1").state(), (vec![1, 0, 0], 2));
    assert_eq!(play.events.last(), Some(&Event::TurnPassed { seat: seat(1) }));
    assert_eq!(play.absent(1, false).then("r1 r1").state(), (vec![2, 0, 1], 1));
}

#[test]
fn going_absent_before_the_roll_passes_the_turn() {
    assert_eq!(line(30).play(2, "").absent(0, true).state(), (vec![0, 0], 1));
}

#[test]
fn absence_uses_up_no_skip_and_no_turn_in_jail() {
    let mut play = line(30).skip(1, 2).all([2], "JAIL").play(3, "r1 r2");
    play.absent(0, true).absent(1, true).then("r3 r3 r3");
    assert_eq!((play.game.skips(seat(0)), play.game.jail(seat(1)), play.state().1), (2, 3, 2));
}

#[test]
fn the_shortest_bot_finishes_an_absent_players_move_and_its_action_fires() {
    let mut play = line(30).connect(1, &[2, 10]).connect(11, &[12, 20]).skip(21, 2).play(2, "r5");
    assert_eq!((play.absent(0, true).state(), play.game.skips(seat(0))), ((vec![21, 0], 1), 2));
}

#[test]
fn an_absent_players_move_can_win() {
    assert_eq!(line(30).connect(1, &[2, 30]).play(2, "r2").absent(0, true).game.winner(), Some(seat(0)));
}

#[test]
fn an_absent_players_further_rolls_are_lost() {
    let forked = || line(30).connect(1, &[2, 10]);
    for board in
        [forked().all([10], "PLAY_AGAIN"), forked().rule("roll_again", [2]), forked().paths(10, &[1], 20)]
    {
        let mut play = board.play(2, "r2");
        assert_eq!(play.absent(0, true).state(), (vec![10, 0], 1));
        assert_eq!(play.game.phase(), Phase::Roll { purpose: RollPurpose::Move });
    }
    let mut alone = line(30).paths(2, &[1], 20).play(1, "r2");
    assert_eq!(alone.absent(0, true).absent(0, false).then("r1").positions(), [3]);
}

#[test]
fn a_piece_stranded_by_absence_gets_its_roll_for_a_path_again() {
    let board = (1..=5).fold(line(30), |board, tile| board.forward(tile, 10));
    let mut play = board.connect(6, &[]).paths(6, &[1, 2, 3, 4, 5, 6], 20).play(1, "r6");
    assert_eq!(play.absent(0, true).absent(0, false).then("r3 r1").positions(), [20]);
}

#[test]
fn the_game_waits_while_all_are_absent_and_goes_on_with_the_first_back() {
    let mut play = line(30).skip(1, 1).play(3, "r1");
    play.absent(0, true).absent(1, true).absent(2, true);
    assert_eq!(play.game.skips(seat(0)), 1);
    assert_eq!((play.absent(0, false).state(), play.game.skips(seat(0))), ((vec![1, 0, 0], 0), 0));
}

#[test]
fn removing_the_active_player_passes_the_turn_before_a_roll_and_at_a_fork() {
    let board = line(30).connect(3, &[4, 10]);
    assert_eq!(board.play(3, "r1").remove(1).state(), (vec![1, 0], 1));
    let mut play = board.play(3, "r1 r2 r5");
    assert_eq!(play.remove(2).state(), (vec![1, 2], 0));
    assert_eq!(play.game.phase(), Phase::Roll { purpose: RollPurpose::Move });
}

#[test]
fn removing_another_player_renumbers_later_seats_and_keeps_the_move() {
    let mut play = line(30).connect(3, &[4, 10]).skip(2, 2).play(3, "r1 r2 r5");
    assert_eq!((play.remove(0).state(), play.game.skips(seat(0))), ((vec![2, 3], 1), 2));
    assert_eq!(play.then("c10").positions(), [2, 11]);
}

#[test]
fn a_skip_that_falls_due_on_a_removal_passes() {
    let mut play = line(30).skip(1, 1).play(3, "r1 r2");
    assert_eq!(play.remove(2).state(), (vec![1, 2], 1));
    assert_eq!(play.events, [Event::TurnLost { seat: seat(0), turns_left: 0 }]);
}

#[test]
fn the_only_seat_the_winner_and_an_empty_seat_cannot_be_removed() {
    let refusal = |mut play: Play, index| play.game.remove(&play.board, seat(index)).err();
    assert_eq!(refusal(line(6).play(1, ""), 0), Some(SeatError::Count(0)));
    assert_eq!(refusal(line(6).play(2, "r6"), 0), Some(SeatError::Winner(seat(0))));
    assert_eq!(refusal(line(6).play(2, ""), 2), Some(SeatError::Empty(seat(2))));
}

#[test]
fn a_late_joiner_begins_on_the_start_last_in_the_order() {
    let mut play = line(30).play(2, "r1 r2 r3");
    assert_eq!(play.game.join(&play.board), Ok(seat(2)));
    assert_eq!(play.state(), (vec![4, 2, 0], 1));
    assert_eq!(play.then("r1 r5").state(), (vec![4, 3, 5], 0));
}

#[test]
fn a_joiner_at_a_deserted_table_plays_at_once() {
    let mut play = line(30).play(1, "r1");
    play.absent(0, true);
    play.game.join(&play.board).unwrap();
    assert_eq!(play.state(), (vec![1, 0], 1));
}

#[test]
fn a_table_has_one_to_eight_seats() {
    let mut play = line(30).play(8, "");
    assert_eq!(play.game.join(&play.board), Err(SeatError::Count(9)));
    assert_eq!(Game::new(&play.board, 0), Err(SeatError::Count(0)));
    assert_eq!(Game::new(&play.board, 9), Err(SeatError::Count(9)));
}

#[test]
fn any_seat_can_be_given_the_first_turn() {
    let mut play = line(30).play(3, "");
    play.game = Game::with_first(&play.board, 3, seat(2)).unwrap();
    assert_eq!(play.then("r1 r2").state(), (vec![2, 0, 1], 1));
    assert_eq!(Game::with_first(&play.board, 2, seat(2)), Err(SeatError::Empty(seat(2))));
}
