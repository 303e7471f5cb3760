//! Generated boards are valid, well spaced and free of crossings.

use ggboard_editor::review::{self, Topic};
use std::collections::HashSet;

use ggboard_editor::{ActionKind, Document, Point, generate};

use crate::boards::*;

/// Many seeds at the default size, and every size from the least up.
fn boards() -> impl Iterator<Item = (u32, u64, Document)> {
    let recipes = (0..60).map(|seed| (60, seed)).chain((2..=80).map(|tiles| (tiles, u64::from(tiles) << 40)));
    recipes.chain([(500, u64::MAX)]).map(|(tiles, seed)| (tiles, seed, generate(tiles, seed)))
}

#[test]
fn a_board_has_the_tiles_asked_for_and_not_even_a_warning() {
    for (tiles, seed, board) in boards() {
        assert_eq!(board.tiles().len(), tiles as usize);
        assert_eq!(review::findings(&board.export()), [], "{tiles} tiles, seed {seed}");
    }
}

#[test]
fn from_nine_tiles_on_there_is_a_fork_and_an_action() {
    for (tiles, seed, board) in boards().filter(|&(tiles, ..)| tiles >= 9) {
        assert!(board.tiles().any(|tile| tile.connections().len() > 1), "{tiles} tiles, seed {seed}");
        assert!(board.tiles().any(|tile| tile.action().is_some()), "{tiles} tiles, seed {seed}");
    }
}

#[test]
fn tiles_keep_clear_of_each_other_and_of_the_edge() {
    for (tiles, seed, board) in boards() {
        let (size, radius) = (board.size(), board.radius());
        let centres: Vec<Point> = board.tiles().map(|tile| tile.position()).collect();
        for (index, at) in centres.iter().enumerate() {
            assert!(at.x.min(at.y).min(size.width - at.x).min(size.height - at.y) >= 2.0 * radius);
            let nearest = centres[..index].iter().map(|other| at.distance(*other)).fold(f64::MAX, f64::min);
            assert!(
                nearest >= 2.8 * radius,
                "{tiles} tiles, seed {seed}: tile {index} is {nearest} from another"
            );
        }
    }
}

#[test]
fn no_two_connections_cross() {
    let side = |a: Point, b: Point, p: Point| (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    for (tiles, seed, board) in boards() {
        let sketches = board.sketches();
        let links: Vec<_> =
            sketches.iter().flat_map(|it| it.connections.iter().map(|&to| (it.position, to))).collect();
        for (index, &(a, b)) in links.iter().enumerate() {
            for &(c, d) in &links[..index] {
                let crosses = side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0;
                assert!(!crosses, "{tiles} tiles, seed {seed}");
            }
        }
    }
}

#[test]
fn one_seed_gives_one_board_and_another_a_different_trail() {
    assert_eq!(generate(60, 7).export(), generate(60, 7).export());
    assert_ne!(exported(&generate(60, 7))["tiles"], exported(&generate(60, 8))["tiles"]);
}

#[test]
fn all_seven_actions_turn_up() {
    let kinds: Vec<ActionKind> = (0..10)
        .flat_map(|seed| {
            generate(60, seed).tiles().filter_map(|tile| Some(tile.action()?.kind)).collect::<Vec<_>>()
        })
        .collect();
    assert_eq!(HashSet::<ActionKind>::from_iter(kinds).len(), 7);
}

#[test]
fn the_largest_board_is_valid_though_long() {
    let board = generate(u32::MAX, 1);
    assert_eq!(board.tiles().len(), 10_000);
    assert!(review::findings(&board.export()).iter().all(|finding| finding.topic == Topic::LongGame));
}
