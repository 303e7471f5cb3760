//! Turns SVG into pixels, and pixels into small files.

use anyhow::{Context, Result, anyhow};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// Of 100. Lower values smear the digits on the tiles.
const QUALITY: u8 = 78;

/// Draws an opaque picture, `width` pixels wide.
pub(crate) fn render(svg: &str, width: u32) -> Result<RgbaImage> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())?;
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).round() as u32;
    let mut pixmap = Pixmap::new(width, height).context("the picture has no area")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take()).context("the renderer's pixels are not RGBA")
}

pub(crate) fn webp(picture: &RgbaImage) -> Result<Vec<u8>> {
    webp_of_quality(picture, QUALITY)
}

pub(crate) fn webp_of_quality(picture: &RgbaImage, quality: u8) -> Result<Vec<u8>> {
    let mut config = webp::WebPConfig::new().map_err(|()| anyhow!("libwebp has no default settings"))?;
    config.quality = quality.into();
    // Keeps the edges between flat colours crisp.
    config.use_sharp_yuv = 1;
    // The slowest method, for the smallest file.
    config.method = 6;
    let encoder = webp::Encoder::from_rgba(picture, picture.width(), picture.height());
    Ok(encoder.encode_advanced(&config).map_err(|error| anyhow!("cannot encode WebP: {error:?}"))?.to_vec())
}

pub(crate) fn jpeg(picture: RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, QUALITY)
        .encode_image(&DynamicImage::from(picture).into_rgb8())?;
    Ok(bytes)
}
