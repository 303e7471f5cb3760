//! Rooms under faults that all follow from one seed: safe after every step, and whole after healing.
//!
//! `GGBOARD_SEEDS=0..100000` runs other seeds than the usual ones. A failure prints its own.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use ggboard_challenges::Skill;
use ggboard_rules::Event;

use super::lively::{PHASES, phase, rules, sided_board, swapping_board};
use super::script::{HOST, board_file, pack, profile};
use super::world::{Faults, World, any_answer};
use crate::key::Key;
use crate::peer::Role;
use crate::registry::Limits;
use crate::room::Room;
use crate::roster::Owner;
use crate::wire::link::Request;
use crate::{
    BoardPack, Command, Failure, Happening, Notice, Pace, Peer, PlayerId, Prompt, RoomCode, Stage, Status,
    View,
};

/// Milliseconds that a healed room gets to agree, and then to finish.
const HEALING_MS: u64 = 600_000;

/// No more tabs than this, so that every newcomer finds a seat.
const TABS: usize = 7;

struct Simulation {
    world: World,
    board: BoardPack,
    /// The code in the first invite link.
    code: RoomCode,
    /// The seats from before the faults, which nothing may take from their keys.
    seats: Vec<(PlayerId, Key)>,
    /// Rolls asked for and not yet made: by whom, and for which epoch and decision.
    clicks: BTreeSet<(Key, u32, u32)>,
    /// Each tab's epoch and decision before its latest step.
    decisions: [(u32, u32); TABS],
    /// Whom each life of the server has made the host of an epoch.
    grants: BTreeMap<(u32, RoomCode, u32), Key>,
    /// Tabs whose device is gone for good.
    dead: Vec<usize>,
    /// Whether each tab was a guest before its latest step.
    guests: [bool; TABS],
    /// The upheavals so far, each with the phase that it met the game in.
    met: BTreeSet<(&'static str, &'static str)>,
}

const UPHEAVALS: [&str; 3] = ["a host's reload", "a guest's reload", "a new host"];

impl Simulation {
    fn new(seed: u64, board: &BoardPack) -> Self {
        let mut world = World::new(seed);
        world.create("Ana");
        world.command(HOST, Command::SetBoard(board.clone()));
        let pace = world.rng.pick(&[Pace::Normal, Pace::Fast, Pace::Instant]).unwrap();
        world.command(HOST, Command::SetPace(pace));
        for name in ["Bo", "Cy", "Di"].into_iter().take(1 + world.rng.below(3)) {
            world.enter(name);
        }
        if world.rng.below(3) == 0 {
            world.command(HOST, Command::AddBot(profile("Bot")));
        }
        if world.rng.below(4) != 0 {
            world.command(HOST, Command::Start);
        }
        world.run(100);
        let roster = &world.room(HOST).roster;
        let seat = |key| (roster.first_place_of(roster.id_of(key).unwrap()).unwrap().id, key);
        let seats = roster.keys().into_iter().map(seat).collect();
        let (clicks, decisions, grants, dead, guests, met) = Default::default();
        let mut simulation = Self {
            code: world.code(),
            world,
            board: board.clone(),
            seats,
            clicks,
            decisions,
            grants,
            dead,
            guests,
            met,
        };
        simulation.check(HOST);
        simulation
    }

    fn run(&mut self, milliseconds: u64) {
        let end = self.world.now + milliseconds;
        while let Some(tab) = self.world.step(end) {
            tab.into_iter().for_each(|tab| self.check(tab));
        }
    }

    fn open_tabs(&self) -> Vec<usize> {
        (0..self.world.tabs.len()).filter(|tab| self.world.tabs[*tab].peer.is_some()).collect()
    }

