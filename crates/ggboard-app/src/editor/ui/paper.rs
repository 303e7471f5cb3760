//! What is printed after the board: a world's maps, the name, the rules in words, the legend, and the cards.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, html, live};
use ggboard_app::rulebook;
use ggboard_editor::Document;
use ggboard_rules::shorten::shortened;
use ggboard_rules::{Board, FinishRule, limits};
use sycamore::prelude::View;

use super::atlas::atlas;
use super::cutouts::cutouts;
use super::legend::legend;
use super::rolls::listed;
use super::text::authored;
use crate::app::{App, is_small};
use crate::words::Words;

/// Only the print style shows it. Its sentences hold the author's labels, so the browser is not to translate it.
pub(super) fn paper(app: &'static App) -> Element {
    let (words, language) = (app.words(), app.language.get());
    let title = move || match app.settled.get_clone().name().shown(language.code()).as_str() {
        "" => words.legend.to_owned(),
        name => shortened(name, limits::NAME_CHARS).into_owned(),
    };
    // Reading a large board after every edit would be felt, so it waits until it is printed.
    let printed = move || -> Option<Rc<Document>> {
        Some(app.settled.get_clone()).filter(|document| app.is_printing.get() || is_small(document))
    };
    let rules = derived(move || {
        let board = printed().and_then(|document| Board::read(document.outline().as_bytes()).ok());
        board.map_or_else(|| bare_rules(words, &app.settled.get_clone()), |it| rulebook::rules(&it, language))
    });
    let rules = live(move || -> View {
        html("div", "rules")
            .children(rules.get_clone().into_iter().map(|rule| html("p", "").text(rule)))
            .into()
    });
    html("footer", "legend")
        .attr("translate", "no")
        .child(atlas(app, printed))
        .child(authored(html("h2", "")).text_with(title))
        .child(rules)
        .child(legend(app))
        .child(cutouts(words, language, printed))
}

/// What can be said of a board that has errors.
fn bare_rules(words: &Words, document: &Document) -> Vec<String> {
    let finish = match document.finish_rule() {
        Some(FinishRule::Exact) => words.finish_exact,
        Some(FinishRule::Bounce) => words.finish_bounce,
        _ => words.finish_reach,
    };
    let mut rules =
        vec![words.legend_play.to_owned(), format!("{}: {}.", words.finish_rule, finish.to_lowercase())];
    if document.action_count() > 0 {
        rules.push(words.legend_jumps.to_owned());
    }
    if !document.roll_again().is_empty() {
        let label = if document.adds_dice() { words.roll_again_totals } else { words.roll_again };
        rules.push(format!("{label}: {}.", listed(document.roll_again().iter())));
    }
    rules
}
