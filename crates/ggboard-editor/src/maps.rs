//! A world's maps. One is open: sizes, pictures and places are those of that one.

use std::collections::HashSet;
use std::rc::Rc;

use ggboard_rules::limits;
use ggboard_rules::model::{Entry, List, MapFile, Pixels};
use ggboard_rules::scenery::Relief;
use smol_str::SmolStr;

use crate::document::Origin;
use crate::fields::pixels;
use crate::{Document, Map, Picture, Refusal, Size, Tile, TileKey};

pub(crate) const GENERATED_MAPS: [&str; 3] = ["island", "cave", "lair"];
/// A new grid has this many squares along the map's longer side.
const SQUARES: f64 = 40.0;

/// What the file says of the picture that the open map, or a board without maps, lies on.
pub(crate) struct Sheet<Image, Length> {
    pub(crate) image: Image,
    pub(crate) width: Length,
    pub(crate) height: Length,
}

impl Document {
    /// None, unless the board is a world.
    pub fn maps(&self) -> &[Rc<Map>] {
        &self.maps
    }

    /// The place of the open map. A board that is no world counts as its own map 0.
    pub fn open_index(&self) -> usize {
        self.open
    }

    pub fn open_map(&self) -> Option<&Rc<Map>> {
        self.maps.get(self.open)
    }

    /// Opens a map, if there is such a one. That is no part of the file.
    pub fn turn_to(&mut self, map: usize) {
        if map < self.maps.len() && map != self.open {
            (self.open, self.origin) = (map, Origin::Unknown);
        }
    }

    /// The board with each of its maps open in turn.
    pub fn each_open(&self) -> impl Iterator<Item = Self> {
        (0..self.maps.len().max(1)).map(|map| {
            let mut turned = self.clone();
            turned.turn_to(map);
            turned
        })
    }

    /// Whether they differ at most in which map is open.
    pub fn is_same_board(&self, other: &Self) -> bool {
        let mut turned = other.clone();
        (turned.open, turned.origin) = (self.open, self.origin);
        turned == *self
    }

    /// The place of the map that a tile lies on. As in the game, that is the first unless it names another.
    pub fn map_of(&self, tile: &Tile) -> usize {
        tile.map().and_then(|id| MapFile::find(self.maps.iter().map(|map| map.id()), id)).unwrap_or(0)
    }

    /// Whether a tile lies on the open map.
    pub fn is_here(&self, tile: &Tile) -> bool {
        self.map_of(tile) == self.open
    }

    pub fn tiles_here(&self) -> impl DoubleEndedIterator<Item = &Tile> {
        self.tiles().filter(|tile| self.is_here(tile))
    }

    /// Adds an empty map of the open one's size, and opens it. A board becomes the first map of a world.
    pub fn add_map(&mut self) -> Result<(), Refusal> {
        if self.maps.len() >= limits::MAPS {
            return Err(Refusal::TooManyMaps);
        }
        self.become_world();
        self.maps.push(Rc::new(Map::new(blank(self.unused_map_id(), self.size()).into())));
        self.turn_to(self.maps.len() - 1);
        Ok(())
    }

    /// Writes the open map's name for one language, or with `None` for all.
    pub fn set_map_name(&mut self, language: Option<&str>, text: &str) {
        self.edit_map(|file| file.name.set_words(language, text));
    }

    /// Moves the open map to another place in the order, with its tiles.
    pub fn move_map(&mut self, to: usize) {
        if to < self.maps.len() && to != self.open {
            self.pin_tiles();
            let map = self.maps.remove(self.open);
            self.maps.insert(to, map);
            self.open = to;
        }
    }

    /// Removes the open map and its tiles, unless it is the only one. What led through it leads on.
    pub fn remove_map(&mut self) {
        if self.maps.len() > 1 {
            self.pin_tiles();
            for key in self.tiles_here().map(Tile::key).collect::<Vec<_>>() {
                self.remove(key);
            }
            self.maps.remove(self.open);
            (self.open, self.origin) = (self.open.saturating_sub(1), Origin::Unknown);
        }
    }

    /// Puts a tile on another map, and opens that. Its ways become portals.
    pub fn send_to_map(&mut self, key: TileKey, map: usize) {
        self.turn_to(map);
        let (id, at) = (self.open_id(), self.tile(key).map(Tile::position).unwrap_or_default());
        self.edit_tile(key, |tile| tile.set_map(id));
        self.move_tile(key, at);
    }

