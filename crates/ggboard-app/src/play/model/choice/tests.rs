//! What options say and where their posts stand, in short games.

use ggboard_app::language::Language;
use ggboard_rules::{Face, Throw};

use super::*;
use crate::model::rehearsal::{line, ruled};

const FORKS: &str = r#"[
    {"id":0,"x":0,"y":0,"type":"start","connections":[1,4,6,7]},
    {"id":1,"x":1,"y":0,"connections":[2]},
    {"id":2,"x":2,"y":0,"connections":[3],"action":{"type":"MOVE_BACK","target":1}},
    {"id":3,"x":3,"y":0,"connections":[9]},
    {"id":4,"x":1,"y":1,"connections":[5]},
    {"id":5,"x":2,"y":1,"connections":[9],"label":"Pond"},
    {"id":6,"x":1,"y":2,"connections":[9]},
    {"id":7,"x":1,"y":3,"connections":[3,5]},
    {"id":9,"x":4,"y":0,"type":"finish"}]"#;

fn roll(face: u8) -> Input {
    Input::Roll(Face::new(face).unwrap())
}

fn throw(faces: &[u8]) -> Input {
    Input::Throw(Throw::apart(faces).unwrap())
}

fn offer_after(board: &str, players: usize, moves: &[Input]) -> Offer {
    let board = Board::read(board.as_bytes()).unwrap();
    let mut game = Game::new(&board, players).unwrap();
    for &answer in moves {
        game.apply(&board, answer).unwrap();
    }
    Offer::new(&board, &game, &["Ana", "Bo", "Cy"], Words::of(Language::En))
}

fn told(offer: &Offer) -> Vec<String> {
    let tell = |choice: &Choice| format!("{}: {}", choice.title, choice.outlook.text).replace('\u{a0}', " ");
    offer.choices.iter().map(tell).collect()
}

fn tapping(offer: &Offer, tile: u32) -> Option<Input> {
    Some(offer.choices[offer.post(tile)?.choice()?].answer)
}

#[test]
fn each_way_says_where_the_move_would_end() {
    let offer = offer_after(FORKS, 1, &[roll(2)]);
    assert_eq!(
        told(&offer),
        [
            "Via tile 1: Ends on 2, back to 1 · 3 to go",
            "Via tile 4: Ends on Pond · 1 to go",
            "Via tile 6: Wins the game!",
            "Via tile 7: Ends on 3 or Pond"
        ]
    );
    // Two ways end on the pond, so a tap there chooses neither.
    assert_eq!([3, 5].map(|tile| tapping(&offer, tile)), [Some(Input::Choose(TileId(7))), None]);
}

#[test]
fn nothing_is_on_offer_while_chance_decides() {
    assert_eq!(offer_after(FORKS, 1, &[]), Offer::default());
}

#[test]
fn each_die_says_whom_it_would_capture_or_that_it_is_blocked() {
    let moves = [throw(&[3, 3]), throw(&[5, 3])];
    let board = |meet| ruled(&format!(r#""dice":[6,6],"keep_one":true,"meet":"{meet}""#), &line(20, ""));
    let offer = offer_after(&board("capture"), 2, &moves);
    assert_eq!(
        told(&offer),
        ["Keep the 3: Ends on 3, captures Ana · 17 to go", "Keep the 5: Ends on 5 · 15 to go"]
    );
    assert_eq!([3, 5].map(|tile| offer.post(tile).unwrap().captures), [true, false]);
    assert_eq!(tapping(&offer, 5), Some(Input::Keep(5)));

    let offer = offer_after(&board("block"), 2, &moves);
    assert_eq!((&told(&offer)[0][..], offer.tiles()), ("Keep the 3: Blocked · 20 to go", vec![5]));
}

#[test]
fn a_die_that_leads_to_a_fork_names_the_capture_first() {
    let board = ruled(r#""dice":[6,6],"keep_one":true,"meet":"capture""#, FORKS);
    let offer = offer_after(&board, 2, &[throw(&[1, 1]), Input::Choose(TileId(7)), throw(&[1, 2])]);
    assert_eq!(told(&offer)[0], "Keep the 1: Ends on 7 (captures Ana) or 1 or 4 or …");
}

#[test]
fn a_piece_is_picked_on_its_tile_or_on_its_destination() {
    let offer = offer_after(&ruled(r#""pieces":2"#, &line(20, "")), 1, &[roll(3), roll(3)]);
    assert_eq!(told(&offer), ["New piece: Ends on 3 · 17 to go", "Piece on 3: Ends on 6 · 14 to go"]);
    // Tile 3 is where the new piece would end, but a tap there means the piece that stands on it.
    assert_eq!(
        [0, 3, 6].map(|tile| tapping(&offer, tile)),
        [0, 3, 3].map(|tile| Some(Input::Move(TileId(tile))))
    );
    assert_eq!(offer.post(3).unwrap().ends, [0]);
}

#[test]
fn each_rival_says_where_both_pieces_would_be() {
    let after = |action: &str| {
        let tiles = line(20, "").replace(r#"{"id":6,"#, &format!(r#"{{"id":6,"action":{action},"#));
        offer_after(&ruled("", &tiles), 3, &[roll(4), roll(5), roll(6)])
    };
    assert_eq!(
        told(&after(r#"{"type":"SWAP_PLACES"}"#)),
        ["Ana: Ends on 4, Ana goes to 6 · 16 to go", "Bo: Ends on 5, Bo goes to 6 · 15 to go"]
    );
    let pushes = after(r#"{"type":"PUSH_BACK","steps":3}"#);
    assert_eq!(told(&pushes), ["Ana: Ana goes to 1", "Bo: Bo goes to 2"]);
    assert_eq!([4, 1, 5, 2].map(|tile| pushes.post(tile).unwrap().choice()), [0, 0, 1, 1].map(Some));
}

#[test]
fn a_mesh_of_forks_is_not_walked_to_its_end() {
    let tile = |id: u32| {
        let (kind, next) = (if id == 0 { "start" } else { "normal" }, [id + 1, id + 2].map(|to| to.min(99)));
        let next = if id == 98 { &next[..1] } else { &next[..] };
        format!(r#"{{"id":{id},"x":{id},"y":0,"type":"{kind}","connections":{next:?}}},"#)
    };
    let tiles =
        format!(r#"[{}{{"id":99,"x":990,"y":0,"type":"finish"}}]"#, (0..99).map(tile).collect::<String>());
    let offer = offer_after(&ruled(r#""dice":[20,20]"#, &tiles), 1, &[Input::Throw(Throw::total(40))]);
    assert!(told(&offer).iter().all(|text| text.ends_with('…')), "{:?}", told(&offer));
}
