use serde_json::{Value, json};

use super::*;

const LUDO: &str = include_str!("../../../../boards/ludo/ludo.json");
const UR: &str = include_str!("../../../../boards/ur/ur.json");

/// A file with tiles 0 to `last` in a line.
fn line(last: usize, rules: &Value) -> Value {
    let mut tiles: Vec<_> =
        (0..=last).map(|id| json!({"id": id, "x": id * 10, "y": 0, "connections": [id + 1]})).collect();
    tiles[0]["type"] = json!("start");
    tiles[last] = json!({"id": last, "x": last * 10, "y": 0, "type": "finish"});
    json!({"version": 2, "rules": rules, "tiles": tiles})
}

fn told(file: &impl ToString, language: Language) -> Vec<String> {
    rules(&Board::read(file.to_string().as_bytes()).unwrap(), language)
}

#[track_caller]
fn assert_tells(file: &Value, wanted: &[&str]) {
    let rules = told(file, Language::En);
    for sentence in wanted {
        assert!(rules.iter().any(|rule| rule == sentence), "{sentence}\nis not in {rules:#?}");
    }
}

#[test]
fn a_plain_race_tells_nothing_that_does_not_apply() {
    assert_eq!(
        told(&line(20, &json!({"finish": "reach"})), Language::En),
        [
            "To win, be the first to get to the finish.",
            "On your turn, roll the die.",
            "Move your piece that many tiles.",
            "Rivals can share a tile.",
            "You do not need the exact number to reach the finish.",
        ]
    );
}

#[test]
fn ludo_is_told_in_full() {
    assert_eq!(
        told(&LUDO, Language::En),
        [
            "You have 4 pieces. To win, be the first to get them all home.",
            "Each player takes one of the 4 sides, and begins on its start. You never enter another side's tiles.",
            "On your turn, roll the die.",
            "Pick one of your pieces, and move it that many tiles.",
            "If you can move, you must. If no piece can, the roll is lost.",
            "A piece leaves the start only with a roll of 6, and then moves just one tile.",
            "While you have pieces on the start, first move your piece off the tile where they come in. If you \
             cannot, or none is there, you must bring one in when you can.",
            "After a roll of 6, roll again.",
            "When you come to the way into your own side's tiles, you must take it.",
            "Land on a rival's piece to capture it: it goes back to its start.",
            "Two of your pieces cannot land on the same tile.",
            "You can always pass over other pieces.",
            "A piece is home on tile A, B, C or D. It may still move on, to make room. It cannot use a roll that \
             would take it past the end.",
        ]
    );
}

#[test]
fn ur_has_its_dice_its_rosettes_and_its_safe_tile_in_both_languages() {
    let en = [
        "On your turn, roll the 4 dice and add them up. Each die shows 0 or 1.",
        "Pick one of your pieces, and move it that many tiles. A 0 moves nothing.",
        "A piece on tile 8 is safe: no rival can land there.",
        "A piece needs the exact number to reach the finish.",
        "Tile 4, 8 or 14: Roll again.",
    ];
    let pt = [
        "Na sua vez, jogue os 4 dados e some os pontos. Cada dado mostra 0 ou 1.",
        "Escolha uma das suas peças e ande com ela esse número de casas. Com 0, nada anda.",
        "Uma peça na casa 8 está protegida: nenhum rival pode parar ali.",
        "Uma peça só alcança a chegada com o número exato.",
        "Casa 4, 8 ou 14: Jogue de novo.",
    ];
    for (language, wanted) in [(Language::En, en), (Language::Pt, pt)] {
        let mut rules = told(&UR, language);
        rules.retain(|rule| wanted.contains(&rule.as_str()));
        assert_eq!(rules, wanted);
    }
}

#[test]
fn dice_that_differ_are_told_one_by_one() {
    assert_tells(
        &line(30, &json!({"dice": [8, [1, 1, 5]], "keep_one": true})),
        &[
            "On your turn, roll the 2 dice and keep the one that you like best. One die shows 1 to 8. One die \
           shows 1, 1 or 5.",
        ],
    );
}

#[test]
fn a_lone_piece_that_is_blocked_stays_where_it_was() {
    let mut file = line(20, &json!({"meet": "block"}));
    file["tiles"][5]["meet"] = json!("capture");
    assert_tells(
        &file,
        &[
            "You cannot land on a rival's piece.",
            "On tile 5, landing on a rival's piece captures it: it goes back to its start.",
            "If you cannot land where your move ends, you stay where you were.",
        ],
    );
}

#[test]
fn tiles_that_do_the_same_share_a_rule_and_many_ladders_are_summed_up() {
    let mut file = line(60, &json!({}));
    for tile in [9, 10] {
        file["tiles"][tile]["action"] = json!({"type": "SKIP_TURN", "turns": 2});
    }
    for tile in 20..40 {
        file["tiles"][tile]["action"] = json!({"type": "MOVE_FORWARD", "target": tile + 20});
    }
    assert_tells(
        &file,
        &[
            "Tile 9 or 10: Miss 2 turns.",
            "Tile 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34 or one like them: Jump ahead to \
             where it leads.",
        ],
    );
}

#[test]
fn cards_name_their_deck_only_if_there_are_several() {
    let mut file = line(20, &json!({}));
    file["tiles"][3]["action"] = json!({"type": "DRAW_CARD", "deck": "luck"});
    file["decks"] = json!({"luck": [{"text": "Oops", "action": {"type": "PUSH_BACK", "steps": 1}}]});
    assert_tells(&file, &["Tile 3: Draw a card, and do what it says."]);

    file["decks"]["{0}"] = json!([{"text": "Hello"}]);
    file["tiles"][4]["action"] = json!({"type": "DRAW_CARD", "deck": "{0}"});
    assert_tells(&file, &["Tile 4: Draw a card from “{0}”, and do what it says."]);

    let board = Board::read(file.to_string().as_bytes()).unwrap();
    let push = board.decks().iter().find_map(|deck| deck.cards()[0].action()).unwrap();
    assert_eq!(
        [Language::En, Language::Pt].map(|language| action(push, &board, language)),
        ["Pick a rival, who goes back one tile.", "Escolha um rival para voltar uma casa."]
    );
}

#[test]
fn challenges_are_told_with_their_games_and_prizes() {
    let mut file = line(20, &json!({"challenge_every": 3}));
    file["tiles"][4]["action"] = json!({"type": "CHALLENGE", "game": "gems", "prizes": [5, 1]});
    file["tiles"][9]["action"] = json!({"type": "CHALLENGE", "prizes": []});
    assert_tells(
        &file,
        &[
            "Tile 4: Everyone plays a short game. It is Gems. The best jump ahead, from first place on: +5, +1.",
            "Tile 9: Everyone plays a short game.",
            "After every 3 rounds, everyone plays a short game. The best jump ahead, from first place on: +4, +2, +1.",
            "A piece that is sent to a tile does not do what that tile says.",
        ],
    );
    assert!(told(&file, Language::Pt).concat().contains("O jogo é Joias."));
}
