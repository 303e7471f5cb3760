//! The page that players see. `room` runs the room, `model` decides what shows when, and `ui` draws it.

mod app;
mod browser;
mod model;
mod room;
mod scene;
mod site;
mod ui;
mod words;

use crate::app::State;
use crate::site::Site;

fn main() {
    std::panic::set_hook(Box::new(|panic| browser::device::show_stopped(&panic.to_string())));
    browser::spawn(async {
        let site = match Site::load().await {
            Ok(site) => site,
            Err(file) => return browser::device::show_stopped(&format!("cannot read {file}")),
        };
        let mut started = None;
        sycamore::render(|| {
            let app = State::start(site);
            started = Some(app);
            ui::page(app)
        });
        if let Some(app) = started {
            browser::hide_splash();
            room::arrive(app).await;
            scene::start_soon(app);
        }
    });
}
