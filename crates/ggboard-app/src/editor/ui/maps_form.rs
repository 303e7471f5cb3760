//! The drawer for maps: adding, naming, ordering and removing them, their light and fog, and a new seed.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_editor::{Document, Tool, Words};
use ggboard_rules::limits;
use ggboard_rules::model::Named;
use ggboard_rules::scenery::Light;
use sycamore::prelude::{View, create_signal, untrack};

use super::controls::{Number, Translatable, button, checkbox, keyed, select};
use super::icons;
use super::viewport::{focus_board, take_up};
use crate::app::App;
use crate::worlds;

pub(super) fn maps_form(app: &'static App) -> Element {
    let words = app.words();
    let (open, count) = (|| app.read(Document::open_index), || app.read(|document| document.maps().len()));
    let light = select(
        words.light,
        Light::ALL.iter().map(|&light| (light, words.of_light(light).into())).collect(),
        || app.read(|document| document.scenery().map(|it| it.light).unwrap_or_default()),
        |light| app.change(|document| document.set_light(light)),
    );
    let fog = checkbox(
        words.fog,
        || app.read(|document| document.scenery().is_some_and(|it| it.fog)),
        |fog| app.change(|document| document.set_fog(fog)),
    );
    let tool = |path, label, tool| {
        button("", path, label, move || {
            take_up(app, tool);
            focus_board();
        })
    };
    let order = move || {
        let by =
            move |places| move || app.change(|it| it.move_map(it.open_index().saturating_add_signed(places)));
        html("div", "pair")
            .child(
                button("", icons::UNDO, words.map_earlier, by(-1)).flag_with("disabled", move || open() == 0),
            )
            .child(
                button("", icons::REDO, words.map_later, by(1))
                    .flag_with("disabled", move || open() + 1 >= count()),
            )
    };
    let add = button("", icons::PLUS, words.add_map, move || {
        app.attempt(|editor| {
            editor.select(None);
            editor.change(Document::add_map)
        });
    });
    // The second half of a double click would take the next map too.
    let remove = html("button", "").child(icons::icon(icons::REMOVE)).text(words.remove_map).on(
        "click",
        move |event| {
            if js_sys::Reflect::get(&event, &"detail".into()).ok().and_then(|clicks| clicks.as_f64())
                <= Some(1.0)
            {
                app.change(Document::remove_map);
                app.tell(words.map_removed, &[]);
            }
        },
    );
    html("div", "stack")
        .child(html("p", "muted").text(words.about_maps))
        .child(
            html("div", "pair")
                .child(add.test_id("add-map"))
                .child(remove.test_id("remove-map").flag_with("disabled", move || count() < 2)),
        )
        .child(keyed(
            move || (open(), count() > 0),
            move |(_, is_world)| if is_world { name(app) } else { View::new() },
        ))
        .child(when(move || count() > 1, order))
        .child(light)
        .child(fog)
        .child(html("div", "pair").child(tool(icons::HILL, words.shape_ground, Tool::Ground)).child(tool(
            icons::TREE,
            words.place_props,
            Tool::Props,
        )))
        .child(when(|| app.read(Document::is_generated), move || new_seed(app)))
}

fn name(app: &'static App) -> View {
    fn read(document: &Document) -> Option<Words<'_>> {
        Some(document.open_map()?.name())
    }
    let (label, write) = (app.words().map_name, Document::set_map_name);
    Translatable { label, tag: "input", hook: "map-name", max_chars: limits::NAME_CHARS, read, write }
        .fields(app)
}

pub(super) fn new_seed(app: &'static App) -> Element {
    let (words, seed) = (app.words(), create_signal(None));
    let field = Number::new(words.next_seed, 0..=u32::MAX).optional_field(
        app,
        "",
        move || seed.get(),
        move |it| seed.set(it),
    );
    let go = button("", icons::DIE, words.reseed, move || worlds::reseed(app, seed.get()));
    html("div", "pair")
        .child(field)
        .child(go.test_id("reseed").flag_with("disabled", || app.busy.get().is_some()))
}

/// A choice among the world's maps.
pub(super) fn map_select(
    app: &'static App,
    label: &'static str,
    get: impl Fn() -> usize + Copy + 'static,
    set: impl Fn(usize) + Copy + 'static,
) -> View {
    let language = app.words().language_code;
    let names =
        derived(move || app.read(|it| Vec::from_iter(it.maps().iter().map(|map| map.caption(language)))));
    live(move || {
        let options = names.get_clone().into_iter().map(Into::into).enumerate().collect();
        untrack(|| select(label, options, get, set).attr("translate", "no").into())
    })
}
