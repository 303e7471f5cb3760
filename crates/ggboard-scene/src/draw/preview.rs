//! The chosen character, turning slowly before the game.

use bevy::prelude::*;
use ggboard_scene::Cue;
use ggboard_scene::camera::View;

use crate::camera::Viewpoint;
use crate::frame::{Cued, Frame, Next, Step};
use crate::look::{Finish, Look, Part};
use crate::models::Models;
use crate::shape::{Disc, Shape, rgba};

/// Radians a second: once round in ten seconds.
const TURN_RATE: f32 = 0.63;
/// The angle that it starts at, which shows its face and one side.
const FIRST_ANGLE: f32 = -0.5;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(obey).add_systems(Update, turn.in_set(Step::Follow));
}

#[derive(Component)]
#[require(Look)]
struct Turntable {
    character: String,
    color: ggboard_scene::Color,
    angle: f32,
    /// A soft patch under the base, so that it does not seem to float over the page.
    shade: Handle<Mesh>,
}

fn obey(
    cued: On<Cued>,
    mut commands: Commands,
    shown: Query<Entity, With<Turntable>>,
    mut models: ResMut<Models>,
) {
    if matches!(cued.cue, Cue::Preview { .. } | Cue::Board(_)) {
        shown.iter().for_each(|entity| commands.entity(entity).despawn());
    }
    if let Cue::Preview { ref character, color } = cued.cue {
        models.request(character);
        let character = character.clone();
        commands.queue(move |world: &mut World| {
            let mut shade = Shape::default();
            for step in 0..6 {
                shade.disc(Vec2::ZERO, -0.09, 0.52 + 0.02 * step as f32, Disc::plain(rgba(0, 0.035)));
            }
            let shade = shade.add_to(world);
            world.spawn(Turntable { character, color, angle: FIRST_ANGLE, shade });
        });
    }
}

fn turn(
    shown: Single<(&mut Turntable, &mut Transform, &mut Look)>,
    mut viewpoint: ResMut<Viewpoint>,
    mut frame: ResMut<Frame>,
    models: Res<Models>,
) {
    let (mut turntable, mut transform, mut look) = shown.into_inner();
    // The page shows a still portrait meanwhile, which a pawn should not cover.
    if models.is_expected(&turntable.character) {
        return;
    }
    if !frame.reduced_motion {
        turntable.angle = (turntable.angle + TURN_RATE * frame.seconds().min(0.2)) % std::f32::consts::TAU;
        frame.next = Next::AtLeisure;
    }
    let (mut dress, height) = models.look(&turntable.character, turntable.color);
    dress.0.push(Part::new(turntable.shade.clone(), Finish::Highlight));
    (*look, transform.rotation) = (dress, Quat::from_rotation_y(turntable.angle));
    viewpoint.view = Some(View::portrait(height, frame.size));
}
