//! The board with what lies over it: the camera's buttons, messages and reactions.

use ggboard_app::element::{Element, derived, each_of, html, live, when};
use ggboard_app::language::fill;
use ggboard_scene::Projection;
use sycamore::prelude::*;
use wasm_bindgen::closure::Closure;

use super::icons::Icon;
use super::later::{Part, later};
use super::options::Options;
use super::panels::Panels;
use super::players::Who;
use super::widgets::{self, Control, button, option, value};
use super::{camera, flat, marks, notices, pause, remarks, rules};
use crate::browser::{address, input};
use crate::page::Page;
use crate::room::state::{Follow, Room};
use crate::scene::Life;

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
        .child(remarks::reactions(room))
        .child(tools(room, panels))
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
    let words = room.words();
    let from_above = derived(move || room.page.settings().top_view);
    let camera = button("", move || camera::switch(room))
        .test_id("camera")
        .attr("aria-keyshortcuts", "V")
        .named(words.top_view)
        .attr("title", words.top_view)
        .state_with("aria-pressed", move || from_above.get())
        .child(live(move || if from_above.get() { Icon::MAP } else { Icon::CAMERA }.draw().into()));
    html("div", "tools")
        .child(button("", move || panels.menu.set(true)).test_id("menu").icon_named(Icon::MENU, words.menu))
        .child(rules::opener(room, panels.rules))
        .child(camera)
        .child(follow(room))
        .child(view_switch(room.page))
        .child(widgets::mute_switch(room.page, ""))
}

/// The browser's own list behind a round button: phones show it as their usual picker.
fn follow(room: Room) -> Element {
    let words = room.words();
    const FIXED: [(&str, Follow); 3] =
        [("active", Follow::Active), ("me", Follow::Me), ("nothing", Follow::Nothing)];
    let choice = move |option: Element, follow| {
        option.prop_with("selected", move || (room.state().follow.get() == follow).into())
    };
    let names = [words.follow_active, words.follow_me, words.follow_nothing];
    let fixed =
        FIXED.iter().zip(names).map(|(&(id, follow), name)| choice(option(id.into(), name.into()), follow));
    let player = move |id| {
        let who = Who::new(room, id);
        let option = html("option", "").attr("translate", "no").attr_with("value", move || who.seat());
        choice(option.text_with(move || who.name()), Follow::Player(id))
    };
    let select = html("select", "")
        .test_id("follow")
        .named(words.follow)
        .children(fixed)
        .child(each_of(move || room.shown().player_ids(), player))
        .on("change", move |event| {
            let value = value(&event);
            let fixed = FIXED.iter().find(|(id, _)| *id == value).map(|&(_, follow)| follow);
            let seated =
                value.parse::<usize>().ok().and_then(|seat| room.shown().player_ids().get(seat).copied());
            room.state().follow.set(fixed.or(seated.map(Follow::Player)).unwrap_or_default());
            room.state().flat_camera.set(Default::default());
        });
    html("label", "button").attr("title", words.follow).child(Icon::FOLLOW.draw()).child(select)
}

fn view_switch(page: Page) -> Element {
    let (words, scene) = (page.words(), &page.scene);
    let percent = move || if let Life::Loading(percent) = scene.life.get() { Some(percent) } else { None };
    let on = move || scene.wanted.get() && scene.life.get() != Life::Dead;
    let name = move || match percent() {
        Some(percent) if on() => fill(words.loading_3d, &[&percent]),
        _ => if on() { words.switch_to_2d } else { words.switch_to_3d }.to_owned(),
    };
    let progress = move || {
        html("progress", "")
            .test_id("scene-progress")
            .attr("max", "100")
            .optional_with("value", move || Some(percent()?.to_string()))
    };
    button("", move || switch_view(page))
        .test_id("view-switch")
        .attr_with("aria-label", name)
        .attr_with("title", name)
        .child(
            html("span", "")
                .text_with(move || if on() && percent().is_none() { "2D" } else { "3D" }.to_owned()),
        )
        .child(when(move || on() && percent().is_some(), progress))
}

fn switch_view(page: Page) {
    let wanted = !page.scene.wanted.get();
    if page.scene.life.get() == Life::Dead {
        return page.mention(page.words().no_3d.to_owned());
    }
    page.change_settings(&|settings| settings.flat = !wanted);
    address::set_parameter("view", None);
    page.scene.wanted.set(wanted);
    page.scene.start();
}
