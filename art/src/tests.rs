//! What the built-in boards and the characters promise, checked on the committed files.

use std::collections::HashSet;
use std::fs;

use ggboard_rules::model::Named;
use ggboard_rules::scenery::PropKind;
use ggboard_rules::{Budget, Policy, TileKind};
use image::GenericImageView;
use serde_json::Value;

use crate::board::Tile;
use crate::curve::distance;
use crate::pieces::CAST;
use crate::{city, files};

/// Bytes: what a phone on a slow link can be asked to fetch.
const PICTURE_LIMIT: usize = 200_000;
const CHARACTER_LIMIT: usize = 100_000;

fn read(name: &str) -> Vec<u8> {
    fs::read(files::root().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn decode(name: &str) -> image::DynamicImage {
    image::load_from_memory(&read(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The characters on offer, which may include some that this crate does not build.
fn listed_characters() -> Vec<String> {
    let list: Vec<Value> = serde_json::from_slice(&read("assets/models/characters.json")).unwrap();
    let id = |entry: &Value| {
        assert!(entry["name"]["en"].is_string() && entry["name"]["pt"].is_string(), "{entry} lacks a name");
        entry["id"].as_str().unwrap().to_owned()
    };
    list.iter().map(id).collect()
}

fn mean_turns(board: &crate::board::Board, policy: Policy) -> f64 {
    let board = ggboard_rules::Board::read(board.json().as_bytes()).unwrap();
    ggboard_rules::analyze(&board, &[policy], Budget::FULL).unwrap().mean().unwrap()
}

#[test]
fn committed_boards_and_models_are_what_the_sources_generate() {
    for (name, bytes) in files::texts().unwrap() {
        // Git may have checked text out with Windows line ends.
        let committed = read(&name).into_iter().filter(|&byte| byte != b'\r');
        assert!(committed.eq(bytes), "{name} is stale: run `cargo xtask art`");
    }
}

#[test]
fn every_board_passes_the_check_without_a_warning() {
    for (board, _) in files::boards() {
        let beside = |name: &str| Some(read(&format!("boards/{}/{name}", board.id)));
        let report = ggboard_rules::check(board.json().as_bytes(), beside);
        let problems = report.errors().iter().chain(report.warnings()).map(ToString::to_string);
        assert_eq!(problems.collect::<Vec<_>>(), [""; 0], "{}", board.id);
    }
}

#[test]
fn every_board_has_a_light_picture_of_its_own_size_and_a_thumbnail() {
    for (board, paint) in files::boards() {
        let name = format!("boards/{0}/{0}.webp", board.id);
        assert!(read(&name).len() <= PICTURE_LIMIT, "{name} is too heavy");
        assert_eq!(decode(&name).dimensions(), board.size, "{name}");
        assert_eq!(decode(&format!("boards/{}/thumbnail.webp", board.id)).width(), 400);
        // Painting panics on a sprite or a letter that does not exist.
        assert!(paint(&board).finish(board.size).contains("<use "));
    }
}

#[test]
fn ilha_passes_the_check_with_light_pictures_and_has_300_props_on_its_island() {
    let report = ggboard_rules::check(&read("boards/ilha/ilha.json"), |name| {
        Some(read(&format!("boards/ilha/{name}")))
    });
    assert_eq!([report.errors(), report.warnings()].concat(), []);
    let maps = report.board().unwrap().maps();
    assert_eq!((maps.len(), maps[0].scenery().props.len()), (3, 300));
    for map in maps {
        let picture = map.picture().unwrap();
        assert!(picture.bytes().len() <= PICTURE_LIMIT, "{} is too heavy", map.id());
        assert_eq!(f64::from(picture.header().width()), map.width());
    }
}

#[test]
fn every_prop_has_a_transparent_picture_and_few_faces() {
    for &kind in PropKind::ALL {
        let name = format!("assets/models/props/{}", kind.name());
        assert_eq!(decode(&format!("{name}.webp")).get_pixel(0, 0)[3], 0, "{name}");
        let faces = String::from_utf8(read(&format!("{name}.obj")))
            .unwrap()
            .lines()
            .filter(|line| line.starts_with("f "))
            .count();
        assert!(faces <= if kind == PropKind::Dragon { 1200 } else { 180 }, "{name} has {faces} faces");
    }
}

#[test]
fn mapa_urbano_has_its_tiles_forks_and_all_seven_actions() {
    let tiles = city::board().tiles;
    let count = |kind| tiles.iter().filter(|tile| tile.kind == kind).count();
    assert_eq!((tiles.len(), count(TileKind::Special), count(TileKind::Roundabout)), (90, 20, 12));
    assert_eq!(tiles.iter().filter(|tile| tile.connections.len() > 1).count(), 3);
    let actions = tiles.iter().filter_map(Tile::action_kind);
    assert_eq!(actions.collect::<HashSet<_>>().len(), 7);
}

#[test]
fn mapa_urbano_spaces_its_tiles_evenly() {
    let board = city::board();
    for (tile, other) in board.tiles.iter().flat_map(|a| board.tiles.iter().map(move |b| (a, b))) {
        let gap = distance(tile.centre(), other.centre());
        assert!(tile.id == other.id || gap >= 56.0, "{} crowds {}", tile.id, other.id);
        assert!(!tile.connections.contains(&other.id) || gap <= 68.0, "{} is far from {}", tile.id, other.id);
    }
}

#[test]
fn mapa_urbano_takes_about_twenty_turns_and_rewards_good_choices() {
    let [random, shortest, optimal] =
        [Policy::Random, Policy::Shortest, Policy::Optimal].map(|policy| mean_turns(&city::board(), policy));
    assert!((20.0..=25.0).contains(&random), "{random}");
    assert!(optimal < random.min(shortest) - 0.5, "{optimal} against {random} and {shortest}");
}

#[test]
fn the_classic_boards_keep_their_known_lengths() {
    assert!((mean_turns(&crate::snakes::board(), Policy::Random) - 39.225_122_308_2).abs() < 1e-9);
    assert!((mean_turns(&crate::goose::board(), Policy::Random) - 36.434_462).abs() < 1e-6);
}

#[test]
fn every_listed_character_has_small_files_and_a_transparent_portrait() {
    let listed = listed_characters();
    assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len(), "an id is listed twice");
    for character in &CAST {
        assert!(listed.iter().any(|id| id == character.id), "{} is not in characters.json", character.id);
    }
    for id in listed {
        let sizes = ["obj", "mtl", "png"].map(|kind| read(&format!("assets/models/{id}/{id}.{kind}")).len());
        assert!(sizes.iter().sum::<usize>() < CHARACTER_LIMIT, "{id} is too heavy: {sizes:?}");
        let portrait = decode(&format!("assets/models/{id}/portrait.webp"));
        assert_eq!(portrait.get_pixel(0, 0)[3], 0, "{id}'s portrait has a ground");
    }
}

#[test]
fn every_listed_character_stands_on_its_base_and_fits_it() {
    for id in listed_characters() {
        let obj = String::from_utf8(read(&format!("assets/models/{id}/{id}.obj"))).unwrap();
        let (mut foot, mut top, mut reach) = (f64::MAX, f64::MIN, 0.0_f64);
        for line in obj.lines().filter_map(|line| line.strip_prefix("v ")) {
            let point: Vec<f64> = line.split_whitespace().map(|part| part.parse().unwrap()).collect();
            (foot, top, reach) = (foot.min(point[1]), top.max(point[1]), reach.max(point[0].hypot(point[2])));
        }
        assert!(foot.abs() < 0.005, "{id}'s foot is at {foot}");
        assert!((0.7..=1.1).contains(&top), "{id} is {top} tall");
        assert!(reach <= 0.5, "{id} reaches {reach} from its axis");
    }
}

#[test]
fn no_two_characters_share_an_outline() {
    let outlines = CAST.map(|character| {
        let portrait = crate::pieces::portrait(&character.model(), 32);
        (character.id, portrait.pixels().map(|pixel| pixel[3] > 127).collect::<Vec<_>>())
    });
    for (n, (id, outline)) in outlines.iter().enumerate() {
        for (other_id, other) in &outlines[..n] {
            let count = |keep: fn(bool, bool) -> bool| {
                outline.iter().zip(other).filter(|(a, b)| keep(**a, **b)).count()
            };
            let (both, either) = (count(|a, b| a && b), count(|a, b| a || b));
            assert!(both * 100 < either * 80, "{id} and {other_id} overlap in {both} of {either} pixels");
        }
    }
}
