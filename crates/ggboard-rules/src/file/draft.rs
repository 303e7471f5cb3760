//! Judges what the file says, field by field, before any tile is compared with another.

use super::action::{DraftAction, Reference};
use super::decks::DraftDeck;
use super::maps::DraftMap;
use super::reader::{Reader, Stated};
use crate::board::{Question, Rules};
use crate::model::{AnyEntry, BoardFile, Entry, Label, List, Record, TileFile, VERSION};
use crate::problem::{Fault, Findings, NameOf, Owner, Quoted};
use crate::shorten::is_longer;
use crate::{Text, Tile, TileId, TileKind, limits};

const LAST_SIDE: u32 = limits::SIDES as u32 - 1;

/// A board that may be wrong. Values that could not be read have their defaults.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) name: Option<Text>,
    /// One at least, unless the file holds no board.
    pub(super) maps: Vec<DraftMap<'a>>,
    pub(super) tile_radius: Option<f64>,
    pub(super) is_painted: bool,
    pub(super) version: u32,
    pub(super) rules: Rules,
    /// Whether `rules` has the dice that the file means.
    pub(super) has_dice: bool,
    pub(super) decks: Vec<DraftDeck>,
    pub(super) questions: Vec<Question>,
    /// `None` if the file has no list of tiles.
    pub(super) tiles: Option<Vec<DraftTile>>,
}

pub(super) struct DraftTile {
    /// `None` if it is missing or wrong; `tile.id` then means nothing.
    pub(super) id: Option<TileId>,
    /// Without connections or an action so far.
    pub(super) tile: Tile,
    /// `None` if any could not be read.
    pub(super) connections: Option<Vec<Reference>>,
    pub(super) action: Option<DraftAction>,
}

pub(super) fn read<'a>(root: &'a Entry<BoardFile>, findings: &mut Findings) -> Draft<'a> {
    let mut reader = Reader::new(findings);
    if let Entry::Typed { line, value } = root {
        return reader.board(value, *line);
    }
    reader.report(root.line().unwrap_or(1), Fault::NotABoard);
    Draft::default()
}

impl Reader<'_> {
    fn board<'a>(&mut self, board: &'a BoardFile, line: u32) -> Draft<'a> {
        if let Some(version) = Stated::under("version", &board.version) {
            self.read_version(&version);
        }
        let mut draft = Draft {
            name: Stated::under("name", &board.name).and_then(|name| self.text(&name, long_name)),
            maps: vec![self.sheet(&board.image, [&board.width, &board.height])],
            tile_radius: Stated::under("tile_radius", &board.tile_radius)
                .and_then(|radius| self.length(&radius)),
            is_painted: Stated::under("painted", &board.painted).and_then(|flag| self.flag(&flag))
                == Some(true),
            version: self.version,
            ..Draft::default()
        };
        if let Some(rules) = Stated::under("rules", &board.rules).and_then(|rules| self.object(&rules)) {
            draft.rules = self.rules(rules);
        }
        draft.has_dice = self.dice.is_some();
        if let Some(decks) = self.later("decks", &board.decks) {
            draft.decks = self.decks(&decks);
        }
        if let Some(questions) = self.later("questions", &board.questions) {
            draft.questions = self.questions(&questions);
        }
        if let Some(maps) =
            self.later("maps", &board.maps).map(|maps| self.maps(&maps)).filter(|maps| !maps.is_empty())
        {
            let unused = std::mem::replace(&mut draft.maps, maps);
            if let Some((_, line)) = unused[0].image {
                self.report(line, Fault::PictureBesideMaps);
            }
        }
        let tiles = self.require(line, "tiles", &board.tiles, r#"[{"id": 0, "x": 50, "y": 50}]"#);
        self.refuse_rest(board, BoardFile::KNOWN, Owner::Board);
        draft.tiles = tiles.and_then(|tiles| {
            Some(tiles.items(&self.list(&tiles)?.0).filter_map(|tile| self.tile(&tile)).collect())
        });
        draft
    }

    fn read_version(&mut self, stated: &Stated<'_, u32>) {
        let version = self.whole(stated, 1..=u32::MAX).unwrap_or(1);
        if version > VERSION {
            self.report(stated.line, Fault::NewerVersion { found: version, known: VERSION });
        }
        self.version = version.min(VERSION);
    }

    fn tile(&mut self, stated: &Stated<'_, TileFile>) -> Option<DraftTile> {
        self.tile = None;
        let (file, line) = (self.object(stated)?, stated.line);
        self.tile = self.require(line, "id", &file.id, "14").and_then(|id| self.id(&id));
        let id = self.tile.unwrap_or(TileId(0));
        let [x, y] = [("x", &file.x), ("y", &file.y)].map(|(key, entry)| {
            self.require(line, key, entry, "100").and_then(|place| self.coordinate(&place)).unwrap_or(0.0)
        });
        let kind = Stated::under("type", &file.kind).and_then(|kind| self.name(&kind, NameOf::TileType));
        let kind = kind.unwrap_or(TileKind::Normal);
        let label = Stated::under("label", &file.label).and_then(|label| self.label(&label));
        let tile = Tile {
            id,
            x,
            y,
            kind,
            label: label.unwrap_or_else(|| id.to_string()),
            message: Stated::under("message", &file.message)
                .and_then(|message| self.text(&message, long_message)),
            line,
            action: None,
            connections: Vec::new(),
            exits: Vec::new(),
            outcomes: Vec::new(),
            stakes: None,
            side: self
                .later("side", &file.side)
                .and_then(|side| Some(self.whole(&side, 0..=LAST_SIDE)? as u8)),
            meet: self.later("meet", &file.meet).and_then(|meet| self.name(&meet, NameOf::Meet)),
            map: self.later("map", &file.map).map_or(0, |map| self.map_named(&map)),
        };
        let connections = Stated::under("connections", &file.connections)
            .map_or(Some(Vec::new()), |connections| self.connections(&connections));
        let action = Stated::under("action", &file.action).and_then(|action| {
            if !kind.may_have_action() {
                let fault =
                    if kind == TileKind::Home { Fault::ActionOnHome } else { Fault::ActionOnStartOrFinish };
                self.report(action.line, fault);
            }
            self.action(&action)
        });
        self.refuse_rest(file, TileFile::KNOWN, Owner::Tile);
        Some(DraftTile { id: self.tile, tile, connections, action })
    }

    fn label(&mut self, stated: &Stated<'_, Label>) -> Option<String> {
        let Label(label) = self.string(stated)?;
        if is_longer(label, limits::LABEL_CHARS) {
            self.report(stated.line, Fault::LongLabel(Quoted::new(label)));
        }
        (!label.is_empty()).then(|| label.to_string())
    }

    fn connections(&mut self, stated: &Stated<'_, List<TileId>>) -> Option<Vec<Reference>> {
        let list = self.list(stated)?;
        if list.len() > limits::CONNECTIONS {
            self.report(stated.line, Fault::TooManyConnections { count: list.len() });
            return None;
        }
        Some(stated.items(list).filter_map(|item| self.reference(&item)).collect())
    }
}

pub(super) fn long_name(name: &str) -> Option<Fault> {
    is_longer(name, limits::NAME_CHARS).then(|| Fault::LongName(Quoted::new(name)))
}

pub(super) fn long_message(message: &str) -> Option<Fault> {
    let length = message.chars().count();
    (length > limits::MESSAGE_CHARS).then_some(Fault::MessageTooLong { length })
}
