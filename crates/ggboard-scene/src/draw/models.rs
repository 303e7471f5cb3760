//! The characters' models: OBJ through `bevy_obj`, coloured by their MTL and its PNG, on a base in the
//! piece's colour. A pawn stands in for a model that has not come or cannot be read.

use std::collections::BTreeMap;

use bevy::prelude::*;
use ggboard_scene::Cue;
use wasm_bindgen_futures::spawn_local;

use crate::frame::Cued;
use crate::look::{Finish, Look, Part};
use crate::obj::{self, Group};
use crate::page;
use crate::picture::{self, Pixels};
use crate::shape::Shape;

/// How long the first picture of a board waits for its models before pawns will do, in milliseconds.
const PATIENCE: u32 = 4000;
/// The room on a base, whose own radius is ½.
const WIDEST: f32 = 0.49;
const TALLEST: f32 = 1.4;
/// The top of the base, where a model's feet are.
const FLOOR: f32 = 0.06;
/// The base reaches below the piece's own height, down through its tile's disc to the board.
const BASE: [[f32; 2]; 5] = [[0.0, -0.09], [0.5, -0.09], [0.5, 0.025], [0.46, FLOOR], [0.0, FLOOR]];
/// A piece under another is a coin this thick, with a pale edge by which the coins can be counted.
pub(crate) const COIN_HEIGHT: f32 = 0.2;
const COIN_EDGE: [[f32; 2]; 3] = [[0.44, FLOOR - 0.02], [0.48, FLOOR], [0.48, COIN_HEIGHT - 0.09]];
#[rustfmt::skip]
const PAWN: [[f32; 2]; 12] = [
    [0.34, FLOOR], [0.32, 0.16], [0.19, 0.28], [0.11, 0.6], [0.2, 0.64], [0.1, 0.69],
    [0.18, 0.76], [0.21, 0.86], [0.18, 0.96], [0.13, 1.02], [0.07, 1.05], [0.0, 1.06],
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Models>().add_observer(forget_failures);
}

/// A download may have failed only because the network was down, so each game tries again.
fn forget_failures(cued: On<Cued>, mut models: ResMut<Models>) {
    if matches!(cued.cue, Cue::Board(_)) {
        models.by_character.retain(|_, model| !matches!(model, Model::Missing));
    }
}

enum Model {
    /// On its way, and not for long yet.
    Expected,
    /// Late, or unreadable.
    Missing,
    Loaded {
        parts: Vec<Part>,
        height: f32,
    },
}

#[derive(Resource)]
pub(crate) struct Models {
    base: Handle<Mesh>,
    pawn: Handle<Mesh>,
    coin_edge: Handle<Mesh>,
    by_character: BTreeMap<String, Model>,
}

impl FromWorld for Models {
    fn from_world(world: &mut World) -> Self {
        let outlines = [(&BASE[..], 28), (&PAWN[..], 16), (&COIN_EDGE[..], 28)];
        let [base, pawn, coin_edge] = outlines.map(|(outline, sides)| {
            let mut shape = Shape::default();
            shape.lathe(outline, sides, Vec4::ONE);
            shape.add_to(world)
        });
        Self { base, pawn, coin_edge, by_character: BTreeMap::new() }
    }
}

impl Models {
    /// Starts to fetch a character, unless that was done before.
    pub fn request(&mut self, character: &str) {
        if !self.by_character.contains_key(character) {
            self.by_character.insert(character.to_owned(), Model::Expected);
            spawn_local(fetch(character.to_owned()));
            spawn_local(lose_patience(character.to_owned()));
        }
    }

    pub fn worth_waiting_for(&self) -> bool {
        self.by_character.values().any(|model| matches!(model, Model::Expected))
    }

    pub fn is_expected(&self, character: &str) -> bool {
        matches!(self.by_character.get(character), Some(Model::Expected))
    }

