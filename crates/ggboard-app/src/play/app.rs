//! The page's state: signals that `room` and `scene` write, and `ui` reads.

use std::cell::Cell;
use std::rc::Rc;

use ggboard_app::language::Language;
use ggboard_net::{BoardPack, Command, Prompt, Stage, Status, View};
use ggboard_rules::{Rng, TileId};
use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;

use crate::browser::{self, Store, address};
use crate::model::framing::Adjustment;
use crate::model::history;
use crate::model::settings::Settings;
use crate::model::timeline::Shown;
use crate::room::{self, Resumable, ShownBoard};
use crate::scene::Scene;
use crate::site::Site;
use crate::words::Words;

const SETTINGS_KEY: &str = "ggboard.settings";
/// How long a passing remark such as "Link copied" stays, in milliseconds.
const TOAST_MS: u32 = 3500;

/// The state lives as long as the page, so every closure can hold it.
pub(crate) type App = &'static State;

pub(crate) struct State {
    scope: NodeHandle,
    last_id: Cell<u32>,
    pub(crate) site: Site,
    pub(crate) desk: room::Desk,
    pub(crate) scene: Scene,

    pub(crate) language: Signal<Language>,
    pub(crate) settings: Signal<Rc<Settings>>,
    /// What the home page's fields hold. A name of `None` is the character's, as the field first suggests.
    typed_name: Signal<Option<String>>,
    pub(crate) typed_code: Signal<String>,
    /// Whether the player came by a link, and has neither left its room nor found it gone.
    pub(crate) invited: Cell<bool>,
    /// Whether a saved seat is being read from storage, during which the home page must not flash up.
    pub(crate) returning: Signal<bool>,
    pub(crate) resumable: Signal<Option<Resumable>>,
    pub(crate) alert: Signal<Option<Rc<Alert>>>,
    pub(crate) toast: Signal<String>,

    /// The room as it truly is; `None` on the home page.
    pub(crate) view: Signal<Option<Rc<View>>>,
    /// The room as far as the animation has come.
    pub(crate) shown: Signal<Rc<Shown>>,
    /// Grows whenever the history is replaced rather than added to.
    pub(crate) history_edition: Signal<u32>,
    pub(crate) board: Signal<Option<Rc<ShownBoard>>>,
    /// Whether the host's choice of board is still being fetched or read.
    pub(crate) preparing_board: Signal<bool>,
    /// What is left on the turn timer.
    pub(crate) seconds_left: Signal<Option<u64>>,
    /// Whether this device came to a table with an away seat, which may be its player's own.
    pub(crate) offer_seats: Signal<bool>,
    pub(crate) messages: Signal<Vec<Remark>>,
    pub(crate) reactions: Signal<Vec<Remark>>,
    pub(crate) follow: Signal<Follow>,
    /// How the player has dragged and zoomed the 2D view.
    pub(crate) flat_camera: Signal<Adjustment>,
}

/// Something that went wrong, in the player's words.
pub(crate) struct Alert {
    pub(crate) text: String,
    pub(crate) details: Vec<String>,
    pub(crate) remedy: Option<Remedy>,
}

/// A button on an alert.
#[derive(Clone, Copy)]
pub(crate) enum Remedy {
    Watch,
    Reload,
}

/// A tile's message or a reaction, for as long as it shows.
#[derive(Clone)]
pub(crate) struct Remark {
    pub(crate) id: u32,
    pub(crate) name: String,
    /// The colour of the player that it is about, if they have a seat.
    pub(crate) colour: Option<u8>,
    pub(crate) text: String,
}

/// What the camera follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Follow {
    Active,
    Me,
    Colour(u32),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    Home,
    /// Not in the room, for this reason.
    Doorstep(Status),
    Lobby,
    Table,
}

impl State {
    pub(crate) fn start(site: Site) -> App {
        let mut settings = Settings::read(&Store::Browser.get(SETTINGS_KEY));
        if !site.characters.iter().any(|character| character.id == settings.character) {
            // Friends who all skip the choice still look different.
            let pick = Rng::new(browser::seed()).below(site.characters.len());
            settings.character = site.characters.get(pick).map(|pick| pick.id.clone()).unwrap_or_default();
        }
        Box::leak(Box::new(Self {
            scope: use_global_scope(),
            last_id: Cell::new(0),
            site,
            desk: room::Desk::default(),
            scene: Scene::new(settings.flat),
            language: create_signal(Language::of_page()),
            typed_name: create_signal(Some(settings.name.clone()).filter(|name| !name.is_empty())),
            typed_code: create_signal(address::parameter("room").unwrap_or_default()),
            invited: Cell::new(address::parameter("room").is_some()),
            settings: create_signal(Rc::new(settings)),
            returning: create_signal(false),
            resumable: create_signal(None),
            alert: create_signal(None),
            toast: create_signal(String::new()),
            view: create_signal(None),
            shown: create_signal(Rc::default()),
            history_edition: create_signal(0),
            board: create_signal(None),
            preparing_board: create_signal(false),
            seconds_left: create_signal(None),
            offer_seats: create_signal(false),
            messages: create_signal(Vec::new()),
            reactions: create_signal(Vec::new()),
            follow: create_signal(Follow::Active),
            flat_camera: create_signal(Adjustment::default()),
        }))
    }

