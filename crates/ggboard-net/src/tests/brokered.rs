//! Rooms that meet at a PeerJS broker, with no server of ours.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ggboard_rules::Rng;

use super::peer_server::PeerServer;
use super::script::HOST;
use super::world::World;
use crate::{Command, Failure, Outgoing, Peer, RoomCode, ServerStatus, Status};

const NAMES: [&str; 3] = ["Ana Clara", "Bonifacio", "Cyrus Lee"];
const ALL: [usize; 3] = [HOST, 1, 2];

fn at_broker(seed: u64) -> World {
    let mut world = World::new(seed);
    (world.server, world.broker) = (None, Some(PeerServer::default()));
    world
}

fn game(seed: u64) -> World {
    let mut world = at_broker(seed).with_lobby(&NAMES);
    world.command(HOST, Command::Start);
    world.run(100);
    ALL.into_iter().for_each(|tab| world.take_turn(tab));
    world
}

fn broker(world: &mut World) -> &mut PeerServer {
    world.broker.as_mut().unwrap()
}

/// Whether these tabs are seated, under one of them that the broker lists.
fn are_together(world: &World, tabs: &[usize]) -> bool {
    let hosts: Vec<_> = tabs.iter().map(|&tab| world.view(tab)).filter(|view| view.hosting).collect();
    let term = |&tab: &usize| world.peer(tab).room().map(|room| room.roster.term);
    matches!(&hosts[..], [host] if host.server == ServerStatus::Online)
        && tabs.iter().all(|tab| world.status(*tab) == Status::Seated && term(tab) == term(&tabs[0]))
}

#[test]
fn a_game_is_played_and_the_broker_carries_nothing_of_it() {
    let mut world = game(1);
    world.throughout(200_000, |world| are_together(world, &ALL));
    world.finish(&ALL);
    for message in &broker(&mut world).heard {
        assert!(["OFFER", "ANSWER", "HEARTBEAT"].contains(&message["type"].as_str().unwrap()), "{message}");
        let sdp = message["payload"]["sdp"]["sdp"].as_str().unwrap_or_default();
        let note = sdp.split_once("a=ggboard-1:").map_or("", |(_, note)| note.trim_end());
        let note = BASE64_STANDARD.decode(note).unwrap();
        // The longest is a listing: a term and a number.
        assert!(note.len() <= 128, "{message}");
        assert!(NAMES.iter().all(|name| !String::from_utf8_lossy(&note).contains(name)));
    }
}

#[test]
fn each_side_is_back_within_three_seconds_of_a_reload_and_the_host_keeps_the_room() {
    let mut world = game(1);
    let (code, before) = (world.code(), world.view(HOST).game);
    for tab in [1, HOST] {
        world.reload(tab);
        world.until(3_000, |world| are_together(world, &ALL));
        assert!(world.view(HOST).hosting);
    }
    assert_eq!((world.code(), world.view(2).game), (code, before));
}

#[test]
fn a_guest_takes_over_from_a_closed_tab_within_eight_seconds_and_gives_the_room_back() {
    let mut world = game(1);
    world.close(HOST);
    world.run(100);
    world.until(8_000, |world| are_together(world, &[1, 2]) && world.view(1).hosting);
    world.reopen(HOST);
    world.until(8_000, |world| are_together(world, &ALL) && world.view(HOST).hosting);
    world.finish(&ALL);
}

#[test]
fn a_guest_takes_over_within_fifteen_seconds_of_a_crash_that_closes_only_the_socket() {
    for moment_ms in (0..2_000).step_by(250) {
        let mut world = game(1);
        world.run(moment_ms);
        world.obey(HOST, Outgoing::CloseServer);
        world.kill(HOST);
        world.until(15_000, |world| are_together(world, &[1, 2]));
    }
}

#[test]
fn a_host_that_leaves_is_followed_at_once() {
    let mut world = game(1);
    world.command(HOST, Command::Leave);
    world.until(1_500, |world| are_together(world, &[1, 2]));
}

#[test]
fn a_host_that_sleeps_keeps_the_code_until_the_broker_drops_it_and_follows_on_waking() {
    let mut world = game(1);
    world.tabs[HOST].faults.frozen = true;
    world.throughout(75_000, |world| !world.view(1).hosting && !world.view(2).hosting);
    world.until(35_000, |world| are_together(world, &[1, 2]));
    world.tabs[HOST].faults.frozen = false;
    world.until(30_000, |world| are_together(world, &ALL));
    world.finish(&ALL);
}

