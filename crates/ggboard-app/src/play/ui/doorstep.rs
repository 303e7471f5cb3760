//! Between the home page and the room: connecting, waiting for the host, or a seat that another tab has.

use ggboard_app::element::{Element, html};
use ggboard_app::language::fill;
use ggboard_net::{Command, Status};

use super::widgets::{self, Control, button, logo, paragraph};
use crate::entry::{self, Entrance};
use crate::room::state::Room;

pub(super) fn doorstep(room: Room, status: Status) -> Element {
    let words = room.words();
    let code =
        move || room.view().map_or_else(|| room.page.typed_code.get_clone(), |view| view.code.to_string());
    let (id, title, explanation) = match status {
        // The host that is missing is this very page.
        Status::WaitingForHost if room.page.alert.with(Option::is_some) => {
            ("connecting", words.connecting, words.connecting_why)
        }
        Status::WaitingForHost => ("waiting-for-host", words.waiting_for_host, words.waiting_for_host_why),
        Status::AwaitingConsent => ("awaiting-consent", words.asking_host, words.asking_host_why),
        Status::InUse => ("in-use", words.in_use, words.other_tab_why),
        Status::Displaced => ("displaced", words.displaced, words.other_tab_why),
        _ => ("connecting", words.connecting, words.connecting_why),
    };
    let heading = html("h1", "").text_with(move || fill(title, &[&code()]));
    let text =
        html("div", "stack").attr("role", "status").child(heading).child(paragraph("muted", explanation));
    let mut card = html("div", "card stack").test_id("doorstep").attr("data-status", id).child(text);

    let step_out = move || {
        room.page.typed_code.set(code());
        entry::step_out(room.page);
    };
    if matches!(status, Status::InUse | Status::Displaced) {
        let play_here = button("primary large", move || room.send(Command::PlayHere));
        let another = button("", move || {
            step_out();
            entry::join(room.page, Entrance::AnotherPlayer);
        });
        card = card
            .child(play_here.test_id("play-here").text(words.play_here).unhurried())
            .child(another.test_id("join-as-another").text(words.join_as_another).unhurried());
    }
    let cancel = button("quiet", step_out).test_id("cancel").text(words.cancel).unhurried();
    html("main", "waiting").child(logo("p")).child(card.child(widgets::alert(room.page)).child(cancel))
}
