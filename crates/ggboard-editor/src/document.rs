//! A board in the making. It may be unfinished or wrong, and it keeps whatever it does not understand.

use std::collections::HashMap;
use std::rc::Rc;

use ggboard_rules::model::BoardFile;

use crate::fields::{Words, length, pixels};
use crate::{Grid, Map, Picture, Point, Size, Tile, TileKey, TileKind};

/// The size, in pixels, of a board that has neither a picture nor tiles.
const BLANK: Size = Size::new(1200.0, 900.0);
/// The radius, in pixels, of the tiles of a blank board.
const BLANK_RADIUS: u32 = 28;

/// A board file's contents. A clone is cheap: it shares the tiles and the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The file's top level. `tiles`, `maps`, and `image` while there is a picture, only hold their place in its order.
    pub(crate) file: Rc<BoardFile>,
    tiles: Vec<Rc<Tile>>,
    /// Of a board that is no world.
    pub(crate) picture: Option<Rc<Picture>>,
    pub(crate) maps: Vec<Rc<Map>>,
    /// The place of the map that is being worked on.
    pub(crate) open: usize,
    /// The radius of a board that states none: what the game would use, as of when it was opened.
    pub(crate) implied_radius: u32,
    pub(crate) origin: Origin,
    shelf: u64,
    next_key: u32,
}

/// How the tiles were laid, as far as a tool can go on from there. No file holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Unknown,
    /// Over the rectangle with these two corners.
    Grid(Grid, [[u32; 2]; 2]),
    Trace,
}

impl Default for Document {
    fn default() -> Self {
        let mut blank =
            BoardFile { version: 1.into(), tile_radius: pixels(BLANK_RADIUS.into()), ..BoardFile::default() };
        blank.settle();
        Self::from(blank)
    }
}

impl From<BoardFile> for Document {
    fn from(mut file: BoardFile) -> Self {
        let tiles = file.tiles.get_mut().map(std::mem::take).unwrap_or_default().0;
        let tiles: Vec<_> =
            (0..).zip(tiles).map(|(key, tile)| Rc::new(Tile::from_file(TileKey(key), tile))).collect();
        let maps = file.maps.get_mut().map(std::mem::take).unwrap_or_default();
        Self {
            maps: maps.into_iter().map(|map| Rc::new(Map::new(map))).collect(),
            open: 0,
            file: Rc::new(file),
            next_key: tiles.len() as u32,
            tiles,
            picture: None,
            implied_radius: BLANK_RADIUS,
            origin: Origin::Unknown,
            shelf: 0,
        }
    }
}

impl Document {
    /// Whether there is nothing to see: no tile, picture, map or question.
    pub fn is_blank(&self) -> bool {
        self.tiles.is_empty() && self.picture.is_none() && self.maps.is_empty() && self.question_count() == 0
    }

    /// Which of the stored boards this is. It is no part of the file.
    pub fn shelf(&self) -> u64 {
        self.shelf
    }

    pub fn set_shelf(&mut self, shelf: u64) {
        self.shelf = shelf;
    }

    /// How many tiles have an action.
    pub fn action_count(&self) -> usize {
        self.tiles().filter(|tile| tile.has_action()).count()
    }

