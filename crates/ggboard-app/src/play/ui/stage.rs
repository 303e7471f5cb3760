//! The board with what lies over it: the camera's buttons, messages and reactions.

use ggboard_app::element::{Element, derived, each, each_of, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, REACTIONS};
use ggboard_scene::Projection;
use sycamore::prelude::*;
use wasm_bindgen::closure::Closure;

use super::icons::Icon;
use super::players::Who;
use super::widgets::{self, Control, button, option, value};
use super::{camera, flat, menu, notices, solid};
use crate::browser::{self, address, input};
use crate::page::Page;
use crate::room::state::{Follow, Remark, Room};
use crate::scene::Life;

pub(super) fn stage(room: Room) -> Element {
    let notices = html("div", "notices")
        .child(widgets::alert(room.page))
        .child(notices::connection(room))
        .child(notices::board_progress(room))
        .child(notices::seat_requests(room))
        .child(notices::away_seats(room));
    html("div", "stage")
        .child(board_view(room))
        .child(notices)
        .child(
            html("div", "messages")
                .child(remarks(room.state().messages, move |message| tile_message(room, message))),
        )
        .child(
            html("div", "reactions")
                .attr("aria-live", "polite")
                .child(remarks(room.state().reactions, move |emoji| reaction(room, emoji))),
        )
        .child(tools(room))
        .child(emoji(room))
}

fn board_view(room: Room) -> Element {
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

    view.child(when(move || in_3d().is_none(), move || flat::flat(room, *size)))
        .child(when(move || room.page.scene.usable(), move || solid::table(room, *size, drawn)))
}

fn tools(room: Room) -> Element {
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
        .child(button("", menu::open).test_id("menu").icon_named(Icon::MENU, words.menu))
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
        let option = html("option", "").attr_with("value", move || who.seat());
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
        .text_with(move || if on() && percent().is_none() { "2D" } else { "3D" }.to_owned())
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

fn emoji(room: Room) -> Element {
    let open = create_signal(false);
    let toggle = button("quiet round", move || open.set(!open.get()))
        .test_id("react")
        .state_with("aria-expanded", move || open.get())
        .icon_named(Icon::SMILE, room.words().react);
    let choices = REACTIONS.iter().zip(0..).map(|(&emoji, index)| {
        let react = move || {
            room.send(Command::React(index));
            open.set(false);
            browser::focus("[data-testid=react]");
        };
        button("quiet round", react).test_id("emoji").flag_with("hidden", move || !open.get()).text(emoji)
    });
    html("div", "emoji").child(toggle).children(choices)
}

fn remarks(list: Signal<Vec<Remark>>, draw: impl Fn(Remark) -> Element + 'static) -> View {
    let find = move |id| list.get_clone().into_iter().find(|remark| remark.id == id);
    each(
        move || list.get_clone().iter().map(|remark| remark.id).collect(),
        move |id| find(id).map_or_else(|| html("span", ""), &draw),
    )
}

/// Screen readers get the message from the history.
fn tile_message(room: Room, message: Remark) -> Element {
    let who = message.player.map(|id| Who::new(room, id)).filter(|who| who.sitter().is_some());
    let text = html("p", "").child(widgets::name(&message.name)).text(message.text);
    html("div", "message")
        .test_id("message")
        .prop("style", who.map(Who::css).unwrap_or_default())
        .children(who.map(|who| who.portrait("portrait")))
        .child(text)
}

fn reaction(room: Room, reaction: Remark) -> Element {
    let colour = reaction.player.map(|id| Who::new(room, id).css()).unwrap_or_default();
    html("div", "reaction")
        .test_id("reaction")
        .prop("style", format!("{colour}--across:{}%", 8 + reaction.id % 7 * 3 % 7 * 9))
        .text(reaction.text)
        .child(html("bdi", "name-tag").text(reaction.name))
}
