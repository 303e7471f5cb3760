//! Draws a snapshot: the pieces and props into the shadow map, then everything onto the canvas.

use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::mesh::allocator::MeshAllocator;
use bevy::render::mesh::{RenderMesh, RenderMeshBufferInfo};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::shader::ShaderCacheError;
use wgpu::CurrentSurfaceTexture;

use super::canvas::Canvas;
use super::pipelines::{PartUniform, Pipelines, SceneUniform};
use super::snapshot::{Draw, Latest, Snapshot};
use crate::look::Finish;
use crate::page;

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<Shown>()
        .add_systems(RenderGraph, render.in_set(RenderGraphSystems::Render));
}

/// What the canvas shows.
#[derive(Resource, Default)]
pub(super) struct Shown {
    snapshot: Option<Snapshot>,
    /// False when something was not yet on the GPU, and the frame must be tried again.
    pub complete: bool,
}

#[derive(SystemParam)]
struct Painter<'w, 's> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    cache: Res<'w, PipelineCache>,
    pipelines: Res<'w, Pipelines>,
    meshes: Res<'w, RenderAssets<RenderMesh>>,
    allocator: Res<'w, MeshAllocator>,
    images: Res<'w, RenderAssets<GpuImage>>,
    scene_uniform: Local<'s, UniformBuffer<SceneUniform>>,
    part_uniforms: Local<'s, DynamicUniformBuffer<PartUniform>>,
}

/// A draw with all that it needs on the GPU.
struct Call<'a> {
    finish: Finish,
    pipeline: &'a RenderPipeline,
    texture: BindGroup,
    uniform_offset: u32,
    vertices: &'a Buffer,
    first_vertex: i32,
    indices: &'a Buffer,
    index_range: Range<u32>,
}

fn render(mut painter: Painter, mut canvas: ResMut<Canvas>, mut shown: ResMut<Shown>, latest: Res<Latest>) {
    for pipeline in painter.cache.pipelines() {
        if let CachedPipelineState::Err(error @ ShaderCacheError::ProcessShaderError(_)) = &pipeline.state {
            return page::host().fail(&error.to_string());
        }
    }
    let painted = match &latest.snapshot {
        Some(snapshot) if latest.stale || shown.snapshot.as_ref() != Some(snapshot) => {
            let shadows_kept = shown.snapshot.as_ref().is_some_and(|shown| shown.same_shadows(snapshot));
            painter.paint(&mut canvas, snapshot, shadows_kept)
        }
        None if shown.snapshot.is_some() => painter.wipe(&mut canvas),
        _ => Some(()),
    };
    shown.complete = painted.is_some();
    if shown.complete {
        shown.snapshot.clone_from(&latest.snapshot);
    }
}

