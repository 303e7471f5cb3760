//! The canvas as a drawing surface, with the textures that a frame is drawn into.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDescriptor, TextureDimension, TextureFormat, TextureUsages, TextureView,
};
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use wasm_bindgen::{JsCast, JsValue};
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};

/// Not an sRGB format: on WebGL2 that would cost one more full-screen shader for each frame.
pub(super) const COLOR: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: TextureFormat = TextureFormat::Depth24Plus;
pub(super) const SHADOW: TextureFormat = TextureFormat::Depth16Unorm;

/// wgpu asks which display a surface is on, even where there is only one.
#[derive(Debug)]
struct Browser;

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

/// A device that can draw on the page's canvas.
pub(crate) struct Gpu {
    pub(super) creation: RenderCreation,
    pub(super) canvas: Canvas,
}

impl Gpu {
    pub async fn open(canvas: JsValue) -> Result<Self, String> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: wgpu::Backends::GL,
            flags: wgpu::InstanceFlags::DISCARD_HAL_LABELS,
            ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(Browser))
        });
        let target = wgpu::SurfaceTarget::Canvas(canvas.unchecked_into());
        let surface = instance.create_surface(target).map_err(|error| error.to_string())?;
        let wish = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..default() };
        let adapter = instance.request_adapter(&wish).await.map_err(|error| error.to_string())?;
        let wish = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        let (device, queue) = adapter.request_device(&wish).await.map_err(|error| error.to_string())?;
        let limit = device.limits().max_texture_dimension_2d;
        let creation = RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        );
        Ok(Self { creation, canvas: Canvas { surface, limit, targets: None, shadow_map: None } })
    }
}

#[derive(Resource)]
pub(super) struct Canvas {
    pub surface: wgpu::Surface<'static>,
    /// The longest side that a texture may have.
    pub limit: u32,
    targets: Option<((UVec2, u32), Targets)>,
    shadow_map: Option<(u32, TextureView)>,
}

#[derive(Clone)]
pub(super) struct Targets {
    /// None with one sample a pixel, when the pass draws on the surface itself.
    pub multisampled: Option<TextureView>,
    pub depth: TextureView,
}

impl Canvas {
    /// Sizes the surface, and returns the textures that go with it.
    pub fn targets(&mut self, device: &RenderDevice, size: UVec2, samples: u32) -> Targets {
        let kept = self.targets.take().filter(|(key, _)| *key == (size, samples));
        let made = kept.unwrap_or_else(|| {
            let configuration = wgpu::SurfaceConfiguration {
                usage: TextureUsages::RENDER_ATTACHMENT,
                format: COLOR,
                width: size.x,
                height: size.y,
                present_mode: wgpu::PresentMode::Fifo,
                desired_maximum_frame_latency: 2,
                alpha_mode: wgpu::CompositeAlphaMode::Auto,
                view_formats: Vec::new(),
            };
            self.surface.configure(device.wgpu_device(), &configuration);
            let target = |format| texture(device, size, samples, format, TextureUsages::empty());
            (
                (size, samples),
                Targets { multisampled: (samples > 1).then(|| target(COLOR)), depth: target(DEPTH) },
            )
        });
        self.targets.insert(made).1.clone()
    }

    pub fn shadow_map(&mut self, device: &RenderDevice, side: u32) -> TextureView {
        let kept = self.shadow_map.take().filter(|(key, _)| *key == side);
        let make = || (side, texture(device, UVec2::splat(side), 1, SHADOW, TextureUsages::TEXTURE_BINDING));
        self.shadow_map.insert(kept.unwrap_or_else(make)).1.clone()
    }
}

fn texture(
    device: &RenderDevice,
    size: UVec2,
    samples: u32,
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    let descriptor = TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: samples,
        dimension: TextureDimension::D2,
        format,
        usage: usage | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&default())
}
