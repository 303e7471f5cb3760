//! The functions that the loader calls.

use bevy::prelude::*;
use ggboard_scene::Report;
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::camera::{Gesture, Viewpoint};
use crate::frame::{Cued, Frame, Next, Outbox};
use crate::models::Models;
use crate::page::{self, Host, change, host};
use crate::render;

/// Builds the app on this canvas, in steps between which the page handles its own events.
#[wasm_bindgen]
pub async fn start(canvas: JsValue, page: Host, adapt_quality: bool) -> Result<(), String> {
    page::set_host(page);
    std::panic::set_hook(Box::new(|panic| host().fail(&panic.to_string())));
    let gpu = render::Gpu::open(canvas).await?;
    host().sleep(0).await;
    let mut app = App::new();
    render::install(&mut app, gpu);
    host().sleep(0).await;
    app.add_plugins(crate::plugin);
    app.world_mut().resource_mut::<Frame>().adapt_quality = adapt_quality;
    app.finish();
    app.cleanup();
    // These set up the schedules and compile the shaders, so that the first visible frame is an ordinary one.
    while !render::is_warm(&app) {
        host().sleep(0).await;
        app.update();
    }
    page::keep(app);
    Ok(())
}

/// Applies a cue at once, frame or no frame: a hidden canvas must not pile them up.
#[wasm_bindgen]
pub fn cue(json: &str, now: f64) {
    match serde_json::from_str(json) {
        Ok(cue) => change(|world| world.trigger(Cued { cue, now })),
        Err(error) => host().warn(&format!("unreadable cue: {error}")),
    }
}

#[wasm_bindgen]
pub fn gesture(json: &str) {
    if let Ok(gesture) = serde_json::from_str::<Gesture>(json) {
        change(|world| world.trigger(gesture));
    }
}

/// Steps the scene to `now` and draws it if it changed, or if `stale` says that the canvas may be blank.
/// Returns when the next frame is due, as a [`Next`].
#[wasm_bindgen]
pub fn frame(now: f64, width: f32, height: f32, pixel_ratio: f32, stale: bool) -> u8 {
    let next = page::with_app(|app| {
        app.world_mut().resource_mut::<Frame>().begin(now, Vec2::new(width, height), pixel_ratio, stale);
        app.update();
        let complete = render::is_complete(app);
        end_frame(app.world_mut(), complete)
    });
    next.unwrap_or(Next::Rest) as u8
}

/// Closes a frame; `complete` says that the renderer had all that it needed.
fn end_frame(world: &mut World, complete: bool) -> Next {
    let viewpoint = world.resource::<Viewpoint>();
    let drawn = complete && viewpoint.view.is_some() && !world.resource::<Models>().worth_waiting_for();
    let report = if world.contains_resource::<Board>() {
        Report::Drawn(viewpoint.rig.projection())
    } else {
        Report::PreviewDrawn
    };
    let mut frame = world.resource_mut::<Frame>();
    if !complete {
        frame.keep_moving();
    }
    let next = frame.next;
    if drawn && std::mem::take(&mut frame.awaited) {
        world.resource_mut::<Outbox>().0.push(report);
    }
    next
}

/// The reports since the last call, as JSON.
#[wasm_bindgen]
pub fn reports() -> Vec<String> {
    let take = |app: &mut App| std::mem::take(&mut app.world_mut().resource_mut::<Outbox>().0);
    let reports: Vec<Report> = page::with_app(take).unwrap_or_default();
    reports.iter().filter_map(|report| serde_json::to_string(report).ok()).collect()
}
