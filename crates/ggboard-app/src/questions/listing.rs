//! What was read, as lists: the questions, the rows that were left out, and the guesses.

use std::rc::Rc;

use ggboard_app::element::{Element, html, live};
use ggboard_app::language::{Language, fill};
use ggboard_questions::{Place, Question, Reading};
use sycamore::prelude::*;

use crate::words::{Words, tongue};

/// The items of a list that are drawn at first, and at each click for more.
const PAGE: usize = 100;

fn list(
    tag: &'static str,
    count: usize,
    item: impl Fn(usize) -> Element + 'static,
    words: &'static Words,
) -> Element {
    let shown = create_signal(PAGE);
    let more = html("button", "")
        .flag_with("hidden", move || shown.get() >= count)
        .text_with(move || fill(words.more, &[&count.saturating_sub(shown.get())]))
        .on("click", move |_| shown.update(|shown| *shown += 5 * PAGE));
    html("div", "")
        .child(live(move || html(tag, "").children((0..count.min(shown.get())).map(&item)).into()))
        .child(more)
}

pub(crate) fn remarks(reading: &Rc<Reading>, language: Language) -> View {
    let (words, tongue) = (Words::of(language), tongue(language));
    let placed = move |place: Option<&Place>, told: String| {
        let line = match place {
            Some(Place { sheet, row }) if sheet.is_empty() => fill(words.at_row, &[row, &told]),
            Some(Place { sheet, row }) => fill(words.at_sheet_row, &[row, &told, sheet]),
            None => fill(words.noted, &[&told]),
        };
        html("li", "").text(line)
    };
    let (skipped, noted) = (reading.clone(), reading.clone());
    let left_out = (!reading.skipped.is_empty()).then(|| {
        let item = move |index: usize| {
            let (place, cause) = &skipped.skipped[index];
            placed(Some(place), cause.told(tongue)).test_id("skipped-row")
        };
        html("section", "note left-out")
            .child(html("h3", "").text(fill(words.left_out, &[&reading.skipped.len()])))
            .child(list("ul", reading.skipped.len(), item, words))
    });
    let notes = (!reading.notes.is_empty()).then(|| {
        let item =
            move |index: usize| placed(noted.notes[index].0.as_ref(), noted.notes[index].1.told(tongue));
        html("section", "note").test_id("import-notes").child(list("ul", reading.notes.len(), item, words))
    });
    Vec::from_iter(left_out.into_iter().chain(notes).map(View::from)).into()
}

pub(crate) fn questions(reading: Rc<Reading>, words: &'static Words) -> Element {
    let count = reading.questions.len();
    let item = move |index: usize| {
        let Question { text, right, wrong, explanation, .. } = &reading.questions[index];
        let answer = |class, mark, said: &'static str, text: &String| {
            html("span", class)
                .child(html("span", "").attr("role", "img").attr("aria-label", said).text(mark))
                .child(html("bdi", "").text(text.clone()))
        };
        let answers = html("p", "preview-answers")
            .children(wrong.is_empty().then(|| html("span", "muted").text(words.typed)))
            .children(right.iter().map(|text| answer("is-right", "✓ ", words.role_right, text)))
            .children(wrong.iter().map(|text| answer("", "", words.role_wrong, text)));
        html("li", "")
            .test_id("read-question")
            .child(html("strong", "").attr("dir", "auto").text(text.clone()))
            .child(answers)
            .children(
                (!explanation.is_empty())
                    .then(|| html("p", "muted").attr("dir", "auto").text(explanation.clone())),
            )
    };
    list("ol", count, item, words)
}
