//! The board's window, with the tools above it and a hint on what to do next.

use ggboard_app::board_svg::number;
use ggboard_app::element::{Element, effect, html, when};
use ggboard_editor::{Document, Holder, Point, Size, Slot, Tile, Tool, Viewport};
use sycamore::prelude::{create_selector, on_cleanup};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::ResizeObserver;

use super::controls::{button, icon_button};
use super::text::quoting;
use super::viewport::{ZOOM_STEP, take_up, zoom};
use super::{drawing, icons, keys, maps_form, pointer, solid, welcome};
use crate::app::{App, Busy};

/// Tiles drawn with a smaller radius than this, in screen pixels, show no number: it could not be read, and
/// thousands of them are slow to draw.
const LEGIBLE_RADIUS_PX: f64 = 5.0;

/// How far a tile's rim and signs reach from its centre, in radii.
const RIM_RADII: f64 = 1.6;

pub(super) fn stage(app: &'static App) -> Element {
    let words = app.words();
    let tools = keys::TOOLS.map(|(it, key)| {
        tool(app, it, key).flag_with("hidden", move || it == Tool::Side && !wants_sides(app))
    });
    let see_through =
        icon_button("round", icons::EYE, words.see_through, || app.shows_through.set_fn(|shown| !shown))
            .state_with("aria-pressed", || app.shows_through.get())
            .flag_with("hidden", || !has_tiles_on_a_picture(app));
    let in_3d = html("button", "round")
        .test_id("view-3d")
        .attr("title", words.see_in_3d)
        .state_with("aria-pressed", || app.shows_3d.get())
        .text("3D")
        .on("click", |_| app.shows_3d.set_fn(|shown| !shown));
    let zoom_buttons = html("div", "zoom")
        .child(in_3d)
        .child(see_through)
        .child(icon_button("round step-zoom", icons::MINUS, words.zoom_out, || zoom(app, 1.0 / ZOOM_STEP)))
        .child(icon_button("round step-zoom", icons::PLUS, words.zoom_in, || zoom(app, ZOOM_STEP)))
        .child(icon_button("round", icons::FIT, words.zoom_fit, || app.viewport.update(Viewport::fit)));

    html("section", "stage")
        .attr("aria-label", words.board)
        .state_with("data-solid", || app.shows_3d.get())
        .child(when(|| welcome::is_shown(app), move || welcome::welcome(app)))
        .child(html("div", "tools").attr("role", "group").attr("aria-label", words.tools).children(tools))
        .child(when(|| app.read(|document| !document.maps().is_empty()), move || world_tools(app)))
        .child(window(app))
        .child(when(|| app.shows_3d.get(), move || solid::solid(app)))
        .child(
            html("p", "hint")
                .attr("role", "status")
                .state_with("data-news", || app.news.with(Option::is_some))
                .child(quoting(|| hint(app))),
        )
        .child(zoom_buttons)
        .child(html("p", "unseen").attr("id", "keys").text(words.keys_summary))
        .child(html("p", "unseen").attr("aria-live", "polite").child(quoting(|| selection_in_words(app))))
}

fn tool(app: &'static App, tool: Tool, key: &str) -> Element {
    let words = app.words();
    let (path, label) = match tool {
        Tool::Edit | Tool::Straighten => (icons::EDIT, words.tool_edit),
        Tool::Trace => (icons::TRACE, words.tool_trace),
        Tool::Add => (icons::ADD, words.tool_add),
        Tool::Connect => (icons::CONNECT, words.tool_connect),
        Tool::Remove => (icons::REMOVE, words.tool_remove),
        Tool::Grid => (icons::GRID, words.tool_grid),
        Tool::Side => (icons::SIDE, words.tool_side),
        Tool::Ground => (icons::HILL, words.tool_ground),
        Tool::Props => (icons::TREE, words.tool_props),
        Tool::Handmade => (icons::HAND, words.tool_handmade),
    };
    button("quiet", path, label, move || take_up(app, tool))
        .test_id("tool")
        .attr("data-tool", format!("{tool:?}").to_lowercase())
        .attr("title", format!("{label} ({})", key.to_uppercase()))
        .state_with("aria-pressed", move || app.editor().tool() == tool)
}

/// A world's second row: the open map, and the tools for its scenery.
fn world_tools(app: &'static App) -> Element {
    let tools = keys::SCENERY_TOOLS.map(|(it, key)| {
        tool(app, it, key)
            .flag_with("hidden", move || it == Tool::Handmade && !app.read(Document::is_generated))
    });
    let map = maps_form::map_select(
        app,
        app.words().open_map,
        || app.read(Document::open_index),
        |map| app.act(|editor| editor.turn_to(map)),
    );
    html("div", "tools for-world").test_id("maps").child(map).children(tools)
}

/// The side tool stays out of the way of a board that has no use for it.
fn wants_sides(app: &App) -> bool {
    app.editor().tool() == Tool::Side
        || app.read(|document| document.tiles().any(|tile| tile.side().is_some()))
}

fn has_tiles_on_a_picture(app: &App) -> bool {
    let document = app.document.get_clone();
    document.picture().is_some() && document.tiles().len() > 0
}

