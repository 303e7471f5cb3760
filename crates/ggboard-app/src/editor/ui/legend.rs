//! The printed list of what each special tile does, and of the sides.

use ggboard_app::element::{Element, html, live, svg};
use ggboard_editor::{Document, Tile, TileKind};
use ggboard_rules::limits;
use ggboard_rules::shorten::shortened;
use sycamore::prelude::{View, create_selector};

use super::effect::describe;
use super::marks::Marks;
use crate::app::App;
use crate::words::Words;

#[derive(Clone, PartialEq)]
struct Entry {
    marks: Marks,
    caption: String,
    message: String,
    effect: String,
}

pub(super) fn legend(app: &'static App) -> View {
    let (words, language) = (app.words(), app.language.get().code());
    let entries = create_selector(move || {
        let document = app.settled.get_clone();
        let mut homes_told = Vec::new();
        let entry = |tile: &Tile| {
            let marks = Marks::new(tile.kind(), tile.side(), tile.meet(), document.meet())
                .acting(tile.action().map(|it| it.kind));
            let message = shortened(&tile.message().shown(language), limits::MESSAGE_CHARS).into_owned();
            // One home stands for all of its side that are no different.
            if marks.kind == TileKind::Home && message.is_empty() {
                if homes_told.contains(&marks) {
                    return None;
                }
                homes_told.push(marks);
            }
            let effect = effect(words, &document, tile, marks);
            (!effect.is_empty() || !message.is_empty()).then(|| Entry {
                marks,
                caption: tile.caption(),
                message,
                effect,
            })
        };
        document.tiles().filter_map(entry).collect::<Vec<_>>()
    });
    live(move || html("ul", "").children(entries.get_clone().into_iter().map(item)).into())
}

fn effect(words: &Words, document: &Document, tile: &Tile, marks: Marks) -> String {
    let what = if marks.kind.may_have_action() {
        tile.action().map(|action| describe(words, document, &action))
    } else {
        let side = marks.side.map(|side| format!(" · {}", words.of_side(side.into())));
        Some(format!("{}{}.", words.of_kind(marks.kind), side.unwrap_or_default()))
    };
    let meet = marks.meet.map(|meet| words.of_meet_on_paper(meet).to_owned());
    what.into_iter().chain(meet).collect::<Vec<_>>().join(" ")
}

fn item(Entry { marks, caption, message, effect }: Entry) -> Element {
    html("li", "").child(marks.draw(svg("svg", "").attr("viewBox", "-31 -32 62 62"), &caption)).child(
        html("p", "").child(html("bdi", "").text(message)).text(" ").child(html("strong", "").text(effect)),
    )
}
