//! Builds each [`Part`]. The build of the site cuts all code that only this file leads to out of the page's module,
//! and the page fetches it once it has started.

use ggboard_app::element::when;
use ggboard_app::style;
use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::later::{self, Build, Home, Part};
use super::players::Who;
use super::widgets::card;
use super::{
    board_copy, board_file, board_picker, challenge, class, dropping, host_options, house_rules, invite,
    menu, practice, preview, reacting, remarks, requests, resume, rules, scenery, seats, solid, tools,
    victory, world,
};
use crate::browser::{self, modules::RETRY_MS};
use crate::page::Page;
use crate::room::state::Room;
use crate::room::{hosting, introduction};

pub(super) fn fetch(page: Page) {
    let build = later::provide();
    browser::spawn(async move {
        introduction::after_entering(page).await;
        while hosting::link().await.is_err() || load().await.map(|loaded| build.set(Some(loaded))).is_err() {
            _ = browser::sleep(RETRY_MS).await;
        }
    });
}

#[wasm_split(extras, fallible)]
fn load() -> Result<Build, SplitLoaderError> {
    style::adopt(include_str!("extras.css"));
    Ok(Build { part: build, home })
}

fn home(page: Page, part: Home) -> View {
    match part {
        Home::Practice => practice::links(page),
        Home::Preview(drawn) => preview::preview(page, drawn).into(),
        Home::Resume { above } => resume::cards(page, above),
        Home::Rest => {
            dropping::at_home(page);
            invite::brokered(page).map_or_else(View::new, View::from)
        }
    }
}

fn build(room: Room, part: Part) -> View {
    match part {
        Part::Results(open) => victory::victory(room, open),
        Part::Menu(open) => menu::menu(room, open).into(),
        Part::Rules(open) => rules::rules(room, open).into(),
        Part::Emoji(open) => reacting::emoji(room, open).into(),
        Part::SeatTools(player, edited) => seats::tools(Who::new(room, player), edited),
        Part::BelowSeats(edited) => (seats::editor(room, edited), seats::watchers(room)).into(),
        Part::AddSeats => seats::add_buttons(room).into(),
        Part::AwaySeats => seats::away_seats(room),
        Part::Requests => requests::requests(room).into(),
        Part::LostBoard => board_file::lost(room),
        Part::Tools(rules) => tools::tools(room, rules),
        Part::Reactions => remarks::reactions(room).into(),
        Part::Maps => {
            when(move || room.pack().is_some_and(|pack| pack.board().is_world()), move || world::maps(room))
        }
        Part::Scenery { map, is_over_tiles } => scenery::scenery(room, map, is_over_tiles),
        Part::Invite => invite::invite(room).into(),
        Part::BoardPicker => when(move || room.hosting(), move || board_picker::board_picker(room)),
        Part::HouseRules => (
            house_rules::house_rules(room),
            house_rules::expected_length(room),
            board_copy::save_button(room),
        )
            .into(),
        Part::Drop => {
            dropping::in_room(room);
            View::new()
        }
        Part::RoomOptions => card(room.extra_words().options)
            .child(host_options::timing(room))
            .child(when(move || room.hosting(), move || host_options::switches(room)))
            .child(host_options::watch_button(room))
            .into(),
        Part::Challenge { at_table } => challenge::later(room, at_table),
        Part::Class(part) => class::later(room, part),
        Part::Solid { options, size, drawn } => {
            when(move || room.page.scene.usable(), move || solid::table(room, options, size, drawn))
        }
    }
}
