//! Rings on the board: round the piece whose turn it is, and on the tiles on offer.
//! They keep still, so a player who thinks for a minute costs no frames.

use bevy::prelude::*;
use ggboard_scene::terrain::Terrain;
use ggboard_scene::{Cue, PieceId};

use crate::board::Board;
use crate::frame::{Cued, Step};
use crate::look::{Finish, Pool};
use crate::pieces::Figure;
use crate::shape::{Disc, Shape, rgba};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Markers>().add_observer(obey).add_systems(Update, lay.in_set(Step::Follow));
}

#[derive(Resource)]
pub(crate) struct Markers {
    options: Vec<u32>,
    pub active: Option<PieceId>,
    option_ring: Handle<Mesh>,
    active_ring: Handle<Mesh>,
}

#[derive(Component, Default)]
struct Ring;

impl FromWorld for Markers {
    fn from_world(world: &mut World) -> Self {
        // Light between dark, to show on any picture.
        let (mut option, mut active) = (Shape::default(), Shape::default());
        option.disc(Vec2::ZERO, 0.0, 1.5, Disc::ring(rgba(0x1d2430, 0.85), 0.68));
        option.disc(Vec2::ZERO, 0.0, 1.41, Disc { opacity: 0.25, ..Disc::ring(rgba(0xffdf3d, 1.0), 0.78) });
        active.disc(Vec2::ZERO, 0.0, 1.46, Disc { opacity: 0.3, ..Disc::ring(rgba(0x1d2430, 0.45), 0.9) });
        active.disc(Vec2::ZERO, 0.0, 1.38, Disc::ring(rgba(0xffffff, 1.0), 0.87));
        Self {
            options: Vec::new(),
            active: None,
            option_ring: option.add_to(world),
            active_ring: active.add_to(world),
        }
    }
}

impl Markers {
    /// The id and centre of each tile on offer.
    pub fn offered(&self, board: &Board) -> (Vec<u32>, Vec<Vec2>) {
        self.options.iter().filter_map(|&id| Some((id, board.plan.tile(id)?))).unzip()
    }
}

fn obey(cued: On<Cued>, mut markers: ResMut<Markers>) {
    match &cued.cue {
        Cue::Options(options) => markers.options.clone_from(options),
        Cue::Active(piece) => markers.active = *piece,
        _ => {}
    }
}

fn lay(
    mut rings: Pool<Ring>,
    figures: Query<(&Figure, &Transform), Without<Ring>>,
    markers: Res<Markers>,
    board: Option<Res<Board>>,
) {
    let mut wanted = Vec::new();
    if let Some(board) = &board {
        let active = figures.iter().find(|(figure, _)| Some(figure.piece.id) == markers.active);
        wanted.extend(
            active.map(|(_, place)| (&markers.active_ring, place.translation.xz(), place.scale.x / 2.0)),
        );
        wanted.extend(markers.offered(board).1.into_iter().map(|tile| (&markers.option_ring, tile, 1.0)));
    }

    let terrain = board.as_ref().map_or(Terrain::LEVEL, |board| &board.plan.terrain);
    let place = |at, radius| Transform {
        translation: terrain.point(at),
        rotation: Quat::from_rotation_arc(Vec3::Y, terrain.normal(at, Vec2::ONE)),
        scale: Vec3::splat(radius),
    };
    rings.show(Finish::Highlight, wanted.into_iter().map(|(mesh, at, radius)| (mesh, place(at, radius))));
}
