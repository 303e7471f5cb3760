//! House rules are the room's: every device plays by them, and none has to fetch the board again.

use ggboard_rules::Board;

use super::lively::{rules, swapping_board};
use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::{BoardPack, BoardStatus, Command, Refusal, Status};

fn board_at(world: &World, tab: usize) -> Board {
    let BoardStatus::Ready(pack) = world.view(tab).board else { panic!("tab {tab} has no board") };
    pack.board().clone()
}

fn short_board() -> BoardPack {
    pack(&board_file(12, &[]))
}

#[test]
fn house_rules_are_the_rules_that_the_file_could_have_stated() {
    let mut world = World::lobby_on(&short_board(), &["Ana", "Bo"]);
    let received = world.tabs[1].received;
    world.command(HOST, Command::SetHouseRules(rules(&short_board(), true, true, 3)));
    world.run(100);
    let stated = pack(&format!(
        r#"{{"version": 2, "rules": {{"dice": [6, 6], "keep_one": true, "meet": "capture", "pieces": 3}}, "tiles": {}}}"#,
        board_file(12, &[])
    ));
    assert_eq!(board_at(&world, 1).public(), stated.board().public());
    assert!(world.tabs[1].received - received < 500, "only the roster is sent");
    assert_eq!(world.player(1, 0).pieces.len(), 3);
}

#[test]
fn house_rules_outlast_reloads_and_the_host_whose_heir_can_undo_them() {
    let (board, chosen) = (short_board(), rules(&short_board(), true, false, 2));
    let mut world = World::lobby_on(&board, &["Ana", "Bo", "Cy"]);
    world.command(HOST, Command::SetHouseRules(chosen));
    world.run(100);
    [HOST, 1].into_iter().for_each(|tab| world.reload(tab));
    assert_eq!(board_at(&world, 1).house_rules(), chosen);
    world.run(5_000);
    world.kill(HOST);
    world.until(30_000, |world| world.view(2).hosting && world.status(1) == Status::Seated);
    world.command(2, Command::Start);
    world.finish(&[1, 2]);
    assert_eq!(board_at(&world, 1).house_rules(), chosen);

    world.command(2, Command::ReturnToLobby);
    world.command(2, Command::SetHouseRules(board.board().house_rules()));
    world.run(100);
    assert_eq!(world.view(1).board, BoardStatus::Ready(board));
}

#[test]
fn house_rules_are_refused_where_invalid_from_a_guest_and_during_a_game() {
    let board = swapping_board();
    let mut world = World::lobby_on(&board, &["Ana", "Bo"]);
    for invalid in [
        rules(&board, true, false, 1),
        rules(&board, false, false, 2),
        rules(&board, false, false, 0),
        rules(&board, false, false, 8),
    ] {
        world.command(HOST, Command::SetHouseRules(invalid));
        assert_eq!(world.refusals(HOST), [Refusal::InvalidRules]);
    }
    let captures = Command::SetHouseRules(rules(&board, false, true, 1));
    world.command(1, captures.clone());
    world.command(HOST, Command::Start);
    world.command(HOST, captures);
    assert_eq!([world.refusals(1), world.refusals(HOST)], [[Refusal::HostOnly], [Refusal::NotNow]]);
    assert_eq!(world.view(1).board, BoardStatus::Ready(board));
}

#[test]
fn another_board_comes_with_its_own_rules() {
    let housed = short_board().with_house_rules(rules(&short_board(), false, true, 4)).unwrap();
    let mut world = World::lobby_on(&housed, &["Ana", "Bo"]);
    assert_eq!(board_at(&world, 1).pieces(), 4);
    world.command(HOST, Command::SetBoard(swapping_board()));
    world.run(500);
    assert_eq!(world.view(1).board, BoardStatus::Ready(swapping_board()));
}
