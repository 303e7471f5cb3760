//! The cards that were drawn. They lie in a pile, the latest on top, until the player puts them away.

use ggboard_app::element::{Element, derived, effect, html, live, when};
use ggboard_app::language::fill;
use sycamore::prelude::*;

use super::icons::Icon;
use super::players::Who;
use super::widgets::{self, Control, button, sentence};
use crate::browser::Store;
use crate::model::cards;
use crate::room::state::Room;

const READ_KEY: &str = "ggboard.cards";

/// Cards go by the numbers of the history's entries that drew them.
#[derive(Clone, Copy)]
pub(super) struct Cards {
    room: Room,
    read: Signal<Vec<u32>>,
    /// Latest first.
    unread: ReadSignal<Vec<u32>>,
}

impl Cards {
    pub(super) fn new(room: Room) -> Self {
        let code = derived(move || room.view().map(|view| view.code.to_string()).unwrap_or_default());
        let drawn = derived(move || room.view().map(|view| cards::drawn(&view.history)).unwrap_or_default());
        // Whoever comes to a game under way is spared the cards from before their time.
        let kept = cards::read(&code.get_clone(), &Store::Tab.get(READ_KEY));
        let read = create_signal(kept.unwrap_or_else(|| drawn.get_clone()));
        effect(move || {
            // A number that has left the history may come again, for another card.
            let drawn = drawn.get_clone();
            read.track();
            read.update_silent(|read| read.retain(|number| drawn.contains(number)));
            Store::Tab.set(READ_KEY, &cards::write(&code.get_clone(), &read.get_clone()));
        });
        let unread = derived(move || {
            let (mut drawn, read, hidden_from) =
                (drawn.get_clone(), read.get_clone(), room.shown().hidden_from);
            drawn.retain(|number| *number < hidden_from && !read.contains(number));
            drawn
        });
        Self { room, read, unread }
    }

    /// Puts up to this many away, and returns whether there was any.
    pub(super) fn put_away(self, most: usize) -> bool {
        let unread = self.unread.get_clone();
        self.read.update(|read| read.extend(unread.iter().take(most)));
        !unread.is_empty()
    }

    pub(super) fn pile(self) -> Element {
        let top = derived(move || self.unread.with(|unread| unread.first().copied()));
        let has_board = derived(move || self.room.pack().is_some());
        html("div", "cards").child(live(move || {
            let top = top.get().filter(|_| has_board.get());
            untrack(|| self.card(top?)).map_or_else(View::new, View::from)
        }))
    }

    /// Screen readers hear it from the history.
    fn card(self, number: u32) -> Option<Element> {
        let (room, words, view) = (self.room, self.room.words(), self.room.view()?);
        let entry = view.history.iter().find(|entry| entry.number == number)?;
        let writing = cards::writing(entry, room.pack()?.board(), room.page.language.get())?;
        let blank = writing.text.is_empty() && writing.action.is_empty();
        let text = html("div", "grow")
            .attr("tabindex", "0")
            .child(sentence(html("small", ""), words.card_of, &entry.name, &writing.deck))
            .child(widgets::authored("", writing.text))
            .child(html("strong", "").text(if blank {
                words.card_is_blank.to_owned()
            } else {
                writing.action
            }));
        let count = move || self.unread.with(Vec::len);
        let all = move || {
            button("quiet", move || _ = self.put_away(usize::MAX))
                .test_id("dismiss-cards")
                .text_with(move || fill(words.close_all, &[&count()]))
        };
        let dismiss = button("quiet round", move || _ = self.put_away(1))
            .test_id("dismiss-card")
            .attr("aria-keyshortcuts", "Escape")
            .icon_named(Icon::CLOSE, words.put_card_away);
        let card = html("section", "drawn")
            .test_id("card")
            .named(words.card)
            .state_with("data-piled", move || count() > 1)
            .prop("style", entry.player.map(|id| Who::new(room, id).css()).unwrap_or_default());
        Some(card.child(text).child(when(move || count() > 1, all)).child(dismiss))
    }
}