    pub fn name(&self) -> Words<'_> {
        Words(&self.file.name)
    }

    /// Writes the name for one language, or with `None` for all.
    pub fn set_name(&mut self, language: Option<&str>, text: &str) {
        self.edit_file(|file| file.name.set_words(language, text));
    }

    /// The size that the file states, else the picture's, else one that holds the tiles with room to spare.
    pub fn size(&self) -> Size {
        self.fixed_size().unwrap_or_else(|| {
            let margin = 2.0 * self.radius();
            self.tiles_here().map(Tile::position).fold(BLANK, |size, at| {
                Size::new(size.width.max(at.x + margin), size.height.max(at.y + margin))
            })
        })
    }

    pub fn radius(&self) -> f64 {
        length(&self.file.tile_radius).unwrap_or(self.implied_radius.into())
    }

    pub fn set_radius(&mut self, radius: f64) {
        self.edit_file(|file| file.tile_radius = pixels(radius.max(1.0)));
    }

    /// The tiles in the file's order.
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = &Tile> + ExactSizeIterator {
        self.tiles.iter().map(Rc::as_ref)
    }

    pub fn tile(&self, key: TileKey) -> Option<&Tile> {
        self.tiles().find(|tile| tile.key() == key)
    }

    /// The first tile with this id.
    pub fn with_id(&self, id: u32) -> Option<&Tile> {
        self.tiles().find(|tile| tile.id() == Some(id))
    }

    /// The id of the tile that players call `name`, or that has this number. Of several with one label, none.
    pub fn id_of(&self, name: &str) -> Option<u32> {
        let (name, lower) = (name.trim(), name.trim().to_lowercase());
        let called = |tile: &&Tile| tile.label().to_lowercase() == lower || tile.caption() == name;
        match self.tiles().filter(called).collect::<Vec<_>>()[..] {
            [tile] => tile.id(),
            _ => name.parse().ok(),
        }
    }

    /// What players call the tile with this id.
    pub fn caption_of(&self, id: u32) -> String {
        self.with_id(id).map_or_else(|| id.to_string(), Tile::caption)
    }

    pub fn edit_tile(&mut self, key: TileKey, edit: impl FnOnce(&mut Tile)) {
        if let Some(tile) = self.tiles.iter_mut().find(|tile| tile.key() == key) {
            edit(Rc::make_mut(tile));
        }
    }

    /// Moves a tile, but not off the board.
    pub fn move_tile(&mut self, key: TileKey, to: Point) {
        let to = self.nearest_inside(to);
        self.edit_tile(key, |tile| tile.set_position(to));
    }

    /// The nearest tile that covers the point or whose centre is within `reach` of it.
    pub(crate) fn tile_at(&self, point: Point, reach: f64) -> Option<TileKey> {
        nearest(
            self.tiles_here().map(|tile| (tile.key(), tile.position().distance(point))),
            reach.max(self.radius()),
        )
    }

    /// The nearest connection within `reach`: the tile that it leaves, and the id that it names.
    pub(crate) fn connection_at(&self, point: Point, reach: f64) -> Option<(TileKey, u32)> {
        let by_id = self.by_id();
        let connections =
            self.tiles_here().flat_map(|from| from.connections().iter().map(move |&to| (from, to)));
        let distances = connections.filter_map(|(from, to)| {
            let end = by_id.get(&to).filter(|end| self.is_here(end))?;
            Some(((from.key(), to), point.distance_to_segment(from.position(), end.position())))
        });
        nearest(distances, reach)
    }

    pub(crate) fn by_id(&self) -> HashMap<u32, &Tile> {
        self.tiles().rev().filter_map(|tile| Some((tile.id()?, tile))).collect()
    }

    pub(crate) fn first_of(&self, kind: TileKind) -> Option<&Tile> {
        self.tiles().find(|tile| tile.kind() == kind)
    }

    /// The first tile of this type that has exactly this side, or likewise none.
    pub(crate) fn first_on(&self, side: Option<u32>, kind: TileKind) -> Option<&Tile> {
        self.tiles().find(|tile| tile.kind() == kind && tile.side() == side)
    }

    pub(crate) fn leading_to(&self, tile: &Tile) -> impl Iterator<Item = &Tile> + use<'_> {
        let id = tile.id();
        self.tiles().filter(move |other| id.is_some_and(|id| other.connections().contains(&id)))
    }

    pub(crate) fn edit_tiles(&mut self, which: impl Fn(&Tile) -> bool, edit: impl FnMut(&mut Tile)) {
        self.tiles.iter_mut().filter(|tile| which(tile)).map(Rc::make_mut).for_each(edit);
    }

    pub(crate) fn push(&mut self, id: u32, position: Point) -> TileKey {
        let key = TileKey(self.next_key);
        self.next_key += 1;
        let mut tile = Tile::new(key, id, position);
        if let Some(map) = self.open_id() {
            tile.set_map(Some(map));
        }
        self.tiles.push(Rc::new(tile));
        key
    }

    pub(crate) fn take(&mut self, key: TileKey) -> Option<Rc<Tile>> {
        Some(self.tiles.remove(self.tiles.iter().position(|tile| tile.key() == key)?))
    }

    pub(crate) fn take_all(&mut self, which: impl Fn(&Self, &Tile) -> bool) -> Vec<Rc<Tile>> {
        let taken;
        (taken, self.tiles) = std::mem::take(&mut self.tiles).into_iter().partition(|tile| which(self, tile));
        taken
    }

    pub(crate) fn put_back(&mut self, tiles: Vec<Rc<Tile>>) {
        self.tiles.splice(..0, tiles);
    }

    pub(crate) fn sort_by_id(&mut self) {
        self.tiles.sort_by_key(|tile| tile.id());
    }

    /// The size, where the file or its picture settles it; otherwise the board grows with its tiles.
    pub(crate) fn fixed_size(&self) -> Option<Size> {
        match self.picture() {
            Some(picture) => Some(self.size_over(picture.size())),
            None => Some(Size::new(length(self.sheet().width)?, length(self.sheet().height)?)),
        }
    }

    /// The size that the board has over a picture of this size.
    pub(crate) fn size_over(&self, picture: Size) -> Size {
        match (length(self.sheet().width), length(self.sheet().height)) {
            (Some(width), Some(height)) => Size::new(width, height),
            // One side alone scales the picture.
            (Some(width), None) => Size::new(width, width * picture.height / picture.width),
            (None, Some(height)) => Size::new(height * picture.width / picture.height, height),
            (None, None) => picture,
        }
    }

    pub(crate) fn nearest_inside(&self, point: Point) -> Point {
        self.fixed_size().unwrap_or(Size::new(f64::MAX, f64::MAX)).nearest_inside(point)
    }

    pub(crate) fn set_size(&mut self, size: Size) {
        self.edit_sheet(|sheet| (*sheet.width, *sheet.height) = (pixels(size.width), pixels(size.height)));
    }

    pub(crate) fn edit_file(&mut self, edit: impl FnOnce(&mut BoardFile)) {
        let file = Rc::make_mut(&mut self.file);
        edit(file);
        file.settle();
    }
}

/// Of things at equal distances the last wins: it is drawn on top.
fn nearest<T>(distances: impl Iterator<Item = (T, f64)>, reach: f64) -> Option<T> {
    let within = distances.filter(|&(_, distance)| distance <= reach);
    within.max_by(|a, b| b.1.total_cmp(&a.1)).map(|(thing, _)| thing)
}
