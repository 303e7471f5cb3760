//! The name of every sentence of this catalogue. Each language gives all of them, or the page does not build.

ggboard_app::catalogue! { ExtraWords {
    // House rules
    house_rules, own_rules, keep_one, keep_one_of_more, keep_one_means, one_die, captures, captures_means,
    no_captures, pieces_each, pieces_count, rule_adds_dice, rule_needs_one_piece, rule_most_pieces,
    opener, opener_drawn, opener_first, expected, one_player, some_players,
    // Bots
    level_of, easy, expert,
    // Standings
    home_heading, wins_heading, standings,
    // The record
    save_record, record_saved, record_saved_own, no_record,
    // Questions
    reactions_off,
    // The menu, the results, seats and requests
    player_number, add_bot, add_local_player, take_a_seat, only_watch, remove, edit, were_you_playing, asked,
    asks_for_seat, grant_seat, deny_seat, asks_to_return, grant_entry, upload, upload_hint, board_lost,
    load_board_again, options, pace, pace_normal, pace_fast, pace_instant, turn_timer, timer_off, lock_room,
    bots_for_away, reset_camera, lost_3d, react, keys, stop_playing, end_game, later_by, later_by_one,
    stands_on, later_won, only_one_goes_on, later_undoes, take_later, keep_this, tile_heading, rematch,
    change_board, host_will_rematch, show_board,
    // Challenges
    practise, practice_failed, challenges, challenges_mean, challenges_need_one_piece, never, every_round,
    every_rounds,
    // My boards
    my_boards, untitled,
    // The camera
    top_view, follow, follow_active, follow_me, follow_nothing, switch_to_2d, switch_to_3d, loading_3d,
    no_3d,
    // Worlds
    map_in_view, follow_the_game,
    // Going back, inviting, and what is asked first
    unfinished_game, resume, forget, open_lobby, lost_game, forget_asked, forget_means, kept_report,
    invite_link, copy, link_copied, copy_by_hand, share, share_text, qr_code, link_this_network,
    link_this_device, remove_asked, remove_means, remove_means_piece, remove_agreed, end_game_asked,
    end_game_means, end_game_agreed, watch_asked, watch_means, watch_means_all, watch_agreed, swap_asked,
    swap_means,
    // Passing on, and reach
    invite_from_afar, brokered, brokered_relay, brokered_takeover, brokered_privacy, save_board, board_saved,
    board_not_saved, drop_in_lobby,
}}
