//! What lasts as long as the page does, in a room or not: who the player is, and how they like things.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use ggboard_app::language::Language;
use ggboard_net::{BoardPack, Profile, RoomCode};
use ggboard_rules::Rng;
use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;

use crate::browser::{self, Store, address};
use crate::memory::Resumable;
use crate::model::settings::Settings;
use crate::model::tickets::Ticket;
use crate::question::Question;
use crate::scene::Scene;
use crate::site::Site;
use crate::trouble::Alert;
use crate::words::{ExtraWords, Words};

const SETTINGS_KEY: &str = "ggboard.settings";
/// How long a passing remark such as "Link copied" stays, in milliseconds.
const TOAST_MS: u32 = 3500;

/// There is one page and it never ends, so every closure can hold it.
pub(crate) type Page = &'static PageState;

/// Whatever is about one room belongs in `room::state` instead.
pub(crate) struct PageState {
    scope: NodeHandle,
    next_visit: Signal<Option<Visit>>,
    pub(crate) site: Site,
    pub(crate) scene: Scene,
    /// Built-in boards that have come, which stay playable when the server goes away.
    pub(crate) fetched_boards: RefCell<Vec<BoardPack>>,
    /// Held here too, for a browser that stores nothing.
    pub(crate) browser_secret: OnceCell<[u8; 32]>,

    pub(crate) language: Signal<Language>,
    settings: Signal<Rc<Settings>>,
    /// What the home page's fields hold. A name of `None` is the character's, as the field first suggests.
    typed_name: Signal<Option<String>>,
    pub(crate) typed_code: Signal<String>,
    /// Whether the player came by a link, and has neither left its room nor found it gone.
    pub(crate) invited: Cell<bool>,
    /// Whether a guest who joined from the early form is not seated yet.
    pub(crate) is_entering: Cell<bool>,
    pub(crate) resumable: Signal<Vec<Resumable>>,
    /// It goes with the screen on which it was asked, so its answers may hold that screen's room.
    pub(crate) question: Signal<Option<Rc<Question>>>,
    pub(crate) alert: Signal<Option<Rc<Alert>>>,
    pub(crate) toast: Signal<String>,
}

/// Who goes to which room.
pub(crate) struct Visit {
    pub(crate) profile: Profile,
    pub(crate) way_in: WayIn,
}

pub(crate) enum WayIn {
    /// To a new room, with the board in these files or without any the first built-in board.
    Create(Vec<web_sys::File>),
    /// To a new room, with the board that is stored under this hash.
    CreateOn(String),
    Join {
        code: RoomCode,
        to_watch: bool,
    },
    /// Back to a seat, with the game as it was last saved. Only after a reload does it go on unasked.
    Return {
        ticket: Ticket,
        reloaded: bool,
    },
}

impl PageState {
    pub(crate) fn start(site: Site) -> Page {
        let mut settings = Settings::read(&Store::Browser.get(SETTINGS_KEY));
        if !site.characters.iter().any(|character| character.id == settings.character) {
            // Friends who all skip the choice still look different.
            let pick = Rng::new(browser::seed()).below(site.characters.len());
            settings.character = site.characters.get(pick).map(|pick| pick.id.clone()).unwrap_or_default();
        }
        Box::leak(Box::new(Self {
            scope: use_global_scope(),
            next_visit: create_signal(None),
            site,
            scene: Scene::new(settings.flat),
            fetched_boards: RefCell::default(),
            browser_secret: OnceCell::new(),
            language: create_signal(Language::of_page()),
            typed_name: create_signal(Some(settings.name.clone()).filter(|name| !name.is_empty())),
            typed_code: create_signal(address::parameter("room").unwrap_or_default()),
            invited: Cell::new(address::parameter("room").is_some()),
            settings: create_signal(Rc::new(settings)),
            is_entering: Cell::new(false),
            resumable: Signal::default(),
            question: create_signal(None),
            alert: create_signal(None),
            toast: create_signal(String::new()),
        }))
    }

    /// Goes to a room, or with `None` to the home page. The room that the page was in ends at once.
    pub(crate) fn go(&self, visit: Option<Visit>) {
        self.next_visit.set(visit);
    }

    /// Where the page is to go. Whatever asks runs again at each [`go`](Self::go).
    pub(crate) fn take_visit(&self) -> Option<Visit> {
        self.next_visit.track();
        self.next_visit.take_silent()
    }

    /// Makes several changes, which the page sees all at once.
    pub(crate) fn together(&self, changes: impl FnOnce()) {
        self.scope.run_in(|| batch(changes));
    }

    /// The page is built anew when the language changes, so this tracks nothing.
    pub(crate) fn words(&self) -> &'static Words {
        Words::of(self.language.get_untracked())
    }

    /// Only for code that is cut out with `ui/extras.rs`.
    pub(crate) fn extra_words(&self) -> &'static ExtraWords {
        ExtraWords::of(self.language.get_untracked())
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

    pub(crate) fn ask(&self, question: Question) {
        self.question.set(Some(Rc::new(question)));
    }

    pub(crate) fn complain(&self, text: &str) {
        self.raise(Alert::saying(text));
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
