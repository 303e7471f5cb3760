//! The board with what lies over it: the camera's buttons, messages and reactions.

use ggboard_app::element::{Element, html, live, when};

use ggboard_scene::Projection;
use sycamore::prelude::*;
use wasm_bindgen::closure::Closure;

use super::icons::Icon;
use super::later::{Part, later};
use super::options::Options;
use super::panels::Panels;

use super::widgets::{self, Control, button};
use super::{flat, marks, notices, pause, remarks};
use crate::browser::input;
use crate::room::state::Room;

pub(super) fn stage(room: Room, panels: Panels, options: Options) -> Element {
    let notices = html("div", "notices")
        .child(widgets::alert(room.page))
        .child(notices::connection(room))
        .child(notices::board_progress(room))
        .child(later(room, Part::LostBoard))
        // The menu has them while it is open.
        .child(live(
            move || if panels.menu.get() { View::new() } else { untrack(|| later(room, Part::Requests)) },
        ))
        .child(pause::card(room))
        .child(later(room, Part::AwaySeats));
    html("div", "stage")
        .child(board_view(room, options))
        .child(notices)
        .child(remarks::messages(room))
        .child(later(room, Part::Reactions))
        .child(tools(room, panels))
        .child(later(room, Part::Maps))
        .child(later(room, Part::Emoji(panels.reactions)))
}

fn board_view(room: Room, options: Options) -> Element {
    let drawn = create_signal(None);
    let in_3d = move || drawn.get().filter(|_| room.page.scene.usable());
    let camera = move || {
        let from_above =
            in_3d().map_or(room.page.settings().top_view, |drawn| drawn == Projection::Orthographic);
        if from_above { "orthographic" } else { "perspective" }.to_owned()
    };
    let view = html("div", "board-view")
        .test_id("board-view")
        .attr("role", "group")
        .named(room.words().board)
        .optional_with("data-view", move || {
            room.pack().map(|_| if in_3d().is_some() { "3d" } else { "2d" }.into())
        })
        .optional_with("data-map", move || {
            Some(room.pack()?.board().maps()[room.map()].id().to_owned()).filter(|id| !id.is_empty())
        })
        .attr_with("data-camera", camera);

    let size = create_signal([0.0; 2]);
    let on_resize = Closure::new(move |width, height| size.set([width, height]));
    let stop = input::watch_size(&view.node(), &on_resize);
    on_cleanup(move || drop((stop.call0(&stop), on_resize)));

    view.child(when(move || in_3d().is_none(), move || flat::flat(room, options, *size)))
        .child(later(room, Part::Solid { options, size: *size, drawn }))
        .child(when(
            move || room.pack().is_some_and(|pack| pack.board().pieces() > 1),
            move || marks::positions(room),
        ))
}

fn tools(room: Room, panels: Panels) -> Element {
    let menu =
        button("", move || panels.menu.set(true)).test_id("menu").icon_named(Icon::MENU, room.words().menu);
    html("div", "tools")
        .child(menu)
        .child(later(room, Part::Tools(panels.rules)))
        .child(widgets::mute_switch(room.page, ""))
}
