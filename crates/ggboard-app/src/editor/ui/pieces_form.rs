//! The form of the pieces: how many there are, how they meet and come in, and the way to their sides.

use ggboard_app::element::{Element, html, when};
use ggboard_editor::{Document, Tool};
use ggboard_rules::Meet;
use ggboard_rules::limits;
use ggboard_rules::model::Named;

use super::controls::{button, checkbox, focus, select};
use super::{icons, rolls};
use crate::app::App;

pub(super) fn pieces_form(app: &'static App) -> Element {
    let words = app.words();
    let pieces = select(
        words.pieces,
        (1..=limits::PIECES as u32).map(|count| (Some(count), count.to_string().into())).collect(),
        || app.read(Document::pieces),
        |count| app.change(|document| document.set_pieces(count.unwrap_or(1))),
    );
    let stack = move || {
        checkbox(words.stack, || app.read(Document::stacks), |stack| app.change(|it| it.set_stack(stack)))
    };
    let meet = select(
        words.meet,
        Meet::ALL.iter().map(|&meet| (Some(meet), words.of_meet(meet).into())).collect(),
        || app.read(Document::meet),
        |meet| app.change(|document| document.set_meet(meet.unwrap_or_default())),
    );
    let enter = rolls::switches(
        app,
        [words.enter, words.enter_totals],
        1,
        || app.read(Document::enter),
        |rolls| app.change(|document| document.set_enter(rolls)),
    );
    let enter_first = move || {
        let set = |first| app.change(|document| document.set_enter_first(first));
        checkbox(words.enter_first, || app.read(Document::enters_first), set)
    };
    let enters_freely = || app.read(Document::enter).is_empty();
    let entering = move || if enters_freely() { words.enter_any } else { words.enter_one_step }.to_owned();
    let paint = button("", icons::SIDE, words.paint_sides, || {
        app.act(|editor| editor.set_tool(Tool::Side));
        focus(".sides [aria-pressed=true]");
    });
    html("div", "stack")
        .child(pieces)
        .child(when(|| app.read(|it| it.pieces() != Some(1) || !it.stacks()), stack))
        .child(meet)
        .child(enter.child(html("p", "muted aside").text_with(entering)))
        .child(when(move || !enters_freely() || app.read(Document::enters_first), enter_first))
        .child(paint)
}
