//! What a map holds beside its picture and its tiles: relief, props, light and fog. No rule depends on any of it.
//! It is for this workspace's crates, and no part of the library's promise.
#![allow(missing_docs)]

mod prop;
mod relief;

pub use self::prop::{Anchor, Prop, PropKind};
pub use self::relief::Relief;
use crate::limits;
use crate::named::{Named, names};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    Day,
    Dusk,
    Night,
    Indoors,
}

// A light is stored as its place here, so a new one goes at the end.
names!(Light { Day: "day", Dusk: "dusk", Night: "night", Indoors: "indoors" });

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenery {
    pub relief: Relief,
    /// Each on an anchor of its own, within the relief's grid.
    pub props: Vec<Prop>,
    pub light: Light,
    pub fog: bool,
}

/// Of one prop: its kind, its anchor, and its turn in two bytes.
const PROP_BYTES: usize = 5;

impl Scenery {
    /// The most that [`to_bytes`](Self::to_bytes) gives.
    pub(crate) const MOST_BYTES: usize =
        4 + (limits::GRID_SQUARES as usize + 1).pow(2) + PROP_BYTES * limits::PROPS;

    /// The form in a board's public part, which is stored: the light, the fog, the grid's columns and rows, a byte
    /// for each corner, and the props. A page passes it on unread until it has to draw a world.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let light = Light::ALL.iter().position(|&light| light == self.light).unwrap_or_default();
        let [columns, rows] = self.relief.grid();
        let mut bytes = vec![light as u8, self.fog.into(), columns, rows];
        bytes.extend(self.relief.heights());
        for Prop { kind, at, turn } in &self.props {
            let [low, high] = turn.to_le_bytes();
            bytes.extend([*kind as u8, at.across, at.down, low, high]);
        }
        bytes
    }

    /// Any bytes will do, since a stranger may have sent them: what is not known, or out of range, is left out.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Scenery {
        let Some((&[light, fog, columns, rows], rest)) = bytes.split_first_chunk() else {
            return Scenery::default();
        };
        let mut relief = Relief::level([columns, rows]);
        let (heights, props) = rest.split_at(rest.len().min(relief.heights().len()));
        relief.fill(heights.iter().copied());
        let prop = |&[kind, across, down, low, high]: &[u8; PROP_BYTES]| {
            let (kind, at) = (*PropKind::ALL.get(usize::from(kind))?, Anchor { across, down });
            relief.has(at).then(|| Prop { kind, at, turn: u16::from_le_bytes([low, high]) % 360 })
        };
        Scenery {
            props: props.as_chunks().0.iter().take(limits::PROPS).filter_map(prop).collect(),
            light: Light::ALL.get(usize::from(light)).copied().unwrap_or_default(),
            fog: fog != 0,
            relief,
        }
    }
}