impl Painter<'_, '_> {
    /// Draws all of the snapshot or, if something is not ready, nothing.
    fn paint(&mut self, canvas: &mut Canvas, snapshot: &Snapshot, shadows_kept: bool) -> Option<()> {
        let offsets = self.write_uniforms(snapshot);
        let call = |(draw, offset)| self.call(draw, offset, snapshot);
        let calls: Vec<_> = snapshot.draws.iter().zip(offsets).map(call).collect::<Option<_>>()?;
        let shadow_pipeline = self.cache.get_render_pipeline(self.pipelines.shadow)?;
        let targets = canvas.targets(&self.device, snapshot.surface, snapshot.quality.samples);
        let shadow_map = canvas.shadow_map(&self.device, snapshot.quality.shadow_map);
        let uniforms = (self.scene_uniform.binding()?, self.part_uniforms.binding()?);
        let uniforms = self.bind(0, &BindGroupEntries::sequential(uniforms));
        let shadows =
            self.bind(1, &BindGroupEntries::sequential((&shadow_map, &self.pipelines.shadow_sampler)));

        self.present(canvas, |encoder, surface| {
            if !shadows_kept {
                let depth_stencil_attachment = Some(depth(&shadow_map, StoreOp::Store));
                let mut pass = encoder
                    .begin_render_pass(&RenderPassDescriptor { depth_stencil_attachment, ..default() });
                pass.set_pipeline(shadow_pipeline);
                for call in calls.iter().filter(|call| call.finish.casts_shadows()) {
                    call.issue(&mut pass, &uniforms);
                }
            }
            let color = match &targets.multisampled {
                Some(samples) => color(samples, Some(surface)),
                None => color(surface, None),
            };
            let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
                color_attachments: &[Some(color)],
                depth_stencil_attachment: Some(depth(&targets.depth, StoreOp::Discard)),
                ..default()
            });
            pass.set_bind_group(1, &*shadows, &[]);
            for call in &calls {
                pass.set_pipeline(call.pipeline);
                pass.set_bind_group(2, &*call.texture, &[]);
                call.issue(&mut pass, &uniforms);
            }
        })
    }

    /// Leaves the canvas transparent, so that the page's own view shows until there is something to draw.
    fn wipe(&self, canvas: &mut Canvas) -> Option<()> {
        self.present(canvas, |encoder, surface| {
            let color_attachments = &[Some(color(surface, None))];
            encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..default() });
        })
    }

    fn present(
        &self,
        canvas: &Canvas,
        record: impl FnOnce(&mut CommandEncoder, &WgpuTextureView),
    ) -> Option<()> {
        let (CurrentSurfaceTexture::Success(surface) | CurrentSurfaceTexture::Suboptimal(surface)) =
            canvas.surface.get_current_texture()
        else {
            return None;
        };
        let mut encoder = self.device.create_command_encoder(&default());
        record(&mut encoder, &surface.texture.create_view(&default()));
        self.queue.submit([encoder.finish()]);
        surface.present();
        Some(())
    }

    /// Returns each draw's offset among the parts' uniforms.
    fn write_uniforms(
        &mut self,
        Snapshot { view, light, quality, card, draws, is_world, clearing, .. }: &Snapshot,
    ) -> Vec<u32> {
        self.scene_uniform.set(SceneUniform {
            clip_from_world: view.clip_from_world,
            shadow_from_world: light.shadow_from_world,
            ambient: light.ambient.extend(0.0),
            sun_color: light.sun_color.extend(1.0 / quality.shadow_map as f32),
            toward_sun: light.toward_sun.extend(light.texel),
            toward_eye: view.back.extend((0.02 * view.reach).max(1.0)),
            card: card.extend(f32::from(*is_world)),
            followed: clearing[0],
            followed_to_eye: clearing[1],
        });
        self.scene_uniform.write_buffer(&self.device, &self.queue);
        self.part_uniforms.clear();
        let push = |draw: &Draw| {
            self.part_uniforms.push(&PartUniform { world_from_part: draw.place.to_matrix(), tint: draw.tint })
        };
        let offsets = draws.iter().map(push).collect();
        self.part_uniforms.write_buffer(&self.device, &self.queue);
        offsets
    }

    fn call(&self, draw: &Draw, uniform_offset: u32, snapshot: &Snapshot) -> Option<Call<'_>> {
        let vertices = self.allocator.mesh_vertex_slice(&draw.mesh)?;
        let indices = self.allocator.mesh_index_slice(&draw.mesh)?;
        let RenderMeshBufferInfo::Indexed { count, .. } = self.meshes.get(draw.mesh)?.buffer_info else {
            return None;
        };
        let texture = (
            &self.images.get(draw.texture)?.texture_view,
            self.pipelines.sampler(draw.finish, snapshot.quality),
        );
        Some(Call {
            finish: draw.finish,
            pipeline: self.cache.get_render_pipeline(self.pipelines.color(draw.finish, snapshot.quality)?)?,
            texture: self.bind(2, &BindGroupEntries::sequential(texture)),
            uniform_offset,
            vertices: vertices.buffer,
            first_vertex: vertices.range.start as i32,
            indices: indices.buffer,
            index_range: indices.range.start..indices.range.start + count,
        })
    }

    fn bind(&self, group: usize, entries: &[BindGroupEntry]) -> BindGroup {
        self.device.create_bind_group(
            None,
            &self.cache.get_bind_group_layout(&self.pipelines.layouts[group]),
            entries,
        )
    }
}

impl Call<'_> {
    fn issue(&self, pass: &mut wgpu::RenderPass, uniforms: &BindGroup) {
        pass.set_bind_group(0, &**uniforms, &[self.uniform_offset]);
        pass.set_vertex_buffer(0, *self.vertices.slice(..));
        pass.set_index_buffer(*self.indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(self.index_range.clone(), self.first_vertex, 0..1);
    }
}

fn color<'a>(
    view: &'a WgpuTextureView,
    resolve_target: Option<&'a WgpuTextureView>,
) -> RenderPassColorAttachment<'a> {
    // A phone's GPU never writes discarded samples out to memory.
    let store = if resolve_target.is_some() { StoreOp::Discard } else { StoreOp::Store };
    let ops = Operations { load: LoadOp::Clear(wgpu::Color::TRANSPARENT), store };
    RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops }
}

fn depth(view: &WgpuTextureView, store: StoreOp) -> RenderPassDepthStencilAttachment<'_> {
    RenderPassDepthStencilAttachment {
        view,
        depth_ops: Some(Operations { load: LoadOp::Clear(1.0), store }),
        stencil_ops: None,
    }
}
