//! Finds the size at which the network sees a picture's tiles best.

use super::network::{self, Maps};
use super::peaks::{self, Peak};
use super::picture::Picture;
use super::{CLEAR, TILE, median, ratio};
use crate::Line;

/// The first look has this many pixels, and no look has more than the second figure.
const AREA_PX: (f32, f32) = (120_000.0, 700_000.0);
/// Enlarged more than this, single pixels pass for tiles.
const MOST_SCALE: f32 = 2.0;
/// The radius at which tiles are seen best, in the network's pixels.
const BEST_RADIUS_PX: f32 = 13.0;
/// A look whose tiles miss that by more than this ratio only tells their size.
const FAR_OFF: f32 = 1.8;
/// The ratio between the two looks that count.
const OTHER_SIZE: f32 = 1.25;
/// Fewer clear tiles than this are chance.
const LEAST_CLEAR_TILES: usize = 3;

/// One look at the picture.
pub(super) struct Sight {
    pub maps: Maps,
    pub peaks: Vec<Peak>,
    /// Whether the peaks have been replaced by round tiles.
    pub is_round: bool,
}

/// Looks at the size that suits the tiles, and at another: what only looks like a tile seldom does at both.
pub(super) fn best_sight(picture: &Picture, line: Option<&Line>) -> Option<Sight> {
    let scale_for = |area: f32| (area / (picture.width * picture.height)).sqrt();
    let most = scale_for(AREA_PX.1).min(MOST_SCALE);
    let look = |scale: f32| {
        network::look(picture, scale.min(most), line).map(|maps| Sight {
            peaks: peaks::of(&maps),
            maps,
            is_round: false,
        })
    };
    let mut first = look(scale_for(AREA_PX.0))?;
    if !first.shows_a_board() {
        first = look(2.0 * first.maps.scale()).filter(Sight::shows_a_board).unwrap_or(first);
    }
    if first.tiles().count() < 2 {
        return Some(first);
    }
    let best = BEST_RADIUS_PX / first.radius();
    if ratio(best, first.maps.scale()) > FAR_OFF {
        first = look(best)?;
    }
    let step = if best < first.maps.scale() { 1.0 / OTHER_SIZE } else { OTHER_SIZE };
    let second = look(first.maps.scale().min(most / OTHER_SIZE) * step)?;
    let (better, other) = if ratio(best, second.maps.scale()) < ratio(best, first.maps.scale()) {
        (second, first)
    } else {
        (first, second)
    };
    Some(Sight { peaks: peaks::agreed(better.peaks, &other.peaks), ..better })
}

impl Sight {
    pub fn tiles(&self) -> impl Iterator<Item = &Peak> {
        self.peaks.iter().filter(|peak| peak.strength >= TILE)
    }

    /// Of a typical tile.
    pub fn radius(&self) -> f32 {
        median(self.tiles().map(|peak| peak.circle.radius))
    }

    /// Whether it shows more than the few things in any picture that might be tiles.
    pub fn shows_a_board(&self) -> bool {
        let clear = self.tiles().filter(|peak| peak.strength >= CLEAR).count();
        clear >= LEAST_CLEAR_TILES.max(self.tiles().count() / 3)
    }
}
