//! The colours that all the art shares. The sprites in `art/sprites` use the same values.

use std::fmt;

/// `0xRRGGBB`, in sRGB.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Colour(pub(crate) u32);

pub(crate) const INK: Colour = Colour(0x2f3350);
pub(crate) const SLATE: Colour = Colour(0x5d6482);
pub(crate) const STEEL: Colour = Colour(0xb9c3d6);
pub(crate) const WHITE: Colour = Colour(0xffffff);
pub(crate) const CREAM: Colour = Colour(0xfff7e3);
pub(crate) const SAND: Colour = Colour(0xf6dfa8);
pub(crate) const GOLD: Colour = Colour(0xffc93c);
pub(crate) const ORANGE: Colour = Colour(0xf7943e);
pub(crate) const RED: Colour = Colour(0xe8564a);
pub(crate) const PINK: Colour = Colour(0xf79bb4);
pub(crate) const VIOLET: Colour = Colour(0x9a7bd8);
pub(crate) const BLUE: Colour = Colour(0x4a8fdc);
pub(crate) const SKY: Colour = Colour(0xa8e0f2);
pub(crate) const TEAL: Colour = Colour(0x35b5ac);
pub(crate) const GRASS: Colour = Colour(0xa5d46f);
pub(crate) const LEAF: Colour = Colour(0x5fb35a);
pub(crate) const PINE: Colour = Colour(0x2f8a5b);
pub(crate) const WOOD: Colour = Colour(0xc98d55);
pub(crate) const BARK: Colour = Colour(0x8a5a3c);

impl Colour {
    pub(crate) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let channels = self.channels().into_iter().zip(other.channels());
        let mixed = channels.map(|(a, b)| (f64::from(a) * (1.0 - share) + f64::from(b) * share).round() as u32);
        Self(mixed.fold(0, |colour, channel| colour << 8 | channel))
    }

    /// Shade is violet and light is warm, which looks livelier than black and white.
    pub(crate) fn darker(self, share: f64) -> Self {
        self.mix(Self(0x3a2a5c), share)
    }

    pub(crate) fn lighter(self, share: f64) -> Self {
        self.mix(Self(0xfffbea), share)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}
