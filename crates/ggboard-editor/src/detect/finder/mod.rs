//! A small `network` looks at the `picture`, and marks where tiles are and which lead to which. `peaks` reads
//! tiles off its maps, at the size that `search` finds best. Where `round` finds tiles by their edges, that
//! is a `second_opinion`. `choice` and `outlines` drop the decoration.
//! `links` or `drawn_links`, `tour`, `path`, `rows` and `start` put the rest in order, or `under_line` does by a line that someone has drawn.

mod choice;
mod drawn_links;
mod links;
mod nearby;
mod network;
mod outlines;
mod path;
mod peaks;
mod picture;
mod raster;
mod round;
mod rows;
mod search;
mod second_opinion;
mod start;
mod tour;
mod under_line;

use self::links::Links;
use self::network::Maps;
use self::picture::Picture;
use self::search::Sight;
use super::{Circle, Detection};
use crate::{Line, Point, Size};

/// A peak this strong is a tile.
const TILE: f32 = 0.5;
/// Nobody would doubt a tile or a link this strong.
const CLEAR: f32 = 0.8;
/// A path is in doubt if a larger share of it is not clear.
const MOST_UNCLEAR: f32 = 0.1;
/// Or if a larger share of the tiles lies off it.
const MOST_OFF_PATH: f32 = 0.1;

/// Finds the tiles in `rgba`: rows from the top, four bytes a pixel, alpha not premultiplied.
///
/// A slice of the wrong length holds no tiles.
pub fn detect(rgba: &[u8], width: u32, height: u32) -> Detection {
    let Some(picture) = Picture::new(rgba, width, height) else { return Detection::default() };
    let Some(sight) = see(&picture, None) else { return Detection::default() };
    let peaks = if sight.shows_a_board() { choice::tiles(&sight) } else { Vec::new() };
    let mut tiles = Vec::from_iter(peaks.iter().map(|peak| peak.circle));
    if tiles.len() < 2 || !outlines::are_there(&tiles, &picture.rasters[0]) {
        return Detection::default();
    }
    tiles.sort_by(|a, b| a.y.total_cmp(&b.y));
    let radius = median(tiles.iter().map(|tile| tile.radius));
    let (path, others) = ordered(&tiles, radius, &sight, &picture);

    let unclear_tiles = peaks.iter().filter(|peak| peak.strength < CLEAR).count();
    let is_sure = unclear_tiles as f32 <= MOST_UNCLEAR * tiles.len() as f32
        && unseen_share(&path, &sight.maps) <= MOST_UNCLEAR
        && others.len() as f32 <= MOST_OFF_PATH * tiles.len() as f32;
    Detection { path_len: path.len(), tiles: [path, others].concat(), radius, is_sure }
}

fn see(picture: &Picture, line: Option<&Line>) -> Option<Sight> {
    let mut sight = search::best_sight(picture, line)?;
    if let Some(rounds) = round::tiles(&picture.rasters) {
        second_opinion::correct(&mut sight, rounds, picture.width.max(picture.height));
    }
    Some(sight)
}

/// The path from its start, and the tiles that lie off it.
fn ordered(tiles: &[Circle], radius: f32, sight: &Sight, picture: &Picture) -> (Vec<Circle>, Vec<Circle>) {
    let maps = &sight.maps;
    let links = if sight.is_round {
        Links::drawn(tiles, radius, &picture.rasters)
    } else {
        Links::between(tiles, maps)
    };
    let mut left: Vec<Option<Circle>> = tiles.iter().copied().map(Some).collect();
    let order = path::propose(tiles, &links);
    let mut path: Vec<Circle> = order.into_iter().filter_map(|tile| left[tile].take()).collect();

    // The end of a row shows nothing of where it turns, so a grid winds as those of Snakes and Ladders do.
    if let Some([upward, downward]) = rows::windings(tiles, radius)
        && (unseen_share(&upward, maps) <= unseen_share(&path, maps) + MOST_UNCLEAR
            || path.len() < tiles.len() * 9 / 10)
    {
        let counts_down = start::numbers_shrink(&downward, picture) == Some(false);
        return (if counts_down { downward } else { upward }, Vec::new());
    }
    if start::runs_backwards(&path, picture) {
        path.reverse();
    }
    (path, left.into_iter().flatten().collect())
}

/// The share of a path's steps that the network does not see as links.
fn unseen_share(path: &[Circle], maps: &Maps) -> f32 {
    path.array_windows().filter(|&&[from, to]| maps.link(from, to) < TILE).count() as f32 / path.len() as f32
}

/// The tiles under a line that was drawn along the trail, in its order. Where no cells can be told apart they are
/// evenly spaced, and the result is not sure. The line is in the picture's pixels.
pub fn along(rgba: &[u8], width: u32, height: u32, line: &Line) -> Detection {
    let sight = Picture::new(rgba, width, height).and_then(|picture| see(&picture, Some(line)));
    let size = Size::new(width.into(), height.into());
    let cells = sight.and_then(|sight| under_line::cells(&sight.peaks, line, size));
    let is_sure = cells.is_some();
    let tiles = cells.unwrap_or_else(|| {
        let (centres, radius) = line.spaced(line.usual_count(size), size);
        centres.into_iter().map(|centre| Circle::at(centre, radius as f32)).collect()
    });
    Detection { path_len: tiles.len(), radius: median(tiles.iter().map(|tile| tile.radius)), tiles, is_sure }
}

impl Circle {
    fn at(centre: Point, radius: f32) -> Self {
        Self { x: centre.x as f32, y: centre.y as f32, radius }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor, radius: self.radius * factor }
    }

    fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

/// 0 at `none`, 1 at `full`, and level beyond them.
fn ramp(value: f32, none: f32, full: f32) -> f32 {
    ((value - none) / (full - none)).clamp(0.0, 1.0)
}

/// The larger over the smaller.
fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
}

/// The value that `share` of `values` lie below; 0 if there are none.
fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let rank = (values.len() as f32 * share) as usize;
    if rank < values.len() { *values.select_nth_unstable_by(rank, f32::total_cmp).1 } else { 0.0 }
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values.collect(), 0.5)
}
