//! The name of every sentence that a player sees. Each language gives all of them, or the page does not build.

ggboard_app::catalogue! { Words {
    // Home
    tagline, invited, pitch, your_name, your_piece, create_room, or_join, or_host, room_code, join,
    seat_is_kept, make_a_board, mute, dismiss, cancel, reload,
    // On the way in
    connecting, connecting_why, waiting_for_host, waiting_for_host_why, in_use, displaced, other_tab_why,
    play_here, join_as_another, asking_host, asking_host_why,
    // What can go wrong
    name_empty, name_too_long, name_refused, bad_code, no_such_room, room_full, watch_instead,
    room_full_of_watchers, room_locked, server_unreachable, server_busy, server_too_old, page_too_old,
    host_too_old, host_gone, unknown_host, removed, host_only, not_connected, no_board, no_players, not_now,
    seat_kept, unwelcome, host_ended_game, storage_full, storage_blocked, save_lost, save_newer,
    save_restored, new_game,
    // The network
    reconnecting, on_relay, server_away, server_full, server_other_version, new_code, you_host_now,
    // The invitation
    room, invite_friends,
    // Players
    players, player, count_of, you, host, bot, away, in_jail, misses, tile, watching, name, save,
    ask_for_seat, character_taken,
    // Boards
    board, own_board, board_caption, preparing_board, receiving_board, board_not_fetched,
    reader_not_fetched, board_from_newer_page, no_draft, other_board, host_lost_board,
    // Options
    seconds, start_game, host_will_start, leave,
    // A turn
    roll, roll_several, draw, die, die_shows, dice, dice_show, dice_kept, your_turn, your_turn_named,
    turn_of, waiting_for_away, choose_a_path, is_choosing, choose_a_die, choose_a_piece, choose_a_rival,
    is_deciding, draw_a_card, is_drawing, roll_for_path, roll_to_leave, or, by_way_of, keep_die, new_piece,
    piece_on, leads_to, leads_to_win, leads_too_far, leads_nowhere, leads_to_block, leads_to_jail, to_go,
    then_on, then_back, then_start, then_miss_one, then_miss, then_jail, then_path, then_again,
    then_surprise, then_card, then_swap, then_push, then_capture, then_rival, then_arrive, then_free,
    you_miss_a_turn, misses_a_turn, has_no_move, is_blocked, face_leads_to, face_stays, card, card_of,
    card_is_blank, put_card_away, close_all,
    // Around the board
    menu, whole_history, rules, own_tag, pile_on, your_side, colours,
    // Stopping
    pause, paused, present, absent, go_on, host_will_continue, leave_asked, leave_means, leave_for_now,
    leave_for_good,
    quit_asked, quit_means,
    // A later save
    later_is_kept,
    // Victory
    wins, standings, show_results,
    // The history
    history, log_started, log_joined, log_left, log_removed, log_handed_over, log_became_host,
    log_timed_out, log_rolled, log_rolled_for_path, log_chose, log_bounced, log_overshot, log_landed,
    log_jumped, log_went_back, log_to_start, log_path_missed, log_will_miss_one, log_will_miss, log_missed,
    log_jailed, log_still_jailed, log_free_next, log_freed, log_rolls_again, log_passed, log_threw,
    log_threw_for_path, log_kept, log_stuck, log_blocked, log_captured, a_rival, log_arrived, log_drew,
    log_swapped, log_pushed, log_later_game,
    // Questions
    log_right, log_wrong, log_unjudged, log_sat_out, then_question, question_time,
    leave_report_means,
    // Sides, bots and standings
    sides_taken, too_many_seated, rule_unwinnable, expert_bot, home_count, wins_count,
    // Challenges
    log_placed, then_challenge, challenge_time,
    // A site with a broker
    bad_ice_servers, nobody_answers, no_direct_link,
}}
