//! The options to pick from, or the field to write in.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, html, live, svg, when};
use ggboard_app::keyboard;
use ggboard_net::{Asked, Command, PlayerId};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::parts::{name_of, words};
use crate::browser;
use crate::room::state::Room;
use crate::ui::widgets::{self, button, sentence, value};

/// One for each option, on a 24 by 24 grid: a disc, a star, a square, a moon, a triangle and a cross.
const SHAPES: [&str; 6] = [
    "M12 2a10 10 0 1 0 .01 0z",
    "M12 1l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z",
    "M3 3h18v18H3z",
    "M13 2a10 10 0 1 0 9 13A9 9 0 0 1 13 2z",
    "M12 2l11 19H1z",
    "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
];

/// This device's part in one question.
#[derive(Clone, Copy)]
struct Answering {
    room: Room,
    asked: ReadSignal<Rc<Asked>>,
    /// The last answer that was sent, and for whom, which the host may not have yet.
    sent: Signal<Option<(PlayerId, String)>>,
    /// Holds for a moment whenever it becomes another player's turn to answer.
    is_settling: ReadSignal<bool>,
}

impl Answering {
    fn is_sending(self) -> bool {
        self.sent.with(|sent| {
            sent.as_ref()
                .is_some_and(|(player, _)| self.asked.with(|asked| asked.answerer() == Some(*player)))
        })
    }

    fn is_due(self) -> bool {
        self.asked.with(|asked| asked.answerer().is_some()) && !self.is_sending()
    }

    /// The answer to show as this device's. On one that several share, none is until all have answered.
    fn given(self) -> Option<String> {
        let asked = self.asked.get_clone();
        let [own] = &asked.own[..] else { return None };
        own.given
            .clone()
            .or_else(|| self.sent.get_clone().filter(|_| asked.outcome.is_none()).map(|(_, words)| words))
    }

    fn send(self, words: &str) {
        let asked = self.asked.get_clone();
        let reply = asked.write(words).filter(|_| self.is_due() && !words.trim().is_empty());
        if let Some((player, reply)) = asked.answerer().zip(reply) {
            self.sent.set(Some((player, words.to_owned())));
            self.room.send(Command::Reply(reply));
        }
    }
}

pub(super) fn answers(room: Room, asked: ReadSignal<Rc<Asked>>) -> Element {
    let (words, options) = (words(room), asked.with(|asked| asked.options.clone()));
    let answerer = derived(move || asked.with(|asked| asked.answerer()));
    let is_settling = derived(widgets::settling(Box::new(move || answerer.get().is_some())));
    let own = Answering { room, asked, sent: create_signal(None), is_settling };
    let state = derived(move || {
        asked.with(|asked| match asked.answerer() {
            _ if asked.outcome.is_some() || asked.own.is_empty() => ("", None),
            _ if own.is_sending() => (words.sending, None),
            Some(player) => {
                if asked.own.len() > 1 {
                    (words.turn_to_answer, Some(player))
                } else {
                    ("", None)
                }
            }
            None => (words.received, None),
        })
    });
    let state = live(move || {
        let (text, player) = state.get();
        sentence(
            html("span", ""),
            text,
            &player.map(|player| untrack(|| name_of(room, player))).unwrap_or_default(),
            "",
        )
        .into()
    });
    let field = match options.is_empty() {
        true => written(own),
        false => picked(own, options),
    };
    html("div", "quiz-answers")
        .child(field)
        .child(html("p", "state").test_id("answer-state").attr("role", "status").child(state))
}

fn picked(own: Answering, options: Vec<String>) -> Element {
    let option = |(index, (text, shape)): (usize, (&String, &'static str))| {
        let tally = move || own.asked.with(|asked| asked.outcome.as_ref()?.tallies.get(index).cloned());
        let (picked, chosen) = (text.clone(), text.clone());
        let share = move || {
            100 * u32::from(tally().map_or(0, |tally| tally.count))
                / u32::from(own.asked.with(|asked| asked.answered).max(1))
        };
        let count = move || {
            tally()
                .map(|tally| format!("{}{}", if tally.right { "✓ " } else { "" }, tally.count))
                .unwrap_or_default()
        };
        button("answer", move || own.send(&picked))
            .test_id("answer")
            .attr("aria-keyshortcuts", (index + 1).to_string())
            .flag_with("disabled", move || !own.is_due() || own.is_settling.get())
            .state_with("data-chosen", move || own.given().as_ref() == Some(&chosen))
            .optional_with("data-right", move || Some(tally()?.right.to_string()))
            .prop_with("style", move || format!("--share:{}%", share()).into())
            .child(
                svg("svg", "")
                    .attr("viewBox", "0 0 24 24")
                    .attr("aria-hidden", "true")
                    .child(svg("path", "").attr("d", shape)),
            )
            .child(html("span", "grow").attr("dir", "auto").text(text.clone()))
            .child(html("strong", "").text_with(count))
    };
    let list = html("div", "choices").children(options.iter().zip(SHAPES).enumerate().map(option));
    let on_key = move |event: web_sys::Event| {
        let key = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|key| !(key.ctrl_key() || key.alt_key() || key.meta_key() || key.repeat()));
        let index = key.and_then(keyboard::letter).and_then(|letter| letter.to_digit(10)?.checked_sub(1));
        if let Some(text) = index
            .and_then(|index| options.get(index as usize))
            .filter(|_| browser::find("dialog[open]").is_none())
        {
            own.send(text);
        }
    };
    browser::listen(document().into(), "keydown", Box::new(on_key));
    list
}

fn written(own: Answering) -> Element {
    let words = words(own.room);
    let form = move || {
        let text = create_signal(String::new());
        let input = html("input", "grow")
            .test_id("typed-answer")
            .attr("aria-label", words.your_answer)
            .attr("placeholder", words.your_answer)
            .attr("dir", "auto")
            .attr("autocomplete", "off")
            .attr("autocapitalize", "none")
            .attr("spellcheck", "false")
            .attr("enterkeyhint", "send")
            .on("input", move |event| text.set(value(&event)))
            // Letters are the table's keys too.
            .on("keydown", |event| event.stop_propagation());
        let send = html("button", "primary")
            .test_id("send-answer")
            .flag_with("disabled", move || text.with(|text| text.trim().is_empty()));
        browser::once_drawn(|| browser::focus(".quiz input"));
        html("form", "row").child(input).child(send.text(words.send)).on("submit", move |event| {
            event.prevent_default();
            own.send(&text.get_clone());
        })
    };
    let is_onlooker = move || own.asked.with(|asked| asked.own.is_empty() && asked.outcome.is_none());
    html("div", "written")
        .child(when(move || own.is_due(), form))
        .child(html("p", "given").attr("dir", "auto").text_with(move || own.given().unwrap_or_default()))
        .child(when(is_onlooker, move || html("p", "muted").text(words.typed_elsewhere)))
}
