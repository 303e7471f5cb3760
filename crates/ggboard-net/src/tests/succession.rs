//! Hosts that reload, vanish and return, and a server that does too.

use super::script::{HOST, board_file, long_board, pack, profile};
use super::world::{Faults, World};
use crate::registry::Limits;
use crate::wire::link::Request;
use crate::{
    BoardStatus, Command, Failure, Happening, Outgoing, Peer, Refusal, SavedGame, ServerStatus, Stage, Status,
};

fn after_turns(names: &[&str], turns: usize) -> World {
    let mut world = World::game(names);
    (0..turns).for_each(|turn| world.take_turn(turn % names.len()));
    world
}

fn all_seated(world: &World, tabs: &[usize]) -> bool {
    tabs.iter().all(|tab| world.status(*tab) == Status::Seated)
}

#[test]
fn a_host_that_reloads_on_turn_seven_keeps_its_code_and_state() {
    for says_goodbye in [true, false] {
        let mut world = after_turns(&["Ana", "Bo", "Cy"], 6);
        let before = world.view(HOST);
        if says_goodbye {
            world.close(HOST)
        } else {
            world.kill(HOST)
        }
        world.run(2_000);
        world.reopen(HOST);
        world.until(5_000, |world| {
            world.view(HOST).players == before.players && all_seated(world, &[HOST, 1, 2])
        });
        let after = world.view(HOST);
        assert!(after.hosting);
        assert_eq!((after.code, after.game, after.history), (before.code, before.game, before.history));
        world.enter("Di");
        world.finish(&[HOST, 1, 2, 3]);
    }
}

#[test]
fn others_play_on_within_five_seconds_of_a_close_and_twelve_of_a_crash_whoever_s_turn_it_is() {
    let close_socket_only = |world: &mut World, tab| {
        world.obey(tab, Outgoing::CloseServer);
        world.kill(tab);
    };
    let ends =
        [(World::close as fn(&mut World, usize), 5_000), (close_socket_only, 5_000), (World::kill, 12_000)];
    for (end, limit_ms) in ends {
        // At every phase of the server's ticks and pings, on a network that takes 150 ms each way to it.
        for (turns, moment_ms) in (3..6).flat_map(|turns| (0..3_000).step_by(370).map(move |ms| (turns, ms)))
        {
            let mut world = after_turns(&["Ana", "Bo", "Cy"], turns);
            world.network.delay_ms.0 = 150;
            world.run(moment_ms);
            let tiles =
                |world: &World| world.view(2).players.iter().map(|player| player.tile).collect::<Vec<_>>();
            let before = tiles(&world);
            end(&mut world, HOST);
            let next = (turns % 3).max(1);
            world.until(limit_ms, |world| {
                world.view(1).hosting && world.player(1, next).connected && world.view(next).prompt.is_some()
            });
            assert_eq!(tiles(&world), before);
        }
    }
}

#[test]
fn a_host_that_only_loses_its_socket_keeps_the_room() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.obey(HOST, Outgoing::CloseServer);
    world.run(50);
    world.tabs[HOST].faults.no_server = true;
    world
        .throughout(60_000, |world| world.view(HOST).hosting && !world.view(1).hosting && world.is_direct(1));
}

#[test]
fn whoever_created_the_room_hosts_again_on_returning_and_nobody_loses_a_turn() {
    for keeps_its_save in [true, false] {
        let mut world = after_turns(&["Ana", "Bo", "Cy"], 4);
        world.close(HOST);
        world.until(5_000, |world| world.view(1).hosting && world.is_direct(2));
        world.take_turn(1);
        world.take_turn(2);
        let before = world.view(1);

        if keeps_its_save {
            world.reopen(HOST)
        } else {
            world.open_link(HOST)
        }
        world.until(2_000, |world| world.player(2, 0).host && world.room(HOST).snapshot.away.is_empty());
        assert_eq!(world.view(2).history.pop().unwrap().what, Happening::BecameHost);
        assert_eq!((world.view(HOST).code, world.view(HOST).later_game), (before.code, None));
        assert_eq!(world.view(1).prompt, before.prompt);
        world.throughout(30_000, |world| world.view(HOST).hosting);
        world.finish(&[HOST, 1, 2]);
    }
}

