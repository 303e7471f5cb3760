//! The part of a board that every device at a table may know, and its check on arrival.
//!
//! Stored boards hold it in a form that names its fields. So a field is never renamed, and a new one has a
//! default.

use serde::{Deserialize, Serialize};

use super::action::PublicAction;
use super::{Look, Play, Rules, TileIndex, path_within_folder};
use crate::scenery::Scenery;
use crate::shorten::{most_bytes, shortened};
use crate::{
    Action, Board, Card, Deck, Dice, Faces, FinishRule, Map, Meet, Picture, Rolls, Stakes, Text, Tile,
    TileId, TileKind, limits,
};

/// The farthest that a file may put a tile, in pixels.
const FARTHEST: f64 = 1e9;

/// The longest side in pixels: [`FARTHEST`] on one side, and the thinnest picture that there may be.
const LONGEST_SIDE: f64 = FARTHEST * limits::PICTURE_PIXELS as f64;

/// A kind is sent as its place here, so a new one goes at the end.
const KINDS: [TileKind; 6] = [
    TileKind::Normal,
    TileKind::Start,
    TileKind::Finish,
    TileKind::Special,
    TileKind::Roundabout,
    TileKind::Home,
];

/// Likewise.
const FINISH_RULES: [FinishRule; 3] = [FinishRule::Reach, FinishRule::Exact, FinishRule::Bounce];

/// Likewise.
const MEETS: [Meet; 3] = [Meet::Share, Meet::Capture, Meet::Block];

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
    /// A board of version 1 has none, and so keeps its bytes and its hash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    more: Option<More>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    painted: bool,
    /// A world's, the first included.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    maps: Vec<PublicMap>,
    /// By tile, in a world.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    on_map: Vec<u8>,
}

/// Its id, name, width, height, picture's file and scenery.
type PublicMap = (String, Words, f64, f64, Option<String>, Vec<u8>);

/// What version 2 adds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct More {
    dice: Vec<Vec<u8>>,
    keep_one: bool,
    again: Vec<u8>,
    pieces: u8,
    meet: u8,
    stack: bool,
    enter: Option<Vec<u8>>,
    enter_first: bool,
    /// By tile: its side, and its own rule of meeting.
    marks: Vec<(Option<u8>, Option<u8>)>,
    decks: Vec<(String, Vec<PublicCard>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    asks: Option<Asks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge_every: Option<u8>,
}

/// Whether there is a quiz, and for each question tile in order its topic and what a wrong and a right answer do.
/// The questions are no part of it.
type Asks = (bool, Vec<(String, Option<PublicAction>, Option<PublicAction>)>);

/// Its text, its action and its copies.
type PublicCard = (Words, Option<PublicAction>, u8);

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
        let tile = |tile: &Tile| PublicTile {
            id: tile.id,
            x: tile.x,
            y: tile.y,
            kind: place_in(&KINDS, tile.kind),
            label: shortened(&tile.label, limits::LABEL_CHARS_IN_TEXT).into_owned(),
            says: words(&tile.message),
            does: tile.action.map(|action| PublicAction::of(action, &tile.outcomes)),
            to: tile.connections.clone(),
        };
        let Look { name, tile_radius, is_painted, maps } = &*self.look;
        let short = |(tag, name): (String, String)| (tag, shortened(&name, limits::NAME_CHARS).into_owned());
        let map = |Map { id, name, width, height, picture_file, picture: _, scenery }: &Map| {
            (
                id.clone(),
                words(name).into_iter().map(short).collect(),
                *width,
                *height,
                picture_file.clone(),
                scenery.clone(),
            )
        };
        PublicBoard {
            name: words(name).into_iter().map(short).collect(),
            width: self.width(),
            height: self.height(),
            radius: *tile_radius,
            picture_file: maps[0].picture_file.clone(),
            finish: place_in(&FINISH_RULES, self.finish_rule()),
            again: self.roll_again().bits(),
            tiles: self.tiles().iter().map(tile).collect(),
            more: (!self.play.is_version_1).then(|| More::of(&self.play)),
            painted: *is_painted,
            maps: maps.iter().filter(|_| self.is_world()).map(map).collect(),
            on_map: self.tiles().iter().filter(|_| self.is_world()).map(|tile| tile.map).collect(),
        }
    }
}

fn words(text: &Option<Text>) -> Words {
    text.as_ref().map(|text| text.translations.clone()).unwrap_or_default()
}

fn text(words: Words) -> Result<Option<Text>, UnsoundBoard> {
    refuse(
        "too long a message",
        words.iter().any(|(_, words)| words.chars().count() > limits::MESSAGE_CHARS),
    )?;
    Ok(Text::new(words))
}

