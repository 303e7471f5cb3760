//! The form of the side tool: what its brush gives to a tile.

use ggboard_app::colours;
use ggboard_app::element::{Element, html};
use ggboard_editor::{Brush, TileKind};
use ggboard_rules::limits;

use super::controls::select;
use super::tool_form::tool_form;
use crate::app::App;

pub(super) fn side_form(app: &'static App) -> Element {
    let words = app.words();
    let brush = || app.editor().brush();
    let set = |brush| app.act(|editor| editor.set_brush(brush));
    let choice = move |side: Option<u32>, class| {
        html("button", class)
            .state_with("aria-pressed", move || brush().side == side)
            .on("click", move |_| set(Brush { side, ..brush() }))
    };
    let sides = (0..limits::SIDES as u32).map(|side| {
        choice(Some(side), "round swatch")
            .prop("style", colours::css(side as u8))
            .attr("aria-label", words.of_side(side))
            .attr("title", words.of_side(side))
            .text(side.to_string())
    });
    let kinds = [TileKind::Start, TileKind::Home, TileKind::Finish, TileKind::Normal];
    let kinds = kinds.map(|kind| (Some(kind), words.of_kind(kind).into()));
    let kind = select(
        words.brush_kind,
        [(None, words.keep_kind.into())].into_iter().chain(kinds).collect(),
        move || brush().kind,
        move |kind| set(Brush { kind, ..brush() }),
    );

    let palette = html("div", "sides").attr("role", "group").attr("aria-label", words.side);
    tool_form(app, words.tool_side)
        .child(palette.children(sides).child(choice(None, "").text(words.no_side)))
        .child(kind)
        .child(html("p", "muted").text(words.about_sides))
}
