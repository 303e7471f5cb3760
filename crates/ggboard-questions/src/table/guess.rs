//! What the columns of a table without a header hold, judged by their cells.

use unicode_normalization::UnicodeNormalization;

use super::key;
use super::row::{Role, Row};

/// The rows that are looked at.
const SAMPLE: usize = 200;

/// In Blooket's and Kahoot's layouts, the columns from the question to the key: four options, and the time.
const TEMPLATE_SPAN: usize = 6;

/// The place of the first row with a question, and the roles.
pub(super) fn layout(rows: &[Row]) -> (usize, Vec<Role>) {
    let is_unnamed = |cell: &String| ["Column", "Coluna"].iter().any(|word| cell.trim().starts_with(word));
    let first =
        rows.iter().take(3).position(|row| row.cells.iter().filter(|cell| is_unnamed(cell)).count() > 1);
    let first = first.map_or(0, |header| header + 1);
    let filled = |row: &&Row| (0..row.width()).filter(|&column| !row.cell(column).is_empty()).count() > 1;
    let rows: Vec<_> = rows[first..].iter().filter(filled).take(SAMPLE).collect();
    let mostly =
        |test: &dyn Fn(&Row) -> bool| 10 * rows.iter().filter(|row| test(row)).count() >= 7 * rows.len();
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let mut columns: Vec<_> =
        (0..width).filter(|&at| rows.iter().any(|row| !row.cell(at).is_empty())).collect();
    let is_whole = |cell: &str| number(cell).is_some_and(|number| number >= 0.0 && number.fract() == 0.0);
    if columns.len() > 2 && mostly(&|row| is_whole(row.cell(columns[0]))) {
        columns.remove(0);
    }
    let mut roles = vec![Role::Unused; width.max(1)];
    let question = columns.first().copied().unwrap_or(0);
    roles[question] = Role::Question;

    let is_key = |&&column: &&usize| {
        mostly(&|row| {
            let options = Vec::from_iter((question + 1..column).map(|at| row.cell(at)));
            key::by_place(row.cell(column), &options, 1)
                .or_else(|| key::by_text(row.cell(column), &options))
                .is_some()
        })
    };
    match columns.iter().skip(3).rfind(is_key) {
        Some(&key) => {
            roles[question + 1..key].fill(Role::Option);
            roles[key] = Role::Key;
            let is_time = |cell: &str| {
                let is_marked = key - question == TEMPLATE_SPAN || cell.contains(" se");
                is_marked && seconds(cell).is_some_and(|seconds| seconds >= 5 && seconds % 5 == 0)
            };
            if mostly(&|row| is_time(row.cell(key - 1))) {
                roles[key - 1] = Role::Seconds;
            }
        }
        None => {
            let sides = [Role::Right].into_iter().chain(std::iter::repeat(Role::Wrong));
            columns.iter().skip(1).zip(sides).for_each(|(&column, role)| roles[column] = role);
        }
    }
    (first, roles)
}

/// Whether rows of more than two cells are cards whose backs hold the separator: many have two, or it is prose's.
pub(super) fn are_cards(rows: &[Row], separator: char) -> bool {
    let wide: Vec<_> = rows.iter().filter(|row| row.width() > 2).collect();
    let is_prose = |row: &&Row| {
        !row.cells[1].starts_with(' ') && row.cells[2..row.width()].iter().all(|cell| cell.starts_with(' '))
    };
    let narrow = rows.iter().filter(|row| row.width() == 2).count();
    separator != '\t'
        && (narrow >= wide.len() || 2 * wide.iter().copied().filter(is_prose).count() > wide.len())
}

/// `20`, `20.0`, `20 seconds`, `2 min`, `1:30` or `0:01:30`.
pub(super) fn seconds(time: &str) -> Option<u16> {
    if time.contains(':') {
        return time
            .split(':')
            .try_fold(0_u16, |sum, part| sum.checked_mul(60)?.checked_add(part.trim().parse().ok()?));
    }
    let (count, unit) = time.split_at(time.find(['s', 'S', 'm', 'M']).unwrap_or(time.len()));
    Some((number(count)? * if unit.starts_with(['m', 'M']) { 60.0 } else { 1.0 }).round() as u16)
}

/// In any digits' width, and with either decimal mark.
fn number(cell: &str) -> Option<f64> {
    String::from_iter(cell.nfkc()).trim().replace(',', ".").parse().ok()
}
