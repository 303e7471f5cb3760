//! A board's dice, and the rolls that they make.

use std::fmt;
use std::sync::Arc;

use crate::{Face, Faces, Throw, limits};

/// The dice of a board: 1 to 4, which are added up unless the player keeps one. Clones share one copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    each: Arc<[Vec<u8>]>,
    keeps_one: bool,
    is_usual: bool,
    rolls: Rolls,
    /// Each sum, rising, and the number of ways in which the dice make it.
    sums: Arc<[(u8, u32)]>,
}

impl Dice {
    /// `None` if they are past a limit, or could never move a piece. Of one die there is nothing to keep.
    pub(crate) fn new(each: Vec<Vec<u8>>, keep_one: bool) -> Option<Dice> {
        let is_die = |die: &Vec<u8>| {
            (2..=limits::FACES).contains(&die.len()) && die.iter().all(|&face| face <= limits::HIGHEST_FACE)
        };
        let moves = each.iter().flatten().any(|&face| face > 0);
        (each.len() <= limits::DICE && each.iter().all(is_die) && moves).then(|| Dice::of(each, keep_one))
    }

    fn of(each: Vec<Vec<u8>>, keep_one: bool) -> Dice {
        let mut ways = vec![1_u32];
        for die in &each {
            let mut with_die = vec![0; ways.len() + usize::from(limits::HIGHEST_FACE)];
            for (sum, &count) in ways.iter().enumerate() {
                die.iter().for_each(|&face| with_die[sum + usize::from(face)] += count);
            }
            ways = with_die;
        }
        let sums: Arc<[(u8, u32)]> = (0..).zip(ways).filter(|&(_, count)| count > 0).collect();
        let keeps_one = keep_one && each.len() > 1;
        let rolls = match keeps_one {
            true => each.iter().flatten().copied().collect(),
            false => sums.iter().map(|&(sum, _)| sum).collect(),
        };
        Dice { is_usual: each == [Dice::numbered(6)], each: each.into(), keeps_one, rolls, sums }
    }

    /// The faces of a die that is known by its number of sides.
    pub(crate) fn numbered(sides: u8) -> Vec<u8> {
        (1..=sides).collect()
    }

    /// The faces of each die.
    pub fn each(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.each.iter().map(Vec::as_slice)
    }

    /// Whether the player keeps one die as the roll. Otherwise the roll is their sum.
    #[inline]
    pub fn keeps_one(&self) -> bool {
        self.keeps_one
    }

    /// Whether there is just the one die with the faces 1 to 6.
    #[inline]
    pub fn is_usual(&self) -> bool {
        self.is_usual
    }

    /// Every roll that they can make.
    #[inline]
    pub fn rolls(&self) -> Rolls {
        self.rolls
    }

    /// The highest roll.
    #[inline]
    pub fn highest(&self) -> u8 {
        self.rolls.highest().unwrap_or(0)
    }

    /// Each sum, rising, and the number of ways in which the dice make it.
    pub(crate) fn sums(&self) -> &[(u8, u32)] {
        &self.sums
    }

    /// The number of ways in which the dice can fall.
    pub(crate) fn ways(&self) -> u32 {
        self.each().map(|die| die.len() as u32).product()
    }

    /// How many throws the rules tell apart: the sums, or under `keep_one` what each die shows.
    pub(crate) fn throw_count(&self) -> usize {
        match self.keeps_one {
            true => self.each().map(|die| Rolls::of(die).len()).product(),
            false => self.sums.len(),
        }
    }

    /// One of the [`throw_count`](Self::throw_count) throws, and its chance.
    pub(crate) fn nth_throw(&self, mut index: usize) -> (Throw, f64) {
        let (throw, ways) = if self.keeps_one {
            let (mut faces, mut ways) = ([0; limits::DICE], 1);
            for (face, die) in faces.iter_mut().zip(self.each.iter()).rev() {
                let different = Rolls::of(die);
                *face = different.iter().nth(index % different.len()).unwrap_or(0);
                ways *= die.iter().filter(|&other| other == face).count() as u32;
                index /= different.len();
            }
            (Throw::of(faces, self.each.len(), true), ways)
        } else {
            (Throw::total(self.sums[index].0), self.sums[index].1)
        };
        (throw, f64::from(ways) / f64::from(self.ways()))
    }

    /// Throws them with a source of uniformly random numbers.
    pub(crate) fn throw(&self, mut random: impl FnMut() -> u32) -> Throw {
        let mut faces = [0; limits::DICE];
        for (face, die) in faces.iter_mut().zip(self.each()) {
            *face = die[fair_index(die.len(), &mut random)];
        }
        Throw::of(faces, self.each.len(), self.keeps_one)
    }

    /// Whether these dice can fall so.
    #[inline]
    pub(crate) fn can_throw(&self, throw: Throw) -> bool {
        throw.roll().is_none() == self.keeps_one
            && match throw.faces() {
                &[sum] => self.rolls.contains(sum),
                faces => {
                    faces.len() == self.each.len()
                        && faces.iter().zip(self.each()).all(|(face, die)| die.contains(face))
                }
            }
    }
}

/// One die with the faces 1 to 6.
impl Default for Dice {
    fn default() -> Dice {
        Dice::of(vec![Dice::numbered(6)], false)
    }
}

/// A number below `count`, which is not 0. The numbers that would favour some results are drawn again.
pub(crate) fn fair_index(count: usize, mut random: impl FnMut() -> u32) -> usize {
    let share = u32::MAX / count as u32;
    loop {
        let index = (random() / share) as usize;
        if index < count {
            return index;
        }
    }
}

/// A set of rolls, each from 0 to 80.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rolls([u32; 3]);

impl Rolls {
    /// The highest roll that any dice make.
    pub(crate) const HIGHEST: u8 = limits::DICE as u8 * limits::HIGHEST_FACE;

    pub(crate) fn of(rolls: &[u8]) -> Rolls {
        rolls.iter().copied().collect()
    }

    /// Whether `roll` is in the set.
    #[inline]
    pub fn contains(self, roll: u8) -> bool {
        self.0.get(usize::from(roll / 32)).is_some_and(|word| word >> (roll % 32) & 1 == 1)
    }

    /// The rolls, rising.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (0..=self.highest().unwrap_or(0)).filter(move |&roll| self.contains(roll))
    }

    /// How many rolls there are.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self == Rolls::default()
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<u8> {
        (0..3).rev().find_map(|word: u8| Some(32 * word + self.0[usize::from(word)].checked_ilog2()? as u8))
    }

    pub(crate) fn with(mut self, roll: u8) -> Rolls {
        if roll <= Self::HIGHEST {
            self.0[usize::from(roll / 32)] |= 1 << (roll % 32);
        }
        self
    }

    pub(crate) fn is_within(self, others: Rolls) -> bool {
        self.0.iter().zip(others.0).all(|(own, other)| own & !other == 0)
    }

    /// Those from 1 to 6.
    pub(crate) fn faces(self) -> Faces {
        Face::ALL.into_iter().filter(|face| self.contains(face.get())).fold(Faces::default(), Faces::with)
    }
}

/// Numbers past 80 are no rolls, and are left out.
impl FromIterator<u8> for Rolls {
    fn from_iter<I: IntoIterator<Item = u8>>(rolls: I) -> Rolls {
        rolls.into_iter().fold(Rolls::default(), Rolls::with)
    }
}

impl From<Faces> for Rolls {
    fn from(faces: Faces) -> Rolls {
        faces.iter().map(Face::get).collect()
    }
}

impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