    /// Makes several changes, which the page sees all at once.
    pub(crate) fn together(&self, changes: impl FnOnce()) {
        self.scope.run_in(|| batch(changes));
    }

    /// The page is built anew when the language changes, so this tracks nothing.
    pub(crate) fn words(&self) -> &'static Words {
        Words::of(self.language.get_untracked())
    }

    pub(crate) fn settings(&self) -> Rc<Settings> {
        self.settings.get_clone()
    }

    pub(crate) fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        let mut settings = Settings::clone(&self.settings());
        change(&mut settings);
        Store::Browser.set(SETTINGS_KEY, &settings.write());
        self.settings.set(Rc::new(settings));
    }

    /// The name in the home page's field.
    pub(crate) fn name(&self) -> String {
        let suggestion =
            || self.site.character(&self.settings().character).name(self.language.get_untracked());
        self.typed_name.get_clone().unwrap_or_else(suggestion)
    }

    pub(crate) fn set_name(&self, name: &str) {
        self.typed_name.set(Some(name.to_owned()));
        self.change_settings(&|settings| name.clone_into(&mut settings.name));
    }

    pub(crate) fn view(&self) -> Option<Rc<View>> {
        self.view.get_clone()
    }

    /// Whether there is a room, and `test` holds for it.
    pub(crate) fn room_is(&self, test: fn(&View) -> bool) -> bool {
        self.view().is_some_and(|view| test(&view))
    }

    pub(crate) fn hosting(&self) -> bool {
        self.room_is(|view| view.hosting)
    }

    pub(crate) fn shown(&self) -> Rc<Shown> {
        self.shown.get_clone()
    }

    pub(crate) fn pack(&self) -> Option<BoardPack> {
        self.board.get_clone().map(|board| board.pack.clone())
    }

    /// What players call a tile of the room's board.
    pub(crate) fn tile_label(&self, tile: TileId) -> String {
        history::label(self.pack().as_ref().map(BoardPack::board), tile)
    }

    /// What this device may do, once the table has shown what led to it.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.view()?.prompt.clone().filter(|_| !self.shown().busy)
    }

    /// The colour of the player whom the camera follows.
    pub(crate) fn followed(&self) -> Option<u8> {
        let shown = self.shown();
        let active = shown.active().or_else(|| shown.by_id(shown.winner));
        let mine = || shown.sitters.iter().find(|sitter| sitter.player.mine);
        let sitter = match self.follow.get() {
            Follow::Active => active,
            Follow::Me => active.filter(|sitter| sitter.player.mine).or_else(mine).or(active),
            Follow::Colour(colour) => shown.by_colour(colour).or(active),
            Follow::Nothing => None,
        };
        sitter.map(|sitter| sitter.player.colour)
    }

    pub(crate) fn screen(&self) -> Screen {
        let Some(view) = self.view() else {
            return if self.returning.get() { Screen::Doorstep(Status::Reconnecting) } else { Screen::Home };
        };
        let inside = match view.status {
            Status::Seated | Status::Watching => true,
            Status::Reconnecting | Status::WaitingForHost => !view.players.is_empty(),
            _ => false,
        };
        match view.stage {
            _ if !inside => Screen::Doorstep(view.status),
            Stage::Lobby => Screen::Lobby,
            _ => Screen::Table,
        }
    }

    pub(crate) fn send(&self, command: Command) {
        self.desk.send(command);
    }

    /// A number that no other remark has.
    pub(crate) fn next_id(&self) -> u32 {
        self.last_id.set(self.last_id.get().wrapping_add(1));
        self.last_id.get()
    }

    pub(crate) fn complain(&self, text: &str) {
        self.raise(Alert { text: text.to_owned(), details: Vec::new(), remedy: None });
    }

    pub(crate) fn raise(&self, alert: Alert) {
        self.alert.set(Some(Rc::new(alert)));
    }

    pub(crate) fn clear_alert(&self) {
        self.alert.set(None);
    }

    /// Says something in passing.
    pub(crate) fn mention(&'static self, text: String) {
        self.toast.set(text.clone());
        browser::after(TOAST_MS, move || {
            if self.toast.get_clone() == text {
                self.toast.set(String::new());
            }
        });
    }
}
