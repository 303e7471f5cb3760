//! How many teams there are, and at the table who has the die.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, Profile, Questions, Stage};
use ggboard_rules::Phase;
use sycamore::prelude::*;

use super::parts::{choice, teams, words};
use crate::room::sides;
use crate::room::state::Room;
use crate::ui::widgets::{button, field, sentence};

pub(super) fn controls(room: Room) -> Element {
    let words = words(room);
    let most = derived(move || sides::most_seats(room));
    let list = move || {
        let counts = (2..=most.get()).map(|count| (count.to_string(), fill(words.some_teams, &[&count])));
        let options = [("0".to_owned(), words.no_teams.to_owned())].into_iter().chain(counts).collect();
        let choose = move |count: &str| deal(room, count.parse().unwrap_or(0));
        untrack(|| choice(("teams", words.teams), options, move || teams(room).len().to_string(), choose))
            .into()
    };
    let more = move || {
        let chosen = html("input", "")
            .attr("type", "checkbox")
            .test_id("teams-chosen")
            .prop_with("checked", move || room.is(|view| view.settings.teams_chosen).into())
            .on("change", move |event| {
                room.send(Command::SetTeamsChosen(field(&event, "checked").is_truthy()))
            });
        html("div", "row").child(html("label", "check grow").child(chosen).text(words.pupils_choose)).child(
            button("small", move || deal(room, teams(room).len()))
                .test_id("deal-teams")
                .text(words.deal_again),
        )
    };
    html("div", "stack").child(live(list)).child(when(move || !teams(room).is_empty(), more))
}

/// A team is named after its piece. Those that there are keep theirs.
fn deal(room: Room, count: usize) {
    let (site, language, present) = (&room.page.site, room.page.language.get_untracked(), teams(room));
    let kept = present.iter().map(|team| site.character(&team.character));
    let others =
        site.characters.iter().filter(|character| present.iter().all(|team| team.character != character.id));
    let profiles = kept
        .chain(others)
        .filter_map(|character| Profile::new(&character.name(language), &character.id).ok());
    room.send(Command::SetTeams(profiles.take(count).collect()));
}

/// Why a board that asks questions is played without any.
pub(super) fn lack(room: Room) -> Option<&'static str> {
    let rules = room.pack()?.board().house_rules();
    match room.view().filter(|_| rules.quiz || rules.question_tiles)?.questions {
        Questions::Away => Some(words(room).questions_away),
        Questions::None => Some(words(room).questions_missing),
        _ => None,
    }
}

pub(super) fn notices(room: Room) -> Element {
    let words = words(room);
    let roller = derived(move || {
        let view =
            room.view().filter(|view| view.stage == Stage::Playing && !view.paused && !room.shown().busy)?;
        let is_asking = matches!(view.game.as_ref()?.phase(), Phase::Question { .. });
        let pupil = view.pupils.iter().find(|pupil| pupil.has_die && !pupil.mine && !is_asking)?;
        Some(pupil.name.clone())
    });
    let die = move || {
        let name = live(move || {
            sentence(html("span", ""), words.has_the_die, &roller.get_clone().unwrap_or_default(), "").into()
        });
        let pass = move || {
            button("small", move || room.send(Command::PassDie)).test_id("pass-die").text(words.pass_die)
        };
        html("p", "note row").test_id("roller").child(name).child(when(move || room.hosting(), pass))
    };
    let without = move || {
        html("p", "note").test_id("no-questions").text_with(move || lack(room).unwrap_or_default().into())
    };
    html("div", "class-notices")
        .attr("role", "status")
        .child(when(move || lack(room).is_some() && room.shown().winner.is_none(), without))
        .child(when(move || roller.with(Option::is_some), die))
}
