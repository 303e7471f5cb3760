//! The board that is shown.

use bevy::prelude::*;
use ggboard_scene::Layout;
use ggboard_scene::plan::Plan;

use crate::look::Part;

/// Absent during the preview.
#[derive(Resource)]
pub(crate) struct Board {
    pub plan: Plan,
    /// Its ground and its tiles, once their textures have come.
    pub dress: Option<Vec<Part>>,
    pub layout: Layout,
    pub entity: Entity,
}
