//! The pipelines over `scene.wgsl`, and the layouts of what they are given.

use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, texture_depth_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy::shader::Shader;
use ggboard_scene::quality::Quality;

use super::canvas;
use super::snapshot::Latest;
use crate::look::Finish;

const OVER: Option<BlendState> = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
const DARKEN: BlendComponent = BlendComponent {
    src_factor: BlendFactor::Dst,
    dst_factor: BlendFactor::Zero,
    operation: BlendOperation::Add,
};

/// The entry points and the blending for each finish. What is blended writes no depth.
const SHADERS: [(&[Finish], &str, &str, Option<BlendState>); 8] = [
    (&[Finish::Piece], "solid", "solid", None),
    (&[Finish::Ground], "painted", "ground", None),
    (&[Finish::Table], "table", "table", None),
    (&[Finish::Mark, Finish::Fog, Finish::Highlight], "mark", "mark", OVER),
    (&[Finish::Text], "text", "text", OVER),
    (&[Finish::Shade], "shade", "shade", Some(BlendState { color: DARKEN, alpha: DARKEN })),
    (&[Finish::Land], "land", "land", None),
    (&[Finish::Prop], "prop", "prop", None),
];
/// The first so many are compiled at the start, and the rest when a world is first shown.
const USUAL_SHADERS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    let source = Shader::from_wgsl(include_str!("scene.wgsl"), "scene.wgsl");
    let shader = app.world_mut().resource_mut::<Assets<Shader>>().add(source);
    let queue = move |mut commands: Commands, cache: Res<PipelineCache>, device: Res<RenderDevice>| {
        commands.insert_resource(Pipelines::new(&shader, &cache, &device));
    };
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, queue)
        .add_systems(Render, queue_next.in_set(RenderSystems::Prepare));
}

/// `Scene` in the shader.
#[derive(ShaderType, Default)]
pub(super) struct SceneUniform {
    pub clip_from_world: Mat4,
    pub shadow_from_world: Mat4,
    pub ambient: Vec4,
    pub sun_color: Vec4,
    pub toward_sun: Vec4,
    pub toward_eye: Vec4,
    pub card: Vec4,
    pub followed: Vec4,
    pub followed_to_eye: Vec4,
}

/// `Part` in the shader.
#[derive(ShaderType)]
pub(super) struct PartUniform {
    pub world_from_part: Mat4,
    pub tint: Vec4,
}

#[derive(Resource)]
pub(super) struct Pipelines {
    /// The bind groups: the uniforms, the shadow map, a part's texture.
    pub layouts: [BindGroupLayoutDescriptor; 3],
    pub shadow: CachedRenderPipelineId,
    /// For each of [`SHADERS`], with one sample a pixel and with several.
    color: Vec<[CachedRenderPipelineId; 2]>,
    shader: Handle<Shader>,
    pub shadow_sampler: Sampler,
    repeating: Sampler,
    /// Without anisotropy and with it.
    clamped: [Sampler; 2],
}

impl Pipelines {
    fn new(shader: &Handle<Shader>, cache: &PipelineCache, device: &RenderDevice) -> Self {
        let layouts = layouts();
        let shadow = cache.queue_render_pipeline(RenderPipelineDescriptor {
            layout: layouts[..1].to_vec(),
            vertex: vertex(shader, "shadow"),
            depth_stencil: Some(depth(canvas::SHADOW, true)),
            ..default()
        });
        let linear =
            SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
        let mipmapped = |address, anisotropy_clamp| {
            device.create_sampler(&SamplerDescriptor {
                address_mode_u: address,
                address_mode_v: address,
                mipmap_filter: MipmapFilterMode::Linear,
                anisotropy_clamp,
                ..linear.clone()
            })
        };
        let comparing = SamplerDescriptor { compare: Some(CompareFunction::LessEqual), ..linear.clone() };
        Self {
            layouts,
            shadow,
            color: Vec::new(),
            shader: shader.clone(),
            shadow_sampler: device.create_sampler(&comparing),
            repeating: mipmapped(AddressMode::Repeat, 1),
            clamped: [1, Quality::FULL.anisotropy]
                .map(|anisotropy| mipmapped(AddressMode::ClampToEdge, anisotropy)),
        }
    }

    pub fn all_queued(&self) -> bool {
        self.color.len() >= USUAL_SHADERS
    }

    pub fn color(&self, finish: Finish, quality: Quality) -> Option<CachedRenderPipelineId> {
        let shader = SHADERS.iter().position(|(finishes, ..)| finishes.contains(&finish))?;
        Some(self.color.get(shader)?[usize::from(quality.samples > 1)])
    }

    pub fn sampler(&self, finish: Finish, quality: Quality) -> &Sampler {
        match finish {
            Finish::Table | Finish::Piece => &self.repeating,
            _ => {
                &self.clamped
                    [usize::from(matches!(finish, Finish::Ground | Finish::Land) && quality.anisotropy > 1)]
            }
        }
    }
}

/// Compiling holds up the page, so each update takes on one shader.
fn queue_next(mut pipelines: ResMut<Pipelines>, cache: Res<PipelineCache>, latest: Res<Latest>) {
    if pipelines.all_queued() && latest.snapshot.as_ref().is_none_or(|snapshot| !snapshot.is_world) {
        return;
    }
    let Some(&(_, vertices, fragments, blend)) = SHADERS.get(pipelines.color.len()) else { return };
    let pair = [1, Quality::FULL.samples].map(|count| {
        cache.queue_render_pipeline(RenderPipelineDescriptor {
            layout: pipelines.layouts.to_vec(),
            vertex: vertex(&pipelines.shader, vertices),
            primitive: PrimitiveState { cull_mode: Some(Face::Back), ..default() },
            depth_stencil: Some(depth(canvas::DEPTH, blend.is_none())),
            multisample: MultisampleState { count, ..default() },
            fragment: Some(FragmentState {
                shader: pipelines.shader.clone(),
                entry_point: Some(fragments.into()),
                targets: vec![Some(ColorTargetState { blend, ..canvas::COLOR.into() })],
                ..default()
            }),
            ..default()
        })
    });
    pipelines.color.push(pair);
}

/// Every mesh is a [`Shape`](crate::shape::Shape), whose attributes Bevy lays out in this order.
fn vertex(shader: &Handle<Shader>, entry: &str) -> VertexState {
    let attributes =
        [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_UV_0, Mesh::ATTRIBUTE_COLOR];
    let formats = attributes.map(|attribute| attribute.format);
    VertexState {
        shader: shader.clone(),
        entry_point: Some(format!("{entry}_vertex").into()),
        buffers: vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, formats)],
        ..default()
    }
}

fn depth(format: TextureFormat, is_solid: bool) -> DepthStencilState {
    DepthStencilState {
        format,
        depth_write_enabled: Some(is_solid),
        depth_compare: Some(CompareFunction::Less),
        stencil: default(),
        bias: default(),
    }
}

fn layouts() -> [BindGroupLayoutDescriptor; 3] {
    let uniforms = (uniform_buffer::<SceneUniform>(false), uniform_buffer::<PartUniform>(true));
    let shadow = (texture_depth_2d(), sampler(SamplerBindingType::Comparison));
    let texture =
        (texture_2d(TextureSampleType::Float { filterable: true }), sampler(SamplerBindingType::Filtering));
    [
        BindGroupLayoutDescriptor::new(
            "uniforms",
            &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, uniforms),
        ),
        BindGroupLayoutDescriptor::new(
            "shadow",
            &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, shadow),
        ),
        BindGroupLayoutDescriptor::new(
            "texture",
            &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, texture),
        ),
    ]
}
