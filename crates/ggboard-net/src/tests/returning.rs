//! Everyone leaves, and comes back with saves of different ages.

use super::script::{HOST, board_file, pack};
use super::simulator::for_seeds;
use super::world::World;
use crate::wire::link::ToHost;
use crate::{BoardStatus, Command, Happening, Stage, Status};

const BO: usize = 1;
const CY: usize = 2;

/// Ana closes her tab after a round, and Bo and Cy after four more turns. Then so many milliseconds pass.
fn parted(absence_ms: u64) -> World {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    [HOST, BO, CY].into_iter().for_each(|tab| world.take_turn(tab));
    world.close(HOST);
    [BO, CY, BO, CY].into_iter().for_each(|tab| world.take_turn(tab));
    world.close(CY);
    world.close(BO);
    world.run(absence_ms);
    world
}

fn return_first(world: &mut World, tab: usize) {
    world.resume_from_home(tab);
    world.until(10_000, |world| world.view(tab).hosting && world.status(tab) == Status::Seated);
}

fn answer(world: &mut World, take: bool) {
    world.command(HOST, Command::AnswerLaterGame(world.view(HOST).later_game.unwrap().id, take));
    world.run(2_000);
}

#[test]
fn the_host_is_told_how_much_later_a_guests_save_is_and_can_take_it() {
    // While the server still holds the code, and after it has forgotten the room.
    for absence_ms in [1_000, 60_000, 3_600_000] {
        let mut world = parted(absence_ms);
        let later = world.saved_room(BO);
        return_first(&mut world, HOST);
        world.reopen(BO);
        world.run(2_000);
        world.reload(BO);
        world.run(60_000);
        assert!(world.view(BO).keeps_later_game && world.status(BO) == Status::Seated);
        assert_eq!(world.saved_room(BO).history, later.history, "nothing is saved over it before the choice");
        let offer = world.view(HOST).later_game.unwrap();
        assert_eq!(
            (offer.name.as_str(), offer.moves_gained, offer.moves_lost, offer.winner),
            ("Bo", 4, 0, None)
        );

        answer(&mut world, true);
        let view = world.view(BO);
        assert_eq!((&view.game, view.paused, view.keeps_later_game), (&later.snapshot.game, true, false));
        assert_eq!(
            offer.tiles,
            view.players.into_iter().map(|it| (it.name, it.tile.unwrap())).collect::<Vec<_>>()
        );
        assert_eq!(view.history.last().unwrap().what, Happening::BroughtLaterGame);
        world.reopen(CY);
        world.run(2_000);
        assert_eq!(world.view(HOST).later_game, None);
        world.command(HOST, Command::SetPaused(false));
        world.finish(&[HOST, BO, CY]);
    }
}

#[test]
fn a_host_that_does_without_is_not_asked_again_by_the_next_with_the_same_moves() {
    let mut world = parted(3_600_000);
    return_first(&mut world, HOST);
    let game = world.view(HOST).game;
    world.reopen(BO);
    world.run(2_000);
    answer(&mut world, false);
    world.reload(HOST);
    world.reopen(CY);
    world.throughout(10_000, |world| world.view(HOST).later_game.is_none());
    assert_eq!([BO, CY].map(|tab| world.saved_room(tab).snapshot.game), [game.clone(), game]);
}

#[test]
fn a_later_save_is_offered_even_after_the_older_one_was_played_further() {
    let mut world = parted(3_600_000);
    world.reopen(HOST);
    world.take_turn(HOST);
    world.run(15_000);
    (0..5).for_each(|_| world.take_turn(HOST));
    world.reopen(BO);
    world.run(2_000);
    let offer = world.view(HOST).later_game.unwrap();
    assert_eq!((offer.moves_gained, offer.moves_lost), (4, 6));
    world.take_turn(HOST);
    world.take_turn(BO);
    assert_eq!(world.view(HOST).later_game.unwrap().moves_lost, 8, "play does not wait for the answer");
}

#[test]
fn a_founder_that_brings_the_later_save_is_asked_itself() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.close(BO);
    world.finish(&[HOST]);
    world.close(HOST);
    world.run(3_600_000);
    return_first(&mut world, BO);
    world.resume_from_home(HOST);
    world.run(2_000);
    assert_eq!(world.view(HOST).later_game.unwrap().winner.as_deref(), Some("Ana"));
    answer(&mut world, true);
    assert!(matches!(world.view(BO).stage, Stage::Won(_)) && !world.view(BO).paused);
}