    /// Does what each player would: contends, answers, rolls or draws with a double click, chooses, and starts a game.
    fn click(&mut self) {
        for tab in self.open_tabs() {
            if self.world.tabs[tab].faults.frozen {
                continue;
            }
            self.world.contend(tab, Skill::Careless);
            self.check(tab);
            let (peer, key) = (self.world.peer(tab), self.world.peer(tab).local.key);
            let View { later_game, paused, hosting, .. } = peer.view();
            let by_chance =
                peer.game().and_then(|(game, board)| game.decision(board)).is_some_and(|it| it.is_chance());
            match (peer.prompt(), peer.room()) {
                _ if let Some(later) = later_game => {
                    let take = self.world.rng.below(2) == 0;
                    self.world.command(tab, Command::AnswerLaterGame(later.id, take));
                }
                (_, Some(room)) if hosting && room.roster.board_lost => {
                    self.world.command(tab, Command::OfferBoard(self.board.clone()));
                }
                _ if paused && hosting => self.world.command(tab, Command::SetPaused(false)),
                (Some(_), Some(room)) if by_chance => {
                    let (epoch, decision) = (room.roster.term.epoch, room.snapshot.decision);
                    self.clicks.insert((key, epoch, decision));
                    self.world.command(tab, Command::Roll);
                    self.check(tab);
                    if self.world.status(tab) == Status::Seated {
                        self.world.forge(tab, Request::Play { epoch, decision, answer: None });
                    }
                }
                (Some(Prompt::Choose(_, tiles)), _) => {
                    let tile = self.world.rng.pick(&tiles).unwrap();
                    self.world.command(tab, Command::Choose(tile));
                }
                (Some(_), _) => {
                    let answer = any_answer(self.world.tabs[tab].peer.as_ref().unwrap(), &mut self.world.rng);
                    self.world.command(tab, answer);
                }
                (_, Some(room)) if peer.is_hosting() && room.stage() == Stage::Lobby => {
                    let ready = room.roster.board.is_some() && !room.roster.board_lost;
                    self.world.command(
                        tab,
                        if ready { Command::Start } else { Command::SetBoard(self.board.clone()) },
                    );
                }
                _ => continue,
            }
            self.check(tab);
        }
    }

    /// What must hold after every step.
    fn check(&mut self, tab: usize) {
        let notices = std::mem::take(&mut self.world.tabs[tab].notices);
        let Some((peer, room)) =
            self.world.tabs[tab].peer.as_ref().and_then(|peer| Some((peer, peer.room()?)))
        else {
            return;
        };
        let roster = &room.roster;
        for (player, key) in &self.seats {
            let owner = roster.id_of(*key).map(Owner::Member);
            assert_eq!(
                roster.place(*player).map(|place| place.owner),
                Some(owner.unwrap()),
                "a seat was lost"
            );
        }
        for member in &roster.members {
            let seats = roster.places.iter().filter(|place| place.owner == Owner::Member(member.id)).count();
            assert!(seats <= 1 && roster.id_of(member.key) == Some(member.id), "a seat was doubled");
        }
        let before = std::mem::replace(&mut self.decisions[tab], (roster.term.epoch, room.snapshot.decision));
        let was_guest = std::mem::replace(&mut self.guests[tab], !peer.is_hosting());
        assert!(room.bout.is_empty() || peer.is_hosting(), "a guest has the host's bout");
        let Role::Host(host) = &peer.role else { return };
        if was_guest && host.is_listed() {
            self.met.extend(room.snapshot.game.as_ref().map(|game| (UPHEAVALS[2], phase(game))));
        }
        if host.is_listed() {
            let same_term = |other: &Peer| matches!(&other.role, Role::Host(host) if host.is_listed() && host.room().roster.term == roster.term);
            let hosts =
                self.world.tabs.iter().filter_map(|tab| tab.peer.as_ref()).filter(|other| same_term(other));
            assert_eq!(hosts.count(), 1, "two hosts in one term");
            if self.world.tabs[tab].socket.is_some_and(|socket| self.world.sockets.contains_key(&socket)) {
                let first = self.grants.entry((self.world.server_life, roster.code, roster.term.epoch));
                // After a restart, the higher of two hosts of one epoch may replace the lower.
                let first = first.and_modify(|key| *key = peer.local.key.max(*key)).or_insert(peer.local.key);
                assert!(
                    *first == peer.local.key || self.world.server_life > 0,
                    "one epoch was granted twice"
                );
            }
        }
        let happened = notices
            .iter()
            .filter_map(|notice| if let Notice::Happened(all) = notice { Some(all) } else { None });
        for entry in happened.flatten().filter(|entry| {
            matches!(
                entry.what,
                Happening::Played(Event::Rolled { .. } | Event::Threw { .. } | Event::Drew { .. })
            )
        }) {
            if let Owner::Member(member) = roster.place(entry.player.unwrap()).unwrap().owner {
                let click = (roster.member(member).unwrap().key, before.0, before.1);
                assert!(self.clicks.remove(&click), "a roll was made twice, or without a click");
            }
        }
    }

