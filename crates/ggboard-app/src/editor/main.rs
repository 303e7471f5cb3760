//! The editor's page. The same program also runs in its Workers, where it only answers [`worker::work`].

mod app;
mod autosave;
mod feedback;
mod loading;
mod sharing;
mod ui;
mod window;
mod words;
mod worker;

use ggboard_app::element::live;
use sycamore::prelude::untrack;

use crate::app::App;

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let Some(page) = web_sys::window().and_then(|window| window.document()) else { return };

    // Nothing is shown before the draft is back, so no edit can be made to a board that is about to be replaced.
    wasm_bindgen_futures::spawn_local(async move {
        let mut found = autosave::restore().await;
        page.get_element_by_id("splash").inspect(|splash| splash.remove());
        sycamore::render(move || {
            let app = App::new(std::mem::take(&mut found.document));
            autosave::start(app, found);
            feedback::start(app);
            ui::listen_to_window(app);
            live(move || {
                app.language.get().mark_document();
                untrack(|| ui::page(app))
            })
        });
    });
}
