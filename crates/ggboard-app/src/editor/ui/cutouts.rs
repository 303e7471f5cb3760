//! The cards on paper, to cut out: every copy of every card.

use std::iter::repeat_n;
use std::rc::Rc;

use ggboard_app::element::{Element, derived, html, live};
use ggboard_app::language::Language;
use ggboard_editor::Document;
use ggboard_rules::limits;
use sycamore::prelude::View;

use super::effect::{card_effect, card_text, deck_caption};
use super::text::authored;
use crate::words::Words;

/// Cards side by side. Each row is one block, which every browser keeps on one page.
const ROW_CARDS: usize = 3;

#[derive(Clone, PartialEq)]
struct Cutout {
    deck: String,
    text: String,
    effect: String,
}

pub(super) fn cutouts(
    words: &'static Words,
    language: Language,
    printed: impl Fn() -> Option<Rc<Document>> + 'static,
) -> View {
    let cards =
        derived(move || printed().map(|document| all(words, language, &document)).unwrap_or_default());
    live(move || {
        let cards = cards.get_clone();
        if cards.is_empty() {
            return View::new();
        }
        let rows = cards.chunks(ROW_CARDS).map(|row| html("div", "").children(row.iter().cloned().map(card)));
        html("section", "cutouts").child(html("h2", "").text(words.cut_out)).children(rows).into()
    })
}

fn all(words: &Words, language: Language, document: &Document) -> Vec<Cutout> {
    let of_deck = |(deck, name)| {
        let copies = document.cards(deck).flat_map(move |card| {
            let (text, effect) = (card_text(card, language), card_effect(words, document, card));
            let effect = if effect.is_empty() { format!("{}.", words.no_action) } else { effect };
            repeat_n(Cutout { deck: deck_caption(name), text, effect }, card.copies() as usize)
        });
        copies.take(limits::CARDS)
    };
    document.deck_names().take(limits::DECKS).enumerate().flat_map(of_deck).collect()
}

fn card(Cutout { deck, text, effect }: Cutout) -> Element {
    html("article", "cutout")
        .child(authored(html("h3", "")).text(deck))
        .child(authored(html("p", "")).text(text))
        .child(html("strong", "").text(effect))
}
