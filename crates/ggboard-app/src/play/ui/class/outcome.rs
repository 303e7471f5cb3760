//! How a question turned out, and the host's corrections.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, each, each_of, html, when};
use ggboard_app::language::fill;
use ggboard_net::{Asked, Command, Outcome, PlayerId};
use sycamore::prelude::*;

use super::parts::words;
use crate::room::state::Room;
use crate::ui::players::Who;
use crate::ui::widgets::button;

fn read<T: Default>(asked: ReadSignal<Rc<Asked>>, read: impl FnOnce(&Outcome) -> T) -> T {
    asked.with(|asked| asked.outcome.as_ref().map(read).unwrap_or_default())
}

/// What a device is told first: how it did, and what was right.
pub(super) fn verdict(room: Room, asked: ReadSignal<Rc<Asked>>) -> Element {
    let words = words(room);
    let own = move || asked.with(|asked| if let [own] = &asked.own[..] { Some(own.clone()) } else { None });
    let title = move || match own() {
        Some(own) if own.right => words.you_are_right.to_owned(),
        Some(own) => if own.given.is_some() { words.you_are_wrong } else { words.you_are_late }.to_owned(),
        None => fill(
            words.were_right,
            &[&read(asked, |outcome| outcome.right_count), &asked.with(|asked| asked.answered)],
        ),
    };
    let right = fill(words.right_answer, &[&read(asked, |outcome| outcome.right.join(" · "))]);
    // The options show it to the eye.
    let class = if asked.with(|asked| asked.options.is_empty()) { "" } else { "unseen" };
    html("div", "verdict")
        .test_id("verdict")
        .attr("tabindex", "-1")
        .optional_with("data-right", move || Some(own()?.right.to_string()))
        .child(html("strong", "").text_with(title))
        .child(html("p", class).test_id("right-answer").text(right))
}

pub(super) fn details(room: Room, asked: ReadSignal<Rc<Asked>>) -> Element {
    let (words, explanation) = (words(room), read(asked, |outcome| outcome.explanation.clone()));
    let is_written = asked.with(|asked| asked.options.is_empty());
    let players = move || read(asked, |outcome| outcome.verdicts.iter().map(|&(player, _)| player).collect());
    let marks = html("div", "marks-by-hand").child(each_of(players, move |player| mark(room, asked, player)));
    let has_team = move || room.hosting() && room.is(|view| view.players.iter().any(|player| player.team));
    html("div", "quiz-details")
        .children(
            (!explanation.is_empty())
                .then(|| html("p", "note").test_id("explanation").attr("dir", "auto").text(explanation)),
        )
        .child(marks.child(when(has_team, move || html("small", "muted").text(words.tap_to_mark))))
        .child(when(
            move || is_written && read(asked, |outcome| !outcome.tallies.is_empty()),
            move || written(room, asked),
        ))
}

fn sign(right: impl Fn() -> bool + Copy + 'static, room: Room) -> Element {
    let words = words(room);
    html("strong", "")
        .attr("role", "img")
        .attr_with("aria-label", move || if right() { words.right } else { words.wrong }.into())
        .text_with(move || if right() { "✓" } else { "✗" }.into())
}

/// One player's or team's verdict, which the host can turn over.
fn mark(room: Room, asked: ReadSignal<Rc<Asked>>, player: PlayerId) -> Element {
    let (who, id) = (Who::new(room, player), asked.with(|asked| asked.id));
    let right = move || read(asked, |outcome| outcome.verdicts.contains(&(player, true)));
    let chip = match room.hosting() {
        true => button("mark-chip", move || room.send(Command::Mark(id, player, !right()))),
        false => html("span", "mark-chip"),
    };
    chip.test_id("mark")
        .attr_with("data-seat", move || who.seat())
        .state_with("data-right", right)
        .prop("style", who.css())
        .child(who.portrait("portrait"))
        .child(html("bdi", "").text(who.name()))
        .child(sign(right, room))
}

/// What was written, for the host. It is folded away, since a projector would show it to all.
fn written(room: Room, asked: ReadSignal<Rc<Asked>>) -> Element {
    let (words, id) = (words(room), asked.with(|asked| asked.id));
    let answer = move |index: u32| {
        let tally = derived(move || read(asked, |outcome| outcome.tallies.get(index as usize).cloned()));
        let right = move || tally.with(|tally| tally.as_ref().is_some_and(|tally| tally.right));
        let (text, count) = tally.get_clone().map(|tally| (tally.answer, tally.count)).unwrap_or_default();
        let words = text.clone();
        button("mark-chip", move || room.send(Command::Overrule(id, words.clone(), !right())))
            .test_id("overrule")
            .state_with("data-right", right)
            .child(html("bdi", "").text(text))
            .child(html("small", "").text(format!("×{count}")))
            .child(sign(right, room))
    };
    let answers = each(move || (0..read(asked, |outcome| outcome.tallies.len() as u32)).collect(), answer);
    html("details", "")
        .child(html("summary", "").test_id("written-answers").text(words.what_was_written))
        .child(html("div", "marks-by-hand").child(answers))
}
