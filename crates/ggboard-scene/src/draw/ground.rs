//! The card that bears the board's picture, and the table that it lies on.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use ggboard_scene::Layout;
use ggboard_scene::plan::Plan;

use crate::board::Board;
use crate::camera::Viewpoint;
use crate::frame::Step;
use crate::look::{Finish, Look, Part};
use crate::relief;
use crate::shape::{Shape, lift, rgba};

const MARGIN: Vec4 = rgba(0xfbf4e4, 1.0);
const EDGE: Vec4 = rgba(0xe2d2b0, 1.0);
/// The ground of a board without a picture.
const FELT: Vec4 = rgba(0x4c9481, 1.0);
/// Straight pieces in each rounded corner.
const CORNER_STEPS: u32 = 6;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_table_in_view.in_set(Step::Follow));
}

#[derive(Component)]
struct Table;

/// How far the table is below the picture, in units.
pub(crate) fn thickness(plan: &Plan) -> f32 {
    0.25 + 0.018 * plan.half.min_element()
}

pub(crate) fn parts(
    world: &mut World,
    layout: &Layout,
    plan: &Plan,
    picture: Option<Handle<Image>>,
) -> [Part; 2] {
    let color = if picture.is_some() { Vec4::ONE } else { FELT };
    // Without a picture its size means nothing: the felt reaches under every tile.
    let border = (plan.half + plan.picture[0]).min(plan.half - plan.picture[1]).min_element();
    let is_sized = picture.is_some() || layout.scenery.is_some();
    let area = if is_sized { plan.picture } else { [border - plan.half, plan.half - border] };
    let (mut face, mut card) = (Shape::default(), card(plan, area, border));
    if let Some(scenery) = &layout.scenery {
        face = relief::land(plan, scenery, color.truncate());
        relief::add_cliffs(&mut card, plan, EDGE);
    } else {
        face.rectangle(area, [Vec2::ZERO, Vec2::ONE], color);
    }
    let finish = if layout.scenery.is_some() { Finish::Land } else { Finish::Ground };
    let face = Part { texture: picture.unwrap_or_default(), ..Part::new(face.add_to(world), finish) };
    [face, Part::new(card.add_to(world), Finish::Ground)]
}

/// The margin round `area` and the card's sides. Nothing lies under the picture, so no pixel is drawn twice.
fn card(plan: &Plan, [min, max]: [Vec2; 2], rounding: f32) -> Shape {
    let corners = [max, Vec2::new(min.x, max.y), min, Vec2::new(max.x, min.y)];
    let mut outline = Vec::new();
    for (quarter, inner) in corners.into_iter().enumerate() {
        let centre = (plan.half - rounding) * Vec2::from_angle((quarter as f32 + 0.5) * FRAC_PI_2).signum();
        outline.extend((0..=CORNER_STEPS).map(|step| {
            let angle = (quarter as f32 + step as f32 / CORNER_STEPS as f32) * FRAC_PI_2;
            (inner, centre + rounding * Vec2::from_angle(angle))
        }));
    }
    let (mut card, bottom) = (Shape::default(), -thickness(plan));
    for (&(inner, outer), &(next_inner, next)) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        card.facet([next, outer, inner, next_inner].map(|point| lift(point, 0.0)), MARGIN);
        card.facet([lift(outer, 0.0), lift(next, 0.0), lift(next, bottom), lift(outer, bottom)], EDGE);
    }
    card
}

pub(crate) fn table(world: &mut World, wood: Handle<Image>) -> impl Bundle + use<> {
    let mut top = Shape::default();
    top.rectangle([Vec2::NEG_ONE, Vec2::ONE], [Vec2::ZERO; 2], Vec4::ONE);
    let part = Part { texture: wood, ..Part::new(top.add_to(world), Finish::Table) };
    (Table, Look(vec![part]))
}

/// The table has no end: one square travels with the camera, and its grain is fixed to the world.
fn keep_table_in_view(
    mut table: Single<&mut Transform, With<Table>>,
    board: If<Res<Board>>,
    viewpoint: Res<Viewpoint>,
) {
    /// The farthest ground that the lowest camera sees, in multiples of its reach.
    const HORIZON: f32 = 20.0;
    let Some(view) = viewpoint.view else { return };
    let depth = thickness(&board.plan);
    table.translation = lift(view.focus, -depth);
    table.scale = Vec3::splat(HORIZON * (view.reach + depth));
}
