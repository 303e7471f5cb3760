//! The board file, as the art writes it: one tile a line.

use serde::Serialize;

use crate::curve::Point;

/// A sentence in each of the game's languages.
#[derive(Clone, Serialize)]
pub(crate) struct Text {
    en: String,
    pt: String,
}

impl Text {
    pub(crate) fn new(en: impl Into<String>, pt: impl Into<String>) -> Self {
        Self { en: en.into(), pt: pt.into() }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Start,
    Finish,
    Normal,
    Special,
    Roundabout,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Outcome {
    pub(crate) faces: &'static [u8],
    pub(crate) target: u32,
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
pub(crate) enum Action {
    MoveForward { target: u32 },
    MoveBack { target: u32 },
    GoToStart,
    SkipTurn { turns: u8 },
    PlayAgain,
    RollForPath { outcomes: &'static [Outcome] },
    Jail { release: &'static [u8], max_turns: u8 },
}

#[derive(Serialize)]
pub(crate) struct Tile {
    pub(crate) id: u32,
    x: i32,
    y: i32,
    #[serde(rename = "type")]
    pub(crate) kind: Kind,
    pub(crate) connections: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) action: Option<Action>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<Text>,
}

impl Tile {
    pub(crate) fn new(id: u32, (x, y): Point, kind: Kind) -> Self {
        let (x, y) = (x.round() as i32, y.round() as i32);
        Self { id, x, y, kind, connections: Vec::new(), action: None, message: None }
    }

    pub(crate) fn centre(&self) -> Point {
        (self.x.into(), self.y.into())
    }
}

pub(crate) struct Board {
    /// Names the folder, the file and the picture.
    pub(crate) id: &'static str,
    pub(crate) name: Text,
    pub(crate) size: (u32, u32),
    pub(crate) tile_radius: u32,
    pub(crate) finish_rule: &'static str,
    /// In the order of their ids, which have no gaps.
    pub(crate) tiles: Vec<Tile>,
}

/// Tiles numbered from 0, each leading to the next.
pub(crate) fn single_path(centres: impl ExactSizeIterator<Item = Point>) -> Vec<Tile> {
    let last = centres.len() as u32 - 1;
    let tile = |(id, centre)| match id {
        0 => Tile { connections: vec![1], ..Tile::new(id, centre, Kind::Start) },
        _ if id == last => Tile::new(id, centre, Kind::Finish),
        _ => Tile { connections: vec![id + 1], ..Tile::new(id, centre, Kind::Normal) },
    };
    (0..).zip(centres).map(tile).collect()
}

impl Board {
    fn index(&self, id: u32) -> usize {
        (id - self.tiles[0].id) as usize
    }

    pub(crate) fn centre(&self, id: u32) -> Point {
        self.tiles[self.index(id)].centre()
    }

    pub(crate) fn set_message(&mut self, id: u32, message: Text) {
        let index = self.index(id);
        self.tiles[index].message = Some(message);
    }

    pub(crate) fn set_special(&mut self, id: u32, action: Action, message: Text) {
        let index = self.index(id);
        self.tiles[index].kind = Kind::Special;
        self.tiles[index].action = Some(action);
        self.set_message(id, message);
    }

    pub(crate) fn json(&self) -> serde_json::Result<String> {
        let Self { id, size: (width, height), tile_radius, finish_rule, .. } = self;
        let name = serde_json::to_string(&self.name)?;
        let tiles = json_list(&self.tiles)?.replace('\n', "\n  ");
        Ok(format!(
            r#"{{
  "version": 1,
  "name": {name},
  "image": "{id}.webp",
  "width": {width},
  "height": {height},
  "tile_radius": {tile_radius},
  "rules": {{"finish":"{finish_rule}"}},
  "tiles": {tiles}
}}
"#
        ))
    }
}

/// A JSON array with one item a line, so that a change shows as a short diff.
pub(crate) fn json_list<T: Serialize>(items: &[T]) -> serde_json::Result<String> {
    let lines = items.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("[\n  {}\n]", lines.join(",\n  ")))
}
