//! What the page does at a moment, beside showing the new state: sounds, messages, the turn alert.

// A new event or happening must be given its sound, or its silence, by name.
#![deny(clippy::wildcard_enum_match_arm)]

use ggboard_app::language::fill;
use ggboard_net::{BoardStatus, Entry, Happening, Pace, PlayerId, Stage, View};
use ggboard_rules::{Event, JumpCause};
use sycamore::prelude::Signal;

use super::keeping;
use super::state::{Remark, Room};
use crate::browser::device;
use crate::model::timeline::{Beat, reading_time};
use crate::model::{history, staging};

/// At the normal pace three messages are never on show at once. Faster, the oldest yields; the history has it.
const MOST_MESSAGES: usize = 3;
const MOST_REACTIONS: usize = 12;
/// As long as the animation in `table.css`, in milliseconds.
const REACTION_MS: u32 = 2600;

pub(super) fn beats(room: Room, beats: &[Beat], pace: Pace) {
    let mut sounds = Vec::new();
    for beat in beats {
        match beat {
            Beat::Tumble(_) => sounds.push("rattle"),
            Beat::Show(entry) => {
                sounds.extend(sound_of(entry, pace));
                tell_message(room, entry);
            }
        }
    }
    // Beats that fall together would only make a noise.
    let weightiest = ["victory", "capture"].iter().find(|sound| sounds.contains(sound));
    if let Some(sound) = weightiest.or(sounds.last()) {
        device::play_sound(sound);
    }
}

fn sound_of(entry: &Entry, pace: Pace) -> Option<&'static str> {
    let event = match entry.what {
        Happening::Played(event) => event,
        Happening::Joined => return Some("pop"),
        Happening::Started => return Some("luck"),
        Happening::Left
        | Happening::Removed
        | Happening::HandedOver
        | Happening::BecameHost
        | Happening::TimedOut
        | Happening::BroughtLaterGame => return None,
        _ => return None,
    };
    Some(match event {
        Event::Rolled { .. } | Event::Threw { .. } => "rolled",
        Event::Captured { .. } => "capture",
        Event::Drew { .. } => "card",
        Event::Stepped { .. } if pace != Pace::Instant => "hop",
        Event::Jumped { cause: JumpCause::Back | JumpCause::ToStart | JumpCause::Pushed, .. }
        | Event::Blocked { .. }
        | Event::Overshot { .. }
        | Event::SkipGained { .. }
        | Event::Jailed { .. } => "setback",
        Event::Jumped { .. } | Event::Freed { .. } | Event::RollAgain { .. } | Event::Arrived { .. } => {
            "luck"
        }
        Event::Stuck { .. } => "stuck",
        Event::Won { .. } => "victory",
        Event::Stepped { .. }
        | Event::Kept { .. }
        | Event::Lifted { .. }
        | Event::Picked { .. }
        | Event::Chose { .. }
        | Event::Bounced { .. }
        | Event::Landed { .. }
        | Event::PathMissed { .. }
        | Event::TurnLost { .. }
        | Event::Judged { .. }
        | Event::Unjudged { .. }
        | Event::SatOut { .. }
        | Event::Placed { .. }
        | Event::Ranked { .. }
        | Event::StayedInJail { .. }
        | Event::TurnPassed { .. } => return None,
        _ => return None,
    })
}

/// Puts up a tile's message, or what one player has done to another. Cards have a place of their own.
fn tell_message(room: Room, entry: &Entry) {
    let (Some(view), Some(pack), Happening::Played(event)) = (room.view(), room.pack(), &entry.what) else {
        return;
    };
    let Some(line) = history::line(entry, &view.history, Some(pack.board()), room.page.language.get()) else {
        return;
    };
    let own = room.shown().by_id(entry.player).is_some_and(|sitter| sitter.player.mine);
    let (name, text) = if staging::is_blow(*event) {
        if own {
            device::vibrate();
        }
        (String::new(), fill(line.sentence, &[&entry.name, &line.value]))
    } else if let (Event::Landed { .. }, Some(message)) = (event, line.message) {
        (entry.name.clone(), message)
    } else {
        return;
    };
    let millis = reading_time(&text);
    post(room, room.state().messages, remark(room, entry.player, name, text), millis, MOST_MESSAGES);
}

