//! How each light falls, what flames add to it, and how thick fog lies. Colours are as the screen encodes them.

use glam::{Vec2, Vec3};

use crate::{FOG_RADII, Light};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// What level ground gets in shadow.
    pub ambient: Vec3,
    /// What it gets out of shadow. By day that is 1, so the picture shows its exact colours.
    pub lit: Vec3,
    pub toward_sun: Vec3,
    /// How much flames count.
    pub flames: f32,
    pub fog: Vec3,
}

impl Light {
    pub fn lighting(self) -> Lighting {
        let (ambient, lit, sun, flames, fog) = match self {
            // High, and over the player's left shoulder, so faces are lit and shadows still show.
            Self::Day => ([0.6, 0.62, 0.68], [1.0; 3], [-0.56, 0.76, 0.33], 0.0, [0.9, 0.92, 0.94]),
            Self::Dusk => {
                ([0.55, 0.45, 0.58], [1.0, 0.79, 0.63], [-0.74, 0.56, 0.34], 0.45, [0.82, 0.66, 0.64])
            }
            Self::Night => ([0.26, 0.3, 0.48], [0.42, 0.48, 0.7], [0.42, 0.8, 0.38], 1.0, [0.17, 0.2, 0.33]),
            Self::Indoors => {
                ([0.4, 0.37, 0.48], [0.58, 0.54, 0.62], [-0.36, 0.88, 0.3], 1.0, [0.2, 0.18, 0.26])
            }
        };
        Lighting {
            ambient: ambient.into(),
            lit: lit.into(),
            toward_sun: Vec3::from(sun).normalize(),
            flames,
            fog: fog.into(),
        }
    }
}

/// How much light falls on a point from flames, each given with its reach: from 0 to 1.
pub fn glow(point: Vec2, flames: &[(Vec2, f32)]) -> f32 {
    let share = |&(at, reach): &(Vec2, f32)| (1.0 - point.distance(at) / reach).max(0.0).powi(2);
    (1.4 * flames.iter().map(share).sum::<f32>()).min(1.0)
}

/// How thick the fog is at a point, from 0 to 1.
pub fn fog(point: Vec2, reached: &[Vec2]) -> f32 {
    let [clear, thick] = FOG_RADII;
    let nearest = reached.iter().map(|tile| tile.distance_squared(point)).fold(f32::MAX, f32::min).sqrt();
    let share = ((nearest - clear) / (thick - clear)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fog_lifts_round_each_tile_that_was_reached_and_nowhere_else() {
        let reached = [Vec2::ZERO, Vec2::new(30.0, 0.0)];
        assert_eq!([3.0, 7.25, 15.0, 26.0].map(|x| fog(Vec2::new(x, 0.0), &reached)), [0.0, 0.5, 1.0, 0.0]);
        assert_eq!(fog(Vec2::ZERO, &[]), 1.0);
    }

    #[test]
    fn a_flame_lights_as_far_as_it_reaches_and_many_do_not_glare() {
        let torch = (Vec2::ZERO, 8.0);
        assert_eq!([4.0, 8.0].map(|x| glow(Vec2::new(x, 0.0), &[torch])), [0.35, 0.0]);
        assert_eq!(glow(Vec2::X, &[torch; 9]), 1.0);
    }
}
