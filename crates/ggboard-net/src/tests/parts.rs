//! The parts of a board: what a guest gets, what it need not fetch, and what never leaves the host.

use std::cell::RefCell;
use std::rc::Rc;

use ggboard_rules::model::data_url;
use ggboard_rules::{TileId, limits};

use super::boards::pictured;
use super::script::{HOST, board_file, pack, png};
use super::world::World;
use crate::wire::link::ToHost;
use crate::{BoardHash, BoardPack, BoardStatus, Command, Ground, Status, codec};

const SECRET: &str = "swordfish";

/// A PNG's header, for 4 by 3 pixels.
const INSIDE: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAQAAAADCAIAAAAAAAAA";

fn file_with_secrets() -> String {
    let tiles = board_file(30, &[]);
    format!(
        r#"{{ /* {SECRET} */ "metadata": {{"author": "{SECRET}"}}, "answers": ["{SECRET}"], "tiles": {tiles}}}"#
    )
}

fn holds_the_secret(bytes: &[u8]) -> bool {
    bytes.windows(SECRET.len()).any(|word| word == SECRET.as_bytes())
}

/// From here on, gathers all that the host sends.
fn overhear(world: &mut World) -> Rc<RefCell<Vec<u8>>> {
    let sent = Rc::new(RefCell::new(Vec::new()));
    let log = sent.clone();
    world.tamper =
        Some(Box::new(move |tab, frame| log.borrow_mut().extend(frame.iter().filter(|_| tab == HOST))));
    sent
}

