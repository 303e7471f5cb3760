//! Keeps the fog and the props of the map in view up to date. A map that is asleep holds neither.

use bevy::prelude::*;
use ggboard_scene::{Cue, light};

use crate::board::Board;
use crate::frame::{Cued, Step};
use crate::look::{Finish, Look, Part};
use crate::props::PropModels;
use crate::relief;

/// A prop shows where the fog is thinner than this.
const THIN_FOG: f32 = 0.6;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Reached>().add_observer(obey).add_systems(Update, lay.in_set(Step::Follow));
}

#[derive(Resource, Default)]
struct Reached(Vec<u32>);

/// A child of the board, with what it was made for: the tiles that were reached, and the models that had come.
#[derive(Component, PartialEq)]
struct Laid(Vec<Vec2>, usize);

fn obey(cued: On<Cued>, mut reached: ResMut<Reached>) {
    if let Cue::Reached(tiles) = &cued.cue {
        reached.0.clone_from(tiles);
    }
}

fn lay(
    mut commands: Commands,
    laid: Option<Single<(Entity, &Laid)>>,
    (reached, models): (Res<Reached>, Res<PropModels>),
    board: If<Res<Board>>,
) {
    let (Some(scenery), plan) = (&board.layout.scenery, &board.plan) else { return };
    let tiles = reached.0.iter().filter(|_| scenery.fog).filter_map(|&id| plan.tile(id));
    let wanted = Laid(tiles.collect(), models.count());
    match laid.map(Single::into_inner) {
        Some((_, laid)) if *laid == wanted => return,
        Some((entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
    let props = models.merged(plan, scenery, |at| !scenery.fog || light::fog(at, &wanted.0) < THIN_FOG);
    let fog = scenery.fog.then(|| (relief::fog(plan, scenery, &wanted.0), Finish::Fog));
    let parent = board.entity;
    commands.queue(move |world: &mut World| {
        let shapes = [(props, Finish::Prop)].into_iter().chain(fog).filter(|(shape, _)| !shape.is_empty());
        let parts = shapes.map(|(shape, finish)| Part::new(shape.add_to(world), finish)).collect();
        world.spawn((wanted, Look(parts), ChildOf(parent)));
    });
}
