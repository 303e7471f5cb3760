//! Peers and servers of different versions. The frames of release 0.1 are frozen: never remake them.

use std::net::Ipv4Addr;

use super::script::{HOST, profile};
use super::world::World;
use crate::registry::{Action, Limits, Registry};
use crate::signaling::ToServer;
use crate::wire::link::PLAY_VERSION;
use crate::{Device, Failure, Incoming, Outgoing, Peer, SecretKey, ServerStatus, Status, codec};

const MEETING_1: &str = include_str!("../../samples/meeting-v1.txt");

/// In a relayed frame of the sample, where its number on the link is.
const NUMBER_AT: usize = 5;

fn frame(name: &str) -> Vec<u8> {
    let digits = MEETING_1.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap();
    (0..digits.len()).step_by(2).map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap()).collect()
}

fn device(seed: u8, name: &str) -> Device {
    Device::new(SecretKey::from_bytes([seed; 32]), profile(name), move |bytes: &mut [u8]| bytes.fill(seed))
}

/// Gives a peer frames from the server, and returns those that it sends.
fn hear(peer: &mut Peer, now: u64, frames: &[Vec<u8>]) -> Vec<Vec<u8>> {
    frames.iter().for_each(|frame| peer.handle(now, Incoming::ServerFrame(frame.clone())));
    let sent = std::iter::from_fn(|| peer.poll_outgoing());
    sent.filter_map(|out| if let Outgoing::SendServer(frame) = out { Some(frame) } else { None }).collect()
}

/// The sample's host, with its key or another, once a released server has listed it.
fn listed_host(key: u8) -> Peer {
    let entropy = |bytes: &mut [u8]| bytes.fill(1);
    let mut host = Peer::create(0, Device::new(SecretKey::from_bytes([key; 32]), profile("Ana"), entropy));
    hear(&mut host, 0, &["welcome-to-host", "granted"].map(frame));
    host
}

#[test]
fn a_host_says_to_a_released_server_what_a_released_host_does() {
    let mut host = Peer::create(0, device(1, "Ana"));
    assert_eq!(hear(&mut host, 0, &[frame("welcome-to-host")]), ["greeting", "claim"].map(frame));
    hear(&mut host, 0, &["granted", "found"].map(frame));
    assert_eq!(host.view().server, ServerStatus::Online);
}

#[test]
fn the_server_says_to_released_pages_what_a_released_server_does() {
    let (mut registry, code) = (Registry::new(Limits::default(), [0; 32]), listed_host(1).view().code);
    for (socket, frames) in [(0, ["greeting", "claim"]), (1, ["greeting", "dial"])] {
        registry.open(0, socket, code, Ipv4Addr::LOCALHOST.into(), Vec::new());
        frames.into_iter().for_each(|name| registry.receive(0, socket, &frame(name)));
    }
    let expected =
        [(0, "welcome-to-host"), (0, "granted"), (0, "found"), (1, "welcome-to-guest"), (0, "dial-to-host")];
    let sent: Vec<_> = std::iter::from_fn(|| registry.poll()).collect();
    assert_eq!(sent, expected.map(|(to, name)| Action::Send(to, frame(name))));
}

#[test]
fn a_guest_learns_from_the_first_answer_whether_it_or_the_host_is_too_old() {
    let later = (PLAY_VERSION + 1).to_le_bytes();
    for (version, failure) in [(&[][..], Failure::HostTooOld), (&later, Failure::PageTooOld)] {
        let mut guest = Peer::join(0, device(2, "Bo"), listed_host(1).view().code);
        let dial = [&frame("dial")[..], &PLAY_VERSION.to_le_bytes()].concat();
        assert_eq!(hear(&mut guest, 0, &[frame("welcome-to-guest")]), [frame("greeting"), dial]);
        hear(&mut guest, 0, &[[&frame("accept-to-guest"), version].concat()]);
        assert_eq!((guest.view().status, guest.poll_timeout()), (Status::Failed(failure), None));
    }
}

#[test]
fn a_host_tells_a_later_guest_its_version_and_reads_nothing_from_it() {
    let mut host = listed_host(1);
    let dial = [&frame("dial-to-host")[..], &(PLAY_VERSION + 1).to_le_bytes()].concat();
    let sent = hear(&mut host, 0, &[dial, frame("hello-to-host")]);
    assert!(matches!(&sent[..], [accept] if accept.ends_with(&PLAY_VERSION.to_le_bytes())));
    assert_eq!(host.view().players.len(), 1);
}

#[test]
fn a_released_guest_is_shown_a_board_that_asks_for_a_reload_for_as_long_as_it_pings() {
    let mut host = listed_host(1);
    let before = host.room().cloned();
    let sent = hear(&mut host, 0, &["dial-to-host", "hello-to-host", "fetch-to-host"].map(frame));
    assert_eq!(
        sent[0],
        [frame("accept").split_last_chunk::<2>().unwrap().0, &PLAY_VERSION.to_le_bytes()].concat()
    );
    assert_eq!(sent[1..], ["pretend-room", "pretend-board"].map(frame));

    let [mut ping, mut pong] = ["ping-to-host", "pong"].map(frame);
    for number in 2..40 {
        (ping[NUMBER_AT], pong[NUMBER_AT]) = (number, number);
        assert_eq!(hear(&mut host, u64::from(number) * 2_000, &[ping.clone()]), [pong.clone()]);
    }
    assert_eq!(host.room(), before.as_ref());

    let bye = [0, 1, 1, 4];
    assert!(hear(&mut host, 100_000, &[frame("found")]).iter().any(|sent| *sent == bye));
}

#[test]
fn a_released_tab_of_the_hosts_own_browser_is_shown_no_room_that_it_would_store() {
    let sent = hear(&mut listed_host(2), 0, &["dial-to-host", "hello-to-host"].map(frame));
    let in_use = [6, 4];
    assert!(matches!(&sent[..], [_, farewell] if farewell[NUMBER_AT + 2..] == in_use));
}

#[test]
fn a_member_who_holds_a_pretend_room_may_not_take_over_until_it_has_updated() {
    let mut world = World::game(&["Ana"]);
    let bo = world.new_tab("Bo");
    world.tabs[bo].key = SecretKey::from_bytes([2; 32]);
    world.open_link(bo);
    world.until(10_000, |world| world.has_board(bo));
    world.close(bo);
    world.run(15_000);

    let mut sent = Vec::new();
    world.with_peer(HOST, |host, now| sent = hear(host, now, &["dial-to-host", "hello-to-host"].map(frame)));
    assert!(sent.contains(&codec::encode(&ToServer::Roster(vec![world.tabs[HOST].key.public()]))));

    world.reopen(bo);
    world.until(30_000, |world| world.status(bo) == Status::Seated);
    world.run(1_000);
    world.kill(HOST);
    world.until(60_000, |world| world.view(bo).hosting);
}
