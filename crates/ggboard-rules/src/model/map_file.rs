//! A world's maps, as the file has them.

use smol_str::SmolStr;

use super::entry::{Entry, List};
use super::record::record;
use super::scalar::Pixels;
#[cfg(test)]
use super::schema;
use super::wording::Wording;
#[cfg(test)]
use crate::limits;
use crate::scenery::{Anchor, Light, Prop, PropKind, Relief, Scenery};

record! {
    /// One place of a world, with a picture of its own.
    MapFile [rename = "map", extend("required" = ["id"])] {
        /// What its tiles call it. Unique in the world.
        "id" id: SmolStr [length(min = 1, max = limits::MAP_ID_CHARS)],
        /// What players call it: a string, or one for each language.
        "name" name: Wording,
        /// A PNG, JPEG or WebP picture: a file beside this one, or a data: URL.
        "image" image: SmolStr,
        /// In pixels. By default the picture's, else enough for its tiles.
        "width" width: Pixels [transform = schema::length],
        /// In pixels. By default the picture's, else enough for its tiles.
        "height" height: Pixels [transform = schema::length],
        /// After daylight, torches and fires light what is near them.
        "light" light: Light [extend("default" = schema::name(Light::Day))],
        /// Whether it lies in fog, which lifts round the tiles that pieces have reached.
        "fog" fog: bool [extend("default" = false)],
        /// Squares across the grid that heights and props go by. The grid is stretched over the map.
        "columns" columns: u32 [range(min = 1, max = limits::GRID_SQUARES), extend("default" = Relief::USUAL_GRID[0])],
        /// Squares down that grid.
        "rows" rows: u32 [range(min = 1, max = limits::GRID_SQUARES), extend("default" = Relief::USUAL_GRID[1])],
        /// What a new seed of the generator leaves as it is.
        "handmade" handmade: List<AreaFile>,
        "props" props: List<PropFile> [length(max = limits::PROPS)],
        /// The ground's height at each corner of the grid, in tenths of a tile's radius: rows + 1 lists of columns + 1.
        "heights" heights: List<List<u32>> [transform = schema::heights],
    }
}

record! {
    /// A thing that stands on a map, alone on its anchor.
    PropFile [rename = "prop", extend("required" = ["type", "column", "row"])] {
        "type" kind: PropKind,
        /// Squares from the left: a whole number, or a half.
        "column" column: Pixels [transform = schema::anchor],
        /// Squares from the top: a whole number, or a half.
        "row" row: Pixels [transform = schema::anchor],
        /// Degrees clockwise. At 0 it faces down the picture.
        "turn" turn: u32 [range(max = 359), extend("default" = 0)],
    }
}

record! {
    /// A rectangle of a map's grid, in squares.
    AreaFile [rename = "area", extend("required" = ["column", "row", "columns", "rows"])] {
        "column" column: u32 [range(max = limits::GRID_SQUARES)],
        "row" row: u32 [range(max = limits::GRID_SQUARES)],
        "columns" columns: u32 [range(min = 1, max = limits::GRID_SQUARES)],
        "rows" rows: u32 [range(min = 1, max = limits::GRID_SQUARES)],
    }
}

impl MapFile {
    /// States the grid, and the heights unless all are 0.
    pub fn set_relief(&mut self, relief: &Relief) {
        let [columns, rows] = relief.grid();
        (self.columns, self.rows) = (u32::from(columns).into(), u32::from(rows).into());
        let row = |heights: &[u8]| heights.iter().map(|&height| u32::from(height).into()).collect();
        let heights = relief.heights().chunks(usize::from(columns) + 1).map(row);
        self.heights = if relief.is_level() { Entry::Absent } else { heights.collect() };
    }

    pub fn set_scenery(&mut self, Scenery { relief, props, light, fog }: &Scenery) {
        self.set_relief(relief);
        self.light = Some(*light).filter(|&light| light != Light::Day).into();
        self.fog = fog.then_some(true).into();
        self.props =
            if props.is_empty() { Entry::Absent } else { props.iter().map(PropFile::from).collect() };
    }

    /// Of maps with these ids, the one that a tile's `map` means: by its spelling, else in any letter case.
    pub fn find<'a>(ids: impl Iterator<Item = &'a str> + Clone, wanted: &str) -> Option<usize> {
        let is_alike = |id: &str| id.trim().eq_ignore_ascii_case(wanted.trim());
        ids.clone().position(|id| id == wanted).or_else(|| ids.clone().position(is_alike))
    }
}

impl PropFile {
    /// `None` unless its column and its row are whole numbers or halves.
    pub fn anchor(&self) -> Option<Anchor> {
        let halves = |squares: &Entry<Pixels>| {
            let halves = 2.0 * squares.get()?.get();
            (f64::from(halves as u8) == halves).then_some(halves as u8)
        };
        Some(Anchor { across: halves(&self.column)?, down: halves(&self.row)? })
    }
}

impl From<&Prop> for PropFile {
    fn from(&Prop { kind, at, turn }: &Prop) -> Self {
        let [column, row] = [at.across, at.down].map(|halves| Pixels::new(f64::from(halves) / 2.0).into());
        Self {
            kind: kind.into(),
            column,
            row,
            turn: (turn > 0).then_some(u32::from(turn)).into(),
            ..Self::default()
        }
    }
}
