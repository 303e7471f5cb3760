//! A challenge's scores: while it runs, and with their places and prizes once it is over.

use ggboard_app::element::{Element, derived, each_of, html};
use ggboard_app::language::fill;
use ggboard_net::{ChallengeRole, ChallengeStanding, Challenged, PlayerId};
use sycamore::prelude::*;

use super::words::words;
use crate::browser::device;
use crate::room::state::Room;
use crate::ui::players::Who;
use crate::ui::widgets::{Control, name, paragraph};

fn row(who: Who) -> Element {
    html("li", "").attr("data-seat", who.seat()).state_with("data-me", move || who.is(|player| player.mine))
}

pub(super) fn running(room: Room, shown: ReadSignal<Challenged>) -> Element {
    let entry = move |player: PlayerId| {
        let who = Who::new(room, player);
        let own =
            derived(move || shown.with(|it| it.standings.iter().find(|own| own.player == player).cloned()));
        let read = move |read: fn(&ChallengeStanding) -> u32| own.with(|own| own.as_ref().map_or(0, read));
        row(who)
            .test_id("challenge-score")
            .attr_with("data-score", move || read(|own| own.score).to_string())
            .state_with("data-done", move || read(|own| own.is_done.into()) > 0)
            .state_with("data-leads", move || read(|own| (own.place == 1 && own.score > 0).into()) > 0)
            .prop_with("style", move || {
                format!("{};--place:{}", who.css(), read(|own| own.place.into())).into()
            })
            .child(who.portrait("portrait"))
            .child(name("").text_with(move || who.name()))
            .child(html("strong", "").text_with(move || read(|own| own.score).to_string()))
    };
    let players = move || shown.with(|shown| shown.standings.iter().map(|own| own.player).collect());
    html("ol", "scores").named(words(room).scores).child(each_of(players, entry))
}

pub(super) fn places(room: Room, outcome: Option<Challenged>) -> Element {
    let (words, card) = (words(room), html("div", "card placing").test_id("challenge-results"));
    let Some(Challenged { game, role, mut standings, .. }) = outcome else { return card };
    standings.sort_by_key(|own| own.place);
    let has_won =
        |own: &ChallengeStanding| own.steps > 0 && Who::new(room, own.player).is(|player| player.mine);
    device::play_sound(if standings.iter().any(has_won) { "luck" } else { "card" });
    let entry = |own: &ChallengeStanding| {
        let who = Who::new(room, own.player);
        let prize = (own.steps > 0).then(|| {
            let said = fill(if own.steps == 1 { words.one_step } else { words.steps }, &[&own.steps]);
            html("span", "prize").attr("role", "img").named(&said).text(format!("+{}", own.steps))
        });
        row(who)
            .test_id("challenge-place")
            .attr("data-score", own.score.to_string())
            .attr("data-steps", own.steps.to_string())
            .prop("style", who.css())
            .child(html("span", "rank").text(fill(words.place, &[&own.place])))
            .child(who.portrait("portrait"))
            .child(name(&who.name()))
            .child(html("strong", "").text(own.score.to_string()))
            .children(prize)
    };
    let card = card.child(html("h2", "").text(game.title(room.page.language.get().code())));
    match role {
        ChallengeRole::Over { is_judged: false } => card.child(paragraph("note", words.not_judged)),
        _ => card.child(html("ol", "").children(standings.iter().map(entry))),
    }
}
