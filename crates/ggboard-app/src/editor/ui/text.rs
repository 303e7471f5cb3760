//! Text that stays right when the browser translates the page, and whichever way its author writes.

use ggboard_app::element::{Element, derived, html, live};
use ggboard_app::language::{Part, parts};
use sycamore::prelude::View;

/// Marks an element as holding the author's words, which have a direction of their own and are not translated.
pub(super) fn authored(element: Element) -> Element {
    element.attr("dir", "auto").attr("translate", "no")
}

/// A sentence that is kept up to date, with the author's words in its blanks. A blank without words is text.
pub(super) fn quoting(told: impl Fn() -> (String, Vec<String>) + 'static) -> View {
    let told = derived(told);
    live(move || {
        let (sentence, values) = told.get_clone();
        let append = |span: Element, part| match part {
            Part::Text(text) => span.text(text.to_owned()),
            Part::Blank(index) => match values.get(index) {
                Some(value) => span.child(authored(html("bdi", "")).text(value.clone())),
                None => span.text(format!("{{{index}}}")),
            },
        };
        parts(&sentence).fold(html("span", ""), append).into()
    })
}
