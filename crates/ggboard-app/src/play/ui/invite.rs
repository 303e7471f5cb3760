//! The invitation: the code, the link, and the ways to pass them on.

use ggboard_app::element::{Element, derived, html};
use ggboard_app::language::fill;
use ggboard_app::sending;
use sycamore::prelude::*;

use super::icons::Icon;
use super::qr;
use super::widgets::{Control, button, paragraph};
use crate::browser::device;
use crate::model::reach::Reach;
use crate::page::Page;
use crate::room::state::Room;

pub(super) fn code(room: Room) -> String {
    room.view().map(|view| view.code.to_string()).unwrap_or_default()
}

pub(super) fn invite(room: Room) -> Element {
    let words = room.extra_words();
    let link =
        derived(move || room.view().map(|view| room.page.site.invite_link(view.code)).unwrap_or_default());
    let qr_shown = create_signal(false);

    let field = html("input", "grow")
        .test_id("invite-link")
        .named(words.invite_link)
        .attr("readonly", "")
        .attr_with("value", move || link.get_clone());
    let node = field.node();
    let copy = button("secondary", move || {
        let node = node.clone();
        room.spawn(async move {
            let copied = sending::copy(&node).await;
            room.page.mention(if copied { words.link_copied } else { words.copy_by_hand }.to_owned());
        });
    });
    let share = sending::can_share().then(|| {
        button("round", move || device::share(&fill(words.share_text, &[&code(room)]), &link.get_clone()))
            .test_id("share-link")
            .icon_named(Icon::SHARE, words.share)
    });
    let show_qr = button("round show-qr", move || qr_shown.set(!qr_shown.get()))
        .test_id("show-qr")
        .state_with("aria-pressed", move || qr_shown.get())
        .icon_named(Icon::QR, words.qr_code);
    let reach = match room.page.site.reach {
        Reach::ThisDevice => Some(words.link_this_device),
        Reach::ThisNetwork => Some(words.link_this_network),
        Reach::Anywhere => None,
    };

    let code = html("p", "code").test_id("room-code").attr("translate", "no").text_with(move || code(room));
    let titled_code = html("div", "grow").child(paragraph("field", room.words().room_code)).child(code);
    html("div", "invite stack")
        .state_with("data-qr", move || qr_shown.get())
        .child(html("div", "code-line").child(titled_code).children(share).child(show_qr))
        .child(qr::qr(room, link))
        .child(
            html("div", "row").child(field).child(copy.test_id("copy-link").icon_and(Icon::COPY, words.copy)),
        )
        .children(reach.map(|note| {
            let recipe = html("a", "")
                .test_id("tunnel-recipe")
                .attr("href", format!("tunnel.html#{}", room.page.language.get_untracked().code()))
                .attr("target", "_blank")
                .text(words.invite_from_afar);
            paragraph("muted", note).test_id("link-reach").text(" ").child(recipe)
        }))
        .children(brokered(room.page))
}

/// What is weaker on a site that meets at a PeerJS broker.
pub(super) fn brokered(page: Page) -> Option<Element> {
    let words = page.extra_words();
    let points = [words.brokered_relay, words.brokered_takeover, words.brokered_privacy];
    page.site.is_brokered.then(|| {
        html("details", "muted brokered")
            .test_id("broker-note")
            .child(html("summary", "").text(words.brokered))
            .child(html("ul", "").children(points.map(|point| html("li", "").text(point))))
    })
}
