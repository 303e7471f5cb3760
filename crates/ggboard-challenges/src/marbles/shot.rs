//! A shot, and the number that it is as an input.

/// The impulse of a shot at full power, in gram centimetres a second.
const FULL_IMPULSE: f32 = 1900.0;

const TURN: u32 = 3_600;
const FULL_POWER: u32 = 1_000;
const STEEPEST: u32 = 45;

/// As an input it is `heading + 3600 × (power + 1001 × pitch)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shot {
    /// In tenths of a degree, from straight away from the player toward +x.
    pub(super) heading: u32,
    /// In thousandths.
    pub(super) power: u32,
    /// In degrees.
    pub(super) pitch: u32,
}

impl Shot {
    pub(super) fn of(input: u32) -> Option<Shot> {
        let (heading, rest) = (input % TURN, input / TURN);
        let (power, pitch) = (rest % (FULL_POWER + 1), rest / (FULL_POWER + 1));
        (pitch <= STEEPEST).then_some(Shot { heading, power, pitch })
    }

    /// The nearest flat one to so many degrees, and to a share of full power.
    pub(super) fn flat(degrees: f32, power: f32) -> Shot {
        let heading = (libm::roundf(degrees * 10.0) as i32).rem_euclid(TURN as i32) as u32;
        Shot { heading, power: (libm::roundf(power * FULL_POWER as f32) as u32).min(FULL_POWER), pitch: 0 }
    }

    pub(super) fn input(self) -> u32 {
        self.heading + TURN * (self.power + (FULL_POWER + 1) * self.pitch)
    }

    /// `libm` is plain Rust, and so gives the same bits on every machine, which the platform's `sin` does not.
    pub(super) fn impulse(self) -> [f32; 3] {
        let (right, away) = libm::sincosf((self.heading as f32 / 10.0).to_radians());
        let (up, level) = libm::sincosf((self.pitch as f32).to_radians());
        [right * level, up, -away * level]
            .map(|share| share * FULL_IMPULSE * self.power as f32 / FULL_POWER as f32)
    }
}