    /// A piece as it looks now, and its height.
    pub fn look(&self, character: &str, color: ggboard_scene::Color) -> (Look, f32) {
        let tinted = |mesh: &Handle<Mesh>| Part::new(mesh.clone(), Finish::Piece).tinted(color);
        let (mut parts, height) = match self.by_character.get(character) {
            Some(Model::Loaded { parts, height }) => (parts.clone(), *height),
            _ => (vec![tinted(&self.pawn)], 1.0),
        };
        parts.push(tinted(&self.base));
        (Look(parts), FLOOR + height)
    }

    /// A piece on which another stands, and its height.
    pub fn coin(&self, color: ggboard_scene::Color) -> (Look, f32) {
        let [base, edge] = [&self.base, &self.coin_edge].map(|mesh| Part::new(mesh.clone(), Finish::Piece));
        (Look(vec![base.tinted(color), edge]), COIN_HEIGHT)
    }
}

async fn lose_patience(character: String) {
    page::host().sleep(PATIENCE).await;
    page::change(|world| {
        if let Some(model @ Model::Expected) = world.resource_mut::<Models>().by_character.get_mut(&character)
        {
            *model = Model::Missing;
        }
    });
}

async fn fetch(character: String) {
    let read = read(&character).await;
    page::change(|world| {
        let model = match read {
            Ok((surfaces, height)) => {
                let part = |(shape, pixels): (Shape, Option<Pixels>)| Part {
                    texture: pixels.map(|pixels| picture::texture(world, &pixels)).unwrap_or_default(),
                    ..Part::new(shape.add_to(world), Finish::Piece)
                };
                Model::Loaded { parts: surfaces.into_iter().map(part).collect(), height }
            }
            Err(fault) => {
                page::host().warn(&format!("{character}.obj: {fault}; a pawn stands in"));
                Model::Missing
            }
        };
        world.resource_mut::<Models>().by_character.insert(character, model);
    });
}

/// One shape for each texture that the model uses, and the model's height.
async fn read(character: &str) -> Result<(Vec<(Shape, Option<Pixels>)>, f32), String> {
    let host = page::host();
    let mut groups = obj::read(character, character).await?;
    let height = stand_on_base(&mut groups).ok_or("it has no faces")?;
    let mut shapes = BTreeMap::<Option<String>, Shape>::new();
    for Group { triangles, texture, .. } in groups {
        let shape = shapes.entry(texture).or_default();
        triangles.into_iter().for_each(|triangle| shape.triangle(triangle));
    }
    let mut surfaces = Vec::new();
    for (texture, shape) in shapes.into_iter().filter(|(_, shape)| !shape.is_empty()) {
        let pixels = match texture {
            Some(file) => {
                let pixels = host.model_texture(character, &file).await;
                pixels
                    .inspect_err(|_| host.warn(&format!("{character}: the texture {file} is unreadable")))
                    .ok()
            }
            None => None,
        };
        surfaces.push((shape, pixels));
    }
    Ok((surfaces, height))
}

/// Whatever units and origin a model was made with, it fills its base: never a speck, never a wall. Gives its height.
fn stand_on_base(groups: &mut [Group]) -> Option<f32> {
    let mut corners: Vec<_> =
        groups.iter_mut().flat_map(|group| group.triangles.as_flattened_mut()).collect();
    let points = || corners.iter().map(|corner| corner.position);
    let (min, max) =
        points().fold((Vec3::MAX, Vec3::MIN), |(min, max), point| (min.min(point), max.max(point)));
    let origin = ((min + max) / 2.0).with_y(min.y);
    let radius = points().map(|point| (point - origin).xz().length()).fold(0.0, f32::max);
    let scale = (WIDEST / radius).min(TALLEST / (max.y - min.y));
    corners
        .iter_mut()
        .for_each(|corner| corner.position = (corner.position - origin) * scale + FLOOR * Vec3::Y);
    scale.is_normal().then_some((max.y - origin.y) * scale)
}