    fn misfortune(&mut self) {
        let world = &mut self.world;
        let tab = match world.tabs.iter().position(|tab| tab.peer.as_ref().is_some_and(Peer::is_hosting)) {
            Some(host) if world.rng.below(3) == 0 => host,
            _ => world.rng.below(world.tabs.len()),
        };
        let (kind, faults) = (world.rng.below(19), &mut world.tabs[tab].faults);
        let mut touched = tab;
        match kind {
            _ if self.dead.contains(&tab) => {}
            0 | 1 => (faults.frozen, faults.stops_clock) = (!faults.frozen, kind == 1),
            2 => faults.hidden ^= true,
            3 => faults.no_server ^= true,
            4 => faults.no_udp ^= true,
            5 => (faults.no_server, faults.no_udp) = (true, true),
            6 => *faults = Faults::default(),
            7 => faults.no_storage ^= true,
            8 => world.drop_connections(tab),
            9..=11 => {
                faults.frozen = false;
                if let Some(peer) = &world.tabs[tab].peer
                    && kind != 11
                {
                    let upheaval = UPHEAVALS[usize::from(!peer.is_hosting())];
                    self.met.extend(peer.game().map(|(game, _)| (upheaval, phase(game))));
                }
                if kind == 9 {
                    world.kill(tab)
                } else {
                    world.close(tab)
                }
                if kind == 11 { world.open_link(tab) } else { world.reopen(tab) }
            }
            12 => world.close(tab),
            // One of the first players always survives, with what it has stored.
            13 if tab != 1 => {
                world.kill(tab);
                self.dead.push(tab);
            }
            14 if world.server.is_some() => world.stop_server(),
            14 | 15 => world.start_server(Limits::default()),
            16 if world.tabs.len() < TABS => touched = world.join("Eve"),
            17 if world.tabs.len() < TABS => {
                touched = world.duplicate(tab);
                world.reopen(touched);
            }
            18 => {
                world.tabs[tab].faults.frozen = false;
                world.close(tab);
                world.resume_from_home(tab);
            }
            _ => {}
        }
        self.check(touched);
    }

    fn suffer(&mut self) {
        let world = &mut self.world;
        world.network.delay_ms.1 = world.rng.pick(&[0, 40, 600]).unwrap();
        world.network.lose_one_in = world.rng.pick(&[None, Some(40), Some(8)]).unwrap();
        world.handshake_ms = world.rng.pick(&[100, 100, 3_900, 12_000]).unwrap();
        for _ in 0..2 + self.world.rng.below(10) {
            self.misfortune();
            let pause_ms = self.world.rng.pick(&[10, 300, 2_000, 7_000]).unwrap();
            for _ in 0..3 {
                self.click();
                let pause_ms = self.world.rng.below(pause_ms) as u64;
                self.run(pause_ms);
            }
        }
    }

