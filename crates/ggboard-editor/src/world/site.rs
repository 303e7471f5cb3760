//! The three maps that the generator makes, and what is made for each.

use ggboard_rules::scenery::{Light, Relief, Scenery};

use super::field::Field;
use crate::maps::GENERATED_MAPS;
use crate::{Area, Document, Picture, Point, Size};

/// The side of a square of every grid. It is a whole number of JPEG's blocks, so a handmade area keeps its look
/// however often the picture round it is drawn anew.
pub(super) const SQUARE_PX: f64 = 32.0;
pub(super) const RADIUS_PX: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Site {
    Island,
    Cave,
    Lair,
}

/// What the author made of a site, as it was.
#[derive(Clone, Default)]
pub(super) struct Kept {
    pub(super) areas: Vec<Area>,
    pub(super) scenery: Scenery,
    pub(super) picture: Option<Picture>,
    /// Where the tiles in those areas are.
    pub(super) tiles: Vec<Point>,
}

/// A site's scenery, and all that its picture shows.
pub(super) struct Land {
    pub(super) site: Site,
    pub(super) scenery: Scenery,
    /// Above 0 where one can walk: on the shore's side of the sea, or the floor's side of the rock.
    pub(super) dry: Field,
    /// Above 0 in the forest, and well under it in the fields.
    pub(super) wooded: Field,
    pub(super) ways: Vec<[Point; 2]>,
    pub(super) kept: Kept,
    pub(super) seed: u32,
}

impl Site {
    pub(super) const ALL: [Self; 3] = [Self::Island, Self::Cave, Self::Lair];

    pub(super) fn id(self) -> &'static str {
        GENERATED_MAPS[self as usize]
    }

    pub(super) fn map_in(self, document: &Document) -> Option<usize> {
        document.maps().iter().position(|map| map.id() == self.id())
    }

    /// In English and in Portuguese.
    pub(super) fn name(self) -> [&'static str; 2] {
        match self {
            Self::Island => ["Island", "Ilha"],
            Self::Cave => ["Cave", "Caverna"],
            Self::Lair => ["Dragon’s lair", "Covil do dragão"],
        }
    }

    pub(super) fn light(self) -> Light {
        if self == Self::Island { Light::Day } else { Light::Indoors }
    }

    pub(super) fn grid(self) -> [u8; 2] {
        if self == Self::Island { [56, 42] } else { [32, 24] }
    }

    pub(super) fn size(self) -> Size {
        let corner = point_of(self.grid());
        Size::new(corner.x, corner.y)
    }
}

impl Kept {
    /// How far a point is from the nearest handmade area, and the point of that area that is nearest.
    pub(super) fn nearest(&self, point: Point) -> Option<(f64, Point)> {
        let inside = |area: &Area| {
            let [from, to] = [area.from, area.to].map(point_of);
            Point::new(point.x.clamp(from.x, to.x), point.y.clamp(from.y, to.y))
        };
        self.areas
            .iter()
            .map(inside)
            .map(|inside| (inside.distance(point), inside))
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(super) fn is_within(&self, reach: f64, point: Point) -> bool {
        self.nearest(point).is_some_and(|(away, _)| away <= reach)
    }

    /// Has a field be what `of_height` makes of the old ground in the areas, and go over to its own values round them.
    pub(super) fn blend(&self, field: &Field, of_height: impl Fn(u8) -> f64) -> Field {
        Field::new(field.grid(), |point| match self.nearest(point) {
            Some((away, inside)) => {
                let old = of_height(self.scenery.relief.at(corner_of(inside)));
                old + (field.at(point) - old) * (away / (4.0 * SQUARE_PX)).min(1.0)
            }
            None => field.at(point),
        })
    }

    /// The relief with these heights, except in the areas.
    pub(super) fn relief(&self, heights: &Field) -> Relief {
        let (mut relief, heights) = (Relief::level(heights.grid()), self.blend(heights, f64::from));
        relief.fill(relief.corners().map(|corner| heights.at(point_of(corner)).round() as u8));
        relief
    }
}

pub(super) fn point_of([column, row]: [u8; 2]) -> Point {
    Point::new(column.into(), row.into()).scaled(SQUARE_PX)
}

/// The top left corner of the square that holds the point.
pub(super) fn corner_of(point: Point) -> [u8; 2] {
    [point.x, point.y].map(|pixels| (pixels / SQUARE_PX) as u8)
}
