//! The fields in which a player says who they are: a name and a character.

use ggboard_app::element::{Element, html};
use wasm_bindgen::JsCast;

use super::widgets::{Control, picture, value};
use crate::page::Page;

/// A name's input. It has no `maxlength`, which counts the wrong unit and would cut emoji in half.
pub(super) fn name_input(id: &'static str, name: &str, on_input: impl Fn(String) + 'static) -> Element {
    html("input", "")
        .attr("id", id)
        .test_id(id)
        .attr("dir", "auto")
        .attr("autocomplete", "nickname")
        .attr("spellcheck", "false")
        .prop("value", name)
        .on("input", move |event| on_input(value(&event)))
        .on("focus", |event| {
            // Typing then replaces the suggested name.
            if let Some(input) = event.target() {
                input.unchecked_into::<web_sys::HtmlInputElement>().select();
            }
        })
}

/// One radio button for each character.
pub(super) fn characters(page: Page, chosen: &str, on_choice: impl Fn(String) + 'static) -> Element {
    let choices = page.site.characters.iter().map(|character| {
        let name = character.name(page.language.get());
        let radio = html("input", "")
            .attr("type", "radio")
            .attr("name", "character")
            .attr("value", character.id.clone())
            .test_id("character")
            .named(&name)
            .prop("checked", character.id == chosen);
        let portrait = picture("").attr("src", page.site.portrait(&character.id));
        html("label", "choice").attr("title", name).child(radio).child(portrait)
    });
    html("div", "characters")
        .attr("role", "radiogroup")
        .named(page.words().your_piece)
        .on("change", move |event| on_choice(value(&event)))
        .children(choices)
}
