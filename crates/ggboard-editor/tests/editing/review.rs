//! The feedback beside the board.

use ggboard_editor::review::{self, SECONDS_A_TURN, Topic};
use ggboard_editor::{Document, Point};
use ggboard_rules::FinishRule;
use serde_json::json;

use crate::boards::*;

fn topics(board: &Document) -> Vec<(bool, Topic, Option<u32>)> {
    review::findings(&board.outline()).into_iter().map(|it| (it.is_error, it.topic, it.tile)).collect()
}

#[test]
fn a_broken_path_is_reported_on_its_tile_and_has_no_forecast() {
    let mut board = line(4);
    board.disconnect(key(&board, 2), 3);
    assert_eq!(topics(&board)[0], (true, Topic::DeadEnd, Some(2)));
    assert_eq!(review::forecast(&board.outline(), 2), None);
}

#[test]
fn a_picture_in_hand_is_not_missing_and_still_bounds_the_tiles() {
    let mut json = exported(&with_picture(line(3), png(1200, 900)));
    json.as_object_mut().unwrap().retain(|key, _| key != "width" && key != "height");
    let mut board = open(&json);
    assert_eq!(topics(&board), []);
    board.edit_tile(key(&board, 2), |tile| tile.set_position(Point::new(1300.0, 100.0)));
    assert_eq!(topics(&board), [(false, Topic::OutsidePicture, Some(2))]);
}

#[test]
fn the_forecast_of_one_step_that_needs_an_exact_one_is_geometric() {
    let mut board = line(2);
    board.set_finish_rule(FinishRule::Exact);
    let forecast = review::forecast(&board.outline(), 2).unwrap();
    let near =
        |value: f64, expected: f64| assert!((value - expected).abs() < 1e-9, "{value} is not {expected}");

    near(forecast.mean_turns.unwrap(), 6.0);
    // Whoever rolls, each turn of the game wins it one time in six.
    near(forecast.minutes.unwrap(), 6.0 * SECONDS_A_TURN / 60.0);
    near(forecast.chances[0], 6.0 / 11.0);
    near(forecast.bars[1], 5.0 / 36.0);
    assert_eq!((forecast.bars.len(), forecast.turns_a_bar), (26, 1), "26 turns end 99 games in 100");
}

#[test]
fn a_figure_that_cannot_be_worked_out_is_absent() {
    let mut json = line_json(121);
    json["width"] = json!(13_000);
    for index in (1..120).filter(|index| index % 6 != 0) {
        json["tiles"][index]["action"] = json!({ "type": "GO_TO_START" });
    }
    let forecast = review::forecast(&open(&json).outline(), 2).unwrap();
    assert_eq!((forecast.mean_turns, forecast.minutes, forecast.bars.len()), (None, None, 0));
}

#[test]
fn a_move_by_steps_is_drawn_to_where_it_ends() {
    let mut json = line_json(6);
    json["tiles"][2]["action"] = json!({ "type": "MOVE_FORWARD", "steps": 2 });
    json["tiles"][3]["action"] = json!({ "type": "MOVE_BACK", "steps": 9 });
    let sketches = open(&json).sketches();
    assert_eq!((&sketches[2].jumps[..], &sketches[3].jumps[..]), (&[place(5)][..], &[place(1)][..]));
}

#[test]
fn a_long_label_is_a_warning_in_both_languages_and_is_drawn_short_but_exported_whole() {
    let mut json = line_json(3);
    json["tiles"][1]["label"] = "x".repeat(1000).into();
    let board = open(&json);
    let [warning] = &review::findings(&board.outline())[..] else { panic!() };
    assert!(
        !warning.is_error
            && warning.message.contains("shortened")
            && warning.in_portuguese.contains("encurtado")
    );
    assert_eq!((&board.sketches()[1].caption, exported(&board)), (&("x".repeat(23) + "…"), json));
}

#[test]
fn where_pieces_meet_the_forecast_is_sampled_for_as_many_as_the_board_seats() {
    let ur = include_str!("../../../../boards/ur/ur.json");
    let forecast = review::forecast(ur, 4).unwrap();
    assert_eq!((forecast.most_players, forecast.chances.len(), forecast.landings.len()), (2, 2, 0));
    assert!(matches!(forecast.sample, Some((1000.., ..0.03))), "{:?}", forecast.sample);
    let turns = forecast.minutes.unwrap() * 60.0 / SECONDS_A_TURN;
    assert!((turns - 2.0 * forecast.mean_turns.unwrap()).abs() < 1e-9 && turns > 100.0, "{turns}");
    assert_eq!(review::forecast(&open(&line_json(9)).outline(), 4).unwrap().sample, None);
}

#[test]
fn a_problem_of_one_side_is_told_with_that_side() {
    let mut json = line_json(4);
    json["version"] = 2.into();
    (json["tiles"][0]["side"], json["tiles"][1]["side"]) = (0.into(), 1.into());
    let findings = review::findings(&json.to_string());
    assert!(findings[0].topic == Topic::Other && findings[0].message.contains("side 1"), "{findings:?}");
}
