//! Writes an SVG picture, back to front.

use std::fmt::Display;

use crate::curve::Point;
use crate::lettering;
use crate::palette::{self, Colour};

const NATURE: &str = include_str!("../sprites/nature.svg");

/// A sprite's id, foot, scale and tint, as [`Canvas::sprite`] takes them.
pub(crate) type Prop = (&'static str, Point, f64, Colour);

pub(crate) struct Canvas(String);

impl Canvas {
    /// `sheets` are files of `art/sprites`, whose sprites can then be placed, like nature's.
    pub(crate) fn with_sprites(sheets: &[&str]) -> Self {
        Self(format!("<style>{}</style><defs>{NATURE}{}</defs>", palette::stylesheet(), sheets.concat()))
    }

    pub(crate) fn markup(&mut self, markup: impl AsRef<str>) {
        self.0 += markup.as_ref();
        self.0.push('\n');
    }

    pub(crate) fn group(&mut self, attributes: impl Display, draw: impl FnOnce(&mut Self)) {
        self.markup(format!("<g {attributes}>"));
        draw(self);
        self.markup("</g>");
    }

    /// Draws with the origin at `(x, y)`, turned clockwise by `degrees`.
    pub(crate) fn turned(&mut self, (x, y): Point, degrees: f64, draw: impl FnOnce(&mut Self)) {
        self.group(format!(r#"transform="translate({x:.1} {y:.1}) rotate({degrees:.1})""#), draw);
    }

    pub(crate) fn fill(&mut self, data: impl Display, paint: impl Display) {
        self.markup(format!(r#"<path d="{data}" fill="{paint}"/>"#));
    }

    pub(crate) fn stroke(&mut self, data: impl Display, width: f64, paint: impl Display) {
        self.markup(format!(
            r#"<path d="{data}" fill="none" stroke="{paint}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
        ));
    }

    pub(crate) fn dashes(&mut self, data: impl Display, width: f64, pattern: &str, paint: impl Display) {
        self.markup(format!(
            r#"<path d="{data}" fill="none" stroke="{paint}" stroke-width="{width}" stroke-dasharray="{pattern}"/>"#
        ));
    }

    pub(crate) fn rect(&mut self, [x, y, width, height]: [f64; 4], corner: f64, paint: impl Display) {
        self.markup(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{paint}"/>"#
        ));
    }

    pub(crate) fn oval(&mut self, (x, y): Point, (across, down): (f64, f64), paint: impl Display) {
        self.markup(format!(r#"<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{paint}"/>"#));
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, paint: impl Display) {
        self.oval(centre, (radius, radius), paint);
    }

    /// Places a sprite's origin, which is the middle of its foot. A negative `scale` mirrors it;
    /// `tint` is its `currentColor`.
    pub(crate) fn sprite(&mut self, id: &str, (x, y): Point, scale: f64, tint: Colour) {
        // The renderer skips an unknown sprite without a word.
        assert!(self.0.contains(&format!(r#"id="{id}""#)), "no sprite is called {id:?}");
        let size = scale.abs();
        self.markup(format!(
            r##"<use href="#{id}" color="{tint}" transform="translate({x:.1} {y:.1}) scale({scale} {size})"/>"##
        ));
    }

    /// Places sprites from the farthest to the nearest.
    pub(crate) fn props(&mut self, props: &[Prop]) {
        let mut props = props.to_vec();
        props.sort_by(|a, b| a.1.1.total_cmp(&b.1.1));
        for (id, foot, scale, tint) in props {
            self.sprite(id, foot, scale, tint);
        }
    }

    /// Draws soft shapes, such as shadows.
    pub(crate) fn blurred(&mut self, draw: impl FnOnce(&mut Self)) {
        self.group(r#"filter="url(#blur)""#, draw);
    }

    /// Defines a gradient from top to bottom, and returns it as paint.
    pub(crate) fn gradient(&mut self, top: Colour, bottom: Colour) -> String {
        let id = format!("gradient-{}", self.0.len());
        self.markup(format!(
            r#"<linearGradient id="{id}" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>"#
        ));
        format!("url(#{id})")
    }

    /// Bold capitals and digits, `height` pixels tall, around `centre`.
    pub(crate) fn text(&mut self, text: impl Display, centre: Point, height: f64, colour: Colour) {
        self.weighted_text(text, centre, height, 2.0, colour);
    }

    /// `weight` is the pen's width in tenths of the height.
    pub(crate) fn weighted_text(
        &mut self,
        text: impl Display,
        (x, y): Point,
        height: f64,
        weight: f64,
        colour: Colour,
    ) {
        let glyphs: Vec<_> = text.to_string().chars().map(lettering::glyph).collect();
        let width = glyphs.iter().map(|(width, _)| width + lettering::GAP).sum::<f64>() - lettering::GAP;
        let scale = height / lettering::HEIGHT;
        self.group(format!(r#"transform="translate({x} {y}) scale({scale})""#), |canvas| {
            let mut left = -width / 2.0;
            for (width, data) in glyphs {
                canvas.turned((left, -lettering::HEIGHT / 2.0), 0.0, |canvas| {
                    canvas.stroke(data, weight, colour)
                });
                left += width + lettering::GAP;
            }
        });
    }

    /// Applies an SVG transform to all that has been drawn so far.
    pub(crate) fn transformed(self, transform: &str) -> Self {
        Self(format!(r#"<g transform="{transform}">{}</g>"#, self.0))
    }

    pub(crate) fn finish(self, (width, height): (u32, u32)) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\n",
            self.0
        )
    }
}