fn board_at(world: &World, tab: usize) -> BoardPack {
    match world.view(tab).board {
        BoardStatus::Ready(pack) => pack,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_guest_gets_the_board_under_the_hosts_hash_and_nothing_else_of_its_file() {
    let (mut world, board) = (World::lobby(&["Ana", "Bo"]), pack(&file_with_secrets()));
    let sent = overhear(&mut world);
    world.command(HOST, Command::SetBoard(board.clone()));
    world.run(500);

    let copy = board_at(&world, 1);
    assert_eq!((copy.hash(), copy.board().public()), (board.hash(), board.board().public()));
    assert!(holds_the_secret(board.file()) && holds_the_secret(board.as_bytes()));
    assert!(![&sent.borrow(), copy.as_bytes(), copy.file()].into_iter().any(holds_the_secret));
    let source = board.source().unwrap().0;
    assert!(!sent.borrow().windows(source.len()).any(|bytes| bytes == source));
    assert_eq!(BoardPack::new(copy.file(), Ground::Plain).unwrap(), board);
}

/// A picture with the secret in a text chunk.
fn signed(picture: Vec<u8>) -> Vec<u8> {
    [&picture, b"\0\0\0\x10tEXtAuthor\0".as_slice(), SECRET.as_bytes(), &[0; 4]].concat()
}

#[test]
fn no_picture_is_sent_with_its_metadata_whether_inside_the_file_beside_it_or_stored_by_version_1() {
    let image = data_url::embed("image/png", &signed(png(4, 3)));
    let file = format!(r#"{{"image": "{image}", "tiles": {}}}"#, board_file(30, &[]));
    let beside = signed(png(8, 6));
    let version_1 =
        [&codec::encode(&(1_u8, None::<String>, file.len() as u32)), file.as_bytes(), &beside].concat();
    let stored = BoardPack::from_bytes(version_1.clone()).unwrap();
    assert_eq!(stored.hash(), BoardHash::of(&version_1), "its saved game would not find it");

    for board in [BoardPack::new(file.as_bytes(), Ground::Picture(beside)).unwrap(), stored] {
        let mut world = World::lobby(&["Ana", "Bo"]);
        let sent = overhear(&mut world);
        world.command(HOST, Command::SetBoard(board));
        world.run(500);
        let copy = board_at(&world, 1);
        assert_eq!(copy.board().picture().unwrap().bytes(), png(4, 3));
        assert_eq!(copy.picture().unwrap(), png(8, 6));
        assert!(!holds_the_secret(&sent.borrow()));
    }
}

#[test]
fn a_label_and_a_name_of_megabytes_travel_as_short_as_they_are_shown() {
    let long = "x".repeat(limits::FILE_BYTES / 2 - 1000);
    let tiles = board_file(5, &[]).replacen(r#""id": 1,"#, &format!(r#""id": 1, "label": "{long}","#), 1);
    let file = format!(r#"{{"name": "{long}", "tiles": {tiles}}}"#);
    let mut world = World::lobby(&["Ana", "Bo"]);
    let sent = overhear(&mut world);
    world.command(HOST, Command::SetBoard(pack(&file)));
    world.run(500);

    for board in [HOST, 1].map(|tab| board_at(&world, tab).board().clone()) {
        assert_eq!(board.tile(TileId(1)).unwrap().label(), "x".repeat(23) + "…");
        assert_eq!(board.name().unwrap().get("en"), "x".repeat(79) + "…");
    }
    assert!(sent.borrow().len() < 5_000 && board_at(&world, HOST).file() == file.as_bytes());
}

#[test]
fn no_hash_fetches_the_private_part() {
    let (mut world, board) = (World::lobby(&["Ana", "Bo"]), pack(&file_with_secrets()));
    world.command(HOST, Command::SetBoard(board.clone()));
    world.run(500);
    let sent = overhear(&mut world);
    for part in [board.source().unwrap(), BoardHash::of(board.file()), BoardHash::of(board.as_bytes())] {
        world.send_to_host(1, &ToHost::Fetch { part, index: 0 });
    }
    world.run(100);
    assert!(sent.borrow().len() < 20, "only pings may follow");

    world.send_to_host(1, &ToHost::Fetch { part: board.hash(), index: 1 });
    world.until(100, |world| !world.player(HOST, 1).connected);
    assert!(!holds_the_secret(&sent.borrow()), "the bytes after the public part were sent");
}

#[test]
fn a_picture_that_a_guest_holds_is_not_fetched_again() {
    let [first, second] = [30, 1_000].map(|tiles| pictured(&board_file(tiles, &[]), 1_000_000));
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(first));
    world.run(2_000);
    let before = world.tabs[1].received;
    world.command(HOST, Command::SetBoard(second.clone()));
    world.run(2_000);
    let copy = board_at(&world, 1);
    assert!(copy == second && copy.picture() == second.picture());
    assert!(world.tabs[1].received - before < 100_000);
}

#[test]
fn a_picture_inside_the_file_and_one_beside_it_each_reach_a_guest_in_their_place() {
    let file = format!(r#"{{"image": "{INSIDE}", "tiles": {}}}"#, board_file(30, &[]));
    for shown in [None, Some(png(4, 3)), Some(png(8, 6))] {
        let board = BoardPack::new(file.as_bytes(), shown.clone().map_or(Ground::Plain, Ground::Picture));
        let mut world = World::lobby(&["Ana", "Bo"]);
        world.command(HOST, Command::SetBoard(board.unwrap()));
        world.run(500);
        let copy = board_at(&world, 1);
        assert_eq!(copy.board().picture().unwrap().bytes(), png(4, 3));
        assert_eq!(copy.picture().unwrap(), shown.unwrap_or(png(4, 3)));
    }
}

#[test]
fn a_picture_that_is_not_what_its_hash_says_is_not_used() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.tamper =
        Some(Box::new(|_, frame| frame.iter_mut().skip(10_000).take(1).for_each(|byte| *byte ^= 1)));
    world.command(HOST, Command::SetBoard(pictured(&board_file(5, &[]), 15_000)));
    world.run(50);
    world.throughout(20_000, |world| !world.has_board(1));
    world.tamper = None;
    world.until(10_000, |world| world.has_board(1));
}

#[test]
fn a_guest_that_takes_over_serves_the_board_and_its_picture() {
    let (mut world, board) = (World::lobby(&["Ana", "Bo"]), pictured(&file_with_secrets(), 50_000));
    world.command(HOST, Command::SetBoard(board.clone()));
    world.command(HOST, Command::Start);
    world.run(1_000);
    world.kill(HOST);
    world.until(30_000, |world| world.peer(1).is_hosting() && world.status(1) == Status::Seated);
    let late = world.enter("Cy");
    let copy = board_at(&world, late);
    assert!(copy == board && copy.picture() == board.picture());
    world.finish(&[1, late]);
}
