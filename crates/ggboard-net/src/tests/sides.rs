//! A board with sides seats no more than its sides.

use ggboard_rules::TileId;

use super::lively::sided_board;
use super::script::{HOST, profile};
use super::world::World;
use crate::{Command, PieceId, Refusal, Stage, Status};

#[test]
fn two_players_sit_opposite_with_all_their_pieces_on_their_own_starts() {
    let mut world = World::lobby_on(&sided_board(4), &["Ana", "Bo"]);
    for _ in ["in the lobby", "in the game"] {
        let bo = world.player(1, 1);
        assert_eq!((world.player(1, 0).side, bo.side, bo.tile), (0, 2, Some(TileId(102))));
        assert_eq!(bo.pieces, [0, 1].map(|index| (PieceId::new(bo.id, index), bo.tile)));
        world.command(HOST, Command::Start);
        world.run(100);
    }
}

#[test]
fn with_too_many_seated_the_start_is_refused_until_one_watches() {
    let mut world = World::lobby_on(&sided_board(2), &["Ana", "Bo", "Cy"]);
    world.command(HOST, Command::StartWithDraw);
    assert_eq!((world.refusals(HOST), world.view(HOST).stage), (vec![Refusal::TooFewSides], Stage::Lobby));
    world.command(2, Command::Watch);
    world.run(100);
    world.command(HOST, Command::Start);
    world.finish(&[HOST, 1, 2]);
}

#[test]
fn once_every_side_is_taken_no_seat_is_added_and_a_newcomer_watches() {
    let mut world = World::lobby_on(&sided_board(2), &["Ana", "Bo"]);
    let cy = world.join("Cy");
    world.until(1_000, |world| world.status(cy) == Status::Watching);
    world.command(HOST, Command::AddBot(profile("Bot")));
    world.command(cy, Command::AddLocalPlayer(profile("Cy")));
    assert_eq!([world.refusals(HOST), world.refusals(cy)], [[Refusal::TooFewSides]; 2]);
    assert_eq!(world.names(cy), ["Ana", "Bo"]);
}

#[test]
fn late_joiners_take_the_first_free_sides_and_then_watch() {
    let mut world = World::game_on(&sided_board(4), &["Ana", "Bo"]);
    let (cy, di, eve) = (world.enter("Cy"), world.enter("Di"), world.join("Eve"));
    world.until(1_000, |world| world.status(eve) == Status::Watching && world.has_board(eve));
    let sides = |world: &World| world.view(eve).players.iter().map(|player| player.side).collect::<Vec<_>>();
    assert_eq!(sides(&world), [0, 2, 1, 3]);

    world.command(1, Command::Leave);
    world.run(100);
    world.command(eve, Command::AddLocalPlayer(profile("Eve")));
    world.run(100);
    assert_eq!(sides(&world), [0, 1, 3, 2]);
    world.finish(&[HOST, cy, di, eve]);
}

#[test]
fn the_standings_go_by_the_way_that_all_of_a_players_pieces_have_left() {
    let board = sided_board(4);
    let mut world = World::game_on(&board, &["Ana", "Bo", "Cy", "Di"]);
    for _ in 0..10 {
        world.finish(&[0, 1, 2, 3]);
        let players = world.view(3).players;
        let left = |seat: usize| -> u32 {
            let tiles = players[seat].pieces.iter().map(|(_, tile)| tile.unwrap());
            tiles.map(|tile| board.board().distance_for(seat, tile).unwrap()).sum()
        };
        for (seat, player) in players.iter().enumerate() {
            let ahead = (0..4).filter(|other| left(*other) < left(seat)).count();
            assert_eq!(player.place, Some(1 + ahead as u8));
        }
        world.command(HOST, Command::Rematch);
        world.run(100);
    }
}
