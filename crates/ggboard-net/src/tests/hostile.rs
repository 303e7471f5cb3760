//! Guests and hosts that break the protocol. It costs them their link, and nobody else anything.

use std::cell::RefCell;
use std::rc::Rc;

use ggboard_rules::Rng;

use super::script::{HOST, board_file, pack, profile};
use super::world::World;
use crate::link::Link;
use crate::local::Local;
use crate::pack::{BoardLabel, Part};
use crate::peer::Role;
use crate::room::Room;
use crate::signaling::ToServer;
use crate::wire::envelope::{Contents, Envelope};
use crate::wire::link::{News, PLAY_VERSION, Request, ToGuest, ToHost, Update};
use crate::{BoardStatus, Channel, Command, Entry, Happening, LinkKind, Outgoing, Refusal, Status, codec};

const EVE: usize = 2;

fn table() -> World {
    World::game(&["Ana", "Bo", "Eve"])
}

/// Has a tab do what it likes with its newest link.
fn misuse_link(world: &mut World, tab: usize, act: impl FnOnce(&mut Link, &mut Local)) {
    let id = world.tabs[tab].links.last().unwrap().0;
    world.with_peer(tab, |peer, _| {
        let link = match &mut peer.role {
            Role::Host(host) => host.link_mut(id),
            Role::Guest(guest) => guest.link_mut(id),
        };
        act(link.unwrap(), &mut peer.local);
    });
}

/// Checks that Eve's link is dropped while Bo's and the game stay as they were.
#[track_caller]
fn costs_eve_her_link(act: impl FnOnce(&mut Link, &mut Local)) {
    let mut world = table();
    let game = world.view(HOST).game;
    misuse_link(&mut world, EVE, act);
    world.until(100, |world| !world.player(HOST, 2).connected);
    world.throughout(5_000, |world| world.is_direct(1) && world.view(1).game == game);
    world.finish(&[HOST, 1, EVE]);
}

#[test]
fn a_malformed_or_oversized_message_costs_a_guest_its_link() {
    let trailing = [codec::encode(&ToHost::Ping), vec![0]].concat();
    let endless_name = [&[3, 2, 0xFD][..], &[0xFF; 8]].concat();
    for message in [vec![], vec![0xFF; 9], trailing, endless_name, vec![0; 70_000]] {
        costs_eve_her_link(|link, local| link.send(local, Channel::Play, &message));
    }
    costs_eve_her_link(|link, local| link.send(local, Channel::Bulk, &codec::encode(&ToHost::Ping)));
    costs_eve_her_link(|link, local| link.post(local, Contents::Signal(1), &[b'x'; 20_000]));
}

#[test]
fn a_flood_costs_a_guest_its_link() {
    let fetch = ToHost::Fetch { part: super::script::long_board().hash(), index: 0 };
    for message in [ToHost::Ping, ToHost::Request(Request::React(0)), fetch] {
        costs_eve_her_link(|link, local| {
            (0..300).for_each(|_| link.send(local, Channel::Play, &codec::encode(&message)))
        });
    }
}

#[test]
fn an_sdp_that_the_browser_rejects_leaves_the_sender_on_the_relay() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.tamper = Some(Box::new(|tab, frame| {
        if let Some(at) = frame.windows(5).position(|word| word == b"offer").filter(|_| tab == EVE) {
            frame.truncate(at + 3);
        }
    }));
    world.enter("Eve");
    assert_eq!((world.view(EVE).link, world.view(1).link), (Some(LinkKind::Relay), Some(LinkKind::Direct)));
}

#[test]
fn endless_dialling_uses_up_few_of_the_hosts_connections() {
    let mut world = table();
    let to = world.tabs[HOST].socket.unwrap();
    for link in 100..700 {
        for (contents, payload) in
            [(Contents::Dial, &PLAY_VERSION.to_le_bytes()[..]), (Contents::Signal(1), b"nonsense")]
        {
            let envelope = codec::encode_with(&Envelope { link, contents }, payload);
            world.obey(EVE, Outgoing::SendServer(codec::encode_with(&ToServer::Relay { to }, &envelope)));
        }
        world.run(100);
    }
    assert!(world.tabs[HOST].connections < 25, "{}", world.tabs[HOST].connections);
    let late = world.enter("Cy");
    assert!(world.is_direct(late) && world.is_direct(1));
}

#[test]
fn a_guest_cannot_act_for_another_seat_or_as_the_host() {
    let mut world = table();
    let (before, bo) = (world.room(HOST).clone(), world.player(HOST, 1).id);
    for command in
        [Command::Remove(bo), Command::Rename(bo, profile("Boo")), Command::SetLocked(true), Command::Rematch]
    {
        world.command(EVE, command);
        assert_eq!(world.refusals(EVE), [Refusal::HostOnly]);
    }
    assert_eq!(*world.room(HOST), before);
}

#[test]
fn naming_anothers_key_takes_no_seat() {
    let mut world = World::game(&["Ana", "Bo"]);
    let bo = world.peer(1).local.key;
    world.close(1);
    let eve = world.join("Bo");
    world.with_peer(eve, |peer, _| peer.local.key = bo);
    world.run(100);
    world.throughout(30_000, |world| world.peer(eve).room().is_none() && !world.player(HOST, 1).connected);
}

