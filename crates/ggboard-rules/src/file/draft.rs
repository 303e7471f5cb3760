//! Judges what the file says, field by field, before any tile is compared with another.

use super::action::{DraftAction, Reference};
use super::reader::{Reader, Stated};
use crate::board::action::Effect;
use crate::model::{AnyEntry, BoardFile, Entry, Label, List, Record, RulesFile, TileFile, VERSION};
use crate::problem::{Fault, Findings, NameOf, Owner, Quoted};
use crate::shorten::is_longer;
use crate::{Faces, FinishRule, Text, Tile, TileId, TileKind, limits};

/// A board that may be wrong. Values that could not be read have their defaults.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) name: Option<Text>,
    /// The text of `image`, and its line.
    pub(super) image: Option<(&'a str, u32)>,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    pub(super) tile_radius: Option<f64>,
    pub(super) finish_rule: FinishRule,
    pub(super) roll_again: Faces,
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
    let mut reader = Reader { findings, tile: None };
    if let Entry::Typed { line, value } = root {
        return reader.board(value, *line);
    }
    reader.report(root.line().unwrap_or(1), Fault::NotABoard);
    Draft::default()
}

impl Reader<'_> {
    fn board<'a>(&mut self, board: &'a BoardFile, line: u32) -> Draft<'a> {
        if let Some(version) = Stated::under("version", &board.version) {
            self.version(&version);
        }
        let mut draft = Draft {
            name: Stated::under("name", &board.name).and_then(|name| self.text(&name, long_name)),
            image: Stated::under("image", &board.image)
                .and_then(|image| Some((self.string(&image)?.as_str(), image.line))),
            width: Stated::under("width", &board.width).and_then(|width| self.length(&width)),
            height: Stated::under("height", &board.height).and_then(|height| self.length(&height)),
            tile_radius: Stated::under("tile_radius", &board.tile_radius)
                .and_then(|radius| self.length(&radius)),
            ..Draft::default()
        };
        if let Some(rules) = Stated::under("rules", &board.rules).and_then(|rules| self.object(&rules)) {
            (draft.finish_rule, draft.roll_again) = self.rules(rules);
        }
        let tiles = self.require(line, "tiles", &board.tiles, r#"[{"id": 0, "x": 50, "y": 50}]"#);
        self.refuse_rest(board, BoardFile::KNOWN, Owner::Board);
        draft.tiles = tiles.and_then(|tiles| {
            Some(tiles.items(&self.list(&tiles)?.0).filter_map(|tile| self.tile(&tile)).collect())
        });
        draft
    }

    fn version(&mut self, stated: &Stated<'_, u32>) {
        if let Some(version) = self.whole(stated, 1..=u32::MAX).filter(|&version| version > VERSION) {
            self.report(stated.line, Fault::NewerVersion { found: version, known: VERSION });
        }
    }

    fn rules(&mut self, rules: &RulesFile) -> (FinishRule, Faces) {
        let finish =
            Stated::under("finish", &rules.finish).and_then(|rule| self.name(&rule, NameOf::FinishRule));
        let roll_again =
            Stated::under("roll_again", &rules.roll_again).map(|faces| self.faces(&faces, Faces::default()));
        self.refuse_rest(rules, RulesFile::KNOWN, Owner::Rules);
        (finish.unwrap_or_default(), roll_again.unwrap_or_default())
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
            behind: None,
            effect: Effect::Nothing,
        };
        let connections = Stated::under("connections", &file.connections)
            .map_or(Some(Vec::new()), |connections| self.connections(&connections));
        let action = Stated::under("action", &file.action).and_then(|action| {
            if !kind.may_have_action() {
                self.report(action.line, Fault::ActionOnStartOrFinish);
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

fn long_name(name: &str) -> Option<Fault> {
    is_longer(name, limits::NAME_CHARS).then(|| Fault::LongName(Quoted::new(name)))
}

fn long_message(message: &str) -> Option<Fault> {
    let length = message.chars().count();
    (length > limits::MESSAGE_CHARS).then_some(Fault::MessageTooLong { length })
}
