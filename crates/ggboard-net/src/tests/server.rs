//! The registry alone: its limits, and what it keeps.

use std::net::IpAddr;

use crate::key::{Challenge, Statement, Term};
use crate::registry::{Action, Limits, Registry};
use crate::signaling::{Claim, FromServer, HOLD_MS, LEASE_MS, ToServer};
use crate::{PROTOCOL_VERSION, RoomCode, SecretKey, codec};

const SCHOOL: &str = "192.0.2.1";
const ELSEWHERE: &str = "192.0.2.2";

struct Server {
    registry: Registry,
    now: u64,
    last_socket: u64,
}

fn code(number: u32) -> RoomCode {
    format!("{number:06}").parse().unwrap()
}

impl Server {
    fn new(limits: Limits) -> Self {
        Self { registry: Registry::new(limits, [7; 32]), now: 0, last_socket: 0 }
    }

    fn actions(&mut self) -> Vec<Action> {
        std::iter::from_fn(|| self.registry.poll()).collect()
    }

    /// Opens and greets a socket, unless the server is busy.
    fn connect(&mut self, room: u32, address: &str) -> Option<(u64, Challenge)> {
        self.last_socket += 1;
        let (socket, address) = (self.last_socket, address.parse::<IpAddr>().unwrap());
        self.registry.open(self.now, socket, code(room), address, Vec::new());
        let Some(Action::Send(_, greeting)) = self.actions().into_iter().next() else {
            panic!("no greeting")
        };
        let FromServer::Welcome { challenge, .. } = codec::decode(&greeting[2..]).unwrap() else {
            return None;
        };
        self.registry.receive(self.now, socket, &PROTOCOL_VERSION.to_le_bytes());
        Some((socket, challenge))
    }

    fn guest(&mut self, room: u32, address: &str) -> Option<u64> {
        self.connect(room, address).map(|(socket, _)| socket)
    }

    fn host(&mut self, room: u32, address: &str) -> Option<u64> {
        let (socket, challenge) = self.connect(room, address)?;
        let answer = self.send(socket, &claim(room, challenge), &[]);
        answer.contains(&Action::Send(socket, codec::encode(&FromServer::Granted))).then_some(socket)
    }

    fn send(&mut self, socket: u64, message: &ToServer, payload: &[u8]) -> Vec<Action> {
        self.registry.receive(self.now, socket, &codec::encode_with(message, payload));
        self.actions()
    }

    fn close(&mut self, socket: u64) {
        self.registry.closed(self.now, socket);
        self.actions();
    }

    fn wait(&mut self, milliseconds: u64) -> Vec<Action> {
        self.now += milliseconds;
        self.registry.tick(self.now);
        self.actions()
    }
}

fn claim(room: u32, challenge: Challenge) -> ToServer {
    let (key, code) = (SecretKey::from_bytes([1; 32]), code(room));
    let (term, proof) = (Term::new(&key, code, 1, 0), key.sign(&Statement::Claim { code, challenge }));
    ToServer::Claim(Box::new(Claim { term, proof, displace: false, roster: vec![key.public()] }))
}

#[test]
fn a_school_behind_one_address_meets_no_limit_even_across_a_restart() {
    let mut server = Server::new(Limits::default());
    // The worst order: every guest is back before its host.
    let guests: Vec<_> = (0..1_750).map(|pupil| server.guest(pupil % 250, SCHOOL).unwrap()).collect();
    let hosts: Vec<_> = (0..250).map(|room| server.host(room, SCHOOL).unwrap()).collect();
    // A hundred guests on the relay fetch a board of 5 MB, each as fast as it ever asks.
    for _ in 0..320 {
        for pupil in 0..100 {
            let relayed = server.send(hosts[pupil], &ToServer::Relay { to: guests[pupil] }, &[0; 16_384]);
            assert!(matches!(relayed[..], [Action::Send(to, _)] if to == guests[pupil]));
        }
        server.now += 25;
    }
    let counters = server.registry.counters();
    assert_eq!((counters.sockets, counters.refused_sockets, counters.dropped_sockets), (2_000, 0, 0));
}

#[test]
fn sockets_and_rooms_are_limited_for_each_address_and_in_all() {
    let mut server = Server::new(Limits { sockets: 4, sockets_per_address: 2, ..Limits::default() });
    let first = server.guest(1, "2001:db8::1").unwrap();
    assert!(server.guest(1, "2001:db8::2").is_some());
    assert!(server.guest(1, "2001:db8::3").is_none(), "one /64 is one address");
    assert!(server.guest(1, SCHOOL).is_some() && server.guest(1, "::ffff:192.0.2.2").is_some());
    assert!(server.guest(1, "192.0.2.3").is_none());
    server.close(first);
    assert!(server.guest(1, "2001:db8::3").is_some());

    let mut server = Server::new(Limits { rooms: 3, rooms_per_address: 2, ..Limits::default() });
    let opened = [SCHOOL, SCHOOL, SCHOOL, ELSEWHERE, ELSEWHERE].iter().zip(0..);
    let opened: Vec<_> = opened.map(|(address, room)| server.host(room, address).is_some()).collect();
    assert_eq!(opened, [true, true, false, true, false]);
}

