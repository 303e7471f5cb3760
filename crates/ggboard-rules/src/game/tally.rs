//! The count of what a seat has rolled.

use serde::{Deserialize, Serialize};

use crate::Event;

/// How often each face has come up. It is for GGBoard's own crates, and may change in any release.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceTally([u32; 6]);

impl DiceTally {
    /// Counts the event, if it is a roll. Whose roll is for the caller to mind.
    pub fn count(&mut self, event: &Event) {
        if let Event::Rolled { face, .. } = event {
            self.0[face.index()] = self.0[face.index()].saturating_add(1);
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
