//! What lasts for one visit to a room: signals that the driver writes, and the screens read.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use futures::channel::mpsc::UnboundedSender;
use ggboard_net::{BoardPack, Command, PieceId, PlayerId, Stage, Status, View};
use ggboard_rules::TileId;
use sycamore::prelude::*;

use super::shown_board::ShownBoard;
use super::tasks::{Task, Tasks};
use crate::browser;
use crate::model::framing::Adjustment;
use crate::model::history;
use crate::model::shown::Shown;
use crate::page::Page;
use crate::words::{ExtraWords, Words};

/// A handle to the room that the page is in.
///
/// The state goes with the reactive scope that opened the room, and to use a handle after that is a panic.
/// So only what goes with the room may hold one: its screens, and what [`spawn`](Self::spawn) and
/// [`after`](Self::after) run. Never hand one to `browser::spawn` or `browser::after`.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) page: Page,
    state: Signal<Rc<RoomState>>,
}

/// Every visit starts from the defaults, so a new field needs no line but its own.
#[derive(Default)]
pub(crate) struct RoomState {
    /// In a signal, which goes with its scope even while a task holds this state.
    tasks: Signal<Tasks>,
    last_remark: Cell<u32>,
    /// The way to the driver.
    pub(super) orders: OnceCell<UnboundedSender<Order>>,
    /// Counts the host's choices of board, so that a slow download cannot override a later choice.
    pub(super) board_choice: Cell<u32>,
    /// The file of the last board, if it lacked its picture, which may be picked next.
    pub(super) awaiting_picture: RefCell<wasm_bindgen::JsValue>,
    /// For each [`Kept`], whether the browser refused it last time.
    pub(super) unkept: [Cell<bool>; 5],

    /// The room as it truly is; `None` until there is a session.
    pub(super) view: Signal<Option<Rc<View>>>,
    /// The room as far as the animation has come.
    pub(crate) shown: Signal<Rc<Shown>>,
    /// Grows whenever the history is replaced rather than added to.
    pub(crate) history_edition: Signal<u32>,
    pub(crate) board: Signal<Option<Rc<ShownBoard>>>,
    /// Whether the host's choice of board is still being fetched or read.
    pub(crate) preparing_board: Signal<bool>,
    /// Whether the room's board is being looked for in this browser.
    pub(crate) finding_board: Signal<bool>,
    /// Grows whenever a player or a watcher goes, and so the rows below move up.
    pub(crate) departures: Signal<u32>,
    /// What is left on the turn timer.
    pub(crate) seconds_left: Signal<Option<u64>>,
    /// Whether this device came to a table with an away seat, which may be its player's own.
    pub(crate) offer_seats: Signal<bool>,
    pub(crate) messages: Signal<Vec<Remark>>,
    pub(crate) reactions: Signal<Vec<Remark>>,
    pub(crate) follow: Signal<Follow>,
    /// The map in view, once `ui/world.rs` has come to choose it.
    pub(crate) map: Signal<Option<usize>>,
    /// Whether the 3D view is still loading that map.
    pub(crate) is_map_loading: Signal<bool>,
    /// The tiles round which the fog has lifted.
    pub(crate) reached: Signal<Vec<u32>>,
    /// How the player has dragged and zoomed the 2D view.
    pub(crate) flat_camera: Signal<Adjustment>,
}

/// What the browser stores of a room.
#[derive(Clone, Copy)]
pub(super) enum Kept {
    Ticket,
    Game,
    Board,
    Questions,
    Results,
}

pub(super) enum Order {
    Command(Command),
    /// The module that a host needs has come.
    Lend,
    Leave,
}

/// A tile's message or a reaction, for as long as it shows.
#[derive(Clone)]
pub(crate) struct Remark {
    pub(crate) id: u32,
    pub(crate) name: String,
    /// Whom it is about, if they have a seat.
    pub(crate) player: Option<PlayerId>,
    pub(crate) text: String,
}

/// What the camera follows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Follow {
    #[default]
    Active,
    Me,
    Player(PlayerId),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    /// Not in the room, for this reason.
    Doorstep(Status),
    Lobby,
    Table,
}