#[test]
fn no_other_guest_can_make_the_host_give_way() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.forge(1, Request::TakeOver);
    world.throughout(10_000, |world| world.view(HOST).hosting && world.is_direct(1));
}

#[test]
fn the_room_goes_on_if_its_founder_vanishes_while_it_is_handed_back() {
    let mut world = after_turns(&["Ana", "Bo", "Cy"], 4);
    world.close(HOST);
    world.until(5_000, |world| world.view(1).hosting && world.is_direct(2));
    world.reopen(HOST);
    world.until(2_000, |world| !world.view(1).hosting);
    world.kill(HOST);
    world.until(4_000, |world| all_seated(world, &[1, 2]) && world.player(2, 1).host);
}

#[test]
fn the_last_of_eight_hosts_within_twelve_seconds_when_all_others_vanish() {
    let mut world = World::game(&["A", "B", "C", "D", "E", "F", "G", "H"]);
    (0..7).for_each(|tab| world.kill(tab));
    world.until(12_000, |world| world.view(7).hosting);
}

#[test]
fn a_guest_that_missed_moves_lets_one_that_saw_them_take_over_even_if_its_clock_stood_still() {
    for stops_clock in [false, true] {
        let mut world = World::game(&["Ana", "Bo", "Cy"]);
        world.tabs[1].faults = Faults { frozen: true, stops_clock, ..Faults::default() };
        world.run(70_000);
        world.drop_connections(1);
        world.take_turn(HOST);
        world.take_turn(2);
        world.kill(HOST);
        world.run(4_000);
        world.tabs[1].faults.frozen = false;
        world.until(20_000, |world| world.view(2).hosting && world.status(1) == Status::Seated);
        assert_eq!(world.rolls(1, 2), 1);
    }
}

#[test]
fn a_host_that_leaves_hands_the_room_on_at_once() {
    let mut world = after_turns(&["Ana", "Bo", "Cy"], 3);
    world.command(HOST, Command::Leave);
    world.until(2_000, |world| {
        world.view(1).hosting && world.player(1, 1).connected && world.status(2) == Status::Seated
    });
    assert_eq!(world.names(2), ["Bo", "Cy"]);
    world.finish(&[1, 2]);
}

#[test]
fn a_host_suspended_alone_in_the_lobby_keeps_the_room_for_those_who_wait() {
    for suspended_ms in [6_000, 300_000] {
        let mut world = World::lobby(&["Ana"]);
        let code = world.code();
        world.tabs[HOST].faults.frozen = true;
        let guest = world.join("Bo");
        world.run(5_000);
        world.throughout(suspended_ms - 5_000, |world| world.status(guest) == Status::WaitingForHost);

        world.tabs[HOST].faults.frozen = false;
        world.until(2_000, |world| world.status(guest) == Status::Seated);
        assert_eq!(world.view(HOST).code, code);
    }
}

#[test]
fn a_joiner_stops_waiting_when_the_code_is_no_longer_held() {
    let mut world = World::lobby(&["Ana"]);
    world.kill(HOST);
    let guest = world.join("Bo");
    let waited = world.until(16 * 60_000, |world| world.status(guest) == Status::Failed(Failure::HostGone));
    assert!(waited >= 15 * 60_000);
}

#[test]
fn after_everyone_has_left_the_last_host_resumes_the_saved_game() {
    let mut world = after_turns(&["Ana", "Bo"], 5);
    let before = world.view(HOST);
    world.close(HOST);
    world.close(1);
    world.run(3_600_000);
    assert_eq!(world.server.as_ref().unwrap().counters().rooms, 0);

    let saved = SavedGame::from_bytes(world.tabs[HOST].saved.as_ref().unwrap()).unwrap();
    assert!(saved.was_hosted_by(&world.tabs[HOST].key) && !saved.was_hosted_by(&world.tabs[1].key));
    world.reopen(HOST);
    world.open_link(1);
    world.until(2_000, |world| all_seated(world, &[HOST, 1]) && world.has_board(1));
    assert_eq!((world.view(1).code, world.view(1).game), (before.code, before.game));
}

