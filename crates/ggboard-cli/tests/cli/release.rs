//! The commands' JSON still holds all that the release's did.

use serde_json::{Value, json};

use crate::run::ggboard;

/// What the release printed with `--json`, less `seconds`, and the commands that it printed it for. Never edit it.
const FROZEN: &str = include_str!("samples/release-0.1.0.jsonl");

/// The share by which a fraction may differ, as it does when a sum is taken in another order.
const ROUNDING: f64 = 1e-11;

/// The first place where `new` lacks something of `old`. It may have more fields.
fn difference(place: &str, old: &Value, new: Option<&Value>) -> Option<String> {
    let is_same = match (old, new) {
        (Value::Object(old), Some(Value::Object(new))) => {
            return old
                .iter()
                .find_map(|(key, old)| difference(&format!("{place}.{key}"), old, new.get(key)));
        }
        (Value::Array(old), Some(Value::Array(new))) if old.len() == new.len() => {
            return (0..old.len())
                .find_map(|at| difference(&format!("{place}[{at}]"), &old[at], new.get(at)));
        }
        (old, Some(new)) if old.is_f64() && new.is_f64() => {
            let [old, new] = [old, new].map(|number| number.as_f64().unwrap());
            (old - new).abs() <= ROUNDING * old.abs()
        }
        _ => new == Some(old),
    };
    (!is_same).then(|| format!("{place} was {old}, and is {}", new.map_or("gone".into(), Value::to_string)))
}

#[test]
fn the_built_in_boards_give_every_field_and_value_that_the_release_gave() {
    let mut differences = Vec::new();
    for line in FROZEN.lines() {
        let frozen: Value = serde_json::from_str(line).unwrap();
        for command in frozen["commands"].as_array().unwrap() {
            let words = command.as_array().unwrap().iter().map(|word| word.as_str().unwrap());
            let words: Vec<_> = words.chain(["--json"]).collect();
            let run = ggboard(&words);
            assert_eq!(run.status, 0, "{run:?}");
            differences.extend(difference(&format!("{command} "), &frozen["output"], Some(&run.json())));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn only_a_new_field_is_no_difference() {
    let old = json!({"wins": [1, 2], "mean": 0.5, "winner": null});
    let differs = |new| difference("", &old, Some(&new));
    assert_eq!(differs(json!({"wins": [1, 2], "mean": 0.5, "winner": null, "rounds": 3})), None);
    assert_eq!(differs(json!({"wins": [1, 2], "mean": 0.5})).unwrap(), ".winner was null, and is gone");
    assert!(differs(json!({"wins": [1, 2, 3], "mean": 0.5, "winner": null})).is_some());
    assert!(differs(json!({"wins": [1, 2.0], "mean": 0.5, "winner": null})).is_some());
    assert!(differs(json!({"wins": [1, 2], "mean": 0.500_000_001, "winner": null})).is_some());
}
