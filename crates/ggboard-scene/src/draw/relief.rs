//! The ground of a world as meshes: the land, the cliffs at its edge, and the fog that lies on it.

use bevy::prelude::*;
use ggboard_scene::plan::Plan;
use ggboard_scene::{Scenery, light};

use crate::shape::{Shape, Vertex};

/// Flames and fog are worked out at corners that are about this many units apart.
const FINENESS: f32 = 1.5;
/// Unless that would take more squares a side than this.
const MOST_SQUARES: u32 = 128;
/// A little of the land shows through, as a hint of what is to come.
const THICKEST_FOG: f32 = 0.9;

/// Each of the terrain's squares is divided alike both ways, so the sheet lies exactly on its triangles.
fn sheet(plan: &Plan, corner: impl Fn(Vec2, Vec2) -> Vertex) -> Shape {
    let (grid, [min, max]) = (plan.terrain.grid(), plan.picture);
    let parts = (plan.terrain.square().max_element() / FINENESS).ceil() as u32;
    let mut sheet = Shape::default();
    sheet.sheet(grid * parts.min(MOST_SQUARES / grid.max_element()).max(1), |uv| {
        corner(min + (max - min) * uv, uv)
    });
    sheet
}

/// How much light the map's flames throw on a point.
pub(crate) fn firelight(plan: &Plan, scenery: &Scenery) -> impl Fn(Vec2) -> f32 + use<> {
    let strength = scenery.light.lighting().flames;
    let flames = scenery.props.iter().filter(|prop| prop.glow * strength > 0.0);
    let flames: Vec<_> = flames.map(|prop| (plan.point(Vec2::new(prop.x, prop.y)), prop.glow)).collect();
    move |point| strength * light::glow(point, &flames)
}

/// In place of an opacity, its colour has the firelight.
pub(crate) fn land(plan: &Plan, scenery: &Scenery, color: Vec3) -> Shape {
    let (terrain, firelight) = (&plan.terrain, firelight(plan, scenery));
    sheet(plan, |point, uv| Vertex {
        position: terrain.point(point),
        normal: terrain.normal(point, terrain.square()),
        uv,
        color: color.extend(firelight(point)),
    })
}

/// A mark whose rim is all of it.
pub(crate) fn fog(plan: &Plan, scenery: &Scenery, reached: &[Vec2]) -> Shape {
    let color = scenery.light.lighting().fog;
    sheet(plan, |point, _| Vertex {
        position: plan.terrain.point(point),
        normal: Vec3::ZERO,
        uv: Vec2::ZERO,
        color: color.extend(THICKEST_FOG * light::fog(point, reached)),
    })
}

/// Closes the land's edge down to the card.
pub(crate) fn add_cliffs(card: &mut Shape, plan: &Plan, color: Vec4) {
    let ([min, max], grid) = (plan.picture, plan.terrain.grid());
    let round = [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y), min];
    for (&[from, to], steps) in round.array_windows().zip([grid.y, grid.x, grid.y, grid.x]) {
        for step in 0..steps {
            let [a, b] =
                [step, step + 1].map(|step| plan.terrain.point(from.lerp(to, step as f32 / steps as f32)));
            if a.y + b.y > 0.0 {
                let normal = (b - a).cross(Vec3::Y).normalize_or(Vec3::Y);
                card.face(
                    [a, a.with_y(0.0), b.with_y(0.0), b].map(|corner| (corner, normal, Vec2::ZERO)),
                    color,
                );
            }
        }
    }
}
