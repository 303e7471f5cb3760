//! The lobby and the results in English.

use super::catalogue::LobbyWords;

pub(super) static WORDS: LobbyWords = LobbyWords {
    // Sides
    sides_taken: "This board seats {0}, one on each side. Anyone else watches.",
    too_many_seated: "This board seats {0}, but {1} are seated. Free some seats, or choose another \
        board.",

    // House rules
    house_rules: "House rules",
    own_rules: "the board's own",
    keep_one: "Keep one of two dice",
    keep_one_of_more: "Keep one of the dice",
    keep_one_means: "Every roll is a choice.",
    one_die: "One die",
    captures: "Captures",
    captures_means: "Landing on a rival sends it back to its start.",
    no_captures: "No captures",
    pieces_each: "Pieces each",
    pieces_count: "Pieces each: {0}",
    rule_adds_dice: "Not here: this board adds its dice up.",
    rule_needs_one_piece: "Only one here: jails, swaps and pushes are played with one piece.",
    rule_most_pieces: "With more than {0}, they could not all get home.",
    rule_unwinnable: "Not here: the board could not be played to its end that way.",
    opener: "Who opens the first game",
    opener_drawn: "Drawn by lot",
    opener_first: "The first seat",
    expected: "About {0} min for {1} at this pace, if people take {2} s a roll or choice.",
    one_player: "1 player",
    some_players: "{0} players",

    // Bots
    level_of: "How well {0} plays",
    easy: "Easy",
    expert: "Expert",
    expert_bot: "Expert bot",

    // Standings
    home_count: "{0} of {1} home",
    home_heading: "Home",
    wins_heading: "Wins",
    wins_count: "Wins: {0}",
    standings: "Standings",

    // The record
    save_record: "Save the record",
    record_saved: "Saved. To replay it: ",
    record_saved_own: "Saved. It takes the board's file too, which is not built in: ask whoever chose the \
        board. To replay it: ",
    no_record: "This game has no record: it was too long, or began in an earlier version.",
    reactions_off: "No reactions",
};
