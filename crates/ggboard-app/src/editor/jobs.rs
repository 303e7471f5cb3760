//! What a Worker can be asked, and how it answers.

use ggboard_app::picture::{self, Pixels};
use ggboard_editor::detect::{self, Detection};
use ggboard_editor::{Corners, Point, Size, review};
use js_sys::{Array, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// A picture is shrunk to this many pixels a side: 350 to the inch on A4, and what most GPUs take whole.
pub(crate) const MAX_SIDE_PX: u32 = 4096;
/// And to this many bytes, since every guest must download it.
pub(crate) const MAX_PICTURE_BYTES: usize = 3 << 20;
/// The longer side of a picture that is drawn anew, in pixels: 200 to the inch on A4.
pub(crate) const DRAWN_SIDE_PX: u32 = 2400;

/// A picture's file, a PDF file or the board's outline travels beside it as bytes. `module` is the address of a
/// module's script.
#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    /// Answered with an `Option<Detected>`, absent if the picture is damaged. The line's points are shares of the
    /// picture's sides; without any, the whole picture is searched.
    Detect { module: String, line: Vec<[f64; 2]> },
    /// Answered with a picture's file, which is empty after a failure.
    Straighten { module: String, corners: [[f64; 2]; 4] },
    /// Answered with a [`Leafed`] and a picture's file.
    Page { module: String, index: u32 },
    /// Answered with a world's file, which is empty after a failure. The file of the world to go on from, if any, goes with it.
    World { module: String, seed: u32 },
    /// Answered with a `Vec<Finding>`.
    Findings,
    /// Answered with an `Option<Forecast>`.
    Forecast { players: usize },
}

/// The tiles in a picture, at the size in which it was searched.
#[derive(Serialize, Deserialize)]
pub(crate) struct Detected {
    pub(crate) found: Detection,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

/// What became of a PDF file.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Leafed {
    /// None, if it cannot be read.
    pub(crate) pages: u32,
    pub(crate) is_locked: bool,
}

// `ggboard-pictures` says what its modules export.
#[wasm_bindgen]
extern "C" {
    /// `worker.js` gives it.
    #[wasm_bindgen(catch, js_name = startModule)]
    async fn start_module(script: &str) -> Result<Module, JsValue>;

    type Module;
    #[wasm_bindgen(method, catch)]
    fn find(this: &Module, rgba: &[u8], width: u32, height: u32, line: &[f64]) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn straighten(
        this: &Module,
        rgba: &[u8],
        width: u32,
        height: u32,
        corners: &[f64],
    ) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn page(this: &Module, file: &[u8], index: u32, side: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn world(this: &Module, seed: u32, old: &[u8]) -> Result<Option<Vec<u8>>, JsValue>;
}

/// Does a [`Job`] for `worker.js`. It gives the answer in JSON, and a file.
#[wasm_bindgen]
pub async fn work(job: String, bytes: Vec<u8>) -> Result<Array, JsValue> {
    let outline = || std::str::from_utf8(&bytes).map_err(JsError::from);
    match serde_json::from_str(&job).map_err(JsError::from)? {
        Job::Detect { module, line } => {
            answer(detect_in(start_module(&module).await?, &bytes, &line).await, None)
        }
        Job::Straighten { module, corners } => {
            answer((), straighten(start_module(&module).await?, &bytes, corners).await)
        }
        Job::Page { module, index } => {
            let (leafed, file) = page(start_module(&module).await?, &bytes, index).await.unwrap_or_default();
            answer(leafed, file)
        }
        Job::World { module, seed } => answer((), start_module(&module).await?.world(seed, &bytes)?),
        Job::Findings => answer(review::findings(outline()?), None),
        Job::Forecast { players } => answer(review::forecast(outline()?, players), None),
    }
}

fn answer(answer: impl Serialize, file: Option<Vec<u8>>) -> Result<Array, JsValue> {
    let json = serde_json::to_string(&answer).map_err(JsError::from)?;
    Ok(Array::of2(&json.into(), &Uint8Array::from(&file.unwrap_or_default()[..])))
}

async fn detect_in(module: Module, file: &[u8], line: &[[f64; 2]]) -> Option<Detected> {
    let Pixels { width, height, rgba } =
        picture::decode(file).await.ok()?.pixels(detect::USEFUL_SIDE_PX).ok()?;
    let line: Vec<f64> =
        line.iter().flat_map(|[x, y]| [x * f64::from(width), y * f64::from(height)]).collect();
    Some(Detected {
        found: serde_json::from_str(&module.find(&rgba, width, height, &line).ok()?).ok()?,
        width,
        height,
    })
}

async fn straighten(module: Module, file: &[u8], corners: [[f64; 2]; 4]) -> Option<Vec<u8>> {
    let Pixels { width, height, rgba } = picture::decode(file).await.ok()?.pixels(DRAWN_SIDE_PX).ok()?;
    let size = Corners(corners.map(|[x, y]| Point::new(x, y)))
        .size_from_above(Size::new(width.into(), height.into()));
    let rgba = module.straighten(&rgba, width, height, corners.as_flattened()).ok()??;
    encoded(Pixels { width: size.width as u32, height: size.height as u32, rgba }).await
}

async fn page(module: Module, file: &[u8], index: u32) -> Option<(Leafed, Option<Vec<u8>>)> {
    let page = module.page(file, index, DRAWN_SIDE_PX).ok()?;
    let part = |name: &str| Reflect::get(&page, &name.into()).unwrap_or_default();
    let (width, rgba) = (part("width").as_f64()? as u32, Uint8Array::from(part("rgba")).to_vec());
    let leafed = Leafed { pages: part("pages").as_f64()? as u32, is_locked: part("locked").is_truthy() };
    Some((leafed, encoded(Pixels { width, height: rgba.len() as u32 / 4 / width.max(1), rgba }).await))
}

async fn encoded(pixels: Pixels) -> Option<Vec<u8>> {
    Some(picture::prepare_pixels(&pixels, MAX_SIDE_PX, MAX_PICTURE_BYTES).await.ok()?.file)
}
