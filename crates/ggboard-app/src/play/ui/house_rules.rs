//! The lobby's house rules, which are folded away, and how long a game by them should take.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{BoardPack, Command, Pace};
use ggboard_rules::{Action, Board, HouseRules, limits};
use sycamore::prelude::*;

use super::widgets::{field, option, value};
use crate::room::state::Room;

/// A rule that is on or off.
type Switch = fn(&mut HouseRules) -> &mut bool;

pub(super) fn house_rules(room: Room) -> Element {
    let (words, open) = (room.extra_words(), create_signal(false));
    let summary = html("span", "").text(words.house_rules).child(
        html("span", "muted").test_id("rules-in-force").text_with(move || changes(room).unwrap_or_default()),
    );
    // To judge a rule takes a whole validation of the board, so only a host who looks does that.
    let judged = move || room.pack().filter(|_| open.get() && room.hosting());
    let keep_one =
        move || match room.pack().is_some_and(|pack| pack.original_board().dice().each().count() > 2) {
            true => words.keep_one_of_more,
            false => words.keep_one,
        };
    let why_no_keeping =
        move |board: &Board| match board.dice().each().count() > 1 && !board.dice().keeps_one() {
            true => words.rule_adds_dice,
            false => room.words().rule_unwinnable,
        };
    let switch = move |id,
                       rule: Switch,
                       name: Element,
                       means: &'static str,
                       why: Box<dyn Fn(&Board) -> &'static str>| {
        let refusal = derived(move || {
            let pack = judged()?;
            (!allows(&pack, &|rules| *rule(rules) ^= true)).then(|| why(pack.original_board()))
        });
        let input = html("input", "")
            .attr("type", "checkbox")
            .test_id(id)
            .prop_with("checked", move || rules(room).is_some_and(|mut rules| *rule(&mut rules)).into())
            .flag_with("disabled", move || !room.hosting() || refusal.get().is_some())
            .on("change", move |event| {
                change(room, &|rules| *rule(rules) = field(&event, "checked").is_truthy())
            });
        let about = html("span", "muted").text_with(move || refusal.get().unwrap_or(means).to_owned());
        html("label", "check").child(input).child(html("span", "").child(name).child(about))
    };
    let keep_one = html("span", "").text_with(move || keep_one().to_owned());
    let captures = html("span", "").text(words.captures);
    let rules = html("div", "stack")
        .child(switch(
            "keep-one",
            |rules| &mut rules.keep_one,
            keep_one,
            words.keep_one_means,
            Box::new(why_no_keeping),
        ))
        .child(switch(
            "captures",
            |rules| &mut rules.captures,
            captures,
            words.captures_means,
            Box::new(move |_| room.words().rule_unwinnable),
        ))
        .child(pieces(room, judged))
        .child(challenges(room, judged))
        .child(when(move || !room.is(|view| view.has_played), move || opener(room)));
    html("details", "house-rules")
        .on("toggle", move |event| open.set(field(&event, "open").is_truthy()))
        .child(html("summary", "").test_id("house-rules").child(summary))
        .child(rules)
}

fn rules(room: Room) -> Option<HouseRules> {
    Some(room.pack()?.board().house_rules())
}

fn change(room: Room, edit: &dyn Fn(&mut HouseRules)) {
    if let Some(mut rules) = rules(room) {
        edit(&mut rules);
        room.send(Command::SetHouseRules(rules));
    }
}

fn allows(pack: &BoardPack, edit: &dyn Fn(&mut HouseRules)) -> bool {
    let mut rules = pack.board().house_rules();
    edit(&mut rules);
    pack.with_house_rules(rules).is_some()
}

/// How the rules differ from the file's, for all to see without unfolding anything.
fn changes(room: Room) -> Option<String> {
    let (words, pack) = (room.extra_words(), room.pack()?);
    let (now, own) = (pack.board().house_rules(), pack.original_board().house_rules());
    let pieces = fill(words.pieces_count, &[&now.pieces]);
    let challenges = format!("{}: {}", words.challenges, how_often(room, now.challenge_every).to_lowercase());
    let changes = [
        (now.keep_one != own.keep_one, if now.keep_one { words.keep_one } else { words.one_die }),
        (now.captures != own.captures, if now.captures { words.captures } else { words.no_captures }),
        (now.pieces != own.pieces, &pieces),
        (now.challenge_every != own.challenge_every, &challenges),
    ];
    let changes: Vec<_> = changes.iter().filter(|(differs, _)| *differs).map(|(_, name)| *name).collect();
    Some(if changes.is_empty() { words.own_rules.to_owned() } else { changes.join(" · ") })
}

