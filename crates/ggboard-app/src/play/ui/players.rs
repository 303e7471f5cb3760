//! The list of players, in the lobby and at the table, and what can be done about a seat.

use ggboard_app::element::{Element, each, each_of, html, when};
use ggboard_app::language::fill;
use ggboard_net::{BotLevel, Command, LinkKind, MAX_PLAYERS, Player, PlayerId, Profile, Stage};
use sycamore::prelude::*;

use super::icons::Icon;
use super::widgets::{self, Control, button, option, picture, value};
use super::{leaving, progress};
use crate::model::colours;
use crate::model::shown::Sitter;
use crate::room::sides;
use crate::room::state::Room;

/// One player, as the table shows them at any moment.
#[derive(Clone, Copy)]
pub(super) struct Who {
    room: Room,
    pub(super) id: PlayerId,
}

impl Who {
    pub(super) fn new(room: Room, id: PlayerId) -> Self {
        Self { room, id }
    }

    pub(super) fn sitter(self) -> Option<Sitter> {
        self.room.shown().by_id(Some(self.id)).cloned()
    }

    pub(super) fn is(self, test: fn(&Player) -> bool) -> bool {
        self.room.shown().by_id(Some(self.id)).is_some_and(|sitter| test(&sitter.player))
    }

    pub(super) fn name(self) -> String {
        self.sitter().map(|sitter| sitter.player.name).unwrap_or_default()
    }

    pub(super) fn seat(self) -> String {
        self.room.shown().player_ids().iter().position(|&id| id == self.id).unwrap_or(0).to_string()
    }

    /// The variables that give an element this player's colour.
    pub(super) fn css(self) -> String {
        self.sitter().map(|sitter| colours::css(sitter.player.colour)).unwrap_or_default()
    }

    pub(super) fn portrait(self, class: &'static str) -> Element {
        let source = move || Some(self.room.page.site.portrait(&self.sitter()?.player.character));
        picture(class).optional_with("src", source)
    }
}

/// The seats in order, each as `row` draws it.
pub(super) fn list(room: Room, row: impl Fn(Who) -> Element + 'static) -> Element {
    let rows = each_of(move || room.shown().player_ids(), move |id| row(Who::new(room, id)));
    html("ol", "players").named(room.words().players).child(rows)
}

/// A seat with the hooks that scripts read. There is one of these for each seat on a page.
pub(super) fn seat(who: Who) -> Element {
    let link = move || {
        let link = who.room.view()?.link.filter(|_| who.is(|player| player.mine))?;
        Some(if link == LinkKind::Relay { "relay" } else { "direct" }.to_owned())
    };
    row(who, html("bdi", "").test_id("player-name"))
        .test_id("player")
        .attr_with("data-seat", move || who.seat())
        .optional_with("data-tile", move || Some(who.sitter()?.player.tile?.to_string()))
        .attr_with("data-wins", move || progress::wins(who.room, who.id).to_string())
        .optional_with("data-link", link)
        .state_with("data-active", move || who.is(|player| player.active))
        .state_with("aria-current", move || who.is(|player| player.active))
        .state_with("data-host", move || who.is(|player| player.host))
        .state_with("data-me", move || who.is(|player| player.mine))
}

/// A portrait, a name in `name`, and a line about the player.
pub(super) fn row(who: Who, name: Element) -> Element {
    let crown = when(move || who.is(|player| player.host), || Icon::CROWN.draw());
    let position = move |form: usize| {
        let position =
            progress::position(who.room, who.id).filter(|_| who.room.is(|view| view.stage != Stage::Lobby));
        position.map(|forms| forms[form].clone()).unwrap_or_default()
    };
    let badge = html("span", "badge").text_with(move || position(0));
    let about = html("span", "about")
        .child(html("span", "tile-name").text_with(move || position(1)))
        .child(html("span", "state").text_with(move || state(who).unwrap_or_default()))
        .child(html("span", "roles").text_with(move || roles(who).unwrap_or_default()));
    let text = html("span", "who").child(name.text_with(move || who.name())).child(about);
    html("li", "player")
        .prop_with("style", move || {
            format!("{}--done:{}", who.css(), progress::percent(who.room, who.id).unwrap_or(0)).into()
        })
        .state_with("data-connected", move || who.is(|player| player.connected))
        .child(
            html("span", "face")
                .child(who.portrait("portrait"))
                .child(crown)
                .child(badge)
                .child(progress::medal(who.room, who.id)),
        )
        .child(text)
}

/// What keeps a player from playing, if anything.
fn state(who: Who) -> Option<String> {
    let (words, Sitter { player, skips, jail, .. }) = (who.room.words(), who.sitter()?);
    Some(match (player.connected, jail, skips) {
        (false, ..) => words.away.to_owned(),
        (_, 1.., _) => words.in_jail.to_owned(),
        (_, _, 1..) => fill(words.misses, &[&skips]),
        _ => return None,
    })
}

fn roles(who: Who) -> Option<String> {
    let (words, player) = (who.room.words(), who.sitter()?.player);
    let bot = if is_expert(&player) { who.room.lobby_words().expert_bot } else { words.bot };
    let roles = [(player.mine, words.you), (player.host, words.host), (player.bot, bot)];
    Some(roles.iter().filter(|(holds, _)| *holds).map(|(_, role)| *role).collect::<Vec<_>>().join(" · "))
}

/// For the host, how well a bot plays.
pub(super) fn level_choice(who: Who) -> View {
    let (room, words) = (who.room, who.room.lobby_words());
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

fn is_expert(player: &Player) -> bool {
    player.level == BotLevel::Expert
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
            .attr_with("aria-label", move || fill(room.words().remove, &[&who.name()]))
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
                    if asked() { room.words().asked } else { room.words().ask_for_seat }.to_owned()
                })
        },
    )
}

/// The buttons that seat a bot, or one more player at this device, with one click each.
pub(super) fn add_buttons(room: Room) -> Element {
    let words = room.words();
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

pub(super) fn watching(room: Room) -> bool {
    room.is(|view| !view.players.iter().any(|player| player.mine))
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
        Profile::new(&fill(room.words().player_number, &[&(view.players.len() + 1)]), &character.id)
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
                .icon_named(Icon::CLOSE, &fill(words.remove, &[&name()]))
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
