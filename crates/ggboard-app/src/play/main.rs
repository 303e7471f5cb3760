//! The page that players see. `page` holds what always lasts and `room` what lasts for one visit to a room;
//! `model` decides what shows when, and `ui` draws it.

mod arrival;
mod browser;
mod entry;
mod invitation;
mod memory;
mod model;
mod page;
mod question;
mod room;
mod scene;
mod site;
mod trouble;
mod ui;
mod words;

use crate::page::PageState;
use crate::site::Site;

fn main() {
    std::panic::set_hook(Box::new(|panic| browser::device::show_stopped(&panic.to_string())));
    invitation::mend_address();
    browser::spawn(async {
        let site = match Site::load().await {
            Ok(site) => site,
            Err(file) => return browser::device::load_again(&format!("cannot read {file}")),
        };
        let entered = browser::early::entered().await.unwrap_or_default();
        let mut started = None;
        sycamore::render(|| {
            let page = PageState::start(site);
            started = Some(page);
            arrival::take_over_form(page, &entered);
            ui::screens::screens(page)
        });
        if let Some(page) = started {
            browser::hide_splash();
            browser::early::remove_form();
            arrival::arrive(page).await;
            page.scene.start_soon(page.invited.get());
        }
    });
}
