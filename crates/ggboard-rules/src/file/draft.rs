//! Judges what the file says, field by field, before any tile is compared with another.

use super::action::{DraftAction, Reference};
use super::reader::{Reader, Stated};
use crate::board::action::Effect;
use crate::model::{AnyEntry, BoardFile, Entry, List, Record, RulesFile, TileFile, VERSION};
use crate::problem::Findings;
use crate::{Faces, FinishRule, ProblemKind, Text, Tile, TileId, TileKind, limits};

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
    let message = format_args!("a board is an object with \"tiles\", or a list of tiles");
    reader.report(ProblemKind::BadValue, root.line().unwrap_or(1), message);
    Draft::default()
}

impl Reader<'_> {
    fn board<'a>(&mut self, board: &'a BoardFile, line: u32) -> Draft<'a> {
        if let Some(version) = Stated::under("version", &board.version) {
            self.version(&version);
        }
        let mut draft = Draft {
            name: Stated::under("name", &board.name).and_then(|name| self.text(&name, usize::MAX)),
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
        self.refuse_rest(board, BoardFile::KNOWN, ProblemKind::UnknownKey, "the board");
        draft.tiles = tiles.and_then(|tiles| {
            Some(tiles.items(&self.list(&tiles)?.0).filter_map(|tile| self.tile(&tile)).collect())
        });
        draft
    }

    fn version(&mut self, stated: &Stated<'_, u32>) {
        if let Some(version) = self.whole(stated, 1..=u32::MAX).filter(|&version| version > VERSION) {
            let message = format_args!(
                "the file is of version {version}, newer than this release's version {VERSION}; update GGBoard"
            );
            self.report(ProblemKind::NewerVersion, stated.line, message);
        }
    }

    fn rules(&mut self, rules: &RulesFile) -> (FinishRule, Faces) {
        let finish = Stated::under("finish", &rules.finish).and_then(|rule| self.name(&rule, "finish rule"));
        let roll_again =
            Stated::under("roll_again", &rules.roll_again).map(|faces| self.faces(&faces, Faces::default()));
        self.refuse_rest(rules, RulesFile::KNOWN, ProblemKind::UnknownRuleKey, "\"rules\"");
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
        let kind = Stated::under("type", &file.kind).and_then(|kind| self.name(&kind, "tile type"));
        let kind = kind.unwrap_or(TileKind::Normal);
        let label = Stated::under("label", &file.label).and_then(|label| self.string(&label));
        let tile = Tile {
            id,
            x,
            y,
            kind,
            label: label
                .filter(|label| !label.0.is_empty())
                .map_or_else(|| id.to_string(), |label| label.0.to_string()),
            message: Stated::under("message", &file.message)
                .and_then(|message| self.text(&message, limits::MESSAGE_CHARS)),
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
                let message = format_args!("a start or finish tile cannot have an action; remove the action");
                self.report(ProblemKind::ActionOnStartOrFinish, action.line, message);
            }
            self.action(&action)
        });
        self.refuse_rest(file, TileFile::KNOWN, ProblemKind::UnknownKey, "a tile");
        Some(DraftTile { id: self.tile, tile, connections, action })
    }

    fn connections(&mut self, stated: &Stated<'_, List<TileId>>) -> Option<Vec<Reference>> {
        let list = self.list(stated)?;
        let (count, limit) = (list.len(), limits::CONNECTIONS);
        if count > limit {
            let message =
                format_args!("the tile has {count} connections, past the limit of {limit}; remove some");
            self.report(ProblemKind::TooManyConnections, stated.line, message);
            return None;
        }
        Some(stated.items(list).filter_map(|item| self.reference(&item)).collect())
    }
}
