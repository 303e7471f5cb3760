//! The part of a tile's form that sets its action, with a control for each field of its kind.

use ggboard_app::element::{Element, html};
use ggboard_app::language::fill;
use ggboard_editor::{Action, ActionKind, Slot, Tile, TileKey};
use ggboard_rules::limits;
use ggboard_rules::model::{Count, Field, Named};
use sycamore::prelude::View;

use super::controls::{Number, checkbox, faces, keyed, select};
use super::picking::pick_button;
use crate::app::App;

/// The action of one tile, to read and to change.
#[derive(Clone, Copy)]
struct Subject {
    app: &'static App,
    key: TileKey,
}

pub(super) fn action_form(app: &'static App, key: TileKey) -> Element {
    let (words, subject) = (app.words(), Subject { app, key });
    let kind = move || app.tile(key, Tile::action).map(|action| action.kind);
    let kinds = ActionKind::ALL.iter().map(|&kind| (Some(kind), words.of_action(kind).name.into()));
    let options = [(None, words.no_action.into())].into_iter().chain(kinds).collect();
    html("div", "stack").child(select(words.action, options, kind, move |kind| subject.set_kind(kind))).child(
        keyed(kind, move |kind| {
            kind.and_then(|kind| subject.fields(kind)).map_or_else(View::new, Into::into)
        }),
    )
}

impl Subject {
    fn get(self) -> Action {
        self.app.tile(self.key, Tile::action).unwrap_or(Action::new(ActionKind::PlayAgain))
    }

    fn set(self, action: Action) {
        self.app.edit_tile(self.key, |tile| tile.set_action(Some(action)));
    }

    fn set_kind(self, kind: Option<ActionKind>) {
        let is_move = |kind: ActionKind| kind.direction().is_some();
        let old = self.get();
        // From forward to back the tile that was picked stays.
        let action = kind.map(|kind| {
            if is_move(kind) && is_move(old.kind) { Action { kind, ..old } } else { Action::new(kind) }
        });
        self.app.edit_tile(self.key, |tile| tile.set_action(action));
    }

    fn fields(self, kind: ActionKind) -> Option<Element> {
        match kind.fields() {
            [] => None,
            &[field] => Some(self.field(field)),
            fields => Some(html("div", "stack").children(fields.iter().map(|&field| self.field(field)))),
        }
    }

    fn field(self, field: Field) -> Element {
        match field {
            Field::Jump(_) => self.jump(),
            Field::Count(count) => self.count(count),
            Field::Release => faces(
                self.app.words().release,
                move || self.get().release,
                move |release| self.set(Action { release, ..self.get() }),
            ),
            Field::Outcomes => html("div", "pair").children((0..6).map(|face| self.outcome(face))),
        }
    }

    fn count(self, count: Count) -> Element {
        // No path is longer than a board.
        let (least, most) = count.range().into_inner();
        Number::new(self.app.words().of_count(count), least..=most.min(limits::TILES as u32)).field(
            self.app,
            move || self.get().count(count),
            move |number| self.set(self.get().with_count(count, number)),
        )
    }

    fn jump(self) -> Element {
        let (app, words) = (self.app, self.app.words());
        let steps = self.count(Count::Steps);
        let target = Number::new(words.target, 0..=u32::MAX).field(
            app,
            move || self.get().target(),
            move |id| self.set(self.get().with_target(id)),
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
