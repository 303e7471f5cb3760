//! The board and its tiles, as the file has them.

use smol_str::SmolStr;

use super::action_file::ActionFile;
use super::deck_file::Decks;
use super::entry::{self, AnyEntry, Entry, List, Raw, Value};
use super::json::{self, Node};
use super::map_file::MapFile;
use super::question_file::QuestionFile;
use super::reading::Reading;
use super::record::{Record, record};
use super::rules_file::RulesFile;
use super::scalar::{Label, Pixels, write_string};
#[cfg(test)]
use super::schema;
use super::wording::Wording;
use crate::problem::{Fault, Findings, Place, Problem};
use crate::{Meet, TileId, TileKind, limits};

/// The newest version of the file that this release reads.
pub const VERSION: u32 = 2;

record! {
    /// A board.
    BoardFile [inline, extend("required" = ["tiles"])] {
        "$schema" schema: SmolStr,
        /// The version of the file format.
        "version" version: u32 [extend("enum" = Vec::from_iter(1..=VERSION))],
        /// The board's name: a string, or one for each language.
        "name" name: Wording,
        /// A PNG, JPEG or WebP picture: a file beside this one, or a data: URL.
        "image" image: SmolStr,
        /// In pixels. By default the picture's, else enough for the tiles.
        "width" width: Pixels [transform = schema::length],
        /// In pixels. By default the picture's, else enough for the tiles.
        "height" height: Pixels [transform = schema::length],
        /// In pixels. By default it suits the tiles' spacing.
        "tile_radius" tile_radius: Pixels [transform = schema::length],
        /// Whether the picture shows its own tiles, so that the game only marks them.
        "painted" painted: bool [extend("default" = false)],
        "rules" rules: RulesFile,
        /// The decks that DRAW_CARD draws from, by name.
        "decks" (since 2) decks: Decks,
        /// What rules.quiz and QUESTION tiles ask.
        "questions" (since 2) questions: List<QuestionFile> [length(max = limits::QUESTIONS)],
        /// The maps of a world, in place of the board's one picture.
        "maps" (since 2) maps: List<MapFile> [length(min = 1, max = limits::MAPS)],
        "tiles" tiles: Tiles,
    }
}

record! {
    /// One place where pieces stand.
    TileFile [rename = "tile", extend("required" = ["id", "x", "y"])] {
        /// Unique on the board. Ids need no order and may have gaps.
        "id" id: TileId,
        /// Pixels from the left.
        "x" x: Pixels,
        /// Pixels from the top.
        "y" y: Pixels,
        /// A board, or each of its sides, has one start and at least one finish or home. The other types differ only in look.
        "type" kind: TileKind [extend("default" = schema::name(TileKind::Normal))],
        /// What players call the tile, in place of its id.
        "label" label: Label,
        /// Shown when a move ends here: a string, or one for each language.
        "message" message: Wording [transform = schema::message],
        /// The tiles that a piece can step to. Two or more make a fork.
        "connections" connections: List<TileId> [length(max = limits::CONNECTIONS), extend("uniqueItems" = true)],
        "action" action: ActionFile,
        /// Only this side's pieces enter the tile.
        "side" (since 2) side: u32 [range(max = limits::SIDES - 1)],
        /// What happens on meeting a rival here, in place of the board's rule.
        "meet" (since 2) meet: Meet,
        /// The id of the map that it lies on. By default the first.
        "map" (since 2) map: SmolStr,
    }
}

/// The board's tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "tiles"))]
pub struct Tiles(#[cfg_attr(test, schemars(length(max = limits::TILES)))] pub List<TileFile>);

impl Value for Tiles {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        let mut tiles = Vec::new();
        for tile in node.items().ok_or_else(|| Raw::of(node))? {
            if tiles.len() == limits::TILES {
                reading.refuse(tile.line, Fault::TooManyTiles);
            }
            if !reading.admits(tile) {
                break;
            }
            tiles.push(entry::read(tile, reading));
        }
        Ok(Tiles(tiles))
    }

    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}