    fn heal(&mut self) {
        let world = &mut self.world;
        (world.network.delay_ms.1, world.network.lose_one_in, world.handshake_ms) = (20, None, 100);
        if world.server.is_none() {
            world.start_server(Limits::default());
        }
        for tab in 0..self.world.tabs.len() {
            self.world.tabs[tab].faults = Faults::default();
            if self.world.tabs[tab].peer.is_none() && !self.dead.contains(&tab) {
                self.world.reopen(tab);
                self.check(tab);
            }
        }
    }

    /// Does what the page asks of its player, where it has stopped with a message.
    fn answer_messages(&mut self) {
        for tab in self.open_tabs() {
            let key = self.world.peer(tab).local.key;
            let runs = |other: &usize| {
                let peer = self.world.peer(*other);
                peer.local.key == key && !matches!(peer.status(), Status::InUse | Status::Displaced)
            };
            match self.world.status(tab) {
                Status::InUse | Status::Displaced if !self.open_tabs().iter().any(runs) => {
                    self.world.command(tab, Command::PlayHere);
                }
                Status::Failed(Failure::NoSuchRoom | Failure::ServerUnreachable | Failure::HostGone) => {
                    self.world.close(tab);
                    self.world.reopen(tab);
                }
                Status::WaitingForHost
                    if self.world.peer(tab).room().is_none() && self.world.tabs[tab].saved.is_some() =>
                {
                    self.world.close(tab);
                    self.world.reopen(tab);
                }
                Status::Failed(Failure::UnknownHost) => self.rejoin(tab),
                Status::Seated if self.lost_its_code(tab) => self.rejoin(tab),
                // It came while the host lacked the board, which it takes to seat anyone in a game.
                Status::Watching if self.world.has_board(tab) => {
                    self.world.command(tab, Command::AddLocalPlayer(profile("Eve")));
                }
                Status::Failed(failure) => panic!("tab {tab} failed: {failure}"),
                _ => {}
            }
            self.check(tab);
        }
    }

    fn rejoin(&mut self, tab: usize) {
        self.world.close(tab);
        self.world.open(tab, |now, device| Peer::join(now, device, self.code));
    }

    /// Whether a tab has moved to a new code because the first is hosted by a key that it never saw: one
    /// that joined and took over while it was away, with a server restart in between. It cannot tell
    /// that from a stranger, so its player has to open the link again.
    fn lost_its_code(&self, tab: usize) -> bool {
        let roster = &self.world.room(tab).roster;
        let mut peers = self.world.tabs.iter().filter_map(|tab| tab.peer.as_ref());
        let is_stranger = |peer: &Peer| peer.is_hosting() && roster.id_of(peer.local.key).is_none();
        roster.code != self.code && peers.any(|peer| peer.local.socket.code == self.code && is_stranger(peer))
    }

    /// The room, if it has one host and every device that is left shows the same as that.
    fn agreed(&self) -> Option<&Room> {
        let peers: Vec<_> = self.open_tabs().into_iter().map(|tab| self.world.peer(tab)).collect();
        let [host] = peers.iter().filter(|peer| peer.is_hosting()).collect::<Vec<_>>()[..] else {
            return None;
        };
        let room = host.room()?;
        let agrees = |peer: &&&Peer| {
            let same = |own: &Room| {
                (&own.roster, &own.snapshot.game, &own.snapshot.dice, &own.history)
                    == (&room.roster, &room.snapshot.game, &room.snapshot.dice, &room.history)
            };
            peer.status() == Status::Seated && peer.room().is_some_and(same)
        };
        let has_one_tab = |peer: &&Peer| {
            peers.iter().filter(|other| other.local.key == peer.local.key).filter(agrees).count() == 1
        };
        peers.iter().all(has_one_tab).then_some(room)
    }

