//! A small renderer on Bevy's render world: one shadow pass and one colour pass, straight to the canvas.
//!
//! It stands in for `bevy_pbr` and `bevy_core_pipeline`, whose generality costs a phone megabytes of code,
//! seconds of shader compilation and several full-screen passes a frame. Bevy still owns the entities,
//! uploads the meshes and textures, and compiles the pipelines.

mod canvas;
mod passes;
mod pipelines;
mod snapshot;

use bevy::diagnostic::FrameCountPlugin;
use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimePlugin;
use bevy::window::ExitCondition;
pub(crate) use canvas::Gpu;

use crate::page;

/// What an entity shows. Its `Transform` is in world space, parent or no parent.
#[derive(Component, Default)]
#[require(Transform)]
pub(crate) struct Look(pub Vec<Part>);

/// One draw call.
#[derive(Clone)]
pub(crate) struct Part {
    pub mesh: Handle<Mesh>,
    /// Bevy's default image is white.
    pub texture: Handle<Image>,
    pub tint: Vec4,
    pub finish: Finish,
}

impl Part {
    pub fn new(mesh: Handle<Mesh>, finish: Finish) -> Self {
        Self { mesh, texture: Handle::default(), tint: Vec4::ONE, finish }
    }

    pub fn tinted(self, color: ggboard_scene::Color) -> Self {
        Self { tint: Vec3::from(color.map(|channel| f32::from(channel) / 255.0)).extend(1.0), ..self }
    }
}

/// How a part is shaded, in drawing order. Marks and text are painted on the ground with no depth test,
/// which no distance can make flicker; the pieces then stand over them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finish {
    Ground,
    Table,
    Mark,
    Text,
    Highlight,
    /// Where the pieces' shadows may fall on all of the above.
    Shade,
    /// The only parts that cast shadows.
    Piece,
}

/// Entities marked `M`, which show a list of meshes that may differ in every frame.
#[derive(SystemParam)]
pub(crate) struct Pool<'w, 's, M: Component> {
    commands: Commands<'w, 's>,
    members: Query<'w, 's, (&'static mut Transform, &'static mut Look), With<M>>,
}

impl<M: Component + Default> Pool<'_, '_, M> {
    /// Spare entities stay, with nothing to show, until they are needed again.
    pub fn show<'a>(
        &mut self,
        finish: Finish,
        meshes: impl IntoIterator<Item = (&'a Handle<Mesh>, Transform)>,
    ) {
        let mut wanted =
            meshes.into_iter().map(|(mesh, place)| (place, Look(vec![Part::new(mesh.clone(), finish)])));
        for (mut transform, mut look) in &mut self.members {
            (*transform, *look) = wanted.next().unwrap_or_default();
        }
        for member in wanted {
            self.commands.spawn((M::default(), member));
        }
    }
}

/// Adds the least of Bevy that its render world needs, and the passes.
pub(crate) fn install(app: &mut App, Gpu { creation, canvas }: Gpu) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() },
        AssetPlugin::default(),
        RenderPlugin { render_creation: creation, synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        MeshPlugin,
        pipelines::plugin,
        snapshot::plugin,
        passes::plugin,
    ))
    .init_resource::<ClearColor>()
    .insert_resource(RenderErrorHandler(|error, _, _| {
        // The loader then calls the app no more, so nothing is left to stop.
        page::host().fail(&format!("{:?} error: {}", error.ty, error.description));
        RenderErrorPolicy::Ignore
    }));
    app.sub_app_mut(RenderApp).insert_resource(canvas);
}

/// Whether updates have compiled every shader.
pub(crate) fn is_warm(app: &App) -> bool {
    app.sub_app(RenderApp).world().get_resource().is_some_and(pipelines::Pipelines::all_queued)
}

/// Whether the canvas shows the scene as it is now.
pub(crate) fn is_complete(app: &App) -> bool {
    app.sub_app(RenderApp).world().resource::<passes::Shown>().complete
}
