//! Getting into a room, and each distinct reason for not getting in.

use super::script::{HOST, profile};
use super::world::World;
use crate::registry::Limits;
use crate::signaling::ToServer;
use crate::{
    Command, Failure, Incoming, MAX_WATCHERS, PROTOCOL_VERSION, Peer, Profile, Refusal, ServerStatus, Status,
    codec,
};

#[track_caller]
fn fails_with(world: &mut World, tab: usize, failure: Failure) {
    world.until(12_000, |world| matches!(world.status(tab), Status::Failed(_)));
    assert_eq!(world.status(tab), Status::Failed(failure));
    world.until(2_000, |world| world.peer(tab).poll_timeout().is_none());
}

fn full_lobby() -> World {
    World::lobby(&["A", "B", "C", "D", "E", "F", "G", "H"])
}

#[test]
fn a_code_joins_however_it_was_passed_on() {
    let mut world = World::lobby(&["Ana"]);
    let code = world.code().to_string();
    let (left, right) = code.split_at(3);
    for text in
        [code.to_lowercase(), format!(" {left}-{right} "), format!("http://192.0.2.7:8080/?room={code}")]
    {
        let tab = world.new_tab("Bo");
        world.open(tab, |now, device| Peer::join(now, device, text.parse().unwrap()));
        world.until(1_000, |world| world.status(tab) == Status::Seated && world.is_direct(tab));
    }
}

#[test]
fn a_wrong_code_opens_no_empty_room() {
    let mut world = World::lobby(&["Ana"]);
    let tab = world.new_tab("Bo");
    world.open(tab, |now, device| Peer::join(now, device, "K7MPQ2".parse().unwrap()));
    fails_with(&mut world, tab, Failure::NoSuchRoom);
    world.run(100);
    let counters = world.server.as_ref().unwrap().counters();
    assert_eq!((counters.rooms, counters.sockets, counters.wrong_codes), (1, 1, 1));
}

#[test]
fn a_ninth_player_is_told_that_the_room_is_full_and_may_watch() {
    let mut world = full_lobby();
    let ninth = world.join("I");
    fails_with(&mut world, ninth, Failure::Full);
    world.command(ninth, Command::Watch);
    world.until(1_000, |world| world.status(ninth) == Status::Watching);
    assert_eq!(world.view(HOST).watchers[0].name, "I");

    world.command(ninth, Command::AddLocalPlayer(profile("I")));
    assert_eq!(world.refusals(ninth), [Refusal::Full]);
    world.command(1, Command::Leave);
    world.run(100);
    world.command(ninth, Command::AddLocalPlayer(profile("I")));
    world.run(100);
    assert_eq!((world.player(ninth, 7).name.as_str(), world.player(ninth, 7).colour), ("I", 1));
    assert!(world.view(HOST).watchers.is_empty());
}

#[test]
fn thirty_two_may_watch_and_an_away_watcher_makes_way() {
    let mut world = full_lobby();
    let watchers: Vec<_> = (0..MAX_WATCHERS).map(|_| world.watch("W")).collect();
    assert_eq!(world.view(1).watchers.len(), MAX_WATCHERS);
    let extra = world.watch("X");
    fails_with(&mut world, extra, Failure::FullOfWatchers);

    world.close(watchers[3]);
    let next = world.watch("Y");
    assert_eq!(world.status(next), Status::Watching);
}

#[test]
fn a_locked_room_keeps_newcomers_out_and_lets_its_own_back_in() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetLocked(true));
    let (player, watcher) = (world.join("Cy"), world.watch("Di"));
    fails_with(&mut world, player, Failure::Locked);
    fails_with(&mut world, watcher, Failure::Locked);
    world.command(1, Command::AddLocalPlayer(profile("Cy")));
    assert_eq!(world.refusals(1), [Refusal::Locked]);
    world.reload(1);
    world.until(1_000, |world| world.status(1) == Status::Seated);
}

#[test]
fn a_removed_watcher_stays_out() {
    let mut world = World::lobby(&["Ana"]);
    let watcher = world.watch("Eve");
    world.command(HOST, Command::RemoveWatcher(world.view(HOST).watchers[0].id));
    world.until(1_000, |world| world.status(watcher) == Status::Removed);
    world.reload(watcher);
    world.until(1_000, |world| world.status(watcher) == Status::Removed);
}

#[test]
fn a_server_that_refuses_or_stays_silent_is_unreachable() {
    let mut world = World::lobby(&["Ana"]);
    let silent = world.new_tab("Bo");
    world.set_offline(silent, true);
    world.open_link(silent);
    fails_with(&mut world, silent, Failure::ServerUnreachable);

    world.stop_server();
    let refused = world.join("Cy");
    fails_with(&mut world, refused, Failure::ServerUnreachable);
}

#[test]
fn a_newcomer_gives_up_on_a_host_that_answers_only_the_server() {
    let mut world = World::lobby(&["Ana"]);
    let pong = codec::encode(&ToServer::Pong);
    world.tamper = Some(Box::new(move |tab, frame| {
        if tab == HOST {
            frame.clone_from(&pong);
        }
    }));
    let guest = world.join("Bo");
    world.until(5_000, |world| world.status(guest) == Status::WaitingForHost);
    world.until(130_000, |world| world.status(guest) == Status::Failed(Failure::HostGone));
}

