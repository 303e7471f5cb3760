//! The list of the boards that this browser keeps.

use ggboard_app::element::{Element, each_of, effect, html, live, when};
use ggboard_app::language::fill;
use ggboard_app::shelf::{self, Entry};
use ggboard_rules::limits;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::controls::{button, dialog, focus, icon_button, line};
use super::files::file_input;
use super::icons::{self, icon};
use super::text::authored;
use crate::app::App;
use crate::loading::Wanted;
use crate::{autosave, keeper, shelving};

/// A stored board, and its small picture once that has been read.
type Listed = (Entry, Option<Vec<u8>>);

pub(super) fn opener(app: &'static App, class: &'static str) -> Element {
    button(class, icons::BOARDS, app.words().my_boards, || {
        app.news.set(None);
        app.error.set(None);
        app.shows_shelf.set(true);
    })
}

pub(super) fn my_boards(app: &'static App) -> View {
    when(|| app.shows_shelf.get(), move || sheet(app))
}

fn sheet(app: &'static App) -> Element {
    let (words, listed) = (app.words(), listed(app));
    autosave::ask_to_persist(app);
    let close = || {
        app.shows_shelf.set(false);
        focus("[data-testid=my-boards]");
    };
    let ids = move || listed.with(|listed| listed.iter().flatten().map(|(entry, _)| entry.id).collect());
    let is_empty = move || listed.with(|listed| listed.as_ref().is_some_and(Vec::is_empty));
    let deleted = move || {
        // The button that had the focus has gone with its board.
        spawn_local(async { focus("[data-testid=undelete]") });
        html("div", "row deleted").child(html("p", "grow").text(words.board_deleted)).child(
            button("", icons::UNDO, words.bring_back, move || shelving::undelete(app)).test_id("undelete"),
        )
    };
    let begin = button("primary", icons::PLUS, words.new_board, move || {
        shelving::begin(app, Default::default());
        close();
    });
    let restore = html("label", "button")
        .child(icon(icons::OPEN))
        .text(words.restore)
        .child(file_input(app, "backup-file", Wanted::Board).attr("accept", ".json"));
    let back_up = button("", icons::EXPORT, words.back_up, move || shelving::back_up(app))
        .flag_with("disabled", is_empty);
    let safety = move || {
        if app.is_persistent.get() == Some(true) { words.storage_persistent } else { words.storage_evictable }
            .to_owned()
    };

    dialog("shelf", words.my_boards, close)
        .child(html("div", "row title").child(html("h2", "grow").text(words.my_boards)).child(icon_button(
            "quiet round",
            icons::CLOSE,
            words.close,
            close,
        )))
        .child(
            html("div", "stack contents")
                .child(html("div", "trio").child(begin).child(back_up).child(restore))
                .child(when(is_empty, move || html("p", "").text(words.no_boards)))
                .child(html("ul", "").child(each_of(ids, move |id| card(app, id, listed))))
                .child(html("p", "muted").text_with(safety)),
        )
        .child(
            html("div", "notes")
                .attr("role", "status")
                .child(html("p", "error").text_with(|| app.error.get_clone().unwrap_or_default()))
                .child(html("p", "ready").text_with(|| app.news.get_clone().unwrap_or_default()))
                .child(when(|| app.deleted.with(|deleted| !deleted.is_empty()), deleted)),
        )
}

/// The boards, read again whenever one changes. Only the last reading counts.
fn listed(app: &'static App) -> Signal<Option<Vec<Listed>>> {
    let (listed, readings) = (create_signal(None), create_signal(0_u32));
    effect(move || {
        app.shelf_changed.track();
        let reading = readings.get_untracked() + 1;
        readings.set_silent(reading);
        spawn_local(async move {
            let mut boards = Vec::new();
            for entry in shelf::entries().await.unwrap_or_default() {
                keeper::make_thumbnail(entry.id).await;
                let picture = entry.small_picture().await;
                boards.push((entry, picture));
            }
            if listed.is_alive() && readings.get_untracked() == reading {
                listed.set(Some(boards));
            }
        });
    });
    listed
}

fn card(app: &'static App, id: u64, listed: Signal<Option<Vec<Listed>>>) -> Element {
    let (words, language) = (app.words(), app.language.get_untracked());
    let own = create_selector(move || {
        listed.with(|listed| listed.iter().flatten().find(|(entry, _)| entry.id == id).cloned())
    });
    let read = move |text: &dyn Fn(&Entry) -> String| {
        own.with(|own| own.as_ref().map(|(entry, _)| text(entry)).unwrap_or_default())
    };
    let name = move || read(&|entry| entry.name(language));
    let called = move |sentence| {
        let name = name();
        fill(sentence, &[&if name.is_empty() { words.untitled } else { &name }])
    };
    let about = move |entry: &Entry| {
        let day = js_sys::Date::new(&entry.edited().into())
            .to_locale_date_string(language.tag(), &js_sys::Object::new());
        fill(
            if entry.edited() > 0.0 { words.tiles_and_day } else { words.tile_count },
            &[&entry.tile_count(), &day],
        )
    };
    let thumbnail = live(move || {
        own.get_clone().map_or_else(View::new, |(entry, picture)| entry.thumbnail(picture.as_deref()).into())
    });
    let open =
        html("button", "open").attr_with("aria-label", move || called(words.open_named)).child(thumbnail);
    let rename = authored(line(name, move |name| shelving::rename(app, id, name.trim().to_owned())))
        .attr("aria-label", words.name)
        .attr("placeholder", words.untitled)
        .attr("maxlength", limits::NAME_CHARS.to_string());
    let command = move |path, sentence, act: fn(&'static App, u64)| {
        html("button", "quiet round")
            .attr_with("aria-label", move || called(sentence))
            .attr_with("title", move || called(sentence))
            .child(icon(path))
            .on("click", move |_| act(app, id))
    };
    html("li", "")
        .test_id("my-board")
        .state_with("aria-current", move || app.document.get_clone().shelf() == id)
        .child(open.on("click", move |_| shelving::open(app, id)))
        .child(rename)
        .child(html("p", "muted").text_with(move || read(&about)))
        .child(
            html("div", "row").child(command(icons::CARDS, words.copy_named, shelving::copy)).child(command(
                icons::REMOVE,
                words.delete_named,
                shelving::delete,
            )),
        )
}