impl BoardFile {
    /// Reads a file, however wrong its board, unless it is no JSON or is past a limit.
    pub fn read(file: &[u8]) -> Result<Entry<BoardFile>, Problem> {
        Self::read_noting(file, &mut Findings::default())
    }

    /// Like [`BoardFile::read`], and warns of repeated keys, which the model does not keep.
    pub(crate) fn read_noting(file: &[u8], findings: &mut Findings) -> Result<Entry<BoardFile>, Problem> {
        let too_large =
            |bytes: usize| Problem::new(Place::default(), Fault::FileTooLarge { mib: bytes >> 20 });
        if file.len() > limits::FILE_BYTES_V2 {
            return Err(too_large(limits::FILE_BYTES_V2));
        }
        let read = Self::parse(&json::text(file), Reading::new(findings, false));
        let version = read.as_ref().ok().and_then(|board| board.get()?.version.get().copied());
        if file.len() > limits::FILE_BYTES && version.is_none_or(|version| version < 2) {
            return Err(too_large(limits::FILE_BYTES));
        }
        read
    }

    /// Reads back what was written from a model, whatever its size, with the nulls that hold a key's place.
    pub fn restore(text: &str) -> Result<Entry<BoardFile>, Problem> {
        Self::parse(text, Reading::new(&mut Findings::default(), true))
    }

    fn parse(text: &str, mut reading: Reading<'_>) -> Result<Entry<BoardFile>, Problem> {
        let root = json::root(text)?;
        let board = if root.items().is_some() {
            let value = BoardFile { tiles: entry::read(root, &mut reading), ..BoardFile::default() };
            Entry::Typed { line: root.line, value }
        } else {
            entry::read(root, &mut reading)
        };
        reading.refusal.map_or(Ok(board), Err)
    }

    /// JSON with one tile, question or map a line, which reads well and compares well.
    ///
    /// The tiles are given apart, so that an editor can share them between the steps of its history.
    pub fn text_with<'a>(&self, tiles: impl IntoIterator<Item = &'a Entry<TileFile>>) -> String {
        let mut members: Vec<_> = self.members().collect();
        let list = members.iter().position(|&(key, _)| key == "tiles");
        if list.is_none() {
            members.push(("tiles", &self.tiles));
        }
        // Settings that were added after the list of tiles move before it, where a reader looks for them.
        let settings = &Self::KNOWN[1..Self::KNOWN.len() - 1];
        members[list.unwrap_or(0)..]
            .sort_by_key(|(key, _)| settings.iter().position(|known| known == key).unwrap_or(usize::MAX));

        let (mut out, mut tiles) = (String::from("{"), tiles.into_iter());
        for (index, (key, entry)) in members.into_iter().enumerate() {
            out.push_str(if index == 0 { "\n  " } else { ",\n  " });
            write_string(key, &mut out);
            out.push_str(": ");
            match (key, self.questions.get()) {
                ("tiles", _) => write_lines(tiles.by_ref().map(|tile| tile as &dyn AnyEntry), &mut out),
                ("questions", Some(list)) => {
                    write_lines(list.iter().map(|item| item as &dyn AnyEntry), &mut out)
                }
                ("maps", _) if let Some(list) = self.maps.get() => {
                    write_lines(list.iter().map(|item| item as &dyn AnyEntry), &mut out)
                }
                _ => entry.write(&mut out),
            }
        }
        out + "\n}\n"
    }
}

fn write_lines<'a>(items: impl Iterator<Item = &'a dyn AnyEntry>, out: &mut String) {
    out.push('[');
    for (index, item) in items.enumerate() {
        out.push_str(if index == 0 { "\n    " } else { ",\n    " });
        item.write(out);
    }
    out.push_str(if out.ends_with('[') { "]" } else { "\n  ]" });
}

impl Entry<BoardFile> {
    /// Strict JSON on one line, with every key where it stands.
    pub fn compact(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }
}
