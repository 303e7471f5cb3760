//! The ambient light, the directional light, and the part of the board that its shadow map covers.

use bevy::prelude::*;
use ggboard_scene::light::Lighting;

use crate::board::Board;
use crate::camera::Viewpoint;
use crate::frame::Frame;
use crate::shape::lift;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Light>().add_systems(PostUpdate, shine);
}

#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub(crate) struct Light {
    pub ambient: Vec3,
    pub sun_color: Vec3,
    pub toward_sun: Vec3,
    pub shadow_from_world: Mat4,
    /// The side of one texel of the shadow map, in units.
    pub texel: f32,
}

/// The map covers an ordinary board whole, and never moves. On a vast one it covers what is in view, in
/// steps of whole texels, so that shadows' edges do not crawl.
pub(crate) fn shine(
    mut light: ResMut<Light>,
    viewpoint: Res<Viewpoint>,
    frame: Res<Frame>,
    board: Option<Res<Board>>,
) {
    /// In units: room for a jump above the board's corner, and the least that a vast board's map covers.
    const HEADROOM: f32 = 4.0;
    const LEAST: f32 = 48.0;
    let Some(view) = viewpoint.view else { return };
    let scenery = board.as_ref().and_then(|board| board.layout.scenery.as_ref());
    let Lighting { ambient, lit, toward_sun, .. } = scenery.map(|it| it.light).unwrap_or_default().lighting();
    (light.ambient, light.sun_color, light.toward_sun) =
        (ambient, (lit - ambient) / toward_sun.y, toward_sun);
    let (centre, radius) = board.map_or((Vec2::ZERO, 1.5), |board| {
        let whole = board.plan.half.length() + HEADROOM;
        let seen = (2.0 * view.reach).log2().ceil().exp2().max(LEAST);
        if whole <= seen { (Vec2::ZERO, whole) } else { (view.focus, seen) }
    });
    light.texel = 2.0 * radius / frame.quality().shadow_map as f32;
    let sun_from_world = Mat4::look_to_rh(Vec3::ZERO, -light.toward_sun, Vec3::Y);
    let centre = (sun_from_world.transform_point3(lift(centre, 0.0)) / light.texel).round() * light.texel;
    let (min, max) = (centre - radius, centre + radius);
    light.shadow_from_world =
        Mat4::orthographic_rh(min.x, max.x, min.y, max.y, -max.z - radius, -min.z) * sun_from_world;
}
