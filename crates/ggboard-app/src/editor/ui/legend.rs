//! What is printed under the board: its name, its rules, and what each special tile does.

use std::fmt::Display;

use ggboard_app::board_svg;
use ggboard_app::element::{Element, html, live, svg};
use ggboard_app::language::fill;
use ggboard_editor::{Action, Document, Faces, Tile, TileKind};
use ggboard_rules::model::{Count, Field};
use ggboard_rules::shorten::shortened;
use ggboard_rules::{FinishRule, limits};
use sycamore::prelude::create_selector;

use super::drawing::look;
use super::text::authored;
use super::tile_form::kind_name;
use crate::app::App;
use crate::words::Words;

/// Only the print style shows it. Its sentences hold the author's labels, so the browser is not to translate it.
pub(super) fn legend(app: &'static App) -> Element {
    let (words, language) = (app.words(), app.language.get().code());
    let entries = create_selector(move || {
        let document = app.settled.get_clone();
        let entry = |tile: &Tile| {
            let role =
                (!tile.kind().may_have_action()).then(|| format!("{}.", kind_name(words, tile.kind())));
            let effect =
                role.or_else(|| Some(describe(words, &document, tile.action()?))).unwrap_or_default();
            let message = shortened(&tile.message().shown(language), limits::MESSAGE_CHARS).into_owned();
            (!effect.is_empty() || !message.is_empty())
                .then(|| (tile.kind(), tile.caption(), message, effect))
        };
        document.tiles().filter_map(entry).collect::<Vec<_>>()
    });
    let list = live(move || html("ul", "").children(entries.get_clone().into_iter().map(item)).into());
    let title = move || match app.settled.get_clone().name().shown(language).as_str() {
        "" => words.legend.to_owned(),
        name => shortened(name, limits::NAME_CHARS).into_owned(),
    };
    html("footer", "legend")
        .attr("translate", "no")
        .child(authored(html("h2", "")).text_with(title))
        .child(html("p", "").text_with(move || rules(words, &app.settled.get_clone())))
        .child(list)
}

fn item((kind, caption, message, effect): (TileKind, String, String, String)) -> Element {
    let tile = svg("svg", "").attr("viewBox", "-29 -29 58 58").child(board_svg::tile(look(kind), &caption));
    html("li", "").child(tile).child(
        html("p", "").child(html("bdi", "").text(message)).text(" ").child(html("strong", "").text(effect)),
    )
}

fn rules(words: &Words, document: &Document) -> String {
    let finish = match document.finish_rule() {
        Some(FinishRule::Exact) => words.finish_exact,
        Some(FinishRule::Bounce) => words.finish_bounce,
        _ => words.finish_reach,
    };
    let mut rules = format!("{} {}: {}.", words.legend_play, words.finish_rule, finish.to_lowercase());
    if document.roll_again().contains(&true) {
        rules += &format!(" {}: {}.", words.roll_again, listed(document.roll_again()));
    }
    rules
}

fn describe(words: &Words, document: &Document, action: Action) -> String {
    let caption = |id: u32| match document.with_id(id).map_or_else(|| id.to_string(), Tile::caption) {
        caption if caption.is_ascii() => caption,
        // Isolated, a label that runs from right to left leaves the sentence around it in order.
        caption => format!("\u{2068}{caption}\u{2069}"),
    };
    let counted = |count| action.count(count).unwrap_or_default().to_string();
    let value = |&field| match field {
        Field::Jump(_) => action.target().map_or_else(|| counted(Count::Steps), caption),
        Field::Count(count) => counted(count),
        Field::Release => listed(action.release),
        Field::Outcomes => {
            let outcome = |(faces, id)| format!("{} → {}", listed(faces), caption(id));
            action.outcomes_by_target().into_iter().map(outcome).collect::<Vec<_>>().join("; ")
        }
    };
    let values: Vec<String> = action.kind.fields().iter().map(value).collect();
    let own = words.of_action(action.kind);
    // A jump to a tile reads the same whichever way it goes.
    let Some(sentence) = action.target().map(|_| words.legend_to_tile).or(own.legend) else {
        return format!("{}.", own.name);
    };
    let effect = fill(sentence, &values.iter().map(|value| value as &dyn Display).collect::<Vec<_>>());
    if action.again { format!("{effect} {}.", words.again) } else { effect }
}

fn listed(faces: Faces) -> String {
    let meant = (1..).zip(faces).filter(|&(_, meant)| meant).map(|(face, _): (u32, _)| face.to_string());
    meant.collect::<Vec<_>>().join(", ")
}
