//! Questions, teams and the report. The build cuts this out of the page's module, apart from `extras`, and a guest
//! fetches it only in a room that has any of them.

mod answers;
mod outcome;
mod parts;
mod pupils;
mod question;
mod report;
mod setup;
mod sheet;
mod teams;
mod words;

use std::sync::Once;

use ggboard_app::element::derived;
use ggboard_app::style;
use ggboard_net::Questions;
use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::later::{Class, once_wanted};
use crate::room::state::Room;

type Build = fn(Room, Class) -> View;

pub(super) fn later(room: Room, part: Class) -> View {
    let is_wanted = derived(move || {
        let asks = room
            .pack()
            .is_some_and(|pack| pack.board().has_quiz() || pack.board().house_rules().question_tiles);
        asks || room.is(|view| {
            view.hosting || view.questions != Questions::None || view.players.iter().any(|player| player.team)
        })
    });
    once_wanted(room, is_wanted, load, move |build| build(room, part))
}

#[wasm_split(class, fallible)]
fn load() -> Result<Build, SplitLoaderError> {
    static STYLED: Once = Once::new();
    STYLED.call_once(|| {
        style::adopt(concat!(
            include_str!("../clock.css"),
            include_str!("class.css"),
            include_str!("question.css"),
            include_str!("projector.css")
        ))
    });
    Ok(build)
}

fn build(room: Room, part: Class) -> View {
    match part {
        Class::Setup => (parts::stance(room), setup::setup(room)).into(),
        Class::Pupils(team) => pupils::pupils(room, team),
        Class::Table => (parts::stance(room), teams::notices(room), question::question(room)).into(),
        Class::Report { beside_results } => report::buttons(room, beside_results),
    }
}
