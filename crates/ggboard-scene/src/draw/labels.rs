//! Tells the page where its HTML labels belong.

use bevy::prelude::*;
use ggboard_scene::{Anchor, Cue, Report};

use crate::board::Board;
use crate::camera::Viewpoint;
use crate::frame::{Cued, Frame, Outbox};
use crate::markers::Markers;
use crate::pieces::Figure;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LastReport>().add_observer(obey).add_systems(PostUpdate, report);
}

#[derive(Resource, Default)]
struct LastReport(Option<Report>);

/// A view that has just taken the canvas knows no labels, even if none has moved.
fn obey(cued: On<Cued>, mut last: ResMut<LastReport>) {
    if let Cue::Board(_) = cued.cue {
        last.0 = None;
    }
}

fn report(
    mut last: ResMut<LastReport>,
    mut outbox: ResMut<Outbox>,
    figures: Query<(&Figure, &Transform)>,
    (viewpoint, frame): (Res<Viewpoint>, Res<Frame>),
    markers: Res<Markers>,
    board: Option<Res<Board>>,
) {
    let (Some(view), Some(board)) = (viewpoint.view, board) else {
        last.0 = None;
        return;
    };
    let anchor = |id, point| view.project(point).map(|Vec2 { x, y }| Anchor { id, x, y });
    let above = |(figure, place): (&Figure, &Transform)| {
        // Seen from overhead, the top of a piece on the screen is its base's far edge, not its head.
        let clearance = view.up * place.scale.x * (0.1 + 0.45 * view.back.y.powi(4));
        let (id, feet) = (figure.piece.id.0, place.translation);
        anchor(id, feet + figure.height * Vec3::Y + clearance).or_else(|| anchor(id, feet))
    };
    let mut pieces: Vec<_> = figures.iter().filter_map(above).collect();
    pieces.sort_by_key(|anchor| anchor.id);
    let (ids, tiles) = markers.offered(&board);
    let options = ids
        .into_iter()
        .zip(tiles)
        .filter_map(|(id, tile)| anchor(id.into(), board.plan.terrain.point(tile)))
        .collect();
    let labels = Report::Labels { pieces, options };
    if frame.stale || last.0.as_ref() != Some(&labels) {
        outbox.0.push(last.0.insert(labels).clone());
    }
}
