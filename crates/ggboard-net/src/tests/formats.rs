//! Stored formats, which every later release must still open. The samples are frozen: never remake them.

use ggboard_rules::{Board, Event, Seat, TileId};

use super::script::{HOST, png};
use super::world::World;
use crate::roster::Owner;
use crate::{
    BoardPack, BotLevel, Command, Happening, Pace, SaveError, SavedGame, SecretKey, Stage, Status, key,
    stored,
};

pub(super) const SAVED_GAME_1: &[u8] = include_bytes!("../../samples/saved-game-v1.bin");
pub(super) const BOARD_PACK_1: &[u8] = include_bytes!("../../samples/board-pack-v1.bin");
const SAVED_GAME_2: &[u8] = include_bytes!("../../samples/saved-game-v2.bin");
const BOARD_PACK_2: &[u8] = include_bytes!("../../samples/board-pack-v2.bin");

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
fn a_version_2_board_pack_opens_with_all_its_parts() {
    let pack = BoardPack::from_bytes(BOARD_PACK_2.to_vec()).unwrap();
    assert_eq!(pack.hash().to_string(), "25ddbc06f1bf55b9013aec73945b296f3b7706a41b3c2dcab724886e262846cf");
    assert_eq!((pack.board().tiles().len(), pack.picture()), (13, Some(&png(8, 6)[..])));
    let read = Board::read(pack.file()).unwrap();
    assert_eq!((pack.board().public(), pack.board().picture()), (read.public(), read.picture()));
}

#[test]
fn a_version_2_saved_game_opens_and_is_played_to_its_end() {
    let saved = SavedGame::from_bytes(SAVED_GAME_2).unwrap();
    assert_eq!((saved.code().as_str(), saved.room.roster.barred.len()), ("6R9V4D", 1));
    assert_eq!(saved.names(), ["João", "李明", "Bot"]);
    assert_eq!(saved.room.snapshot.away, [saved.room.roster.members[1].id]);
    assert_eq!(saved.room.roster.face_of(saved.room.roster.wishes[0].member), Some((None, "Vera".into())));

    let mut world = World::new(1);
    let tab = tab_of_joao(&mut world, SAVED_GAME_2, BoardPack::from_bytes(BOARD_PACK_2.to_vec()).unwrap());
    world.until(100, |world| world.status(tab) == Status::Seated);
    let view = world.view(tab);
    let seats: Vec<_> =
        view.players.iter().map(|player| (player.tile.unwrap().0, player.active, player.bot)).collect();
    assert_eq!(seats, [(3, false, false), (2, true, false), (1, false, true)]);
    assert_eq!(view.players[2].dice, [1, 1, 1, 0, 0, 0]);
    assert_eq!(
        (view.settings.pace, view.settings.locked, view.settings.turn_timer),
        (Pace::Fast, true, Some(30))
    );
    let lost = Event::TurnLost { seat: Seat::FIRST, turns_left: 1 };
    assert_eq!((view.history.len(), &view.history[20].what), (21, &Happening::Played(lost)));

    world.command(tab, Command::SetBotsForAway(true));
    world.finish(&[tab]);
}

#[test]
fn a_room_comes_back_from_storage_as_it_was_with_a_winner_who_has_left() {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    world.command(HOST, Command::SetBotsForAway(true));
    world.finish(&[0, 1, 2]);
    let winner = world.view(HOST).game.unwrap().winner().unwrap().index();
    world.command(winner, Command::Leave);
    world.run(5_000);
    let tab = (winner + 1) % 3;
    assert_eq!(world.room(tab).roster.places[winner].owner, Owner::Gone);
    assert_eq!(
        SavedGame::from_bytes(world.tabs[tab].saved.as_ref().unwrap()).unwrap().room,
        *world.room(tab)
    );
}

/// A CBOR map of under 23 fields, with one more: `"teams": [1, 2]`.
fn with_a_later_field(map: &[u8]) -> Vec<u8> {
    [&[map[0] + 1], &map[1..], b"\x65teams\x82\x01\x02"].concat()
}