#[test]
fn a_newcomer_waits_for_a_host_that_sleeps() {
    let mut world = at_broker(1).with_lobby(&["Ana"]);
    world.tabs[HOST].faults.frozen = true;
    let guest = world.join("Bo");
    world.until(9_000, |world| world.status(guest) == Status::WaitingForHost);
    world.run(30_000);
    world.tabs[HOST].faults.frozen = false;
    world.until(10_000, |world| are_together(world, &[HOST, guest]));
}

#[test]
fn a_second_tab_of_the_host_asks_first_and_then_takes_the_code() {
    let mut world = game(1);
    let second = world.duplicate(HOST);
    world.reopen(second);
    world.until(1_000, |world| world.status(second) == Status::InUse);
    assert!(are_together(&world, &ALL));
    world.command(second, Command::PlayHere);
    world.until(5_000, |world| are_together(world, &[second, 1, 2]) && world.view(second).hosting);
    assert_eq!(world.status(HOST), Status::Displaced);
}

#[test]
fn a_wrong_code_is_told_within_eight_seconds() {
    let mut world = at_broker(1);
    let tab = world.new_tab("Bo");
    world.open(tab, |now, device| Peer::join(now, device, "K7MPQ2".parse::<RoomCode>().unwrap()));
    world.until(8_000, |world| world.status(tab) != Status::Connecting);
    assert_eq!(world.status(tab), Status::Failed(Failure::NoSuchRoom));
}

#[test]
fn a_new_room_whose_code_another_program_has_takes_another() {
    let mut world = at_broker(1);
    let host = world.new_tab("Ana");
    world.open(host, Peer::create);
    let first = world.view(host).code;
    broker(&mut world).foreign = Some(first.to_string());
    world.until(1_000, |world| world.view(host).server == ServerStatus::Online);
    assert_ne!(world.view(host).code, first);
}

#[test]
fn a_newcomer_without_a_data_channel_is_told_that_there_is_no_relay() {
    let mut world = at_broker(1).with_lobby(&["Ana"]);
    let guest = world.join("Bo");
    world.tabs[guest].faults.no_udp = true;
    world.until(32_000, |world| world.status(guest) != Status::Connecting);
    assert_eq!((world.status(guest), world.names(HOST).len()), (Status::Failed(Failure::NoDirectLink), 1));
}

#[test]
fn a_full_broker_and_a_silent_one_are_told_apart_and_the_game_goes_on() {
    let mut world = game(1);
    broker(&mut world).limit = Some(4);
    let turned_away = world.join("Di");
    world.until(1_000, |world| world.status(turned_away) == Status::Failed(Failure::ServerBusy));

    broker(&mut world).silent = true;
    let unheard = world.join("Ed");
    world.until(9_000, |world| world.status(unheard) == Status::Failed(Failure::ServerUnreachable));
    world.until(12_000, |world| world.view(HOST).server == ServerStatus::Unreachable);
    ALL.into_iter().for_each(|tab| world.take_turn(tab));

    (broker(&mut world).silent, broker(&mut world).limit) = (false, None);
    world.until(15_000, |world| are_together(world, &ALL));
    world.enter("Flo");
}

#[test]
fn after_any_run_of_faults_the_room_is_one_again_under_its_code() {
    for seed in 0..60 {
        let (mut world, mut rng) = (game(seed), Rng::new(seed));
        let code = world.code();
        world.network.delay_ms = (10, 200);
        for _ in 0..8 {
            let (tab, lasts_ms) = (rng.below(ALL.len()), [300, 4_000, 20_000, 120_000][rng.below(4)]);
            match rng.below(6) {
                0 => world.close(tab),
                1 => world.kill(tab),
                2 => world.tabs[tab].faults.frozen = true,
                3 => world.set_offline(tab, true),
                4 => world.tabs[tab].faults.no_server = true,
                _ => broker(&mut world).restart(),
            }
            world.run(lasts_ms);
            world.tabs[tab].faults = Default::default();
            if world.tabs[tab].peer.is_none() {
                world.reopen(tab);
            }
            world.run(rng.below(10_000) as u64);
        }
        println!("seed {seed}");
        world.until(150_000, |world| are_together(world, &ALL));
        assert_eq!(world.view(HOST).code, code);
        world.finish(&ALL);
    }
}
