//! The dialog that shows what was read, until the teacher takes it or cancels.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::channel::oneshot;
use ggboard_app::element::{Element, html, live, when};
use ggboard_app::language::{Language, fill};
use ggboard_app::style;
use ggboard_questions::{Question, Reading, Refusal, Source, can_take_options, with_options};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::columns::{columns, value};
use crate::listing;
use crate::words::{Words, tongue};

thread_local! {
    /// The last dialog. There is one at a time.
    static SHOWN: RefCell<Option<HtmlDialogElement>> = const { RefCell::new(None) };
}

/// Without a source there is a field to paste into.
pub(crate) async fn show(source: Option<Source>, language: Language) -> Option<Vec<Question>> {
    match SHOWN.take() {
        Some(earlier) => earlier.close(),
        None => style::adopt(include_str!("preview.css")),
    }
    let ((closed, has_closed), taken) = (oneshot::channel(), Rc::new(Cell::new(None)));
    let (closed, take, mut shown) = (Cell::new(Some(closed)), taken.clone(), None);
    let root = create_root(|| {
        let dialog =
            html("dialog", "preview").test_id("questions-preview").attr("aria-labelledby", "preview-title");
        let node: HtmlDialogElement = dialog.node().unchecked_into();
        shown = Some(node.clone());
        let finish = Rc::new(move |questions| {
            take.set(questions);
            node.close();
        });
        drop(
            dialog
                .child(contents(source, language, finish))
                .on("close", move |_| _ = closed.take().map(|closed| closed.send(())))
                // The page under it has keys of its own, and takes what is pasted for a board.
                .on("keydown", |event| event.stop_propagation())
                .on("paste", |event| event.stop_propagation()),
        );
    });
    let dialog = shown?;
    SHOWN.set(Some(dialog.clone()));
    if document().body()?.append_child(&dialog).and_then(|_| dialog.show_modal()).is_ok() {
        _ = has_closed.await;
    }
    dialog.remove();
    root.dispose();
    taken.take()
}

fn contents(given: Option<Source>, language: Language, finish: Rc<dyn Fn(Option<Vec<Question>>)>) -> Element {
    let (words, is_pasted) = (Words::of(language), given.is_none());
    let (source, refused) = (create_signal(given.unwrap_or_default()), create_signal(None::<Refusal>));
    // Grows with each new source, whose columns are other ones.
    let (edition, as_choices, seed) = (create_signal(0), create_signal(false), js_sys::Date::now() as u64);
    let read = create_memo(move || refused.get_clone().map_or_else(|| source.with(Source::read), Err));
    let reading = create_memo(move || {
        let mut reading = read.get_clone().unwrap_or_default();
        if as_choices.get() {
            reading.questions = with_options(&reading.questions, seed);
        }
        Rc::new(reading)
    });
    let count = move || reading.with(|reading| reading.questions.len());

    let paste = move |event: web_sys::Event| {
        let opened = Source::open(value(&event).as_bytes(), tongue(language));
        refused.set(opened.as_ref().err().cloned());
        source.set(opened.unwrap_or_default());
        edition.update(|edition| *edition += 1);
    };
    let field = html("textarea", "")
        .test_id("questions-text")
        .attr("rows", "5")
        .attr("autofocus", "")
        .attr("placeholder", words.paste_example);
    let field = html("label", "field").text(words.paste_here).child(field.on("input", paste));
    let trouble = live(move || {
        let sentence = read.with(|read| match read {
            Err(refusal) => Some(fill(words.not_read, &[&words.the_text, &refusal.told(tongue(language))])),
            Ok(Reading { questions, skipped, .. }) => {
                (questions.is_empty() && !skipped.is_empty()).then(|| words.none_usable.into())
            }
        });
        sentence
            .map(|text| View::from(html("p", "error").test_id("error").attr("role", "alert").text(text)))
            .into()
    });
    let cards = move || {
        let select = html("select", "")
            .test_id("cards-as")
            .child(html("option", "").attr("value", "typed").text(words.cards_typed))
            .child(html("option", "").attr("value", "choices").text(words.cards_choices))
            .prop("value", if as_choices.get() { "choices" } else { "typed" })
            .on("change", move |event| as_choices.set(value(&event) == "choices"));
        html("label", "field").text(words.cards).child(select)
    };
    let body = html("div", "stack preview-body")
        .attr("tabindex", "0")
        .children(is_pasted.then_some(field))
        .child(trouble)
        .child(live(move || listing::remarks(&reading.get_clone(), language)))
        .child(live(move || {
            edition.track();
            untrack(|| columns(source, words))
        }))
        .child(when(
            move || read.with(|read| read.as_ref().is_ok_and(|read| can_take_options(&read.questions))),
            cards,
        ))
        .child(live(move || listing::questions(reading.get_clone(), words).into()));

    let cancel = finish.clone();
    let take = html("button", "primary")
        .test_id("use-questions")
        .flag_with("disabled", move || count() == 0)
        .text_with(move || fill(if count() == 1 { words.use_one } else { words.use_these }, &[&count()]))
        .on("click", move |_| finish(Some(reading.get_clone().questions.clone())));
    let buttons = html("div", "preview-buttons")
        .child(
            html("button", "")
                .test_id("cancel-questions")
                .text(words.cancel)
                .on("click", move |_| cancel(None)),
        )
        .child(if is_pasted { take } else { take.attr("autofocus", "") });
    html("div", "")
        .child(html("h2", "").attr("id", "preview-title").text(words.title))
        .child(body)
        .child(buttons)
}
