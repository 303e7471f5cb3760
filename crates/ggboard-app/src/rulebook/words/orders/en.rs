//! In English.

use super::catalogue::Orders;

pub(super) static WORDS: Orders = Orders {
    or: " or ",
    range: "{0} to {1}",
    one_tile: "one tile",
    tiles: "{0} tiles",
    one_turn: "one turn",
    turns: "{0} turns",
    ahead_to: "Jump ahead to tile {0}.",
    back_to: "Go back to tile {0}.",
    ahead_by: "Jump ahead {0}.",
    back_by: "Go back {0}.",
    then_again: " Then roll again.",
    to_start: "Go back to the start.",
    miss: "Miss {0}.",
    again: "Roll again.",
    path: "Roll once more to see where you go.",
    jail: "You are stuck until you roll {1}, for {0} at most.",
    draw: "Draw a card, and do what it says.",
    draw_from: "Draw a card from “{0}”, and do what it says.",
    swap: "Pick a rival, and swap places.",
    push: "Pick a rival, who goes back {0}.",
    question: "Answer a question.",
    surprise: "A surprise!",
    challenge: "Everyone plays a short game.",
};
