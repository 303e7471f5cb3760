//! The board that is shown.

use bevy::prelude::*;
use ggboard_scene::Layout;
use ggboard_scene::plan::Plan;

/// Absent during the preview.
#[derive(Resource)]
pub(crate) struct Board {
    pub plan: Plan,
    /// Whether its textures have come and its meshes are built.
    pub dressed: bool,
    pub layout: Layout,
    pub entity: Entity,
}
