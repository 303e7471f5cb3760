//! What the editor draws of the open map's scenery, and the marks of its tools.

use ggboard_app::board_svg::number;
use ggboard_app::element::{Element, derived, live, svg};
use ggboard_app::scenery_svg::{self, Measures, rectangle};
use ggboard_editor::{Document, Drag, Point, Sketch, Tool};
use ggboard_rules::scenery::{Anchor, Relief};
use sycamore::prelude::View;

use super::arrows::placed;
use crate::app::App;

pub(super) fn measures(document: &Document) -> Measures {
    Measures { size: [document.size().width, document.size().height], radius: document.radius() }
}

/// It lies under the tiles. A stroke of the brush draws only the contours again.
pub(super) fn scenery(app: &'static App) -> View {
    let measures = derived(|| measures(&app.settled.get_clone()));
    let relief = derived(|| app.read(|document| Some(document.scenery()?.relief.clone())));
    let props = derived(|| {
        app.read(|document| document.scenery().map(|it| (it.props.clone(), it.light, it.relief.grid())))
    });
    let contours = live(move || {
        relief.get_clone().map(|it| scenery_svg::contours(&it, measures.get()).into()).unwrap_or_default()
    });
    let props = live(move || {
        let Some((props, light, grid)) = props.get_clone() else { return View::new() };
        scenery_svg::props(&props, light, &Relief::level(grid), measures.get()).into()
    });
    (contours, props).into()
}

/// Each map and tile that a tile's portals lead to.
pub(super) fn portal_ends(document: &Document, sketch: &Sketch, language: &str) -> Vec<(String, String)> {
    sketch.portals.iter().map(|(map, tile)| (document.maps()[*map].caption(language), tile.clone())).collect()
}

pub(super) fn portal(ends: &[(String, String)]) -> Option<Element> {
    (!ends.is_empty()).then(|| scenery_svg::portal(ends.iter().map(|(map, tile)| (&**map, &**tile))))
}

/// Handmade areas; with the tools for them, the brush, each prop's foot and the way that the chosen one faces.
pub(super) fn marks(app: &App) -> View {
    let editor = app.editor();
    let (document, radius) = (editor.document(), editor.document().radius());
    let area = |one: Point, other: Point| {
        let size = [(one.x - other.x).abs(), (one.y - other.y).abs()];
        rectangle("rect", [one.x.min(other.x), one.y.min(other.y)], size).attr("class", "area")
    };
    let corner = |[column, row]: [u8; 2]| {
        document.place_of(Anchor { across: column.saturating_mul(2), down: row.saturating_mul(2) })
    };
    let areas = document.open_map().map(|map| map.handmade()).unwrap_or_default();
    let marks = svg("g", "")
        .children(areas.iter().map(|it| area(corner(it.from), corner(it.to)).test_id("handmade")));
    let brush = |at| {
        let reach = f64::from(editor.landscaping().reach) * document.square();
        svg("circle", "brush").attr("r", "20").attr("transform", placed(at, reach))
    };
    let feet = || {
        let feet =
            document.scenery().into_iter().flat_map(|it| &it.props).map(|prop| document.place_of(prop.at));
        let feet: String = feet.map(|at| format!("M{} {}h0", number(at.x), number(at.y))).collect();
        [("halo", 0.55), ("ink", 0.32)].map(|(class, width)| {
            svg("path", class).attr("d", feet.clone()).attr("stroke-width", number(width * radius))
        })
    };
    let facing = editor.chosen_prop().map(|prop| {
        let arrow = ["halo", "ink"]
            .map(|class| svg("path", class).attr("d", "M0 -20a20 20 0 1 0 .01 0M0 20v20M-9 31l9 9 9-9"));
        let place = format!("{} rotate({})", placed(document.place_of(prop.at), radius), prop.turn);
        svg("g", "ring asking").attr("transform", place).children(arrow)
    });
    match (editor.tool(), editor.drag()) {
        (_, Some(Drag::Area { from, to })) => marks.child(area(from, to)),
        (_, Some(Drag::Ground { to, .. })) => marks.child(brush(to)),
        (Tool::Ground, _) => marks.children(editor.pen().map(brush)),
        (Tool::Props, _) => marks.children(feet()).children(facing),
        _ => marks,
    }
    .into()
}
