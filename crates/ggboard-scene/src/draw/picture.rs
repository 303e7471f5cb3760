//! Textures, from pixels that the browser has decoded, shrunk and halved into mipmaps.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Pixels` in `web/pixels.js`.
    pub type Pixels;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn levels(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Vec<u8>;
}

/// The bytes go to the screen as they are, with no trip through linear light: a picture keeps its exact
/// colours, and the canvas needs no converting pass.
pub(crate) fn texture(world: &mut World, pixels: &Pixels) -> Handle<Image> {
    let size = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8Unorm;
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = pixels.levels();
    image.data = Some(pixels.data());
    world.resource_mut::<Assets<Image>>().add(image)
}
