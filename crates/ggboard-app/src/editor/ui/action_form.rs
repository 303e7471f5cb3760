//! The part of a tile's, a card's or a verdict's form that sets its action, with a control for each field of its kind.

use ggboard_app::element::{Element, derived, each, html, live};
use ggboard_app::language::fill;
use ggboard_editor::{Action, ActionKind, CardKey, Document, Holder, Refusal, Slot, read_prizes};
use ggboard_rules::limits;
use ggboard_rules::model::{Count, Field, GameChoice, Named};
use sycamore::prelude::{View, untrack};

use super::controls::{Number, button, checkbox, field as field_of, keyed, line, select};
use super::effect::{deck_caption, release};
use super::picking::{pick_button, show_card};
use super::text::authored;
use super::{icons, questions_form, rolls};
use crate::app::App;

/// The action of one tile or card, to read and to change.
#[derive(Clone, Copy)]
struct Subject {
    app: &'static App,
    holder: Holder,
}

pub(super) fn action_form(app: &'static App, holder: Holder) -> Element {
    let (words, subject) = (app.words(), Subject { app, holder });
    let kind = move || app.read(|document| document.action(holder)).map(|action| action.kind);
    let kinds = ActionKind::ALL.iter().filter(|&&kind| holder.may_hold(kind));
    let kinds = kinds.map(|&kind| (Some(kind), words.of_action(kind).name.into()));
    let options = [(None, words.no_action.into())].into_iter().chain(kinds).collect();
    let label = match holder {
        Holder::Tile(_) => words.action,
        Holder::Card(_) => words.card_action,
        Holder::Verdict(_, right) => {
            if right {
                words.if_right
            } else {
                words.if_wrong
            }
        }
    };
    html("div", "stack")
        .child(select(label, options, kind, move |kind| subject.set_kind(kind)))
        .child(keyed(kind, move |kind| {
            kind.and_then(|kind| subject.fields(kind)).map_or_else(View::new, Into::into)
        }))
}

impl Subject {
    fn get(self) -> Action {
        self.app.read(|document| document.action(self.holder)).unwrap_or(Action::new(ActionKind::PlayAgain))
    }

    fn set(self, action: Action) {
        self.app.change(|document| document.set_action(self.holder, Some(action)));
    }

    fn set_kind(self, kind: Option<ActionKind>) {
        let is_move = |kind: ActionKind| kind.direction().is_some();
        let old = self.get();
        // From forward to back the tile that was picked stays.
        let mut action = kind.map(|kind| {
            if is_move(kind) && is_move(old.kind) { Action { kind, ..old } } else { Action::new(kind) }
        });
        if let Some(question) = action.as_mut().filter(|action| action.kind == ActionKind::Question) {
            question.verdicts[usize::from(true)] = Some(Box::new(Action::new(ActionKind::MoveForward)));
        }
        let edit = |document: &mut Document| -> Result<(), Refusal> {
            if let Some(draw) = action.as_mut().filter(|action| action.kind.fields().contains(&Field::Deck)) {
                if document.deck_names().next().is_none() {
                    document.add_deck(self.app.words().new_deck)?;
                }
                draw.deck = document.deck_names().next().unwrap_or_default().into();
            }
            document.set_action(self.holder, action);
            Ok(())
        };
        self.app.attempt(|editor| editor.change(edit));
    }

    fn fields(self, kind: ActionKind) -> Option<Element> {
        match kind.fields() {
            [] => None,
            &[field] => Some(self.field(field)),
            fields => Some(html("div", "stack").children(fields.iter().map(|&field| self.field(field)))),
        }
    }

