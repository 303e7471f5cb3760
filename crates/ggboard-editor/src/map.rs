//! One map of a world in the making: as the file has it, with its picture.

use std::rc::Rc;

use ggboard_rules::model::{AreaFile, Entry, MapFile};
use ggboard_rules::scenery::{Anchor, Scenery};

use crate::Picture;
use crate::fields::Words;

/// Whatever an edit does not touch stays as the file had it, be it unknown or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// While there is a picture, `image` only holds its place in the order.
    pub(crate) file: Entry<MapFile>,
    pub(crate) picture: Option<Rc<Picture>>,
    /// Read from `file` after each change.
    scenery: Scenery,
}

/// A rectangle of a map's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The column and row of its top left corner.
    pub from: [u8; 2],
    /// Of its bottom right one.
    pub to: [u8; 2],
}

impl Map {
    pub(crate) fn new(file: Entry<MapFile>) -> Self {
        Self { scenery: file.get().map(MapFile::scenery).unwrap_or_default(), file, picture: None }
    }

    /// Empty if it has none.
    pub fn id(&self) -> &str {
        self.file.get().map_or("", |file| match &file.id {
            Entry::Typed { value, .. } => value,
            Entry::Mistyped { raw, .. } => raw.json(),
            Entry::Absent => "",
        })
    }

    pub fn name(&self) -> Words<'_> {
        Words(self.file.get().map_or(&Entry::Absent, |file| &file.name))
    }

    /// What players of this language call it: its name, else its id.
    pub fn caption(&self, language: &str) -> String {
        Some(self.name().shown(language))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| self.id().to_owned())
    }

    pub fn scenery(&self) -> &Scenery {
        &self.scenery
    }

    /// What a new seed leaves as it is.
    pub fn handmade(&self) -> Vec<Area> {
        self.file.get().iter().flat_map(|file| file.handmade.items()).filter_map(Area::of).collect()
    }

    pub(crate) fn change(&mut self, edit: impl FnOnce(&mut MapFile)) {
        self.file.change(|file| {
            edit(file);
            file.settle();
            self.scenery = file.scenery();
        });
    }
}

impl Area {
    pub(crate) fn of(file: &AreaFile) -> Option<Self> {
        let number = |entry: &Entry<u32>| u8::try_from(*entry.get()?).ok();
        let from = [number(&file.column)?, number(&file.row)?];
        Some(Self {
            from,
            to: [from[0].checked_add(number(&file.columns)?)?, from[1].checked_add(number(&file.rows)?)?],
        })
    }

    pub(crate) fn file(self) -> AreaFile {
        let [column, row, columns, rows] =
            [self.from[0], self.from[1], self.to[0] - self.from[0], self.to[1] - self.from[1]]
                .map(|number| u32::from(number).into());
        AreaFile { column, row, columns, rows, ..AreaFile::default() }
    }

    /// Its edge counts.
    pub fn holds(self, anchor: Anchor) -> bool {
        let within = |axis: usize, halves: u8| {
            (2 * u16::from(self.from[axis])..=2 * u16::from(self.to[axis])).contains(&halves.into())
        };
        within(0, anchor.across) && within(1, anchor.down)
    }
}
