//! Tables in text: CSV and its kin, pasted rows, and flash cards with any separator.

use std::collections::BTreeSet;

use crate::export::unguarded;
use crate::markup;
use crate::table::{COLUMNS, HEADER_ROWS, Role, Row, Table, known_columns};
use crate::trouble::Refusal;

/// The separators that come with CSV's quotes.
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// What an author's own separator is made of.
const SIGNS: &str = ";,|:=-–—*#~/\\<>+^@→•";

/// The lines by which a separator is guessed.
const SAMPLE_LINES: usize = 300;

/// The table, if some separator gives it a header that names its columns.
pub(crate) fn with_header(text: &str) -> Result<Option<Table>, Refusal> {
    let known = |&delimiter: &u8| {
        rows(text, delimiter)
            .take(HEADER_ROWS)
            .map_while(Result::ok)
            .map(|row| known_columns(&row.cells))
            .max()
    };
    let best = DELIMITERS.into_iter().rev().max_by_key(known).filter(|best| known(best) > Some(0));
    let Some(delimiter) = best.filter(|_| anki(text).next().is_none()) else { return Ok(None) };
    let mut table = Table::new(String::new(), rows(text, delimiter).collect::<Result<_, _>>()?);
    // A quote opens a cell only right after the separator, and people type a space there.
    if table.header().is_some_and(|header| header.cells.iter().skip(1).all(|cell| cell.starts_with(' '))) {
        let (spaced, tight) = (format!("{} \"", delimiter as char), format!("{}\"", delimiter as char));
        let mut parts = text.split(&spaced);
        let mut tightened = parts.next().unwrap_or_default().to_owned();
        parts.for_each(|part| tightened.extend([if part.starts_with('"') { &spaced } else { &tight }, part]));
        table = Table::new(String::new(), rows(&tightened, delimiter).collect::<Result<_, _>>()?);
    }
    table.mend_cards(delimiter as char);
    Ok(Some(table))
}

pub(crate) fn without_header(text: &str) -> Result<Table, Refusal> {
    let stated =
        |key: &str| anki(text).find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value);
    let hint = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep="));
    let separator = stated("separator").or(hint).map_or_else(|| separator(text), named_separator);
    let preamble = anki(text).count() + usize::from(hint.is_some());
    let mut rows: Vec<Row> = match *separator.as_bytes() {
        [delimiter] if preamble > 0 || DELIMITERS.contains(&delimiter) => {
            rows(text, delimiter).collect::<Result<_, _>>()?
        }
        _ => {
            let card = |(number, line): (usize, &str)| {
                Row::new(number, line.splitn(2, &separator).map(String::from).collect())
            };
            (1..).zip(text.lines()).map(card).filter(|row| !row.is_blank()).collect()
        }
    };
    rows.retain(|row| row.number > preamble);
    if anki(text).next().is_none() {
        let mut table = Table::new(String::new(), rows);
        separator.parse().into_iter().for_each(|delimiter| table.mend_cards(delimiter));
        return Ok(table);
    }
    if stated("html").is_some_and(|html| html.eq_ignore_ascii_case("true")) {
        for row in &mut rows {
            row.lost_picture = row.cells.iter().any(|cell| markup::has_picture(cell));
            row.cells.iter_mut().for_each(|cell| *cell = markup::words_of(cell));
        }
    }
    let taken =
        anki(text).filter(|(key, _)| key.ends_with(" column")).filter_map(|(_, number)| number.parse().ok());
    let (taken, mut sides): (Vec<usize>, _) = (taken.collect(), [Role::Question, Role::Right].into_iter());
    let role = |number| if taken.contains(&number) { None } else { sides.next() }.unwrap_or(Role::Unused);
    let roles = (1..=COLUMNS).map(role).collect();
    Ok(Table::with_roles(rows, roles))
}

/// The `#key:value` lines with which Anki begins a file.
fn anki(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let keys = ["separator", "html", "tags", "columns", "notetype", "deck", "guid", "if matches"];
    let is_known =
        move |key: &str| keys.iter().any(|known| key.trim_end_matches(" column").eq_ignore_ascii_case(known));
    text.lines()
        .map_while(move |line| line.strip_prefix('#')?.split_once(':').filter(|(key, _)| is_known(key)))
}

fn named_separator(name: &str) -> String {
    let names =
        [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
    let named = names.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    named.map_or(name, |(_, separator)| separator).to_owned()
}

/// What parts most lines in two. A sign that is rare in prose counts for more.
fn separator(text: &str) -> String {
    let lines: Vec<_> =
        text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(SAMPLE_LINES).collect();
    let runs = lines
        .iter()
        .flat_map(|line| line.split(|c| !SIGNS.contains(c)).filter(|run| !run.is_empty()).take(20));
    let candidates: BTreeSet<_> = runs.chain(["\t", ";", ",", "|", " - "]).collect();
    let score = |sign: &&str| {
        let weight = match *sign {
            "\t" => 20,
            ";" | "|" => 15,
            _ if sign.len() > 1 => 14,
            "," => 12,
            "=" => 11,
            ":" => 10,
            _ => 7,
        };
        let parts = |line: &&&str| {
            // Among other commas, `,,` is an empty cell and `,-` begins a negative number.
            let is_delimiter = |c: char| sign.len() > 1 && ",;|".contains(c) && sign.contains(c);
            let is_side = |side: &str| !side.is_empty() && !side.contains(is_delimiter);
            line.split_once(sign).is_some_and(|(front, back)| is_side(front) && is_side(back))
        };
        let parted = lines.iter().filter(parts).count();
        (if 3 * parted >= lines.len() { weight * parted } else { 0 }, sign.len())
    };
    candidates.into_iter().max_by_key(score).filter(|best| score(best).0 > 0).unwrap_or("\t").to_owned()
}

/// The rows that are not blank, numbered as a spreadsheet would.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, Refusal>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(512);
    let (mut rest, mut number, mut record) = (text, 0, csv::StringRecord::new());
    let mut reader = builder.from_reader(rest.as_bytes());
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte();
        reader.read_record(&mut record).ok()?.then_some(())?;
        let (raw, after) = rest.split_at_checked((reader.position().byte() - start) as usize)?;
        let written = raw.trim_start_matches('\n');
        number += 1 + raw.len() - written.len();
        if record.iter().skip(COLUMNS).any(|cell| !cell.trim().is_empty()) {
            return Some(Err(Refusal::TooManyCells));
        }
        let is_quoted = |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let is_sound = |cell: &str| {
            is_quoted(cell) || (!cell.contains(['\n', delimiter as char]) && written.contains(cell))
        };
        let cells: Vec<_> = if record.iter().take(COLUMNS).all(is_sound) {
            rest = after;
            record.iter().take(COLUMNS).collect()
        } else {
            // Its quote is part of its words, and must not swallow the rows below.
            let (line, below) = rest[raw.len() - written.len()..].split_once('\n').unwrap_or((written, ""));
            (rest, reader) = (below, builder.from_reader(below.as_bytes()));
            line.splitn(COLUMNS, delimiter as char).collect()
        };
        Some(Ok(Row::new(number, cells.into_iter().map(|cell| unguarded(cell).to_owned()).collect())))
    });
    rows.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}
