//! Pictures in the browser: checked from their header, turned upright, rid of their metadata, shrunk and shown.
//!
//! The browser's own codecs do the work, so none is downloaded. All of it also runs in a Worker.

use ggboard_rules::metadata::{self, Orientation};
use ggboard_rules::{PictureError, limits};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, HtmlImageElement, ImageBitmap, ImageData, ImageEncodeOptions, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d, Url,
};

/// From 0 to 1. Lower than this, the numbers printed on tiles begin to smear.
const QUALITY: f64 = 0.86;
/// A picture that is still too many bytes at this size, in pixels, is not worth showing.
const SMALLEST_SIDE_PX: u32 = 64;

#[wasm_bindgen]
extern "C" {
    // The global function, which pages and Workers both have.
    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    fn create_image_bitmap(source: &JsValue) -> Result<Promise, JsValue>;
}

/// Why a picture cannot be used.
#[derive(Clone, Debug)]
pub enum Error {
    /// The header shows that it is no picture, or one past the limit.
    Refused(PictureError),
    /// The header is sound, but the rest cannot be decoded.
    Damaged,
    /// The browser could not draw or encode it, most often for lack of memory.
    Browser,
}

impl From<JsValue> for Error {
    fn from(_: JsValue) -> Self {
        Self::Browser
    }
}

/// Rows of RGBA bytes, from the top left.
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// A decoded picture, which is measured and drawn the right way up.
pub struct Decoded {
    bitmap: ImageBitmap,
    orientation: Orientation,
    is_jpeg: bool,
}

/// Decodes a PNG, JPEG or WebP file, unless its header is refused.
pub async fn decode(file: &[u8]) -> Result<Decoded, Error> {
    let (pixels, orientation) = unturned(file)?;
    decode_unturned(&pixels, orientation).await
}

fn unturned(file: &[u8]) -> Result<(Vec<u8>, Orientation), Error> {
    media_type(file)?;
    metadata::unturned(file).ok_or(Error::Damaged)
}

async fn decode_unturned(pixels: &[u8], orientation: Orientation) -> Result<Decoded, Error> {
    let media_type = media_type(pixels)?;
    let decoding = create_image_bitmap(&blob(pixels, media_type)?.into())?;
    let bitmap = JsFuture::from(decoding).await.map_err(|_| Error::Damaged)?;
    Ok(Decoded { bitmap: bitmap.unchecked_into(), orientation, is_jpeg: media_type == "image/jpeg" })
}

/// A picture that is fit to be passed on to players.
pub struct Prepared {
    pub file: Vec<u8>,
    /// The width and height that it had, the right way up.
    pub original: (u32, u32),
}

/// The picture upright, without any metadata, and within `max_side` pixels a side and `max_bytes`. It is drawn anew
/// only if it must be turned or shrunk, or if its colours depend on a profile.
pub async fn prepare(file: Vec<u8>, max_side: u32, max_bytes: usize) -> Result<Prepared, Error> {
    let (pixels, orientation) = unturned(&file)?;
    drop(file);
    let decoded = decode_unturned(&pixels, orientation).await?;
    let original = decoded.size_within(u32::MAX);
    let is_fit = orientation.is_upright()
        && pixels.len() <= max_bytes
        && decoded.size_within(max_side) == original
        && metadata::stripped(&pixels).is_some_and(|stripped| stripped == pixels);
    if is_fit {
        return Ok(Prepared { file: pixels, original });
    }
    decoded.prepared(max_side, max_bytes).await
}

/// Likewise, from pixels.
pub async fn prepare_pixels(pixels: &Pixels, max_side: u32, max_bytes: usize) -> Result<Prepared, Error> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels.rgba), pixels.width)?;
    let bitmap = JsFuture::from(create_image_bitmap(&image)?).await?;
    Decoded::upright(bitmap.unchecked_into()).prepared(max_side, max_bytes).await
}

/// Likewise, from any other file that the browser can show. A drawing in SVG gets a longer side of
/// `drawing_side` pixels. Only a page can do this, not a Worker.
pub async fn prepare_other(
    file: &[u8],
    drawing_side: Option<u32>,
    max_side: u32,
    max_bytes: usize,
) -> Result<Prepared, Error> {
    // Browsers tell every other format from its bytes. As a picture, SVG runs no script and fetches nothing.
    let url = ObjectUrl::new(file, if drawing_side.is_some() { "image/svg+xml" } else { "" })?;
    let image = HtmlImageElement::new()?;
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url.as_str());
    JsFuture::from(loading).await.map_err(|_| Error::Refused(PictureError::Unreadable))?;
    let (width, height) = (image.natural_width().max(1), image.natural_height().max(1));
    if drawing_side.is_none() && u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        return Err(Error::Refused(PictureError::TooLarge { width, height }));
    }
    let longer = width.max(height);
    let scale = f64::from(drawing_side.unwrap_or(longer.min(max_side))) / f64::from(longer);
    let [wide, high] = [width, height].map(|side| (f64::from(side) * scale).round().max(1.0));
    let context = canvas(wide as u32, high as u32)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, wide, high)?;
    let decoded = Decoded::upright(context.canvas().transfer_to_image_bitmap()?);
    Ok(Prepared { original: (width, height), ..decoded.prepared(max_side, max_bytes).await? })
}

