//! Ilha: the world that the generator makes from one chosen seed.

use anyhow::Result;
use ggboard_editor::World;
use ggboard_rules::model::{BoardFile, Entry};
use image::{DynamicImage, RgbaImage};

use crate::board::text;

pub(crate) const ID: &str = "ilha";
/// In English and in Portuguese.
pub(crate) const NAME: [&str; 2] = ["Dragon Island", "Ilha do Dragão"];
/// Chosen by eye, from the first dozen.
const SEED: u64 = 2;

/// Where the play page looks for the picture of a built-in board's map.
pub(crate) fn picture_name(map: usize) -> String {
    if map == 0 { format!("{ID}.webp") } else { format!("{ID}-{map}.webp") }
}

pub(crate) fn json() -> Result<String> {
    let generated = World::new(SEED).unpainted().export();
    let mut file = BoardFile::read(generated.as_bytes())?.into_value().unwrap_or_default();
    file.name = text(NAME[0], NAME[1]).into();
    for (index, map) in file.maps.get_mut().into_iter().flatten().filter_map(Entry::get_mut).enumerate() {
        map.image = Some(picture_name(index).into()).into();
    }
    Ok(file.text_with(file.tiles.get().into_iter().flat_map(|tiles| &tiles.0)))
}

/// By map.
pub(crate) fn pictures() -> Vec<RgbaImage> {
    World::new(SEED).pictures().map(|(_, picture)| DynamicImage::from(picture).into_rgba8()).collect()
}
