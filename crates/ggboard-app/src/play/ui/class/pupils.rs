//! Who is in a team, and what the host can do about one of them.

use ggboard_app::element::{Element, each, html, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, PlayerId, Pupil, Stage};
use sycamore::prelude::*;

use super::parts::{choice, dialog, name_of, teams, words};
use crate::entry;
use crate::room::state::Room;
use crate::ui::widgets::{button, paragraph};
use crate::ui::{leaving, profile};

fn pupil(room: Room, id: u32) -> Option<Pupil> {
    room.view()?.pupils.iter().find(|pupil| pupil.id == id).cloned()
}

pub(super) fn pupils(room: Room, team: PlayerId) -> View {
    let words = words(room);
    let members = move || {
        Vec::from_iter(
            room.view().iter().flat_map(|view| &view.pupils).filter(|pupil| pupil.team == team).cloned(),
        )
    };
    let may_join = move || {
        let chooses = room.is(|view| {
            view.settings.teams_chosen
                && view.stage == Stage::Lobby
                && view.pupils.iter().any(|pupil| pupil.mine)
        });
        chooses && members().iter().all(|pupil| !pupil.mine)
    };
    let join = move || {
        button("small secondary", move || room.send(Command::ChooseTeam(team)))
            .test_id("choose-team")
            .attr_with("aria-label", move || fill(words.join_named, &[&name_of(room, team)]))
            .text(words.join)
    };
    let list = move || {
        html("div", "pupils")
            .child(each(move || members().iter().map(|pupil| pupil.id).collect(), move |id| chip(room, id)))
            .child(when(move || members().is_empty(), move || paragraph("muted", words.nobody_yet)))
            .child(when(may_join, join))
    };
    when(move || teams(room).iter().any(|own| own.id == team), list)
}

fn chip(room: Room, id: u32) -> Element {
    let open = create_signal(false);
    let name = html("bdi", "").text_with(move || pupil(room, id).map(|pupil| pupil.name).unwrap_or_default());
    let away = html("small", "").text_with(move || {
        pupil(room, id).filter(|pupil| !pupil.connected).map_or("", |_| room.words().away).into()
    });
    // A room with teams keeps its host.
    let chip = if room.hosting() {
        button("pupil", move || open.set(true)).attr("aria-haspopup", "dialog")
    } else {
        html("span", "pupil")
    };
    let chip = chip
        .test_id("pupil")
        .state_with("data-connected", move || pupil(room, id).is_some_and(|pupil| pupil.connected))
        .state_with("data-me", move || pupil(room, id).is_some_and(|pupil| pupil.mine))
        .child(name)
        .child(away);
    html("span", "").child(chip).child(when(move || open.get(), move || form(room, id, open)))
}

fn form(room: Room, id: u32, open: Signal<bool>) -> Element {
    let (words, all, own) = (words(room), teams(room), pupil(room, id));
    let old_name = own.as_ref().map(|own| own.name.clone()).unwrap_or_default();
    let seat = all.iter().position(|team| own.as_ref().is_some_and(|own| own.team == team.id)).unwrap_or(0);
    let (name, chosen) = (create_signal(old_name.clone()), create_signal(seat));
    let options = all.iter().enumerate().map(|(seat, team)| (seat.to_string(), team.name.clone())).collect();
    let team = choice(
        ("pupil-team", words.team),
        options,
        move || chosen.get().to_string(),
        move |seat| chosen.set(seat.parse().unwrap_or(0)),
    );
    let remove = button("", move || {
        let name = pupil(room, id).map(|pupil| pupil.name).unwrap_or_default();
        open.set(false);
        leaving::remove_watcher(room, id, name);
    });
    let buttons = html("div", "pair")
        .child(html("button", "secondary").test_id("save-pupil").text(room.words().save))
        .children(
            own.is_some_and(|own| !own.mine)
                .then(|| remove.test_id("remove-pupil").text(room.extra_words().remove_agreed)),
        );
    let form = html("form", "stack")
        .child(html("label", "field").text(room.words().name).child(profile::name_input(
            "pupil-name",
            &old_name,
            move |text| name.set(text),
        )))
        .child(team)
        .child(buttons)
        .on("submit", move |event| {
            event.prevent_default();
            let (profile, team) = (
                entry::profile(room.page, &name.get_clone(), ""),
                all.get(chosen.get()).filter(|_| chosen.get() != seat),
            );
            open.set(false);
            profile.into_iter().for_each(|profile| room.send(Command::RenamePupil(id, profile)));
            team.into_iter().for_each(|team| room.send(Command::MovePupil(id, team.id)));
        });
    dialog(room, "", old_name, open, form)
}
