//! The patches of board on which pieces' shadows can fall. Only these read the shadow map: the rest of
//! the board, which is nearly all of the screen, is drawn in full sun at a fraction of the cost.

use bevy::prelude::*;

use crate::board::Board;

use crate::light::{self, Light};
use crate::look::{Finish, Pool};
use crate::pieces::Figure;
use crate::shape::{Shape, lift};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Square>().add_systems(PostUpdate, spread.after(light::shine));
}

/// Of side 1.
#[derive(Resource)]
struct Square(Handle<Mesh>);

impl FromWorld for Square {
    fn from_world(world: &mut World) -> Self {
        let mut square = Shape::default();
        square.rectangle([Vec2::splat(-0.5), Vec2::splat(0.5)], [Vec2::ZERO; 2], Vec4::ONE);
        Self(square.add_to(world))
    }
}

#[derive(Component, Default)]
struct Patch;

fn spread(
    mut pool: Pool<Patch>,
    figures: Query<(&Figure, &Transform), Without<Patch>>,
    (square, light): (Res<Square>, Res<Light>),
    board: Option<Res<Board>>,
) {
    // The ground of a world reads the shadow map all over.
    let half =
        board.filter(|board| board.layout.scenery.is_none()).map_or(Vec2::ZERO, |board| board.plan.half);
    let card = Rect::from_center_half_size(Vec2::ZERO, half);
    let on_ground = |point: Vec3| point.xz() - light.toward_sun.xz() * point.y / light.toward_sun.y;
    let mut patches: Vec<Rect> = Vec::new();
    for (figure, place) in &figures {
        let [feet, head] = [0.0, figure.height].map(|height| on_ground(place.translation + height * Vec3::Y));
        let mut patch = Rect::from_corners(feet, head).inflate(0.65 * place.scale.x).intersect(card);
        // Patches that overlap would darken a shadow twice.
        while let Some(other) = patches.iter().position(|other| !other.intersect(patch).is_empty()) {
            patch = patch.union(patches.swap_remove(other));
        }
        patches.extend((!patch.is_empty()).then_some(patch));
    }
    let place = |patch: Rect| {
        Transform::from_translation(lift(patch.center(), 0.0)).with_scale(lift(patch.size(), 1.0))
    };
    pool.show(Finish::Shade, patches.into_iter().map(|patch| (&square.0, place(patch))));
}
