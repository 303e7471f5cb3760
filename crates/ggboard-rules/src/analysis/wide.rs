//! Floats of twice the precision, for telling apart two huge expectations that differ by a little.

use std::ops::{Add, Div, Mul};

/// What the solver needs of a number. It never subtracts, so no digits are lost to cancellation.
pub(super) trait Real:
    Copy + From<f64> + Add<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// The budget's units for one multiplication and addition.
    const COST: usize;

    fn rounded(self) -> f64;
}

impl Real for f64 {
    const COST: usize = 1;

    fn rounded(self) -> f64 {
        self
    }
}

/// The sum of two floats, good to about 31 digits (Dekker's double-double).
#[derive(Clone, Copy, Debug)]
pub(super) struct Wide {
    high: f64,
    low: f64,
}

impl Wide {
    /// `self - other`, rounded.
    pub(super) fn minus(self, other: Wide) -> f64 {
        (self.high - other.high) + (self.low - other.low)
    }

    /// `low` must be the smaller in size.
    fn balanced(high: f64, low: f64) -> Wide {
        let sum = high + low;
        Wide { high: sum, low: low - (sum - high) }
    }
}

impl Real for Wide {
    const COST: usize = 4;

    fn rounded(self) -> f64 {
        self.high
    }
}

impl From<f64> for Wide {
    fn from(high: f64) -> Wide {
        Wide { high, low: 0.0 }
    }
}

impl Add for Wide {
    type Output = Wide;

    fn add(self, other: Wide) -> Wide {
        let sum = self.high + other.high;
        let from_other = sum - self.high;
        let error = (self.high - (sum - from_other)) + (other.high - from_other);
        Wide::balanced(sum, error + self.low + other.low)
    }
}

impl Mul for Wide {
    type Output = Wide;

    fn mul(self, other: Wide) -> Wide {
        // Halves of 26 bits multiply exactly. `mul_add` would be shorter, but wasm has no such instruction.
        let halves = |value: f64| {
            let shifted = value * f64::from((1 << 27) + 1);
            let upper = shifted - (shifted - value);
            (upper, value - upper)
        };
        let ((a, b), (c, d)) = (halves(self.high), halves(other.high));
        let product = self.high * other.high;
        let error = ((a * c - product) + a * d + b * c) + b * d;
        Wide::balanced(product, error + (self.high * other.low + self.low * other.high))
    }
}

impl Div for Wide {
    type Output = Wide;

    fn div(self, other: Wide) -> Wide {
        let quotient = self.high / other.high;
        Wide::balanced(quotient, self.minus(other * Wide::from(quotient)) / other.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_keeps_digits_that_a_float_drops() {
        let huge = Wide::from(1e20);
        assert_eq!((huge + Wide::from(1.0)).minus(huge), 1.0);
    }

    #[test]
    fn dividing_and_multiplying_back_is_right_to_thirty_digits() {
        for divisor in [3.0, 7.0, 6e15, 1e-100] {
            let (one, divisor) = (Wide::from(1.0), Wide::from(divisor));
            assert!((one / divisor * divisor).minus(one).abs() < 1e-30);
        }
    }
}