/// A value that is not listed gets a place that no device accepts.
fn place_in<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|listed| *listed == value).map_or(u8::MAX, |place| place as u8)
}

impl PublicBoard {
    /// The board, if this keeps every rule and limit that a board's file is held to.
    pub fn into_board(self, picture: Option<Vec<u8>>) -> Result<Board, UnsoundBoard> {
        self.into_board_with(vec![picture])
    }

    /// Likewise, with a picture or none for each map.
    pub fn into_board_with(self, pictures: Vec<Option<Vec<u8>>>) -> Result<Board, UnsoundBoard> {
        let PublicBoard { name, radius, finish, again, tiles, more, painted, mut maps, on_map, .. } = self;
        let (name, radius) = (name_of(name)?, length(radius)?);
        if maps.is_empty() {
            maps.push((String::new(), Words::new(), self.width, self.height, self.picture_file, Vec::new()));
        }
        let (sent, mut pictures, mut maps) = (maps, pictures.into_iter(), Vec::new());
        refuse("too many maps", sent.len() > limits::MAPS)?;
        for sent in sent {
            maps.push(map(sent, pictures.next().flatten())?);
        }
        let rules = FINISH_RULES.get(usize::from(finish)).zip(Faces::from_bits(again));
        let (&finish, roll_again) = rules.ok_or(UnsoundBoard("an unknown rule"))?;
        let mut rules = Rules { finish, roll_again: roll_again.into(), ..Rules::default() };

        refuse("too many tiles", tiles.len() > limits::TILES)?;
        let mut index = TileIndex::new();
        for (position, tile) in tiles.iter().enumerate() {
            refuse("a repeated id", index.insert(tile.id, position).is_some())?;
        }
        let mut tiles = tiles.into_iter().map(|tile| tile.checked(&index)).collect::<Result<Vec<_>, _>>()?;
        for (tile, map) in tiles.iter_mut().zip(on_map) {
            refuse("a tile on no map", usize::from(map) >= maps.len())?;
            tile.map = map;
        }
        let decks = more.map_or(Ok(Vec::new()), |more| more.add_to(&mut rules, &mut tiles))?;
        let play = Play::checked(tiles, index, rules, decks).map_err(UnsoundBoard)?;
        Ok(Board::new(play, Look { name, tile_radius: radius, is_painted: painted, maps }, Vec::new()))
    }
}

fn name_of(words: Words) -> Result<Option<Text>, UnsoundBoard> {
    refuse("too long a name", words.iter().any(|(_, name)| name.len() > most_bytes(limits::NAME_CHARS)))?;
    Ok(Text::new(words))
}

fn length(pixels: f64) -> Result<f64, UnsoundBoard> {
    refuse("a size out of range", !(0.0..=LONGEST_SIDE).contains(&pixels)).map(|()| pixels)
}

fn map(sent: PublicMap, picture: Option<Vec<u8>>) -> Result<Map, UnsoundBoard> {
    let (id, name, width, height, picture_file, scenery) = sent;
    refuse("a bad map", id.len() > 4 * limits::MAP_ID_CHARS || scenery.len() > Scenery::MOST_BYTES)?;
    let strays = picture_file.as_deref().and_then(path_within_folder) != picture_file;
    refuse("a picture outside its folder", strays)?;
    let picture = picture.map(Picture::new).transpose().map_err(|_| UnsoundBoard("a bad picture"))?;
    Ok(Map {
        id,
        name: name_of(name)?,
        width: length(width)?,
        height: length(height)?,
        picture_file,
        picture,
        scenery,
    })
}

impl More {
    fn of(Play { rules, tiles, decks, .. }: &Play) -> More {
        let card = |card: &Card| {
            (words(&card.text), card.action.map(|action| PublicAction::of(action, &[])), card.copies)
        };
        let stakes = |Stakes { actions, topic }: &Stakes| {
            let [wrong, right] = actions.map(|action| action.map(|action| PublicAction::of(action, &[])));
            (topic.clone().unwrap_or_default(), wrong, right)
        };
        let stakes: Vec<_> = tiles.iter().filter_map(Tile::stakes).map(stakes).collect();
        More {
            asks: (rules.quiz || !stakes.is_empty()).then_some((rules.quiz, stakes)),
            challenge_every: (rules.challenge_every > 0).then_some(rules.challenge_every),
            dice: rules.dice.each().map(<[u8]>::to_vec).collect(),
            keep_one: rules.dice.keeps_one(),
            again: rules.roll_again.iter().collect(),
            pieces: rules.pieces,
            meet: place_in(&MEETS, rules.meet),
            stack: rules.stack,
            enter: rules.enter.map(|rolls| rolls.iter().collect()),
            enter_first: rules.enter_first,
            marks: tiles
                .iter()
                .map(|tile| (tile.side, tile.meet.map(|meet| place_in(&MEETS, meet))))
                .collect(),
            decks: decks
                .iter()
                .map(|deck| (deck.name.clone(), deck.cards.iter().map(card).collect()))
                .collect(),
        }
    }

