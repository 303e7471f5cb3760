//! The icon for a home screen.

use std::io::Cursor;

use anyhow::Result;
use image::{DynamicImage, ImageFormat};

use crate::raster;

/// The sizes that browsers ask of an app, in pixels.
pub(crate) const SIDES: [u32; 2] = [192, 512];

/// The site's icon in the middle of a full square of its colour, since each system cuts its own shape out.
pub(crate) fn png(side: u32) -> Result<Vec<u8>> {
    let icon = include_str!("../../assets/icon.svg").replacen(
        "<svg ",
        r#"<svg x="4" y="4" width="64" height="64" "#,
        1,
    );
    let ground = r##"<rect width="72" height="72" fill="#35b5ac"/>"##;
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">{ground}{icon}</svg>"#);
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(raster::render(&svg, side)?).into_rgb8().write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}
