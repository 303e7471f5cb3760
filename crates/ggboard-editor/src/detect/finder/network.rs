//! Runs the network that `training/` made, and reads its maps.

use std::sync::LazyLock;

use rten::{Model, ModelOptions, Value, op_registry};

use super::Circle;
use super::picture::Picture;
use crate::Line;

/// The network takes sides that are multiples of this many pixels.
const BLOCK_PX: u32 = 32;
/// A place of its maps covers this many of them each way.
const STRIDE_PX: usize = 4;
/// The units of the maps of offsets and of radii, in its pixels.
const OFFSET_PX: f32 = 8.0;
const RADIUS_PX: f32 = 12.0;
/// How far from its middle a drawn line fades out, in its pixels.
const LINE_PX: f32 = 2.8;

static MODEL: LazyLock<Option<Model>> = LazyLock::new(|| {
    let operators = op_registry!(Add, Cast, Conv, GlobalAveragePool, Identity, Mul, Relu, Resize);
    ModelOptions::with_ops(operators).load_static_slice(include_bytes!("tiles.onnx")).ok()
});

/// The maps, in the order in which the network gives them.
#[derive(Clone, Copy)]
enum Map {
    /// Whether the place is in the heart of a tile.
    Heart,
    /// The way from it to that tile's centre.
    Right,
    Down,
    /// The logarithm of the tile's radius.
    Radius,
    /// Whether it is on the way between two tiles that follow each other.
    Link,
}

/// What the network has made of a picture. All lengths are in the picture's own pixels.
pub(super) struct Maps {
    values: Vec<f32>,
    columns: usize,
    rows: usize,
    /// How many of the picture's pixels one of the network's covers, across and down.
    pixel: [f32; 2],
}

/// What one place says of the tile that it lies in.
pub(super) struct Vote {
    pub circle: Circle,
    /// From 0 to 1.
    pub strength: f32,
}

/// Shows the network the picture, enlarged by `scale`, and the line that was drawn on it.
pub(super) fn look(picture: &Picture, scale: f32, line: Option<&Line>) -> Option<Maps> {
    let (pixels, pixel) = picture.scaled(scale);
    let [wide, high] = [pixels.width(), pixels.height()].map(|side| side.next_multiple_of(BLOCK_PX) as usize);

    let mut input = vec![0.0; 4 * wide * high];
    for (x, y, colour) in pixels.enumerate_pixels() {
        for (channel, value) in colour.0.into_iter().enumerate() {
            input[(channel * high + y as usize) * wide + x as usize] = f32::from(value) / 127.5 - 1.0;
        }
    }
    for point in line.into_iter().flat_map(|line| line.every(pixel[0].into())) {
        let (x, y) = (point.x as f32 / pixel[0], point.y as f32 / pixel[1]);
        let around = |middle: f32, side: usize| {
            (middle - LINE_PX) as usize..((middle + LINE_PX + 1.0) as usize).min(side)
        };
        for (row, column) in around(y, high).flat_map(|row| around(x, wide).map(move |column| (row, column)))
        {
            let ink = &mut input[(3 * high + row) * wide + column];
            *ink =
                ink.max(((LINE_PX - (column as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y)) / 2.0).min(1.0));
        }
    }

    let output =
        MODEL.as_ref()?.run_one(Value::from_shape([1, 4, high, wide], input).ok()?.into(), None).ok()?;
    let ([_, _, rows, columns], values) = output.into_shape_vec::<f32, 4>().ok()?;
    Some(Maps { values, columns, rows, pixel })
}

fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

impl Maps {
    /// How many of the network's pixels one of the picture's is.
    pub fn scale(&self) -> f32 {
        1.0 / self.pixel[0]
    }

    /// The votes of the places that are at least this surely in a tile.
    pub fn votes(&self, least: f32) -> impl Iterator<Item = Vote> {
        (0..self.rows * self.columns).filter(move |&place| chance(self.at(Map::Heart, place)) >= least).map(
            |place| {
                let centre = |index: usize, map| {
                    (index as f32 + 0.5) * STRIDE_PX as f32 + OFFSET_PX * self.at(map, place)
                };
                let circle = Circle {
                    x: centre(place % self.columns, Map::Right) * self.pixel[0],
                    y: centre(place / self.columns, Map::Down) * self.pixel[1],
                    radius: RADIUS_PX * self.at(Map::Radius, place).exp() * self.pixel[0],
                };
                Vote { circle, strength: chance(self.at(Map::Heart, place)) }
            },
        )
    }

    /// From 0 to 1, how surely one of two tiles leads to the other: the weakest part of the way between them.
    pub fn link(&self, from: Circle, to: Circle) -> f32 {
        let strength =
            |share: f32| self.link_at(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
        [0.3, 0.4, 0.5, 0.6, 0.7].map(strength).into_iter().fold(1.0, f32::min)
    }

    /// The strongest of the four places around a point.
    fn link_at(&self, x: f32, y: f32) -> f32 {
        let index = |along: f32, pixel: f32, count: usize| {
            ((along / pixel / STRIDE_PX as f32 - 0.5) as usize).min(count - 2)
        };
        let place = index(y, self.pixel[1], self.rows) * self.columns + index(x, self.pixel[0], self.columns);
        let around = [0, 1, self.columns, self.columns + 1].map(|beside| self.at(Map::Link, place + beside));
        chance(around.into_iter().fold(f32::MIN, f32::max))
    }

    fn at(&self, map: Map, place: usize) -> f32 {
        self.values[map as usize * self.rows * self.columns + place]
    }
}
