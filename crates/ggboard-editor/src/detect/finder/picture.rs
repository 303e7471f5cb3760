//! The picture at halving sizes, and at any size that the network is to see it in.

use image::RgbImage;
use image::imageops::{self, FilterType};

use super::raster::Raster;

/// A larger picture is shrunk to this many pixels at most, which bounds time and memory.
const MOST_PIXELS: usize = 7_000_000;
/// A raster with a shorter side than this, in pixels, holds no tiles.
const LEAST_SIDE_PX: usize = 16;

pub(super) struct Picture {
    /// In its own pixels.
    pub width: f32,
    pub height: f32,
    /// The finest first. There is at least one.
    pub rasters: Vec<Raster>,
}

impl Picture {
    pub fn new(rgba: &[u8], width: u32, height: u32) -> Option<Self> {
        if rgba.len() as u128 != u128::from(width) * u128::from(height) * 4 {
            return None;
        }
        let (width, height) = (width as usize, height as usize);
        let factor = ((width * height) as f32 / MOST_PIXELS as f32).sqrt().ceil().max(1.0) as usize;
        let finest =
            (width.min(height) / factor >= LEAST_SIDE_PX).then(|| Raster::from_rgba(rgba, width, factor))?;
        let halved =
            |raster: &Raster| (raster.width.min(raster.height) >= 4 * LEAST_SIDE_PX).then(|| raster.halved());
        Some(Self {
            width: width as f32,
            height: height as f32,
            rasters: std::iter::successors(Some(finest), halved).collect(),
        })
    }

    /// Its pixels enlarged by about `scale`, and how many of its own each covers, across and down.
    pub fn scaled(&self, scale: f32) -> (RgbImage, [f32; 2]) {
        let raster =
            self.rasters.iter().rfind(|raster| raster.scale * scale <= 1.0).unwrap_or(&self.rasters[0]);
        let sides = [raster.width, raster.height].map(|side| side as f32 * raster.scale);
        let [width, height] = sides.map(|side| (side * scale).round().max(1.0));
        let pixels = imageops::resize(&raster.to_rgb(), width as u32, height as u32, FilterType::CatmullRom);
        (pixels, [sides[0] / width, sides[1] / height])
    }
}
