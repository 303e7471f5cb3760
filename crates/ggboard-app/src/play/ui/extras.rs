//! Builds each [`Part`]. The build of the site cuts all code that only this file leads to out of the page's module,
//! and the page fetches it once it has started.

use ggboard_app::element::when;
use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::later::{self, Build, Part};
use super::widgets::card;
use super::{board_picker, class, host_options, house_rules, menu, qr, rules, solid, victory};
use crate::browser;
use crate::room::hosting;
use crate::room::state::Room;

/// The wait after a failed download, in milliseconds.
const RETRY_MS: u32 = 3_000;

pub(super) fn fetch() {
    let build = later::provide();
    browser::spawn(async move {
        while hosting::link().await.is_err() || load().await.map(|loaded| build.set(Some(loaded))).is_err() {
            _ = browser::sleep(RETRY_MS).await;
        }
    });
}

#[wasm_split(extras, fallible)]
fn load() -> Result<Build, SplitLoaderError> {
    Ok(build)
}

fn build(room: Room, part: Part) -> View {
    match part {
        Part::Results(open) => victory::victory(room, open),
        Part::Menu(open) => menu::menu(room, open).into(),
        Part::Rules(open) => rules::rules(room, open).into(),
        Part::Qr(link) => qr::qr(room, link).into(),
        Part::BoardPicker => when(move || room.hosting(), move || board_picker::board_picker(room)),
        Part::HouseRules => (house_rules::house_rules(room), house_rules::expected_length(room)).into(),
        Part::RoomOptions => card(room.words().options)
            .child(host_options::timing(room))
            .child(when(move || room.hosting(), move || host_options::switches(room)))
            .child(host_options::watch_button(room))
            .into(),
        Part::Class(part) => class::later(room, part),
        Part::Solid { options, size, drawn } => {
            when(move || room.page.scene.usable(), move || solid::table(room, options, size, drawn))
        }
    }
}
