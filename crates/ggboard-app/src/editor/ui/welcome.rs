//! What an empty editor shows: what it does, and the ways to begin.

use ggboard_app::board_svg::{self, Look};
use ggboard_app::element::{Element, html, svg};
use ggboard_editor::Tool;
use sycamore::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::controls::button;
use super::icons;
use super::panel::{BOARD_FILE, GENERATED_BY_DEFAULT, IMAGE_FILE};
use super::viewport::focus_board;
use crate::app::{App, Busy};
use crate::{loading, worlds};

/// The trail of the illustration, in a sheet of 150 by 120.
const TRAIL: [(f64, f64); 6] =
    [(28.0, 90.0), (74.0, 94.0), (121.0, 84.0), (118.0, 36.0), (74.0, 42.0), (29.0, 30.0)];

pub(super) fn is_shown(app: &App) -> bool {
    let editor = app.editor();
    editor.document().is_blank() && editor.tool() == Tool::Edit
}

pub(super) fn welcome(app: &'static App) -> Element {
    let words = app.words();
    let choose = button("primary large", icons::PICTURE, words.choose_picture, || open_picker(IMAGE_FILE));
    let drop_hint = move || {
        match app.busy.get() {
            Some(Busy::Loading) => words.loading,
            Some(Busy::Inventing) => words.inventing,
            _ => words.or_drop,
        }
        .to_owned()
    };
    let others = html("div", "others")
        .child(button("", icons::DIE, words.generate, move || {
            loading::generate(app, GENERATED_BY_DEFAULT, None)
        }))
        .child(button("", icons::MAP, words.invent_world, move || worlds::generate(app, None)))
        .child(button("", icons::ADD, words.draw_here, || {
            app.act(|editor| editor.set_tool(Tool::Add));
            focus_board();
        }))
        .child(button("", icons::OPEN, words.open_board, || open_picker(BOARD_FILE)));
    html("div", "welcome")
        .child(illustration())
        .child(html("h2", "").text(words.welcome))
        .child(html("p", "").text(words.welcome_how))
        .child(choose)
        .child(html("p", "muted").text_with(drop_hint))
        .child(html("p", "muted rule").text(words.no_picture))
        .child(others)
}

fn open_picker(id: &str) {
    document().get_element_by_id(id).inspect(|input| input.unchecked_ref::<HtmlElement>().click());
}

/// A pencilled trail, and the board that it becomes.
fn illustration() -> Element {
    let number = board_svg::number;
    let sheet = |place: &'static str| {
        let paper = svg("rect", "paper").attr("width", "150").attr("height", "120").attr("rx", "10");
        svg("g", "").attr("transform", place).child(paper)
    };
    let circles = TRAIL.iter().zip([13.0, 14.5, 12.5, 14.0, 13.0, 14.5]).map(|(&(x, y), wide)| {
        svg("ellipse", "pencil")
            .attr("cx", number(x))
            .attr("cy", number(y))
            .attr("rx", number(wide))
            .attr("ry", "13")
    });
    let line =
        svg("path", "pencil").attr("d", "M28 90Q50 97 74 94T121 84Q130 60 118 36Q96 33 74 42Q50 44 29 30");

    let links: Vec<_> = TRAIL.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let looks = [Look::Start, Look::Normal, Look::Special, Look::Normal, Look::Roundabout, Look::Finish];
    let tiles = (1..).zip(TRAIL.iter().zip(looks)).map(|(id, (&at, look)): (u32, _)| {
        svg("g", "")
            .attr("transform", board_svg::placed(at, 14.0))
            .child(board_svg::tile(look, &id.to_string()))
    });

    svg("svg", "illustration")
        .attr("viewBox", "0 0 380 140")
        .attr("aria-hidden", "true")
        .child(sheet("translate(6 16) rotate(-4)").child(line).children(circles))
        .child(svg("path", "becomes").attr("d", "M174 70H206M195 58L207 70L195 82"))
        .child(
            sheet("translate(226 6) rotate(3)").child(board_svg::connections(&links, 14.0)).children(tiles),
        )
}
