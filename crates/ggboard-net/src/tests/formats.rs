//! Stored formats, which every later release must still open. The samples are frozen: never remake them.

use ggboard_rules::{Event, Seat, TileId};

use super::world::World;
use crate::{BoardPack, Command, Happening, Pace, SaveError, SavedGame, SecretKey, Stage, Status};

pub(super) const SAVED_GAME_1: &[u8] = include_bytes!("../../samples/saved-game-v1.bin");
pub(super) const BOARD_PACK_1: &[u8] = include_bytes!("../../samples/board-pack-v1.bin");

/// Opens the page of the samples' host, with this in its storage.
pub(super) fn tab_of_joao(world: &mut World, saved: &[u8], board: BoardPack) -> usize {
    let tab = world.new_tab("João");
    world.tabs[tab].key = SecretKey::from_bytes([1; 32]);
    (world.tabs[tab].saved, world.tabs[tab].stored_board) = (Some(saved.to_vec()), Some(board));
    world.reopen(tab);
    tab
}

#[test]
fn a_version_1_board_pack_opens_under_the_hash_that_its_saved_game_names() {
    let pack = BoardPack::from_bytes(BOARD_PACK_1.to_vec()).unwrap();
    assert_eq!((pack.board().tiles().len(), pack.built_in()), (41, Some("goose")));
    assert_eq!(SavedGame::from_bytes(SAVED_GAME_1).unwrap().board(), Some(pack.hash()));
}

#[test]
fn a_version_1_saved_game_opens_and_is_played_to_its_end() {
    let saved = SavedGame::from_bytes(SAVED_GAME_1).unwrap();
    assert_eq!((saved.code().as_str(), saved.stage()), ("XGQ8KY", Stage::Playing));
    assert_eq!(saved.names(), ["João", "李明", "Bot"]);

    let mut world = World::new(1);
    let tab = tab_of_joao(&mut world, SAVED_GAME_1, BoardPack::from_bytes(BOARD_PACK_1.to_vec()).unwrap());
    world.until(100, |world| world.status(tab) == Status::Seated);

    let view = world.view(tab);
    let seats: Vec<_> =
        view.players.iter().map(|player| (player.tile.unwrap().0, player.active, player.bot)).collect();
    assert_eq!(seats, [(15, true, false), (0, false, false), (23, false, true)]);
    assert_eq!(view.players[1].dice, [2, 0, 0, 2, 1, 0]);
    assert_eq!(
        (view.settings.pace, view.settings.locked, view.settings.turn_timer),
        (Pace::Fast, true, Some(30))
    );
    let landed = Event::Landed { seat: Seat::new(2).unwrap(), tile: TileId(23) };
    assert_eq!((view.history.len(), &view.history[44].what), (45, &Happening::Played(landed)));

    world.command(tab, Command::SetBotsForAway(true));
    world.finish(&[tab]);
}

#[test]
fn a_damaged_or_newer_saved_game_is_refused() {
    for at in 0..SAVED_GAME_1.len() {
        let mut changed = SAVED_GAME_1.to_vec();
        changed[at] ^= 2;
        let expected = if matches!(at, 4 | 5) { SaveError::Newer } else { SaveError::Damaged };
        assert_eq!(SavedGame::from_bytes(&changed).unwrap_err(), expected, "byte {at}");
        assert_eq!(SavedGame::from_bytes(&SAVED_GAME_1[..at]).unwrap_err(), SaveError::Damaged);
    }
}
