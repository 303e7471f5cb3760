//! The dice as the table shows them, and rolls in words.

use ggboard_net::PlayerId;
use ggboard_rules::{Board, Event, Rng, Throw};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dice {
    /// What each die shows. Empty before a game's first throw.
    pub(crate) faces: Vec<u8>,
    /// Unknown while a die is yet to be kept.
    pub(crate) roll: Option<u8>,
    /// The place in `faces` of the die that was kept.
    pub(crate) kept: Option<usize>,
    pub(crate) rolling: bool,
    pub(crate) player: Option<PlayerId>,
}

impl Dice {
    /// Turns every die that can to another of its faces.
    pub(crate) fn tumble(&mut self, board: Option<&Board>, player: Option<PlayerId>, rng: &mut Rng) {
        let Some(dice) = board.map(Board::dice) else { return };
        let turn = |(index, faces): (usize, &[u8])| {
            let first = rng.below(faces.len());
            let mut round = faces[first..].iter().chain(faces);
            // Dice of two faces would all turn in step if each had to change.
            let fresh = round.find(|&face| index > 0 || self.faces.first() != Some(face));
            *fresh.unwrap_or(&faces[first])
        };
        let faces: Vec<u8> = dice.each().enumerate().map(turn).collect();
        let roll = (!dice.keeps_one()).then(|| faces.iter().sum());
        *self = Self { faces, roll, kept: None, rolling: true, player };
    }

    /// Shows what an event says of the dice, if anything.
    pub(crate) fn take(&mut self, event: Event, player: Option<PlayerId>) {
        if let Some(throw) = thrown(event) {
            let faces = throw.faces().to_vec();
            *self = Self { faces, roll: throw.roll(), kept: None, rolling: false, player };
        } else if let Event::Kept { roll, .. } = event {
            (self.roll, self.kept) = (Some(roll), self.faces.iter().position(|&face| face == roll));
        }
    }
}

/// The throw that an event tells of, whatever the dice.
pub(crate) fn thrown(event: Event) -> Option<Throw> {
    if let Event::Rolled { face, .. } = event {
        Some(Throw::total(face.get()))
    } else if let Event::Threw { throw, .. } = event {
        Some(throw)
    } else {
        None
    }
}

/// `4` for one die, `7 (3 + 4)` for a sum, and `3, 4` while one is yet to be kept.
pub(crate) fn in_figures(faces: &[u8], sum: Option<u8>) -> String {
    let each = |between| faces.iter().map(u8::to_string).collect::<Vec<_>>().join(between);
    match sum {
        Some(sum) if faces.len() > 1 => format!("{sum} ({})", each(" + ")),
        _ => each(", "),
    }
}

/// Rising rolls with `between` them, and three or more in a row as a range: `2, 3, 7–12`.
pub(crate) fn listed(rolls: &[u8], between: &str) -> String {
    let mut parts = Vec::new();
    for run in rolls.chunk_by(|low, high| low + 1 == *high) {
        match run {
            [first, _, .., last] => parts.push(format!("{first}–{last}")),
            _ => parts.extend(run.iter().map(u8::to_string)),
        }
    }
    parts.join(between)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rehearsal::{line, ruled};

    #[test]
    fn tumbling_dice_show_only_their_own_faces_even_if_all_are_alike() {
        let board = Board::read(ruled(r#""dice":[[2,2],[0,20]]"#, &line(40, "")).as_bytes()).unwrap();
        let (mut dice, mut rng, mut seen) = (Dice::default(), Rng::new(1), Vec::new());
        for _ in 0..16 {
            dice.tumble(Some(&board), None, &mut rng);
            seen.push(in_figures(&dice.faces, dice.roll));
        }
        seen.sort();
        seen.dedup();
        assert_eq!(seen, ["2 (2 + 0)", "22 (2 + 20)"]);
    }

    #[test]
    fn rolls_in_a_row_are_told_as_a_range() {
        assert_eq!(listed(&[0, 2, 3, 7, 8, 9, 10], " or "), "0 or 2 or 3 or 7–10");
    }
}
