//! The cells of an xlsx or ods file, once it is known to unpack within the limits.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use ggboard_rules::limits::FILE_BYTES_V2;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::table::{COLUMNS, Row};
use crate::trouble::Refusal;

/// The most cells with something in them; in an ods file, the most within the rectangle round those.
const CELLS: usize = 1_000_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) is_hidden: bool,
    pub(crate) rows: Vec<Row>,
}

fn damaged<E>(_: E) -> Refusal {
    Refusal::Damaged
}

pub(crate) fn sheets(file: &[u8]) -> Result<Vec<Sheet>, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    weigh(&mut archive)?;
    let (mut cells, mut sheets) = (Cells::default(), Vec::new());
    let mut keep = |calamine::Sheet { name, visible, .. }, cells: &mut Cells| {
        let rows = std::mem::take(&mut cells.rows).into_values().collect();
        sheets.push(Sheet { name, is_hidden: visible != SheetVisible::Visible, rows });
    };
    if let Ok(content) = archive.by_name("content.xml") {
        measure_ods(content)?;
        let mut book = Ods::new(Cursor::new(file)).map_err(damaged)?;
        for sheet in book.sheets_metadata().to_vec() {
            let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                cells.add((top as usize + row, left as usize + column), value, "")?;
            }
            keep(sheet, &mut cells);
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
        for sheet in
            book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
        {
            // Cell by cell: a range would take memory for all between two far corners.
            let mut reader = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
                let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
                let ((row, column), format) =
                    (cell.get_position(), format.map_or("", |format| &format.format_code));
                cells.add((row as usize, column as usize), &cell.get_value().clone().into(), format)?;
            }
            keep(sheet, &mut cells);
        }
    }
    Ok(sheets)
}

/// Unpacks everything to nowhere, since the sizes that a zip states may be false.
fn weigh(archive: &mut Archive<'_>) -> Result<(), Refusal> {
    let mut left = FILE_BYTES_V2 as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        left.checked_sub(entry.size()).ok_or(Refusal::UnpacksTooLarge)?;
        let bytes = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(bytes).ok_or(Refusal::UnpacksTooLarge)?;
    }
    Ok(())
}

/// A few bytes of ods can repeat a cell a hundred million times, and `calamine` would make them all.
fn measure_ods(content: impl Read) -> Result<(), Refusal> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let repeats = |tag: &BytesStart<'_>, name: &str| {
        tag.try_get_attribute(name)
            .ok()
            .flatten()
            .and_then(|count| count.value.parse::<u32>().ok())
            .map_or(1.0, f64::from)
    };
    // Counted in floats, which cannot overflow.
    let (mut earlier, mut area, mut width, mut bytes) = (0.0, 0.0, 0.0_f64, 0.0);
    let (mut row, mut column, mut rows, mut copies) = (0.0, 0.0, 1.0, 0.0);
    loop {
        let before = xml.buffer_position();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().into_inner() {
                "table:table" => (earlier, area, width, row) = (earlier + area, 0.0, 0.0, 0.0),
                "table:table-row" => {
                    rows = repeats(&tag, "table:number-rows-repeated");
                    (row, column, copies) = (row + rows, 0.0, 0.0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = repeats(&tag, "table:number-columns-repeated");
                    let is_filled = tag.contains("office:") || tag.contains("table:formula");
                    (column, copies) = (column + columns, if is_filled { rows * columns } else { 0.0 });
                    if is_filled {
                        width = width.max(column);
                        area = row * width;
                    }
                }
                "text:s" => bytes += copies * repeats(&tag, "text:c"),
                _ => {}
            },
            _ => {}
        }
        bytes += copies * (xml.buffer_position() - before) as f64;
        buffer.clear();
        if earlier + area > CELLS as f64 {
            return Err(Refusal::TooManyCells);
        } else if bytes > FILE_BYTES_V2 as f64 {
            return Err(Refusal::UnpacksTooLarge);
        }
    }
}

/// One sheet's rows so far, and what the whole file has used of its limits.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Row>,
    count: usize,
    bytes: usize,
}

impl Cells {
    fn add(&mut self, (row, column): (usize, usize), value: &Data, format: &str) -> Result<(), Refusal> {
        let text = shown(value, format);
        if text.trim().is_empty() {
            return Ok(());
        }
        let row = self.rows.entry(row).or_insert_with(|| Row::new(row + 1, Vec::new()));
        self.count += (column + 1).saturating_sub(row.cells.len());
        self.bytes += text.len();
        if column >= COLUMNS || self.count > CELLS {
            return Err(Refusal::TooManyCells);
        } else if self.bytes > FILE_BYTES_V2 {
            return Err(Refusal::UnpacksTooLarge);
        }
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        row.broken.extend(matches!(value, Data::Error(_)).then_some(column));
        Ok(())
    }
}

/// A cell as its author saw it, near enough. A date is written from the year down.
fn shown(value: &Data, format: &str) -> String {
    // A spreadsheet shows fifteen digits, so 0.1 + 0.2 is 0.3.
    let rounded = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
    match value {
        Data::Float(share) if format.ends_with('%') && !format.ends_with("\\%") => {
            format!("{}%", rounded(share * 100.0))
        }
        Data::Float(number) => rounded(*number).to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (_, _, _, hour, minute, 0, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (_, _, _, hour, minute, second, _) if time.as_f64() < 1.0 => {
                format!("{hour}:{minute:02}:{second:02}")
            }
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}"),
        },
        _ => value.to_string().replace("\r\n", "\n"),
    }
}
