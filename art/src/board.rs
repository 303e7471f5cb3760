//! A board as the art lays it out and paints it, and the file that it becomes.

use ggboard_rules::model::{
    ActionFile, ActionKind, BoardFile, Decks, Entry, Label, Pixels, PlainAction, RulesFile, TileFile, Wording,
};
use ggboard_rules::{FinishRule, Meet, TileId, TileKind};

use crate::curve::Point;

/// A sentence in each of the game's languages.
pub(crate) fn text(en: &str, pt: &str) -> Wording {
    Wording::translated([("en", en), ("pt", pt)])
}

pub(crate) const TO_START: PlainAction = PlainAction::new(ActionKind::GoToStart);
pub(crate) const PLAY_AGAIN: PlainAction = PlainAction::new(ActionKind::PlayAgain);

pub(crate) fn forward_to(target: u32) -> PlainAction {
    PlainAction::new(ActionKind::MoveForward).with_target(target)
}

pub(crate) fn back_to(target: u32) -> PlainAction {
    PlainAction::new(ActionKind::MoveBack).with_target(target)
}

pub(crate) fn skip(turns: u32) -> PlainAction {
    PlainAction { turns, ..PlainAction::new(ActionKind::SkipTurn) }
}

pub(crate) fn jail(release: &[u8]) -> PlainAction {
    PlainAction { release: Some(release.iter().copied().collect()), ..PlainAction::new(ActionKind::Jail) }
}

pub(crate) struct Tile {
    pub(crate) id: u32,
    pub(crate) centre: Point,
    pub(crate) kind: TileKind,
    /// What players call it, if not its id.
    pub(crate) label: Option<String>,
    pub(crate) side: Option<u32>,
    pub(crate) meet: Option<Meet>,
    pub(crate) connections: Vec<u32>,
    pub(crate) action: Option<PlainAction>,
    pub(crate) message: Option<Wording>,
}

impl Tile {
    pub(crate) fn new(id: u32, (x, y): Point, kind: TileKind) -> Self {
        Self {
            id,
            centre: (x.round(), y.round()),
            kind,
            label: None,
            side: None,
            meet: None,
            connections: Vec::new(),
            action: None,
            message: None,
        }
    }

    pub(crate) fn centre(&self) -> Point {
        self.centre
    }

    pub(crate) fn action_kind(&self) -> Option<ActionKind> {
        self.action.as_ref().map(|action| action.kind)
    }

    fn file(&self) -> Entry<TileFile> {
        let mut file = TileFile {
            id: TileId(self.id).into(),
            x: Pixels::new(self.centre.0).into(),
            y: Pixels::new(self.centre.1).into(),
            kind: self.kind.into(),
            label: self.label.as_ref().map(|label| Label(label.into())).into(),
            side: self.side.into(),
            meet: self.meet.into(),
            connections: self.connections.iter().copied().map(TileId).collect(),
            action: self.action.clone().map(ActionFile::from).into(),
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
    /// Of the file: the lowest that holds its rules, so that older releases open what they can play.
    pub(crate) version: u32,
    pub(crate) name: Wording,
    pub(crate) size: (u32, u32),
    pub(crate) tile_radius: u32,
    pub(crate) rules: RulesFile,
    pub(crate) decks: Option<Decks>,
    pub(crate) tiles: Vec<Tile>,
}

/// The rules of a plain race: one die, one piece each, and no meeting.
pub(crate) fn race(finish: FinishRule) -> RulesFile {
    RulesFile { finish: finish.into(), ..RulesFile::default() }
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
        self.tiles.iter().position(|tile| tile.id == id).unwrap_or_else(|| panic!("no tile has the id {id}"))
    }

    pub(crate) fn tile(&self, id: u32) -> &Tile {
        &self.tiles[self.index(id)]
    }

    pub(crate) fn centre(&self, id: u32) -> Point {
        self.tile(id).centre()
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
            version: self.version.into(),
            name: self.name.clone().into(),
            image: Some(format!("{}.webp", self.id).into()).into(),
            width: pixels(self.size.0),
            height: pixels(self.size.1),
            tile_radius: pixels(self.tile_radius),
            rules: self.rules.clone().into(),
            decks: self.decks.clone().into(),
            ..BoardFile::default()
        };
        file.text_with(&self.tiles.iter().map(Tile::file).collect::<Vec<_>>())
    }
}
