//! A backup holds every board whole.

use ggboard_editor::backup;
use ggboard_editor::draft::{self, DraftError};

use crate::boards::{line, png, route, with_picture};

const VERSION_1: &[u8] = include_bytes!("samples/backup-v1.json");

#[test]
fn boards_return_as_they_were_even_one_of_a_later_release() {
    let pictured = with_picture(line(3), png(40, 30));
    let boards = [
        (draft::write_at(&pictured, 7).trim().into(), Some(png(40, 30).file().to_vec())),
        (br#"{"version": 9, "worlds": []}"#.to_vec(), None),
    ];
    let file = backup::write(boards.clone());
    assert!(backup::is_backup(&file) && !backup::is_backup(pictured.export().as_bytes()));
    assert_eq!(backup::read(&file).unwrap(), boards);
    assert_eq!(backup::read(&file[..file.len() - 9]), Err(DraftError::Damaged));
    assert_eq!(backup::read(br#"{"ggboard_backup": 2, "boards": {}}"#), Err(DraftError::Newer));
}

#[test]
fn the_first_version_still_opens() {
    let boards = backup::read(VERSION_1).unwrap().into_iter();
    let boards: Vec<_> =
        boards.map(|(record, picture)| draft::read(&record, picture).unwrap().document).collect();
    assert_eq!(boards.iter().map(|board| board.name().shown("pt")).collect::<Vec<_>>(), ["Recreio", ""]);
    assert!(boards[0].picture().is_some() && boards[0].is_painted());
    assert_eq!(route(&boards[1]), [1, 2, 3]);
}
