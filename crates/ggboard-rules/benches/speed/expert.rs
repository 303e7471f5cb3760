//! What `expert` costs on a game that it solves, and what it gains on one with house rules.

use cpu_time::ThreadTime;
use ggboard_rules::{Board, Budget, HouseRules, Match, Method, Policy, analyze};
use serde_json::{Value, json};

fn changed(name: &str, change: fn(&mut HouseRules)) -> Board {
    let board = Board::built_in(name).unwrap();
    let mut rules = board.house_rules();
    change(&mut rules);
    board.with_house_rules(rules).unwrap()
}

pub fn rows() -> Vec<Value> {
    let (ur, started) = (changed("ur", |rules| rules.pieces = 2), ThreadTime::now());
    assert_eq!(analyze(&ur, &[Policy::Expert; 2], Budget::FULL).unwrap().method(), Method::Solved);
    let solving = started.elapsed().as_secs_f64();

    let lively = changed("mapa-urbano", |rules| (rules.keep_one, rules.captures) = (true, true));
    let bots = [Policy::Expert, Policy::Random].map(|policy| Box::new(policy.bot(&lively)) as _);
    let standings = Match::new(&lively, bots.into()).unwrap().tournament(2000, 1).unwrap();
    let (shares, error) = (standings.shares(), standings.errors()[0]);
    vec![
        json!({"what": "solving Ur with two pieces", "ours": 1e3 * solving, "unit": "ms", "goal": "under a second"}),
        json!({
            "what": format!("expert's wins on Mapa Urbano with keep-one and captures (± {:.1})", 100.0 * error),
            "ours": 100.0 * shares[0], "peer": 100.0 * shares[1], "peer_name": "random", "unit": "%", "goal": "at least 70%",
        }),
    ]
}
