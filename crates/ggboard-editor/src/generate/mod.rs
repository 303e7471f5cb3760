//! A random board from a seed: always valid, well spaced, and with no crossing connections.

mod actions;
mod trail;

use std::ops::RangeInclusive;

use fastrand::Rng;
use ggboard_rules::limits;

use crate::{Document, Point, Size, TileKind};

/// The least distance between two tiles, in pixels. Sixty tiles then fill about 1200 by 900.
const SPACING_PX: f64 = 76.0;
/// A third of the spacing, which leaves the last third for the arrow.
const RADIUS_PX: f64 = 25.0;

/// How many tiles a generated board can have. From 9 on it has a fork.
pub const GENERATED_TILES: RangeInclusive<u32> = 2..=limits::TILES as u32;

/// A board of `tiles` tiles, or of the nearest number in [`GENERATED_TILES`]. One seed gives one board.
pub fn generate(tiles: u32, seed: u64) -> Document {
    // Only `u32`s are drawn: a `usize` would differ between the browser and the command.
    let mut random = Rng::with_seed(seed);
    let stops = trail::lay(tiles.clamp(*GENERATED_TILES.start(), *GENERATED_TILES.end()), &mut random);

    let extreme = |pick: fn(f64, f64) -> f64| {
        let points = stops.iter().map(|stop| stop.at);
        points.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
    };
    let (least, most) = (extreme(f64::min), extreme(f64::max));
    let on_board = |at: Point| at.moved(1.0 - least.x, 1.0 - least.y).scaled(SPACING_PX).rounded();
    let far_corner = on_board(most.moved(1.0, 1.0));

    let mut document = Document::default();
    document.set_name(Some("en"), &format!("Trail {seed}"));
    document.set_name(Some("pt"), &format!("Trilha {seed}"));
    document.set_size(Size::new(far_corner.x, far_corner.y));
    document.set_radius(RADIUS_PX);
    for (id, stop) in (0..).zip(&stops) {
        document.push(id, on_board(stop.at));
    }

    let mut dealt = stops.iter().zip(actions::deal(&stops, &mut random));
    document.edit_tiles(
        |_| true,
        |tile| {
            let Some((stop, action)) = dealt.next() else { return };
            tile.set_connections(&stop.next);
            tile.set_kind(match stop.part {
                _ if tile.id() == Some(0) => TileKind::Start,
                _ if stop.next.is_empty() => TileKind::Finish,
                trail::Part::Road => TileKind::Normal,
                _ if action.is_some() => TileKind::Special,
                _ => TileKind::Roundabout,
            });
            if let Some((action, [english, portuguese])) = action {
                tile.set_message(Some("en"), english);
                tile.set_message(Some("pt"), portuguese);
                tile.set_action(Some(action));
            }
        },
    );
    document
}
