//! The module that finds tiles and straightens photos, in the editor's Worker. Pixels are RGBA, in rows from the top.

use ggboard_editor::{Corners, Line, Point, detect};
use wasm_bindgen::prelude::*;

/// A `Detection` in JSON: of the whole picture, or along a line given as x, y, x, y, …
#[wasm_bindgen]
pub fn find(rgba: &[u8], width: u32, height: u32, line: &[f64]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&match Line::new(points(line)) {
        Some(line) => detect::along(rgba, width, height, &line),
        None => detect::detect(rgba, width, height),
    })?)
}

/// The pixels within four corners, given as shares of the picture, at the size that `Corners` says.
#[wasm_bindgen]
pub fn straighten(rgba: &[u8], width: u32, height: u32, corners: &[f64]) -> Option<Vec<u8>> {
    let corners = Corners(Vec::from_iter(points(corners)).try_into().ok()?);
    Some(ggboard_editor::straighten(rgba, width, height, corners)?.into_raw())
}

fn points(coordinates: &[f64]) -> impl Iterator<Item = Point> {
    coordinates.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y))
}

/// The module has nothing to do until it is called.
fn main() {}
