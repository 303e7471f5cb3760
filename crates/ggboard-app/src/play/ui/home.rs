//! The home page: who you are, and a room to create, join or go back to.

use ggboard_app::element::{Element, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::RoomCode;
use sycamore::prelude::*;

use super::icons::Icon;
use super::widgets::{self, Control, button, logo, paragraph, picture, value};
use super::{profile, solid};
use crate::app::App;
use crate::browser;
use crate::room::{self, Entrance, Resumable};

pub(super) fn home(app: App) -> Element {
    let words = app.words();
    let invited = app.invited.get();
    let create = button(if invited { "" } else { "primary large" }, move || room::create(app))
        .test_id("create-room")
        .text(words.create_room);
    let (first, between, second) = if invited {
        (join_form(app, invited), words.or_host, create)
    } else {
        (create, words.or_join, join_form(app, invited))
    };
    let characters =
        profile::characters(app, &app.settings().character, move |id| choose_character(app, &id));
    let ways_in =
        html("div", "stack").child(widgets::alert(app)).child(first).child(paragraph("or", between));
    let card = html("div", "card stack entry")
        .child(html("div", "stack").child(me(app, invited)).child(characters))
        .child(ways_in.child(second));

    let bar = html("header", "bar")
        .child(logo("h1"))
        .child(widgets::language_switch(app))
        .child(widgets::mute_switch(app, "quiet round"));
    let resume = live(move || app.resumable.get_clone().map(|game| resume_card(app, game)).into());
    let editor = html("a", "button quiet")
        .attr("href", format!("editor/?lang={}", app.language.get().code()))
        .icon_and(Icon::PENCIL, words.make_a_board);
    html("main", "page home")
        .child(bar)
        .child(paragraph("tagline", if invited { words.invited } else { words.tagline }))
        .child(
            html("div", "columns")
                .child(hero(app, invited))
                .child(html("div", "stack").child(resume).child(card)),
        )
        .child(html("footer", "").child(editor))
}

/// The half of a wide screen that says what this is. Phones never fetch its pictures.
fn hero(app: App, invited: bool) -> Element {
    let words = app.words();
    let thumbnails = app.site.boards.iter().take(3).map(|board| {
        picture("").attr("loading", "lazy").attr("src", app.site.board_file(&board.id, "thumbnail.webp"))
    });
    html("div", "hero")
        .child(logo("h1"))
        .child(paragraph("tagline", if invited { words.invited } else { words.tagline }))
        .child(paragraph("muted", words.pitch))
        .child(html("div", "fan").children(thumbnails))
}

fn me(app: App, invited: bool) -> Element {
    let input = profile::name_input("name", &app.name(), move |name| app.set_name(&name))
        .attr("enterkeyhint", if invited { "go" } else { "done" })
        .on("keydown", move |event| {
            let key = |name| browser::property(&event, name);
            if invited && key("key") == "Enter" && key("isComposing").is_falsy() {
                room::join(app, Entrance::Usual);
            }
        });
    let still = picture("").attr_with("src", move || app.site.portrait(&app.settings().character));
    html("div", "me")
        .child(solid::preview(app, html("div", "podium").test_id("preview").child(still)))
        .child(html("label", "field").text(app.words().your_name).child(input))
}

fn choose_character(app: App, id: &str) {
    app.change_settings(&|settings| settings.character = id.to_owned());
    if let Some(input) = browser::find("#name") {
        let _ = js_sys::Reflect::set(&input, &"value".into(), &app.name().into());
    }
}

fn join_form(app: App, invited: bool) -> Element {
    let words = app.words();
    let code = html("input", "grow")
        .attr("id", "code")
        .test_id("join-code")
        .named(words.room_code)
        .attr("placeholder", words.room_code)
        .attr("autocomplete", "off")
        .attr("autocapitalize", "characters")
        .attr("spellcheck", "false")
        .attr("enterkeyhint", "go")
        .prop("value", app.typed_code.get_clone())
        .on("input", move |event| app.typed_code.set(value(&event)));
    let join = html("button", if invited { "primary large" } else { "secondary" }).test_id("join-room");

    let seat_held_by = move || {
        let code = app.typed_code.get_clone().parse::<RoomCode>().ok()?;
        Some(room::ticket_for(code, app.name().trim())?.name)
    };
    let old_seat = move || {
        let note = html("p", "note")
            .text_with(move || fill(words.seat_is_kept, &[&seat_held_by().unwrap_or_default()]));
        let another = button("quiet", move || room::join(app, Entrance::AnotherPlayer));
        html("div", "stack").child(note).child(another.test_id("join-as-another").text(words.join_as_another))
    };
    html("form", "stack")
        .on("submit", move |event| {
            event.prevent_default();
            room::join(app, Entrance::Usual);
        })
        .child(html("div", "row join").child(code).child(join.text(words.join)))
        .child(when(move || seat_held_by().is_some(), old_seat))
}

fn resume_card(app: App, game: Resumable) -> View {
    let words = app.words();
    let mut names = html("p", "muted").text(format!("{} · ", game.ticket.code));
    for (index, name) in game.names.iter().enumerate() {
        names = names.text(if index > 0 { ", " } else { "" }).child(widgets::name(name));
    }
    let ticket = game.ticket.clone();
    let resume = button("secondary", move || browser::spawn(room::return_with(app, ticket.clone())));
    let forget = button("", move || {
        room::forget(&game.ticket);
        app.resumable.set(None);
    });
    let buttons = [resume.test_id("resume").text(words.resume), forget.test_id("forget").text(words.forget)];
    html("section", "card stack resume")
        .child(html("div", "").child(html("h2", "").text(words.unfinished_game)).child(names))
        .child(html("div", "pair").children(buttons))
        .into()
}
