//! The count of what a seat has rolled.

use serde::{Deserialize, Serialize};

use crate::{Event, Face};

/// How often each face has come up. It is for GGBoard's own crates, and may change in any release.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceTally([u32; 6]);

impl DiceTally {
    /// Counts each die of a roll that shows 1 to 6. Whose roll is for the caller to mind.
    pub fn count(&mut self, event: &Event) {
        let mut count = |face: Face| self.0[face.index()] = self.0[face.index()].saturating_add(1);
        if let Event::Rolled { face, .. } = event {
            count(*face);
        } else if let Event::Threw { throw, .. } = event {
            throw.faces().iter().copied().filter_map(Face::new).for_each(count);
        }
    }

    /// The counts of the faces from 1 to 6.
    pub fn faces(&self) -> [u32; 6] {
        self.0
    }
}

impl From<[u32; 6]> for DiceTally {
    fn from(faces: [u32; 6]) -> DiceTally {
        DiceTally(faces)
    }
}
