//! The module that draws a page of a PDF file, in the editor's Worker.

use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, render};
use wasm_bindgen::prelude::*;

/// A page as RGBA pixels. A file that cannot be read has no pages.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Page {
    pub pages: usize,
    /// Whether it cannot be read for want of a password.
    pub locked: bool,
    pub width: u16,
    pub rgba: Vec<u8>,
}

/// The page with this index, from 0, with a longer side of `side` pixels.
#[wasm_bindgen]
pub fn page(file: Vec<u8>, index: usize, side: f32) -> Page {
    let pdf = match Pdf::new(file) {
        Ok(pdf) => pdf,
        Err(error) => {
            return Page { locked: matches!(error, LoadPdfError::Decryption(_)), ..Page::default() };
        }
    };
    let Some(page) = pdf.pages().get(index) else { return Page::default() };
    let (width, height) = page.render_dimensions();
    let scale = side / width.max(height);
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let drawn = render(page, &RenderCache::new(), &Default::default(), &Default::default(), &settings);
    Page {
        pages: pdf.pages().len(),
        locked: false,
        width: drawn.width(),
        rgba: drawn.data_as_u8_slice().to_vec(),
    }
}

/// The module has nothing to do until it is called.
fn main() {}