#[test]
fn a_later_game_on_another_board_with_other_players_is_taken_whole() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.close(HOST);
    world.until(5_000, |world| world.view(BO).hosting);
    let other = pack(&board_file(90, &[]));
    world.command(BO, Command::Remove(world.player(BO, 0).id));
    let cy = world.enter("Cy");
    for command in [Command::ReturnToLobby, Command::SetBoard(other.clone()), Command::Start] {
        world.command(BO, command);
    }
    world.run(1_000);
    let game = world.view(BO).game;
    [cy, BO].into_iter().for_each(|tab| world.close(tab));
    world.run(3_600_000);

    return_first(&mut world, HOST);
    let newcomer = world.enter("Di");
    // Bo would not follow a host that he had removed, and Cy never saw her: only a forgetful Bo gets in.
    let mut saved = world.saved_room(BO);
    saved.roster.barred.clear();
    saved.roster.enrol(world.peer(HOST).local.key);
    world.tabs[BO].saved = Some(crate::saved::to_bytes(&saved, Some(&other)));
    world.reopen(BO);
    world.run(2_000);
    assert_eq!(world.tabs[BO].stored_board.as_ref(), Some(&other), "the later game's board is kept too");
    answer(&mut world, true);
    world.run(5_000);
    assert_eq!(world.view(HOST).board, BoardStatus::Ready(other));
    assert_eq!(world.names(newcomer)[..2], ["Bo", "Cy"]);
    assert_eq!(world.view(newcomer).game.unwrap().active(), game.unwrap().active());
}

#[test]
fn a_copy_that_is_unsound_or_sent_twice_costs_the_link_and_changes_nothing() {
    for twice in [false, true] {
        let mut world = World::game(&["Ana", "Bo"]);
        let mut room = world.room(BO).clone();
        room.history.entries.clear();
        if twice {
            world.send_to_host(BO, &ToHost::Later(Box::new(room.clone())));
            world.throughout(1_000, |world| world.is_direct(BO));
        } else {
            room.snapshot.dice.clear();
        }
        world.send_to_host(BO, &ToHost::Later(Box::new(room)));
        world.until(100, |world| !world.player(HOST, BO).connected);
        assert_eq!(world.view(HOST).later_game, None);
    }
}

/// All play, and leave one by one. Gives the furthest that the game got.
fn play_and_leave(world: &mut World, tabs: usize) -> u32 {
    let mut present: Vec<_> = (0..tabs).collect();
    while !present.is_empty() {
        for _ in 0..world.rng.below(40) {
            for &tab in &present {
                world.tabs[tab].plays = true;
                world.with_peer(tab, |_, _| {});
                world.tabs[tab].plays = false;
            }
            world.run(700);
        }
        let tab = present.swap_remove(world.rng.below(present.len()));
        if world.rng.below(3) == 0 { world.kill(tab) } else { world.close(tab) }
    }
    (0..tabs).map(|tab| world.saved_room(tab).snapshot.moves).max().unwrap()
}

#[test]
fn the_simulator_loses_no_move_whoever_leaves_and_returns_in_whatever_order() {
    for_seeds(0..100, |seed| {
        let mut world = World::new(seed);
        world.create("Ana");
        let board = pack(&board_file(world.rng.pick(&[20, 120]).unwrap(), &[]));
        world.command(HOST, Command::SetBoard(board));
        let tabs = 2 + world.rng.below(3);
        (1..tabs).for_each(|_| _ = world.enter("Bo"));
        world.command(HOST, Command::Start);
        world.run(100);

        for _evening in 0..2 {
            let furthest = play_and_leave(&mut world, tabs);
            let latest = (0..tabs)
                .map(|tab| world.saved_room(tab))
                .find(|room| room.snapshot.moves == furthest)
                .unwrap();
            let absence_ms = world.rng.pick(&[20_000, 200_000, 1_000_000]).unwrap();
            world.run(absence_ms);

            let mut absent: Vec<_> = (0..tabs).collect();
            while !absent.is_empty() {
                let tab = absent.swap_remove(world.rng.below(absent.len()));
                world.resume_from_home(tab);
                let pause_ms = world.rng.pick(&[0, 1_000, 20_000]).unwrap();
                world.run(pause_ms);
                let saved = (0..tabs).map(|tab| world.saved_room(tab).snapshot.moves).max();
                assert_eq!(
                    saved,
                    Some(furthest),
                    "the latest save was overwritten, or somebody was played for"
                );
            }
            world.run(20_000);
            if let Some(later) = world.view(HOST).later_game {
                assert_eq!(later.moves_gained + world.room(HOST).snapshot.moves - later.moves_lost, furthest);
                answer(&mut world, true);
            }
            for tab in 0..tabs {
                let (view, saved) = (world.view(tab), world.saved_room(tab));
                assert_eq!((view.status, view.hosting, view.later_game), (Status::Seated, tab == HOST, None));
                assert_eq!((saved.snapshot.moves, &saved.snapshot.dice), (furthest, &latest.snapshot.dice));
            }
            world.command(HOST, Command::SetPaused(false));
        }
        world.finish(&(0..tabs).collect::<Vec<_>>());
    });
}
