//! Judges a world's maps. No rule depends on them, so what is wrong with one is a warning that names it, and is left out.

use std::collections::BTreeSet;

use smol_str::SmolStr;

use super::draft::long_name;
use super::reader::{Reader, Stated};
use crate::model::{AreaFile, Entry, List, MapFile, Pixels, PropFile, Record};
use crate::problem::{Fault, Findings, NameOf, Owner, Quoted};
use crate::scenery::{Prop, Relief, Scenery};
use crate::{Text, limits};

/// A map whose picture has not been looked for. A board that is no world has one too, without an id.
#[derive(Default)]
pub(super) struct DraftMap<'a> {
    pub(super) id: String,
    pub(super) name: Option<Text>,
    /// The text of `image`, and its line.
    pub(super) image: Option<(&'a str, u32)>,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    pub(super) scenery: Option<Scenery>,
}

impl MapFile {
    /// What the game makes of it, for this workspace's editor.
    pub fn scenery(&self) -> Scenery {
        Reader::new(&mut Findings::default()).scenery(self)
    }
}

impl Reader<'_> {
    /// What a board and a map both say of their picture.
    pub(super) fn sheet<'a>(&mut self, image: &'a Entry<SmolStr>, size: [&Entry<Pixels>; 2]) -> DraftMap<'a> {
        DraftMap {
            image: Stated::under("image", image)
                .and_then(|image| Some((self.string(&image)?.as_str(), image.line))),
            width: Stated::under("width", size[0]).and_then(|width| self.length(&width)),
            height: Stated::under("height", size[1]).and_then(|height| self.length(&height)),
            ..DraftMap::default()
        }
    }

    pub(super) fn maps<'a>(&mut self, stated: &Stated<'a, List<MapFile>>) -> Vec<DraftMap<'a>> {
        let mut maps: Vec<DraftMap> = Vec::new();
        for item in self.list(stated).into_iter().flat_map(|list| stated.items(list)) {
            let mut own = Findings::default();
            let mut map = Reader { version: self.version, ..Reader::new(&mut own) }.map(&item);
            // Without an id it goes by its place, from 1.
            if map.id.is_empty() {
                map.id = (maps.len() + 1).to_string();
            }
            if maps.len() == limits::MAPS {
                self.report(item.line, Fault::TooManyMaps(Quoted::new(&map.id)));
                break;
            }
            if maps.iter().any(|earlier| earlier.id == map.id) {
                self.report(item.line, Fault::RepeatedMap(Quoted::new(&map.id)));
            }
            self.findings.add_on_map(&map.id, own);
            maps.push(map);
        }
        self.map_ids = maps.iter().map(|map| map.id.clone()).collect();
        maps
    }

    /// The place of the map that a tile names. Failing that, the first.
    pub(super) fn map_named(&mut self, stated: &Stated<'_, SmolStr>) -> u8 {
        let wanted = stated.written();
        let found = MapFile::find(self.map_ids.iter().map(String::as_str), &wanted);
        if found.is_none() {
            self.report(stated.line, Fault::UnknownMap(Quoted::new(&wanted)));
        }
        found.unwrap_or(0) as u8
    }

    fn map<'a>(&mut self, stated: &Stated<'a, MapFile>) -> DraftMap<'a> {
        let Some(file) = self.object(stated) else {
            return DraftMap { scenery: Some(Scenery::default()), ..DraftMap::default() };
        };
        let id = self.require(stated.line, "id", &file.id, r#""cave""#).map(|id| id.written());
        let id = id.unwrap_or_default();
        if id.chars().count() > limits::MAP_ID_CHARS {
            self.report(stated.line, Fault::LongMapId);
        }
        let map = DraftMap {
            id: id.chars().take(limits::MAP_ID_CHARS).collect(),
            name: Stated::under("name", &file.name).and_then(|name| self.text(&name, long_name)),
            scenery: Some(self.scenery(file)),
            ..self.sheet(&file.image, [&file.width, &file.height])
        };
        if let Some(areas) = Stated::under("handmade", &file.handmade) {
            self.list(&areas)
                .into_iter()
                .flat_map(|list| areas.items(list))
                .for_each(|area| self.area(&area));
        }
        self.refuse_rest(file, MapFile::KNOWN, Owner::Map);
        map
    }

    fn scenery(&mut self, file: &MapFile) -> Scenery {
        let sides = [(0, "columns", &file.columns), (1, "rows", &file.rows)];
        let mut relief = Relief::level(sides.map(|(axis, key, squares)| {
            let squares =
                Stated::under(key, squares).and_then(|it| self.whole(&it, 1..=limits::GRID_SQUARES.into()));
            squares.map_or(Relief::USUAL_GRID[axis], |squares| squares as u8)
        }));
        let heights = Stated::under("heights", &file.heights).and_then(|it| self.heights(&it, relief.grid()));
        relief.fill(heights.unwrap_or_default());
        Scenery {
            props: Stated::under("props", &file.props).map(|it| self.props(&it, &relief)).unwrap_or_default(),
            light: Stated::under("light", &file.light)
                .and_then(|it| self.name(&it, NameOf::Light))
                .unwrap_or_default(),
            fog: Stated::under("fog", &file.fog).and_then(|fog| self.flag(&fog)) == Some(true),
            relief,
        }
    }

    /// `None` at the first fault: part of a relief would be a cliff.
    fn heights(&mut self, stated: &Stated<'_, List<List<u32>>>, grid: [u8; 2]) -> Option<Vec<u8>> {
        let [across, down] = grid.map(|squares| usize::from(squares) + 1);
        let (rows, mut heights) = (self.list(stated)?, Vec::new());
        if rows.len() != down || rows.iter().filter_map(Entry::get).any(|row| row.len() != across) {
            self.report(stated.line, Fault::HeightsOffGrid { across, down });
            return None;
        }
        for row in stated.items(rows) {
            for height in row.items(self.list(&row)?) {
                heights.push(self.whole(&height, 0..=limits::GROUND_HEIGHT.into())? as u8);
            }
        }
        Some(heights)
    }

    fn props(&mut self, stated: &Stated<'_, List<PropFile>>, relief: &Relief) -> Vec<Prop> {
        let Some(list) = self.list(stated) else { return Vec::new() };
        if list.len() > limits::PROPS {
            self.report(stated.line, Fault::TooManyProps { count: list.len() });
        }
        let (mut props, mut taken) = (Vec::new(), BTreeSet::new());
        for item in stated.items(list).take(limits::PROPS) {
            match self.prop(&item, relief) {
                Some(prop) if taken.insert(prop.at) => props.push(prop),
                Some(Prop { kind, at, .. }) => self.report(item.line, Fault::AnchorTaken(kind, at)),
                None => {}
            }
        }
        props
    }

    fn prop(&mut self, stated: &Stated<'_, PropFile>, relief: &Relief) -> Option<Prop> {
        let file = self.object(stated)?;
        self.refuse_rest(file, PropFile::KNOWN, Owner::Prop);
        let kind = self.require(stated.line, "type", &file.kind, r#""pine""#)?;
        let kind = self.name(&kind, NameOf::Prop)?;
        let turn = Stated::under("turn", &file.turn).and_then(|turn| self.whole(&turn, 0..=359));
        let at = file.anchor().filter(|&at| relief.has(at));
        if at.is_none() {
            self.report(stated.line, Fault::NoAnchor(kind, relief.grid()));
        }
        Some(Prop { kind, at: at?, turn: turn.unwrap_or(0) as u16 })
    }

    fn area(&mut self, stated: &Stated<'_, AreaFile>) {
        let Some(file) = self.object(stated) else { return };
        let numbers = [
            ("column", &file.column, 0),
            ("row", &file.row, 0),
            ("columns", &file.columns, 1),
            ("rows", &file.rows, 1),
        ];
        for (key, entry, least) in numbers {
            if let Some(number) = self.require(stated.line, key, entry, "4") {
                self.whole(&number, least..=limits::GRID_SQUARES.into());
            }
        }
        self.refuse_rest(file, AreaFile::KNOWN, Owner::Area);
    }
}
