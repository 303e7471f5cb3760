//! Places for the parts of the screens that nobody needs in order to play. They stay empty until `extras` has come.

use ggboard_app::element::{effect, live};
use ggboard_net::PlayerId;
use ggboard_scene::Projection;
use sycamore::prelude::*;

use super::options::Options;
use crate::browser::{self, modules::RETRY_MS};
use crate::page::Page;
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
    /// The camera's buttons, and that of the rules with whether they are open.
    Tools(Signal<bool>),
    /// What floats up when someone reacts.
    Reactions,
    /// Of a world: the choice of a map, and the veil between two.
    Maps,
    /// Of a world in the 2D view.
    Scenery {
        map: usize,
        is_over_tiles: bool,
    },
    Invite,
    BoardPicker,
    /// It shows nothing, and takes dropped files.
    Drop,
    /// What stands under the lobby's board.
    HouseRules,
    RoomOptions,
    Class(Class),
    /// Whether this is the table, where a challenge is played, and not the lobby, where its games are only fetched.
    Challenge {
        at_table: bool,
    },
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

/// The parts of the home page.
#[derive(Clone, Copy)]
pub(super) enum Home {
    /// The ways to practise.
    Practice,
    /// The character in 3D, with whether that is drawn.
    Preview(Signal<bool>),
    /// The rooms to go back to: the one that stands above the form, or the rest.
    Resume { above: bool },
    /// The note on a site with a broker, and the taking of dropped files.
    Rest,
}

#[derive(Clone, Copy)]
pub(super) struct Build {
    pub(super) part: fn(Room, Part) -> View,
    pub(super) home: fn(Page, Home) -> View,
}

/// Gives the signal that fills every place below the present scope.
pub(super) fn provide() -> Signal<Option<Build>> {
    let build = create_signal(None);
    provide_context(build);
    build
}

pub(super) fn later(room: Room, part: Part) -> View {
    place(Box::new(move |build| (build.part)(room, part)))
}

pub(super) fn at_home(page: Page, part: Home) -> View {
    place(Box::new(move |build| (build.home)(page, part)))
}

fn place(fill: Box<dyn Fn(Build) -> View>) -> View {
    let build: Signal<Option<Build>> = use_context();
    live(move || build.get().map_or_else(View::new, |build| untrack(|| fill(build))))
}

/// A place for a cut of the page that only some rooms need. It is fetched once it is wanted, until that succeeds.
pub(super) fn once_wanted<T: Copy + 'static, E>(
    room: Room,
    is_wanted: ReadSignal<bool>,
    load: impl AsyncFn() -> Result<T, E> + Copy + 'static,
    fill: impl Fn(T) -> View + 'static,
) -> View {
    let (loaded, is_asked) = (create_signal(None), create_signal(false));
    effect(move || {
        if is_wanted.get() && !is_asked.replace_silent(true) {
            room.spawn(async move {
                while loaded.is_alive()
                    && load().await.map(|it| loaded.is_alive().then(|| loaded.set(Some(it)))).is_err()
                {
                    _ = browser::sleep(RETRY_MS).await;
                }
            });
        }
    });
    live(move || loaded.get().map_or_else(View::new, |loaded| untrack(|| fill(loaded))))
}