pub(super) fn reaction(room: Room, player: Option<PlayerId>, name: String, emoji: &str) {
    device::play_sound("pop");
    post(
        room,
        room.state().reactions,
        remark(room, player, name, emoji.to_owned()),
        REACTION_MS,
        MOST_REACTIONS,
    );
}

fn remark(room: Room, player: Option<PlayerId>, name: String, text: String) -> Remark {
    Remark { id: room.next_remark(), name, player, text }
}

fn post(room: Room, list: Signal<Vec<Remark>>, remark: Remark, millis: u32, most: usize) {
    let id = remark.id;
    list.update(|remarks| {
        if remarks.len() >= most {
            remarks.remove(0);
        }
        remarks.push(remark);
    });
    room.after(millis, move || list.update(|remarks| remarks.retain(|remark| remark.id != id)));
}

/// Calls the player to the table if it is their roll. The tab's title does so too, for as long as it lasts.
pub(super) fn turn(room: Room) {
    // Whoever has just rolled, and rolls again or has more to decide, needs no call.
    if room.decider().is_some_and(|player| room.shown().dice.player != Some(player)) {
        device::play_sound("turn");
        device::vibrate();
    }
}

/// Mentions what changed about the room itself.
pub(super) fn changes(room: Room, old: &View, new: &View) {
    let words = room.words();
    if new.hosting && new.code != old.code {
        room.page.mention(fill(words.new_code, &[&new.code]));
    } else if new.hosting && !old.hosting && !old.players.is_empty() {
        room.page.mention(words.you_host_now.to_owned());
    }
    if new.stage == Stage::Playing && old.stage != Stage::Playing {
        room.state().messages.set(Vec::new());
        room.page.clear_alert();
        keeping::warn(room);
    }
    if let Some(sides) = own_sides(room, new).filter(|sides| Some(sides) != own_sides(room, old).as_ref()) {
        room.page.mention(sides);
    }
    if new.players.len() + new.watchers.len() < old.players.len() + old.watchers.len()
        || new.players.len() < old.players.len()
    {
        room.state().departures.update(|count| *count += 1);
    }
    if let Some(entry) = new.history.last().filter(|last| Some(*last) != old.history.last())
        && entry.what == Happening::BroughtLaterGame
    {
        room.page.mention(fill(words.log_later_game, &[&entry.name]));
    }
    if let Some(loss) = loss(room, old, new).filter(|_| !old.hosting) {
        room.page.complain(&loss);
    }
}

/// Which side each of this device's players has, during a game with sides.
fn own_sides(room: Room, view: &View) -> Option<String> {
    let (words, game) = (room.words(), view.game.as_ref().filter(|_| view.stage == Stage::Playing)?);
    let sided = matches!(&view.board, BoardStatus::Ready(pack) if pack.board().sides() > 0);
    let own = view.players.iter().zip(game.seats()).filter(|(player, _)| sided && player.mine);
    let told = own.filter_map(|(player, seat)| {
        Some(fill(words.your_side, &[&player.name, &words.colours.split(' ').nth(game.side(seat))?]))
    });
    Some(told.collect::<Vec<_>>().join(" ")).filter(|told| !told.is_empty())
}

/// What the host has just taken from this device, in words.
fn loss(room: Room, old: &View, new: &View) -> Option<String> {
    let words = room.words();
    if old.stage == Stage::Playing && new.stage == Stage::Lobby && !new.players.is_empty() {
        return Some(words.host_ended_game.to_owned());
    }
    old.players.iter().filter(|player| player.mine).find_map(|own| {
        let removed = |entry: &Entry| entry.player == Some(own.id) && entry.what == Happening::Removed;
        let sentence = match new.players.iter().find(|player| player.id == own.id) {
            Some(player) => (!player.mine && player.connected).then_some(words.log_handed_over),
            None => new.history.iter().any(removed).then_some(words.log_removed),
        };
        Some(fill(sentence?, &[&own.name]))
    })
}

/// Tells a newcomer whose character was taken which one they have instead.
pub(super) fn character(room: Room, view: &View) {
    let (page, own) = (room.page, view.players.iter().find(|player| player.mine));
    if let Some(own) = own.filter(|own| !own.team && own.character != page.settings().character) {
        let given = page.site.character(&own.character).name(page.language.get_untracked());
        page.mention(fill(room.words().character_taken, &[&given]));
    }
}
