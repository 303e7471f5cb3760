//! What is on offer at the table, and its buttons.

use ggboard_app::element::{Element, derived, html, live};
use ggboard_net::Command;
use ggboard_rules::Input;
use sycamore::prelude::*;

use super::dice::die_showing;
use super::widgets::{self, button};
use crate::model::choice::{Choice, Offer};
use crate::room::state::Room;

/// The choices of whoever has to choose, once the table has shown what led to them.
#[derive(Clone, Copy)]
pub(super) struct Options {
    room: Room,
    pub(super) offer: ReadSignal<Offer>,
}

impl Options {
    pub(super) fn new(room: Room) -> Self {
        let offer = move || {
            let (view, pack) = (room.view().filter(|_| !room.shown().busy)?, room.pack()?);
            let names: Vec<_> = view.players.iter().map(|player| player.name.as_str()).collect();
            Some(Offer::new(pack.board(), view.game.as_ref()?, &names, room.words()))
        };
        Self { room, offer: derived(move || offer().unwrap_or_default()) }
    }

    /// Returns whether there was such a choice for this device to make.
    pub(super) fn choose(self, index: Option<usize>) -> bool {
        let answer = self.offer.with(|offer| Some(offer.choices.get(index?)?.answer));
        let allowed = answer.is_some() && self.room.decider().is_some();
        if allowed {
            self.room.send(Command::Answer(answer));
        }
        allowed
    }

    /// Takes a tap on a tile.
    pub(super) fn choose_at(self, tile: u32) {
        self.choose(self.offer.with(|offer| offer.post(tile)?.choice()));
    }

    pub(super) fn buttons(self) -> View {
        let own = derived(move || self.room.decider().is_some());
        live(move || {
            let choices = if own.get() { self.offer.with(|offer| offer.choices.clone()) } else { Vec::new() };
            if choices.is_empty() {
                return View::new();
            }
            let buttons = choices.into_iter().enumerate().map(|(index, choice)| self.button(index, choice));
            html("div", "options").children(buttons).into()
        })
    }

    fn button(self, index: usize, Choice { answer, title, outlook, .. }: Choice) -> Element {
        // A way through a portal is not in view.
        let title = match (answer, self.room.shown().mover()) {
            (Input::Choose(to), Some(piece))
                if self.room.pack().and_then(|it| Some(it.board().tile(to)?.map()))
                    != self.room.map_of(piece) =>
            {
                format!("{title} · {}", self.room.map_name(to).unwrap_or_default())
            }
            _ => title,
        };
        let title =
            if let Input::Pick(_) = answer { widgets::name(&title) } else { html("span", "").text(title) };
        let text = html("span", "grow").child(title).child(html("small", "").text(outlook.text));
        let button = button("secondary", move || _ = self.choose(Some(index)))
            .attr("data-move", answer.to_string())
            .attr("data-captures", outlook.endings.iter().any(|ending| ending.captures).to_string())
            .attr("aria-keyshortcuts", (index + 1).to_string())
            .child(key(index))
            .child(text)
            .children(kept_die(answer));
        match answer {
            Input::Choose(tile) => button.test_id("path-option").attr("data-tile", tile.to_string()),
            _ => button.test_id("option"),
        }
    }
}

/// The number key of the choice at this place.
pub(super) fn key(index: usize) -> Element {
    html("span", "key").text((index + 1).to_string())
}

/// The die that an answer keeps, if it keeps one.
pub(super) fn kept_die(answer: Input) -> Option<Element> {
    let Input::Keep(roll) = answer else { return None };
    Some(die_showing(move || Some(roll)).attr("aria-hidden", "true"))
}
