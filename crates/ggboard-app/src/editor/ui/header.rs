//! The bar at the top, and the alert under it.

use ggboard_app::element::{Element, html, live};
use ggboard_app::storage;
use ggboard_editor::Editor;
use sycamore::prelude::{View, create_selector};

use super::controls::{button, focus, icon_button};
use super::icons::{self, icon};
use super::my_boards;
use crate::app::{App, Saving};
use crate::sharing;

pub(super) fn header(app: &'static App) -> Element {
    let words = app.words();
    let language = app.language.get();
    let logo = html("a", "mark")
        .attr("href", sharing::PLAY_PAGE)
        .attr("aria-label", words.home)
        .children([html("span", ""), html("span", "")]);
    let saved = html("p", "muted saved").test_id("saved").text_with(move || {
        match app.saving.get() {
            Saving::Underway => words.saving,
            Saving::Done => words.saved,
            Saving::Untouched | Saving::Failed(_) => "",
        }
        .to_owned()
    });
    let undo = icon_button("quiet round", icons::UNDO, words.undo, || app.act(Editor::undo));
    let redo = icon_button("quiet round", icons::REDO, words.redo, || app.act(Editor::redo));
    let switch = button("quiet terse", icons::LANGUAGE, language.other().own_name(), move || {
        language.other().remember();
        app.news.set(None);
        app.error.set(None);
        app.language.set(language.other());
        focus("header [lang]");
    });
    let play = html("button", "secondary")
        .attr("aria-label", words.play_board)
        .child(icon(icons::PLAY))
        .child(html("span", "wide").text(words.play_board))
        .child(html("span", "narrow").text(words.play))
        .on("click", move |_| sharing::play(app));

    html("header", "")
        .child(logo)
        .child(html("h1", "").text(words.title))
        .child(saved)
        .child(my_boards::opener(app, "quiet terse").test_id("my-boards"))
        .child(undo.test_id("undo").flag_with("disabled", || !app.editor().can_undo()))
        .child(redo.test_id("redo").flag_with("disabled", || !app.editor().can_redo()))
        .child(switch.attr("lang", language.other().tag()).attr("translate", "no"))
        .child(button("terse", icons::EXPORT, words.export, move || sharing::export(app)).test_id("export"))
        .child(play.test_id("play-board"))
}

/// The last error, which can be dismissed, and a draft that is not being saved, which cannot.
pub(super) fn alert(app: &'static App) -> View {
    let words = app.words();
    let unsaved = create_selector(move || match app.saving.get() {
        Saving::Failed(storage::Error::Full) => Some(words.storage_full),
        Saving::Failed(storage::Error::Unavailable) => Some(words.storage_blocked),

        Saving::Untouched | Saving::Underway | Saving::Done => None,
    });
    let error = create_selector(|| app.error.get_clone());
    live(move || {
        let line = |text: String, action: Element| {
            html("div", "row").child(html("p", "grow").text(text)).child(action)
        };
        let close = || icon_button("quiet round", icons::CLOSE, words.close, || app.error.set(None));
        let export = || button("", icons::EXPORT, words.export, move || sharing::export(app));
        let lines: Vec<Element> = (error.get_clone().map(|text| line(text, close())).into_iter())
            .chain(unsaved.get().map(|text| line(text.to_owned(), export())))
            .collect();
        if lines.is_empty() {
            return View::new();
        }
        html("div", "error alert").attr("role", "alert").test_id("error").children(lines).into()
    })
}
