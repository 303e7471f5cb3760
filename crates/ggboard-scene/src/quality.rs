//! How many pixels the scene draws, and how it gives some up when frames are slow.

use glam::{UVec2, Vec2};

/// Beyond this, more device pixels cost battery and show nothing.
const MAX_PIXEL_RATIO: f32 = 2.0;
/// In milliseconds. Slower than the 33 of a phone that saves power at 30 frames a second.
const SLOW_FRAME: f32 = 40.0;
/// In milliseconds: keeping up with a 60 Hz screen.
const QUICK_FRAME: f32 = 18.0;
/// This many slow frames in a row are no accident.
const SLOW_RUN: u32 = 4;
/// Quick frames before the first try at a better level: some seconds of motion.
const FIRST_PATIENCE: u32 = 240;

/// One level of quality.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// The share of the capped pixel ratio that is drawn.
    pub resolution: f32,
    /// The side of the shadow map, in texels.
    pub shadow_map: u32,
    /// Samples a pixel, for smooth edges.
    pub samples: u32,
    /// Samples a texture look-up, for a sharp picture at a slant.
    pub anisotropy: u16,
}

/// From best to quickest.
const LEVELS: [Quality; 4] = [
    Quality::FULL,
    Quality { resolution: 0.85, shadow_map: 1024, samples: 4, anisotropy: 1 },
    Quality { resolution: 0.75, shadow_map: 1024, samples: 1, anisotropy: 1 },
    Quality { resolution: 0.5, shadow_map: 512, samples: 1, anisotropy: 1 },
];

impl Quality {
    pub const FULL: Self = Self { resolution: 1.0, shadow_map: 2048, samples: 4, anisotropy: 4 };
    /// One small model needs few shadow texels.
    pub const PREVIEW: Self = Self { shadow_map: 512, anisotropy: 1, ..Self::FULL };

    /// The drawing surface for a canvas of `size` CSS pixels, on a GPU whose textures end at `limit`.
    pub fn surface(&self, size: Vec2, pixel_ratio: f32, limit: u32) -> UVec2 {
        let ratio =
            (pixel_ratio.min(MAX_PIXEL_RATIO) * self.resolution).min(limit as f32 / size.max_element());
        (size * ratio).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(limit))
    }
}

/// Chooses the quality of moving pictures from how long their frames take.
#[derive(Clone, Debug)]
pub struct Governor {
    level: usize,
    slow: u32,
    quick: u32,
    /// Quick frames needed for a step up. It doubles with each, so the quality does not see-saw.
    patience: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self { level: 0, slow: 0, quick: 0, patience: FIRST_PATIENCE }
    }
}

impl Governor {
    pub fn quality(&self) -> Quality {
        LEVELS[self.level]
    }

    /// Takes the time between two frames of one motion, in milliseconds.
    pub fn record(&mut self, millis: f32) {
        self.slow = if millis > SLOW_FRAME { self.slow + 1 } else { 0 };
        self.quick += u32::from(millis < QUICK_FRAME && self.level > 0);
        if self.slow >= SLOW_RUN {
            (self.level, self.slow, self.quick) = ((self.level + 1).min(LEVELS.len() - 1), 0, 0);
        } else if self.quick >= self.patience {
            (self.level, self.quick, self.patience) = (self.level - 1, 0, self.patience.saturating_mul(2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(governor: &mut Governor, frames: u32, millis: f32) -> Quality {
        (0..frames).for_each(|_| governor.record(millis));
        governor.quality()
    }

    #[test]
    fn the_surface_stays_within_a_ratio_of_2_and_the_gpus_limit() {
        let surface = |ratio, limit| Quality::FULL.surface(Vec2::new(1280.0, 720.0), ratio, limit).to_array();
        assert_eq!(surface(1.5, 4096), [1920, 1080]);
        assert_eq!(surface(3.5, 4096), [2560, 1440]);
        assert_eq!(surface(3.5, 2048), [2048, 1152]);
        assert_eq!(Quality::FULL.surface(Vec2::new(90_000.0, 1.0), 1.0, 2048).to_array(), [2048, 1]);
    }

    #[test]
    fn slow_frames_lower_resolution_and_shadows_down_to_a_floor() {
        let mut governor = Governor::default();
        let lowered = after(&mut governor, SLOW_RUN, 80.0);
        assert!(lowered.resolution < 1.0 && lowered.shadow_map < 2048);
        assert_eq!(after(&mut governor, 1000, 80.0), LEVELS[3]);
    }

    #[test]
    fn a_hiccup_or_a_30_hz_screen_lowers_nothing() {
        let mut governor = Governor::default();
        for _ in 0..50 {
            after(&mut governor, 2, 900.0);
            assert_eq!(after(&mut governor, 10, 33.4), Quality::FULL);
        }
    }

    #[test]
    fn quality_returns_with_quick_frames_but_ever_more_warily() {
        let mut governor = Governor::default();
        after(&mut governor, SLOW_RUN, 80.0);
        assert_eq!(after(&mut governor, FIRST_PATIENCE, 16.7), Quality::FULL);
        after(&mut governor, SLOW_RUN, 80.0);
        assert_ne!(after(&mut governor, FIRST_PATIENCE, 16.7), Quality::FULL);
        assert_eq!(after(&mut governor, 10 * FIRST_PATIENCE, 16.7), Quality::FULL);
    }
}