fn canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, Error> {
    let context = OffscreenCanvas::new(width, height)?.get_context("2d")?.ok_or(Error::Browser)?;
    // The default samples four pixels at most, which loses thin lines in a large reduction.
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    Ok(context.unchecked_into())
}

/// [`prepare`] for a question's picture, which a whole class is sent at once and sees on a projector.
pub async fn prepare_for_question(file: Vec<u8>) -> Result<Vec<u8>, Error> {
    Ok(prepare(file, 1024, 160 << 10).await?.file)
}

impl Decoded {
    fn upright(bitmap: ImageBitmap) -> Self {
        Self { bitmap, orientation: Orientation::default(), is_jpeg: false }
    }

    async fn prepared(&self, max_side: u32, max_bytes: usize) -> Result<Prepared, Error> {
        // A browser's encoder adds metadata of its own.
        let file = metadata::stripped(&self.encode(max_side, max_bytes).await?).ok_or(Error::Browser)?;
        Ok(Prepared { file, original: self.size_within(u32::MAX) })
    }

    /// Width and height once the longer side is at most `max_side` pixels. Nothing is enlarged.
    pub fn size_within(&self, max_side: u32) -> (u32, u32) {
        let (width, height) = self.turned(self.bitmap.width(), self.bitmap.height());
        let scale = (f64::from(max_side) / f64::from(width.max(height))).min(1.0);
        let scaled = |side: u32| ((f64::from(side) * scale + 0.5) as u32).max(1);
        (scaled(width), scaled(height))
    }

    /// From a stored size to the one shown, or back.
    fn turned<T>(&self, width: T, height: T) -> (T, T) {
        if self.orientation.is_sideways() { (height, width) } else { (width, height) }
    }

    /// The pixels, with the longer side at most `max_side`.
    pub fn pixels(&self, max_side: u32) -> Result<Pixels, Error> {
        let (width, height) = self.size_within(max_side);
        let image = self.draw(width, height, false)?.get_image_data(0.0, 0.0, width.into(), height.into())?;
        Ok(Pixels { width, height, rgba: image.data().0 })
    }

    /// A new file of at most `max_side` pixels a side and `max_bytes` bytes. JPEG stays JPEG; the others
    /// become WebP where the browser can write it.
    async fn encode(&self, max_side: u32, max_bytes: usize) -> Result<Vec<u8>, Error> {
        let (mut side, mut as_jpeg) = (max_side, self.is_jpeg);
        loop {
            let (width, height) = self.size_within(side);
            let options = ImageEncodeOptions::new();
            options.set_type(if as_jpeg { "image/jpeg" } else { "image/webp" });
            options.set_quality(QUALITY);
            let encoding =
                self.draw(width, height, as_jpeg)?.canvas().convert_to_blob_with_options(&options)?;
            let file: Blob = JsFuture::from(encoding).await?.unchecked_into();

            if file.size() <= max_bytes as f64 {
                return Ok(read(&file).await?);
            } else if !as_jpeg && file.type_() != "image/webp" {
                // Safari answers with a PNG, many times larger than a JPEG.
                as_jpeg = true;
            } else {
                // Bytes go with the area; aiming a tenth lower mostly spares a third try.
                side = (f64::from(width.max(height)) * (max_bytes as f64 / file.size()).sqrt() * 0.9) as u32;
                if side < SMALLEST_SIDE_PX {
                    return Err(Error::Browser);
                }
            }
        }
    }

    fn draw(
        &self,
        width: u32,
        height: u32,
        on_white: bool,
    ) -> Result<OffscreenCanvasRenderingContext2d, Error> {
        let context = canvas(width, height)?;
        let (width, height) = (f64::from(width), f64::from(height));
        if on_white {
            context.set_fill_style_str("#fff");
            context.fill_rect(0.0, 0.0, width, height);
        }
        let [a, b, c, d] = self.orientation.axes().map(f64::from);
        context.set_transform(a, b, c, d, width / 2.0, height / 2.0)?;
        let (wide, high) = self.turned(width, height);
        context.draw_image_with_image_bitmap_and_dw_and_dh(
            &self.bitmap,
            -wide / 2.0,
            -high / 2.0,
            wide,
            high,
        )?;
        Ok(context)
    }
}

impl Drop for Decoded {
    /// A photo holds up to 256 MB, too much to leave to the garbage collector.
    fn drop(&mut self) {
        self.bitmap.close();
    }
}

/// A `blob:` address of some bytes, valid until this is dropped.
#[derive(Debug, PartialEq, Eq)]
pub struct ObjectUrl(String);

impl ObjectUrl {
    /// The address of any file, for a download.
    pub fn new(file: &[u8], media_type: &str) -> Result<Self, Error> {
        Ok(Self(Url::create_object_url_with_blob(&blob(file, media_type)?)?))
    }

    /// The address of a picture, unless its header is refused.
    pub fn of_picture(file: &[u8]) -> Result<Self, Error> {
        Self::new(file, media_type(file)?)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        // Nothing more can be done for an address that the browser will not release.
        let _ = Url::revoke_object_url(&self.0);
    }
}

/// All the bytes of a blob, or of a file that the user chose.
pub async fn read(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}

fn media_type(file: &[u8]) -> Result<&'static str, Error> {
    Ok(ggboard_rules::PictureHeader::read(file).map_err(Error::Refused)?.media_type())
}

fn blob(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}
