//! One tile of a board in the making: as the file has it, with ways to read and change it.

use ggboard_rules::limits;
use ggboard_rules::model::{ActionFile, ActionKind, Entry, Label, List, PlainAction, TileFile};
use ggboard_rules::shorten::shortened;
use ggboard_rules::{Meet, TileId, TileKind};
use smol_str::SmolStr;

use crate::fields::{Words, number, pixels};
use crate::geometry::Point;

/// Names a tile while it is edited. An id cannot: in an unfinished board it may be missing or repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileKey(pub(crate) u32);

/// A tile. Whatever an edit does not touch stays as the file had it, be it unknown or wrong.
#[derive(Clone, Debug)]
pub struct Tile {
    key: TileKey,
    file: Entry<TileFile>,
    // Read from `file` after each change, since a drag asks every tile for them on every frame.
    position: Point,
    connections: Vec<u32>,
    action: Option<PlainAction>,
    /// The action that it had before it became a start, a finish or a home. It returns with another type.
    parked: Entry<ActionFile>,
}

impl PartialEq for Tile {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.file == other.file
    }
}

// With `Eq`, two `Rc`s of one tile compare by address.
impl Eq for Tile {}

impl Tile {
    pub(crate) fn new(key: TileKey, id: u32, position: Point) -> Self {
        let mut file = TileFile {
            id: TileId(id).into(),
            x: pixels(position.x),
            y: pixels(position.y),
            kind: TileKind::Normal.into(),
            connections: List::new().into(),
            ..TileFile::default()
        };
        file.settle();
        Self::from_file(key, file.into())
    }

    pub(crate) fn from_file(key: TileKey, file: Entry<TileFile>) -> Self {
        let tile = file.get();
        let place =
            |tile: &TileFile| Point::new(number(&tile.x).unwrap_or(0.0), number(&tile.y).unwrap_or(0.0));
        Self {
            key,
            position: tile.map(place).unwrap_or_default(),
            connections: tile.iter().flat_map(|tile| tile.connections.items()).map(|id| id.0).collect(),
            action: tile.and_then(|tile| tile.action.get()?.plain()),
            parked: Entry::Absent,
            file,
        }
    }

    pub(crate) fn file(&self) -> &Entry<TileFile> {
        &self.file
    }

    pub fn key(&self) -> TileKey {
        self.key
    }

    pub fn id(&self) -> Option<u32> {
        Some(self.file.get()?.id.get()?.0)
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
        self.file.get().and_then(|tile| tile.kind.get()).copied().unwrap_or(TileKind::Normal)
    }

    /// The side whose pieces alone may enter it.
    pub fn side(&self) -> Option<u32> {
        self.file.get()?.side.get().copied()
    }

    /// Its own rule for pieces that meet, in place of the board's.
    pub fn meet(&self) -> Option<Meet> {
        self.file.get()?.meet.get().copied()
    }

    /// The id of the map that it names.
    pub(crate) fn map(&self) -> Option<&str> {
        match &self.file.get()?.map {
            Entry::Typed { value, .. } => Some(value),
            Entry::Mistyped { raw, .. } => Some(raw.json()),
            Entry::Absent => None,
        }
    }

    pub(crate) fn set_map(&mut self, id: Option<SmolStr>) {
        self.change(|tile| tile.map = id.into());
    }

    pub fn label(&self) -> &str {
        self.file.get().and_then(|tile| tile.label.get()).map_or("", |label| label.0.as_str())
    }

    /// What players call it: its label, as short as they get it, else its id.
    pub fn caption(&self) -> String {
        match (self.label(), self.id()) {
            ("", Some(id)) => id.to_string(),
            ("", None) => "?".to_owned(),
            (label, _) => shortened(label, limits::LABEL_CHARS_IN_TEXT).into_owned(),
        }
    }

