//! Copies into the render world all that a frame's pixels depend on. Equal snapshots give equal pixels,
//! so a frame that would change nothing is never drawn.

use bevy::prelude::*;
use bevy::render::{Extract, ExtractSchedule, RenderApp};
use ggboard_scene::camera::View;
use ggboard_scene::quality::Quality;

use super::canvas::Canvas;
use crate::board::Board;
use crate::camera::Viewpoint;
use crate::frame::Frame;
use crate::ground;
use crate::light::Light;
use crate::look::{Finish, Look};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).init_resource::<Latest>().add_systems(ExtractSchedule, extract);
}

#[derive(Resource, Default)]
pub(super) struct Latest {
    /// None while there is nothing to show.
    pub snapshot: Option<Snapshot>,
    /// The canvas may have lost its picture.
    pub stale: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct Snapshot {
    pub view: View,
    pub light: Light,
    pub quality: Quality,
    /// In device pixels.
    pub surface: UVec2,
    /// Half the board's size, and its thickness.
    pub card: Vec3,
    /// Whether the ground is a world's, on which marks take shadows themselves.
    pub is_world: bool,
    /// The ball round the followed piece, and the way from there to the eye. No prop is drawn along it.
    pub clearing: [Vec4; 2],
    /// In drawing order.
    pub draws: Vec<Draw>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Draw {
    pub finish: Finish,
    pub mesh: AssetId<Mesh>,
    pub texture: AssetId<Image>,
    pub tint: Vec4,
    pub place: Transform,
}

impl Snapshot {
    pub fn casters(&self) -> impl Iterator<Item = &Draw> {
        self.draws.iter().filter(|draw| draw.finish.casts_shadows())
    }

    /// When only the camera has moved, the shadow map is still good.
    pub fn same_shadows(&self, other: &Self) -> bool {
        (self.light, self.quality) == (other.light, other.quality) && self.casters().eq(other.casters())
    }
}

fn extract(
    mut latest: ResMut<Latest>,
    canvas: Res<Canvas>,
    looks: Extract<Query<(&Look, &Transform)>>,
    frame: Extract<Res<Frame>>,
    viewpoint: Extract<Res<Viewpoint>>,
    light: Extract<Res<Light>>,
    board: Extract<Option<Res<Board>>>,
) {
    let mut draws = Vec::new();
    for (look, &place) in looks.iter() {
        draws.extend(look.0.iter().map(|part| Draw {
            finish: part.finish,
            mesh: part.mesh.id(),
            texture: part.texture.id(),
            tint: part.tint,
            place,
        }));
    }
    draws.sort_by_key(|draw| draw.finish);
    let quality = frame.quality();
    let surface = quality.surface(frame.size, frame.pixel_ratio, canvas.limit);
    let card =
        board.as_ref().map_or(Vec3::ONE, |board| board.plan.half.extend(ground::thickness(&board.plan)));
    let is_world = board.as_ref().is_some_and(|board| board.layout.scenery.is_some());
    let snapshot = viewpoint.view.map(|view| {
        let clearing = viewpoint
            .subject
            .filter(|_| is_world)
            .map(|ball| [ball, view.toward_eye(ball.xyz()).extend(0.0)]);
        Snapshot {
            view,
            light: **light,
            quality,
            surface,
            card,
            is_world,
            clearing: clearing.unwrap_or_default(),
            draws,
        }
    });
    *latest = Latest { snapshot, stale: frame.stale };
}