    fn field(self, field: Field) -> Element {
        let (app, words) = (self.app, self.app.words());
        match field {
            Field::Jump(_) => self.jump(),
            Field::Count(count) => self.count(count),
            Field::Release => rolls::switches(
                app,
                [words.release, words.release_totals],
                0,
                move || app.read(|document| release(document, &self.get())),
                move |release| self.set(Action { release: Some(release), ..self.get() }),
            ),
            Field::Outcomes => html("div", "pair").child(each(
                move || rolls::offered(app, self.get().outcomes.into_keys().collect()),
                move |roll| self.outcome(roll as u8),
            )),
            Field::Deck => self.deck(),
            Field::Game => {
                let games = GameChoice::ALL.iter().map(|&game| (game, words.of_game(game).into())).collect();
                select(
                    words.game,
                    games,
                    move || self.get().game,
                    move |game| self.set(Action { game, ..self.get() }),
                )
            }
            Field::Prizes => self.prizes(),
            Field::Verdict(right) => html("div", "verdict")
                .children(self.holder.tile().map(|key| action_form(app, Holder::Verdict(key, right)))),
            Field::Topic => {
                let set = move |topic: &str| self.set(Action { topic: topic.trim().into(), ..self.get() });
                let topic = line(move || self.get().topic.into(), set).attr("placeholder", words.any_topic);
                let write = button("", icons::QUESTION, words.write_questions, questions_form::show);
                html("div", "pair").child(field_of(words.topic, topic)).child(write)
            }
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

    fn prizes(self) -> Element {
        let (app, words) = (self.app, self.app.words());
        let set = move |text: &str| match read_prizes(text) {
            Some(prizes) => self.set(Action { prizes: prizes.into(), ..self.get() }),
            None => app.fail(words.bad_prizes, &[&limits::PRIZES]),
        };
        field_of(words.prizes, line(move || rolls::listed(self.get().prizes.iter()), set))
    }

    fn jump(self) -> Element {
        let (app, words) = (self.app, self.app.words());
        let steps = self.count(Count::Steps);
        let aim = move |id: Option<u32>| id.into_iter().for_each(|id| self.set(self.get().with_target(id)));
        let target = field_of(words.target, self.tile_named(move || self.get().target(), aim));
        let pick = pick_button(app, self.holder, Slot::Target, "").text(words.pick);
        html("div", "stack").child(html("div", "trio").children([steps, target, pick])).child(checkbox(
            words.again,
            move || self.get().again,
            move |again| self.set(Action { again, ..self.get() }),
        ))
    }

    /// A tile, shown as the board shows it and entered by its label or its number.
    fn tile_named(
        self,
        get: impl Fn() -> Option<u32> + Copy + 'static,
        set: impl Fn(Option<u32>) + 'static,
    ) -> Element {
        let app = self.app;
        let caption =
            move || get().map(|id| app.read(|document| document.caption_of(id))).unwrap_or_default();
        authored(line(caption, move |name| match app.read(|document| document.id_of(name)) {
            None if !name.trim().is_empty() => app.fail(app.words().no_such_tile, &[&name]),
            id => set(id),
        }))
    }

    fn outcome(self, roll: u8) -> Element {
        let (app, words) = (self.app, self.app.words());
        let target = self.tile_named(
            move || self.get().outcomes.get(&roll).copied(),
            move |target| {
                let mut action = self.get();
                match target {
                    Some(id) => action.outcomes.insert(roll, id),
                    None => action.outcomes.remove(&roll),
                };
                self.set(action);
            },
        );
        let pick = pick_button(app, self.holder, Slot::Outcome(roll), "round");
        html("div", "outcome")
            .state_with("data-impossible", move || !app.read(Document::rolls).contains(roll))
            .child(field_of(fill(words.on_face, &[&roll]), target.attr("placeholder", words.stays)))
            .child(pick.attr("aria-label", fill(words.pick_for_face, &[&roll])))
    }

    fn deck(self) -> Element {
        let (app, words) = (self.app, self.app.words());
        let chosen =
            move || app.read(|document| document.deck_names().position(|name| name == self.get().deck));
        let choose = move |deck: Option<usize>| {
            let name = app.read(|document| Some(document.deck_names().nth(deck?)?.into()));
            self.set(Action { deck: name.unwrap_or_default(), ..self.get() });
        };
        let names =
            derived(|| app.read(|document| document.deck_names().map(deck_caption).collect::<Vec<_>>()));
        let menu = live(move || {
            let options = (0..).map(Some).zip(names.get_clone().into_iter().map(Into::into)).collect();
            untrack(|| select(words.deck, options, chosen, choose)).into()
        });
        let write = button("", icons::CARDS, words.write_cards, move || {
            show_card(app, CardKey { deck: chosen().unwrap_or(0), card: 0 });
        });
        html("div", "pair").attr("translate", "no").child(menu).child(write)
    }
}
