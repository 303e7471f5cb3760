//! The way back: a board file from a checked board.

use crate::model::{
    ActionFile, BoardFile, Entry, Label, Pixels, PlainAction, RulesFile, TileFile, Tiles, VERSION, Wording,
    data_url, flags,
};
use crate::{Board, Faces, FinishRule, Text, Tile, TileKind};

impl Board {
    /// A file that reads as this board, for this workspace's `ggboard-net`. It has none of the first file's comments
    /// or unknown keys.
    ///
    /// A picture that the board holds is inside it, which takes the file past its limit if that is over 12 MiB.
    #[doc(hidden)]
    pub fn to_file(&self) -> String {
        // A size that was worked out can be past what a file may state. It is then worked out again.
        let length = |pixels| Some(Pixels::new(pixels)).filter(Pixels::is_length).into();
        let image = match self.picture() {
            Some(picture) => Some(data_url::embed(picture.header().media_type(), picture.bytes()).into()),
            None => self.picture_file().map(Into::into),
        };
        let rules = RulesFile {
            finish: unless(self.finish_rule(), FinishRule::default()).into(),
            roll_again: unless(self.roll_again(), Faces::default())
                .map_or(Entry::Absent, |faces| Entry::of_faces(flags(faces))),
            ..RulesFile::default()
        };
        let board = BoardFile {
            version: VERSION.into(),
            name: self.name().map(wording).into(),
            image: image.into(),
            width: length(self.width()),
            height: length(self.height()),
            tile_radius: length(self.tile_radius()),
            rules: unless(rules, RulesFile::default()).into(),
            tiles: Tiles(self.tiles().iter().map(|tile| tile_file(tile).into()).collect()).into(),
            ..BoardFile::default()
        };
        Entry::<BoardFile>::from(board).compact()
    }
}

fn tile_file(tile: &Tile) -> TileFile {
    TileFile {
        id: tile.id.into(),
        x: Pixels::new(tile.x).into(),
        y: Pixels::new(tile.y).into(),
        kind: unless(tile.kind, TileKind::Normal).into(),
        label: unless(tile.label(), &tile.id.to_string()).map(|label| Label(label.into())).into(),
        connections: tile.connections.iter().copied().collect(),
        message: tile.message().map(wording).into(),
        action: tile.action.map(|action| ActionFile::from(PlainAction::of(action))).into(),
        ..TileFile::default()
    }
}

fn wording(text: &Text) -> Wording {
    match &text.translations[..] {
        [(tag, words)] if tag.is_empty() => Wording::ForAll(words.into()),
        texts => Wording::translated(texts.iter().map(|(tag, words)| (tag.as_str(), words.as_str()))),
    }
}

fn unless<T: PartialEq>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}
