//! What the editor draws between and around the tiles: connections, jumps, the selection and a drag.

use std::fmt::Write;

use ggboard_app::board_svg::{self, number};
use ggboard_app::element::{Element, svg};
use ggboard_editor::{Drag, Point, Sketch, Tool};
use ggboard_rules::model::{Direction, Field};
use sycamore::prelude::View;

use crate::app::App;

/// How far the control point of a jump's curve lies to its left, in tile radii. The curve goes half as far,
/// which clears the tiles that it skips.
const BOW: f64 = 4.0;
/// The radius of the ring round a corner or the pen, in screen pixels.
const HANDLE_PX: f64 = 11.0;

/// The arrows of these tiles: a group to lie under the tiles, and the heads and jumps, to lie on top. A jump that
/// passed under a tile would read as two.
pub(super) fn arrows(sketches: &[Sketch], radius: f64) -> [Element; 2] {
    let path = |class, data: &str, width: f64| {
        let width = number(radius * width);
        (!data.is_empty()).then(|| svg("path", class).attr("d", data.to_owned()).attr("stroke-width", width))
    };

    let [mut lines, mut heads] = [const { String::new() }; 2];
    for (from, &to) in sketches.iter().flat_map(|it| it.connections.iter().map(|to| (it.position, to))) {
        let _ = write!(lines, "M{}L{}", pair(from), pair(to));
        // Halfway, where it shows even between tiles that touch.
        heads += &head(from.towards(to, 0.5), from, radius * 0.4);
    }
    let under = svg("g", "").children(path("halo", &lines, 0.26)).children(path("line", &lines, 0.12));
    let mut over = svg("g", "").children(path("head", &heads, 0.14));

    let dashes = format!("{} {}", number(radius * 0.35), number(radius * 0.2));
    for (field, curve_class, head_class) in [
        (Field::Jump(Direction::Ahead), "jump forward", "head forward"),
        (Field::Jump(Direction::Behind), "jump back", "head back"),
        (Field::Outcomes, "jump chance", "head chance"),
    ] {
        let [mut curves, mut heads] = [const { String::new() }; 2];
        let jumping =
            sketches.iter().filter(|it| it.action.is_some_and(|kind| kind.fields().contains(&field)));
        for (from, &to) in jumping.flat_map(|it| it.jumps.iter().map(|to| (it.position, to))) {
            let bow = BOW * radius / from.distance(to).max(1.0);
            let control = from.towards(to, 0.5).moved((to.y - from.y) * bow, (from.x - to.x) * bow);
            let start = from.towards(control, radius / from.distance(control).max(1.0));
            let end = to.towards(control, 1.4 * radius / to.distance(control).max(1.0));
            let _ = write!(curves, "M{}Q{} {}", pair(start), pair(control), pair(end));
            heads += &head(end, control, radius * 0.45);
        }
        let dashed = path(curve_class, &curves, 0.15).map(|it| it.attr("stroke-dasharray", dashes.clone()));
        over = over
            .children(path("jump halo", &curves, 0.27))
            .children(dashed)
            .children(path(head_class, &heads, 0.14));
    }
    [under, over]
}

/// An arrowhead centred on `at` that points away from `from`. Its notch tells its back from its sides.
fn head(at: Point, from: Point, size: f64) -> String {
    let ahead = Point::new(at.x - from.x, at.y - from.y).scaled(size / at.distance(from).max(f64::EPSILON));
    let corner = |along: f64, aside: f64| {
        pair(at.moved(ahead.x * along - ahead.y * aside, ahead.y * along + ahead.x * aside))
    };
    format!("M{}L{}L{}L{}Z", corner(0.9, 0.0), corner(-0.8, 0.8), corner(-0.3, 0.0), corner(-0.8, -0.8))
}

/// The ring around the selection, the line or rectangle that is being drawn, and the corners of a slanted board.
pub(super) fn cursor(app: &App) -> View {
    let editor = app.editor();
    let (document, radius) = (editor.document(), editor.document().radius());
    let position = |key| document.tile(key).filter(|tile| document.is_here(tile)).map(|tile| tile.position());
    let ring = |class, at, radius| {
        let circles = ["halo", "ink"].map(|class| svg("circle", class).attr("r", "27"));
        svg("g", class).attr("transform", placed(at, radius)).children(circles)
    };
    let outline = match editor.drag() {
        Some(Drag::Connection { from, to }) => {
            position(from).map(|from| format!("M{}L{}", pair(from), pair(to)))
        }
        Some(Drag::Rectangle { from, to }) => {
            let (grid, mut data) = (editor.grid(), String::new());
            for column in 0..=grid.columns {
                let x = from.towards(to, f64::from(column) / f64::from(grid.columns)).x;
                let _ = write!(data, "M{}V{}", pair(Point::new(x, from.y)), number(to.y));
            }
            for row in 0..=grid.rows {
                let y = from.towards(to, f64::from(row) / f64::from(grid.rows)).y;
                let _ = write!(data, "M{}H{}", pair(Point::new(from.x, y)), number(to.x));
            }
            Some(data)
        }
        _ if editor.tool() == Tool::Straighten => Some(polyline(&editor.corners()) + "Z"),
        _ => Some([editor.line(), &app.searched_line.get_clone()].map(polyline).concat())
            .filter(|data| !data.is_empty()),
    };
    let is_steering = editor.tool() == Tool::Straighten || editor.tool().has_pen();
    let screen_px = 1.0 / if is_steering { app.viewport.get() } else { app.viewport.get_untracked() }.scale();
    let corners = editor.corners().into_iter().enumerate().filter(|_| editor.tool() == Tool::Straighten);
    let handles = corners
        .map(|(index, at)| (at, index == editor.chosen_corner()))
        .chain(editor.pen().map(|at| (at, true)));
    let handles = handles.map(|(at, is_chosen)| {
        ring(if is_chosen { "ring asking" } else { "ring" }, at, HANDLE_PX * screen_px)
    });
    let outline = outline.into_iter().flat_map(|data| {
        [("halo", 5.0), ("ink", 2.5)].map(|(class, width)| {
            svg("path", class).attr("d", data.clone()).attr("stroke-width", number(width * screen_px))
        })
    });
    svg("g", "")
        .children(
            editor
                .picking()
                .and_then(|(asker, _)| position(asker.tile()?))
                .map(|at| ring("ring asking", at, radius)),
        )
        .children(editor.selected().and_then(|tile| position(tile.key())).map(|at| ring("ring", at, radius)))
        .children(outline)
        .children(handles)
        .into()
}

pub(super) fn placed(at: Point, radius: f64) -> String {
    board_svg::placed((at.x, at.y), radius)
}

/// A lone point is drawn as a dot.
fn polyline(points: &[Point]) -> String {
    let first = points.first().map(|&first| format!("M{}", pair(first)));
    first.into_iter().chain(points.iter().map(|&point| format!("L{}", pair(point)))).collect()
}

fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}
