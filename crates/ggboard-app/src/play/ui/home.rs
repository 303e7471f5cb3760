//! The home page: who you are, and a room to create, join or go back to.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::keyboard;
use ggboard_net::RoomCode;
use sycamore::prelude::*;

use super::icons::Icon;
use super::later::{Home, at_home};
use super::profile;
use super::widgets::{self, Control, button, logo, paragraph, picture, value};
use crate::browser;
use crate::entry::{self, Entrance};
use crate::memory;
use crate::page::{Page, WayIn};

pub(super) fn home(page: Page) -> Element {
    let words = page.words();
    let invited = page.invited.get();
    let create = button(if invited { "" } else { "primary large" }, move || {
        entry::create(page, WayIn::Create(Vec::new()))
    })
    .test_id("create-room")
    .text(words.create_room);
    let (first, between, second) = if invited {
        (join_form(page, invited), words.or_host, create)
    } else {
        (create, words.or_join, join_form(page, invited))
    };
    let characters =
        profile::characters(page, &page.settings().character, move |id| choose_character(page, &id));
    let ways_in =
        html("div", "stack").child(widgets::alert(page)).child(first).child(paragraph("or", between));
    let card = html("div", "card stack entry")
        .child(html("div", "stack").child(me(page, invited)).child(characters))
        .child(ways_in.child(second));

    let bar = html("header", "bar")
        .child(logo("h1"))
        .child(widgets::language_switch(page))
        .child(widgets::mute_switch(page, "quiet round"));
    let resume = move |above| at_home(page, Home::Resume { above });
    let editor = html("a", "button quiet")
        .attr("href", format!("editor/index.html?lang={}", page.language.get().code()))
        .icon_and(Icon::PENCIL, words.make_a_board);
    html("main", "page home")
        .child(bar)
        .child(paragraph("tagline", if invited { words.invited } else { words.tagline }))
        .child(
            html("div", "columns")
                .child(hero(page, invited))
                .child(html("div", "stack").child(resume(true)).child(card).child(resume(false))),
        )
        .child(html("footer", "").child(at_home(page, Home::Practice)).child(editor))
        .child(at_home(page, Home::Rest))
}

/// The half of a wide screen that says what this is. Phones never fetch its pictures.
fn hero(page: Page, invited: bool) -> Element {
    let words = page.words();
    let thumbnails = page.site.boards.iter().take(3).map(|board| {
        picture("").attr("loading", "lazy").attr("src", page.site.board_file(&board.id, "thumbnail.webp"))
    });
    html("div", "hero")
        .child(logo("h1"))
        .child(paragraph("tagline", if invited { words.invited } else { words.tagline }))
        .child(paragraph("muted", words.pitch))
        .child(html("div", "fan").children(thumbnails))
}

fn me(page: Page, invited: bool) -> Element {
    let input = profile::name_input("name", &page.name(), move |name| page.set_name(&name))
        .attr("enterkeyhint", if invited { "go" } else { "done" })
        .on("keydown", move |event| {
            if invited && browser::property(&event, "key") == "Enter" && !keyboard::is_composing(&event) {
                entry::join(page, Entrance::Usual);
            }
        });
    let still = picture("").attr_with("src", move || page.site.portrait(&page.settings().character));
    let drawn = create_signal(false);
    let podium = html("div", "podium")
        .test_id("preview")
        .attr_with("data-view", move || if page.scene.usable() && drawn.get() { "3d" } else { "2d" }.into())
        .child(still)
        .child(at_home(page, Home::Preview(drawn)));
    html("div", "me").child(podium).child(html("label", "field").text(page.words().your_name).child(input))
}

fn choose_character(page: Page, id: &str) {
    page.change_settings(&|settings| settings.character = id.to_owned());
    if let Some(input) = browser::find("#name") {
        let _ = js_sys::Reflect::set(&input, &"value".into(), &page.name().into());
    }
}

fn join_form(page: Page, invited: bool) -> Element {
    let words = page.words();
    let code = html("input", "grow")
        .attr("id", "code")
        .test_id("join-code")
        .named(words.room_code)
        .attr("placeholder", words.room_code)
        .attr("autocomplete", "off")
        .attr("autocapitalize", "characters")
        .attr("spellcheck", "false")
        .attr("enterkeyhint", "go")
        .prop("value", page.typed_code.get_clone())
        .on("input", move |event| page.typed_code.set(value(&event)));
    let join = html("button", if invited { "primary large" } else { "secondary" }).test_id("join-room");

    let seat_held_by = move || {
        let code = page.typed_code.get_clone().parse::<RoomCode>().ok()?;
        Some(memory::ticket_for(code, page.name().trim())?.name)
    };
    let old_seat = move || {
        let holder = derived(move || seat_held_by().unwrap_or_default());
        let note = live(move || {
            widgets::sentence(html("p", "note"), words.seat_is_kept, &holder.get_clone(), "").into()
        });
        let another = button("quiet", move || entry::join(page, Entrance::AnotherPlayer));
        html("div", "stack").child(note).child(another.test_id("join-as-another").text(words.join_as_another))
    };
    html("form", "stack")
        .on("submit", move |event| {
            event.prevent_default();
            entry::join(page, Entrance::Usual);
        })
        .child(html("div", "row join").child(code).child(join.text(words.join)))
        .child(when(move || seat_held_by().is_some(), old_seat))
}
