//! What covers the table during a challenge: the card that explains it, and then a go, one's own or the leader's.

use ggboard_app::element::{Element, derived, effect, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{ChallengeRole, Challenged, Command, ShownGo};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

use super::scores;
use super::words::words;
use crate::browser::modules::{self, Challenge, RETRY_MS};
use crate::browser::{self, device};
use crate::room::state::Room;
use crate::ui::clock::{Time, clock};
use crate::ui::leaving;
use crate::ui::players::Who;
use crate::ui::widgets::{Control, button, paragraph, reset_once_drawn, sentence};

/// What the arena's middle shows. It is built anew when this changes.
#[derive(Clone, Copy, PartialEq)]
enum Act {
    Reading,
    Go { id: u32, seed: u32, is_own: bool },
    Waiting,
}

pub(super) fn arena(room: Room, shown: ReadSignal<Challenged>) -> Element {
    let (words, Challenged { id, game, .. }) = (words(room), shown.get_clone());
    let (loaded, has_failed) = (create_signal(None), create_signal(false));
    room.spawn(async move {
        while loaded.is_alive() {
            match modules::challenge(game).await {
                _ if !loaded.is_alive() => {}
                Ok(game) => return loaded.set(Some(game)),
                Err(_) => has_failed.set(true),
            }
            _ = browser::sleep(RETRY_MS).await;
        }
    });
    effect(move || {
        if let Some(ready) = shown.with(Challenged::ready).filter(|_| loaded.with(Option::is_some)) {
            room.send(Command::Contend(ready));
        }
    });
    device::play_sound("card");
    device::vibrate();
    on_cleanup(|| browser::once_drawn(|| browser::focus("main.table:not(:focus-within)")));

    let act = derived(move || shown.with(act));
    let middle = live(move || {
        let (act, game) = (act.get(), loaded.get_clone());
        // What had the focus may have gone. A go takes it by itself.
        browser::once_drawn(|| browser::focus(".challenge:not(:focus-within) h2"));
        untrack(|| match (act, game) {
            (Act::Waiting, _) => paragraph("idle", words.waiting).into(),
            (_, None) => html("p", "idle")
                .test_id("challenge-loading")
                .attr("role", "status")
                .state_with("data-failed", move || has_failed.get())
                .text_with(move || if has_failed.get() { words.not_loaded } else { words.loading }.to_owned())
                .into(),
            (Act::Reading, Some(game)) => briefing(room, shown, &game).into(),
            (Act::Go { id, seed, is_own }, Some(game)) => {
                field(room, shown, &game, (id, seed), is_own).into()
            }
        })
    });
    let time = derived(move || {
        shown.with(|it| {
            it.time_ms.map(|(left_ms, total_ms)| Time { deadline: it.deadline, left_ms, total_ms })
        })
    });
    let title = html("h2", "").attr("id", "challenge-title").attr("tabindex", "-1");
    let heading = html("div", "grow")
        .child(title.text(game.title(room.page.language.get().code())))
        .child(caption(room, shown));
    let is_idle = move || shown.with(|shown| matches!(shown.role, ChallengeRole::Watches(_)));
    let end = move || {
        let asked = [words.end_asked, words.end_means, words.end];
        let end = button("", move || leaving::ask(room, asked, String::new(), Command::EndChallenge(id)));
        html("footer", "").child(end.test_id("end-challenge").text(words.end).unhurried())
    };
    html("section", "challenge")
        .test_id("challenge")
        .attr("data-game", game.id())
        .attr_with("data-role", move || shown.with(role_name).to_owned())
        .attr("aria-labelledby", "challenge-title")
        .child(html("header", "").child(clock(room, time)).child(heading))
        .child(scores::running(room, shown))
        .child(html("div", "middle").child(middle))
        .child(when(move || room.hosting() && is_idle(), end))
}

fn go(shown: &Challenged) -> Option<&ShownGo> {
    match &shown.role {
        ChallengeRole::Plays(go) | ChallengeRole::Watches(Some(go)) => Some(go),
        _ => None,
    }
}

fn act(shown: &Challenged) -> Act {
    match (go(shown), &shown.role) {
        (Some(go), role) => {
            Act::Go { id: go.id, seed: go.seed, is_own: matches!(role, ChallengeRole::Plays(_)) }
        }
        (None, ChallengeRole::Reads(_)) => Act::Reading,
        (None, _) => Act::Waiting,
    }
}

fn role_name(shown: &Challenged) -> &'static str {
    match shown.role {
        ChallengeRole::Reads(_) => "reads",
        ChallengeRole::Plays(_) => "plays",
        ChallengeRole::Watches(_) | ChallengeRole::Over { .. } => "watches",
    }
}

/// Whose go it is, or will be.
fn caption(room: Room, shown: ReadSignal<Challenged>) -> Element {
    let words = words(room);
    let said = derived(move || {
        let shares = room.shown().sitters.iter().filter(|sitter| sitter.player.mine).count() > 1;
        let (text, player) = shown.with(|shown| match &shown.role {
            ChallengeRole::Reads(None) => (words.get_ready, None),
            &ChallengeRole::Reads(next) => (words.up_next, next),
            ChallengeRole::Plays(go) => (if shares { words.go_of } else { words.go }, Some(go.player)),
            ChallengeRole::Watches(Some(go)) => (words.watching, Some(go.player)),
            _ => ("", None),
        });
        (text, player.map(|id| Who::new(room, id).name()).unwrap_or_default())
    });
    html("p", "")
        .test_id("challenge-status")
        .attr("role", "status")
        .child(live(move || said.with(|(text, name)| sentence(html("span", ""), text, name, "").into())))
}

fn briefing(room: Room, shown: ReadSignal<Challenged>, game: &Challenge) -> Element {
    let prizes = shown.with(|shown| Vec::from_iter(shown.prizes.iter().map(|steps| format!("+{steps}"))));
    let prizes =
        (!prizes.is_empty()).then(|| html("p", "note").text(fill(words(room).prizes, &[&prizes.join(", ")])));
    let card = html("div", "reading").test_id("challenge-briefing").attr("tabindex", "0").children(prizes);
    _ = card.node().prepend_with_node_1(&game.brief(room.page.language.get().code()));
    card
}

/// Where the game's view shows one go.
fn field(
    room: Room,
    shown: ReadSignal<Challenged>,
    game: &Challenge,
    (id, seed): (u32, u32),
    is_own: bool,
) -> Element {
    let field = html("div", "field-of-play");
    let send = Closure::<dyn Fn(u32, u32)>::new(move |index, input| {
        shown
            .with_untracked(|shown| shown.input(index, input))
            .into_iter()
            .for_each(|it| room.send(Command::Contend(it)));
    });
    let sender = if is_own { send.as_ref() } else { &JsValue::UNDEFINED };
    let sitting = game.sit_down(&field.node(), room.page.language.get().code(), seed, sender);
    if is_own {
        device::play_sound("turn");
    }
    let taken = derived(move || {
        shown.with(|shown| {
            Some((go(shown).filter(|go| go.id == id)?.inputs.clone(), shown.deadline.is_none()))
        })
    });
    // The view lays itself out by its field, which must be in the page.
    let (is_drawn, following) = (create_signal(false), sitting.clone());
    reset_once_drawn(is_drawn, true);
    effect(move || {
        if let Some((inputs, paused)) = taken.get_clone().filter(|_| is_drawn.get()) {
            following.follow(inputs, paused);
        }
    });
    on_cleanup(move || {
        sitting.stop();
        drop(send);
    });
    field
}
