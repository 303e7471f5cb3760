//! The pieces: where they stand, how they hop, jump and cheer, and which way they face.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use ggboard_scene::motion::{self, ease};
use ggboard_scene::plan::Plan;
use ggboard_scene::{Cue, Piece, PieceId};

use crate::board::Board;
use crate::frame::{Cued, Frame, Step};
use crate::look::Look;
use crate::models::{COIN_HEIGHT, Models};
use crate::shape::lift;

/// Half-lives in seconds, of a turn on the spot and of a step aside for a newcomer.
const TURN_HALF_LIFE: f32 = 0.05;
const SHUFFLE_HALF_LIFE: f32 = 0.07;
/// Nearer than this, in units or radians, a piece has arrived and frames can stop.
const ARRIVED: f32 = 0.01;
/// The share of its size at which a piece is gone in a portal.
const SPECK: f32 = 0.01;
const CHEER_MILLIS: f64 = 2400.0;
const CHEER_LEAPS: f32 = 4.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(obey).add_systems(Update, travel.in_set(Step::Move));
}

#[derive(Component)]
#[require(Look)]
pub(crate) struct Figure {
    /// Its `tile` is where the piece stands or is bound.
    pub piece: Piece,
    /// How tall it is, in units.
    pub height: f32,
    /// None until the next frame puts the piece straight on its spot.
    pose: Option<Pose>,
    trip: Option<Trip>,
    /// When it began to cheer.
    cheer: Option<f64>,
    passage: Option<Passage>,
}

/// The way into a portal, or out of one.
#[derive(Clone, Copy)]
struct Passage {
    start: f64,
    millis: f64,
    is_leaving: bool,
}

#[derive(Clone, Copy)]
struct Pose {
    /// From the tile's centre.
    offset: Vec2,
    radius: f32,
    /// How many pieces are under it.
    level: f32,
    /// The angle from facing down the picture.
    heading: f32,
}

#[derive(Clone, Copy)]
struct Trip {
    /// The tile that it left: frames may be too slow to have shown the piece land there.
    from: Vec2,
    pose: Option<Pose>,
    start: f64,
    millis: f64,
    jump: bool,
}

fn obey(
    cued: On<Cued>,
    mut commands: Commands,
    mut figures: Query<(Entity, &mut Figure)>,
    mut models: ResMut<Models>,
    board: Option<Res<Board>>,
) {
    let plan = board.as_ref().map(|board| &board.plan);
    let tile = |id| plan.and_then(|plan| plan.tile(id));
    match cued.cue {
        Cue::Board(_) | Cue::Preview { .. } => {
            figures.iter().for_each(|(entity, _)| commands.entity(entity).despawn())
        }
        Cue::Pieces(ref pieces) => {
            let mut pieces: Vec<_> =
                pieces.iter().filter(|piece| tile(piece.tile).is_some()).cloned().collect();
            pieces.iter().for_each(|piece| models.request(&piece.character));
            for (entity, mut figure) in &mut figures {
                match pieces.iter().position(|piece| piece.id == figure.piece.id) {
                    Some(index) => figure.update(pieces.remove(index)),
                    None if figure.passage.is_some_and(|passage| passage.is_leaving) => {}
                    None => commands.entity(entity).despawn(),
                }
            }
            for piece in pieces {
                commands.spawn(Figure {
                    piece,
                    pose: None,
                    height: 0.0,
                    trip: None,
                    cheer: None,
                    passage: None,
                });
            }
        }
        Cue::Hop { piece, to, millis } | Cue::Jump { piece, to, millis } if tile(to).is_some() => {
            for (_, mut figure) in figures.iter_mut().filter(|(_, figure)| figure.piece.id == piece) {
                let from = tile(figure.piece.tile).unwrap_or_default();
                let jump = matches!(cued.cue, Cue::Jump { .. });
                figure.trip =
                    Some(Trip { from, pose: figure.pose, start: cued.now, millis: millis.into(), jump });
                figure.piece.tile = to;
            }
        }
        Cue::Leave { piece, millis } | Cue::Arrive { piece, millis } => {
            let is_leaving = matches!(cued.cue, Cue::Leave { .. });
            for (_, mut figure) in figures.iter_mut().filter(|(_, figure)| figure.piece.id == piece) {
                figure.passage = Some(Passage { start: cued.now, millis: millis.into(), is_leaving });
            }
        }
        Cue::Cheer { piece } => {
            for (_, mut figure) in figures.iter_mut().filter(|(_, figure)| figure.piece.id == piece) {
                figure.cheer = Some(cued.now);
            }
        }
        _ => {}
    }
}

impl Figure {
    fn update(&mut self, piece: Piece) {
        if piece.tile != self.piece.tile {
            (self.pose, self.trip, self.cheer) = (None, None, None);
        }
        self.passage.take_if(|passage| passage.is_leaving);
        self.piece = piece;
    }

