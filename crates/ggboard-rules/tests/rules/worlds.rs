//! Worlds: maps change no rule, and whatever is wrong with one is named and left out.

use ggboard_rules::ProblemKind::{self, BadMap, MissingPicture, TooManyMaps, UnknownKey, UnknownMap, Unused};
use ggboard_rules::scenery::{Anchor, Light, Prop, PropKind};
use ggboard_rules::{Board, Bot, Budget, Match, Policy, PublicBoard, Rng, TileId, analyze, check, limits};
use serde_json::{Value, json};

use crate::random_boards;
use crate::sketch::{Sketch, line, png_header};

/// Frozen: never edit it.
pub const SAMPLE: &str = include_str!("../samples/world.json");

/// The board with each tile on one of several maps, at random.
fn cut(board: &Board, rng: &mut Rng) -> Board {
    let mut file: Value = serde_json::from_str(&board.to_file()).unwrap();
    let maps = 2 + rng.below(limits::MAPS - 1);
    (file["version"], file["maps"]) =
        (json!(2), (0..maps).map(|map| json!({"id": format!("m{map}")})).collect());
    for tile in file["tiles"].as_array_mut().unwrap() {
        tile["map"] = json!(format!("m{}", rng.below(maps)));
    }
    Board::read(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_board_cut_into_maps_replays_and_analyses_exactly_like_the_uncut_one() {
    let mut rng = Rng::new(5);
    let built_in = Board::built_in_names().filter_map(Board::built_in).filter(|board| !board.is_world());
    for whole in random_boards::valid_boards().take(60).chain(built_in) {
        let cut = cut(&whole, &mut rng);
        assert!(cut.is_world() && cut.maps().len() > 1);
        let [game, same] = [&whole, &cut].map(|board| {
            let bots = (0..2).map(|_| Box::new(Policy::Random.bot(board)) as Box<dyn Bot>).collect();
            Match::new(board, bots).unwrap().record(7).unwrap().1
        });
        assert_eq!(game, same);
        assert_eq!(game.replay(&whole, 2).unwrap(), game.replay(&cut, 2).unwrap());
        let [figures, same] =
            [&whole, &cut].map(|board| format!("{:?}", analyze(board, &[Policy::Random; 2], Budget::QUICK)));
        assert_eq!(figures, same);
    }
}

#[test]
fn the_frozen_world_is_read_whole_and_without_a_warning() {
    let report = check(SAMPLE.as_bytes(), |_| None);
    assert_eq!([report.errors(), report.warnings()].concat(), []);
    let board = report.board().unwrap();
    let [yard, cellar] = board.maps() else { panic!("{:?}", board.maps()) };
    assert_eq!([yard.name("pt"), cellar.name("pt")], ["Quintal", "cellar"]);
    assert_eq!((board.version(), board.width(), cellar.height()), (2, 400.0, 300.0));
    assert_eq!(Vec::from_iter(board.tiles().iter().map(|tile| tile.map())), [0, 0, 0, 1, 1, 1]);
    let (yard, cellar) = (yard.scenery(), cellar.scenery());
    assert_eq!((yard.light, yard.fog, cellar.light, cellar.fog), (Light::Dusk, false, Light::Indoors, true));
    assert_eq!((yard.relief.at([3, 1]), cellar.relief.is_level()), (100, true));
    assert_eq!(yard.props[1], Prop { kind: PropKind::Door, at: Anchor { across: 6, down: 1 }, turn: 270 });
    assert_eq!(yard.relief.place(yard.props[1].at, [400.0, 200.0]), [300.0, 50.0]);
}

#[test]
fn a_world_comes_back_from_its_public_part_and_from_the_file_that_is_made_of_that() {
    for board in [Board::read(SAMPLE.as_bytes()).unwrap(), Board::built_in("ilha").unwrap()] {
        let arrived = board.public().into_board(None).unwrap();
        assert_eq!(Board::read(arrived.to_file().as_bytes()).unwrap().public(), board.public());
        assert!(arrived.maps().iter().zip(board.maps()).all(|(copy, map)| copy.scenery() == map.scenery()));
    }
}

#[test]
fn a_board_without_maps_has_one_and_is_sent_as_it_always_was() {
    let board = line(5).board();
    assert_eq!((board.is_world(), board.maps().len(), board.maps()[0].id()), (false, 1, ""));
    assert!(!serde_json::to_string(&board.public()).unwrap().contains("map"));
}

#[test]
fn each_map_has_its_own_picture_and_size() {
    let maps =
        json!([{"id": "a", "image": "a.png"}, {"id": "b", "image": "b.png", "width": 100}, {"id": "c"}]);
    let file = world(maps).top("tile_radius", 5).set(3, "map", "c").bytes();
    let board = Board::read_with_picture(&file, |name| {
        Some(png_header(if name == "a.png" { 800 } else { 400 }, 200))
    });
    let sizes = Vec::from_iter(board.unwrap().maps().iter().map(|map| (map.width(), map.height())));
    assert_eq!(sizes, [(800.0, 200.0), (100.0, 50.0), (40.0, 20.0)]);
}

#[test]
fn a_tile_names_its_map_in_any_letter_case_or_by_a_number() {
    let sketch = world(json!([{"id": "a"}, {"ID": "Cave"}, {"id": 3}]))
        .set(1, "Map", " cave")
        .set(2, "map", 3)
        .set(3, "map", "3");
    assert_eq!([0, 1, 2, 3].map(|id| sketch.board().tile(TileId(id)).unwrap().map()), [0, 1, 2, 2]);
    assert_eq!(sketch.warnings(), []);
}

fn world(maps: Value) -> Sketch {
    line(5).top("version", 2).top("maps", maps)
}

/// Each with the kind of its one warning, and words of that.
pub fn flawed_worlds() -> Vec<(Sketch, ProblemKind, &'static str)> {
    let cave = |key: &str, value: Value| {
        world(json!([{"id": "a"}, {"id": "cave", "columns": 1, "rows": 1, key: value}]))
    };
    let prop = |kind: &str, column: f64| json!({"type": kind, "column": column, "row": 0});
    let forest: Value =
        (0..1001).map(|index| json!({"type": "oak", "column": index % 50, "row": index / 50})).collect();
    vec![
        (world(json!([{"id": "a"}])).set(2, "map", "cvae"), UnknownMap, r#"there is no map "cvae""#),
        (world(json!([{"id": "a"}, {"id": "a"}])), BadMap, r#"two maps have the id "a""#),
        (world(json!([{"id": "a"}, {}])), BadMap, r#"on the map "2""#),
        (world(json!([{"id": "a"}, 7])), BadMap, r#"on the map "2""#),
        (world(json!([{"id": "z".repeat(41)}])), BadMap, "limit of 40 characters"),
        (world(json!([{"id": "a"}])).top("image", "a.png"), Unused, "move that into a map"),
        (
            world(json!([{"id": "wood", "columns": 50, "props": forest}])),
            BadMap,
            r#""wood": it has 1001 props"#,
        ),
        (cave("image", json!("gone.png")), MissingPicture, r#""cave": the picture "gone.png""#),
        (cave("image", json!("huge.png")), BadMap, r#""cave": the picture is 9000×9000"#),
        (cave("props", json!([prop("pnie", 0.0)])), BadMap, r#""cave": unknown prop "pnie""#),
        (cave("props", json!([prop("oak", 0.3)])), BadMap, "the oak is on no anchor"),
        (cave("props", json!([prop("oak", 1.5)])), BadMap, "the oak is on no anchor"),
        (
            cave("props", json!([prop("oak", 0.5), prop("rock", 0.5)])),
            BadMap,
            "the rock at column 0.5, row 0 shares",
        ),
        (cave("columns", json!(65)), BadMap, r#""cave": "columns""#),
        (cave("heights", json!([[0, 0]])), BadMap, "2 lists of 2 numbers"),
        (cave("heights", json!([[0, 0], [0, 101]])), BadMap, "101"),
        (cave("light", json!("nigth")), BadMap, r#"did you mean "night""#),
        (cave("handmade", json!([{"column": 0, "row": 0, "columns": 1}])), BadMap, r#""rows""#),
        (cave("fgo", json!(true)), UnknownKey, r#""cave": unknown key "fgo" in a map"#),
    ]
}

pub fn too_many_maps() -> Sketch {
    world((1..=17).map(|map| json!({"id": format!("m{map}")})).collect())
}

#[test]
fn what_is_wrong_with_a_map_is_named_and_the_board_can_still_be_played() {
    for (sketch, kind, words) in flawed_worlds() {
        let report = check(&sketch.bytes(), |name| (name == "huge.png").then(|| png_header(9000, 9000)));
        let [warning] = report.warnings() else { panic!("{words}: {:?}", report.warnings()) };
        assert!(warning.kind() == kind && warning.message().contains(words), "{words}: {warning}");
        assert!(report.board().unwrap().public().into_board(None).is_ok());
    }
}

#[test]
fn a_seventeenth_map_is_refused_by_its_name() {
    let report = too_many_maps().check();
    let [error] = report.errors() else { panic!("{:?}", report.errors()) };
    assert!(error.kind() == TooManyMaps && error.message().contains(r#""m17""#), "{error}");
}

#[test]
fn a_stranger_s_world_is_refused_or_drawn_within_its_limits() {
    let sent = serde_json::to_value(Board::read(SAMPLE.as_bytes()).unwrap().public()).unwrap();
    let arrive = |place: &str, value: Value| {
        let mut sent = sent.clone();
        *sent.pointer_mut(place).unwrap() = value;
        serde_json::from_value::<PublicBoard>(sent).unwrap().into_board(None)
    };
    assert!(arrive("/on_map/0", json!(2)).is_err() && arrive("/maps/1/4", json!("../a.png")).is_err());
    assert!(arrive("/maps", json!(vec![sent["maps"][0].clone(); 17])).is_err());
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let bytes: Value = (0..rng.below(6_000)).map(|_| rng.below(256)).collect();
        let scenery = arrive("/maps/0/5", bytes).unwrap().maps()[0].scenery();
        assert!(scenery.relief.heights().iter().all(|&height| height <= limits::GROUND_HEIGHT));
        assert!(scenery.props.iter().all(|prop| scenery.relief.has(prop.at) && prop.turn < 360));
    }
}
