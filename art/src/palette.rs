//! The colours that all the art shares.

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
pub(crate) const GLASS: Colour = Colour(0xd3f0fa);
pub(crate) const WATER: Colour = Colour(0x5cc4e0);
/// Shade is violet and light is warm, which looks livelier than black and white.
pub(crate) const SHADE: Colour = Colour(0x3a2a5c);
pub(crate) const LIGHT: Colour = Colour(0xfffbea);

/// The play page's first four colours for players, which are those of a board's sides.
pub(crate) const SIDES: [Colour; 4] =
    [Colour(0xd62d2d), Colour(0x2468e0), Colour(0x1e843a), Colour(0xfacc15)];

/// The classes that sprites paint with: `red` fills, `red-line` strokes, `tint` is the colour
/// given on placing, and `shade`, `light` and `shadow` are translucent.
pub(crate) fn stylesheet() -> String {
    #[rustfmt::skip]
    let named = [
        ("ink", INK), ("slate", SLATE), ("steel", STEEL), ("white", WHITE), ("cream", CREAM), ("sand", SAND),
        ("gold", GOLD), ("orange", ORANGE), ("red", RED), ("pink", PINK), ("violet", VIOLET), ("blue", BLUE),
        ("sky", SKY), ("teal", TEAL), ("grass", GRASS), ("leaf", LEAF), ("pine", PINE), ("wood", WOOD),
        ("bark", BARK), ("glass", GLASS), ("water", WATER),
    ];
    let classes = |name: &str, paint: &str| {
        let pen = "fill:none;stroke-linecap:round;stroke-linejoin:round";
        format!(".{name}{{fill:{paint}}} .{name}-line{{stroke:{paint};{pen}}}\n")
    };
    let colours = named.map(|(name, colour)| classes(name, &colour.to_string())).concat();
    let tint = classes("tint", "currentColor");
    format!(
        "{colours}{tint}.shade{{fill:{SHADE};fill-opacity:.2}} .light{{fill:{LIGHT};fill-opacity:.35}}
        .shadow{{fill:url(#soft-shadow)}}"
    )
}

impl Colour {
    pub(crate) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let channels = self.channels().into_iter().zip(other.channels());
        let mixed =
            channels.map(|(a, b)| (f64::from(a) * (1.0 - share) + f64::from(b) * share).round() as u32);
        Self(mixed.fold(0, |colour, channel| colour << 8 | channel))
    }

    pub(crate) fn darker(self, share: f64) -> Self {
        self.mix(SHADE, share)
    }

    /// As translucent SVG paint.
    pub(crate) fn faded(self, opacity: f64) -> String {
        format!("{self}{:02x}", (opacity * 255.0) as u8)
    }

    pub(crate) fn lighter(self, share: f64) -> Self {
        self.mix(LIGHT, share)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}