#[test]
fn a_host_that_lost_its_stored_board_gets_it_from_a_guest() {
    let mut world = after_turns(&["Ana", "Bo"], 2);
    world.tabs[HOST].stored_board = None;
    world.reload(HOST);
    world.until(3_000, |world| world.has_board(HOST) && world.view(HOST).hosting);
    assert_eq!(world.rolls(HOST, 0), 1);
    world.finish(&[HOST, 1]);
}

#[test]
fn a_host_that_lost_its_stored_board_keeps_the_game_until_it_is_given_that_board_again() {
    let mut world = after_turns(&["Ana"], 2);
    let game = world.view(HOST).game;
    world.tabs[HOST].stored_board = None;
    world.reload(HOST);
    world.reload(HOST);
    let late = world.join("Bo");
    world.run(60_000);
    for (tab, status) in [(HOST, Status::Seated), (late, Status::Watching)] {
        let view = world.view(tab);
        assert_eq!((view.status, view.stage, view.board), (status, Stage::Playing, BoardStatus::Missing));
    }
    world.command(HOST, Command::AddBot(profile("Bot")));
    world.command(HOST, Command::Watch);
    world.command(HOST, Command::OfferBoard(pack(&board_file(201, &[]))));
    assert_eq!(world.refusals(HOST), [Refusal::NoBoard, Refusal::NoBoard, Refusal::OtherBoard]);
    assert_eq!(world.saved_room(HOST).snapshot.game, game);

    world.command(HOST, Command::OfferBoard(long_board()));
    world.until(1_000, |world| world.has_board(late));
    assert_eq!((world.view(late).game, world.tabs[HOST].stored_board.clone()), (game, Some(long_board())));
    world.finish(&[HOST]);
}

#[test]
fn a_guest_without_the_board_that_takes_over_keeps_the_game_too() {
    let mut world = after_turns(&["Ana", "Bo"], 2);
    let game = world.view(HOST).game;
    world.close(HOST);
    world.tabs[1].stored_board = None;
    world.reload(1);
    world.until(20_000, |world| world.view(1).hosting);
    world.reopen(HOST);
    world.until(3_000, |world| world.view(1).game == game);
}

#[test]
fn a_lone_host_without_its_save_does_not_wait_for_itself() {
    let mut world = after_turns(&["Ana"], 2);
    world.close(HOST);
    world.open_link(HOST);
    world.until(7_000, |world| world.status(HOST) == Status::Failed(Failure::HostGone));
}

#[test]
fn after_a_partition_the_lower_terms_moves_are_dropped() {
    for server_restarts in [false, true] {
        let mut world = after_turns(&["Ana", "Bo"], 2);
        world.set_offline(HOST, true);
        world.until(20_000, |world| world.view(1).hosting);
        // However often it reloads, a host that is cut off does not outrank the one that played on.
        for _ in 0..3 {
            world.reload(HOST);
            world.run(25_000);
            world.take_turn(HOST);
        }
        world.take_turn(1);
        if server_restarts {
            world.tabs[1].faults.no_server = true;
            world.stop_server();
            world.start_server(Limits::default());
        }
        world.set_offline(HOST, false);
        world.until(15_000, |world| world.view(HOST).server == ServerStatus::Online);
        world.tabs[1].faults.no_server = false;
        world.until(15_000, |world| !world.view(HOST).hosting && all_seated(world, &[HOST, 1]));
        assert_eq!((world.rolls(HOST, 0), world.rolls(HOST, 1)), (1, 2));
    }
}

