//! The list of the board's problems, each of which leads to its tile.

use ggboard_app::element::{Element, html, live};
use ggboard_app::language::fill;
use ggboard_editor::review::Finding;
use ggboard_editor::{Tile, TileKey, Tool};
use sycamore::prelude::{View, create_selector};

use super::icons::{self, icon};
use super::viewport::{focus_board, reveal_selection};
use crate::app::App;
use crate::feedback::{finding_in_words, has_errors};

/// More are only counted: by then one cause, such as a missing path, is behind most.
const MAX_LISTED: usize = 30;

pub(super) fn problems(app: &'static App) -> Element {
    let words = app.words();
    let is_empty = create_selector(|| app.settled.get_clone().tiles().len() == 0);
    // A problem names its tile by a label, which can change while the problem does not.
    let captions = create_selector(|| {
        let findings = app.findings.get_clone();
        findings
            .iter()
            .take(MAX_LISTED)
            .map(|finding| app.read(|_| finding_in_words(app, finding)))
            .collect::<Vec<_>>()
    });
    let is_in_doubt = create_selector(|| app.is_in_doubt());
    let list = live(move || {
        if is_empty.get() {
            return html("p", "muted").text(words.no_tiles).into();
        }
        captions.track();
        let findings = app.findings.get_clone();
        let ready = (!has_errors(&findings)).then(|| {
            html("p", "ready").child(icon(icons::READY)).text(if is_in_doubt.get() {
                words.ready_if_right
            } else {
                words.ready
            })
        });
        let items = findings.iter().take(MAX_LISTED).map(|finding| item(app, finding, link(app, finding)));
        let more = findings.len().saturating_sub(MAX_LISTED);
        html("div", "stack")
            .children(ready)
            .children((!findings.is_empty()).then(|| html("ul", "problems").children(items)))
            .children((more > 0).then(|| html("p", "muted").text(fill(words.more_problems, &[&more]))))
            .into()
    });
    html("div", "").test_id("problems").child(list)
}

/// The problems of one tile, for its form.
pub(super) fn problems_of(app: &'static App, key: TileKey) -> View {
    let own = create_selector(move || {
        let (id, findings) = (app.tile(key, Tile::id), app.findings.get_clone());
        let own = findings.iter().filter(|it| id.is_some() && it.tile == id);
        own.map(|it| (it.clone(), finding_in_words(app, it))).collect::<Vec<_>>()
    });
    live(move || {
        html("ul", "problems")
            .children(own.get_clone().iter().map(|(it, _)| item(app, it, html("p", ""))))
            .into()
    })
}

/// A button that shows a finding's tile, or a plain paragraph if it has none.
fn link(app: &'static App, finding: &Finding) -> Element {
    let Some(id) = finding.tile else { return html("p", "") };
    html("button", "").on("click", move |_| {
        app.act(|editor| {
            editor.set_tool(Tool::Edit);
            editor.select(editor.document().with_id(id).map(Tile::key));
        });
        reveal_selection(app);
        focus_board();
    })
}

fn item(app: &App, finding: &Finding, body: Element) -> Element {
    let words = app.words();
    let (class, level) =
        if finding.is_error { ("is-error", words.error) } else { ("is-warning", words.warning) };
    html("li", class)
        .child(body.child(html("strong", "").text(level)).text(" ").text(finding_in_words(app, finding)))
}
