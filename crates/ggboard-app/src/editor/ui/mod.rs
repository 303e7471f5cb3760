//! The page: a header, the board with its tools, and a panel of steps and forms.

mod action_form;
mod arrows;
mod atlas;
mod card_form;
mod controls;
mod cutouts;
mod decks_form;
mod dice_form;
mod drawing;
mod effect;
mod files;
mod forecast;
mod header;
mod icons;
mod keys;
mod laying_forms;
mod legend;
mod maps_form;
mod marks;
mod my_boards;
mod panel;
mod paper;
mod passing_form;
mod picking;
mod pieces_form;
mod pointer;
mod problems;
mod question_form;
mod questions_form;
mod rolls;
mod scenery;
mod scenery_forms;
mod side_form;
mod solid;
mod stage;
mod text;
mod tile_form;
mod tool_form;
mod viewport;
mod welcome;

use ggboard_app::element::html;
use sycamore::prelude::{View, document};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use crate::app::App;
use crate::loading::{Wanted, take_files};
use crate::passing;
use crate::window::{on_leaving, on_window};

pub(crate) fn page(app: &'static App) -> View {
    document().set_title(&format!("{} · GGBoard", app.words().title));
    html("div", "editor")
        .state_with("data-blank", || welcome::is_shown(app))
        .state_with("data-world", || app.read(|document| !document.maps().is_empty()))
        .child(header::header(app))
        .child(html("main", "").child(header::alert(app)).child(stage::stage(app)).child(panel::panel(app)))
        .child(paper::paper(app))
        .child(my_boards::my_boards(app))
        .child(laying_forms::threat(app))
        .into()
}

/// What works wherever the focus is: dropping and pasting files, printing, leaving, and undo.
pub(crate) fn listen_to_window(app: &'static App) {
    let take = move |event: &Event, transfer: Option<DataTransfer>| {
        if let Some(files) = transfer.and_then(|it| it.files()).filter(|files| files.length() > 0) {
            event.prevent_default();
            take_files(app, &files, Wanted::Picture);
        }
    };
    on_leaving(controls::hand_over_typing);
    // A phone may end a page that it has hidden without another word.
    on_window("visibilitychange", |_| controls::hand_over_typing());
    on_window("dragover", |event| event.prevent_default());
    on_window("drop", move |event| take(&event, event.unchecked_ref::<DragEvent>().data_transfer()));
    on_window("paste", move |event| take(&event, event.unchecked_ref::<ClipboardEvent>().clipboard_data()));
    on_window("hashchange", move |_| passing::receive(app));
    on_window("beforeprint", move |_| app.is_printing.set(true));
    on_window("afterprint", move |_| app.is_printing.set(false));
    on_window("keydown", move |event| keys::anywhere(app, event.unchecked_ref()));
}
