//! Rows and columns, whichever file they came from, and the question in each row.

mod guess;
mod header;
pub(crate) mod key;
mod row;

use ggboard_rules::PictureHeader;
use ggboard_rules::limits::QUESTION_SECONDS;
use ggboard_rules::model::{Question, data_url};

pub(crate) use self::header::known_columns;
use self::key::Keys;
pub use self::row::Role;
pub(crate) use self::row::Row;
use crate::reading::{Place, Reading};
use crate::trouble::{Cause, Note};

/// The most columns with something in them.
pub(crate) const COLUMNS: usize = 256;

/// A header is looked for in so many rows that are not blank.
pub(crate) const HEADER_ROWS: usize = 30;

/// One sheet, or a text of rows.
#[derive(Clone, Debug)]
pub struct Table {
    /// Empty unless several sheets are read.
    pub sheet: String,
    /// By column.
    pub roles: Vec<Role>,
    /// The number of the row where the questions begin.
    pub first_row: usize,
    rows: Vec<Row>,
    /// Its place in `rows`.
    header: Option<usize>,
    /// By column, the digit or letter in its title.
    counters: Vec<Option<char>>,
    /// The roles, if they are no more than a guess.
    guessed: Option<Vec<Role>>,
    /// In a text, where a stray separator shifts a row's cells: the cells of its header.
    widest: Option<usize>,
}

impl Table {
    pub(crate) fn new(sheet: String, rows: Vec<Row>) -> Table {
        let header = rows.iter().take(HEADER_ROWS).position(|row| known_columns(&row.cells) > 0);
        let (first, roles) = match header {
            Some(at) => {
                (at + 1 + header::instructions(&rows[at + 1..]), header::roles(&rows[at], &rows[at + 1..]))
            }
            None => guess::layout(&rows),
        };
        let is_plain = roles.iter().filter(|&&role| role != Role::Unused).count() <= 2;
        let guessed = (header.is_none() && !is_plain).then(|| roles.clone());
        let first_row =
            rows.get(first).map_or_else(|| rows.last().map_or(1, |last| last.number + 1), |row| row.number);
        let titles = header.iter().flat_map(|&at| &rows[at].cells);
        let counters = titles.map(|title| header::counter(title)).collect();
        Table { sheet, first_row, header, counters, guessed, ..Table::with_roles(rows, roles) }
    }

    pub(crate) fn with_roles(rows: Vec<Row>, mut roles: Vec<Role>) -> Table {
        roles.resize(rows.iter().map(Row::width).max().unwrap_or(0), Role::Unused);
        let first_row = rows.first().map_or(1, |row| row.number);
        Table {
            sheet: String::new(),
            roles,
            first_row,
            rows,
            header: None,
            counters: Vec::new(),
            guessed: None,
            widest: None,
        }
    }

    /// For a table from a text. Flash cards often have the separator in their backs, without quotes.
    pub(crate) fn mend_cards(&mut self, separator: char) {
        self.widest = self.header().map(|header| header.cells.len());
        let has_two_sides = match self.widest {
            Some(cells) => cells == 2 && self.roles[0] == Role::Question,
            None => !self.roles.contains(&Role::Key) && guess::are_cards(&self.rows, separator),
        };
        if has_two_sides && self.roles.len() > 2 {
            for row in self.rows.iter_mut().filter(|row| row.width() > 2) {
                let back = row.cells[1..row.width()].join(&separator.to_string());
                row.cells.splice(1.., [back]);
            }
            (self.roles, self.guessed) = (vec![Role::Question, Role::Right], None);
        }
    }

    pub(crate) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub(crate) fn header(&self) -> Option<&Row> {
        self.rows.get(self.header?)
    }

