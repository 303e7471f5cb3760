//! What taps, drags and keys do, and how undo takes them back.

use fastrand::Rng;
use ggboard_editor::{
    Action, ActionKind, Destination, Document, Editor, Grid, Holder, Point, Slot, Tool, generate,
};
use ggboard_rules::model::Named;
use serde_json::json;

use crate::boards::*;

const REACH: f64 = 10.0;

fn with_tool(document: Document, tool: Tool) -> Editor {
    let mut editor = Editor::new(document);
    editor.set_tool(tool);
    editor
}

fn tap(editor: &mut Editor, at: Point) {
    editor.tap(at, REACH).unwrap();
}

fn drag(editor: &mut Editor, from: Point, to: Point) {
    assert!(editor.begin_drag(from, REACH));
    editor.drag_to(from.towards(to, 0.5));
    editor.drag_to(to);
    editor.end_drag(REACH).unwrap();
}

#[test]
fn tiles_added_one_after_another_make_a_playable_path() {
    let mut editor = with_tool(Document::default(), Tool::Add);
    (1..=4).for_each(|id| tap(&mut editor, place(id)));
    assert_eq!(route(editor.document()), [1, 2, 3, 4]);
    assert_sound(editor.document());
}

#[test]
fn the_chain_goes_on_after_an_undo() {
    let mut editor = with_tool(Document::default(), Tool::Add);
    (1..=3).for_each(|id| tap(&mut editor, place(id)));
    editor.undo();
    tap(&mut editor, place(7));
    assert_eq!(route(editor.document()), [1, 2, 3]);
}

#[test]
fn a_tile_added_on_a_connection_goes_into_it() {
    let mut editor = with_tool(line(3), Tool::Add);
    tap(&mut editor, Point::new(250.0, 110.0));
    assert_eq!(route(editor.document()), [1, 2, 4, 3]);
}

#[test]
fn connect_runs_on_through_loose_tiles_and_stops_at_the_path() {
    let loose = [(4, 100), (5, 200)].map(|(id, x)| json!({ "id": id, "x": x, "y": 300 }));
    let mut json = line_json(3);
    json["tiles"].as_array_mut().unwrap().extend(loose);
    let mut editor = with_tool(open(&json), Tool::Connect);
    for at in [place(1), Point::new(100.0, 300.0), Point::new(200.0, 300.0), place(2)] {
        tap(&mut editor, at);
    }
    assert_eq!([1, 4, 5].map(|id| tile(editor.document(), id).connections()), [&[2, 4][..], &[5], &[2]]);
    assert_eq!(editor.picking(), None);
    assert_sound(editor.document());
}

#[test]
fn a_dragged_connection_is_removed_by_a_tap_on_it() {
    let mut editor = with_tool(line(3), Tool::Edit);
    drag(&mut editor, place(2), Point::new(200.0, 400.0));
    editor.set_tool(Tool::Connect);
    drag(&mut editor, place(1), place(3));
    assert_eq!(tile(editor.document(), 1).connections(), [2, 3]);

    editor.set_tool(Tool::Remove);
    tap(&mut editor, place(2));
    assert_eq!(tile(editor.document(), 1).connections(), [2]);
    assert_eq!(editor.document().tiles().len(), 3);
}

#[test]
fn a_drag_keeps_its_grip_stays_on_the_board_and_is_one_step() {
    let mut editor = Editor::new(line(3));
    drag(&mut editor, place(2).moved(5.0, 0.0), Point::new(405.0, -80.0));
    assert_eq!(tile(editor.document(), 2).position(), Point::new(400.0, 0.0));
    editor.undo();
    assert!(**editor.document() == line(3) && !editor.can_undo());
}

#[test]
fn a_drag_given_up_leaves_no_trace() {
    let mut editor = Editor::new(line(3));
    assert!(!editor.begin_drag(Point::new(600.0, 600.0), REACH), "empty ground pans");
    assert!(editor.begin_drag(place(2), REACH));
    editor.drag_to(place(9));
    editor.escape();
    assert!(**editor.document() == line(3) && !editor.can_undo() && !editor.can_redo());
}

#[test]
fn each_press_of_an_arrow_is_a_step_and_a_held_key_is_one() {
    let mut editor = Editor::new(line(3));
    tap(&mut editor, place(2));
    for held in [false, false, true, true] {
        editor.nudge(5.0, 0.0, held);
    }
    assert_eq!(tile(editor.document(), 2).position().x, 220.0);
    editor.undo();
    assert_eq!(tile(editor.document(), 2).position().x, 205.0);
}

#[test]
fn a_target_is_picked_by_tapping_a_tile() {
    let mut editor = Editor::new(line(5));
    let asker = key(editor.document(), 2);
    editor.change(|board| {
        board.edit_tile(asker, |tile| tile.set_action(Some(Action::new(ActionKind::MoveForward))))
    });
    editor.pick_for(asker, Slot::Target);
    tap(&mut editor, place(4));

    assert_eq!(tile(editor.document(), 2).action().unwrap().destination, Destination::Target(4));
    assert_eq!(exported(editor.document())["tiles"][1]["type"], "special");
    assert_eq!(editor.selected().unwrap().key(), asker);
}

