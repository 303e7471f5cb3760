//! The list of players, in the lobby and at the table.

use ggboard_app::element::{Element, each_of, html, when};
use ggboard_app::language::fill;
use ggboard_net::{BotLevel, LinkKind, Player, PlayerId, Stage};

use super::icons::Icon;
use super::progress;
use super::widgets::{Control, picture};
use crate::model::colours;
use crate::model::shown::Sitter;
use crate::room::state::Room;

/// One player, as the table shows them at any moment.
#[derive(Clone, Copy)]
pub(super) struct Who {
    pub(super) room: Room,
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
        .child(html("span", "place").test_id("player-map").text_with(move || place(who).unwrap_or_default()))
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

/// In a world, the map of the piece that last moved.
fn place(who: Who) -> Option<String> {
    let tile = who.room.shown().piece(who.sitter()?.lead)?.tile?;
    who.room.map_name(tile).filter(|_| who.room.is(|view| view.stage != Stage::Lobby))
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
    let bot = if is_expert(&player) { who.room.words().expert_bot } else { words.bot };
    let roles = [(player.mine, words.you), (player.host, words.host), (player.bot, bot)];
    Some(roles.iter().filter(|(holds, _)| *holds).map(|(_, role)| *role).collect::<Vec<_>>().join(" · "))
}

pub(super) fn is_expert(player: &Player) -> bool {
    player.level == BotLevel::Expert
}

pub(super) fn watching(room: Room) -> bool {
    room.is(|view| !view.players.iter().any(|player| player.mine))
}
