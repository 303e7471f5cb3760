//! The name of every sentence of the rulebook. One that begins with a space is added to the one before it.

crate::catalogue! { Rules {
    // Lists
    others,
    // The course
    goal, goal_all, to_finish, to_home, to_either, sides, turn_off, fork, reach, exact, exact_several,
    bounce, homes, home_walks_on, home_ends,
    // A turn
    roll_one, roll_and_add, roll_and_keep, die_shows, each_die_shows, one_die_shows, move_the_piece,
    move_a_piece, zero, must_move, enter, enter_first, roll_again,
    // Pieces that meet
    share, capture, block, share_on, capture_on, block_on, blocked_stays, stack, no_stack,
    no_stack_but_finish, pass_over,
    // Actions
    on_tiles, path_to, any_ahead, any_back, any_miss, any_jail, any_push, reshuffle, jumps, jumps_spare,
    no_extra_roll,
    // Questions
    if_right, if_wrong, quiz,
    // Challenges
    language, game_is, prizes, after_each_round, after_rounds,
}}