fn pieces(room: Room, judged: impl Fn() -> Option<BoardPack> + 'static) -> Element {
    let words = room.extra_words();
    // Whatever rules out a number rules out every higher one.
    let most = derived(move || {
        let pack = judged()?;
        (1..limits::PIECES as u8).find(|most| !allows(&pack, &|rules| rules.pieces = most + 1))
    });
    let count = |count: u8| {
        option(count.to_string(), count.to_string())
            .flag_with("disabled", move || most.get().is_some_and(|most| count > most))
    };
    let select = html("select", "")
        .test_id("pieces")
        .children((1..=limits::PIECES as u8).map(count))
        .prop_with("value", move || rules(room).map_or(1, |rules| rules.pieces).into())
        .flag_with("disabled", move || !room.hosting() || most.get() == Some(1))
        .on("change", move |event| change(room, &|rules| rules.pieces = value(&event).parse().unwrap_or(1)));
    let refusal = move || {
        let sentence = if needs_one_piece(room.pack()?.board()) {
            words.rule_needs_one_piece
        } else {
            words.rule_most_pieces
        };
        Some(fill(sentence, &[&most.get()?]))
    };
    let about = html("span", "muted").text_with(move || refusal().unwrap_or_default());
    html("label", "check").child(html("span", "grow").text(words.pieces_each).child(about)).child(select)
}

fn how_often(room: Room, rounds: u8) -> String {
    let words = room.extra_words();
    fill([words.never, words.every_round].get(usize::from(rounds)).unwrap_or(&words.every_rounds), &[&rounds])
}

fn challenges(room: Room, judged: impl Fn() -> Option<BoardPack> + 'static) -> Element {
    let words = room.extra_words();
    let refusal = derived(move || {
        let pack = judged().filter(|pack| !allows(pack, &|rules| rules.challenge_every = 1))?;
        Some(if pack.board().pieces() > 1 {
            words.challenges_need_one_piece
        } else {
            room.words().rule_unwinnable
        })
    });
    let chosen = move || rules(room).map_or(0, |rules| rules.challenge_every);
    let choice = move |rounds: u8| option(rounds.to_string(), how_often(room, rounds));
    // The board's own may be any number.
    let own = derived(move || room.pack().map(|pack| pack.original_board().challenge_every()));
    let select = live(move || {
        let mut offered =
            Vec::from_iter([0, 1, 2, 3, 4, 5, 8, 10].into_iter().chain(own.get()).chain([untrack(chosen)]));
        offered.sort_unstable();
        offered.dedup();
        html("select", "")
            .test_id("challenge-every")
            .children(offered.into_iter().map(choice))
            .prop_with("value", move || chosen().into())
            .flag_with("disabled", move || !room.hosting() || refusal.get().is_some())
            .on("change", move |event| {
                change(room, &|rules| rules.challenge_every = value(&event).parse().unwrap_or(0))
            })
            .into()
    });
    let about =
        html("span", "muted").text_with(move || refusal.get().unwrap_or(words.challenges_mean).to_owned());
    html("label", "check wraps").child(html("span", "grow").text(words.challenges)).child(select).child(about)
}

fn needs_one_piece(board: &Board) -> bool {
    let cards = board.decks().iter().flat_map(|deck| deck.cards()).map(|card| card.action());
    let mut actions = board.tiles().iter().map(|tile| tile.action()).chain(cards).flatten();
    board.minigames().next().is_some()
        || actions.any(|action| {
            matches!(action, Action::Jail { .. } | Action::SwapPlaces | Action::PushBack { .. })
        })
}

fn opener(room: Room) -> Element {
    let words = room.extra_words();
    let select = html("select", "")
        .test_id("opener")
        .child(option("drawn".to_owned(), words.opener_drawn.to_owned()))
        .child(option("first".to_owned(), words.opener_first.to_owned()))
        .prop_with("value", move || {
            if room.is(|view| view.settings.first_seat_opens) { "first" } else { "drawn" }.into()
        })
        .flag_with("disabled", move || !room.hosting())
        .on("change", move |event| room.send(Command::SetFirstSeatOpens(value(&event) == "first")));
    html("label", "check").child(html("span", "grow").text(words.opener)).child(select)
}

pub(super) fn expected_length(room: Room) -> Element {
    let words = room.extra_words();
    let minutes = move || room.view()?.expected_minutes;
    let sentence = move || {
        let seats = room.view()?.players.len();
        let players = fill(if seats == 1 { words.one_player } else { words.some_players }, &[&seats]);
        Some(fill(words.expected, &[&minutes()?, &players, &(Pace::THINK_MS / 1000)]))
    };
    html("p", "muted expected")
        .test_id("expected-minutes")
        .optional_with("data-minutes", move || Some(minutes()?.to_string()))
        .text_with(move || sentence().unwrap_or_default())
}
