//! What can be wrong with a board file, and how it is told.

mod en;
mod fault;
mod kind;
mod pt;
mod quoted;

use std::fmt;

pub(crate) use self::fault::{Expected, Fault, Found, Lack, NameOf, Owner, Syntax, Wanted};
pub use self::kind::ProblemKind;
pub(crate) use self::quoted::{Quoted, Unknown};
use crate::{Tile, TileId};

/// An error or a warning about a board file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    fault: Box<Fault>,
    pub(crate) place: Place,
    message: String,
}

impl Problem {
    pub(crate) fn new(place: Place, fault: Fault) -> Problem {
        Problem { message: en::told(&fault), fault: Box::new(fault), place }
    }

    /// What sort of problem it is.
    pub fn kind(&self) -> ProblemKind {
        self.fault.kind()
    }

    /// The tile that it concerns, if any.
    pub fn tile(&self) -> Option<TileId> {
        self.place.tile
    }

    /// The line of the file, from 1, if there is one.
    pub fn line(&self) -> Option<u32> {
        self.place.line
    }

    /// What is wrong and what to do, in English. It holds no control characters.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// For GGBoard's pages: the [`message`](Self::message) in Portuguese.
    #[doc(hidden)]
    pub fn in_portuguese(&self) -> String {
        pt::told(&self.fault)
    }

    /// For this workspace's editor, whose own advice holds only where no side and no map need be named.
    #[doc(hidden)]
    pub fn names_a_side_or_map(&self) -> bool {
        matches!(
            *self.fault,
            Fault::ForSide(..)
                | Fault::OnMap(..)
                | Fault::StartWithoutSide
                | Fault::NoStartFor { .. }
                | Fault::NoFinishFor { .. }
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.tile()) {
            (Some(line), Some(tile)) => write!(f, "line {line}, tile {tile}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(tile)) => write!(f, "tile {tile}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// The errors that keep a file from being a [`Board`](crate::Board). It displays them one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidBoard(pub(crate) Vec<Problem>);

impl InvalidBoard {
    /// The errors, in the order of the file: at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl fmt::Display for InvalidBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.0.iter().enumerate() {
            write!(f, "{}{problem}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl std::error::Error for InvalidBoard {}

/// Where a problem is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) tile: Option<TileId>,
    pub(crate) line: Option<u32>,
}

impl Place {
    pub(crate) fn line(line: u32) -> Place {
        Place { tile: None, line: Some(line) }
    }
}

impl Tile {
    pub(crate) fn place(&self) -> Place {
        Place { tile: Some(self.id), line: Some(self.line) }
    }
}

/// The problems found so far.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) errors: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
}

impl Findings {
    /// The most errors kept, and the most warnings: ten for each tile of the largest board.
    /// A file of nothing but mistakes would otherwise make gigabytes of messages.
    const MOST: usize = 100_000;

    pub(crate) fn add(&mut self, place: Place, fault: Fault) {
        let list = if fault.kind().is_warning() { &mut self.warnings } else { &mut self.errors };
        if list.len() < Self::MOST {
            list.push(Problem::new(place, fault));
        }
    }

    /// Adds what was found on the map with this id, all as warnings.
    pub(crate) fn add_on_map(&mut self, id: &str, found: Findings) {
        for Problem { fault, place, .. } in found.errors.into_iter().chain(found.warnings) {
            self.add(place, Fault::OnMap(Quoted::new(id), fault));
        }
    }

    /// Puts the problems in the order of the file, those without a line first.
    pub(crate) fn sort(&mut self) {
        for list in [&mut self.errors, &mut self.warnings] {
            list.sort_by_key(Problem::line);
        }
    }
}
