//! The keyboard, with which everything on the board can be done.

use ggboard_app::element::{Element, html};
use ggboard_app::keyboard::{is_composing, letter};
use ggboard_editor::{Editor, Tool, Viewport};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::controls::BEING_TYPED_IN;
use super::viewport::{ZOOM_STEP, reveal_selection, zoom};
use crate::app::App;
use crate::{finding, pictures};

/// The tools in the order shown, each with its key.
pub(super) const TOOLS: [(Tool, &str); 7] = [
    (Tool::Edit, "e"),
    (Tool::Add, "a"),
    (Tool::Connect, "c"),
    (Tool::Remove, "r"),
    (Tool::Trace, "t"),
    (Tool::Grid, "g"),
    (Tool::Side, "s"),
];

/// Likewise, those for scenery.
pub(super) const SCENERY_TOOLS: [(Tool, &str); 3] =
    [(Tool::Ground, "h"), (Tool::Props, "o"), (Tool::Handmade, "k")];
/// How far a key or a button turns a prop, in degrees.
pub(super) const TURN_STEP: i32 = 15;
/// How far an arrow moves a tile, in the board's pixels: without Shift, and with it.
const NUDGE_PX: (f64, f64) = (5.0, 1.0);
/// Likewise the pen or a corner, in screen pixels.
const STEER_PX: (f64, f64) = (20.0, 2.0);
/// How far an arrow pans while nothing is selected, in screen pixels.
const PAN_PX: f64 = 60.0;

/// Keys that work wherever the focus is, unless a field or a menu has a use for them.
pub(super) fn anywhere(app: &'static App, event: &KeyboardEvent) {
    let focused = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    let is_in = |selector| focused.as_ref().is_some_and(|element| element.matches(selector).unwrap_or(false));
    // Autofill sends key events that have no key.
    if !js_sys::Reflect::get(event, &"key".into()).is_ok_and(|key| key.is_string()) {
        return;
    }
    let has_dialog =
        sycamore::prelude::document().query_selector("dialog[open]").is_ok_and(|it| it.is_some());
    let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    match meaning(event).as_str() {
        _ if event.default_prevented() || is_composing(event) || has_dialog => return,
        // The browser undoes the typing.
        "z" | "y" if is_in(BEING_TYPED_IN) => return,
        "z" if is_command && event.shift_key() => app.act(Editor::redo),
        "z" if is_command => app.act(Editor::undo),
        "y" if is_command => app.act(Editor::redo),
        "escape" => app.act(Editor::escape),
        // After a click on a button the selection is still there to see, so the arrows still move it.
        arrow
            if arrow.starts_with("arrow")
                && !is_in("input, select, textarea")
                && app.editor().selected().is_some() =>
        {
            return on_board(app, event);
        }
        _ => return,
    }
    event.prevent_default();
}

/// Keys that work while the board has the focus.
pub(super) fn on_board(app: &'static App, event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || is_composing(event) {
        return;
    }
    let (view, tool) = (app.viewport.get(), app.editor().tool());
    match meaning(event).as_str() {
        "arrowleft" => arrow(app, event, -1.0, 0.0),
        "arrowright" => arrow(app, event, 1.0, 0.0),
        "arrowup" => arrow(app, event, 0.0, -1.0),
        "arrowdown" => arrow(app, event, 0.0, 1.0),
        "n" | "pagedown" => app.act(|editor| editor.select_along(1)),
        "p" | "pageup" => app.act(|editor| editor.select_along(-1)),
        "enter" if event.shift_key() && tool == Tool::Trace => finding::trace(app),
        "enter" | " " if tool == Tool::Straighten => pictures::straighten(app),
        "enter" | " " => app.attempt(|editor| editor.confirm(view.to_board(view.window().centre()))),
        "delete" | "backspace" => app.act(Editor::remove_selected),
        "+" | "=" => zoom(app, ZOOM_STEP),
        "-" => zoom(app, 1.0 / ZOOM_STEP),
        "0" => app.viewport.update(Viewport::fit),
        "m" => app.act(|editor| {
            editor.turn_to((editor.document().open_index() + 1) % editor.document().pictures().len())
        }),
        "," => app.act(|editor| editor.turn_prop(-TURN_STEP)),
        "." => app.act(|editor| editor.turn_prop(TURN_STEP)),
        other => match TOOLS.into_iter().chain(SCENERY_TOOLS).find(|&(_, key)| key == other) {
            Some((tool, _)) => app.act(|editor| editor.set_tool(tool)),
            None => return,
        },
    }
    event.prevent_default();
    reveal_selection(app);
}

/// A key's name in lower case, as the list of keys would call it, whatever the keyboard's layout.
fn meaning(event: &KeyboardEvent) -> String {
    let typed = event.key().to_lowercase();
    match (typed.as_str(), event.code().as_str(), letter(event)) {
        // Many layouts have these on the digit row.
        ("+" | "=" | "-" | "," | ".", ..) => typed,
        (.., Some(letter)) => letter.into(),
        // Thai has letters there.
        (_, "Minus", _) if !typed.is_ascii() => "-".into(),
        (_, "Equal", _) if !typed.is_ascii() => "=".into(),
        _ => typed,
    }
}

/// The list of keys.
pub(super) fn help(app: &App) -> Element {
    let words = app.words();
    let tools = [
        words.tool_edit,
        words.tool_add,
        words.tool_connect,
        words.tool_remove,
        words.tool_trace,
        words.tool_grid,
        words.tool_side,
    ]
    .join(", ");
    let rows = [
        ("N  P", words.keys_select.to_owned()),
        ("← ↑ ↓ →", words.keys_move.to_owned()),
        ("Enter", words.keys_use.to_owned()),
        ("Shift Enter", words.end_line.to_owned()),
        ("Delete", words.remove_tile.to_owned()),
        ("Esc", words.keys_escape.to_owned()),
        ("E A C R T G S", tools),
        ("H O K", [words.tool_ground, words.tool_props, words.tool_handmade].join(", ")),
        (",  .", words.keys_turn.to_owned()),
        ("M", words.keys_next_map.to_owned()),
        ("+ − 0", words.keys_zoom.to_owned()),
        ("Ctrl Z", words.undo.to_owned()),
        ("Ctrl Y", words.redo.to_owned()),
    ];
    let row = |(keys, use_): (&'static str, String)| {
        [html("dt", "").child(html("kbd", "").attr("translate", "no").text(keys)), html("dd", "").text(use_)]
    };
    html("dl", "keys").children(rows.into_iter().flat_map(row))
}

fn arrow(app: &'static App, event: &KeyboardEvent, right: f64, down: f64) {
    if app.editor().tool() == Tool::Straighten || app.editor().tool().has_pen() {
        let step = if event.shift_key() { STEER_PX.1 } else { STEER_PX.0 } / app.viewport.get().scale();
        return app.act(|editor| editor.nudge(right * step, down * step, event.repeat()));
    }
    if app.editor().selected().is_none() {
        return app.viewport.update(|view| view.pan(-right * PAN_PX, -down * PAN_PX));
    }
    let step = if event.shift_key() { NUDGE_PX.1 } else { NUDGE_PX.0 };
    app.act(|editor| editor.nudge(right * step, down * step, event.repeat()));
}
