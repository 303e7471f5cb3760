//! A board's file for someone who was only at its table.

use ggboard_rules::model::{BoardFile, Entry, data_url};
use ggboard_rules::{Board, PictureHeader};

/// One file with these pictures inside, by map. It is written from the board that is played, which has none of the
/// questions, comments and metadata of its author's file.
pub(crate) fn file_of(board: &Board, pictures: &[Option<Vec<u8>>]) -> Option<String> {
    let mut file = BoardFile::read(board.to_file().as_bytes()).ok()?.into_value()?;
    let mut images = pictures.iter().map(|picture| {
        let embedded = |bytes: &Vec<u8>| {
            Some(data_url::embed(PictureHeader::read(bytes).ok()?.media_type(), bytes).into())
        };
        Entry::from(picture.as_ref().and_then(embedded))
    });
    match file.maps.get_mut() {
        Some(maps) => {
            maps.iter_mut().filter_map(Entry::get_mut).zip(images).for_each(|(map, image)| map.image = image)
        }
        None => file.image = images.next()?,
    }
    Some(Entry::<BoardFile>::from(file).compact())
}
