//! The name of every sentence of this catalogue. Each language gives all of them, or the page does not build.

ggboard_app::catalogue! { LobbyWords {
    // Sides
    sides_taken, too_many_seated,
    // House rules
    house_rules, own_rules, keep_one, keep_one_of_more, keep_one_means, one_die, captures, captures_means,
    no_captures, pieces_each, pieces_count, rule_adds_dice, rule_needs_one_piece, rule_most_pieces,
    rule_unwinnable, opener, opener_drawn, opener_first, expected, one_player, some_players,
    // Bots
    level_of, easy, expert, expert_bot,
    // Standings
    home_count, home_heading, wins_heading, wins_count, standings,
    // The record
    save_record, record_saved, record_saved_own, no_record,
    // Questions
    reactions_off,
}}