    /// Whether it has the maps that the generator of worlds makes, and so can be given a new seed.
    pub fn is_generated(&self) -> bool {
        GENERATED_MAPS.iter().all(|&id| self.maps.iter().any(|map| map.id() == id))
    }

    /// By map, its picture.
    pub fn pictures(&self) -> Vec<Option<&Rc<Picture>>> {
        if self.maps.is_empty() {
            return vec![self.picture.as_ref()];
        }
        self.maps.iter().map(|map| map.picture.as_ref()).collect()
    }

    pub fn picture(&self) -> Option<&Rc<Picture>> {
        self.open_map().map_or(&self.picture, |map| &map.picture).as_ref()
    }

    pub(crate) fn put_picture(&mut self, picture: Option<Rc<Picture>>) {
        *self.maps.get_mut(self.open).map_or(&mut self.picture, |map| &mut Rc::make_mut(map).picture) =
            picture;
    }

    pub(crate) fn sheet(&self) -> Sheet<&Entry<SmolStr>, &Entry<Pixels>> {
        match self.open_map().map(|map| map.file.get()) {
            None => Sheet { image: &self.file.image, width: &self.file.width, height: &self.file.height },
            Some(Some(MapFile { image, width, height, .. })) => Sheet { image, width, height },
            Some(None) => Sheet { image: &Entry::Absent, width: &Entry::Absent, height: &Entry::Absent },
        }
    }

    pub(crate) fn edit_sheet(&mut self, edit: impl FnOnce(Sheet<&mut Entry<SmolStr>, &mut Entry<Pixels>>)) {
        if self.maps.is_empty() {
            self.edit_file(|it| {
                edit(Sheet { image: &mut it.image, width: &mut it.width, height: &mut it.height })
            });
        } else {
            self.edit_map(|it| {
                edit(Sheet { image: &mut it.image, width: &mut it.width, height: &mut it.height })
            });
        }
    }

    /// Changes the open map. A board becomes a world of one first.
    pub(crate) fn edit_map(&mut self, edit: impl FnOnce(&mut MapFile)) {
        self.become_world();
        Rc::make_mut(&mut self.maps[self.open]).change(edit);
    }

    /// What a tile on the open map has under `map`.
    pub(crate) fn open_id(&mut self) -> Option<SmolStr> {
        self.name_maps_apart();
        self.open_map().map(|map| map.id().into())
    }

    pub(crate) fn become_world(&mut self) {
        if !self.maps.is_empty() {
            return;
        }
        let mut first = blank(self.unused_map_id(), self.size());
        self.edit_file(|file| {
            first.image = std::mem::take(&mut file.image);
            (file.width, file.height, file.maps) = (Entry::Absent, Entry::Absent, List::new().into());
        });
        let mut first = Map::new(first.into());
        first.picture = self.picture.take();
        self.maps.push(Rc::new(first));
    }

    /// Has each tile name its map, so that it stays there whichever comes first.
    pub(crate) fn pin_tiles(&mut self) {
        self.name_maps_apart();
        let first = SmolStr::from(self.maps[0].id());
        let loose: HashSet<_> = self.tiles().filter(|tile| self.map_of(tile) == 0).map(Tile::key).collect();
        self.edit_tiles(|tile| loose.contains(&tile.key()), |tile| tile.set_map(Some(first.clone())));
    }

    /// Gives a map that no tile could name an id of its own.
    fn name_maps_apart(&mut self) {
        for index in 0..self.maps.len() {
            let id = self.maps[index].id();
            if id.is_empty() || self.maps[..index].iter().any(|earlier| earlier.id() == id) {
                let id = self.unused_map_id();
                Rc::make_mut(&mut self.maps[index]).change(|file| file.id = id.into());
            }
        }
    }

    fn unused_map_id(&self) -> SmolStr {
        let is_free = |id: &SmolStr| self.maps.iter().all(|map| !map.id().eq_ignore_ascii_case(id));
        (self.maps.len() + 1..).map(|number| format!("map-{number}").into()).find(is_free).unwrap_or_default()
    }
}

/// With a grid whose squares are about square.
fn blank(id: SmolStr, Size { width, height }: Size) -> MapFile {
    let mut file =
        MapFile { id: id.into(), width: pixels(width), height: pixels(height), ..MapFile::default() };
    file.set_relief(&Relief::level(
        [width, height].map(|side| (SQUARES * side / width.max(height)).round() as u8),
    ));
    file
}
