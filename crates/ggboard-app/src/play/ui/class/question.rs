//! The question that holds the game: its words, its time, and the host's say over it.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, effect, html, live, when};
use ggboard_app::language::fill;
use ggboard_app::picture::ObjectUrl;
use ggboard_net::{Asked, Command};
use sycamore::prelude::*;

use super::parts::{name_of, words};
use super::{answers, outcome};
use crate::browser::{self, device};
use crate::room::state::Room;
use crate::ui::clock::{Time, clock};
use crate::ui::icons::Icon;
use crate::ui::widgets::{Control, button, sentence};

/// Characters past which a question, or all its options together, is set smaller.
const LONG_CHARS: usize = 140;

pub(super) fn question(room: Room) -> View {
    let latest = derived(move || room.view()?.question().map(Rc::new));
    let id = derived(move || latest.with(|asked| asked.as_ref().map(|asked| asked.id)));
    live(move || {
        id.track();
        let Some(first) = latest.get_clone_untracked() else { return View::new() };
        // It outlasts the question by a moment, so that nothing here has to do without one.
        let asked = derived(move || {
            latest.get_clone().filter(|asked| asked.id == first.id).unwrap_or_else(|| first.clone())
        });
        untrack(|| card(room, asked).into())
    })
}

fn card(room: Room, asked: ReadSignal<Rc<Asked>>) -> Element {
    let (words, first) = (words(room), asked.get_clone());
    let is_closed = derived(move || asked.with(|asked| asked.outcome.is_some()));
    if first.answerer().is_some() {
        device::vibrate();
    }
    effect(move || {
        let own = asked.with_untracked(|asked| asked.own.first().map(|own| own.right));
        device::play_sound(if !is_closed.get() {
            "card"
        } else if own == Some(false) {
            "setback"
        } else {
            "luck"
        });
        let first_stop =
            if is_closed.get() { ".quiz .verdict" } else { ".quiz :is(h2:not(:has(~ * input)), input)" };
        browser::once_drawn(move || browser::focus(first_stop));
    });
    on_cleanup(|| browser::once_drawn(|| browser::focus("main.table:not(:focus-within)")));

    let whose = match first.player {
        Some(player) => sentence(html("p", "grow"), words.question_for, &name_of(room, player), ""),
        None => html("p", "grow").text(words.for_everyone),
    };
    let count = html("p", "answered")
        .test_id("answered")
        .text_with(move || asked.with(|asked| fill(words.answered, &[&asked.answered, &asked.expected])));
    let picture = derived(move || asked.with(|asked| asked.picture().is_some()));
    let picture = live(move || {
        let url = picture
            .get()
            .then(|| asked.with_untracked(|asked| ObjectUrl::of_picture(asked.picture()?).ok()))
            .flatten();
        let source = url
            .as_ref()
            .map(|url| html("img", "").attr("src", url.as_str().to_owned()).attr("alt", words.picture));
        on_cleanup(move || drop(url));
        source.map(View::from).into()
    });
    let time = derived(move || {
        asked.with(|asked| {
            Some(Time { deadline: asked.deadline, left_ms: asked.left_ms?, total_ms: asked.total_ms })
        })
    });
    let is_long = first.text.chars().count().max(first.options.concat().chars().count()) > LONG_CHARS;
    let body = html("div", "quiz-body")
        .attr("tabindex", "0")
        .child(
            html("h2", "")
                .attr("id", "asked-text")
                .attr("dir", "auto")
                .attr("tabindex", "-1")
                .text(first.text.clone()),
        )
        .children(first.has_picture().then(|| html("figure", "").child(picture)))
        .child(when(move || is_closed.get(), move || outcome::verdict(room, asked)))
        .child(answers::answers(room, asked))
        .child(when(move || is_closed.get(), move || outcome::details(room, asked)));
    html("section", "quiz")
        .test_id("question")
        .attr("aria-labelledby", "asked-text")
        .attr("data-long", is_long.to_string())
        .state_with("data-closed", move || is_closed.get())
        .child(
            html("header", "").child(clock(room, time)).child(html("div", "grow").child(whose).child(count)),
        )
        .child(body)
        .child(when(move || room.hosting(), move || controls(room, first.id, is_closed)))
}

fn controls(room: Room, id: u32, is_closed: ReadSignal<bool>) -> Element {
    let words = words(room);
    let order = move |class, test_id, command: fn(u32) -> Command| {
        button(class, move || room.send(command(id))).test_id(test_id)
    };
    let while_open = move || {
        let pause = button("round", move || room.send(Command::SetPaused(true))).test_id("pause-question");
        html("div", "row")
            .child(order("", "extend-question", Command::ExtendQuestion).text(words.extend))
            .child(
                pause
                    .flag_with("disabled", move || room.is(|view| view.paused))
                    .icon_named(Icon::PAUSE, room.words().pause),
            )
            .child(order("", "skip-question", Command::LeaveQuestion).text(words.skip).unhurried())
            .child(
                order("secondary", "close-question", Command::CloseQuestion)
                    .text(words.show_answer)
                    .unhurried(),
            )
    };
    // A paused game has a button of its own to go on.
    let go_on =
        move || order("primary", "continue", Command::LeaveQuestion).text(room.words().go_on).unhurried();
    html("footer", "")
        .child(when(move || !is_closed.get(), while_open))
        .child(when(move || is_closed.get() && !room.is(|view| view.paused), go_on))
}
