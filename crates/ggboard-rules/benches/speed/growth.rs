//! How `check` and the mean grow with the board.

use ggboard_rules::{Board, Budget, Policy, Rng, check, mean_turns};
use serde_json::json;

use crate::{race, report};

/// Ten times the tiles, and room for caches and sorting.
const GOAL: &str = "about 10 times";

pub fn from_1_000_to_10_000_tiles() {
    let files = [10_000, 1_000].map(path_with_local_forks);
    let boards = files.each_ref().map(|file| Board::read(file).unwrap());
    compare("check", |size| assert!(check(&files[size], |_| None).errors().is_empty()));
    for policy in [Policy::Random, Policy::Optimal] {
        compare(&format!("the {policy} mean"), |size| {
            _ = mean_turns(&boards[size], policy, Budget::FULL).unwrap()
        });
    }
}

/// `job(0)` works on the large board, and `job(1)` on the small one.
fn compare(what: &str, job: impl Fn(usize)) {
    let once = |size| {
        job(size);
        1
    };
    let times = race([&mut || once(0), &mut || once(1)]).map(|seconds| seconds * 1e3);
    report(&format!("time of {what}, 10,000 tiles"), times, "1,000 tiles", "ms", GOAL);
    let peaks =
        [0, 1].map(|size| allocation_counter::measure(|| job(size)).bytes_max as f64 / f64::from(1 << 20));
    report(&format!("memory of {what}, 10,000 tiles"), peaks, "1,000 tiles", "MiB", GOAL);
}

/// A fork every ten tiles, and an action on about one tile in five.
fn path_with_local_forks(count: usize) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let tiles = (0..count).map(|id| {
        let mut tile = json!({"id": id, "x": 40 * (id % 100), "y": 40 * (id / 100), "connections": [id + 1]});
        if id == 0 {
            tile["type"] = json!("start");
        } else if id == count - 1 {
            (tile["type"], tile["connections"]) = (json!("finish"), json!([]));
        } else if (20..count - 20).contains(&id) {
            if id % 10 == 0 {
                tile["connections"] = json!([id + 1, id + 2 + rng.below(6)]);
            }
            tile["action"] = match rng.below(30) {
                0 => json!({"type": "MOVE_FORWARD", "target": id + 1 + rng.below(15)}),
                1 => json!({"type": "MOVE_BACK", "target": id - 1 - rng.below(15)}),
                2 => json!({"type": "SKIP_TURN"}),
                3 => json!({"type": "PLAY_AGAIN"}),
                4 => json!({"type": "JAIL"}),
                5 => json!({"type": "ROLL_FOR_PATH", "outcomes": [{"faces": [1, 2], "target": id + 9}]}),
                _ => json!(null),
            };
        }
        tile
    });
    json!({"tiles": tiles.collect::<Vec<_>>()}).to_string().into_bytes()
}
