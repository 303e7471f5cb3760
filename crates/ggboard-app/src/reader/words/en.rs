//! The reader in English.

use super::catalogue::Words;

pub(super) static WORDS: Words = Words {
    board_invalid: "That board cannot be played, so the room stays as it was. Its problems:",
    board_unreadable: "That board could not be read.",
    more_problems: "…and {0} more.",
    on_line: "line {0}",
    on_tile: "tile {0}",
    choose_one_board: "Choose one board file (.json), with at most one picture beside it. The editor turns \
        a picture into a board.",
    file_too_large: "{0} is larger than the limit of {1} MiB.",
    file_unreadable: "{0} could not be opened.",
    not_a_picture: "The picture is damaged, or is not a PNG, JPEG or WebP file.",
    picture_too_large: "The picture has {0} × {1} pixels, and the limit is {2} million.",
    picture_missing: "The picture {0} is missing. Choose it too, or play on a plain ground.",
    picture_damaged: "The picture is damaged, so the board plays on a plain ground.",
    question_picture: "A question's picture is damaged. Replace it in the editor.",
    world_flawed: "This world can be played, but without the following. A missing picture can be chosen next.",
};