impl Room {
    /// A room that lasts as long as the current reactive scope.
    pub(super) fn new(page: Page) -> Self {
        Self { page, state: Signal::default() }
    }

    pub(crate) fn state(self) -> Rc<RoomState> {
        self.state.get_clone_untracked()
    }

    /// Runs a task, which stops where it is when the room ends.
    pub(crate) fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    fn spawn_boxed(self, task: Task) {
        browser::spawn(self.state().tasks.update_silent(|tasks| tasks.adopt(task)));
    }

    /// Runs `work` later, unless the room has ended by then.
    pub(crate) fn after(self, millis: u32, work: impl FnOnce() + 'static) {
        self.spawn(browser::later(millis, Box::new(work)));
    }

    pub(crate) fn send(self, command: Command) {
        self.order(Order::Command(command));
    }

    /// Leaves for the home page and gives up this device's seats for good.
    pub(crate) fn leave(self) {
        self.order(Order::Leave);
    }

    pub(super) fn order(self, order: Order) {
        if let Some(orders) = self.state().orders.get() {
            let _ = orders.unbounded_send(order);
        }
    }

    pub(crate) fn words(self) -> &'static Words {
        self.page.words()
    }

    pub(crate) fn extra_words(self) -> &'static ExtraWords {
        self.page.extra_words()
    }

    pub(crate) fn view(self) -> Option<Rc<View>> {
        self.state().view.get_clone()
    }

    /// Whether there is a view, and `test` holds for it.
    pub(crate) fn is(self, test: fn(&View) -> bool) -> bool {
        self.view().is_some_and(|view| test(&view))
    }

    pub(crate) fn hosting(self) -> bool {
        self.is(|view| view.hosting)
    }

    pub(crate) fn shown(self) -> Rc<Shown> {
        self.state().shown.get_clone()
    }

    pub(crate) fn pack(self) -> Option<BoardPack> {
        self.state().board.get_clone().map(|board| board.pack.clone())
    }

    /// What players call a tile of the room's board.
    pub(crate) fn tile_label(self, tile: TileId) -> String {
        history::label(self.pack().as_ref().map(BoardPack::board), tile)
    }

    /// This device's player who has to decide, once the table has shown what led to it.
    pub(crate) fn decider(self) -> Option<PlayerId> {
        self.view()?.decider.filter(|_| !self.shown().busy)
    }

    /// The piece that the camera follows.
    pub(crate) fn followed(self) -> Option<PieceId> {
        let shown = self.shown();
        let active = shown.active().or_else(|| shown.by_id(shown.winner));
        let sitter = match self.state().follow.get() {
            Follow::Active => active,
            Follow::Me => active.filter(|sitter| sitter.player.mine).or(shown.first_own()).or(active),
            Follow::Player(id) => shown.by_id(Some(id)).or(active),
            Follow::Nothing => None,
        };
        sitter.map(|sitter| sitter.lead)
    }

    /// The place of the map that a piece is on.
    pub(crate) fn map_of(self, piece: PieceId) -> Option<usize> {
        Some(self.pack()?.board().tile(self.shown().piece(piece)?.tile?)?.map())
    }

    /// The place of the map in view.
    pub(crate) fn map(self) -> usize {
        let map = self.state().map.get().or_else(|| self.map_of(self.followed()?));
        map.filter(|&map| self.pack().is_some_and(|pack| map < pack.board().maps().len())).unwrap_or(0)
    }

    /// What players call the map that a tile is on. It is empty outside a world.
    pub(crate) fn map_name(self, tile: TileId) -> Option<String> {
        let pack = self.pack()?;
        Some(
            pack.board().maps()[pack.board().tile(tile)?.map()]
                .name(self.page.language.get_untracked().code())
                .to_owned(),
        )
    }

    pub(crate) fn screen(self) -> Screen {
        let Some(view) = self.view() else { return Screen::Doorstep(Status::Connecting) };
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

    /// A number that no other remark has.
    pub(super) fn next_remark(self) -> u32 {
        let last = &self.state().last_remark;
        last.set(last.get().wrapping_add(1));
        last.get()
    }
}
