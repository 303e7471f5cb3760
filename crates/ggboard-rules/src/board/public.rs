//! The part of a board that every device at a table may know, and its check on arrival.
//!
//! Stored boards hold it in a form that names its fields. So a field is never renamed, and a new one has a
//! default.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::action::{Effect, PublicAction};
use super::routes::Routes;
use super::{Layout, Look, TileIndex, path_within_folder};
use crate::shorten::{most_bytes, shortened};
use crate::{Board, Faces, FinishRule, Picture, Text, Tile, TileId, TileKind, limits};

/// The farthest that a file may put a tile, in pixels.
const FARTHEST: f64 = 1e9;

/// The longest side in pixels: [`FARTHEST`] on one side, and the thinnest picture that there may be.
const LONGEST_SIDE: f64 = FARTHEST * limits::PICTURE_PIXELS as f64;

/// A kind is sent as its place here, so a new one goes at the end.
const KINDS: [TileKind; 5] =
    [TileKind::Normal, TileKind::Start, TileKind::Finish, TileKind::Special, TileKind::Roundabout];

/// Likewise.
const FINISH_RULES: [FinishRule; 3] = [FinishRule::Reach, FinishRule::Exact, FinishRule::Bounce];

/// A board without its picture, and without anything else of its file that play does not need.
///
/// It is for GGBoard's own crates, and may change in any release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PublicBoard {
    name: Words,
    width: f64,
    height: f64,
    radius: f64,
    picture_file: Option<String>,
    finish: u8,
    again: u8,
    tiles: Vec<PublicTile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PublicTile {
    id: TileId,
    x: f64,
    y: f64,
    kind: u8,
    label: String,
    says: Words,
    does: Option<PublicAction>,
    to: Vec<TileId>,
}

/// Language tags and their words.
type Words = Vec<(String, String)>;

/// What is wrong with a [`PublicBoard`] that no valid board gave.
///
/// It is for GGBoard's own crates, and may change in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board has {0}")]
pub struct UnsoundBoard(&'static str);

impl Board {
    /// What every device at a table may know of this board. Its name and labels are no longer than they are shown.
    #[doc(hidden)]
    pub fn public(&self) -> PublicBoard {
        let words =
            |text: &Option<Text>| text.as_ref().map(|text| text.translations.clone()).unwrap_or_default();
        let tile = |tile: &Tile| PublicTile {
            id: tile.id,
            x: tile.x,
            y: tile.y,
            kind: place_in(&KINDS, tile.kind),
            label: shortened(&tile.label, limits::LABEL_CHARS_IN_TEXT).into_owned(),
            says: words(&tile.message),
            does: tile.action.map(PublicAction::of),
            to: tile.connections.clone(),
        };
        let Look { name, width, height, tile_radius, picture_file, picture: _ } = &*self.look;
        let short = |(tag, name): (String, String)| (tag, shortened(&name, limits::NAME_CHARS).into_owned());
        PublicBoard {
            name: words(name).into_iter().map(short).collect(),
            width: *width,
            height: *height,
            radius: *tile_radius,
            picture_file: picture_file.clone(),
            finish: place_in(&FINISH_RULES, self.finish_rule()),
            again: self.roll_again().bits(),
            tiles: self.tiles().iter().map(tile).collect(),
        }
    }
}

/// A value that is not listed gets a place that no device accepts.
fn place_in<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|listed| *listed == value).map_or(u8::MAX, |place| place as u8)
}

