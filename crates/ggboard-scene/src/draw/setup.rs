//! Sets a board up in the last one's place, and fetches the textures that it needs before it can be shown.
//!
//! Of a world's maps one is active. The last few before it are asleep: they keep their meshes and textures, and are not
//! drawn. The rest are unloaded.

use bevy::prelude::*;
use ggboard_scene::plan::Plan;
use ggboard_scene::{Cue, Layout};
use wasm_bindgen_futures::spawn_local;

use crate::board::Board;
use crate::camera::Viewpoint;
use crate::frame::Cued;
use crate::look::{Look, Part};
use crate::tiles::Lettering;
use crate::{ground, page, picture, tiles};

/// So a world never takes the memory of more than three maps.
const MOST_ASLEEP: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Kept>().add_observer(obey);
}

#[derive(Resource, Default)]
struct Kept {
    /// The least recent first.
    asleep: Vec<(Layout, Vec<Part>)>,
    wood: Option<Handle<Image>>,
}

fn obey(
    cued: On<Cued>,
    mut commands: Commands,
    mut kept: ResMut<Kept>,
    mut viewpoint: ResMut<Viewpoint>,
    shown: Option<Res<Board>>,
) {
    let layout = match &cued.cue {
        Cue::Board(layout) if shown.as_ref().is_none_or(|shown| shown.layout != *layout) => Some(layout),
        Cue::Preview { .. } => None,
        _ => return,
    };
    let woken = kept.asleep.iter().position(|(asleep, _)| Some(asleep) == layout);
    let woken = woken.map(|index| kept.asleep.remove(index).1);
    if let Some(shown) = shown {
        commands.entity(shown.entity).despawn();
        commands.remove_resource::<Board>();
        let dress = shown.dress.clone().filter(|_| shown.layout.scenery.is_some());
        kept.asleep.extend(dress.map(|dress| (shown.layout.clone(), dress)));
    }
    let most = if layout.is_some_and(|layout| layout.scenery.is_some()) { MOST_ASLEEP } else { 0 };
    let unloaded = kept.asleep.len().saturating_sub(most);
    kept.asleep.drain(..unloaded);
    // The camera cuts to the new board.
    viewpoint.view = None;
    let Some(layout) = layout else { return };
    let entity = commands.spawn(Transform::IDENTITY).id();
    commands.insert_resource(Board { plan: Plan::new(layout), dress: None, layout: layout.clone(), entity });
    match woken {
        Some(dress) => commands.queue(move |world: &mut World| wear(world, dress)),
        None => spawn_local(dress(entity, layout.clone(), kept.wood.is_none())),
    }
}

/// A texture that fails is left out: the board still plays, on a plain ground.
async fn dress(entity: Entity, layout: Layout, needs_wood: bool) {
    let host = page::host();
    let picture = match &layout.picture {
        Some(url) => {
            host.picture(url).await.inspect_err(|_| host.warn("the board's picture is unreadable")).ok()
        }
        None => None,
    };
    let lettering = Lettering::new(&layout);
    let letters = host.lettering(lettering.cells(), lettering.columns()).await.ok();
    let wood = if needs_wood { host.wood().await.ok() } else { None };
    page::change(|world| {
        // Another board may have taken this one's place meanwhile.
        let Some(board) = world.get_resource::<Board>().filter(|board| board.entity == entity) else {
            return;
        };
        let plan = board.plan.clone();
        let [picture, letters, wood] =
            [picture, letters, wood].map(|pixels| Some(picture::texture(world, &pixels?)));
        if wood.is_some() {
            world.resource_mut::<Kept>().wood = wood;
        }
        let mut parts = tiles::parts(world, &layout, &plan, picture.is_some());
        parts.extend(letters.and_then(|letters| lettering.part(world, &layout, &plan, letters)));
        parts.extend(ground::parts(world, &layout, &plan, picture));
        wear(world, parts);
    });
}

fn wear(world: &mut World, dress: Vec<Part>) {
    let mut board = world.resource_mut::<Board>();
    board.dress = Some(dress.clone());
    let (entity, wood) = (board.entity, world.resource::<Kept>().wood.clone());
    let table = ground::table(world, wood.unwrap_or_default());
    world.entity_mut(entity).insert(Look(dress)).with_child(table);
}
