//! The forms of the tools that lay many tiles at once, and of straightening.

use ggboard_app::element::{Element, html, when};
use ggboard_app::language::fill;
use ggboard_editor::{Corner, Editor, Grid, Tool};
use ggboard_rules::limits;
use sycamore::prelude::View;

use super::controls::{Number, button, checkbox, dialog, icon_button, select};
use super::icons;
use super::viewport::focus_board;
use crate::app::App;
use crate::{finding, pictures};

pub(super) fn grid_form(app: &'static App) -> Element {
    let words = app.words();
    let grid = || app.editor().grid();
    let set = |grid| app.act(|editor| editor.set_grid(grid));
    let side = |label| Number::new(label, 1..=Grid::MAX_SIDE);
    let names = [words.bottom_left, words.bottom_right, words.top_left, words.top_right];
    let corners = Corner::ALL.into_iter().zip(names.map(Into::into)).collect();
    let sides = html("div", "pair")
        .child(side(words.columns).field(
            app,
            move || Some(grid().columns),
            move |columns| set(Grid { columns, ..grid() }),
        ))
        .child(side(words.rows).field(
            app,
            move || Some(grid().rows),
            move |rows| set(Grid { rows, ..grid() }),
        ));
    html("section", "form")
        .child(html("h2", "").text(words.tool_grid))
        .child(sides)
        .child(select(
            words.grid_start,
            corners,
            move || grid().start,
            move |start| set(Grid { start, ..grid() }),
        ))
        .child(checkbox(
            words.grid_one_way,
            move || !grid().winds,
            move |one_way| set(Grid { winds: !one_way, ..grid() }),
        ))
        .child(
            html("p", "muted")
                .text_with(move || if app.editor().has_grid() { "" } else { words.grid_not_laid }.to_owned()),
        )
        .child(button("", icons::GRID, words.grid_over_all, || app.act(Editor::lay_grid_over_all)))
}

pub(super) fn trace_form(app: &'static App) -> Element {
    let words = app.words();
    let count = || app.editor().traced_count().map(|count| count as u32);
    let respace = |count: u32| app.attempt(|editor| editor.respace(count as usize));
    let counter = move || {
        let by = move |step: i32| {
            move || count().into_iter().for_each(|count| respace(count.saturating_add_signed(step)))
        };
        html("div", "row removable")
            .child(Number::new(words.traced_count, 2..=limits::TILES as u32).field(app, count, respace))
            .child(icon_button("round", icons::MINUS, words.fewer_tiles, by(-1)))
            .child(icon_button("round", icons::PLUS, words.more_tiles, by(1)))
    };
    let purpose = move || {
        select(
            words.next_line,
            vec![(false, words.line_replaces.into()), (true, words.line_adds.into())],
            || app.editor().traces_branch(),
            |is_branch| app.act(|editor| editor.set_traces_branch(is_branch)),
        )
    };
    let end_line = move || {
        button("primary", icons::READY, words.end_line, move || {
            finding::trace(app);
            focus_board();
        })
    };
    html("section", "form")
        .child(html("h2", "").text(words.tool_trace))
        .child(when(|| app.editor().line().len() > 1 && app.editor().drag().is_none(), end_line))
        .child(when(move || count().is_some(), counter))
        .child(when(|| app.read(|document| document.tiles().len() > 0), purpose))
        .child(html("p", "muted").text(words.about_trace))
}

pub(super) fn straighten_form(app: &'static App) -> Element {
    let words = app.words();
    let apply = button("primary", icons::READY, words.straighten, move || pictures::straighten(app));
    html("section", "form").child(html("h2", "").text(words.straighten_photo)).child(
        html("div", "pair").child(apply.flag_with("disabled", || app.busy.get().is_some())).child(button(
            "",
            icons::CLOSE,
            words.cancel,
            || app.act(|editor| editor.set_tool(Tool::Edit)),
        )),
    )
}

/// Asks before new tiles replace some that have been written on.
pub(super) fn threat(app: &'static App) -> View {
    let words = app.words();
    let answer = move |agrees| {
        app.act(|editor| editor.answer(agrees));
        focus_board();
    };
    when(
        || app.editor().threatened().is_some(),
        move || {
            let buttons = html("div", "pair")
                .child(
                    html("button", "")
                        .text(words.keep_tiles)
                        .attr("autofocus", "")
                        .on("click", move |_| answer(false)),
                )
                .child(
                    html("button", "primary")
                        .text(words.replace_tiles)
                        .test_id("confirm")
                        .on("click", move |_| answer(true)),
                );
            dialog("asking", words.replace_tiles, move || answer(false)).child(
                html("div", "stack")
                    .child(html("h2", "").text(words.replace_question))
                    .child(
                        html("p", "")
                            .text(fill(words.tiles_threatened, &[&app.editor().threatened().unwrap_or(0)])),
                    )
                    .child(buttons),
            )
        },
    )
}
