//! The home page's cards for the rooms that this browser can go back to.

use ggboard_app::element::{Element, html, live};
use sycamore::prelude::View;

use super::widgets::{self, Control, button};
use crate::browser;
use crate::entry;
use crate::memory::{self, Kind, Resumable};
use crate::page::Page;
use crate::question::Question;

/// The game that was played last stands `above` the form. All others stand below, so that they push nothing out of view.
pub(super) fn cards(page: Page, above: bool) -> View {
    let invited = page.invited.get();
    live(move || {
        let rooms = page.resumable.get_clone().into_iter().enumerate();
        let here =
            rooms.filter(|(index, room)| above == (*index == 0 && room.kind == Kind::Game && !invited));
        here.map(|(_, room)| card(page, room).into()).collect::<Vec<View>>().into()
    })
}

fn card(page: Page, Resumable { ticket, names, kind }: Resumable) -> Element {
    let words = page.extra_words();
    let title = match kind {
        Kind::Game => words.unfinished_game,
        Kind::Lobby => words.open_lobby,
        Kind::Report => words.kept_report,
        Kind::Lost => words.lost_game,
    };
    let about = html("p", "muted").child(widgets::name(ticket.code.as_str())).text(" · ");
    let held = ticket.clone();
    let resume = button("secondary", move || entry::return_with(page, held.clone(), false));
    let forget = button("", move || {
        let (name, ticket) = (ticket.code.to_string(), ticket.clone());
        let forget = Box::new(move || {
            memory::forget(&ticket);
            page.resumable.update(|rooms| rooms.retain(|room| room.ticket.key != ticket.key));
            browser::focus("main.home");
        });
        page.ask(Question {
            name,
            ..Question::new(words.forget_asked, words.forget_means, words.forget, forget)
        });
    });
    let buttons = [resume.test_id("resume").text(words.resume), forget.test_id("forget").text(words.forget)];
    html("section", "card stack resume")
        .test_id("resumable")
        .child(html("div", "").child(html("h2", "").text(title)).child(widgets::names(about, &names)))
        .child(html("div", "pair").children(buttons.map(Control::unhurried)))
}
