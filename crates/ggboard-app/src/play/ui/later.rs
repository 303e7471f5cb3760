//! Places for the parts of the screens that nobody needs in order to play. They stay empty until `extras` has come.

use ggboard_app::element::live;
use ggboard_net::PlayerId;
use ggboard_scene::Projection;
use sycamore::prelude::*;

use super::options::Options;
use crate::room::state::Room;

#[derive(Clone, Copy)]
pub(super) enum Part {
    /// Each of these four with whether it is open.
    Results(Signal<bool>),
    Menu(Signal<bool>),
    Rules(Signal<bool>),
    Emoji(Signal<bool>),
    /// Each of these two with the player whose form is open.
    SeatTools(PlayerId, Signal<Option<PlayerId>>),
    BelowSeats(Signal<Option<PlayerId>>),
    AddSeats,
    AwaySeats,
    Requests,
    LostBoard,
    /// With the link that it shows.
    Qr(ReadSignal<String>),
    BoardPicker,
    HouseRules,
    RoomOptions,
    Class(Class),
    Solid {
        options: Options,
        size: ReadSignal<[f64; 2]>,
        drawn: Signal<Option<Projection>>,
    },
}

/// The parts that only a host needs, and a room with questions or teams. They come later still.
#[derive(Clone, Copy)]
pub(super) enum Class {
    /// The lobby's card for questions and teams.
    Setup,
    /// In a team's row.
    Pupils(PlayerId),
    /// The question, and all else that lies over the table.
    Table,
    /// Whether the report's own button is in view, as it is beside the results and otherwise in the menu.
    Report { beside_results: bool },
}

pub(super) type Build = fn(Room, Part) -> View;

/// Gives the signal that fills every place below the present scope.
pub(super) fn provide() -> Signal<Option<Build>> {
    let build = create_signal(None);
    provide_context(build);
    build
}

pub(super) fn later(room: Room, part: Part) -> View {
    let build: Signal<Option<Build>> = use_context();
    live(move || build.get().map_or_else(View::new, |build| untrack(|| build(room, part))))
}
