//! How a board's dice fell.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::limits::DICE;

/// How the dice fell. The rules need only the sum, unless the player keeps one; a table shows each die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Throw {
    faces: [u8; DICE],
    count: u8,
    apart: bool,
}

impl Throw {
    /// Dice that add up to `roll`.
    #[inline]
    pub const fn total(roll: u8) -> Throw {
        Throw { faces: [roll, 0, 0, 0], count: 1, apart: false }
    }

    /// Dice of which one is to be kept, in the order of the board's. `None` unless there are 2 to 4.
    pub fn apart(faces: &[u8]) -> Option<Throw> {
        let mut all = [0; DICE];
        all.get_mut(..faces.len()).filter(|dice| dice.len() > 1)?.copy_from_slice(faces);
        Some(Throw::of(all, faces.len(), true))
    }

    pub(crate) fn of(faces: [u8; DICE], count: usize, apart: bool) -> Throw {
        Throw { faces, count: count as u8, apart }
    }

    /// What each die shows, or the sum alone if no more is known.
    #[inline]
    pub fn faces(&self) -> &[u8] {
        &self.faces[..self.count.into()]
    }

    /// The sum; `None` if a die is to be kept.
    #[inline]
    pub fn roll(self) -> Option<u8> {
        (!self.apart).then(|| self.faces.into_iter().fold(0, u8::saturating_add))
    }

    /// The face of dice to keep one of, if all show the same.
    pub(crate) fn only_roll(self) -> Option<u8> {
        Some(self.faces[0]).filter(|&first| self.faces().iter().all(|&face| face == first))
    }
}

/// The sum, as in `7`, or the dice to keep one of, as in `3+5`.
impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(roll) = self.roll() {
            return roll.fmt(f);
        }
        let mut faces = self.faces().iter().enumerate();
        faces.try_for_each(|(index, face)| write!(f, "{}{face}", if index == 0 { "" } else { "+" }))
    }
}

impl<'de> Deserialize<'de> for Throw {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Throw {
            faces: [u8; DICE],
            count: u8,
            apart: bool,
        }
        let Throw { faces, count, apart } = Throw::deserialize(deserializer)?;
        let unused = faces.get(count.into()..).filter(|_| count > u8::from(apart));
        match unused.is_some_and(|unused| unused.iter().all(|&face| face == 0)) {
            true => Ok(Self { faces, count, apart }),
            false => Err(serde::de::Error::custom("a throw has 1 to 4 dice")),
        }
    }
}