    fn recover(&mut self) {
        let end = self.world.now + HEALING_MS;
        while !self.agreed().is_some_and(|room| matches!(room.stage(), Stage::Won(_))) {
            assert!(self.world.now < end, "the room did not recover: {}", self.world.summary());
            self.answer_messages();
            self.click();
            self.run(700);
        }
        for tab in self.open_tabs() {
            if self.world.status(tab) == Status::Seated && self.world.has_board(tab) {
                self.world.checked_record(tab);
            }
        }
    }
}

/// Runs a simulation for each seed, and names those that fail.
pub(super) fn for_seeds(usual: Range<u64>, simulate: impl Fn(u64)) {
    let fails = |seed: &u64| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| simulate(*seed)))
            .inspect_err(|_| eprintln!("GGBOARD_SEEDS={seed}..{}", seed + 1))
            .is_err()
    };
    let failed: Vec<_> = seeds(usual).filter(fails).take(20).collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(range) = std::env::var("GGBOARD_SEEDS") else { return usual };
    let (first, end) = range.split_once("..").expect("GGBOARD_SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn rooms_stay_safe_under_faults_and_finish_their_game_after_healing() {
    let actions = [
        (4, r#"{"type": "PLAY_AGAIN"}"#),
        (6, r#"{"type": "SKIP_TURN"}"#),
        (9, r#"{"type": "JAIL", "max_turns": 1}"#),
        (12, r#"{"type": "GO_TO_START"}"#),
    ];
    let board = pack(&board_file(18, &actions));
    for_seeds(0..1_000, |seed| {
        let mut simulation = Simulation::new(seed, &board);
        simulation.suffer();
        simulation.heal();
        simulation.recover();
    });
}

#[test]
fn so_do_rooms_on_boards_of_version_2_with_reloads_and_new_hosts_in_every_phase() {
    let plain = pack(&board_file(9, &[(4, r#"{"type": "PLAY_AGAIN"}"#)]));
    let boards =
        [sided_board(8), swapping_board(), plain.with_house_rules(rules(&plain, true, true, 2)).unwrap()];
    let met = RefCell::new(BTreeSet::new());
    for_seeds(0..600, |seed| {
        let mut simulation = Simulation::new(seed, &boards[seed as usize % boards.len()]);
        // So that the faults meet all of a game, and not only its first moves.
        for _ in 0..simulation.world.rng.below(20) {
            simulation.click();
            simulation.run(1_500);
        }
        simulation.suffer();
        simulation.heal();
        simulation.recover();
        met.borrow_mut().append(&mut simulation.met);
    });
    let wanted = UPHEAVALS.into_iter().flat_map(|upheaval| PHASES.map(|phase| (upheaval, phase)));
    let missed: Vec<_> = wanted.filter(|case| !met.borrow().contains(case)).collect();
    assert!(missed.is_empty() || std::env::var("GGBOARD_SEEDS").is_ok(), "never met: {missed:?}");
}

#[test]
fn so_do_rooms_that_play_challenges_with_reloads_and_new_hosts_in_the_middle_of_them() {
    let tiles = board_file(9, &[(3, r#"{"type": "CHALLENGE", "prizes": [2, 1]}"#)]);
    let board = pack(&format!(r#"{{"version": 2, "rules": {{"challenge_every": 1}}, "tiles": {tiles}}}"#));
    let met = RefCell::new(BTreeSet::new());
    for_seeds(0..100, |seed| {
        let mut simulation = Simulation::new(seed, &board);
        for _ in 0..simulation.world.rng.below(30) {
            simulation.click();
            simulation.run(1_500);
        }
        simulation.suffer();
        simulation.heal();
        simulation.recover();
        met.borrow_mut().append(&mut simulation.met);
    });
    let is_met = |upheaval: &&str| met.borrow().contains(&(upheaval, "challenge"));
    assert!(UPHEAVALS.iter().all(is_met) || std::env::var("GGBOARD_SEEDS").is_ok(), "{met:?}");
}
