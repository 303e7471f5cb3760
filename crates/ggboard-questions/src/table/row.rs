//! A row of cells, and what a column can hold.

use crate::reading::trimmed;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unused,
    Question,
    Option,
    /// Which option is right: its text, number or letter, as the column's other cells show.
    Key,
    /// Its number or letter, never its text.
    Place,
    /// The text of a right answer.
    Right,
    Wrong,
    Explanation,
    Topic,
    Seconds,
    Picture,
    /// The type of question.
    Kind,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) number: usize,
    pub(crate) cells: Vec<String>,
    /// The columns whose formulas failed.
    pub(crate) broken: Vec<usize>,
    pub(crate) lost_picture: bool,
}

impl Row {
    pub(crate) fn new(number: usize, cells: Vec<String>) -> Row {
        Row { number, cells, broken: Vec::new(), lost_picture: false }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.width() == 0
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| trimmed(cell))
    }

    /// Up to its last cell that is not blank.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !trimmed(cell).is_empty()).map_or(0, |last| last + 1)
    }
}
