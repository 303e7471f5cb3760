//! The name of every sentence of the reader. Each language gives all of them, or it does not build.

ggboard_app::catalogue! { Words {
    board_invalid, board_unreadable, more_problems, on_line, on_tile, choose_one_board, file_too_large,
    file_unreadable, not_a_picture, picture_too_large, picture_missing, picture_damaged,
    question_picture,
    world_flawed,
}}