impl PublicBoard {
    /// The board, if this keeps every rule and limit that a board's file is held to.
    pub fn into_board(self, picture: Option<Vec<u8>>) -> Result<Board, UnsoundBoard> {
        let PublicBoard { name, width, height, radius, picture_file, finish, again, tiles } = self;
        let sides = [width, height, radius];
        refuse("a size out of range", !sides.iter().all(|side| (0.0..=LONGEST_SIDE).contains(side)))?;
        refuse("too long a name", name.iter().any(|(_, name)| name.len() > most_bytes(limits::NAME_CHARS)))?;
        let strays = picture_file.as_deref().and_then(path_within_folder) != picture_file;
        refuse("a picture outside its folder", strays)?;
        let picture = picture.map(Picture::new).transpose().map_err(|_| UnsoundBoard("a bad picture"))?;
        let rules = FINISH_RULES.get(usize::from(finish)).zip(Faces::from_bits(again));
        let (&finish_rule, roll_again) = rules.ok_or(UnsoundBoard("an unknown rule"))?;
        let layout = lay_out(tiles, finish_rule, roll_again)?;
        refuse("a dead end or a trap", !Routes::new(&layout).always_lead_on(&layout))?;
        let look = Look { name: Text::new(name), width, height, tile_radius: radius, picture_file, picture };
        Ok(Board { layout: Arc::new(layout), look: Arc::new(look) })
    }
}

fn lay_out(
    sent: Vec<PublicTile>,
    finish_rule: FinishRule,
    roll_again: Faces,
) -> Result<Layout, UnsoundBoard> {
    refuse("too many tiles", sent.len() > limits::TILES)?;
    let (mut index, mut starts) = (TileIndex::new(), Vec::new());
    for (position, tile) in sent.iter().enumerate() {
        refuse("a repeated id", index.insert(tile.id, position).is_some())?;
        if tile.kind == place_in(&KINDS, TileKind::Start) {
            starts.push(position);
        }
    }
    let [start] = starts[..] else { return Err(UnsoundBoard("no start, or several")) };
    let mut tiles = Vec::new();
    for tile in sent {
        tiles.push(tile.checked(start, &|id| index.get(&id).copied())?);
    }
    Tile::find_ways_back(&mut tiles);
    let unclear = finish_rule == FinishRule::Bounce && Tile::unclear_ways_back(&tiles).next().is_some();
    refuse("no clear way back from a finish", unclear)?;
    Ok(Layout::new(tiles, index, start, finish_rule, roll_again))
}

impl PublicTile {
    fn checked(self, start: usize, find: &dyn Fn(TileId) -> Option<usize>) -> Result<Tile, UnsoundBoard> {
        let PublicTile { id, x, y, kind, label, says, does, to } = self;
        refuse("a tile out of range", !(x.abs() <= FARTHEST && y.abs() <= FARTHEST))?;
        let too_long = says.iter().any(|(_, words)| words.chars().count() > limits::MESSAGE_CHARS);
        refuse("too long a message", too_long)?;
        refuse("too long a label", label.len() > most_bytes(limits::LABEL_CHARS_IN_TEXT))?;
        refuse("too many connections", to.len() > limits::CONNECTIONS)?;
        let kind = *KINDS.get(usize::from(kind)).ok_or(UnsoundBoard("an unknown type of tile"))?;
        let mut exits = Vec::new();
        for &way in &to {
            let exit = find(way).filter(|exit| way != id && !exits.contains(exit));
            exits.push(exit.ok_or(UnsoundBoard("a bad connection"))?);
        }
        let (mut action, mut effect) = (None, Effect::Nothing);
        if let Some(does) = does {
            action = does.checked().filter(|_| !matches!(kind, TileKind::Start | TileKind::Finish));
            let ready = action.and_then(|action| Effect::of(action, start, find));
            effect = ready.ok_or(UnsoundBoard("a bad action"))?;
        }
        let message = Text::new(says);
        Ok(Tile {
            id,
            x,
            y,
            kind,
            label,
            message,
            action,
            connections: to,
            line: 0,
            exits,
            behind: None,
            effect,
        })
    }
}

fn refuse(fault: &'static str, found: bool) -> Result<(), UnsoundBoard> {
    if found { Err(UnsoundBoard(fault)) } else { Ok(()) }
}
