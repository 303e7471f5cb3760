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
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimePlugin;
use bevy::window::ExitCondition;
pub(crate) use canvas::Gpu;

use crate::page;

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
