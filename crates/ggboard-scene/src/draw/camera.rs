//! Steers the library's camera rig by cues and gestures, and turns taps into picked tiles.

use bevy::prelude::*;
use ggboard_scene::camera::{Rig, Subject, View};
use ggboard_scene::{Cue, PieceId, Report};
use serde::Deserialize;

use crate::board::Board;
use crate::frame::{Cued, Frame, Outbox, Step};
use crate::markers::Markers;
use crate::pieces::Figure;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_observer(obey)
        .add_observer(steer)
        .add_systems(Update, aim.in_set(Step::Aim));
}

#[derive(Resource, Default)]
pub(crate) struct Viewpoint {
    pub rig: Rig,
    /// None while there is nothing to show.
    pub view: Option<View>,
    followed: Option<PieceId>,
    /// The middle of the followed piece, and the radius of a ball that holds it.
    pub subject: Option<Vec4>,
}

/// What `web/gestures.js` makes of pointers and the wheel, in CSS pixels.
#[derive(Event, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gesture {
    Drag([f32; 2]),
    Pan([f32; 2]),
    Zoom { factor: f32, at: [f32; 2] },
    Tap([f32; 2]),
}

fn obey(cued: On<Cued>, mut viewpoint: ResMut<Viewpoint>) {
    match cued.cue {
        Cue::Camera(projection) => viewpoint.rig.switch(projection),
        Cue::Headroom(pixels) => viewpoint.rig.set_headroom(pixels.into()),
        Cue::Overview(overview) => viewpoint.rig.set_overview(overview),
        Cue::Home => viewpoint.rig.home(),
        Cue::Follow(piece) if piece != viewpoint.followed => {
            viewpoint.followed = piece;
            viewpoint.rig.recentre();
        }
        _ => {}
    }
}

fn steer(
    gesture: On<Gesture>,
    mut viewpoint: ResMut<Viewpoint>,
    mut outbox: ResMut<Outbox>,
    markers: Res<Markers>,
    board: Option<Res<Board>>,
) {
    let (Some(board), Some(view)) = (board, viewpoint.view) else { return };
    match *gesture.event() {
        Gesture::Drag(pixels) => viewpoint.rig.drag(pixels.into()),
        Gesture::Pan(pixels) => viewpoint.rig.pan(pixels.into()),
        Gesture::Zoom { factor, at } => viewpoint.rig.zoom(factor, at.into()),
        Gesture::Tap(at) => {
            let (ids, tiles) = markers.offered(&board);
            outbox.0.extend(
                view.pick(at.into(), &tiles, &board.plan.terrain).map(|index| Report::Picked(ids[index])),
            );
        }
    }
}

fn aim(
    mut viewpoint: ResMut<Viewpoint>,
    mut frame: ResMut<Frame>,
    figures: Query<(&Figure, &Transform)>,
    markers: Res<Markers>,
    board: Option<Res<Board>>,
) {
    let shown_before = viewpoint.view.take().is_some();
    let Some(board) = board.filter(|board| board.dress.is_some()) else { return };
    let followed = figures.iter().find(|(figure, _)| Some(figure.piece.id) == viewpoint.followed);
    // Another piece's fork is no reason to look away from the followed piece.
    let options = if markers.active == viewpoint.followed { markers.offered(&board).1 } else { Vec::new() };
    viewpoint.subject = followed.map(|(figure, place)| {
        let reach = Vec2::new(figure.height, place.scale.x).length() / 2.0;
        (place.translation + figure.height / 2.0 * Vec3::Y).extend(reach)
    });
    let followed = followed.map(|(_, place)| place.translation.xz());
    let subject =
        Subject { half: board.plan.half, followed, options: &options, terrain: &board.plan.terrain };
    let seconds = if shown_before { frame.seconds() } else { f32::INFINITY };
    let (view, gliding) = viewpoint.rig.advance(subject, frame.size, seconds);
    viewpoint.view = Some(view);
    if gliding {
        frame.keep_moving();
    }
}
