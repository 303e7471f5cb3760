//! The name of every sentence that a player sees. Each language gives all of them, or the page does not build.

ggboard_app::catalogue! { Words {
    // Home
    tagline, invited, pitch, your_name, your_piece, create_room, or_join, or_host, room_code, join,
    seat_is_kept, unfinished_game, resume, forget, make_a_board, mute, dismiss, cancel, reload,
    // On the way in
    connecting, connecting_why, waiting_for_host, waiting_for_host_why, in_use, displaced, other_tab_why,
    play_here, join_as_another,
    // What can go wrong
    name_empty, name_too_long, name_refused, bad_code, no_such_room, room_full, watch_instead,
    room_full_of_watchers, room_locked, server_unreachable, server_busy, server_too_old, page_too_old,
    host_too_old, host_gone, unknown_host, removed, host_only, not_connected, no_board, no_players, not_now,
    seat_kept,
    // The network
    reconnecting, on_relay, server_away, server_full, server_other_version, new_code, you_host_now,
    // The invitation
    room, invite_friends, invite_link, copy, link_copied, copy_by_hand, share, share_text, qr_code,
    link_this_network, link_this_device,
    // Players
    players, player, player_number, count_of, you, host, bot, away, in_jail, misses, tile, watching,
    add_bot, add_local_player, take_a_seat, only_watch, remove, edit, name, save, were_you_playing,
    ask_for_seat, asked, asks_for_seat, grant_seat, deny_seat,
    // Boards
    board, own_board, board_caption, upload, upload_hint, preparing_board, receiving_board,
    board_not_fetched, reader_not_fetched, board_from_newer_page, no_draft,
    // Options
    options, pace, pace_normal, pace_fast, pace_instant, turn_timer, timer_off, seconds, lock_room,
    bots_for_away, start_game, host_will_start, leave,
    // A turn
    roll, die, die_shows, your_turn, your_turn_named, turn_of, waiting_for_away, choose_a_path, is_choosing,
    roll_for_path, roll_to_leave, or, by_way_of, leads_to, leads_to_fork, leads_to_win, leads_too_far,
    to_go, then_on, then_back, then_start, then_miss_one, then_miss, then_jail, then_path, then_again,
    then_surprise,
    // Around the board
    menu, top_view, reset_camera, follow, follow_active, follow_me, follow_nothing, switch_to_2d,
    switch_to_3d, loading_3d, no_3d, lost_3d, react, keys, stop_playing, end_game,
    // Victory
    wins, standings, tile_heading, rematch, change_board, host_will_rematch, show_results, show_board,
    // The history
    history, log_started, log_joined, log_left, log_removed, log_handed_over, log_became_host,
    log_timed_out, log_rolled, log_rolled_for_path, log_chose, log_bounced, log_overshot, log_landed,
    log_jumped, log_went_back, log_to_start, log_path_missed, log_will_miss_one, log_will_miss, log_missed,
    log_jailed, log_still_jailed, log_free_next, log_freed, log_rolls_again, log_passed,
}}
