//! Compares what was found with what was drawn.

use ggboard_editor::detect::Detection;

use crate::canvas::{Point, distance};

/// For each tile found, the true tile within `radius` of it, one to one.
pub fn matches(found: &Detection, truth: &[Point], radius: f32) -> Vec<Option<usize>> {
    let mut free = vec![true; truth.len()];
    let matched = found.tiles.iter().map(|tile| {
        let index = (0..truth.len()).find(|&i| free[i] && distance(truth[i], (tile.x, tile.y)) <= radius)?;
        free[index] = false;
        Some(index)
    });
    matched.collect()
}

/// Every tile is found, to within a third of its radius, and nothing else.
#[track_caller]
pub fn assert_exactly(found: &Detection, truth: &[Point], radius: f32) {
    let hits = matches(found, truth, radius / 3.0).iter().flatten().count();
    assert_eq!((hits, found.tiles.len() - hits), (truth.len(), 0), "(true tiles, false tiles)");
}

#[track_caller]
pub fn assert_f1_of_95_percent(found: &Detection, truth: &[Point], radius: f32) {
    let hits = matches(found, truth, radius).iter().flatten().count();
    let f1 = 2.0 * hits as f32 / (found.tiles.len() + truth.len()) as f32;
    assert!(f1 >= 0.95, "{hits} of {} tiles among {} found", truth.len(), found.tiles.len());
}

/// The path is the true tiles in their order.
#[track_caller]
pub fn assert_path(found: &Detection, truth: &[Point], radius: f32) {
    let order: Vec<_> = (0..truth.len()).map(Some).collect();
    assert_eq!(matches(found, truth, radius)[..found.path_len], order);
}
