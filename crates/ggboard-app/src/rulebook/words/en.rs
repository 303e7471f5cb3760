//! The rulebook in English.

use super::catalogue::Rules;

pub(super) static WORDS: Rules = Rules {
    // Lists
    others: "one like them",

    // The course
    goal: "To win, be the first to get {0}.",
    goal_all: "You have {1} pieces. To win, be the first to get them all {0}.",
    to_finish: "to the finish",
    to_home: "home",
    to_either: "home or to the finish",
    sides: "Each player takes one of the {0} sides, and begins on its start. You never enter another side's \
        tiles.",
    turn_off: "When you come to the way into your own side's tiles, you must take it.",
    fork: "At a fork, you choose the way.",
    reach: "You do not need the exact number to reach the finish.",
    exact: "You need the exact number to reach the finish. If you roll more, you stay where you were.",
    exact_several: "A piece needs the exact number to reach the finish.",
    bounce: "If you roll more than you need to reach the finish, walk the rest backwards.",
    homes: "A piece is home on tile {0}.",
    home_walks_on: " It may still move on, to make room.",
    home_ends: " It cannot use a roll that would take it past the end.",

    // A turn
    roll_one: "On your turn, roll the die.",
    roll_and_add: "On your turn, roll the {0} dice and add them up.",
    roll_and_keep: "On your turn, roll the {0} dice and keep the one that you like best.",
    die_shows: " It shows {0}.",
    each_die_shows: " Each die shows {0}.",
    one_die_shows: " One die shows {0}.",
    move_the_piece: "Move your piece that many tiles.",
    move_a_piece: "Pick one of your pieces, and move it that many tiles.",
    zero: " A 0 moves nothing.",
    must_move: "If you can move, you must. If no piece can, the roll is lost.",
    enter: "A piece leaves the start only with a roll of {0}, and then moves just one tile.",
    enter_first: "While you have pieces on the start, first move your piece off the tile where they come \
        in. If you cannot, or none is there, you must bring one in when you can.",
    roll_again: "After a roll of {0}, roll again.",

    // Pieces that meet
    share: "Rivals can share a tile.",
    capture: "Land on a rival's piece to capture it: it goes back to its start.",
    block: "You cannot land on a rival's piece.",
    share_on: "On tile {0}, rivals share the tile in peace.",
    capture_on: "On tile {0}, landing on a rival's piece captures it: it goes back to its start.",
    block_on: "A piece on tile {0} is safe: no rival can land there.",
    blocked_stays: "If you cannot land where your move ends, you stay where you were.",
    stack: "Your own pieces can share a tile.",
    no_stack: "Two of your pieces cannot land on the same tile.",
    no_stack_but_finish: "Two of your pieces cannot land on the same tile, except the finish.",
    pass_over: "You can always pass over other pieces.",

    // Actions
    on_tiles: "Tile {0}: ",
    path_to: " With {0}, go to tile {1}.",
    any_ahead: "Jump ahead to where it leads.",
    any_back: "Go back to where it leads.",
    any_miss: "Miss one turn or more.",
    any_jail: "You are stuck for a while, unless you roll the right number.",
    any_push: "Pick a rival, who goes back.",
    reshuffle: "Put used cards aside. When a deck runs out, shuffle them back in.",
    jumps: "A piece that is sent to a tile does not do what that tile says.",
    jumps_spare: " It captures nobody there.",
    no_extra_roll: "If you must miss a turn or get stuck, you do not roll again.",
    if_right: " If right: {0}",
    if_wrong: " If wrong: {0}",
    quiz: "Each round begins with a question for everyone. Whoever gets it wrong sits that round out.",
    // Challenges
    language: "en",
    game_is: " It is {0}.",
    prizes: " The best jump ahead, from first place on: {0}.",
    after_each_round: "After each round, everyone plays a short game.",
    after_rounds: "After every {0} rounds, everyone plays a short game.",
};
