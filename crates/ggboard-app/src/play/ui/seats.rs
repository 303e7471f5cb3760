//! What can be done about a seat: adding one, editing it, asking for it, and removing it.

use ggboard_app::element::{Element, each, each_of, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{BotLevel, Command, MAX_PLAYERS, PlayerId, Profile};
use sycamore::prelude::*;

use super::icons::Icon;
use super::players::{Who, is_expert, watching};
use super::widgets::{self, Control, button, option, paragraph, value};
use super::{leaving, profile};
use crate::room::sides;
use crate::room::state::Room;
use crate::{browser, entry};

/// The controls in a row of the lobby. `edited` is the player whose form is open.
pub(super) fn tools(who: Who, edited: Signal<Option<PlayerId>>) -> View {
    let edit = move || {
        button("quiet round", move || edited.set(Some(who.id)))
            .test_id("edit-player")
            .attr_with("aria-label", move || fill(who.room.extra_words().edit, &[&who.name()]))
            .child(Icon::PENCIL.draw())
    };
    let edit = when(move || who.is(|player| player.mine && !player.team), edit);
    vec![edit, level_choice(who), ask_button(who), remove_button(who)].into()
}

pub(super) fn editor(room: Room, edited: Signal<Option<PlayerId>>) -> View {
    live(move || {
        let form = edited.get().and_then(|id| untrack(|| edit_form(room, Who::new(room, id), edited)));
        form.map(View::from).into()
    })
}

/// Changes the name and character of one of this device's players.
fn edit_form(room: Room, who: Who, edited: Signal<Option<PlayerId>>) -> Option<Element> {
    let (words, player) = (room.words(), who.sitter()?.player);
    let (name, character) = (create_signal(player.name.clone()), create_signal(player.character.clone()));
    let input = profile::name_input("new-name", &player.name, move |text| name.set(text));
    browser::once_drawn(|| browser::focus("#new-name"));
    let buttons = html("div", "pair")
        .child(html("button", "secondary").test_id("save-player").text(words.save))
        .child(button("", move || edited.set(None)).text(words.cancel));
    let form = html("form", "stack")
        .child(html("label", "field").text(words.name).child(input))
        .child(profile::characters(room.page, &player.character, move |id| character.set(id)))
        .child(buttons)
        .on("submit", move |event| {
            event.prevent_default();
            if let Some(profile) = entry::profile(room.page, &name.get_clone(), &character.get_clone()) {
                rename(room, player.id, profile);
                edited.set(None);
            }
        });
    Some(form)
}

/// What this device's first player becomes is remembered for the next room.
fn rename(room: Room, id: PlayerId, profile: Profile) {
    if room.shown().first_own().is_some_and(|first| first.player.id == id) {
        room.page.set_name(profile.name());
        room.page.change_settings(&|settings| profile.character().clone_into(&mut settings.character));
    }
    room.send(Command::Rename(id, profile));
}

/// For the host, how well a bot plays.
pub(super) fn level_choice(who: Who) -> View {
    let (room, words) = (who.room, who.room.extra_words());
    let choose = move |event: web_sys::Event| {
        let level = if value(&event) == "expert" { BotLevel::Expert } else { BotLevel::Easy };
        room.send(Command::SetBotLevel(who.id, level));
    };
    when(
        move || room.hosting() && who.is(|player| player.bot),
        move || {
            html("select", "")
                .test_id("bot-level")
                .attr_with("aria-label", move || fill(words.level_of, &[&who.name()]))
                .child(option("easy".to_owned(), words.easy.to_owned()))
                .child(option("expert".to_owned(), words.expert.to_owned()))
                .prop_with("value", move || if who.is(is_expert) { "expert" } else { "easy" }.into())
                .on("change", choose)
        },
    )
}

/// For the host, to remove anyone but its own first seat; for a guest, the others on its device.
pub(super) fn remove_button(who: Who) -> View {
    let room = who.room;
    let allowed = move || {
        let first_own = room.shown().first_own().map(|own| own.player.id);
        first_own != Some(who.id)
            && !who.is(|player| player.team)
            && (room.hosting() || who.is(|player| player.mine))
    };
    when(allowed, move || {
        button("quiet round", move || leaving::remove(room, who.id))
            .test_id("remove-player")
            .flag_with("disabled", shifting(room))
            .attr_with("aria-label", move || fill(room.extra_words().remove, &[&who.name()]))
            .child(Icon::CLOSE.draw())
    })
}

/// Holds while another's row may just have moved under the finger.
fn shifting(room: Room) -> impl Fn() -> bool + Copy {
    let (departures, before) = (room.state().departures, room.state().departures.get_untracked());
    widgets::settling(Box::new(move || departures.get() != before))
}

/// Offered for an away seat.
pub(super) fn ask_button(who: Who) -> View {
    let room = who.room;
    let asked = move || {
        room.view().is_some_and(|view| view.seat_requests.iter().any(|request| request.player == who.id))
    };
    when(
        move || !room.hosting() && who.is(|player| !player.connected && !player.mine),
        move || {
            button("small", move || leaving::ask_for_seat(room, who.id, who.name()))
                .test_id("ask-for-seat")
                .flag_with("disabled", asked)
                .text_with(move || {
                    if asked() { room.extra_words().asked } else { room.words().ask_for_seat }.to_owned()
                })
        },
    )
}

/// The buttons that seat a bot, or one more player at this device, with one click each.
pub(super) fn add_buttons(room: Room) -> Element {
    let words = room.extra_words();
    let full = move || room.view().is_some_and(|view| view.players.len() >= sides::most_seats(room));
    let bot = when(
        move || room.hosting(),
        move || {
            button("", move || add(room, true))
                .test_id("add-bot")
                .flag_with("disabled", full)
                .icon_and(Icon::BOT, words.add_bot)
        },
    );
    let local = button("", move || add(room, false))
        .test_id("add-local-player")
        .flag_with("disabled", full)
        .child(Icon::PERSON.draw())
        .child(html("span", "").text_with(move || {
            if watching(room) { words.take_a_seat } else { words.add_local_player }.to_owned()
        }));
    let limit = when(
        move || {
            sides::most_seats(room) < MAX_PLAYERS && room.shown().sitters.len() == sides::most_seats(room)
        },
        move || html("p", "muted").test_id("seat-limit").text_with(move || sides::limit(room)),
    );
    html("div", "stack").child(html("div", "pair").child(bot).child(local)).child(limit)
}

fn add(room: Room, bot: bool) {
    let Some(view) = room.view() else { return };
    let unused = room
        .page
        .site
        .characters
        .iter()
        .find(|item| view.players.iter().all(|player| player.character != item.id));
    let character = unused.unwrap_or(room.page.site.character(""));
    let profile = if bot {
        Profile::new(&character.name(room.page.language.get()), &character.id)
            .or_else(|_| Profile::new("Bot", &character.id))
    } else if watching(room) {
        Profile::new(&room.page.name(), &room.page.settings().character)
    } else {
        Profile::new(&fill(room.extra_words().player_number, &[&(view.players.len() + 1)]), &character.id)
    };
    if let Ok(profile) = profile {
        room.send(if bot { Command::AddBot(profile) } else { Command::AddLocalPlayer(profile) });
    }
}

/// Those who only watch, if any.
pub(super) fn watchers(room: Room) -> View {
    let words = room.words();
    let ids =
        move || room.view().map(|view| view.watchers.iter().map(|one| one.id).collect()).unwrap_or_default();
    let watcher = move |id| {
        let find = move || room.view()?.watchers.iter().find(|watcher| watcher.id == id).cloned();
        let name = move || find().map(|watcher| watcher.name).unwrap_or_default();
        let remove = move || {
            button("quiet round", move || leaving::remove_watcher(room, id, name()))
                .icon_named(Icon::CLOSE, &fill(room.extra_words().remove, &[&name()]))
        };
        html("li", "row")
            .test_id("watcher")
            .child(html("bdi", "").text_with(name))
            .child(when(move || room.hosting() && find().is_some_and(|watcher| !watcher.mine), remove))
    };
    when(
        move || room.is(|view| !view.watchers.is_empty()),
        move || {
            let list = html("ul", "watchers").child(each(ids, watcher));
            html("div", "").child(html("h3", "").text(words.watching)).child(list)
        },
    )
}

/// For someone who comes to a game with an away seat: it may be theirs, from another device.
pub(super) fn away_seats(room: Room) -> View {
    let words = room.words();
    let away = move || {
        let (shown, offered) = (room.shown(), room.state().offer_seats.get() && !room.hosting());
        let away = shown.sitters.iter().filter(|sitter| offered && !sitter.player.connected);
        away.map(|sitter| sitter.player.id).collect::<Vec<_>>()
    };
    let seat = move |id| {
        let who = Who::new(room, id);
        html("div", "row").child(html("bdi", "grow").text(who.name())).child(ask_button(who))
    };
    when(
        move || !away().is_empty(),
        move || {
            let close = button("quiet round", move || room.state().offer_seats.set(false))
                .icon_named(Icon::CLOSE, words.dismiss);
            let question =
                html("div", "row").child(paragraph("grow", room.extra_words().were_you_playing)).child(close);
            html("div", "card stack question").child(question).child(each_of(away, seat))
        },
    )
}
