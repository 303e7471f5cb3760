//! The part of a tile's form that sets its action.

use ggboard_app::element::{Element, html};
use ggboard_app::language::fill;
use ggboard_editor::{Action, ActionKind, Destination, Slot, Tile, TileKey};
use ggboard_rules::limits;
use sycamore::prelude::View;

use super::controls::{Number, checkbox, faces, keyed, select};
use super::picking::pick_button;
use crate::app::App;
use crate::words::Words;

/// The most turns that a skip or a jail may take, by the board format.
const MAX_TURNS: u32 = 9;

/// The action of one tile, to read and to change.
#[derive(Clone, Copy)]
struct Subject {
    app: &'static App,
    key: TileKey,
}

pub(super) fn action_form(app: &'static App, key: TileKey) -> Element {
    let (words, subject) = (app.words(), Subject { app, key });
    let kind = move || app.tile(key, Tile::action).map(|action| action.kind);
    let kinds = ActionKind::ALL.map(|kind| (Some(kind), action_name(words, kind).into()));
    let options = [(None, words.no_action.into())].into_iter().chain(kinds).collect();
    html("div", "stack").child(select(words.action, options, kind, move |kind| subject.set_kind(kind))).child(
        keyed(kind, move |kind| {
            kind.and_then(|kind| subject.fields(kind)).map_or_else(View::new, Into::into)
        }),
    )
}

pub(super) fn action_name(words: &Words, kind: ActionKind) -> &'static str {
    match kind {
        ActionKind::MoveForward => words.move_forward,
        ActionKind::MoveBack => words.move_back,
        ActionKind::GoToStart => words.go_to_start,
        ActionKind::SkipTurn => words.skip_turn,
        ActionKind::PlayAgain => words.play_again,
        ActionKind::RollForPath => words.roll_for_path,
        ActionKind::Jail => words.jail,
    }
}

impl Subject {
    fn get(self) -> Action {
        self.app.tile(self.key, Tile::action).unwrap_or(Action::new(ActionKind::PlayAgain))
    }

    fn set(self, action: Action) {
        self.app.edit_tile(self.key, |tile| tile.set_action(Some(action)));
    }

    fn set_kind(self, kind: Option<ActionKind>) {
        let is_move = |kind| matches!(kind, ActionKind::MoveForward | ActionKind::MoveBack);
        let old = self.get();
        // From forward to back the tile that was picked stays.
        let action = kind.map(|kind| {
            if is_move(kind) && is_move(old.kind) { Action { kind, ..old } } else { Action::new(kind) }
        });
        self.app.edit_tile(self.key, |tile| tile.set_action(action));
    }

    fn fields(self, kind: ActionKind) -> Option<Element> {
        let (app, words) = (self.app, self.app.words());
        let turns = |label| Number::new(label, 1..=MAX_TURNS);
        Some(match kind {
            ActionKind::MoveForward | ActionKind::MoveBack => self.destination(),
            ActionKind::SkipTurn => turns(words.turns).field(
                app,
                move || Some(self.get().turns),
                move |turns| self.set(Action { turns, ..self.get() }),
            ),
            ActionKind::RollForPath => html("div", "pair").children((0..6).map(|face| self.outcome(face))),
            ActionKind::Jail => html("div", "stack")
                .child(faces(
                    words.release,
                    move || self.get().release,
                    move |release| self.set(Action { release, ..self.get() }),
                ))
                .child(turns(words.max_turns).field(
                    app,
                    move || Some(self.get().max_turns),
                    move |max_turns| self.set(Action { max_turns, ..self.get() }),
                )),
            ActionKind::GoToStart | ActionKind::PlayAgain => return None,
        })
    }

    fn destination(self) -> Element {
        let (app, words) = (self.app, self.app.words());
        let go = move |destination| self.set(Action { destination, ..self.get() });
        let steps = Number::new(words.steps, 1..=limits::TILES as u32).field(
            app,
            move || if let Destination::Steps(steps) = self.get().destination { Some(steps) } else { None },
            move |steps| go(Destination::Steps(steps)),
        );
        let target = Number::new(words.target, 0..=u32::MAX).field(
            app,
            move || if let Destination::Target(id) = self.get().destination { Some(id) } else { None },
            move |id| go(Destination::Target(id)),
        );
        let pick = pick_button(app, self.key, Slot::Target, "").text(words.pick);
        html("div", "stack").child(html("div", "trio").children([steps, target, pick])).child(checkbox(
            words.again,
            move || self.get().again,
            move |again| self.set(Action { again, ..self.get() }),
        ))
    }

    fn outcome(self, face: usize) -> Element {
        let (app, words) = (self.app, self.app.words());
        let target = Number::new(fill(words.on_face, &[&(face + 1)]), 0..=u32::MAX).optional_field(
            app,
            words.stays,
            move || self.get().outcomes[face],
            move |target| {
                let mut action = self.get();
                action.outcomes[face] = target;
                self.set(action);
            },
        );
        let pick = pick_button(app, self.key, Slot::Outcome(face), "round");
        html("div", "outcome")
            .child(target)
            .child(pick.attr("aria-label", fill(words.pick_for_face, &[&(face + 1)])))
    }
}
