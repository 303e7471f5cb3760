//! The forms of the tools for scenery: the brush, the props, and what is handmade.

use ggboard_app::element::{Element, html, when};
use ggboard_app::scenery_svg::picture_of;
use ggboard_editor::{Editor, Landscaping, Shaping};
use ggboard_rules::model::Named;
use ggboard_rules::scenery::PropKind;

use super::controls::{Number, icon_button};
use super::icons;
use super::keys::TURN_STEP;
use super::maps_form::new_seed;
use super::tool_form::tool_form;
use crate::app::App;

/// The brush's largest radius, in squares of the grid.
const MOST_REACH: u32 = 16;

pub(super) fn ground_form(app: &'static App) -> Element {
    let words = app.words();
    let shapings =
        [(Shaping::Raise, words.raise), (Shaping::Lower, words.lower), (Shaping::Smooth, words.smooth)];
    let shapings = shapings.map(|(shaping, label)| {
        html("button", "")
            .text(label)
            .state_with("aria-pressed", move || app.editor().landscaping().shaping == shaping)
            .on("click", move |_| set(app, |it| it.shaping = shaping))
    });
    let reach = Number::new(words.brush_size, 1..=MOST_REACH).field(
        app,
        || Some(app.editor().landscaping().reach.into()),
        move |reach| set(app, |it| it.reach = reach as u8),
    );
    tool_form(app, words.tool_ground).child(html("div", "trio").children(shapings)).child(reach)
}

pub(super) fn props_form(app: &'static App) -> Element {
    let words = app.words();
    let kinds = PropKind::ALL.iter().map(|&kind| {
        html("button", "")
            .test_id("prop")
            .attr("data-prop", kind.name())
            .attr("title", words.of_prop(kind))
            .state_with("aria-pressed", move || app.editor().landscaping().kind == kind)
            .child(html("img", "").attr("src", picture_of(kind)).attr("alt", words.of_prop(kind)))
            .on("click", move |_| set(app, |it| it.kind = kind))
    });
    let is_none = || app.editor().chosen_prop().is_none();
    let turn = |degrees| move || app.act(|editor| editor.turn_prop(degrees));
    let buttons = [
        icon_button("round", icons::UNDO, words.turn_left, turn(-TURN_STEP)),
        icon_button("round", icons::REDO, words.turn_right, turn(TURN_STEP)),
        icon_button("round", icons::REMOVE, words.remove_prop, || app.act(Editor::remove_selected)),
    ];
    let name = move || {
        app.editor().chosen_prop().map_or(words.no_prop_chosen, |prop| words.of_prop(prop.kind)).to_owned()
    };
    // It is always there, so that the list of kinds stays under the finger.
    let chosen = html("div", "row")
        .child(html("p", "grow muted").text_with(name))
        .children(buttons.map(|it| it.flag_with("disabled", is_none)));
    tool_form(app, words.tool_props).child(chosen).child(
        html("div", "kinds").attr("role", "group").attr("aria-label", words.tool_props).children(kinds),
    )
}

pub(super) fn handmade_form(app: &'static App) -> Element {
    tool_form(app, app.words().tool_handmade)
        .child(when(|| app.read(|document| document.is_generated()), move || new_seed(app)))
        .child(html("p", "muted").text(app.words().about_handmade))
}

fn set(app: &'static App, change: impl FnOnce(&mut Landscaping)) {
    let mut landscaping = app.editor().landscaping();
    change(&mut landscaping);
    app.act(|editor| editor.set_landscaping(landscaping));
}
