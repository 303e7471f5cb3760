//! The things that can stand on a map, and where they can.

use crate::named::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prop {
    pub kind: PropKind,
    pub at: Anchor,
    /// Degrees clockwise, as seen from above. At 0 it faces down the picture.
    pub turn: u16,
}

/// The centre of a square of the grid, the middle of an edge, or a corner: in half squares from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Anchor {
    pub down: u8,
    pub across: u8,
}

/// Its name is also that of its model. A kind is stored as its place here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum PropKind {
    #[default]
    Pine,
    Oak,
    Palm,
    Bush,
    Mushroom,
    Rock,
    Boulder,
    Crystal,
    House,
    Tent,
    Tower,
    Gate,
    Wall,
    Fence,
    Pillar,
    Door,
    Torch,
    Campfire,
    Chest,
    Barrel,
    Gold,
    Boat,
    Dragon,
}

names!(PropKind {
    Pine: "pine",
    Oak: "oak",
    Palm: "palm",
    Bush: "bush",
    Mushroom: "mushroom",
    Rock: "rock",
    Boulder: "boulder",
    Crystal: "crystal",
    House: "house",
    Tent: "tent",
    Tower: "tower",
    Gate: "gate",
    Wall: "wall",
    Fence: "fence",
    Pillar: "pillar",
    Door: "door",
    Torch: "torch",
    Campfire: "campfire",
    Chest: "chest",
    Barrel: "barrel",
    Gold: "gold",
    Boat: "boat",
    Dragon: "dragon",
});

impl PropKind {
    /// The longer of its width and its height, in tile radii.
    pub fn size(self) -> f32 {
        match self {
            Self::Mushroom => 1.2,
            Self::Rock | Self::Barrel => 1.3,
            Self::Bush | Self::Campfire => 1.4,
            Self::Chest => 1.6,
            Self::Fence => 1.7,
            Self::Crystal => 2.0,
            Self::Torch => 2.2,
            Self::Boulder | Self::Tent | Self::Gold => 2.4,
            Self::Oak => 2.7,
            Self::Wall => 3.0,
            Self::Pine | Self::House | Self::Pillar => 3.3,
            Self::Palm | Self::Door | Self::Boat => 3.6,
            Self::Gate => 6.0,
            Self::Tower => 6.4,
            Self::Dragon => 9.0,
        }
    }

    /// How far it lights its surroundings after daylight, in tile radii.
    pub fn glow(self) -> f32 {
        match self {
            Self::Torch | Self::Campfire => 8.0,
            Self::Crystal | Self::Gold | Self::House => 4.5,
            _ => 0.0,
        }
    }
}