/// Pan and zoom only change the sheet's CSS transform, so they cost the same on any board.
fn window(app: &'static App) -> Element {
    let overhang = create_selector(|| overhang(&app.settled.get_clone()));
    let placement = move || {
        let view = app.viewport.get();
        let origin = view.to_screen(Default::default());
        format!(
            "transform: translate({}px, {}px) scale({}); --overhang: {}%",
            number(origin.x),
            number(origin.y),
            view.scale(),
            number(100.0 * overhang.get())
        )
        .into()
    };
    let radius = create_selector(|| app.document.get_clone().radius());
    let sheet = html("div", "")
        .attr_with("class", || {
            if has_tiles_on_a_picture(app) && app.read(Document::is_painted) {
                "sheet painted"
            } else {
                "sheet"
            }
            .to_owned()
        })
        .attr("translate", "no")
        .prop_with("style", placement)
        .state_with("data-far", move || radius.get() * app.viewport.get().scale() < LEGIBLE_RADIUS_PX)
        .state_with("data-through", || app.shows_through.get() && has_tiles_on_a_picture(app))
        .children(drawing::drawing(app));
    let window = html("div", "window")
        .test_id("board-window")
        .attr("role", "application")
        .attr("tabindex", "0")
        .attr("aria-label", app.words().board)
        .attr("aria-describedby", "keys")
        .attr_with("data-tool", || match app.editor() {
            editor if editor.picking().is_some() => "Pick".to_owned(),
            editor => format!("{:?}", editor.tool()),
        })
        .on("keydown", move |event| keys::on_board(app, event.unchecked_ref()))
        .child(sheet);
    follow_sizes(app, window.node());
    pointer::listen(app, window)
}

/// How far the tiles reach beyond the board, as a share of its width. Paper must leave that much room.
fn overhang(document: &Document) -> f64 {
    let (size, reach) = (document.size(), RIM_RADII * document.radius());
    let beyond =
        |at: Point| (reach - at.x.min(at.y)).max(at.x + reach - size.width).max(at.y + reach - size.height);
    let most = document.tiles_here().map(|tile| beyond(tile.position())).fold(0.0, f64::max);
    most / (size.width + 2.0 * most)
}

/// Fits each new board in the window, and follows the window's size.
fn follow_sizes(app: &'static App, window: web_sys::Element) {
    let board = create_selector(|| app.settled.with(|it| (it.size(), it.open_index())));
    effect(move || {
        let (board, _) = board.get();
        spawn_local(
            async move { app.viewport.update(|view| *view = Viewport::fitted(board, view.window())) },
        );
    });

    let measured = window.clone();
    let resized = Closure::<dyn Fn()>::new(move || {
        let size = Size::new(measured.client_width().into(), measured.client_height().into());
        app.viewport.update(|view| view.resize(size));
    });
    if let Ok(observer) = ResizeObserver::new(resized.as_ref().unchecked_ref()) {
        observer.observe(&window);
        on_cleanup(move || {
            observer.disconnect();
            drop(resized);
        });
    }
}

fn hint(app: &App) -> (String, Vec<String>) {
    let (words, news) = (app.words(), app.news.get_clone());
    let editor = app.editor();
    let document = editor.document();
    let about = editor.subject();
    let is_empty = document.tiles().len() == 0;
    let sentence = match (editor.picking(), editor.tool()) {
        _ if app.busy.get() == Some(Busy::Inventing) => words.inventing,
        _ if app.shows_3d.get() => words.hint_3d,
        (Some((_, Slot::Connection)), _) => words.hint_connect_to,
        (Some((Holder::Card(_), _)), _) => words.hint_card_target,
        (Some(_), _) => words.hint_target,
        (None, Tool::Edit) if is_empty => words.hint_detect,
        (None, Tool::Edit) => words.hint_edit,
        (None, Tool::Add) if is_empty => words.hint_add_first,
        (None, Tool::Add) if about.is_some() => words.hint_add_after,
        (None, Tool::Add) => words.hint_add,
        (None, Tool::Connect) => words.hint_connect,
        (None, Tool::Remove) => words.hint_remove,
        (None, Tool::Grid) => words.hint_grid,
        (None, Tool::Trace) if app.busy.get() == Some(Busy::Detecting) => words.detecting,
        (None, Tool::Trace) if !editor.line().is_empty() && editor.drag().is_none() => words.hint_line,
        (None, Tool::Trace) if editor.traces_branch() => words.hint_branch,
        (None, Tool::Trace) => words.hint_trace,
        (None, Tool::Straighten) => words.hint_straighten,
        (None, Tool::Side) => words.hint_side,
        (None, Tool::Ground) => words.hint_ground,
        (None, Tool::Props) => words.hint_props,
        (None, Tool::Handmade) => words.hint_handmade,
    };
    match news {
        Some(news) => (news, Vec::new()),
        None => (sentence.into(), vec![about.map(Tile::caption).unwrap_or_default()]),
    }
}

fn selection_in_words(app: &App) -> (String, Vec<String>) {
    let editor = app.editor();
    if let Some(prop) = editor.chosen_prop() {
        return (format!("{}, {}°", app.words().of_prop(prop.kind), prop.turn), Vec::new());
    }
    let Some(tile) = editor.selected() else { return Default::default() };
    let onward = tile.connections().iter().filter_map(|&id| editor.document().with_id(id));
    let onward: Vec<String> = onward.map(Tile::caption).collect();
    let words = app.words();
    let side = tile.side().map(|side| format!(" {}.", words.of_side(side))).unwrap_or_default();
    (words.selected.to_owned() + &side, vec![tile.caption(), onward.join(", ")])
}
