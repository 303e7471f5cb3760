//! The 3D view's wasm binary: a Bevy app that `web/loader.js` starts, cues and steps a frame at a time.

mod board;
mod camera;
mod drape;
mod exports;
mod frame;
mod ground;
mod labels;
mod light;
mod look;
mod markers;
mod models;
mod obj;
mod page;
mod picture;
mod pieces;
mod preview;
mod props;
mod relief;
mod render;
mod scenery;
mod setup;
mod shade;
mod shape;
mod tiles;

use bevy::prelude::*;

fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        setup::plugin,
        ground::plugin,
        props::plugin,
        scenery::plugin,
        models::plugin,
        pieces::plugin,
        markers::plugin,
        preview::plugin,
        camera::plugin,
        light::plugin,
        shade::plugin,
        labels::plugin,
    ));
}

/// The module has nothing to do until the loader calls [`exports::start`].
fn main() {}
