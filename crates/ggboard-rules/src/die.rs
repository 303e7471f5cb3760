//! The faces of the die.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a six-sided die shows: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Face(u8);

impl Face {
    /// The six faces, from 1 up.
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    /// The face with this many pips, if the die has one.
    pub const fn new(pips: u8) -> Option<Face> {
        if matches!(pips, 1..=6) { Some(Face(pips)) } else { None }
    }

    /// Rolls the die with a source of uniformly random numbers, without bias.
    ///
    /// The source is asked again about once in a billion rolls.
    #[inline]
    pub fn from_random(mut random: impl FnMut() -> u32) -> Face {
        // 2³² is not a multiple of six: the numbers left over are drawn again.
        const FAIR: u32 = u32::MAX - u32::MAX % 6;
        loop {
            let number = random();
            if number < FAIR {
                return Face((number / (FAIR / 6)) as u8 + 1);
            }
        }
    }

    /// The number of pips.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// 0 to 5, for tables.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Face::new(u8::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("a face is 1 to 6"))
    }
}

/// A set of faces.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Faces(u8);

impl Faces {
    /// Whether `face` is in the set.
    pub const fn contains(self, face: Face) -> bool {
        self.0 & (1 << face.0) != 0
    }

    /// The faces in the set, from 1 up.
    pub fn iter(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.contains(face))
    }

    /// A bit for each face, by its pips.
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u8) -> Option<Faces> {
        if bits & !0b0111_1110 == 0 { Some(Faces(bits)) } else { None }
    }

    pub(crate) const fn with(self, face: Face) -> Faces {
        Faces(self.0 | 1 << face.0)
    }
}

impl fmt::Debug for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Face::get)).finish()
    }
}
