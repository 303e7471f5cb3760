//! The ways to pass the board on to someone else.

use ggboard_app::element::{Element, effect, html, when};
use ggboard_app::sending;
use sycamore::prelude::create_signal;
use wasm_bindgen_futures::spawn_local;

use super::controls::button;
use super::icons;
use crate::app::App;
use crate::passing;

pub(super) fn passing_form(app: &'static App) -> Element {
    let (words, link) = (app.words(), create_signal(String::new()));
    // A link holds the board as it was.
    effect(move || {
        app.document.track();
        link.set(String::new());
    });
    let made = move || {
        let field = html("input", "grow")
            .test_id("board-link")
            .attr("aria-label", words.board_link)
            .attr("readonly", "")
            .attr_with("value", move || link.get_clone());
        let node = field.node();
        let copy = button("secondary", icons::COPY, words.copy_link, move || {
            let node = node.clone();
            spawn_local(async move {
                let copied = sending::copy(&node).await;
                app.tell(if copied { words.link_copied } else { words.copy_by_hand }, &[]);
            });
        });
        html("div", "row").child(field).child(copy.test_id("copy-link"))
    };
    let make = move || passing::make_link(app, move |made| _ = link.is_alive().then(|| link.set(made)));
    let share = sending::can_share().then(|| {
        button("", icons::SHARE, words.share_file, move || passing::share(app)).test_id("share-board")
    });
    html("div", "stack")
        .child(html("p", "muted").text(words.pass_on_why))
        .child(button("", icons::LINK, words.make_link, make).test_id("make-link"))
        .child(when(move || !link.with(String::is_empty), made))
        .children(share)
}
