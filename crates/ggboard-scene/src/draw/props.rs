//! The props' models, and the one mesh that all of a map's props make.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use ggboard_scene::plan::Plan;
use ggboard_scene::{Cue, Prop, Scenery};
use wasm_bindgen_futures::spawn_local;

use crate::frame::Cued;
use crate::obj::{self, Group};
use crate::shape::{Shape, Vertex};
use crate::{page, relief};

/// Where their OBJ files lie among the models.
const FOLDER: &str = "props";
/// On a slope a prop sinks as far as the ground falls within this share of its size, so that no side floats.
const FOOTING: f32 = 0.2;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PropModels>().add_observer(request);
}

#[derive(Resource, Default)]
pub(crate) struct PropModels {
    loaded: BTreeMap<String, Vec<Group>>,
    on_their_way: BTreeSet<String>,
}

/// One that failed is asked for again with the next map. Play waits for none of them.
fn request(cued: On<Cued>, mut models: ResMut<PropModels>) {
    let Cue::Board(layout) = &cued.cue else { return };
    for Prop { model, .. } in layout.scenery.iter().flat_map(|scenery| &scenery.props) {
        if !models.loaded.contains_key(model) && models.on_their_way.insert(model.clone()) {
            spawn_local(fetch(model.clone()));
        }
    }
}

async fn fetch(name: String) {
    let read = obj::read(FOLDER, &name).await;
    page::change(|world| {
        let mut models = world.resource_mut::<PropModels>();
        models.on_their_way.remove(&name);
        match read {
            Ok(groups) => drop(models.loaded.insert(name, groups)),
            Err(fault) => page::host().warn(&format!("{name}.obj: {fault}; that prop is left out")),
        }
    });
}

impl PropModels {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.loaded.len()
    }

    /// The props at the points that `shows` allows. A vertex's colour has the firelight in place of an opacity, and its
    /// `uv` says whether it shines.
    pub fn merged(&self, plan: &Plan, scenery: &Scenery, shows: impl Fn(Vec2) -> bool) -> Shape {
        let (mut shape, firelight) = (Shape::default(), relief::firelight(plan, scenery));
        for prop in &scenery.props {
            let at = plan.point(Vec2::new(prop.x, prop.y));
            let Some(groups) = self.loaded.get(&prop.model).filter(|_| shows(at)) else { continue };
            let round =
                [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * FOOTING * prop.size);
            let foot =
                round.into_iter().map(|it| plan.terrain.height(it)).fold(plan.terrain.height(at), f32::min);
            let (foot, turn) = (Vec3::new(at.x, foot, at.y), Quat::from_rotation_y(-prop.turn.to_radians()));
            let glow = firelight(at);
            for Group { triangles, shines, .. } in groups {
                let placed = |corner: Vertex| Vertex {
                    position: foot + turn * corner.position * prop.size,
                    normal: turn * corner.normal,
                    uv: Vec2::splat(f32::from(*shines)),
                    color: corner.color.with_w(glow),
                };
                triangles.iter().for_each(|triangle| shape.triangle(triangle.map(placed)));
            }
        }
        shape
    }
}
