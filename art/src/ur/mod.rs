//! The Royal Game of Ur, by Irving Finkel's rules. The board stands upright, as a phone does.

mod land;
mod picture;

pub(crate) use picture::paint;

use ggboard_rules::model::{DieFile, RulesFile};
use ggboard_rules::{FinishRule, Meet, TileKind};

use crate::board::{Board, PLAY_AGAIN, Tile, text};
use crate::curve::Point;

const SIZE: (u32, u32) = (900, 1200);
/// The side of a square, and the middle of the lane's last one, in pixels.
const PITCH: f64 = 122.0;
const LANE_END: Point = (450.0, 243.0);

/// A piece's steps from its start: those on which both sides meet, those with a rosette, and the last.
const LANE: std::ops::RangeInclusive<u32> = 5..=12;
const ROSETTES: [u32; 3] = [4, 8, 14];
const FINISH: u32 = 15;

fn id(side: u32, step: u32) -> u32 {
    if LANE.contains(&step) { step } else { 100 * (side + 1) + step }
}

/// The inverse of [`id`].
fn step(tile: &Tile) -> u32 {
    tile.id % 100
}

fn centre(side: u32, step: u32) -> Point {
    let (outward, down) = match step {
        // Seven pieces need more room than the board's notch has.
        0 => (2.68, 3.4),
        FINISH => (2.68, 1.6),
        1..=4 => (1.0, f64::from(step + 3)),
        5..=12 => (0.0, f64::from(12 - step)),
        _ => (1.0, f64::from(step - 13)),
    };
    (LANE_END.0 + if side == 0 { -outward } else { outward } * PITCH, LANE_END.1 + down * PITCH)
}

/// On the lane, either side gives the same tile.
fn tile(side: u32, step: u32) -> Tile {
    let (on_lane, rosette) = (LANE.contains(&step), ROSETTES.contains(&step));
    let (kind, connections) = match step {
        0 => (TileKind::Start, vec![id(side, 1)]),
        FINISH => (TileKind::Finish, Vec::new()),
        _ if step == *LANE.end() => (TileKind::Normal, vec![id(0, step + 1), id(1, step + 1)]),
        _ => (if rosette { TileKind::Special } else { TileKind::Normal }, vec![id(side, step + 1)]),
    };
    Tile {
        label: (!on_lane).then(|| step.to_string()),
        side: (!on_lane).then_some(side),
        meet: (on_lane && rosette).then_some(Meet::Block),
        action: rosette.then_some(PLAY_AGAIN),
        connections,
        ..Tile::new(id(side, step), centre(side, step), kind)
    }
}

pub(crate) fn board() -> Board {
    let own = |side| (0..=FINISH).filter(|step| !LANE.contains(step)).map(move |step| tile(side, step));
    Board {
        id: "ur",
        version: 2,
        name: text("The Royal Game of Ur", "Jogo Real de Ur"),
        size: SIZE,
        tile_radius: 48,
        decks: None,
        rules: RulesFile {
            finish: FinishRule::Exact.into(),
            dice: (0..4).map(|_| DieFile::Faces([0, 1].into_iter().map(Into::into).collect())).collect(),
            pieces: 7.into(),
            meet: Meet::Capture.into(),
            stack: false.into(),
            ..RulesFile::default()
        },
        tiles: own(0).chain(own(1)).chain(LANE.map(|step| tile(0, step))).collect(),
    }
}
