//! What buttons and keys do to the camera, in either view.

use ggboard_scene::Cue;

use crate::room::state::Room;

pub(super) fn switch(room: Room) {
    room.page.change_settings(&|settings| settings.top_view = !settings.top_view);
    room.state().flat_camera.set(Default::default());
}

pub(super) fn reset(room: Room) {
    room.state().flat_camera.set(Default::default());
    room.page.scene.cue(&Cue::Home);
}
