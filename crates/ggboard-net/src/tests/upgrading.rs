//! Under which names a device finds its board and game again, after an upgrade and ever after.

use super::formats::{BOARD_PACK_1, SAVED_GAME_1, tab_of_joao};
use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::{
    BoardHash, BoardPack, BoardStatus, Command, Ground, Notice, Peer, SavedGame, Stage, Status, Unopened,
};

fn old_pack() -> BoardPack {
    BoardPack::from_bytes(BOARD_PACK_1.to_vec()).unwrap()
}

fn compiled_again() -> BoardPack {
    BoardPack::new(old_pack().file(), Ground::BuiltIn("goose".into())).unwrap()
}

fn saved(world: &World, tab: usize) -> SavedGame {
    SavedGame::from_bytes(world.tabs[tab].saved.as_ref().unwrap()).unwrap()
}

#[track_caller]
fn plays_on(world: &mut World, tab: usize) {
    world.until(100, |world| world.status(tab) == Status::Seated);
    assert_eq!((world.view(tab).stage, world.player(tab, 0).tile.unwrap().0), (Stage::Playing, 15));
}

#[test]
fn a_version_1_pack_is_found_under_its_old_hash_at_every_later_reload() {
    let mut world = World::new(1);
    let stored_again = BoardPack::from_bytes(old_pack().as_bytes().to_vec()).unwrap();
    let tab = tab_of_joao(&mut world, SAVED_GAME_1, stored_again);
    for _ in 0..3 {
        plays_on(&mut world, tab);
        assert_ne!(world.tabs[tab].saved.as_deref(), Some(SAVED_GAME_1));
        assert_eq!(saved(&world, tab).board(), Some(BoardHash::of(BOARD_PACK_1)));
        world.reload(tab);
    }
}

#[test]
fn guests_get_a_version_1_pack_under_the_hash_of_its_public_part() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(old_pack()));
    world.run(500);
    assert_eq!(world.view(1).board, BoardStatus::Ready(old_pack()));
    assert_eq!(saved(&world, 1).board(), Some(compiled_again().hash()));
    assert_eq!(saved(&world, HOST).board(), Some(old_pack().hash()));
    assert_ne!(compiled_again().hash(), old_pack().hash());
}

#[test]
fn a_version_1_saved_game_resumes_on_its_file_compiled_again_which_is_then_stored() {
    let mut world = World::new(1);
    let tab = tab_of_joao(&mut world, SAVED_GAME_1, old_pack());
    world.close(tab);
    let game = SavedGame::from_bytes(SAVED_GAME_1).unwrap();
    world.open(tab, |now, device| Peer::resume(now, device, game, Some(compiled_again())));
    plays_on(&mut world, tab);
    world.reload(tab);
    plays_on(&mut world, tab);
    assert_eq!(saved(&world, tab).board(), Some(compiled_again().hash()));
}

#[test]
fn a_saved_game_knows_its_file_even_if_that_compiles_to_other_bytes_and_knows_no_other() {
    for (board, is_known) in [(pack(&board_file(200, &[])), true), (pack(&board_file(201, &[])), false)] {
        let mut world = World::game(&["Ana"]);
        let mut game = saved(&world, HOST);
        game.room.roster.board.as_mut().unwrap().public.hash = BoardHash::of(b"as an earlier release had it");
        world.close(HOST);
        world.open(HOST, |now, device| Peer::resume(now, device, game, Some(board)));
        assert_eq!((world.view(HOST).stage, world.has_board(HOST)), (Stage::Playing, is_known));
    }
}

#[test]
fn a_game_resumed_without_its_board_asks_for_it_by_the_old_hash_and_takes_it() {
    let mut world = World::new(1);
    let tab = tab_of_joao(&mut world, SAVED_GAME_1, pack(&board_file(5, &[])));
    assert!(world.tabs[tab].notices.contains(&Notice::BoardWanted(old_pack().hash())));
    world.command(tab, Command::OfferBoard(old_pack()));
    world.until(20_000, |world| world.peer(tab).is_hosting());
    plays_on(&mut world, tab);
}

#[test]
fn the_pages_readers_hand_version_1_back_and_read_it_once_it_is_migrated() {
    let old = BOARD_PACK_1.to_vec();
    assert_eq!(BoardPack::from_current_bytes(old.clone()), Err(Unopened::Version1(old)));
    let board = BoardPack::from_current_bytes(old_pack().as_bytes().to_vec()).unwrap();

    let read = SavedGame::from_bytes(SAVED_GAME_1).unwrap();
    let game = SavedGame::from_passing_bytes(&read.to_passing_bytes()).unwrap();
    assert_eq!((&game.room, game.source), (&read.room, read.source));
    assert_eq!(game.board(), Some(board.hash()));

    assert_eq!(BoardPack::from_current_bytes(vec![3]), Err(Unopened::Unreadable));
    assert!(SavedGame::from_passing_bytes(&[3]).is_none());
}
