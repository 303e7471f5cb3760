//! Numbers and tiles, listed as a sentence would list them.

use ggboard_rules::{Board, Tile};

use super::words::{Orders, Words};
use crate::language::{fill, isolated};

/// Enough for the thirteen geese of the Game of the Goose. Nobody reads a longer list.
const MOST_LABELS: usize = 15;

/// "1, 2 or 3".
fn either(items: &[String], words: &Orders) -> String {
    let mut list = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            list += if index + 1 == items.len() { words.or } else { ", " };
        }
        list += item;
    }
    list
}

/// "1 or 6", or for a long run "1 to 8".
pub(super) fn numbers(numbers: &mut dyn Iterator<Item = u8>, words: &Orders) -> String {
    let numbers: Vec<u8> = numbers.collect();
    match numbers[..] {
        [first, _, _, .., last] if numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
            fill(words.range, &[&first, &last])
        }
        _ => either(&numbers.iter().map(u8::to_string).collect::<Vec<_>>(), words),
    }
}

/// The labels of the tiles that are `meant`, if any is. Tiles of several sides often share one.
pub(super) fn labels(board: &Board, meant: &dyn Fn(&Tile) -> bool, words: &Words) -> Option<String> {
    let mut labels: Vec<String> = Vec::new();
    for tile in board.tiles().iter().filter(|tile| meant(tile)) {
        let label = isolated(tile.label().to_owned());
        if labels.contains(&label) {
            continue;
        }
        if labels.len() == MOST_LABELS {
            labels.push(words.others.to_owned());
            break;
        }
        // A file's order is any order. By length first, numbers come out rising.
        let before = |other: &&String| (other.len(), *other) < (label.len(), &label);
        labels.insert(labels.iter().filter(before).count(), label);
    }
    (!labels.is_empty()).then(|| either(&labels, words.orders))
}

/// [`fill`] for a sentence whose first blank takes [`labels`], which are fenced off one by one already.
pub(super) fn naming(sentence: &str, labels: &str) -> String {
    let (before, after) = sentence.split_once("{0}").unwrap_or((sentence, ""));
    [before, labels, after].concat()
}
