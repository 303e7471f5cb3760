//! Boards on their way to guests, and in storage.

use super::network::Stream;
use super::script::{HOST, board_file, long_board, pack, png};
use super::world::World;
use crate::{BoardPack, BoardStatus, Channel, Command, Ground, Notice, PackError, Refusal, Stage, Status};

/// A board on a picture of exactly this many bytes. They are pixel data, since nothing else is sent.
pub(super) fn pictured(file: &str, bytes: usize) -> BoardPack {
    BoardPack::new(file.as_bytes(), Ground::Picture(photo(bytes))).unwrap()
}

pub(super) fn photo(bytes: usize) -> Vec<u8> {
    /// A chunk's length, type and checksum.
    const FRAME: usize = 12;
    let mut picture = png(4, 3);
    picture.extend(((bytes - picture.len() - FRAME) as u32).to_be_bytes());
    picture.extend(b"IDAT");
    picture.resize(bytes, 0);
    picture
}

fn board_of(bytes: usize) -> BoardPack {
    pictured(&board_file(200, &[]), bytes)
}

fn received(world: &World, tab: usize) -> u32 {
    match world.view(tab).board {
        BoardStatus::Loading { received, .. } => received,
        other => panic!("{other:?}"),
    }
}

#[test]
fn boards_around_64_kib_and_of_3_mb_arrive_whole_by_either_way() {
    for bytes in [65_535, 65_536, 65_537, 3_000_000] {
        let board = board_of(bytes);
        assert_eq!(board.picture().unwrap().len(), bytes);
        let mut world = World::lobby(&["Ana", "Bo"]);
        let relayed = world.new_tab("Cy");
        world.tabs[relayed].faults.no_udp = true;
        world.open_link(relayed);
        world.command(HOST, Command::SetBoard(board.clone()));
        world.run(15_000);
        for guest in [1, relayed] {
            assert_eq!(world.view(guest).board, BoardStatus::Ready(board.clone()));
            assert!(world.tabs[guest].stored_board.as_ref().unwrap().picture() == board.picture());
        }
    }
}

#[test]
fn a_late_joiner_is_seated_before_its_board_comes_and_rolls_are_answered_meanwhile() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(board_of(3_000_000)));
    world.command(HOST, Command::Start);
    world.take_turn(HOST);
    world.until(5_000, |world| world.view(1).prompt.is_some());

    let late = world.join("Cy");
    world.until(1_000, |world| world.status(late) == Status::Seated);
    assert_eq!((received(&world, late), world.view(late).stage), (0, Stage::Playing));
    world.until(1_000, |world| world.is_direct(late));
    world.command(1, Command::Roll);
    assert_eq!(world.until(100, |world| world.rolls(1, 1) == 1 && world.rolls(late, 1) == 1), 20);
    world.run(50);
    assert!((1..3_000_000).contains(&received(&world, late)));
    world.finish(&[HOST, 1, late]);
}

#[test]
fn a_download_goes_on_where_its_link_broke() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(board_of(3_000_000)));
    world.run(150);
    assert!(received(&world, 1) > 1_000_000);
    world.drop_connections(1);
    world.until(5_000, |world| world.has_board(1));
    assert!(world.tabs[1].received < 3_400_000);
}

#[test]
fn a_download_goes_on_after_a_chunk_is_lost_on_a_link_that_stays_alive() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::SetBoard(board_of(40_000)));
    world.run(25);
    world
        .network
        .packets
        .retain(|packet| !matches!(packet.stream, Stream::Direct { channel: Channel::Bulk, .. }));
    let waited = world.until(21_000, |world| world.has_board(1));
    assert!(waited > 10_000, "the chunks were not lost");
}

#[test]
fn a_host_that_keeps_changing_its_mind_ends_with_everyone_on_its_last_board() {
    let boards = [board_of(600_000), board_of(700_000)];
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.network.delay_ms = (5, 30);
    for change in 0..9 {
        world.command(HOST, Command::SetBoard(boards[change % 2].clone()));
        world.run(change as u64 * 7);
    }
    world.run(2_000);
    assert_eq!((world.view(1).board, world.tabs[1].connections), (BoardStatus::Ready(boards[0].clone()), 1));
}

#[test]
fn a_stored_board_saves_the_download_and_another_is_ignored() {
    let (mut world, board) = (World::lobby(&["Ana"]), board_of(3_000_000));
    world.command(HOST, Command::SetBoard(board.clone()));
    let guest = world.join("Bo");
    world.until(1_000, |world| world.tabs[guest].notices.contains(&Notice::BoardWanted(board.hash())));
    world.command(guest, Command::OfferBoard(board.clone()));
    world.command(guest, Command::OfferBoard(long_board()));
    world.run(5_000);
    assert_eq!(world.view(guest).board, BoardStatus::Ready(board));
    assert!(world.tabs[guest].received < 300_000);
}

#[test]
fn the_board_cannot_change_under_a_game() {
    let mut world = World::game(&["Ana"]);
    world.command(HOST, Command::SetBoard(pack(&board_file(5, &[]))));
    assert_eq!(world.refusals(HOST), [Refusal::NotNow]);
    assert_eq!(world.view(HOST).board, BoardStatus::Ready(long_board()));
}

#[test]
fn a_pack_gives_back_its_file_and_its_ground() {
    let file = board_file(5, &[]);
    let stored = |ground| {
        BoardPack::from_bytes(BoardPack::new(file.as_bytes(), ground).unwrap().as_bytes().to_vec()).unwrap()
    };
    let (pictured, built_in) = (stored(Ground::Picture(png(4, 3))), stored(Ground::BuiltIn("goose".into())));
    assert_eq!(
        (pictured.file(), pictured.picture(), pictured.built_in()),
        (file.as_bytes(), Some(&png(4, 3)[..]), None)
    );
    assert_eq!(
        (built_in.file(), built_in.picture(), built_in.built_in()),
        (file.as_bytes(), None, Some("goose"))
    );
}

#[test]
fn a_bad_board_picture_or_id_makes_no_pack() {
    let with = |ground| BoardPack::new(board_file(5, &[]).as_bytes(), ground).unwrap_err();
    assert!(matches!(BoardPack::new(b"[]", Ground::Plain), Err(PackError::Invalid(_))));
    assert!(matches!(with(Ground::Picture(b"<svg/>".to_vec())), PackError::Picture(_)));
    let without_a_scan = b"\xff\xd8\xff\xc0\0\x11\x08\0\x03\0\x04".to_vec();
    assert!(matches!(with(Ground::Picture(without_a_scan)), PackError::Picture(_)));
    assert!(matches!(with(Ground::Picture(png(10_275, 6_675))), PackError::Picture(_)));
    assert!(matches!(
        with(Ground::Picture([png(4, 3), vec![0; 16 << 20]].concat())),
        PackError::PictureTooHeavy
    ));
    for id in ["", "../goose", "//example.org", "Goose", &"a".repeat(33)] {
        assert!(matches!(with(Ground::BuiltIn(id.into())), PackError::BadId), "{id}");
    }
    assert!(matches!(BoardPack::from_bytes(vec![2, 0, 0]), Err(PackError::Unreadable)));
}