#[test]
fn a_server_at_its_limit_is_busy() {
    let mut world = World::new(1);
    world.start_server(Limits { sockets: 1, ..Limits::default() });
    world.create("Ana");
    let guest = world.join("Bo");
    fails_with(&mut world, guest, Failure::ServerBusy);
    let other_host = world.create("Cy");
    assert_eq!(
        (world.status(other_host), world.view(other_host).server),
        (Status::Seated, ServerStatus::Busy)
    );
}

#[test]
fn a_page_of_another_version_is_told_which_is_too_old() {
    for (version, failure) in
        [(PROTOCOL_VERSION + 1, Failure::PageTooOld), (PROTOCOL_VERSION - 1, Failure::ServerTooOld)]
    {
        let mut world = World::lobby(&["Ana"]);
        let guest = world.join("Bo");
        let greeting = codec::prefixed(version, b"whatever that version says");
        world.with_peer(guest, |peer, now| peer.handle(now, Incoming::ServerFrame(greeting)));
        fails_with(&mut world, guest, failure);
    }
}

#[test]
fn the_host_enforces_the_rules_for_names() {
    let mut world = World::lobby(&["Ana"]);
    let raw = |name: &str| Profile { name: name.to_owned(), character: "../../x".to_owned() };
    let blank = world.join("Bo");
    world.with_peer(blank, |peer, _| peer.local.device.profile = raw("\u{200B}"));
    fails_with(&mut world, blank, Failure::BadName);

    let guest = world.enter("Bo");
    world.command(guest, Command::Rename(world.player(guest, 1).id, raw(" \u{202E}B\u{7}ea ")));
    world.command(guest, Command::AddLocalPlayer(raw(&"x".repeat(17))));
    assert_eq!(world.refusals(guest), [Refusal::BadName]);
    assert_eq!((world.player(HOST, 1).name.as_str(), world.player(HOST, 1).character.as_str()), ("Bea", ""));
}

#[test]
fn names_that_differ_in_case_or_spaces_get_seats_that_can_be_told_apart() {
    let mut world = World::lobby(&["Alex", "alex", "Alex "]);
    assert_eq!(world.names(2), ["Alex", "alex 2", "Alex 3"]);
    world.watch("ALEX");
    assert_eq!(world.view(1).watchers[0].name, "ALEX 4");
}

#[test]
fn a_late_joiner_begins_on_the_start_and_plays_last() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    let late = world.enter("Cy");
    assert_eq!(world.player(late, 2).tile.unwrap().0, 0);
    assert_eq!(world.view(late).history, world.view(HOST).history);
    world.take_turn(1);
    world.take_turn(late);
    assert!(world.player(late, 0).active);
}

#[test]
fn a_piece_keeps_its_id_when_seats_shift_and_a_newcomer_in_its_colour_gets_another() {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    let [bo, cy] = [1, 2].map(|seat| world.player(HOST, seat));
    world.command(1, Command::Leave);
    world.run(100);
    let late = world.enter("Di");
    let [moved, di] = [1, 2].map(|seat| world.player(late, seat));
    assert_eq!((moved.piece, moved.piece.player()), (cy.piece, cy.id));
    assert_eq!(di.colour, bo.colour);
    assert_ne!(u64::from(di.piece), u64::from(bo.piece));
}

/// Opens the invite link with a new key, in the browser that has this number.
fn join_from(world: &mut World, name: &str, browser: u8) -> usize {
    let (tab, code) = (world.new_tab(name), world.code());
    world.open(tab, |now, device| Peer::join(now, device.in_browser([browser; 32], Vec::new()), code));
    world.run(1_000);
    tab
}

#[test]
fn a_removed_browser_comes_back_only_with_the_hosts_consent_under_any_key_or_name() {
    let mut world = World::lobby(&["Ana"]);
    let eve = join_from(&mut world, "Eve", 1);
    world.command(HOST, Command::Remove(world.player(HOST, 1).id));
    world.until(1_000, |world| world.status(eve) == Status::Removed);
    world.reload(HOST);
    let bo = join_from(&mut world, "Bo", 2);
    assert_eq!(world.status(bo), Status::Seated);

    let gives_up = join_from(&mut world, "Eva", 1);
    assert_eq!(world.view(HOST).entry_requests[0].name, "Eva");
    world.kill(gives_up);
    world.until(9_000, |world| world.view(HOST).entry_requests.is_empty());
    for (granted, outcome) in [(false, Status::Failed(Failure::Unwelcome)), (true, Status::Seated)] {
        let again = join_from(&mut world, "Eva", 1);
        world.throughout(120_000, |world| world.status(again) == Status::AwaitingConsent);
        assert!(world.view(again).players.is_empty() && world.tabs[again].connections == 1);
        world.command(HOST, Command::AnswerEntryRequest(world.view(HOST).entry_requests[0].id, granted));
        world.until(1_000, |world| world.status(again) == outcome);
    }
    assert_eq!(world.names(HOST), ["Ana", "Bo", "Eva"]);
}

#[test]
fn a_newcomer_gets_a_character_that_is_free_while_there_is_one() {
    let mut world = World::new(1);
    let (host, characters) = (world.new_tab("Ana"), ["duck", "tank", "cat"].map(String::from).to_vec());
    world.open(host, |now, device| Peer::create(now, device.in_browser([1; 32], characters)));
    for name in ["Bo", "Cy", "Di"] {
        world.join(name);
        world.run(1_000);
    }
    let characters: Vec<_> = world.view(host).players.into_iter().map(|player| player.character).collect();
    assert_eq!(characters, ["tank", "duck", "cat", "tank"]);
}
