//! The editor's page. The same program also runs in its Workers, where it only answers [`jobs::work`].

mod app;
mod autosave;
mod feedback;
mod finding;
mod jobs;
mod keeper;
mod loading;
mod passing;
mod pictures;
mod sharing;
mod shelving;
mod ui;
mod window;
mod words;
mod worker;
mod worlds;

use ggboard_app::element::live;
use ggboard_app::offline;
use sycamore::prelude::untrack;

use crate::app::App;
use crate::keeper::Keeper;

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let Some(page) = web_sys::window().and_then(|window| window.document()) else { return };

    // Nothing is shown before the draft is back, so no edit can be made to a board that is about to be replaced.
    wasm_bindgen_futures::spawn_local(async move {
        let keeper = Keeper::new();
        let mut found = autosave::restore(&keeper).await;
        page.get_element_by_id("splash").inspect(|splash| splash.remove());
        sycamore::render(move || {
            let app = App::new(std::mem::take(&mut found.document), keeper);
            // As the page is left, what is being typed is handed over before the board is stored.
            ui::listen_to_window(app);
            // Before the address is made to name the open board.
            passing::receive(app);
            autosave::start(app, found);
            feedback::start(app);

            offline::keep_site(true);
            live(move || {
                app.language.get().mark_document();
                untrack(|| ui::page(app))
            })
        });
    });
}
