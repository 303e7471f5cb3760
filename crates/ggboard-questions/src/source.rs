//! Finds out what kind of file it is, by its contents alone.

use ggboard_rules::limits::{FILE_BYTES_V2, QUESTIONS};
use ggboard_rules::model::decode;

use crate::reading::Reading;
use crate::table::Table;
use crate::trouble::{Note, Refusal, Tongue};
use crate::{aiken, delimited, gift, json, workbook};

/// The largest file, and the most that a spreadsheet may unpack to.
pub const FILE_BYTES: usize = FILE_BYTES_V2;

/// The most lines with words in a text: fifty for each question that there may be.
const LINES: usize = 50 * QUESTIONS;

/// A file that has been opened.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// Its tables, whose columns may be corrected. Other formats have none.
    pub tables: Vec<Table>,
    /// All that does not depend on them.
    rest: Reading,
}

impl Source {
    /// Opens a file, or pasted text.
    pub fn open(file: &[u8], tongue: Tongue) -> Result<Source, Refusal> {
        match file {
            _ if file.len() > FILE_BYTES => Err(Refusal::TooLarge),
            [b'P', b'K', 3, 4, ..] => Self::of_workbook(file),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Refusal::OldOrLocked),
            [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => Err(Refusal::NotText),
            _ => Self::of_text(&decode(file).replace("\r\n", "\n").replace('\r', "\n"), tongue),
        }
    }

    fn of_workbook(file: &[u8]) -> Result<Source, Refusal> {
        let sheets = workbook::sheets(file)?;
        let tables = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty());
        let tables: Vec<_> =
            tables.map(|sheet| (sheet.is_hidden, Table::new(sheet.name, sheet.rows))).collect();
        let shown = tables.iter().enumerate().filter(|(_, (is_hidden, _))| !is_hidden);
        let mut wanted: Vec<_> =
            shown.clone().filter(|(_, (_, table))| table.has_header()).map(|(at, _)| at).collect();
        if wanted.is_empty() {
            wanted.extend(shown.rev().max_by_key(|(_, (_, table))| table.usable_rows()).map(|(at, _)| at));
        }
        let mut source = Source::default();
        for (at, (_, mut table)) in tables.into_iter().enumerate() {
            if !wanted.contains(&at) {
                source.rest.notes.push((None, Note::UnusedSheet(table.sheet)));
                continue;
            } else if wanted.len() == 1 {
                table.sheet.clear();
            }
            source.tables.push(table);
        }
        Ok(source)
    }

    fn of_text(text: &str, tongue: Tongue) -> Result<Source, Refusal> {
        // Some tools end a file with a mark of their own.
        let text = text.trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return Err(Refusal::NotText);
        } else if text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(LINES).is_some() {
            return Err(Refusal::TooManyCells);
        }
        let listed = |rest| Source { tables: Vec::new(), rest };
        let tabled = |table| Source { tables: vec![table], rest: Reading::default() };
        Ok(if json::is_json(text) {
            listed(json::read(text)?)
        } else if let Some(table) = delimited::with_header(text)? {
            tabled(table)
        } else if aiken::is_aiken(text) {
            listed(aiken::read(text))
        } else if gift::is_gift(text) {
            listed(gift::read(text, tongue))
        } else {
            tabled(delimited::without_header(text)?)
        })
    }

    /// The questions, by the columns as they are now.
    pub fn read(&self) -> Result<Reading, Refusal> {
        let mut reading = self.rest.clone();
        self.tables.iter().for_each(|table| table.read(&mut reading));
        if reading.questions.len() > QUESTIONS { Err(Refusal::TooManyQuestions) } else { Ok(reading) }
    }
}