    pub(crate) fn usable_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.width() > 1).count()
    }

    /// A column's header, or else its letter.
    pub fn title(&self, column: usize) -> String {
        match self.header().map(|header| header.cell(column)).filter(|title| !title.is_empty()) {
            Some(title) => Vec::from_iter(title.split_whitespace()).join(" "),
            None => letters(column),
        }
    }

    /// A column's first cell under the header that is not blank.
    pub fn sample(&self, column: usize) -> Option<&str> {
        self.body().map(|row| row.cell(column)).find(|cell| !cell.is_empty())
    }

    fn body(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.number >= self.first_row)
    }

    /// A row's cells with one of these roles, blank ones included. "Option A" is the first, wherever it stands.
    fn cells<'a>(&self, row: &'a Row, wanted: &[Role]) -> Vec<&'a str> {
        let mut columns =
            Vec::from_iter((0..self.roles.len()).filter(|&at| wanted.contains(&self.roles[at])));
        let counter = |&column: &usize| self.counters.get(column).copied().flatten();
        if columns.iter().all(|column| counter(column).is_some()) {
            columns.sort_by_key(counter);
        }
        columns.into_iter().map(|column| row.cell(column)).collect()
    }

    fn filled<'a>(&self, row: &'a Row, wanted: &[Role]) -> Vec<&'a str> {
        self.cells(row, wanted).into_iter().filter(|cell| !cell.is_empty()).collect()
    }

    pub(crate) fn read(&self, reading: &mut Reading) {
        // A template numbers and times its rows in advance, and a long table may repeat its header.
        let is_question = |row: &&Row| {
            !self.filled(row, &[Role::Question, Role::Option, Role::Right, Role::Wrong]).is_empty()
                && self.header().is_none_or(|header| header.number == row.number || header.cells != row.cells)
        };
        let rows: Vec<_> = self.body().filter(is_question).collect();
        let keyed = rows.iter().flat_map(|row| {
            let keys = self.filled(row, &[Role::Key, Role::Place]).into_iter();
            keys.map(|key| (key, self.cells(row, &[Role::Option])))
        });
        let keys = Keys::of(keyed.collect());
        let is_unused = |&column: &usize| {
            let has_words = rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
            self.roles[column] == Role::Unused && has_words
        };
        let mut notes: Vec<_> =
            (0..self.roles.len()).filter(is_unused).map(|at| Note::UnusedColumn(self.title(at))).collect();
        notes.extend((self.guessed.as_ref() == Some(&self.roles)).then_some(Note::GuessedColumns));
        notes.extend((keys.first == 0).then_some(Note::CountedFromZero));
        reading.notes.extend(notes.into_iter().map(|note| (None, note)));

        for row in rows {
            let (place, mut notes) = (Place { sheet: self.sheet.clone(), row: row.number }, Vec::new());
            let (found, before) = (self.question(row, keys, &mut notes), reading.questions.len());
            reading.add(place.clone(), found);
            if reading.questions.len() > before {
                notes.into_iter().for_each(|note| reading.note(&place, note));
            }
        }
    }

    fn question(&self, row: &Row, keys: Keys, notes: &mut Vec<Note>) -> Result<Question, Cause> {
        if self.widest.is_some_and(|widest| row.width() > widest) {
            return Err(Cause::ExtraCells);
        } else if let Some(&column) =
            row.broken.iter().find(|&&column| self.roles.get(column) != Some(&Role::Unused))
        {
            return Err(Cause::BrokenCell(row.cell(column).to_owned()));
        }
        let joined = |role| self.filled(row, &[role]).join("\n");
        let (text, time, picture) = (joined(Role::Question), joined(Role::Seconds), joined(Role::Picture));
        if text.is_empty() {
            return Err(Cause::NoText);
        }
        let (right, wrong) = self.answers(row, keys, notes)?;
        let seconds = guess::seconds(&time).filter(|seconds| (1..=QUESTION_SECONDS).contains(seconds));
        notes.extend((seconds.is_none() && !time.is_empty()).then_some(Note::BadSeconds(time)));
        let inside = data_url::embedded(&picture)
            .and_then(Result::ok)
            .filter(|file| PictureHeader::read(file).is_ok());
        notes.extend(
            (row.lost_picture || (inside.is_none() && !picture.is_empty())).then_some(Note::PictureLeftOut),
        );
        let (explanation, topic) = (joined(Role::Explanation), joined(Role::Topic));
        Ok(Question { text, right, wrong, explanation, topic, seconds, picture: inside })
    }

    /// The right ones, and the wrong ones.
    fn answers(
        &self,
        row: &Row,
        keys: Keys,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<String>, Vec<String>), Cause> {
        let owned = |roles: &[Role]| Vec::from_iter(self.filled(row, roles).into_iter().map(String::from));
        let (options, stated) =
            (self.cells(row, &[Role::Option]), owned(&[Role::Key, Role::Place, Role::Right]));
        if options.iter().all(|option| option.is_empty()) {
            // Beside columns of options, a lone "2" or "B" is a key whose options are missing.
            let is_bare_key = |key: &&str| keys.are_places() && key::places(key, 1).is_some();
            return match self.filled(row, &[Role::Key, Role::Place]).iter().any(is_bare_key) {
                true => Err(Cause::NoOptions),
                false => Ok((stated, owned(&[Role::Wrong]))),
            };
        } else if stated.is_empty() && self.filled(row, &[Role::Kind]).into_iter().any(header::is_typed) {
            return Ok((owned(&[Role::Option]), Vec::new()));
        }
        let mut places = Vec::new();
        for role in [Role::Key, Role::Place, Role::Right] {
            for key in self.filled(row, &[role]) {
                places.extend(keys.find(role, key, &options)?);
            }
        }
        let (right, mut wrong) = key::split(&options, &places);
        wrong.extend(owned(&[Role::Wrong]));
        notes.extend(wrong.is_empty().then_some(Note::AllRight));
        Ok((right, wrong))
    }
}

/// A, B, …, Z, AA.
fn letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", letters(column / 26 - 1)) }
}
