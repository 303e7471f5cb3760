//! Finds each map's picture, and fills in the sizes that the file leaves out.

use super::LoadPicture;
use super::draft::Draft;
use super::maps::DraftMap;
use crate::board::{Look, path_within_folder};
use crate::model::data_url;
use crate::problem::{Fault, Findings, Lack, Place, Quoted};
use crate::{Map, Picture, PictureError, Tile, metadata};

/// A tile's default radius, as a share of the usual length of a connection: neighbours do not touch.
const RADIUS_PER_SPACING: f64 = 0.35;

/// The length of a connection in pixels, for a board that has none to measure.
const USUAL_SPACING: f64 = 64.0;

/// The default margin beyond the last tile's centre, in tile radii.
const MARGIN: f64 = 2.0;

pub(super) fn look(draft: Draft<'_>, tiles: &[Tile], load: LoadPicture<'_>, findings: &mut Findings) -> Look {
    let tile_radius = draft.tile_radius.unwrap_or_else(|| spacing(tiles) * RADIUS_PER_SPACING);
    let mut maps = Vec::new();
    for (index, draft) in draft.maps.into_iter().enumerate() {
        let extent = |along: fn(&Tile) -> f64| {
            let farthest = tiles.iter().filter(|tile| tile.map() == index).map(along).fold(0.0, f64::max);
            (farthest + MARGIN * tile_radius).ceil()
        };
        let mut own = Findings::default();
        let is_in_world = !draft.id.is_empty();
        let map =
            map(draft, [Tile::x, Tile::y].map(extent), load, if is_in_world { &mut own } else { findings });
        findings.add_on_map(&map.id, own);
        maps.push(map);
    }
    Look { name: draft.name, tile_radius, is_painted: draft.is_painted, maps }
}

/// `extent` is the size that holds its tiles.
fn map(draft: DraftMap<'_>, extent: [f64; 2], load: LoadPicture<'_>, findings: &mut Findings) -> Map {
    let (picture_file, picture) = match draft.image {
        Some((image, line)) if !image.trim().is_empty() => {
            picture(image.trim(), Place::line(line), load, findings)
        }
        _ => (None, None),
    };
    let size = picture.as_ref().map(|picture| metadata::orientation(picture.bytes()).size(picture.header()));
    let size = size.map(|(wide, high)| (f64::from(wide), f64::from(high)));
    let (width, height) = match (draft.width, draft.height, size) {
        (None, None, Some(size)) => size,
        // One side alone scales the picture, and does not stretch it.
        (Some(width), None, Some((wide, high))) => (width, width * high / wide),
        (None, Some(height), Some((wide, high))) => (height * wide / high, height),
        (width, height, _) => (width.unwrap_or(extent[0]), height.unwrap_or(extent[1])),
    };
    let scenery = draft.scenery.map(|scenery| scenery.to_bytes()).unwrap_or_default();
    Map { id: draft.id, name: draft.name, width, height, picture_file, picture, scenery }
}

/// The median length of a connection within a map.
fn spacing(tiles: &[Tile]) -> f64 {
    let length = |from: &Tile, to: &Tile| ((to.x - from.x).powi(2) + (to.y - from.y).powi(2)).sqrt();
    let mut lengths: Vec<f64> = tiles
        .iter()
        .flat_map(|from| from.exits.iter().map(move |&to| (from, &tiles[to])))
        .filter(|(from, to)| from.map == to.map)
        .map(|(from, to)| length(from, to))
        .filter(|&length| length > 0.0)
        .collect();
    lengths.sort_unstable_by(f64::total_cmp);
    lengths.get(lengths.len() / 2).copied().unwrap_or(USUAL_SPACING)
}

/// The picture's path, if it is a file that may be opened, and the picture, if it could be had.
fn picture(
    image: &str,
    place: Place,
    load: LoadPicture<'_>,
    findings: &mut Findings,
) -> (Option<String>, Option<Picture>) {
    let (file, bytes) = if let Some(embedded) = data_url::embedded(image) {
        (None, embedded.map_err(|_| Lack::Garbled))
    } else if let Some(path) = path_within_folder(image) {
        let bytes = load(&path).ok_or(Lack::NoFile);
        (Some(path), bytes)
    } else {
        (None, Err(Lack::OutsideFolder))
    };
    let fault = match bytes.map(Picture::new) {
        Ok(Ok(picture)) => return (file, Some(picture)),
        Ok(Err(PictureError::TooLarge { width, height })) => Fault::PictureTooLarge { width, height },
        Ok(Err(PictureError::Unreadable)) => Fault::MissingPicture(Quoted::new(image), Lack::OtherFormat),
        Err(lack) => Fault::MissingPicture(Quoted::new(image), lack),
    };
    findings.add(place, fault);
    (file, None)
}
