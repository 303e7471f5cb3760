//! The home page's cards for the rooms that this browser can go back to.

use ggboard_app::element::{Element, html};

use super::widgets::{self, Control, button};
use crate::browser;
use crate::entry;
use crate::memory::{self, Kind, Resumable};
use crate::page::Page;
use crate::question::Question;

pub(super) fn card(page: Page, Resumable { ticket, names, kind }: Resumable) -> Element {
    let words = page.words();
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
