//! Worlds in a room: pictures come as they are needed, and only a guest that has them all may host.

use ggboard_rules::TileId;
use ggboard_rules::model::data_url;

use super::boards::photo;
use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::{BoardPack, BoardStatus, Command, Status};

/// The tiles up to 2 lie on the last map, and all others on the second. The pictures differ in their length.
fn world_file(picture_bytes: usize) -> String {
    let map = |id: usize| {
        format!(
            r#"{{"id": "m{id}", "image": "{}"}}"#,
            data_url::embed("image/png", &photo(picture_bytes + id))
        )
    };
    let on_map = |tiles: String, id| {
        tiles.replace(
            &format!(r#""id": {id},"#),
            &format!(r#""id": {id}, "map": "m{}","#, if id < 3 { 2 } else { 1 }),
        )
    };
    format!(
        r#"{{"version": 2, "maps": [{}], "tiles": {}}}"#,
        [0, 1, 2].map(map).join(","),
        (0..=60).fold(board_file(60, &[]), on_map)
    )
}

fn pack_at(world: &World, tab: usize) -> Option<BoardPack> {
    if let BoardStatus::Ready(pack) = world.view(tab).board { Some(pack) } else { None }
}

fn pictures_at(world: &World, tab: usize) -> [bool; 3] {
    [0, 1, 2].map(|map| pack_at(world, tab).is_some_and(|pack| pack.picture_of(map).is_some()))
}

/// Ana and Bo at the moment when Bo can first play.
fn as_play_can_begin(board: &BoardPack) -> World {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(board.clone()));
    world.command(HOST, Command::Start);
    world.until(30_000, |world| pack_at(world, 1).is_some_and(|pack| pack.hash() == board.hash()));
    world
}

#[test]
fn play_starts_once_the_map_of_the_start_has_come_and_the_rest_follows() {
    let board = pack(&world_file(3_000_000));
    let mut world = as_play_can_begin(&board);
    assert_eq!(pictures_at(&world, 1), [false, false, true]);
    let early = pack_at(&world, 1).unwrap();
    assert!(world.view(1).game.is_some() && !early.is_whole() && early != board);
    assert!(
        BoardPack::from_bytes(early.as_bytes().to_vec()).is_err(),
        "it would be stored without its pictures"
    );

    world.until(30_000, |world| pictures_at(world, 1) == [true; 3]);
    let whole = pack_at(&world, 1).unwrap();
    assert!(whole == board && (0..3).all(|map| whole.picture_of(map) == board.picture_of(map)));
    assert_eq!(pack(std::str::from_utf8(whole.file()).unwrap()), board);
}

#[test]
fn a_late_joiner_first_gets_the_map_that_play_has_got_to() {
    let mut world = World::lobby(&["Ana"]);
    world.command(HOST, Command::SetBoard(pack(&world_file(1_000_000))));
    world.command(HOST, Command::Start);
    (0..4).for_each(|_| world.take_turn(HOST));
    let late = world.join("Bo");
    world.until(30_000, |world| pack_at(world, late).is_some());
    assert_eq!(pictures_at(&world, late), [false, true, false]);
    let trodden = world.view(late).trodden().unwrap();
    assert_eq!((trodden.first(), trodden.last().copied()), (Some(&TileId(1)), world.player(HOST, 0).tile));
}

#[test]
fn a_guest_that_lacks_a_picture_does_not_host_with_the_world_and_one_that_has_all_does() {
    let board = pack(&world_file(3_000_000));
    let mut early = as_play_can_begin(&board);
    early.kill(HOST);
    early.throughout(60_000, |world| !world.peer(1).is_hosting() || pack_at(world, 1).is_none());

    let mut world = as_play_can_begin(&board);
    world.until(30_000, |world| pictures_at(world, 1) == [true; 3]);
    world.kill(HOST);
    world.until(30_000, |world| world.peer(1).is_hosting() && world.status(1) == Status::Seated);
    let late = world.join("Cy");
    world.until(30_000, |world| pack_at(world, late).as_ref() == Some(&board));
}

#[test]
fn maps_that_share_a_picture_hold_it_once() {
    let image = data_url::embed("image/png", &photo(5_000));
    let maps =
        format!(r#"[{{"id": "a", "image": "{image}"}}, {{"id": "b"}}, {{"id": "c", "image": "{image}"}}]"#);
    let board = pack(&format!(r#"{{"version": 2, "maps": {maps}, "tiles": {}}}"#, board_file(9, &[])));
    assert_eq!(
        [0, 1, 2, 3].map(|map| board.picture_of(map).map(<[u8]>::len)),
        [Some(5_000), None, Some(5_000), None]
    );
    assert_eq!(board.label().picture_bytes, 5_000);
}

/// Never edit the sample.
#[test]
fn the_frozen_pack_of_a_world_opens_whole() {
    let stored =
        BoardPack::from_bytes(include_bytes!("../../samples/board-pack-v2-world.bin").to_vec()).unwrap();
    assert_eq!([0, 1].map(|map| stored.picture_of(map).unwrap().len()), [60, 70]);
    assert_eq!(BoardPack::new(stored.file(), crate::Ground::Plain).unwrap(), stored);
    let [yard, cellar] = [0, 1].map(|map| stored.board().maps()[map].scenery());
    assert_eq!((yard.relief.at([3, 1]), yard.props[1].turn, cellar.fog), (100, 270, true));
    assert_eq!(format!("{:?}", (cellar.props[0].kind, cellar.light)), "(Dragon, Indoors)");
}
