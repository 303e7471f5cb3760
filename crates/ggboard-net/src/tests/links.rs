//! Data channels that are blocked, slow or cut, and the relay that stands in for them.

use super::script::{HOST, board_file, png};
use super::world::World;
use crate::{BoardPack, Command, Ground, LinkKind, Notice, Status};

#[test]
fn with_udp_blocked_the_game_is_played_through_the_relay() {
    let mut world = World::lobby(&["Ana"]);
    world.tabs[HOST].faults.no_udp = true;
    let guest = world.enter("Bo");
    world.command(HOST, Command::Start);
    world.finish(&[HOST, guest]);
    assert_eq!(world.view(guest).link, Some(LinkKind::Relay));
}

#[test]
fn a_data_channel_that_opens_late_takes_over_without_losing_a_frame() {
    // The relay is slow and uneven, so direct frames overtake those still in it.
    for handshake_ms in (12_000..12_400).step_by(40) {
        let mut world = World::lobby(&["Ana"]);
        (world.handshake_ms, world.network.delay_ms) = (handshake_ms, (10, 100));
        let guest = world.join("Bo");
        world.until(6_000, |world| world.status(guest) == Status::Seated);
        assert_eq!(world.view(guest).link, Some(LinkKind::Relay));
        world.run(10_000);
        world.tabs[guest].notices.clear();
        for change in 0..400 {
            world.command(HOST, Command::SetLocked(change % 2 == 0));
            world.command(HOST, Command::AddBot(super::script::profile("Bot")));
            world.command(HOST, Command::Remove(world.player(HOST, 2).id));
            world.run(10);
        }
        world.run(1_000);
        assert!(world.is_direct(guest));
        assert_eq!(world.tabs[guest].connections, 1);
        assert!(world.tabs[guest].notices.iter().all(|notice| matches!(notice, Notice::Happened(_))));
        assert_eq!(world.tabs[guest].notices.len(), 800);
        assert_eq!(world.room(guest), world.room(HOST));
    }
}

#[test]
fn a_cut_data_channel_falls_back_to_the_relay_in_time_and_is_direct_again_later() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    world.tabs[1].faults.no_udp = true;
    world.until(13_000, |world| world.view(1).link == Some(LinkKind::Relay));
    world.take_turn(1);
    world.run(60_000);
    world.tabs[1].faults.no_udp = false;
    world.until(30_000, |world| world.is_direct(1));
    world.finish(&[HOST, 1]);
}

#[test]
fn a_silent_link_revives_without_the_server() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.stop_server();
    world.set_offline(1, true);
    world.run(25_000);
    world.set_offline(1, false);
    world.until(1_000, |world| world.is_direct(1) && world.player(HOST, 1).connected);
}

#[test]
fn tries_at_a_data_channel_back_off() {
    let mut world = World::lobby(&["Ana"]);
    world.tabs[HOST].faults.no_udp = true;
    let guest = world.enter("Bo");
    world.throughout(3_600_000, |world| world.status(guest) == Status::Seated);
    assert!((10..=20).contains(&world.tabs[HOST].connections), "{} in an hour", world.tabs[HOST].connections);
}

#[test]
fn a_page_stays_under_the_browsers_limit_of_connections_and_asks_for_a_reload() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    for _ in 0..520 {
        world.drop_connections(1);
        world.run(11_000);
        assert_eq!(world.status(1), Status::Seated);
    }
    assert!(world.tabs.iter().all(|tab| tab.connections < 500));
    assert!(world.tabs[1].notices.contains(&Notice::ReloadSoon));
}

#[test]
fn a_seat_does_not_wait_for_a_data_channel_but_a_picture_waits_a_while() {
    for (handshake_ms, picture_ms) in [(1_000, 1_000..1_500), (20_000, 4_000..4_500)] {
        let mut world = World::lobby(&["Ana"]);
        let pack = BoardPack::new(board_file(20, &[]).as_bytes(), Ground::Picture(png(8, 8))).unwrap();
        world.command(HOST, Command::SetBoard(pack));
        world.handshake_ms = handshake_ms;
        let guest = world.join("Bo");
        world.until(150, |world| world.status(guest) == Status::Seated);
        assert_eq!((world.view(guest).link, world.view(guest).expects_direct), (Some(LinkKind::Relay), true));
        assert!(picture_ms.contains(&(100 + world.until(5_000, |world| world.has_board(guest)))));
        assert!(!world.view(guest).expects_direct);
    }
}