    /// Completes the rules and the tiles, and gives the decks.
    fn add_to(self, rules: &mut Rules, tiles: &mut [Tile]) -> Result<Vec<Deck>, UnsoundBoard> {
        let More {
            dice, keep_one, again, pieces, meet, stack, enter, enter_first, marks, decks, asks, ..
        } = self;
        let (quiz, stakes) = asks.unwrap_or_default();
        let known = |meet: u8| MEETS.get(usize::from(meet)).copied().ok_or(UnsoundBoard("an unknown rule"));
        *rules = Rules {
            finish: rules.finish,
            roll_again: Rolls::of(&again),
            dice: Dice::new(dice, keep_one).ok_or(UnsoundBoard("bad dice"))?,
            pieces,
            meet: known(meet)?,
            stack,
            enter: enter.as_deref().map(Rolls::of),
            enter_first,
            quiz,
            challenge_every: self.challenge_every.unwrap_or(0),
        };
        let asking = tiles.iter_mut().filter(|tile| tile.action == Some(Action::Question));
        for (tile, (topic, wrong, right)) in asking.zip(stakes) {
            refuse("too long a topic", topic.chars().count() > limits::MESSAGE_CHARS)?;
            let (actions, topic) = ([inner(wrong)?, inner(right)?], (!topic.is_empty()).then_some(topic));
            tile.stakes = Some(Box::new(Stakes { actions, topic }));
        }
        for (tile, (side, meet)) in tiles.iter_mut().zip(marks) {
            refuse("too many sides", side.is_some_and(|side| usize::from(side) >= limits::SIDES))?;
            (tile.side, tile.meet) = (side, meet.map(known).transpose()?);
        }
        refuse("too many decks", decks.len() > limits::DECKS)?;
        decks.into_iter().map(|(name, cards)| deck(name, cards)).collect()
    }
}

/// The action of a card or a verdict.
fn inner(does: Option<PublicAction>) -> Result<Option<Action>, UnsoundBoard> {
    does.map(|does| Ok(does.checked().ok_or(UnsoundBoard("a bad action"))?.0)).transpose()
}

fn deck(name: String, sent: Vec<PublicCard>) -> Result<Deck, UnsoundBoard> {
    let mut deck = Deck { name, cards: Vec::new() };
    for (says, does, copies) in sent {
        refuse("a bad card", copies == 0)?;
        deck.cards.push(Card { text: text(says)?, action: inner(does)?, copies });
    }
    let fits = (1..=limits::CARDS).contains(&deck.size()) && deck.name.chars().count() <= limits::NAME_CHARS;
    refuse("a bad deck", !fits).map(|()| deck)
}

impl PublicTile {
    fn checked(self, index: &TileIndex) -> Result<Tile, UnsoundBoard> {
        let PublicTile { id, x, y, kind, label, says, does, to } = self;
        refuse("a tile out of range", !(x.abs() <= FARTHEST && y.abs() <= FARTHEST))?;
        let message = text(says)?;
        refuse("too long a label", label.len() > most_bytes(limits::LABEL_CHARS_IN_TEXT))?;
        refuse("too many connections", to.len() > limits::CONNECTIONS)?;
        let kind = *KINDS.get(usize::from(kind)).ok_or(UnsoundBoard("an unknown type of tile"))?;
        let mut exits = Vec::new();
        for way in &to {
            let exit = index.get(way).filter(|exit| *way != id && !exits.contains(*exit));
            exits.push(*exit.ok_or(UnsoundBoard("a bad connection"))?);
        }
        let checked = |does: PublicAction| does.checked().filter(|_| kind.may_have_action());
        let does = does.map(|does| checked(does).ok_or(UnsoundBoard("a bad action"))).transpose()?;
        let (action, outcomes) = does.unzip();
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
            outcomes: outcomes.unwrap_or_default(),
            stakes: None,
            side: None,
            meet: None,
            map: 0,
        })
    }
}

fn refuse(fault: &'static str, found: bool) -> Result<(), UnsoundBoard> {
    if found { Err(UnsoundBoard(fault)) } else { Ok(()) }
}