    /// Moves toward `goal` for one frame. Returns the piece's place, and whether it has further to go.
    fn advance(&mut self, goal: Pose, plan: &Plan, frame: &Frame) -> (Transform, bool) {
        // How far something that began at `start` has got; none once it is over.
        let progress = |start: f64, millis: f64| {
            let elapsed = (frame.now - start).max(0.0);
            (elapsed < millis && !frame.reduced_motion).then(|| (elapsed / millis) as f32)
        };
        let mut pose = self.pose.unwrap_or(goal);
        let (mut height, mut facing, mut spin) = (plan.hop_height(0.0), goal.heading, 0.0);
        let mut centre = plan.tile(self.piece.tile).unwrap_or_default();
        let mut floor = plan.terrain.height(centre + pose.offset);
        let (mut last, mut share) = (pose, ease(frame.seconds(), SHUFFLE_HALF_LIFE));
        if let Some(trip) = self.trip.take() {
            let t = progress(trip.start, trip.millis).unwrap_or(1.0);
            let way = centre - trip.from;
            (last, share) = (trip.pose.unwrap_or(goal), t);
            floor = plan.terrain.height(trip.from + last.offset).lerp(floor, t);
            centre = motion::along(trip.from.into(), centre.into(), t).into();
            // Over a valley it flies straight, and over a hill it keeps clear.
            floor = floor.max(plan.terrain.height(centre));
            height = if trip.jump { plan.jump_height(t, way.length()) } else { plan.hop_height(t) };
            if t < 1.0 {
                (self.trip, facing) = (Some(trip), way.try_normalize().map_or(facing, heading));
            }
        }
        (pose.offset, pose.radius) =
            (last.offset.lerp(goal.offset, share), last.radius.lerp(goal.radius, share));
        pose.level = last.level.lerp(goal.level, share);
        pose.heading += motion::turn(pose.heading, facing) * ease(frame.seconds(), TURN_HALF_LIFE);
        match self.cheer.and_then(|start| progress(start, CHEER_MILLIS)) {
            Some(t) => {
                height = height.max(plan.hop_height((t * CHEER_LEAPS).fract()));
                spin = TAU * (1.0 - (PI * t).cos());
            }
            None => self.cheer = None,
        }
        let mut size = 1.0;
        if let Some(Passage { start, millis, is_leaving }) = self.passage {
            let t = progress(start, millis);
            let gone = if is_leaving { t.unwrap_or(1.0) } else { 1.0 - t.unwrap_or(1.0) };
            (size, spin, height) =
                ((1.0 - gone * gone).max(SPECK), spin + 1.5 * TAU * gone * gone, height + gone);
            self.passage = self.passage.filter(|_| is_leaving || t.is_some());
        }
        let left = pose.offset.distance(goal.offset) + (pose.radius - goal.radius).abs();
        let left = left + (pose.level - goal.level).abs() + motion::turn(pose.heading, facing).abs();
        let moving = self.trip.is_some() || self.cheer.is_some() || self.passage.is_some() || left > ARRIVED;
        let pose = *self.pose.insert(if moving { pose } else { goal });
        let height = floor + height + pose.level * COIN_HEIGHT * 2.0 * pose.radius;
        let place = Transform::from_translation(lift(centre + pose.offset, height))
            .with_rotation(Quat::from_rotation_y(pose.heading + spin))
            .with_scale(Vec3::splat(2.0 * pose.radius * size));
        (place, moving)
    }
}

/// Models face +Z.
fn heading(direction: Vec2) -> f32 {
    direction.x.atan2(direction.y)
}

/// What other pieces need to know of a piece, to stand beside it or under it.
struct Stand {
    tile: u32,
    pile: PieceId,
    level: u8,
    landed: bool,
}

fn travel(
    mut commands: Commands,
    mut figures: Query<(Entity, &mut Figure, &mut Transform, &mut Look)>,
    mut frame: ResMut<Frame>,
    board: If<Res<Board>>,
    models: Res<Models>,
) {
    let plan = &board.plan;
    let stand = |Figure { piece, trip, .. }: &Figure| Stand {
        tile: piece.tile,
        pile: piece.pile(),
        level: piece.level,
        landed: trip.is_none_or(|trip| frame.now >= trip.start + trip.millis),
    };
    let stands: Vec<_> = figures.iter().map(|(_, figure, ..)| stand(figure)).collect();
    for (entity, mut figure, mut transform, mut look) in &mut figures {
        let is_over = |passage: Passage| frame.reduced_motion || frame.now >= passage.start + passage.millis;
        if figure.passage.is_some_and(|passage| passage.is_leaving && is_over(passage)) {
            commands.entity(entity).despawn();
        }
        let (tile, level, pile) = (figure.piece.tile, figure.piece.level, figure.piece.pile());
        let mut sharers = stands.iter().filter(|stand| stand.tile == tile);
        let (index, piles) = motion::crowd(sharers.clone().map(|stand| stand.pile.0), pile.0);
        let covered = sharers.any(|stand| stand.pile == pile && stand.level > level && stand.landed);
        let spot = motion::spread(index, piles, f32::sin);
        let goal = Pose {
            offset: spot.offset.into(),
            radius: spot.radius,
            level: level.into(),
            heading: plan.onward(tile).map_or(0.0, heading),
        };
        let (place, moving) = figure.advance(goal, plan, &frame);
        let Piece { character, color, .. } = &figure.piece;
        let (dress, height) = if covered { models.coin(*color) } else { models.look(character, *color) };
        (*transform, *look, figure.height) = (place, dress, height * place.scale.y);
        if moving {
            frame.keep_moving();
        }
    }
}
