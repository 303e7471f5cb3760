//! One tile of a board in the making: its JSON as it was written, and typed ways to read and change it.

use serde_json::{Value, json};

use crate::Point;
use crate::action::Action;
use crate::fields::{self, Fields, Words, list, pixels, whole};

/// Names a tile while it is edited. An id cannot: in an unfinished board it may be missing or repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileKey(pub(crate) u32);

/// A tile's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
    Normal,
    Special,
    Roundabout,
    Start,
    Finish,
}

impl TileKind {
    pub const ALL: [Self; 5] = [Self::Normal, Self::Special, Self::Roundabout, Self::Start, Self::Finish];

    /// Its name in a board file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Special => "special",
            Self::Roundabout => "roundabout",
            Self::Start => "start",
            Self::Finish => "finish",
        }
    }

    /// The kind with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn may_have_action(self) -> bool {
        !matches!(self, Self::Start | Self::Finish)
    }
}

/// A tile. Whatever an edit does not touch stays as the file had it, be it unknown or wrong.
#[derive(Clone, Debug)]
pub struct Tile {
    key: TileKey,
    json: Value,
    // Read from `json` after each change, since a drag asks every tile for them on every frame.
    id: Option<u32>,
    position: Point,
    connections: Vec<u32>,
    kind: TileKind,
    label: String,
    action: Option<Action>,
}

impl PartialEq for Tile {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.json == other.json
    }
}

// With `Eq`, two `Rc`s of one tile compare by address.
impl Eq for Tile {}

impl Tile {
    pub(crate) fn new(key: TileKey, id: u32, position: Point) -> Self {
        let (x, y) = (pixels(position.x), pixels(position.y));
        Self::from_json(key, json!({ "id": id, "x": x, "y": y, "type": "normal", "connections": [] }))
    }

    pub(crate) fn from_json(key: TileKey, json: Value) -> Self {
        let coordinate = |axis: &str| json.get(axis).and_then(Value::as_f64).unwrap_or(0.0);
        Self {
            key,
            id: json.get("id").and_then(whole),
            position: Point::new(coordinate("x"), coordinate("y")),
            connections: list(json.get("connections")).iter().filter_map(whole).collect(),
            kind: json
                .get("type")
                .and_then(Value::as_str)
                .and_then(TileKind::named)
                .unwrap_or(TileKind::Normal),
            label: match json.get("label") {
                Some(Value::String(label)) => label.clone(),
                Some(Value::Number(label)) => label.to_string(),
                _ => String::new(),
            },
            action: json.get("action").and_then(Action::read),
            json,
        }
    }

    pub(crate) fn json(&self) -> &Value {
        &self.json
    }

    pub fn key(&self) -> TileKey {
        self.key
    }

    pub fn id(&self) -> Option<u32> {
        self.id
    }

    /// Its centre; a missing coordinate reads as 0.
    pub fn position(&self) -> Point {
        self.position
    }

    /// The ids of the tiles that it leads to.
    pub fn connections(&self) -> &[u32] {
        &self.connections
    }

    /// Its type; an unknown one reads as normal.
    pub fn kind(&self) -> TileKind {
        self.kind
    }

    pub fn label(&self) -> String {
        self.label.clone()
    }

    /// What players call it: its label, else its id.
    pub fn caption(&self) -> String {
        match (self.label(), self.id) {
            (label, _) if !label.is_empty() => label,
            (_, Some(id)) => id.to_string(),
            (_, None) => "?".to_owned(),
        }
    }

    pub fn message(&self) -> Words<'_> {
        Words(self.json.get("message"))
    }

    /// Its action, unless it has none or one of an unknown type.
    pub fn action(&self) -> Option<Action> {
        self.action
    }

    pub fn set_position(&mut self, position: Point) {
        let old = self.position;
        self.change(|fields| {
            for (axis, old, new) in [("x", old.x, position.x), ("y", old.y, position.y)] {
                if old != new || !fields.get(axis).is_some_and(Value::is_number) {
                    fields::set(fields, axis, Some(pixels(new)));
                }
            }
        });
    }

    pub fn set_label(&mut self, label: &str) {
        self.change(|fields| fields::write_words(fields, "label", None, label));
    }

    /// Writes the message for one language, or with `None` for all.
    pub fn set_message(&mut self, language: Option<&str>, text: &str) {
        self.change(|fields| fields::write_words(fields, "message", language, text));
    }

    /// Sets or clears the action. A normal tile that gains one turns special, so that players see it coming.
    pub fn set_action(&mut self, action: Option<Action>) {
        let had_action = self.json.get("action").is_some();
        match (had_action, action.is_some(), self.kind()) {
            (false, true, TileKind::Normal) => self.set_kind(TileKind::Special),
            (true, false, TileKind::Special) if self.message().0.is_none() => self.set_kind(TileKind::Normal),
            _ => {}
        }
        self.set("action", action.as_ref().map(Action::write));
    }

    pub(crate) fn set_kind(&mut self, kind: TileKind) {
        self.set("type", Some(kind.name().into()));
        if !kind.may_have_action() {
            self.set("action", None);
        }
    }

    pub(crate) fn set_connections(&mut self, ids: &[u32]) {
        if ids != self.connections {
            self.set("connections", Some(ids.into()));
        }
    }

    pub(crate) fn set(&mut self, key: &str, value: Option<Value>) {
        self.change(|fields| fields::set(fields, key, value));
    }

    /// The ids that its action names.
    pub(crate) fn targets(&self) -> impl Iterator<Item = u32> + '_ {
        let action = self.json.get("action");
        let holders = action.into_iter().chain(list(action.and_then(|action| action.get("outcomes"))));
        holders.filter_map(|holder| whole(holder.get("target")?))
    }

    /// Replaces each id that its action names.
    pub(crate) fn retarget(&mut self, new_id: impl Fn(u32) -> u32) {
        let replace = |holder: &mut Value| {
            if let Some(target) = holder.get_mut("target")
                && let Some(id) = whole(target)
            {
                *target = new_id(id).into();
            }
        };
        let Some(action) = self.json.get_mut("action") else { return };
        replace(action);
        action.get_mut("outcomes").and_then(Value::as_array_mut).into_iter().flatten().for_each(replace);
        self.action = Action::read(action);
    }

    fn change(&mut self, edit: impl FnOnce(&mut Fields)) {
        let mut fields = match self.json.take() {
            Value::Object(fields) => fields,
            _ => Fields::new(),
        };
        edit(&mut fields);
        *self = Self::from_json(self.key, fields.into());
    }
}
