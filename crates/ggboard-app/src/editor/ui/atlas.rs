//! A world on paper: each map on a sheet of its own, under its name.

use std::rc::Rc;

use ggboard_app::board_svg;
use ggboard_app::element::{Element, derived, each, html, live, svg};
use ggboard_app::picture::ObjectUrl;
use ggboard_app::scenery_svg;
use ggboard_editor::{Document, Sketch};
use ggboard_rules::scenery::Light;
use sycamore::prelude::{View, on_cleanup};

use super::arrows::{arrows, placed};
use super::marks::Marks;
use super::scenery::{measures, portal, portal_ends};
use super::text::authored;
use crate::app::App;

/// `printed` gives the board when its tiles are to be drawn.
pub(super) fn atlas(app: &'static App, printed: impl Fn() -> Option<Rc<Document>> + Copy + 'static) -> View {
    each(
        || (0..app.settled.get_clone().maps().len() as u32).collect(),
        move |map| sheet(app, map as usize, printed),
    )
}

fn sheet(app: &'static App, map: usize, printed: impl Fn() -> Option<Rc<Document>> + 'static) -> Element {
    let language = app.words().language_code;
    let turned = move |document: Rc<Document>| document.each_open().nth(map);
    let board = move || turned(app.settled.get_clone()).unwrap_or_default();
    // The pictures are there all along, since a browser does not wait for them when it prints.
    let picture = derived(move || (board().picture().cloned(), measures(&board()).size));
    let ground = live(move || {
        let (picture, [width, height]) = picture.get_clone();
        let url = picture.and_then(|picture| ObjectUrl::of_picture(picture.file()).ok());
        let ground = board_svg::ground(url.as_ref().map(|url| url.as_str().to_owned()), width, height);
        on_cleanup(move || drop(url));
        ground
    });
    let scenery = derived(move || (board().scenery().cloned().unwrap_or_default(), measures(&board())));
    let scenery = live(move || {
        let (it, measures) = scenery.get_clone();
        // By day, which spares the ink.
        (
            scenery_svg::contours(&it.relief, measures),
            scenery_svg::props(&it.props, Light::Day, &it.relief, measures),
        )
            .into()
    });
    let tiles = derived(move || {
        let board = turned(printed()?)?;
        let sketches = board.sketches();
        let ends: Vec<_> = sketches.iter().map(|sketch| portal_ends(&board, sketch, language)).collect();
        Some((sketches, ends, board.meet(), board.radius()))
    });
    let tiles = live(move || {
        let Some((sketches, ends, meet, radius)) = tiles.get_clone() else { return View::new() };
        let tile = |(it, ends): (&Sketch, &Vec<_>)| {
            let group = svg("g", "").attr("transform", placed(it.position, radius));
            Marks::new(it.kind, it.side, it.meet, meet)
                .acting(it.action)
                .draw(group, &it.caption)
                .children(portal(ends))
        };
        let [lines, heads] = arrows(&sketches, radius);
        (lines.attr("class", "lines"), svg("g", "").children(sketches.iter().zip(&ends).map(tile)), heads)
            .into()
    });
    let drawing = svg("svg", "")
        .attr_with("class", move || {
            if board().is_painted() && board().picture().is_some() { "painted" } else { "" }.to_owned()
        })
        .attr_with("viewBox", move || board_svg::view_box(board().size().width, board().size().height));
    let name = move || board().open_map().map(|map| map.caption(language)).unwrap_or_default();
    html("figure", "printed-map")
        .child(authored(html("h2", "")).text_with(name))
        .child(drawing.child(ground).child(scenery).child(tiles))
}