#[test]
fn version_2_can_gain_a_field_which_defaults_in_what_is_older_and_is_passed_over_by_it() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Later {
        #[serde(default)]
        teams: Vec<u8>,
    }
    let (game, pack) = (&SAVED_GAME_2[6..SAVED_GAME_2.len() - 8], &BOARD_PACK_2[1..]);
    for body in [game, pack] {
        assert_eq!(stored::decode(body), Some(Later { teams: Vec::new() }));
        assert_eq!(stored::decode(&with_a_later_field(body)), Some(Later { teams: vec![1, 2] }));
    }

    let body = with_a_later_field(game);
    let later_game = [&SAVED_GAME_2[..6], &body, &key::digest::<8>(&body)].concat();
    let [now, later] = [SAVED_GAME_2, &later_game].map(|bytes| SavedGame::from_bytes(bytes).unwrap().room);
    assert_eq!(now, later);
    let later_pack = [&BOARD_PACK_2[..1], &with_a_later_field(pack)].concat();
    let [now, later] = [BOARD_PACK_2.to_vec(), later_pack].map(|bytes| BoardPack::from_bytes(bytes).unwrap());
    assert_eq!(now, later);
}

#[test]
fn a_damaged_or_newer_saved_game_is_refused() {
    for (sample, flip) in [(SAVED_GAME_1, 2), (SAVED_GAME_2, 1)] {
        for at in 0..sample.len() {
            let mut changed = sample.to_vec();
            changed[at] ^= flip;
            let expected = if matches!(at, 4 | 5) { SaveError::Newer } else { SaveError::Damaged };
            assert_eq!(SavedGame::from_bytes(&changed).unwrap_err(), expected, "byte {at}");
            assert_eq!(SavedGame::from_bytes(&sample[..at]).unwrap_err(), SaveError::Damaged);
        }
    }
}

#[test]
fn a_damaged_or_newer_board_pack_is_refused_or_still_has_the_same_board_and_picture() {
    let whole = BoardPack::from_bytes(BOARD_PACK_2.to_vec()).unwrap();
    for at in 0..BOARD_PACK_2.len() {
        let mut changed = BOARD_PACK_2.to_vec();
        changed[at] ^= 1;
        if let Ok(pack) = BoardPack::from_bytes(changed) {
            assert!(at > 0 && pack == whole && pack.picture() == whole.picture(), "byte {at}");
        }
        assert!(BoardPack::from_bytes(BOARD_PACK_2[..at].to_vec()).is_err());
    }
}

#[test]
fn a_saved_game_with_sides_and_house_rules_opens_with_its_tally_its_bots_and_its_record() {
    let board =
        BoardPack::from_bytes(include_bytes!("../../samples/board-pack-v2-sides.bin").to_vec()).unwrap();
    let mut world = World::new(1);
    let tab = tab_of_joao(&mut world, include_bytes!("../../samples/saved-game-v2-sides.bin"), board);
    let view = world.view(tab);
    let seats = view.players.iter().map(|player| {
        let tiles = Vec::from_iter(player.pieces.iter().map(|(_, tile)| tile.unwrap().0));
        (player.name.as_str(), player.side, tiles, player.wins, player.level)
    });
    let expected = [
        ("João", 0, vec![3, 100, 100], 1, BotLevel::Easy),
        ("李明", 2, vec![102; 3], 0, BotLevel::Easy),
        ("Bot", 3, vec![5, 103, 103], 0, BotLevel::Expert),
    ];
    assert_eq!(Vec::from_iter(seats), expected);
    assert_eq!((view.game.unwrap().roll(), view.settings.first_seat_opens), (Some(4), true));

    world.finish(&[tab]);
    let beginning =
        "players=2 first=1 keep_one=on captures=on pieces=3 r1+1 r1+3 join join k1 r2+2 c3 remove=2";
    assert!(world.checked_record(tab).to_string().starts_with(beginning));
}