#[test]
fn a_sleeper_follows_a_host_that_joined_while_it_slept() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.close(1);
    let late = world.enter("Cy");
    world.kill(HOST);
    world.until(20_000, |world| world.view(late).hosting);
    world.reopen(1);
    world.until(2_000, |world| world.status(1) == Status::Seated);
}

#[test]
fn a_game_on_direct_links_never_notices_the_server_and_is_joinable_after_its_return() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.stop_server();
    for turn in 0..10 {
        world.throughout(30_000, |world| world.is_direct(1) && all_seated(world, &[HOST, 1]));
        world.take_turn(turn % 2);
    }
    assert_eq!(world.view(HOST).server, ServerStatus::Unreachable);

    world.start_server(Limits::default());
    let back = world.until(15_000, |world| world.view(HOST).server == ServerStatus::Online);
    let late = world.join("Cy");
    world.until(15_000 - back, |world| world.status(late) == Status::Seated);
    assert!(world.view(HOST).hosting);
}

#[test]
fn a_relayed_guest_does_not_take_the_room_when_it_reaches_a_restarted_server_first() {
    let mut world = World::lobby(&["Ana"]);
    world.tabs[HOST].faults.no_udp = true;
    let guest = world.enter("Bo");
    world.stop_server();
    world.run(60_000);
    world.tabs[HOST].faults.no_server = true;
    world.start_server(Limits::default());
    world.run(6_000);
    world.tabs[HOST].faults.no_server = false;
    world.throughout(30_000, |world| world.view(HOST).hosting && !world.view(guest).hosting);
    assert_eq!(world.status(guest), Status::Seated);
}

#[test]
fn a_host_whose_code_was_taken_gets_a_new_one_and_its_guests_follow() {
    let mut world = World::game(&["Ana", "Bo", "Eve"]);
    let code = world.code();
    world.tabs[2].faults.no_storage = true;
    world.command(HOST, Command::Remove(world.player(HOST, 2).id));
    world.run(100);
    world.close(2);

    // The removed player, with the roster that it had, is the first at a restarted server.
    world.tabs[HOST].faults.no_server = true;
    world.stop_server();
    world.start_server(Limits::default());
    world.reopen(2);
    world.until(30_000, |world| world.view(2).hosting);
    world.run(15_000);
    world.tabs[HOST].faults.no_server = false;
    world.throughout(20_000, |world| world.view(HOST).hosting && world.is_direct(1));
    assert_ne!(world.view(HOST).code, code);
    assert_eq!(world.view(1).code, world.view(HOST).code);
    world.enter("Cy");
    assert_eq!(world.names(1), ["Ana", "Bo", "Cy"]);
}

#[test]
fn a_host_keeps_its_code_when_a_restarted_server_holds_it_for_an_earlier_host() {
    let mut world = World::game(&["Ana"]);
    let code = world.code();
    world.tabs[HOST].faults.no_storage = true;
    let late = world.enter("Bo");
    world.kill(HOST);
    world.until(20_000, |world| world.view(late).hosting);

    world.tabs[late].faults.no_server = true;
    world.stop_server();
    world.start_server(Limits::default());
    world.reopen(HOST);
    world.run(100);
    world.kill(HOST);
    world.run(15_000);
    world.tabs[late].faults.no_server = false;
    world.throughout(60_000, |world| world.view(late).code == code && world.status(late) == Status::Seated);
    world.until(15 * 60_000, |world| world.view(late).server == ServerStatus::Online);
    assert_eq!(world.view(late).code, code);
}

#[test]
fn a_guest_only_device_waits_rather_than_hosts() {
    let mut world = World::lobby(&["Ana"]);
    let (bot, code) = (world.new_tab("Bot"), world.code());
    world.open(bot, |now, device| Peer::join(now, device.guest_only(), code));
    world.run(1_000);
    world.kill(HOST);
    world.run(60_000);
    assert_eq!((world.status(bot), world.view(bot).hosting), (Status::WaitingForHost, false));
}
