//! Sets a board up in the last one's place, and fetches the textures that it needs before it can be shown.

use bevy::prelude::*;
use ggboard_scene::plan::Plan;
use ggboard_scene::{Cue, Layout};
use wasm_bindgen_futures::spawn_local;

use crate::board::Board;
use crate::frame::Cued;
use crate::look::Look;
use crate::tiles::Lettering;
use crate::{ground, page, picture, tiles};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

fn obey(cued: On<Cued>, mut commands: Commands, shown: Option<Res<Board>>) {
    let layout = match &cued.cue {
        Cue::Board(layout) if shown.as_ref().is_none_or(|shown| shown.layout != *layout) => Some(layout),
        Cue::Preview { .. } => None,
        _ => return,
    };
    if let Some(shown) = shown {
        commands.entity(shown.entity).despawn();
        commands.remove_resource::<Board>();
    }
    if let Some(layout) = layout {
        let entity = commands.spawn(Transform::IDENTITY).id();
        commands.insert_resource(Board {
            plan: Plan::new(layout),
            dressed: false,
            layout: layout.clone(),
            entity,
        });
        spawn_local(dress(entity, layout.clone()));
    }
}

/// A texture that fails is left out: the board still plays, on a plain ground.
async fn dress(entity: Entity, layout: Layout) {
    let host = page::host();
    let picture = match &layout.picture {
        Some(url) => {
            host.picture(url).await.inspect_err(|_| host.warn("the board's picture is unreadable")).ok()
        }
        None => None,
    };
    let lettering = Lettering::new(&layout);
    let letters = host.lettering(lettering.cells(), lettering.columns()).await.ok();
    let wood = host.wood().await.ok();
    page::change(|world| {
        // Another board may have taken this one's place meanwhile.
        let Some(mut board) = world.get_resource_mut::<Board>().filter(|board| board.entity == entity) else {
            return;
        };
        board.dressed = true;
        let plan = board.plan.clone();
        let [picture, letters, wood] =
            [picture, letters, wood].map(|pixels| Some(picture::texture(world, &pixels?)));
        let mut parts = tiles::parts(world, &layout, &plan, picture.is_some());

        parts.extend(letters.and_then(|letters| lettering.part(world, &layout, &plan, letters)));
        parts.extend(ground::parts(world, &plan, picture));
        let table = ground::table(world, wood);
        world.entity_mut(entity).insert(Look(parts)).with_child(table);
    });
}
