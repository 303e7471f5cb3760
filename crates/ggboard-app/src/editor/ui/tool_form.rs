//! The frame of a tool's form.

use ggboard_app::element::{Element, html};
use ggboard_editor::Tool;

use super::controls::icon_button;
use super::icons;
use super::viewport::focus_board;
use crate::app::App;

/// It has a title, and a button that puts the tool away.
pub(super) fn tool_form(app: &'static App, title: &'static str) -> Element {
    let close = icon_button("quiet round", icons::CLOSE, app.words().close, || {
        app.act(|editor| editor.set_tool(Tool::Edit));
        focus_board();
    });
    html("section", "form").child(html("div", "row title").child(html("h2", "grow").text(title)).child(close))
}
