//! A board as the art lays it out and paints it, and the file that it becomes.

use ggboard_rules::model::{
    ActionFile, ActionKind, BoardFile, Entry, Pixels, PlainAction, RulesFile, TileFile, Wording,
};
use ggboard_rules::{FinishRule, TileId, TileKind};

use crate::curve::Point;

/// A sentence in each of the game's languages.
pub(crate) fn text(en: &str, pt: &str) -> Wording {
    Wording::translated([("en", en), ("pt", pt)])
}

pub(crate) const TO_START: PlainAction = PlainAction::new(ActionKind::GoToStart);
pub(crate) const PLAY_AGAIN: PlainAction = PlainAction::new(ActionKind::PlayAgain);

pub(crate) const fn forward_to(target: u32) -> PlainAction {
    PlainAction::new(ActionKind::MoveForward).with_target(target)
}

pub(crate) const fn back_to(target: u32) -> PlainAction {
    PlainAction::new(ActionKind::MoveBack).with_target(target)
}

pub(crate) const fn skip(turns: u32) -> PlainAction {
    PlainAction { turns, ..PlainAction::new(ActionKind::SkipTurn) }
}

pub(crate) struct Tile {
    pub(crate) id: u32,
    centre: Point,
    pub(crate) kind: TileKind,
    pub(crate) connections: Vec<u32>,
    pub(crate) action: Option<PlainAction>,
    message: Option<Wording>,
}

impl Tile {
    pub(crate) fn new(id: u32, (x, y): Point, kind: TileKind) -> Self {
        Self {
            id,
            centre: (x.round(), y.round()),
            kind,
            connections: Vec::new(),
            action: None,
            message: None,
        }
    }

    pub(crate) fn centre(&self) -> Point {
        self.centre
    }

    pub(crate) fn action_kind(&self) -> Option<ActionKind> {
        self.action.map(|action| action.kind)
    }

    fn file(&self) -> Entry<TileFile> {
        let mut file = TileFile {
            id: TileId(self.id).into(),
            x: Pixels::new(self.centre.0).into(),
            y: Pixels::new(self.centre.1).into(),
            kind: self.kind.into(),
            connections: self.connections.iter().copied().map(TileId).collect(),
            action: self.action.map(ActionFile::from).into(),
            ..TileFile::default()
        };
        // The message is the longest, so it comes last.
        file.settle();
        file.message = self.message.clone().into();
        file.into()
    }
}

pub(crate) struct Board {
    /// Names the folder, the file and the picture.
    pub(crate) id: &'static str,
    pub(crate) name: Wording,
    pub(crate) size: (u32, u32),
    pub(crate) tile_radius: u32,
    pub(crate) finish_rule: FinishRule,
    /// In the order of their ids, which have no gaps.
    pub(crate) tiles: Vec<Tile>,
}

/// Tiles numbered from 0, each leading to the next.
pub(crate) fn single_path(centres: impl ExactSizeIterator<Item = Point>) -> Vec<Tile> {
    let last = centres.len() as u32 - 1;
    let tile = |(id, centre)| match id {
        0 => Tile { connections: vec![1], ..Tile::new(id, centre, TileKind::Start) },
        _ if id == last => Tile::new(id, centre, TileKind::Finish),
        _ => Tile { connections: vec![id + 1], ..Tile::new(id, centre, TileKind::Normal) },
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

    pub(crate) fn set_message(&mut self, id: u32, message: Wording) {
        let index = self.index(id);
        self.tiles[index].message = Some(message);
    }

    pub(crate) fn set_special(&mut self, id: u32, action: PlainAction, message: Wording) {
        let index = self.index(id);
        self.tiles[index].kind = TileKind::Special;
        self.tiles[index].action = Some(action);
        self.set_message(id, message);
    }

    pub(crate) fn json(&self) -> String {
        let pixels = |pixels: u32| Pixels::new(pixels.into()).into();
        let file = BoardFile {
            version: 1.into(),
            name: self.name.clone().into(),
            image: Some(format!("{}.webp", self.id).into()).into(),
            width: pixels(self.size.0),
            height: pixels(self.size.1),
            tile_radius: pixels(self.tile_radius),
            rules: RulesFile { finish: self.finish_rule.into(), ..RulesFile::default() }.into(),
            ..BoardFile::default()
        };
        file.text_with(&self.tiles.iter().map(Tile::file).collect::<Vec<_>>())
    }
}
