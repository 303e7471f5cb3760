//! The flat drawing of a map's scenery, for the 2D view, the editor and paper. It all lies under the tiles and the
//! pieces, but for the fog and the portals' signs. Its colours are here, so that a page without a world has none of it.

use std::fmt::Write;

use ggboard_rules::limits;
use ggboard_rules::model::Named;
use ggboard_rules::scenery::{Light, Prop, PropKind, Relief};
use ggboard_rules::shorten::shortened;
use ggboard_scene::FOG_RADII;

use crate::board_svg::{Point, number};
use crate::element::{Element, svg};

/// A contour is drawn at each so many tenths of a tile's radius, from half of that on.
const CONTOUR_STEP: u8 = 5;

/// A map's size in pixels, and the radius of its tiles.
#[derive(Clone, Copy, PartialEq)]
pub struct Measures {
    pub size: [f64; 2],
    pub radius: f64,
}

/// The address of a prop's picture.
pub fn picture_of(kind: PropKind) -> String {
    let art = sycamore::prelude::document().body().and_then(|body| body.get_attribute("data-art"));
    format!("{}/models/props/{}.webp", art.unwrap_or_default(), kind.name())
}

pub fn contours(relief: &Relief, Measures { size, radius }: Measures) -> Element {
    let (highest, mut lines) = (relief.heights().iter().copied().max().unwrap_or(0), String::new());
    for level in (CONTOUR_STEP / 2..highest).step_by(CONTOUR_STEP.into()) {
        for piece in relief.contour(f64::from(level) + 0.5, size) {
            let [[a, b], [c, d]] = piece.map(|end| end.map(number));
            let _ = write!(lines, "M{a} {b}L{c} {d}");
        }
    }
    let path =
        svg("path", "contours").attr("d", lines).attr("stroke", "#4a2f12").attr("stroke-opacity", "0.16");
    // Thousands of round ends are slow to draw.
    path.attr("stroke-width", number(0.06 * radius)).attr("stroke-linecap", "butt")
}

/// The props, far ones first, in their map's light. `relief` gives only the grid.
pub fn props(
    props: &[Prop],
    light: Light,
    relief: &Relief,
    measures @ Measures { size, radius }: Measures,
) -> Element {
    let mut sorted: Vec<&Prop> = Vec::new();
    props.iter().for_each(|prop| sorted.insert(sorted.partition_point(|other| other.at < prop.at), prop));
    let picture = |prop: &&Prop| {
        let ([x, y], side) = (relief.place(prop.at, size), radius * f64::from(prop.kind.size()));
        rectangle("image", [x - side / 2.0, y - 0.8 * side], [side; 2]).attr("href", picture_of(prop.kind))
    };
    let flames = props.iter().filter(|prop| prop.kind.glow() > 0.0).flat_map(|prop| {
        let [x, y] = relief.place(prop.at, size);
        [0.2, 0.35, 0.5].map(|share| circle((x, y), share * radius * f64::from(prop.kind.glow())))
    });
    let dimming = match light {
        Light::Day => None,
        Light::Dusk => Some("rgb(214 84 60 / 26%)"),
        Light::Night => Some("rgb(16 26 84 / 56%)"),
        Light::Indoors => Some("rgb(34 22 56 / 22%)"),
    };
    let lighting = dimming.map(|colour| {
        let glow = svg("g", "").attr("fill", "rgb(255 214 110 / 15%)").children(flames);
        svg("g", "lighting").child(whole(measures).attr("fill", colour)).child(glow)
    });
    let pictures = svg("g", "").children(sorted.iter().map(picture));
    svg("g", "props").child(pictures).children(lighting)
}

/// A page can have one at a time.
pub fn fog(light: Light, reached: &[Point], measures: Measures) -> Element {
    let [clear, thick] = FOG_RADII.map(f64::from);
    let stop =
        |offset: f64, opacity| svg("stop", "").attr("offset", number(offset)).attr("stop-opacity", opacity);
    let fading =
        svg("radialGradient", "").attr("id", "lifting").children([stop(clear / thick, "1"), stop(1.0, "0")]);
    let holes = svg("g", "")
        .attr("fill", "url(#lifting)")
        .children(reached.iter().map(|&at| circle(at, thick * measures.radius)));
    let mask = svg("mask", "").attr("id", "lifted").child(whole(measures).attr("fill", "#fff")).child(holes);
    let colour = if matches!(light, Light::Day | Light::Dusk) { "#e6ebf0" } else { "#332e42" };
    let fog = whole(measures).attr("fill", colour).attr("opacity", "0.93").attr("mask", "url(#lifted)");
    svg("g", "").test_id("fog").children([fading, mask, fog])
}

/// The sign of a portal, to lie over a tile of `UNIT_RADIUS`: a ring, and each map and tile that it leads to.
pub fn portal<'a>(ends: impl Iterator<Item = (&'a str, &'a str)>) -> Element {
    let line = |(row, (map, tile)): (i32, (&str, &str))| {
        let [map, tile] = [map, tile].map(|name| shortened(name, limits::LABEL_CHARS_IN_TEXT));
        svg("text", "")
            .attr("y", (-32 - 17 * row).to_string())
            .text(format!("→ \u{2068}{map}\u{2069} · \u{2068}{tile}\u{2069}"))
    };
    let lettering =
        [("font-size", "15"), ("font-weight", "800"), ("text-anchor", "middle"), ("paint-order", "stroke")];
    let colours =
        [("fill", "#fff"), ("stroke", "#07606b"), ("stroke-width", "5"), ("stroke-linejoin", "round")];
    let names = lettering
        .into_iter()
        .chain(colours)
        .fold(svg("g", ""), |names, (name, value)| names.attr(name, value));
    let ring =
        circle((0.0, 0.0), 25.0).attr("fill", "none").attr("stroke", "#12c4d9").attr("stroke-width", "5");
    svg("g", "").test_id("portal").child(ring).child(names.children((0..).zip(ends).map(line)))
}

fn whole(measures: Measures) -> Element {
    rectangle("rect", [0.0; 2], measures.size)
}

/// An element that has a place and a size.
pub fn rectangle(tag: &'static str, [x, y]: [f64; 2], [width, height]: [f64; 2]) -> Element {
    let sides = [("x", x), ("y", y), ("width", width), ("height", height)];
    sides.into_iter().fold(svg(tag, ""), |element, (name, pixels)| element.attr(name, number(pixels)))
}

fn circle((x, y): Point, radius: f64) -> Element {
    svg("circle", "").attr("cx", number(x)).attr("cy", number(y)).attr("r", number(radius))
}