#[test]
fn the_keyboard_alone_adds_connects_and_removes() {
    let mut editor = with_tool(Document::default(), Tool::Add);
    (0..4).for_each(|_| editor.confirm(place(1)).unwrap());
    editor.set_tool(Tool::Connect);
    for places in [1, 2] {
        editor.select_along(places);
        editor.confirm(place(1)).unwrap();
    }
    assert_eq!(tile(editor.document(), 1).connections(), [2, 3]);

    editor.select_along(-1);
    editor.remove_selected();
    assert_eq!(route(editor.document()), [1, 3, 4]);
}

#[test]
fn the_grid_just_laid_follows_its_settings_in_one_step() {
    let mut editor = with_tool(line(3), Tool::Grid);
    drag(&mut editor, Point::new(0.0, 0.0), Point::new(800.0, 800.0));
    assert_eq!(editor.document().tiles().len(), 100);
    editor.set_grid(Grid { columns: 8, rows: 8, ..editor.grid() });
    assert_eq!(tile(editor.document(), 1).position(), Point::new(50.0, 750.0));

    editor.undo();
    editor.set_grid(Grid::default());
    assert_eq!(**editor.document(), line(3));
}

#[test]
fn a_change_that_changes_nothing_leaves_redo_possible() {
    let mut editor = Editor::new(line(3));
    editor.change(Document::reverse);
    editor.undo();
    editor.change(Document::renumber);
    assert!(editor.can_redo() && !editor.can_undo());
}

#[test]
fn undo_takes_back_any_run_of_edits_and_redo_repeats_it() {
    for seed in 0..20 {
        let mut random = Rng::with_seed(seed);
        let mut editor = Editor::new(with_picture(generate(20, seed), png(400, 300)));
        let first = editor.document().export();
        for _ in 0..60 {
            edit_at_random(&mut editor, &mut random);
        }
        editor.change(|board| board.set_name(None, "last"));
        let last = editor.document().export();
        assert_eq!(Document::open(last.as_bytes()).unwrap().export(), last, "seed {seed}");

        while editor.can_undo() {
            editor.undo();
        }
        assert_eq!(editor.document().export(), first, "seed {seed}");
        while editor.can_redo() {
            editor.redo();
        }
        assert_eq!(editor.document().export(), last, "seed {seed}");
    }
}

#[test]
fn no_edit_panics_on_a_file_full_of_mistakes() {
    let broken = json!({ "width": "wide", "rules": 7, "decks": { "a": 1, "b": [2, { "copies": -1 }] }, "tile_radius": -1, "name": [], "tiles": [
        7, null, {}, { "id": 1, "x": 1e300, "y": -1e300, "connections": [1, 1, "x", 99], "type": "start" },
        { "id": 1, "x": 50, "y": 50, "type": "start", "action": { "type": "MOVE_BACK", "steps": 4_000_000_000_u32 } },
        { "id": 2, "x": 50, "y": 50, "connections": 3, "action": { "type": "ROLL_FOR_PATH", "outcomes": [1, {}] } },
        { "id": -4, "x": 90, "y": 90, "action": "JAIL", "message": 5, "type": "finish" },
    ]});
    for seed in 0..60 {
        let (mut editor, mut random) = (Editor::new(open(&broken)), Rng::with_seed(seed));
        for _ in 0..30 {
            edit_at_random(&mut editor, &mut random);
            assert_eq!(editor.document().sketches().len(), editor.document().tiles().len());
        }
    }
}

fn edit_at_random(editor: &mut Editor, random: &mut Rng) {
    let mut somewhere = || {
        let on_tile = random.choice(editor.document().tiles()).map(|tile| tile.position());
        on_tile.filter(|_| random.bool()).unwrap_or(Point::new(random.f64() * 400.0, random.f64() * 300.0))
    };
    let (here, there) = (somewhere(), somewhere());
    match random.u32(0..14) {
        0..=1 => editor.set_tool(
            random
                .choice([Tool::Edit, Tool::Add, Tool::Connect, Tool::Remove, Tool::Grid, Tool::Side])
                .unwrap(),
        ),
        2..=4 => drop(editor.tap(here, REACH)),
        5 => {
            editor.begin_drag(here, REACH);
            editor.drag_to(there);
            editor.end_drag(REACH).unwrap_or_default();
        }
        6 => editor.nudge(1.0, -5.0, random.bool()),
        7 => editor.change(if random.bool() { Document::reverse } else { Document::renumber }),
        8 => editor.undo(),
        9 => editor.select_along(1),
        10 => drop(editor.confirm(here)),
        11 => {
            let deck = random.usize(0..2);
            let Ok(card) = editor.change(|board| board.add_deck("Luck").and_then(|_| board.add_card(deck)))
            else {
                return;
            };
            editor.change(|board| {
                board.set_action(Holder::Card(card), Some(Action::new(ActionKind::MoveBack)))
            });
            editor.pick_for(Holder::Card(card), Slot::Target);
        }
        12 => editor.change(|board| board.remove_deck(random.usize(0..3))),
        _ => {
            let Some(key) = editor.selected().map(|tile| tile.key()) else { return };
            let action = random.choice(ActionKind::ALL).copied().map(Action::new);
            editor.change(|board| board.edit_tile(key, |tile| tile.set_action(action)));
            editor.pick_for(key, Slot::Outcome(random.u8(1..=6)));
        }
    }
}
