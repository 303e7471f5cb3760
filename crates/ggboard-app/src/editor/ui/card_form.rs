//! One card in its deck's list: a line that says what it is, and its form while it is open.

use ggboard_app::element::{Element, html, when};
use ggboard_editor::{Card, CardKey, Document, Holder, Words};
use ggboard_rules::limits;

use super::action_form::action_form;
use super::controls::{Number, Translatable, focus, icon_button};
use super::effect::{card_effect, card_text};
use super::icons;
use super::text::authored;
use crate::app::App;

pub(super) fn card(app: &'static App, key: CardKey) -> Element {
    let (words, language) = (app.words(), app.language.get_untracked());
    let is_open = move || app.editor().open_card() == Some(key);
    let about = move |tell: fn(&App, &Document, Card<'_>) -> String| {
        move || {
            app.read(|document| document.card(key).map(|card| tell(app, document, card)).unwrap_or_default())
        }
    };
    let text = move || app.read(|it| it.card(key).map(|card| card_text(card, language)).unwrap_or_default());
    let effect = about(|app, document, card| card_effect(app.words(), document, card));
    let copies =
        about(|_, _, card| if card.copies() == 1 { String::new() } else { format!("×{}", card.copies()) });
    let effect =
        move || if text().is_empty() && effect().is_empty() { words.blank_card.to_owned() } else { effect() };
    let heading = html("button", "quiet")
        .state_with("aria-expanded", is_open)
        .child(authored(html("span", "text")).text_with(text))
        .child(html("span", "muted").text_with(effect))
        .child(html("strong", "").text_with(copies))
        .on("click", move |_| {
            let opened = (!is_open()).then_some(key);
            app.act(|editor| editor.set_open_card(opened));
        });
    html("li", "").child(heading).child(when(is_open, move || form(app, key)))
}

fn form(app: &'static App, key: CardKey) -> Element {
    fn reader(key: CardKey) -> impl for<'a> Fn(&'a Document) -> Option<Words<'a>> + Copy {
        move |document| document.card(key).map(Card::text)
    }
    let words = app.words();
    let write = move |document: &mut Document, language: Option<&str>, text: &str| {
        document.set_card_text(key, language, text);
    };
    let max_chars = limits::MESSAGE_CHARS;
    let text = Translatable {
        label: words.card_text,
        tag: "textarea",
        hook: "card-text",
        max_chars,
        read: reader(key),
        write,
    };
    let copies = Number::new(words.copies, 1..=limits::CARDS as u32).field(
        app,
        move || app.read(|document| document.card(key).map(Card::copies)),
        move |copies| app.attempt(|editor| editor.change(|document| document.set_copies(key, copies))),
    );
    let remove = icon_button("round", icons::REMOVE, words.remove_card, move || {
        app.act(|editor| {
            editor.set_open_card(None);
            editor.change(|document| document.remove_card(key));
        });
        app.tell(words.card_removed, &[]);
        focus(&format!("[data-deck='{}'] .add-card", key.deck));
    });
    html("div", "stack card-form")
        .child(text.fields(app))
        .child(action_form(app, Holder::Card(key)))
        .child(html("div", "row removable").child(copies).child(remove))
}