    pub fn message(&self) -> Words<'_> {
        Words(self.file.get().map_or(&Entry::Absent, |tile| &tile.message))
    }

    /// Its action, unless it has none or one of an unknown type.
    pub fn action(&self) -> Option<PlainAction> {
        self.action.clone()
    }

    pub fn set_position(&mut self, position: Point) {
        self.change(|tile| {
            for (coordinate, new) in [(&mut tile.x, position.x), (&mut tile.y, position.y)] {
                if number(coordinate) != Some(new) {
                    *coordinate = pixels(new);
                }
            }
        });
    }

    pub fn set_side(&mut self, side: Option<u32>) {
        self.change(|tile| tile.side = side.into());
    }

    pub fn set_meet(&mut self, meet: Option<Meet>) {
        self.change(|tile| tile.meet = meet.into());
    }

    pub fn set_label(&mut self, label: &str) {
        self.change(|tile| tile.label = (!label.is_empty()).then(|| Label(label.into())).into());
    }

    /// Writes the message for one language, or with `None` for all.
    pub fn set_message(&mut self, language: Option<&str>, text: &str) {
        self.change(|tile| tile.message.set_words(language, text));
    }

    /// Sets or clears the action. A normal tile that gains one turns special, so that players see it coming.
    pub fn set_action(&mut self, action: Option<PlainAction>) {
        let kind = self.kind();
        self.change(|tile| {
            match (tile.action.is_present(), action.is_some(), kind) {
                (false, true, TileKind::Normal) => tile.kind = TileKind::Special.into(),
                (true, false, TileKind::Special) if !tile.message.is_present() => {
                    tile.kind = TileKind::Normal.into()
                }
                _ => {}
            }
            tile.action = action.map(ActionFile::from).into();
        });
    }

    /// Whether its action is a question.
    pub(crate) fn asks(&self) -> bool {
        self.plain().is_some_and(|action| action.kind == ActionKind::Question)
    }

    pub(crate) fn set_verdict(&mut self, right: bool, action: Option<PlainAction>) {
        if self.asks() {
            let inner = action.map(|action| Box::new(ActionFile::from(action)));
            self.change(|tile| tile.action.change(|question| *question.verdict_mut(right) = inner.into()));
        }
    }

    /// Its [action](Self::action), without a copy.
    pub(crate) fn plain(&self) -> Option<&PlainAction> {
        self.action.as_ref()
    }

    pub(crate) fn is_open_to(&self, side: Option<u32>) -> bool {
        self.side().is_none() || self.side() == side
    }

    pub(crate) fn set_id(&mut self, id: u32) {
        self.change(|tile| tile.id = TileId(id).into());
    }

    pub(crate) fn set_kind(&mut self, kind: TileKind) {
        let mut parked = std::mem::take(&mut self.parked);
        self.change(|tile| {
            tile.kind = kind.into();
            if kind.may_have_action() != tile.action.is_present() {
                std::mem::swap(&mut tile.action, &mut parked);
            }
        });
        self.parked = parked;
    }

    /// Whether it has an action, even one that is wrong.
    pub(crate) fn has_action(&self) -> bool {
        self.file.get().is_some_and(|tile| tile.action.is_present())
    }

    /// Whether its author has given it more than a place on the path.
    pub(crate) fn is_written_on(&self) -> bool {
        self.has_action()
            || self.message().bytes() > 0
            || !self.label().is_empty()
            || self.side().is_some()
            || self.meet().is_some()
    }

    /// Takes all that `old` has but its place on the path, which its side is part of.
    pub(crate) fn inherit(&mut self, old: &Tile) {
        let new = std::mem::replace(self, Self { key: self.key, ..old.clone() });
        self.set_id(new.id().unwrap_or_default());
        self.set_position(new.position);
        self.set_connections(&new.connections);
        self.set_side(None);
        if !new.kind().may_have_action() || !old.kind().may_have_action() {
            self.set_kind(new.kind());
        }
    }

    pub(crate) fn set_connections(&mut self, ids: &[u32]) {
        if ids != self.connections {
            self.change(|tile| tile.connections = ids.iter().copied().map(TileId).collect());
        }
    }

    /// The ids that its action names.
    pub(crate) fn targets(&self) -> impl Iterator<Item = u32> + '_ {
        let action = self.file.get().and_then(|tile| tile.action.get());
        action.into_iter().chain(self.parked.get()).flat_map(ActionFile::targets).map(|id| id.0)
    }

    /// Replaces each id that its action names.
    pub(crate) fn retarget(&mut self, new_id: impl Fn(u32) -> u32) {
        self.parked
            .get_mut()
            .into_iter()
            .flat_map(ActionFile::targets_mut)
            .for_each(|id| id.0 = new_id(id.0));
        let Some(action) = self.file.get_mut().and_then(|tile| tile.action.get_mut()) else { return };
        action.targets_mut().for_each(|id| id.0 = new_id(id.0));
        self.action = action.plain();
    }

    /// Whether its action, or that of a verdict, draws from this deck.
    pub(crate) fn draws_from(&self, deck: &str) -> bool {
        let action = self.file.get().and_then(|tile| tile.action.get());
        action.into_iter().flat_map(ActionFile::with_verdicts).any(|action| draws_from(action, deck))
    }

    /// Has each of those draw from another deck, and changes nothing else of it. Without one, it goes.
    pub(crate) fn redirect_draws(&mut self, old: &str, new: Option<&str>) {
        let redirect = |action: &mut ActionFile| {
            if draws_from(action, old) {
                action.deck = new.map(Into::into).into();
            }
        };
        if new.is_none() && !self.asks() {
            return self.set_action(None);
        }
        self.change(|tile| {
            tile.action.change(|action| {
                redirect(action);
                for verdict in [&mut action.right, &mut action.wrong] {
                    match verdict.get_mut() {
                        Some(inner) if new.is_none() && draws_from(inner, old) => *verdict = Entry::Absent,
                        inner => inner.into_iter().for_each(|inner| redirect(inner)),
                    }
                }
            });
        });
    }

    fn change(&mut self, edit: impl FnOnce(&mut TileFile)) {
        self.file.change(|tile| {
            edit(tile);
            tile.settle();
        });
        let parked = std::mem::take(&mut self.parked);
        *self = Self { parked, ..Self::from_file(self.key, std::mem::take(&mut self.file)) };
    }
}

fn draws_from(action: &ActionFile, deck: &str) -> bool {
    action.kind.get() == Some(&ActionKind::DrawCard) && action.deck.get().is_some_and(|own| own == deck)
}
