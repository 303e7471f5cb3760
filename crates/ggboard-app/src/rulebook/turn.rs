//! The rules of a turn: the dice, and what a roll lets a player do.

use ggboard_rules::Board;

use super::lists::numbers;
use super::words::Words;
use crate::language::fill;

pub(super) fn dice(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let dice: Vec<&[u8]> = board.dice().each().collect();
    let (roll, alike) = match dice.len() {
        1 => (words.roll_one, words.die_shows),
        _ if board.dice().keeps_one() => (words.roll_and_keep, words.each_die_shows),
        _ => (words.roll_and_add, words.each_die_shows),
    };
    let mut rule = fill(roll, &[&dice.len()]);
    if dice.iter().any(|faces| **faces != [1, 2, 3, 4, 5, 6]) {
        let differ = dice.iter().any(|faces| *faces != dice[0]);
        for faces in dice.iter().take(if differ { dice.len() } else { 1 }) {
            let faces = numbers(&mut faces.iter().copied(), words.orders);
            rule += &fill(if differ { words.one_die_shows } else { alike }, &[&faces]);
        }
    }
    rules.push(rule);
}

pub(super) fn moving(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let several = board.pieces() > 1;
    let mut rule = if several { words.move_a_piece } else { words.move_the_piece }.to_owned();
    if board.dice().rolls().contains(0) {
        rule += words.zero;
    }
    rules.push(rule);
    if several {
        rules.push(words.must_move.to_owned());
    }
    if let Some(rolls) = board.enter() {
        rules.push(fill(words.enter, &[&numbers(&mut rolls.iter(), words.orders)]));
    }
    if several && board.enters_first() {
        rules.push(words.enter_first.to_owned());
    }
    if !board.rolls_again().is_empty() {
        rules.push(fill(words.roll_again, &[&numbers(&mut board.rolls_again().iter(), words.orders)]));
    }
}
