//! The decks, each with its name and the list of its cards.

use ggboard_app::element::{Element, each, html};
use ggboard_app::language::fill;
use ggboard_editor::{CardKey, Document, Refusal};
use ggboard_rules::limits;

use super::card_form::card;
use super::controls::{button, field, focus, icon_button, line};
use super::effect::deck_caption;
use super::icons;
use super::picking::show_card;
use super::text::authored;
use crate::app::App;

pub(super) fn decks_form(app: &'static App) -> Element {
    let words = app.words();
    let count = || app.read(|document| document.deck_names().count());
    let add_deck = button("add-deck", icons::CARDS, words.add_deck, move || {
        add(app, |document| document.add_deck(words.new_deck));
    });
    html("div", "stack")
        .child(html("p", "muted").text(words.about_decks))
        .child(each(move || (0..count() as u32).collect(), move |index| deck(app, index as usize)))
        .child(add_deck.flag_with("hidden", move || count() >= limits::DECKS))
}

fn deck(app: &'static App, deck: usize) -> Element {
    let words = app.words();
    let name = move || app.read(|document| document.deck_names().nth(deck).unwrap_or_default().to_owned());
    let rename =
        move |name: &str| app.attempt(|editor| editor.change(|document| document.rename_deck(deck, name)));
    let input = authored(line(name, rename)).attr("maxlength", limits::LABEL_CHARS_IN_TEXT.to_string());
    let remove = icon_button("round", icons::REMOVE, words.remove_deck, move || {
        let name = deck_caption(&name());
        app.act(|editor| {
            editor.set_open_card(None);
            editor.change(|document| document.remove_deck(deck));
        });
        app.tell(words.deck_removed, &[&name]);
        focus(".add-deck");
    });
    // A file may list more, which is an error. They come into sight as others are removed.
    let listed =
        move || (0..app.read(|document| document.cards(deck).len()).min(limits::CARDS) as u32).collect();
    let size = move || fill(words.deck_size, &[&app.read(|document| document.deck_size(deck))]);
    let add_card = button("add-card", icons::PLUS, words.add_card, move || add(app, |it| it.add_card(deck)));
    html("div", "stack deck")
        .attr("role", "group")
        .attr("data-deck", deck.to_string())
        .attr_with("aria-label", move || deck_caption(&name()))
        .child(html("div", "row removable").child(field(words.deck_name, input)).child(remove))
        .child(
            html("ul", "")
                .child(each(listed, move |index| card(app, CardKey { deck, card: index as usize }))),
        )
        .child(html("div", "row").child(html("p", "muted grow").text_with(size)).child(add_card))
}

/// Adds a card, maybe with its deck, and opens it.
fn add(app: &'static App, add: impl FnOnce(&mut Document) -> Result<CardKey, Refusal>) {
    let mut added = None;
    app.attempt(|editor| editor.change(add).map(|key| added = Some(key)));
    if let Some(key) = added {
        show_card(app, key);
    }
}
