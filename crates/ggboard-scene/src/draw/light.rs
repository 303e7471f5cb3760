//! The ambient light, the directional light, and the part of the board that its shadow map covers.

use bevy::prelude::*;

use crate::board::Board;
use crate::camera::Viewpoint;
use crate::frame::Frame;
use crate::shape::lift;

/// Toward the sun: high, and over the player's left shoulder, so faces are lit and shadows still show.
const SUN: Vec3 = Vec3::new(-0.56, 0.76, 0.33);
/// What a surface in shadow gets; a little blue, like daylight. The sun adds the rest, so that lit ground
/// shows its picture's exact colours.
const AMBIENT: Vec3 = Vec3::new(0.6, 0.62, 0.68);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Light>().add_systems(PostUpdate, cover_the_view);
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Light {
    pub ambient: Vec3,
    pub sun_color: Vec3,
    pub toward_sun: Vec3,
    pub shadow_from_world: Mat4,
    /// The side of one texel of the shadow map, in units.
    pub texel: f32,
}

impl Default for Light {
    fn default() -> Self {
        let toward_sun = SUN.normalize();
        let sun_color = (1.0 - AMBIENT) / toward_sun.y;
        Self { ambient: AMBIENT, sun_color, toward_sun, shadow_from_world: Mat4::IDENTITY, texel: 0.0 }
    }
}

/// The map covers an ordinary board whole, and never moves. On a vast one it covers what is in view, in
/// steps of whole texels, so that shadows' edges do not crawl.
fn cover_the_view(
    mut light: ResMut<Light>,
    viewpoint: Res<Viewpoint>,
    frame: Res<Frame>,
    board: Option<Res<Board>>,
) {
    /// In units: room for a jump above the board's corner, and the least that a vast board's map covers.
    const HEADROOM: f32 = 4.0;
    const LEAST: f32 = 48.0;
    let Some(view) = viewpoint.view else { return };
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
