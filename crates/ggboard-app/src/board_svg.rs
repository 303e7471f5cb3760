//! The flat drawing of a board: picture, connections and tiles. It takes plain data, so it also draws a board
//! that is not valid yet. Coordinates are the board's pixels; the colours are in `style.css`.

use std::fmt::Write;

use ggboard_rules::limits;
use ggboard_rules::shorten::{characters, shortened};
use sycamore::prelude::View;

use crate::element::{Element, svg};

/// A place on the board, in its pixels.
pub type Point = (f64, f64);

/// The radius at which a tile's shape, border and label are drawn, before it is scaled to the board's.
pub const UNIT_RADIUS: f64 = 20.0;

/// The width that a label may take, within the disc and clear of its border.
const LABEL_WIDTH: f64 = 32.0;

/// How a tile looks. Each look has a shape of its own too, so that colour is never the only sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// A plain disc.
    #[default]
    Normal,
    /// A disc with a triangle that points onwards.
    Start,
    /// A disc with a chequered rim.
    Finish,
    /// A disc with a pointed rim.
    Special,
    /// A disc inside a dashed ring.
    Roundabout,
    /// A disc on a house.
    Home,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Normal => "tile",
            Self::Start => "tile tile-start",
            Self::Finish => "tile tile-finish",
            Self::Special => "tile tile-special",
            Self::Roundabout => "tile tile-roundabout",
            Self::Home => "tile tile-home",
        }
    }
}

/// The `viewBox` of an `<svg>` that shows a whole board of this size.
pub fn view_box(width: f64, height: f64) -> String {
    format!("0 0 {} {}", number(width), number(height))
}

/// The board's picture stretched over its size, on the plain ground that shows where there is none.
pub fn ground(picture_url: Option<String>, width: f64, height: f64) -> View {
    let sized = |element: Element| element.attr("width", number(width)).attr("height", number(height));
    let picture =
        picture_url.map(|url| sized(svg("image", "")).attr("href", url).attr("preserveAspectRatio", "none"));
    svg("g", "").child(sized(svg("rect", "ground"))).children(picture).into()
}

/// All connections as two paths, lines and arrowheads: two nodes however large the board.
pub fn connections(links: &[(Point, Point)], radius: f64) -> View {
    let (lines, heads) = connection_paths(links, radius);
    svg("g", "")
        .child(svg("path", "connections").attr("d", lines).attr("stroke-width", number(radius * 0.2)))
        .child(svg("path", "connection-heads").attr("d", heads))
        .into()
}

/// The path data behind [`connections`]: lines from rim to rim, and an arrowhead halfway along each.
pub fn connection_paths(links: &[(Point, Point)], radius: f64) -> (String, String) {
    let (mut lines, mut heads) = (String::new(), String::new());
    for &(from, to) in links {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).sqrt();
        if length <= 2.0 * radius {
            continue;
        }
        let at = |ahead: f64, aside: f64| {
            let x = from.0 + (dx * ahead - dy * aside) / length;
            let y = from.1 + (dy * ahead + dx * aside) / length;
            format!("{} {}", number(x), number(y))
        };
        let _ = write!(lines, "M{}L{}", at(radius, 0.0), at(length - radius, 0.0));
        let (middle, size) = (length / 2.0, (radius * 0.3).min(length / 2.0 - radius));
        let _ = write!(
            heads,
            "M{}L{}L{}Z",
            at(middle + size, 0.0),
            at(middle - size, size),
            at(middle - size, -size)
        );
    }
    (lines, heads)
}

/// The `transform` that puts a drawing of [`UNIT_RADIUS`] at `centre` with this `radius`.
pub fn placed(centre: Point, radius: f64) -> String {
    format!("translate({} {}) scale({})", number(centre.0), number(centre.1), number(radius / UNIT_RADIUS))
}

/// One tile around the origin, of [`UNIT_RADIUS`]. Put it in a group that is [`placed`].
pub fn tile(look: Look, label: &str) -> View {
    marked_tile(look, label, None, false)
}

/// As [`tile`], in the colour of the `side` that it belongs to, and with a shield if it is `safe` from capture.
pub fn marked_tile(look: Look, label: &str, side: Option<[u8; 3]>, safe: bool) -> View {
    let rim = match look {
        Look::Normal => None,
        Look::Start => Some(svg("path", "rim").attr("d", "M-14 -23L29 0L-14 23Z")),
        Look::Special => Some(svg("path", "rim").attr("d", "M-17 -17H17V17H-17ZM0 -24L24 0L0 24L-24 0Z")),
        Look::Finish | Look::Roundabout => Some(svg("circle", "rim").attr("r", "21")),
        Look::Home => Some(svg("path", "rim").attr("d", "M0 -31L22 -13V22H-22V-13Z")),
    };
    let side = side.map(|[red, green, blue]| {
        let colour = format!("rgb({red} {green} {blue})");
        svg("circle", "side").attr("r", "16.5").attr("stroke", colour.clone()).attr("fill", colour)
    });
    let shield = safe.then(|| svg("path", "shield").attr("d", "M-17 8l8 3-1 10-7 6-7-6-1-10Z"));
    svg("g", look.class())
        .children(rim)
        .child(svg("circle", "disc").attr("r", "18.5"))
        .children(side)
        .child(lettering(label))
        .children(shield)
        .into()
}

