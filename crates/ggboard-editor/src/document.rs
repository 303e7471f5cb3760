//! A board in the making. It may be unfinished or wrong, and it keeps whatever it does not understand.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use crate::fields::{self, Faces, Fields, Words, pixels};
use crate::{Picture, Point, Size, Tile, TileKey, TileKind};

/// The size, in pixels, of a board that has neither a picture nor tiles.
const BLANK: Size = Size::new(1200.0, 900.0);
/// The radius, in pixels, of the tiles of a blank board.
const BLANK_RADIUS: u32 = 28;

/// A board file's contents. A clone is cheap: it shares the tiles and the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The file's top level. `tiles`, and `image` while there is a picture, only hold their place in its order.
    pub(crate) fields: Rc<Fields>,
    tiles: Vec<Rc<Tile>>,
    pub(crate) picture: Option<Rc<Picture>>,
    /// The radius of a board that states none: what the game would use, as of when it was opened.
    pub(crate) implied_radius: u32,
    next_key: u32,
}

impl Default for Document {
    fn default() -> Self {
        let fields =
            [("version", 1), ("tile_radius", BLANK_RADIUS)].map(|(key, value)| (key.into(), value.into()));
        Self::from_parts(Fields::from_iter(fields), Vec::new())
    }
}

impl Document {
    pub(crate) fn from_parts(fields: Fields, tiles: Vec<Value>) -> Self {
        let tiles: Vec<_> =
            (0..).zip(tiles).map(|(key, json)| Rc::new(Tile::from_json(TileKey(key), json))).collect();
        Self {
            fields: Rc::new(fields),
            next_key: tiles.len() as u32,
            tiles,
            picture: None,
            implied_radius: BLANK_RADIUS,
        }
    }

    /// Whether there is nothing to see: no tile and no picture.
    pub fn is_blank(&self) -> bool {
        self.tiles.is_empty() && self.picture.is_none()
    }

    pub fn name(&self) -> Words<'_> {
        Words(self.fields.get("name"))
    }

    /// Writes the name for one language, or with `None` for all.
    pub fn set_name(&mut self, language: Option<&str>, text: &str) {
        fields::write_words(Rc::make_mut(&mut self.fields), "name", language, text);
    }

    /// The size that the file states, else the picture's, else one that holds the tiles with room to spare.
    pub fn size(&self) -> Size {
        self.fixed_size().unwrap_or_else(|| {
            let margin = 2.0 * self.radius();
            self.tiles().map(Tile::position).fold(BLANK, |size, at| {
                Size::new(size.width.max(at.x + margin), size.height.max(at.y + margin))
            })
        })
    }

    pub fn radius(&self) -> f64 {
        self.length("tile_radius").unwrap_or(self.implied_radius.into())
    }

    pub fn set_radius(&mut self, radius: f64) {
        self.set("tile_radius", Some(pixels(radius.max(1.0))));
    }

    /// The finish rule as the file names it.
    pub fn finish_rule(&self) -> &str {
        self.rule("finish").and_then(Value::as_str).unwrap_or("reach")
    }

    pub fn set_finish_rule(&mut self, name: &str) {
        self.set_rule("finish", Some(name.into()));
    }

    /// The faces that earn another roll.
    pub fn roll_again(&self) -> Faces {
        fields::read_faces(self.rule("roll_again"))
    }

    pub fn set_roll_again(&mut self, faces: Faces) {
        self.set_rule("roll_again", faces.contains(&true).then(|| fields::write_faces(faces)));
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
            self.tiles().map(|tile| (tile.key(), tile.position().distance(point))),
            reach.max(self.radius()),
        )
    }

    /// The nearest connection within `reach`: the tile that it leaves, and the id that it names.
    pub(crate) fn connection_at(&self, point: Point, reach: f64) -> Option<(TileKey, u32)> {
        let by_id = self.by_id();
        let connections = self.tiles().flat_map(|from| from.connections().iter().map(move |&to| (from, to)));
        let distances = connections.filter_map(|(from, to)| {
            Some(((from.key(), to), point.distance_to_segment(from.position(), by_id.get(&to)?.position())))
        });
        nearest(distances, reach)
    }

    pub(crate) fn by_id(&self) -> HashMap<u32, &Tile> {
        self.tiles().rev().filter_map(|tile| Some((tile.id()?, tile))).collect()
    }

    pub(crate) fn first_of(&self, kind: TileKind) -> Option<&Tile> {
        self.tiles().find(|tile| tile.kind() == kind)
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
        self.tiles.push(Rc::new(Tile::new(key, id, position)));
        key
    }

    pub(crate) fn take(&mut self, key: TileKey) -> Option<Rc<Tile>> {
        Some(self.tiles.remove(self.tiles.iter().position(|tile| tile.key() == key)?))
    }

    pub(crate) fn clear(&mut self) {
        self.tiles.clear();
    }

    pub(crate) fn sort_by_id(&mut self) {
        self.tiles.sort_by_key(|tile| tile.id());
    }

    /// The size, where the file or its picture settles it; otherwise the board grows with its tiles.
    pub(crate) fn fixed_size(&self) -> Option<Size> {
        match &self.picture {
            Some(picture) => Some(self.size_over(picture.size())),
            None => Some(Size::new(self.length("width")?, self.length("height")?)),
        }
    }

    /// The size that the board has over a picture of this size.
    pub(crate) fn size_over(&self, picture: Size) -> Size {
        match (self.length("width"), self.length("height")) {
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
        self.set("width", Some(pixels(size.width)));
        self.set("height", Some(pixels(size.height)));
    }

    pub(crate) fn set(&mut self, key: &str, value: Option<Value>) {
        fields::set(Rc::make_mut(&mut self.fields), key, value);
    }

    pub(crate) fn length(&self, key: &str) -> Option<f64> {
        self.fields.get(key)?.as_f64().filter(|&length| length > 0.0)
    }

    fn rule(&self, key: &str) -> Option<&Value> {
        self.fields.get("rules")?.get(key)
    }

    fn set_rule(&mut self, key: &str, value: Option<Value>) {
        let mut rules = fields::object(&self.fields, "rules");
        fields::set(&mut rules, key, value);
        self.set("rules", Some(rules.into()));
    }
}

/// Of things at equal distances the last wins: it is drawn on top.
fn nearest<T>(distances: impl Iterator<Item = (T, f64)>, reach: f64) -> Option<T> {
    let within = distances.filter(|&(_, distance)| distance <= reach);
    within.max_by(|a, b| b.1.total_cmp(&a.1)).map(|(thing, _)| thing)
}
