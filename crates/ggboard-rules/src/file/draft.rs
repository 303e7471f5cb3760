//! Reads what the file says, field by field, before any tile is compared with another.

use super::json::Node;
use super::reader::{Field, Object, Reader};
use super::vocabulary::{ACTIONS, FINISH_RULES, TILE_KINDS};
use crate::board::action::Effect;
use crate::limits::LONGEST_WAIT;
use crate::problem::Findings;
use crate::{Action, Face, Faces, FinishRule, ProblemKind, Text, Tile, TileId, TileKind, limits};

/// The newest version of the file that this release reads.
const VERSION: u32 = 1;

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

/// An id that should be some tile's.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    pub(super) id: TileId,
    pub(super) line: u32,
}

pub(super) enum DraftAction {
    Move {
        forward: bool,
        aim: Aim,
        again: bool,
    },
    RollForPath(Vec<(Faces, Reference)>),
    /// An action that names no tile.
    Ready(Action),
}

#[derive(Clone, Copy)]
pub(super) enum Aim {
    Target(Reference),
    Steps { steps: u32, line: u32 },
}

pub(super) fn read<'a>(root: &'a Node<'a>, findings: &mut Findings) -> Draft<'a> {
    let mut reader = Reader { findings, tile: None };
    let Some(mut board) = Object::of(root) else {
        let message = format_args!("a board is an object with \"tiles\", or a list of tiles");
        reader.report(ProblemKind::BadValue, root.line, message);
        return Draft::default();
    };
    board.get("$schema");
    if let Some(field) = board.get("version") {
        reader.version(field);
    }
    let mut draft = Draft {
        name: board.get("name").and_then(|field| reader.text(field, usize::MAX)),
        image: board.get("image").and_then(|field| Some((reader.string(field)?, field.node.line))),
        width: board.get("width").and_then(|field| reader.length(field)),
        height: board.get("height").and_then(|field| reader.length(field)),
        tile_radius: board.get("tile_radius").and_then(|field| reader.length(field)),
        ..Draft::default()
    };
    if let Some(rules) = board.get("rules").and_then(|field| reader.object(field)) {
        (draft.finish_rule, draft.roll_again) = reader.rules(rules);
    }
    let tiles = reader.require(&mut board, "tiles", r#"[{"id": 0, "x": 50, "y": 50}]"#);
    reader.refuse_rest(&board, ProblemKind::UnknownKey, "the board");
    draft.tiles = tiles
        .and_then(|field| reader.list(field))
        .map(|tiles| tiles.filter_map(|tile| reader.tile(tile)).collect());
    draft
}

impl Reader<'_> {
    fn version(&mut self, field: Field<'_>) {
        if let Some(version) = self.whole(field, 1..=u32::MAX).filter(|&version| version > VERSION) {
            let message = format_args!(
                "the file is of version {version}, newer than this release's version {VERSION}; update GGBoard"
            );
            self.report(ProblemKind::NewerVersion, field.node.line, message);
        }
    }

    fn rules(&mut self, mut rules: Object<'_>) -> (FinishRule, Faces) {
        let finish = match rules.get("finish").and_then(|field| self.name(field, "finish rule", FINISH_RULES))
        {
            Some("exact") => FinishRule::Exact,
            Some("bounce") => FinishRule::Bounce,
            _ => FinishRule::Reach,
        };
        let roll_again = rules.get("roll_again").map(|field| self.faces(field, Faces::default()));
        self.refuse_rest(&rules, ProblemKind::UnknownRuleKey, "\"rules\"");
        (finish, roll_again.unwrap_or_default())
    }

    fn tile(&mut self, field: Field<'_>) -> Option<DraftTile> {
        self.tile = None;
        let mut object = self.object(field)?;
        self.tile = self.require(&mut object, "id", "14").and_then(|field| self.id(field));
        let id = self.tile.unwrap_or(TileId(0));
        let [x, y] = ["x", "y"].map(|key| {
            self.require(&mut object, key, "100").and_then(|field| self.coordinate(field)).unwrap_or(0.0)
        });
        let kind = match object.get("type").and_then(|field| self.name(field, "tile type", TILE_KINDS)) {
            Some("start") => TileKind::Start,
            Some("finish") => TileKind::Finish,
            Some("special") => TileKind::Special,
            Some("roundabout") => TileKind::Roundabout,
            _ => TileKind::Normal,
        };
        let label =
            object.get("label").and_then(|field| self.string(field)).filter(|label| !label.is_empty());
        let tile = Tile {
            id,
            x,
            y,
            kind,
            label: label.map_or_else(|| id.to_string(), str::to_owned),
            message: object.get("message").and_then(|field| self.text(field, limits::MESSAGE_CHARS)),
            line: object.line,
            action: None,
            connections: Vec::new(),
            exits: Vec::new(),
            behind: None,
            effect: Effect::Nothing,
        };
        let connections = object.get("connections").map_or(Some(Vec::new()), |field| self.connections(field));
        let action = object.get("action").and_then(|field| {
            if matches!(kind, TileKind::Start | TileKind::Finish) {
                let message = format_args!("a start or finish tile cannot have an action; remove the action");
                self.report(ProblemKind::ActionOnStartOrFinish, field.node.line, message);
            }
            self.action(field)
        });
        self.refuse_rest(&object, ProblemKind::UnknownKey, "a tile");
        Some(DraftTile { id: self.tile, tile, connections, action })
    }

    fn connections(&mut self, field: Field<'_>) -> Option<Vec<Reference>> {
        let items = self.list(field)?;
        let (count, limit) = (items.len(), limits::CONNECTIONS);
        if count > limit {
            let message =
                format_args!("the tile has {count} connections, past the limit of {limit}; remove some");
            self.report(ProblemKind::TooManyConnections, field.node.line, message);
            return None;
        }
        Some(items.filter_map(|item| self.reference(item)).collect())
    }

    fn reference(&mut self, field: Field<'_>) -> Option<Reference> {
        Some(Reference { id: self.id(field)?, line: field.node.line })
    }

    fn action(&mut self, field: Field<'_>) -> Option<DraftAction> {
        let mut object = self.object(field)?;
        let name = self.require(&mut object, "type", "\"SKIP_TURN\"")?;
        let name = self.name(name, "action", ACTIONS)?;
        let ready = |action| Some(DraftAction::Ready(action));
        let action = match name {
            "MOVE_FORWARD" => self.jump(&mut object, true),
            "MOVE_BACK" => self.jump(&mut object, false),
            "GO_TO_START" => ready(Action::GoToStart),
            "SKIP_TURN" => ready(Action::SkipTurn { turns: self.turns(object.get("turns")).unwrap_or(1) }),
            "PLAY_AGAIN" => ready(Action::PlayAgain),
            "ROLL_FOR_PATH" => self.outcomes(&mut object),
            _ => {
                let release = object.get("release").map(|field| self.faces(field, Faces::default()));
                let [.., six] = Face::ALL;
                ready(Action::Jail {
                    release: release.unwrap_or(Faces::default().with(six)),
                    max_turns: self.turns(object.get("max_turns")).unwrap_or(3),
                })
            }
        };
        self.refuse_rest(&object, ProblemKind::UnknownRuleKey, &format!("a {name} action"));
        action
    }

    fn turns(&mut self, field: Option<Field<'_>>) -> Option<u8> {
        self.whole(field?, 1..=LONGEST_WAIT.into()).map(|turns| turns as u8)
    }

    fn jump(&mut self, action: &mut Object<'_>, forward: bool) -> Option<DraftAction> {
        let again = action.get("again").and_then(|field| self.flag(field)).unwrap_or(false);
        let aim = match (action.get("target"), action.get("steps")) {
            (Some(target), None) => Aim::Target(self.reference(target)?),
            (None, Some(steps)) => {
                Aim::Steps { steps: self.whole(steps, 1..=u32::MAX)?, line: steps.node.line }
            }
            (Some(_), Some(steps)) => {
                let message = format_args!("the action has both \"target\" and \"steps\"; keep one");
                self.report(ProblemKind::BadValue, steps.node.line, message);
                return None;
            }
            (None, None) => {
                let message =
                    format_args!("the action's \"target\" is missing; add a tile's id, or \"steps\"");
                self.report(ProblemKind::MissingValue, action.line, message);
                return None;
            }
        };
        Some(DraftAction::Move { forward, aim, again })
    }

    fn outcomes(&mut self, action: &mut Object<'_>) -> Option<DraftAction> {
        let field = self.require(action, "outcomes", r#"[{"faces": [1, 2], "target": 7}]"#)?;
        let mut outcomes = Vec::new();
        let mut taken = Faces::default();
        for item in self.list(field)? {
            let Some(mut outcome) = self.object(item) else { continue };
            let faces = self.require(&mut outcome, "faces", "[1, 2]").map(|field| self.faces(field, taken));
            let faces = faces.unwrap_or_default();
            taken = faces.iter().fold(taken, Faces::with);
            let target = self.require(&mut outcome, "target", "7").and_then(|field| self.reference(field));
            outcomes.extend(target.map(|target| (faces, target)));
            self.refuse_rest(&outcome, ProblemKind::UnknownRuleKey, "an outcome");
        }
        Some(DraftAction::RollForPath(outcomes))
    }
}
