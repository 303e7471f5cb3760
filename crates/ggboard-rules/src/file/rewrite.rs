//! The way back: a board file from a checked board.

use crate::board::Rules;
use crate::model::{
    ActionFile, BoardFile, CardFile, Decks, DieFile, Entry, Label, MapFile, Pixels, PlainAction, Question,
    QuestionFile, RulesFile, TileFile, Tiles, Wording, data_url,
};
use crate::{Board, Card, Dice, Map, Text, Tile, TileKind};

impl Board {
    /// A file that reads as this board, for this workspace's `ggboard-net`. It has none of the first file's comments
    /// or unknown keys. A board that asks, and came without its questions, gets one that says `?`, as a file must have one.
    ///
    /// A picture that the board holds is inside it, which takes the file past its limit if that is over 12 MiB.
    #[doc(hidden)]
    pub fn to_file(&self) -> String {
        let maps = self.maps().iter().map(map_file);
        let (sheet, maps) = if self.is_world() {
            (MapFile::default(), maps.collect())
        } else {
            (map_file(&self.maps()[0]), Entry::Absent)
        };
        let decks = Decks(
            self.decks()
                .iter()
                .map(|deck| (deck.name().into(), deck.cards().iter().map(card_file).collect()))
                .collect(),
        );
        let mut questions: Vec<_> =
            self.questions.iter().map(|question| QuestionFile::from(question).into()).collect();
        if questions.is_empty() && (self.has_quiz() || self.play.has_question_tiles()) {
            let blank = Question { text: "?".into(), right: vec!["?".into()], ..Question::default() };
            questions.push(QuestionFile::from(&blank).into());
        }
        let board = BoardFile {
            version: self.version().into(),
            name: self.name().map(wording).into(),
            image: sheet.image,
            width: sheet.width,
            height: sheet.height,
            maps,
            tile_radius: length(self.tile_radius()),
            painted: unless(self.is_painted(), false).into(),
            rules: unless(rules_file(&self.play.rules), RulesFile::default()).into(),
            decks: unless(decks, Decks::default()).into(),
            questions: unless(questions, Vec::new()).into(),
            tiles: Tiles(self.tiles().iter().map(|tile| tile_file(tile, self).into()).collect()).into(),
            ..BoardFile::default()
        };
        Entry::<BoardFile>::from(board).compact()
    }
}

/// A size that was worked out can be past what a file may state. It is then worked out again.
fn length(pixels: f64) -> Entry<Pixels> {
    Some(Pixels::new(pixels)).filter(Pixels::is_length).into()
}

fn map_file(map: &Map) -> MapFile {
    let image = match map.picture() {
        Some(picture) => Some(data_url::embed(picture.header().media_type(), picture.bytes()).into()),
        None => map.picture_file().map(Into::into),
    };
    let mut file = MapFile {
        id: Some(map.id().into()).into(),
        name: map.name.as_ref().map(wording).into(),
        image: image.into(),
        width: length(map.width),
        height: length(map.height),
        ..MapFile::default()
    };
    file.set_scenery(&map.scenery());
    file
}

fn rules_file(rules: &Rules) -> RulesFile {
    let usual = Rules::default();
    let die = |faces: &[u8]| match faces == Dice::numbered(faces.len() as u8) {
        true => DieFile::Sides(faces.len() as u32),
        false => DieFile::Faces(faces.iter().map(|&face| u32::from(face).into()).collect()),
    };
    RulesFile {
        finish: unless(rules.finish, usual.finish).into(),
        roll_again: unless(rules.roll_again, usual.roll_again).map(Entry::of_rolls).unwrap_or_default(),
        dice: if rules.dice.is_usual() { Entry::Absent } else { rules.dice.each().map(die).collect() },
        keep_one: unless(rules.dice.keeps_one(), false).into(),
        pieces: unless(rules.pieces, usual.pieces).map(u32::from).into(),
        meet: unless(rules.meet, usual.meet).into(),
        stack: unless(rules.stack, usual.stack).into(),
        enter: rules.enter.map(Entry::of_rolls).unwrap_or_default(),
        enter_first: unless(rules.enter_first, usual.enter_first).into(),
        quiz: unless(rules.quiz, usual.quiz).into(),
        challenge_every: unless(rules.challenge_every, usual.challenge_every).map(u32::from).into(),
        ..RulesFile::default()
    }
}

fn card_file(card: &Card) -> CardFile {
    CardFile {
        text: card.text().map(wording).into(),
        action: card.action.map(|action| ActionFile::from(PlainAction::of(action, &[], &[]))).into(),
        copies: unless(card.copies, 1).map(u32::from).into(),
        ..CardFile::default()
    }
}

fn tile_file(tile: &Tile, board: &Board) -> TileFile {
    TileFile {
        id: tile.id.into(),
        x: Pixels::new(tile.x).into(),
        y: Pixels::new(tile.y).into(),
        kind: unless(tile.kind, TileKind::Normal).into(),
        label: unless(tile.label(), &tile.id.to_string()).map(|label| Label(label.into())).into(),
        connections: tile.connections.iter().copied().collect(),
        message: tile.message().map(wording).into(),
        action: PlainAction::of_tile(tile, board.decks()).map(ActionFile::from).into(),
        side: tile.side.map(u32::from).into(),
        meet: tile.meet.into(),
        map: (tile.map > 0).then(|| board.maps()[tile.map()].id().into()).into(),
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