#[test]
fn a_guest_cannot_become_host_by_asking() {
    let mut world = table();
    for displace in [false, true] {
        let roster = world.room(EVE).roster.clone();
        world.with_peer(EVE, |peer, _| peer.local.claim(peer.local.term_after(1_000), &roster, displace));
        world.throughout(15_000, |world| {
            world.peer(HOST).is_hosting() && world.room(1).roster.term == roster.term
        });
    }
    assert_eq!(world.server.as_ref().unwrap().counters().host_changes, 0);
}

#[test]
fn a_removed_player_cannot_take_a_room_whose_host_is_gone() {
    let mut world = World::game(&["Ana", "Eve"]);
    world.close(1);
    world.command(HOST, Command::Remove(world.player(HOST, 1).id));
    world.run(100);
    world.kill(HOST);
    world.reopen(1);
    world.throughout(120_000, |world| !world.peer(1).is_hosting());
}

#[test]
fn a_bad_update_costs_the_host_that_link_and_changes_nothing() {
    let spoilers: [fn(&mut Room, &mut Vec<News>); 8] = [
        |room, _| room.roster.places[0].name = "\u{1B}[2J".into(),
        |room, _| room.roster.places[0].character = "../x".into(),
        |room, _| room.roster.places[0].colour = 8,
        |room, _| room.roster.places.truncate(1),
        |room, _| room.roster.term.epoch += 1,
        |room, _| room.roster.board.as_mut().unwrap().public.bytes = u32::MAX,
        |room, _| room.snapshot.dice.clear(),
        |_, news| {
            news.push(News::Entry(Entry {
                number: 0,
                player: None,
                name: "\u{202E}".into(),
                what: Happening::Left,
            }))
        },
    ];
    for spoil in spoilers {
        let mut world = table();
        let (before, mut room, mut news) = (world.room(EVE).clone(), world.room(HOST).clone(), Vec::new());
        spoil(&mut room, &mut news);
        let update = Update {
            roster: Some(room.roster),
            history: None,
            news,
            steps: Vec::new(),
            snapshot: room.snapshot,
        };
        let message = codec::encode(&ToGuest::Update(Box::new(update)));
        misuse_link(&mut world, HOST, |link, local| link.send(local, Channel::Play, &message));
        world.until(100, |world| world.status(EVE) == Status::Reconnecting);
        assert_eq!(*world.room(EVE), before);
    }
}

#[test]
fn a_flood_costs_the_host_that_link() {
    let mut world = table();
    let (id, pong) = (world.tabs[EVE].links[0].0, codec::encode(&ToGuest::Pong));
    misuse_link(&mut world, HOST, |link, local| {
        (0..10_100).for_each(|_| link.send(local, Channel::Bulk, &pong))
    });
    world.until(100, |world| world.tabs[EVE].links.iter().all(|(link, _)| *link != id));
}

#[test]
fn a_board_that_is_not_what_its_hash_says_or_no_board_at_all_is_not_used() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.tamper =
        Some(Box::new(|_, frame| frame.iter_mut().skip(1_000).take(1).for_each(|byte| *byte ^= 1)));
    world.command(HOST, Command::SetBoard(pack(&board_file(100, &[]))));
    world.run(50);
    world.throughout(20_000, |world| !world.has_board(1));
    world.tamper = None;
    world.until(10_000, |world| world.has_board(1));

    let (mut room, bytes) = (world.room(HOST).clone(), b"\x01\0\x02[]");
    let public = Part::of(bytes);
    room.roster.board = Some(BoardLabel { public, picture_bytes: 0 });
    let update = Update {
        roster: Some(room.roster),
        history: None,
        news: Vec::new(),
        steps: Vec::new(),
        snapshot: room.snapshot,
    };
    misuse_link(&mut world, HOST, |link, local| {
        link.send(local, Channel::Play, &codec::encode(&ToGuest::Update(Box::new(update))));
        link.send(
            local,
            Channel::Bulk,
            &codec::encode_with(&ToGuest::Chunk { part: public.hash, index: 0 }, bytes),
        );
    });
    world.until(100, |world| world.view(1).board == BoardStatus::Unreadable);
}

#[test]
fn frames_damaged_at_random_panic_nobody() {
    let damaged = Rc::new(RefCell::new(0));
    for seed in 0..60 {
        let mut world = table();
        let (mut rng, liar, damaged) = (Rng::new(seed), [HOST, EVE][seed as usize % 2], damaged.clone());
        world.tabs[EVE].faults.no_udp = seed % 4 < 2;
        world.tamper = Some(Box::new(move |tab, frame| {
            if tab == liar && rng.below(4) == 0 {
                let at = rng.below(frame.len());
                match rng.below(4) {
                    0 => frame.truncate(at),
                    1 => frame.insert(at, rng.next_u64() as u8),
                    _ => frame[at] = rng.pick(&[0, 1, 2, 7, 8, 250, 253, 255]).unwrap(),
                }
                *damaged.borrow_mut() += 1;
            }
        }));
        world.tabs.iter_mut().for_each(|tab| tab.plays = true);
        let end = world.now + 30_000;
        while let Some(tab) = world.step(end) {
            tab.into_iter().for_each(|tab| drop(world.view(tab)));
            assert!(liar == HOST || world.is_direct(1), "seed {seed}: the honest guest lost its link");
        }
    }
    assert!(*damaged.borrow() > 500);
}
