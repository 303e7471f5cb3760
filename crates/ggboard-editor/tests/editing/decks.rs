//! Decks, their cards, and the tiles that they name and are named by.

use ggboard_editor::{Action, ActionKind, CardKey, Document, Editor, Holder, Refusal, Slot, Tile, draft};
use ggboard_rules::limits;
use serde_json::{Value, json};

use crate::boards::*;

const FIRST: CardKey = CardKey { deck: 0, card: 0 };

/// Tile 2 draws from "luck", whose first card leads to tile 4; tile 3 draws from "fate".
fn with_decks() -> Value {
    let mut json = line_json(6);
    json["version"] = json!(2);
    json["decks"] = json!({
        "luck": [{ "text": "A bridge", "action": { "type": "MOVE_FORWARD", "target": 4 }, "artist": "Bia" }],
        "fate": [{ "copies": 3 }],
    });
    json["tiles"][1]["action"] = json!({ "type": "DRAW_CARD", "deck": "luck" });
    json["tiles"][2]["action"] = json!({ "type": "DRAW_CARD", "deck": "fate" });
    json
}

fn jump(board: &Document) -> (ActionKind, Option<u32>) {
    let action = board.action(Holder::Card(FIRST)).unwrap();
    (action.kind, action.target())
}

#[test]
fn a_deck_is_made_card_by_card_and_comes_back_from_the_draft() {
    let mut board = line(6);
    let first = board.add_deck("Luck").unwrap();
    board.set_card_text(first, Some("en"), "A tail wind!");
    board.set_card_text(first, Some("pt"), "Vento a favor!");
    board.set_action(Holder::Card(first), Some(Action::new(ActionKind::PushBack)));
    board.set_copies(first, 2).unwrap();
    board.add_card(0).unwrap();
    let draw = Action { deck: "Luck".into(), ..Action::new(ActionKind::DrawCard) };
    board.set_action(key(&board, 3).into(), Some(draw));

    assert_sound(&board);
    assert_eq!(
        exported(&board)["decks"],
        json!({ "Luck": [
            { "text": { "en": "A tail wind!", "pt": "Vento a favor!" },
              "action": { "type": "PUSH_BACK", "steps": 2 }, "copies": 2 },
            {},
        ]})
    );
    assert_eq!(draft::read(draft::write(&board).as_bytes(), None).unwrap().document.export(), board.export());
}

#[test]
fn a_new_name_follows_into_the_tiles_of_that_deck_alone() {
    let (mut board, mut json) = (open(&with_decks()), with_decks());
    for unfit in ["fate", " "] {
        assert_eq!(board.rename_deck(0, unfit), Err(Refusal::UnfitDeckName));
    }
    board.rename_deck(0, " Sorte ").unwrap();
    json["decks"] = json!({ "Sorte": json["decks"]["luck"], "fate": json["decks"]["fate"] });
    json["tiles"][1]["action"]["deck"] = json!("Sorte");
    assert_eq!(exported(&board), json);
}

#[test]
fn a_removed_deck_leaves_its_tiles_plain_and_undo_brings_both_back() {
    let mut editor = Editor::new(open(&with_decks()));
    editor.set_open_card(Some(CardKey { deck: 1, card: 0 }));
    editor.change(|board| board.remove_deck(0));
    let board = editor.document();
    assert_eq!([2, 3].map(|id| tile(board, id).action().is_some()), [false, true]);
    assert_eq!(editor.open_card(), None);
    assert_sound(board);
    editor.undo();
    assert_eq!(exported(editor.document()), with_decks());
}

#[test]
fn a_card_s_target_follows_its_tile() {
    let mut board = open(&with_decks());
    board.set_id(key(&board, 4), 40).unwrap();
    assert_eq!(jump(&board), (ActionKind::MoveForward, Some(40)));
    board.remove(key(&board, 40));
    assert_eq!(jump(&board), (ActionKind::MoveForward, Some(5)));
    board.renumber();
    assert_eq!(jump(&board), (ActionKind::MoveForward, Some(4)));
    board.reverse();
    assert_eq!((jump(&board), tile(&board, 2).position()), ((ActionKind::MoveBack, Some(2)), place(5)));
    assert_eq!(exported(&board)["decks"]["luck"][0]["artist"], "Bia");
}

#[test]
fn the_keyboard_picks_a_card_s_target_and_the_selection_comes_back() {
    let mut editor = Editor::new(open(&with_decks()));
    editor.select(Some(key(editor.document(), 2)));
    editor.pick_for(Holder::Card(FIRST), Slot::Target);
    editor.select_along(3);
    assert_eq!(editor.subject().and_then(Tile::id), Some(2));
    editor.confirm(place(1)).unwrap();
    assert_eq!((jump(editor.document()).1, editor.selected().and_then(Tile::id)), (Some(5), Some(2)));
}

#[test]
fn typing_in_one_card_and_then_another_is_two_steps_to_undo() {
    let mut editor = Editor::new(open(&with_decks()));
    for card in [FIRST, CardKey { deck: 1, card: 0 }] {
        editor.set_open_card(Some(card));
        for typed in ["O", "Oh"] {
            editor.keep_changing("text", |board| board.set_card_text(card, None, typed));
        }
    }
    editor.undo();
    let texts: Vec<_> = editor.document().all_cards().map(|(_, card)| card.text().shown("en")).collect();
    assert_eq!(texts, ["Oh", ""]);
}

#[test]
fn decks_and_cards_stop_at_their_limits() {
    let mut board = line(3);
    for _ in 0..limits::DECKS {
        board.add_deck("Luck").unwrap();
    }
    assert_eq!(board.deck_names().take(3).collect::<Vec<_>>(), ["Luck", "Luck 2", "Luck 3"]);
    assert_eq!(board.add_deck("Luck"), Err(Refusal::TooManyDecks));
    board.set_copies(FIRST, limits::CARDS as u32 - 1).unwrap();
    let last = board.add_card(0).unwrap();
    assert_eq!(board.add_card(0), Err(Refusal::TooManyCards));
    assert_eq!(board.set_copies(last, 2), Err(Refusal::TooManyCards));
}
