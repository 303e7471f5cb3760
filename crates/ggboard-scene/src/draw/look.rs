//! What entities show, in the terms that the renderer draws.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// What an entity shows. Its `Transform` is in world space, parent or no parent.
#[derive(Component, Default)]
#[require(Transform)]
pub(crate) struct Look(pub Vec<Part>);

/// One draw call.
#[derive(Clone)]
pub(crate) struct Part {
    pub mesh: Handle<Mesh>,
    /// Bevy's default image is white.
    pub texture: Handle<Image>,
    pub tint: Vec4,
    pub finish: Finish,
}

impl Part {
    pub fn new(mesh: Handle<Mesh>, finish: Finish) -> Self {
        Self { mesh, texture: Handle::default(), tint: Vec4::ONE, finish }
    }

    pub fn tinted(self, color: ggboard_scene::Color) -> Self {
        Self { tint: Vec3::from(color.map(|channel| f32::from(channel) / 255.0)).extend(1.0), ..self }
    }
}

/// How a part is shaded, in drawing order. Marks and text are painted on the ground as if they lay well
/// before it, so that only a hill can hide them and no distance can make them flicker. The pieces then stand over them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finish {
    Ground,
    /// The ground of a world.
    Land,
    Table,
    Mark,
    Text,
    Fog,
    Highlight,
    /// Where the pieces' shadows may fall on all of the above.
    Shade,
    Prop,
    Piece,
}

impl Finish {
    pub fn casts_shadows(self) -> bool {
        matches!(self, Self::Prop | Self::Piece)
    }
}

/// Entities marked `M`, which show a list of meshes that may differ in every frame.
#[derive(SystemParam)]
pub(crate) struct Pool<'w, 's, M: Component> {
    commands: Commands<'w, 's>,
    members: Query<'w, 's, (&'static mut Transform, &'static mut Look), With<M>>,
}

impl<M: Component + Default> Pool<'_, '_, M> {
    /// Spare entities stay, with nothing to show, until they are needed again.
    pub fn show<'a>(
        &mut self,
        finish: Finish,
        meshes: impl IntoIterator<Item = (&'a Handle<Mesh>, Transform)>,
    ) {
        let mut wanted =
            meshes.into_iter().map(|(mesh, place)| (place, Look(vec![Part::new(mesh.clone(), finish)])));
        for (mut transform, mut look) in &mut self.members {
            (*transform, *look) = wanted.next().unwrap_or_default();
        }
        for member in wanted {
            self.commands.spawn((M::default(), member));
        }
    }
}