#[test]
fn an_address_that_guesses_codes_is_turned_away_whatever_its_next_code() {
    let mut server = Server::new(Limits { guesses_per_minute: 3, ..Limits::default() });
    server.host(0, ELSEWHERE).unwrap();
    assert!((0..100).all(|_| server.guest(0, SCHOOL).is_some()), "a right code is no guess");
    assert_eq!((1..100).filter_map(|room| server.guest(room, SCHOOL)).count(), 30);
    assert!(server.guest(0, SCHOOL).is_none() && server.guest(0, ELSEWHERE).is_some());
    server.wait(20_000);
    assert!(server.guest(0, SCHOOL).is_some());
}

#[test]
fn only_a_host_and_its_own_guests_reach_each_other() {
    let mut server = Server::new(Limits::default());
    let (host, other_host) = (server.host(1, SCHOOL).unwrap(), server.host(2, SCHOOL).unwrap());
    let [guest, neighbour, outsider] = [1, 1, 2].map(|room| server.guest(room, SCHOOL).unwrap());
    for (from, to) in [(guest, host), (host, guest)] {
        let relayed = Action::Send(to, codec::encode_with(&FromServer::Relay { from }, b"unread"));
        assert_eq!(server.send(from, &ToServer::Relay { to }, b"unread"), [relayed]);
    }
    for (from, to) in
        [(guest, neighbour), (guest, other_host), (host, outsider), (host, other_host), (host, 99)]
    {
        assert_eq!(server.send(from, &ToServer::Relay { to }, b"unread"), []);
    }
    assert_eq!(server.send(guest, &ToServer::Resign, &[]), []);
}

#[test]
fn a_malformed_oversized_or_flooding_socket_is_closed_and_no_other() {
    let mut server = Server::new(Limits::default());
    let host = server.host(1, SCHOOL).unwrap();
    let relay = |bytes| codec::encode_with(&ToServer::Relay { to: host }, &vec![0; bytes]);
    let stolen_claim = codec::encode(&claim(1, [0; 16]));
    for (frame, times) in [
        (vec![], 1),
        (vec![99], 1),
        (vec![1, 0], 1),
        (stolen_claim, 1),
        (relay(70_000), 1),
        (relay(0), 40_000),
        (relay(60_000), 40),
    ] {
        let guest = server.guest(1, SCHOOL).unwrap();
        (0..times).for_each(|_| server.registry.receive(0, guest, &frame));
        let closed: Vec<_> =
            server.actions().into_iter().filter(|action| matches!(action, Action::Close(_))).collect();
        assert_eq!(closed, [Action::Close(guest)]);
    }
    assert_eq!(server.registry.counters().sockets, 1);
}

#[test]
fn a_host_may_relay_only_its_addresss_bytes() {
    let mut server = Server::new(Limits { relay_bytes_per_second: 100_000, ..Limits::default() });
    let (host, to) = (server.host(1, SCHOOL).unwrap(), server.guest(1, ELSEWHERE).unwrap());
    let actions: Vec<_> =
        (0..40).flat_map(|_| server.send(host, &ToServer::Relay { to }, &[0; 50_000])).collect();
    assert!(actions.contains(&Action::Close(host)));
    assert!(server.registry.counters().relayed_bytes <= 1_600_000);
}

#[test]
fn a_silent_socket_is_closed() {
    let mut server = Server::new(Limits::default());
    let guest = server.guest(1, SCHOOL).unwrap();
    assert!(!server.wait(59_000).contains(&Action::Close(guest)));
    assert!(server.wait(1_000).contains(&Action::Close(guest)));
}

#[test]
fn nothing_is_kept_of_rooms_that_were_opened_and_closed() {
    // `GGBOARD_ROOMS=100000` runs the long form.
    let rooms = std::env::var("GGBOARD_ROOMS").map_or(2_000, |rooms| rooms.parse().unwrap());
    let mut server = Server::new(Limits::default());
    for room in 0..rooms {
        let address = std::net::Ipv4Addr::from_bits(0x0A00_0000 + room).to_string();
        let sockets =
            [server.host(room, &address), server.guest(room, SCHOOL), server.guest(999_999, &address)];
        sockets.into_iter().for_each(|socket| server.close(socket.unwrap()));
        if room % 500 == 499 {
            server.wait(LEASE_MS + HOLD_MS);
            assert_eq!(server.registry.entries(), 0);
        }
    }
    let counters = server.registry.counters();
    assert_eq!((counters.rooms_opened, counters.rooms, counters.sockets), (u64::from(rooms), 0, 0));
}
