//! The form of the selected tile.

use ggboard_app::element::{Element, html, live, when};
use ggboard_app::language::fill;
use ggboard_editor::{Document, Point, Slot, Tile, TileKey, TileKind, Words};
use ggboard_rules::model::Named;
use ggboard_rules::{Meet, limits};
use sycamore::prelude::{View, create_selector};

use super::action_form::action_form;
use super::controls::{Number, Translatable, drawer, field, icon_button, select, text};
use super::icons::{self, icon};
use super::maps_form::map_select;
use super::picking::pick_button;
use super::problems::problems_of;
use super::text::{authored, quoting};
use super::viewport::focus_board;
use crate::app::App;

/// In the order of the menu: the usual ones first.
const KINDS: [TileKind; 6] = [
    TileKind::Normal,
    TileKind::Special,
    TileKind::Roundabout,
    TileKind::Start,
    TileKind::Finish,
    TileKind::Home,
];
/// Beyond the side of any picture within the limit.
const MAX_COORDINATE_PX: u32 = 100_000;

pub(super) fn tile_form(app: &'static App, key: TileKey) -> Element {
    let words = app.words();
    let title = html("h2", "grow")
        .test_id("tile-heading")
        .child(quoting(move || (words.tile.into(), vec![app.tile(key, Tile::caption)])));
    let remove = icon_button("quiet round", icons::REMOVE, words.remove_tile, move || {
        app.act(|editor| editor.change(|document| document.remove(key)));
        focus_board();
    });
    let close = icon_button("quiet round", icons::CLOSE, words.close, || {
        app.act(|editor| {
            editor.set_tool(editor.tool());
            editor.select(None);
        });
        focus_board();
    });

    let kind_of = move || app.tile(key, |tile| Some(tile.kind())).unwrap_or(TileKind::Normal);
    let kind = select(
        words.kind,
        KINDS.map(|kind| (kind, words.of_kind(kind).into())).into(),
        kind_of,
        move |kind| app.act(|editor| editor.change(|document| document.set_kind(key, kind))),
    );
    let label = text(
        html("input", ""),
        limits::LABEL_CHARS,
        move || app.tile(key, |tile| tile.label().to_owned()),
        move |label| {
            app.act(|editor| {
                editor
                    .keep_changing("label", |document| document.edit_tile(key, |tile| tile.set_label(label)))
            });
        },
    );
    let label = label.attr_with("placeholder", move || {
        app.tile(key, Tile::id).map(|id| id.to_string()).unwrap_or_default()
    });

    html("section", "form")
        .child(html("div", "row title").child(title).child(remove).child(close))
        .child(problems_of(app, key))
        .child(when(move || kind_of().may_have_action(), move || action_form(app, key.into())))
        .child(message(app, key))
        .child(html("div", "pair").child(kind).child(field(words.label, label)))
        .child(connections(app, key))
        .child(html("p", "muted").text_with(move || landings(app, key)))
        .child(when(|| app.read(|document| document.maps().len() > 1), move || map(app, key)))
        .child(side_and_meeting(app, key))
        .child(drawer(words.id_and_place, id_and_place(app, key)))
}

fn message(app: &'static App, key: TileKey) -> View {
    fn reader(key: TileKey) -> impl for<'a> Fn(&'a Document) -> Option<Words<'a>> + Copy {
        move |document| document.tile(key).map(Tile::message)
    }
    let write = move |document: &mut Document, language: Option<&str>, text: &str| {
        document.edit_tile(key, |tile| tile.set_message(language, text));
    };
    let label = app.words().message;
    Translatable {
        label,
        tag: "textarea",
        hook: "tile-message",
        max_chars: limits::MESSAGE_CHARS,
        read: reader(key),
        write,
    }
    .fields(app)
}

fn connections(app: &'static App, key: TileKey) -> Element {
    let words = app.words();
    let onward = create_selector(move || {
        let document = app.document.get_clone();

        app.tile(key, |tile| {
            tile.connections().iter().map(|&id| (id, document.caption_of(id))).collect::<Vec<_>>()
        })
    });
    let chips = live(move || {
        let chip = |(id, caption): (u32, String)| {
            let button = html("button", "").attr("aria-label", fill(words.disconnect, &[&caption]));
            View::from(button.child(authored(html("bdi", "")).text(caption)).child(icon(icons::CLOSE)).on(
                "click",
                move |_| {
                    app.act(|editor| editor.change(|document| document.disconnect(key, id)));
                    focus_board();
                },
            ))
        };
        onward.get_clone().into_iter().map(chip).collect::<Vec<_>>().into()
    });
    let add = pick_button(app, key.into(), Slot::Connection, "").text(words.add_connection);
    html("fieldset", "field")
        .child(html("legend", "").text(words.leads_to))
        .child(html("div", "chips").child(chips).child(add))
}

fn map(app: &'static App, key: TileKey) -> Element {
    let get = move || app.read(|document| document.tile(key).map_or(0, |tile| document.map_of(tile)));
    html("div", "").child(map_select(app, app.words().lies_on_map, get, move |map| {
        app.change(|it| it.send_to_map(key, map))
    }))
}

fn landings(app: &App, key: TileKey) -> String {
    let (words, id) = (app.words(), app.tile(key, Tile::id));
    let forecast = app.forecast.get_clone();
    let moves = forecast.iter().flat_map(|forecast| &forecast.landings).find(|&&(tile, _)| Some(tile) == id);
    moves.map(|&(_, moves)| fill(words.landings, &[&words.number(moves, 2)])).unwrap_or_default()
}

fn side_and_meeting(app: &'static App, key: TileKey) -> Element {
    let words = app.words();
    let sides = (0..limits::SIDES as u32).map(|side| (Some(side), words.of_side(side).into()));
    let side = select(
        words.side,
        [(None, words.no_side.into())].into_iter().chain(sides).collect(),
        move || app.tile(key, Tile::side),
        move |side| app.edit_tile(key, |tile| tile.set_side(side)),
    );
    let meets = Meet::ALL.iter().map(|&meet| (Some(meet), words.of_meet(meet).into()));
    let meet = select(
        words.meet_here,
        [(None, words.meet_as_usual.into())].into_iter().chain(meets).collect(),
        move || app.tile(key, Tile::meet),
        move |meet| app.edit_tile(key, |tile| tile.set_meet(meet)),
    );
    // Where the board has sides or meetings, they are wanted on tile after tile.
    let is_wanted = app.read(|it| it.meet() != Some(Meet::Share) || !it.sides().is_empty())
        || app.tile(key, Tile::meet).is_some();
    drawer(words.side_and_meeting, html("div", "stack").child(side).child(meet)).prop("open", is_wanted)
}

fn id_and_place(app: &'static App, key: TileKey) -> Element {
    let at = move || app.tile(key, Tile::position);
    let put = move |to| app.act(|editor| editor.change(|document| document.move_tile(key, to)));
    let id = Number { hook: Some("tile-number"), ..Number::new(app.words().id, 0..=u32::MAX) }.field(
        app,
        move || app.tile(key, Tile::id),
        move |id| {
            app.attempt(|editor| editor.change(|document| document.set_id(key, id)));
        },
    );
    let axis = |label| Number::new(label, 0..=MAX_COORDINATE_PX);
    html("div", "trio")
        .child(id)
        .child(axis("x").field(
            app,
            move || Some(at().x.round() as u32),
            move |x| put(Point { x: x.into(), ..at() }),
        ))
        .child(axis("y").field(
            app,
            move || Some(at().y.round() as u32),
            move |y| put(Point { y: y.into(), ..at() }),
        ))
}
