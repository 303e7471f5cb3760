//! The part of a board that guests are sent, and what they refuse of it.

use ggboard_rules::{Board, Match, Policy, PublicBoard, Rng};
use serde_json::{Value, json};

use crate::random_boards::{sketch, valid_boards};
use crate::sketch::line;
use crate::version_1::SAMPLE;

fn sent(board: &Board) -> Value {
    serde_json::to_value(board.public()).unwrap()
}

fn arrive(sent: Value) -> Result<Board, String> {
    let public: PublicBoard = serde_json::from_value(sent).map_err(|error| error.to_string())?;
    public.into_board(None).map_err(|error| error.to_string())
}

fn games(board: &Board) -> Vec<String> {
    let bots = [Policy::Random, Policy::Optimal].map(|policy| Box::new(policy.table_bot(board)) as _);
    let mut table = Match::new(board, bots.into()).unwrap().max_rolls(2000);
    (0..3).map(|seed| format!("{:?}", table.record(seed).unwrap())).collect()
}

#[test]
fn a_board_arrives_as_it_was_sent_and_plays_the_same_games() {
    for board in valid_boards().take(150) {
        let arrived = arrive(sent(&board)).unwrap();
        assert_eq!((arrived.public(), games(&arrived)), (board.public(), games(&board)));
    }
}

#[test]
fn a_board_arrives_with_its_look() {
    let board = Board::read(SAMPLE.as_bytes()).unwrap();
    let arrived = board.public().into_board(Some(board.picture().unwrap().bytes().to_vec())).unwrap();
    let look = |board: &Board| {
        let tiles = board.tiles().iter().map(|tile| {
            format!("{:?}", (tile.x(), tile.y(), tile.kind(), tile.label(), tile.message(), tile.action()))
        });
        let sizes = [board.width(), board.height(), board.tile_radius()];
        (board.name().cloned(), sizes, board.picture().cloned(), tiles.collect::<Vec<_>>())
    };
    assert_eq!(look(&arrived), look(&board));
}

#[test]
fn comments_and_unknown_keys_stay_with_the_host() {
    let board = line(9).top("notes", "the secret").board();
    assert!(!sent(&board).to_string().contains("secret"));
}

#[test]
fn what_no_file_could_hold_is_refused_by_its_cause() {
    let board = line(9).rule("finish", "bounce").board();
    for (path, value, cause) in [
        ("/width", json!(-1), "a size out of range"),
        ("/picture_file", json!("../key.png"), "a picture outside its folder"),
        ("/finish", json!(3), "an unknown rule"),
        ("/again", json!(128), "an unknown rule"),
        ("/tiles", json!(vec![&sent(&board)["tiles"][1]; 10_001]), "too many tiles"),
        ("/tiles", json!([]), "no start, or several"),
        ("/tiles/1/kind", json!(1), "no start, or several"),
        ("/tiles/1/kind", json!(6), "an unknown type of tile"),
        ("/tiles/1/id", json!(2), "a repeated id"),
        ("/tiles/1/x", json!(1e10), "a tile out of range"),
        ("/tiles/1/says", json!([["", "é".repeat(501)]]), "too long a message"),
        ("/tiles/1/label", json!("a".repeat(961)), "too long a label"),
        ("/name", json!([["", "a".repeat(3201)]]), "too long a name"),
        ("/tiles/1/to", json!([0, 2, 3, 4, 5, 6, 7, 8, 9, 10]), "too many connections"),
        ("/tiles/1/to", json!([1]), "a bad connection"),
        ("/tiles/1/to", json!([2, 2]), "a bad connection"),
        ("/tiles/1/to", json!([10]), "a bad connection"),
        ("/tiles/1/to", json!([2, 8]), "no clear way back from a finish"),
        ("/tiles/1/to", json!([]), "a dead end or a trap"),
        ("/tiles/1/to", json!([0]), "a dead end or a trap"),
        ("/tiles/0/does", json!("Again"), "a bad action"),
        ("/tiles/1/does", json!({"Skip": 10}), "a bad action"),
        ("/tiles/1/does", json!({"Jail": [1, 3]}), "a bad action"),
        ("/tiles/1/does", json!({"Forward": [10, false]}), "a bad action"),
        ("/tiles/1/does", json!({"Paths": [null, 10, null, null, null, null]}), "a bad action"),
    ] {
        let mut forged = sent(&board);
        *forged.pointer_mut(path).unwrap() = value;
        assert_eq!(arrive(forged).err(), Some(format!("the board has {cause}")), "{path}");
    }
    assert!(board.public().into_board(Some(b"<svg/>".to_vec())).is_err());
}

#[test]
fn a_guest_takes_the_same_connections_as_the_reader_of_files() {
    let (mut rng, mut verdicts) = (Rng::new(1), [0; 2]);
    for seed in 0..1500 {
        let sketch = sketch(&mut Rng::new(seed));
        let Ok(board) = Board::read(&sketch.bytes()) else { continue };
        let tiles = board.tiles().len();
        let (tile, ways) = (rng.below(tiles), Vec::from_iter((0..rng.below(3)).map(|_| rng.below(tiles))));
        let mut forged = sent(&board);
        forged["tiles"][tile]["to"] = json!(ways);
        let read = Board::read(&sketch.connect(tile, &ways).bytes()).is_ok();
        assert_eq!(arrive(forged).is_ok(), read, "seed {seed}");
        verdicts[usize::from(read)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}
