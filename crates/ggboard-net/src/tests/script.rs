//! The words in which tests are written: what people do, and what befalls their devices.

use ggboard_rules::Rng;

use super::world::{Faults, Tab, World};
use crate::peer::Role;
use crate::registry::{Limits, Registry};
use crate::room::Room;
use crate::wire::link::{Request, ToHost};
use crate::{
    BoardPack, BoardStatus, Command, Device, Ground, Incoming, LinkKind, Notice, Outgoing, Pace, Peer,
    Player, Profile, Prompt, Refusal, RoomCode, SavedGame, SecretKey, Stage, Status, View,
};

pub(super) const HOST: usize = 0;

/// A line of tiles that begins with a fork, so that every seat's first roll meets one.
pub(super) fn board_file(last: u32, actions: &[(u32, &str)]) -> String {
    let mut tiles = vec![r#"{"id": 0, "x": 0, "y": 0, "type": "start", "connections": [1, 2]}"#.to_owned()];
    for id in 1..last {
        let action = actions.iter().find(|(tile, _)| *tile == id).map_or("null", |(_, action)| action);
        tiles.push(format!(
            r#"{{"id": {id}, "x": {id}, "y": 0, "connections": [{}], "action": {action}}}"#,
            id + 1
        ));
    }
    tiles.push(format!(r#"{{"id": {last}, "x": {last}, "y": 0, "type": "finish"}}"#));
    format!("[{}]", tiles.join(","))
}

pub(super) fn pack(file: &str) -> BoardPack {
    BoardPack::new(file.as_bytes(), Ground::Plain).unwrap()
}

/// The header of a PNG, which is all that is ever read here.
pub(super) fn png(width: u32, height: u32) -> Vec<u8> {
    let start = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR".as_slice();
    [start, &width.to_be_bytes(), &height.to_be_bytes(), &[8, 2, 0, 0, 0, 0, 0, 0, 0]].concat()
}

/// Long enough that no test wins by accident.
pub(super) fn long_board() -> BoardPack {
    pack(&board_file(200, &[]))
}

pub(super) fn profile(name: &str) -> Profile {
    Profile::new(name, "tank").unwrap()
}

pub(super) fn entropy(seed: u64) -> impl FnMut(&mut [u8]) + Send + 'static {
    let mut rng = Rng::new(seed);
    move |bytes| {
        bytes.chunks_mut(8).for_each(|part| part.copy_from_slice(&rng.next_u64().to_le_bytes()[..part.len()]))
    }
}

impl World {
    /// A lobby at the instant pace, with the first name as its host.
    pub(super) fn lobby(names: &[&str]) -> Self {
        Self::new(1).with_lobby(names)
    }

    pub(super) fn with_lobby(mut self, names: &[&str]) -> Self {
        self.create(names[0]);
        self.command(HOST, Command::SetBoard(long_board()));
        self.command(HOST, Command::SetPace(Pace::Instant));
        for name in &names[1..] {
            self.enter(name);
        }
        self
    }

    /// The same, with the game started.
    pub(super) fn game(names: &[&str]) -> Self {
        let mut world = Self::lobby(names);
        world.command(HOST, Command::Start);
        world.run(100);
        world
    }

    /// A tab without a page yet.
    pub(super) fn new_tab(&mut self, name: &str) -> usize {
        let mut key = [0; 32];
        entropy(self.rng.next_u64())(&mut key);
        self.tabs.push(Tab {
            name: name.to_owned(),
            key: SecretKey::from_bytes(key),
            peer: None,
            life: 0,
            saved: None,
            stored_board: None,
            stored_lesson: Default::default(),
            heard: None,
            notices: Vec::new(),
            plays: false,
            faults: Faults::default(),
            received: 0,
            connections: 0,
            socket: None,
            links: Vec::new(),
            timer: None,
            slept: 0,
        });
        self.tabs.len() - 1
    }

    pub(super) fn open(&mut self, tab: usize, make: impl FnOnce(u64, Device) -> Peer) {
        let Tab { key, name, .. } = &self.tabs[tab];
        let device = Device::new(key.clone(), profile(name), entropy(self.rng.next_u64()));
        (self.tabs[tab].peer, self.tabs[tab].slept) = (Some(make(self.now, device)), 0);
        self.with_peer(tab, |_, _| {});
    }

    pub(super) fn create(&mut self, name: &str) -> usize {
        let tab = self.new_tab(name);
        self.open(tab, Peer::create);
        self.run(100);
        tab
    }

    /// The code in the first tab's invite link.
    pub(super) fn code(&self) -> RoomCode {
        SavedGame::from_bytes(self.tabs[HOST].saved.as_ref().unwrap()).unwrap().code()
    }

    /// Opens the invite link, with the tab's key and nothing else that it has stored.
    pub(super) fn open_link(&mut self, tab: usize) {
        let code = self.code();
        self.open(tab, |now, device| Peer::join(now, device, code));
    }

    /// Opens the invite link in a new browser.
    pub(super) fn join(&mut self, name: &str) -> usize {
        let tab = self.new_tab(name);
        self.open_link(tab);
        tab
    }

    /// Joins, and waits for a seat and the board.
    pub(super) fn enter(&mut self, name: &str) -> usize {
        let tab = self.join(name);
        self.until(5_000, |world| world.status(tab) == Status::Seated && world.has_board(tab));
        self.until(5_000, |world| !world.view(tab).expects_direct);
        self.run(100);
        tab
    }

    pub(super) fn watch(&mut self, name: &str) -> usize {
        let tab = self.join(name);
        self.command(tab, Command::Watch);
        self.run(500);
        tab
    }

    /// A second tab of the same browser, with a copy of its storage and no page yet.
    pub(super) fn duplicate(&mut self, tab: usize) -> usize {
        let copy = self.new_tab("");
        let [original, new] = self.tabs.get_disjoint_mut([tab, copy]).unwrap();
        (new.name, new.key, new.plays) = (original.name.clone(), original.key.clone(), original.plays);
        (new.saved, new.stored_board) = (original.saved.clone(), original.stored_board.clone());
        copy
    }

    /// Ends a page without a word to anyone.
    pub(super) fn kill(&mut self, tab: usize) {
        let tab = &mut self.tabs[tab];
        (tab.peer, tab.socket, tab.timer, tab.life) = (None, None, None, tab.life + 1);
        tab.links.clear();
    }

    /// Closes a page, whose browser then closes its connections.
    pub(super) fn close(&mut self, tab: usize) {
        self.obey(tab, Outgoing::CloseServer);
        for (link, _) in self.tabs[tab].links.clone() {
            self.obey(tab, Outgoing::CloseLink(link));
        }
        self.kill(tab);
    }

    /// Opens the page again, from what the tab has stored.
    pub(super) fn reopen(&mut self, tab: usize) {
        self.restore(tab, Peer::resume);
    }

    /// Presses Resume on the home page.
    pub(super) fn resume_from_home(&mut self, tab: usize) {
        self.restore(tab, Peer::resume_paused);
    }

    /// The room in a tab's storage.
    pub(super) fn saved_room(&self, tab: usize) -> Room {
        SavedGame::from_bytes(self.tabs[tab].saved.as_ref().unwrap()).unwrap().room
    }

    fn restore(&mut self, tab: usize, resume: fn(u64, Device, SavedGame, Option<BoardPack>) -> Peer) {
        let Some(bytes) = &self.tabs[tab].saved else { return self.open_link(tab) };
        let saved = SavedGame::from_bytes(bytes).unwrap();
        let board = self.tabs[tab].stored_board.clone().filter(|pack| saved.board() == Some(pack.hash()));
        self.open(tab, |now, device| resume(now, device, saved, board));
    }

    pub(super) fn reload(&mut self, tab: usize) {
        self.close(tab);
        self.run(500);
        self.reopen(tab);
    }

    /// Closes a tab's connections under its page, which is told.
    pub(super) fn drop_connections(&mut self, tab: usize) {
        let life = self.life(tab);
        if let Some(socket) = self.tabs[tab].socket {
            self.obey(tab, Outgoing::CloseServer);
            self.tabs[tab].socket = Some(socket);
            self.send_down(life, socket, Incoming::ServerClosed);
        }
        for (link, _) in self.tabs[tab].links.clone() {
            self.obey(tab, Outgoing::CloseLink(link));
            self.tabs[tab].links.push((link, None));
            self.tell_tab(life, Incoming::LinkClosed(link));
        }
    }

    pub(super) fn set_offline(&mut self, tab: usize, offline: bool) {
        let faults = &mut self.tabs[tab].faults;
        (faults.no_server, faults.no_udp) = (offline, offline);
    }

    pub(super) fn stop_server(&mut self) {
        self.server = None;
        for (socket, life) in std::mem::take(&mut self.sockets) {
            self.send_down(life, socket, Incoming::ServerClosed);
        }
    }

    pub(super) fn start_server(&mut self, limits: Limits) {
        self.sockets.clear();
        self.server_life += 1;
        self.server = Some(Registry::new(limits, [self.server_life as u8; 32]));
    }

    pub(super) fn run(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while self.step(end).is_some() {}
    }

    /// Runs until something holds, which must be within so many milliseconds, and gives the time taken.
    #[track_caller]
    pub(super) fn until(&mut self, milliseconds: u64, holds: impl Fn(&Self) -> bool) -> u64 {
        let start = self.now;
        while !holds(self) {
            assert!(
                self.step(start + milliseconds).is_some(),
                "not within {milliseconds} ms: {}",
                self.summary()
            );
        }
        self.now - start
    }

    /// Runs for so many milliseconds, throughout which something must hold.
    #[track_caller]
    pub(super) fn throughout(&mut self, milliseconds: u64, holds: impl Fn(&Self) -> bool) {
        let start = self.now;
        while self.step(start + milliseconds).is_some() {
            assert!(holds(self), "no longer so after {} ms: {}", self.now - start, self.summary());
        }
    }

    pub(super) fn summary(&self) -> String {
        let line = |(index, tab): (usize, &Tab)| {
            let view =
                tab.peer.as_ref().map(|peer| (peer.view(), peer.room().map(|room| room.roster.term.epoch)));
            let state = view
                .map(|(view, epoch)| (view.code, view.status, view.hosting, epoch, view.link, view.stage));
            format!("\n{index} {} {state:?}", tab.name)
        };
        self.tabs.iter().enumerate().map(line).collect()
    }

    pub(super) fn command(&mut self, tab: usize, command: Command) {
        self.with_peer(tab, |peer, now| peer.command(now, command));
    }

    /// Sends a request as an altered page could, past the checks of an honest one.
    pub(super) fn forge(&mut self, tab: usize, request: Request) {
        self.send_to_host(tab, &ToHost::Request(request));
    }

    pub(super) fn send_to_host(&mut self, tab: usize, message: &ToHost) {
        self.with_peer(tab, |peer, now| {
            peer.handle_timeout(now);
            if let Role::Guest(guest) = &mut peer.role {
                guest.send(&mut peer.local, message);
            }
        });
    }

    /// Waits for a tab's turn, rolls, and chooses if the move meets the fork.
    #[track_caller]
    pub(super) fn take_turn(&mut self, tab: usize) {
        self.until(10_000, |world| world.view(tab).prompt.is_some());
        self.command(tab, Command::Roll);
        self.run(100);
        if let Some(Prompt::Choose(_, tiles)) = self.view(tab).prompt {
            self.command(tab, Command::Choose(tiles[0]));
            self.run(100);
        }
    }

    /// Everyone plays until these tabs all show the same winner and pieces.
    #[track_caller]
    pub(super) fn finish(&mut self, tabs: &[usize]) {
        for &tab in tabs {
            self.tabs[tab].plays = true;
            self.with_peer(tab, |_, _| {});
        }
        let won = |world: &Self, tab| {
            world.peer(tab).room().is_some_and(|room| matches!(room.stage(), Stage::Won(_)))
        };
        self.until(600_000, |world| tabs.iter().all(|tab| won(world, *tab)));
        for &tab in tabs {
            assert_eq!(self.view(tab).game, self.view(tabs[0]).game);
            self.tabs[tab].plays = false;
        }
    }

    pub(super) fn peer(&self, tab: usize) -> &Peer {
        self.tabs[tab].peer.as_ref().unwrap()
    }

    pub(super) fn room(&self, tab: usize) -> &Room {
        self.peer(tab).room().unwrap()
    }

    pub(super) fn view(&self, tab: usize) -> View {
        self.peer(tab).view()
    }

    pub(super) fn status(&self, tab: usize) -> Status {
        self.peer(tab).status()
    }

    pub(super) fn is_direct(&self, tab: usize) -> bool {
        self.peer(tab).link_kind() == Some(LinkKind::Direct)
    }

    pub(super) fn has_board(&self, tab: usize) -> bool {
        matches!(self.view(tab).board, BoardStatus::Ready(_))
    }

    /// A seat as a tab sees it.
    pub(super) fn player(&self, tab: usize, seat: usize) -> Player {
        self.view(tab).players.remove(seat)
    }

    pub(super) fn names(&self, tab: usize) -> Vec<String> {
        self.view(tab).players.into_iter().map(|player| player.name).collect()
    }

    pub(super) fn rolls(&self, tab: usize, seat: usize) -> u32 {
        self.room(tab).snapshot.dice[seat].faces().iter().sum()
    }

    /// The refusals that a tab has had since this was last called.
    pub(super) fn refusals(&mut self, tab: usize) -> Vec<Refusal> {
        self.run(100);
        let notices = self.tabs[tab].notices.drain(..);
        notices
            .filter_map(|notice| if let Notice::Refused(refusal) = notice { Some(refusal) } else { None })
            .collect()
    }
}
