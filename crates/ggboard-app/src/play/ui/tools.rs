//! The round buttons over the board that play can do without: the rules, the camera, whom it follows, and 2D or 3D.

use ggboard_app::element::{Element, derived, each_of, html, live, when};
use ggboard_app::language::fill;
use sycamore::prelude::*;

use super::icons::Icon;
use super::players::Who;
use super::widgets::{Control, button, option, value};
use super::{camera, rules};
use crate::browser::address;
use crate::page::Page;
use crate::room::state::{Follow, Room};
use crate::scene::Life;

pub(super) fn tools(room: Room, rules: Signal<bool>) -> View {
    let words = room.extra_words();
    let from_above = derived(move || room.page.settings().top_view);
    let camera = button("", move || camera::switch(room))
        .test_id("camera")
        .attr("aria-keyshortcuts", "V")
        .named(words.top_view)
        .attr("title", words.top_view)
        .state_with("aria-pressed", move || from_above.get())
        .child(live(move || if from_above.get() { Icon::MAP } else { Icon::CAMERA }.draw().into()));
    (rules::opener(room, rules), camera, follow(room), view_switch(room.page)).into()
}

/// The browser's own list behind a round button: phones show it as their usual picker.
fn follow(room: Room) -> Element {
    let words = room.extra_words();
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
    let (words, scene) = (page.extra_words(), &page.scene);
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
        return page.mention(page.extra_words().no_3d.to_owned());
    }
    page.change_settings(&|settings| settings.flat = !wanted);
    address::set_parameter("view", None);
    page.scene.wanted.set(wanted);
    page.scene.start();
}