/// The sign of a tile that asks a question, to lie over it.
pub fn question_sign() -> Element {
    sign("asks", "M12-19c0-6 9-6 8 0-1 2-4 2-4 5M16-10v.1")
}

/// Likewise, of a tile with a challenge: a cup.
pub fn challenge_sign() -> Element {
    sign("asks contests", "M12-21h8c0 9-8 9-8 0zM16-14v3M13-10h6")
}

fn sign(class: &'static str, mark: &'static str) -> Element {
    svg("g", class)
        .child(svg("circle", "").attr("r", "20"))
        .child(svg("circle", "").attr("cx", "16").attr("cy", "-16").attr("r", "11"))
        .child(svg("path", "").attr("d", mark))
}

fn lettering(label: &str) -> Element {
    let label = shortened(label, limits::LABEL_CHARS).into_owned();
    let text = svg("text", "");
    let text = match label.len() {
        // Digits are alike in every font, and on a large board they are most of the work.
        digits @ 0..=5 if label.bytes().all(|byte| byte.is_ascii_digit()) => {
            text.attr("font-size", ["19", "19", "19", "15", "10", "10"][digits])
        }
        // The width is a guess, and the browser is held to it: whatever the font, the label stays on its tile.
        _ => {
            let ems: f64 = characters(&label).map(usual_width).sum();
            let size = (LABEL_WIDTH / ems).clamp(6.0, 19.0);
            text.attr("font-size", number(size))
                .attr("textLength", number(LABEL_WIDTH.min(ems * size)))
                .attr("lengthAdjust", "spacingAndGlyphs")
                .attr("unicode-bidi", "plaintext")
        }
    };
    text.text(label)
}

/// Of a character in bold type, as a share of the font's size.
fn usual_width(character: &str) -> f64 {
    match character.chars().next().unwrap_or_default() {
        ' ' | '!' | '\'' | ',' | '.' | ':' | 'I' | 'i' | 'j' | 'l' | 'í' => 0.32,
        // From U+1100 on come the square scripts, signs and emoji.
        'M' | 'W' | 'm' | 'w' | '\u{1100}'.. => 1.0,
        'A'..='Z' => 0.72,
        _ => 0.58,
    }
}

/// A number for an attribute, to three decimals. Integer arithmetic keeps float printing out of the page.
pub fn number(value: f64) -> String {
    let thousandths = (value * 1000.0).round() as i64;
    let sign = if thousandths < 0 { "-" } else { "" };
    match (thousandths.unsigned_abs() / 1000, thousandths.unsigned_abs() % 1000) {
        (whole, 0) => format!("{sign}{whole}"),
        (whole, fraction) => format!("{sign}{whole}.{fraction:03}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_connection_runs_from_rim_to_rim_and_points_to_its_target() {
        let (lines, heads) = connection_paths(&[((0.0, 0.0), (100.0, 0.0))], 10.0);
        assert_eq!(lines, "M10 0L90 0");
        assert_eq!(heads, "M53 0L47 3L47 -3Z");
    }

    #[test]
    fn tiles_on_top_of_each_other_draw_no_connection() {
        assert_eq!(connection_paths(&[((5.0, 5.0), (5.0, 5.0))], 10.0), (String::new(), String::new()));
    }

    #[test]
    fn numbers_keep_their_sign_and_three_decimals() {
        assert_eq!([-0.05, 12.0, 1.23456, f64::NAN].map(number), ["-0.050", "12", "1.235", "0"]);
    }

    #[test]
    fn a_long_label_is_shortened_and_held_to_the_width_of_its_tile() {
        let drawn = sycamore::render_to_string(|| tile(Look::Normal, &"李".repeat(30)));
        assert!(
            drawn.contains(&format!(">{}…<", "李".repeat(11))) && drawn.contains(r#"textLength="32""#),
            "{drawn}"
        );
    }

    #[test]
    fn a_label_stays_text() {
        let drawn = sycamore::render_to_string(|| tile(Look::Special, "<b>"));
        assert!(drawn.contains("&lt;b&gt;") && !drawn.contains("<b>"), "{drawn}");
    }
}
