//! The board's questions: how they are asked, their list, and the ways in and out.

use ggboard_app::element::{Element, derived, each, html, live};
use ggboard_app::importer::{self, Previewed};
use ggboard_app::language::fill;
use ggboard_editor::Document;
use sycamore::prelude::{Signal, create_signal, document, untrack};
use wasm_bindgen_futures::spawn_local;

use super::controls::{button, checkbox, focus, input_of, select};
use super::icons::{self, icon};
use super::question_form::question;
use crate::app::App;

pub(super) const DRAWER: &str = "questions-drawer";

/// The questions that are listed at a time.
const PAGE: usize = 25;

/// Opens the drawer, and goes there.
pub(super) fn show() {
    if let Some(drawer) = document().get_element_by_id(DRAWER) {
        let _ = drawer.set_attribute("open", "");
        focus(".add-question");
    }
}

pub(super) fn questions_form(app: &'static App) -> Element {
    let (words, open, chosen_page) = (app.words(), create_signal(None), create_signal(0));
    let count = move || app.read(Document::question_count);
    let pages = derived(move || count().div_ceil(PAGE));
    let page = move || chosen_page.get().min(pages.get().saturating_sub(1));
    let pager = live(move || {
        let options = Vec::from_iter(
            (0..pages.get()).map(|page| (page, format!("{}–{}", page * PAGE + 1, (page + 1) * PAGE).into())),
        );
        let menu = (options.len() > 1).then(|| {
            untrack(|| select(words.questions_shown, options, page, move |page| chosen_page.set(page)))
        });
        html("div", "").children(menu).into()
    });
    let listed = each(
        move || (page() * PAGE..count().min((page() + 1) * PAGE)).map(|index| index as u32).collect(),
        move |index| question(app, index as usize, open),
    );
    let add = button("add-question", icons::PLUS, words.add_question, move || add(app, open, chosen_page))
        .test_id("add-question");
    let list = html("div", "stack deck").child(pager).child(html("ul", "").child(listed)).child(add);

    let input =
        html("input", "").attr("type", "file").attr("accept", importer::ACCEPTED).test_id("questions-file");
    let input = input.on("change", move |event| {
        let Some(input) = input_of(&event) else { return };
        let file = input.files().and_then(|files| files.get(0));
        input.set_value("");
        file.into_iter().for_each(|file| import(app, Some(file)));
    });
    let ways_in = html("div", "pair")
        .child(html("label", "button").child(icon(icons::OPEN)).text(words.import_questions).child(input))
        .child(
            button("", icons::CARDS, words.paste_questions, move || import(app, None))
                .test_id("paste-questions"),
        );
    let remove = button("", icons::REMOVE, words.remove_questions, move || {
        app.change(|document| document.remove_questions(0..usize::MAX));
        app.tell(words.questions_removed, &[]);
        focus(".add-question");
    });
    let ways_out = html("div", "pair")
        .child(
            button("", icons::EXPORT, words.export_questions, move || export(app))
                .test_id("export-questions"),
        )
        .child(remove);
    let quiz = checkbox(
        words.quiz,
        move || app.read(Document::has_quiz),
        move |quiz| app.change(|document| document.set_quiz(quiz)),
    );
    html("div", "stack")
        .child(html("p", "muted").text(words.about_questions))
        .child(ways_in)
        .child(quiz)
        .child(list)
        .child(ways_out.flag_with("hidden", move || count() == 0))
}

fn add(app: &'static App, open: Signal<Option<usize>>, page: Signal<usize>) {
    let index = app.read(Document::question_count);
    app.attempt(|editor| editor.change(Document::add_question));
    open.set(Some(index));
    page.set(index / PAGE);
    focus("[data-testid=question-text]");
}

fn import(app: &'static App, file: Option<web_sys::File>) {
    spawn_local(async move {
        let (words, before) = (app.words(), app.read(Document::question_count));
        match importer::preview(file, app.language.get_untracked()).await {
            Ok(Previewed::Accepted { file, .. }) => {
                app.attempt(|editor| editor.change(|document| document.import_questions(&file)));
                let added = app.read(Document::question_count).saturating_sub(before);
                if added > 0 {
                    app.tell(words.questions_added, &[&added]);
                    show();
                }
            }
            Ok(Previewed::Refused(why)) => app.error.set(Some(why)),
            Ok(Previewed::Cancelled) => {}
            Err(_) => app.fail(words.no_importer, &[]),
        }
    });
}

fn export(app: &'static App) {
    let (board, language) = (app.document.get_clone_untracked(), app.language.get_untracked());
    let name = fill(app.words().questions_file_name, &[&board.file_stem(language.code())]);
    spawn_local(async move {
        match importer::save_questions(&name, &board.export_apart(language.code()).0, language).await {
            Ok(()) => app.tell(app.words().exported, &[&name]),
            Err(_) => app.fail(app.words().no_importer, &[]),
        }
    });
}
