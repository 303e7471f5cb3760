//! The name of each sentence.

crate::catalogue! { Orders {
    or, range, one_tile, tiles, one_turn, turns, ahead_to, back_to, ahead_by, back_by, then_again, to_start,
    miss, again, path, jail, draw, draw_from, swap, push, question, surprise,
    challenge,
}}
