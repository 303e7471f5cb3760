//! The lobby's card for a class: its questions, how they are asked, and its teams.

use ggboard_app::element::{Element, html, live, when};
use ggboard_app::importer::{self, Previewed};
use ggboard_app::language::fill;
use ggboard_net::{Command, Questions};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::parts::{choice, words};
use super::{report, teams};
use crate::room::boards;
use crate::room::state::Room;
use crate::ui::icons::Icon;
use crate::ui::leaving;
use crate::ui::widgets::{Control, button, card};
use crate::{browser, trouble};

/// Each way of asking: its value in the list, and whether there is a quiz and there are question tiles.
const WAYS: [(&str, bool, bool); 4] =
    [("round", true, false), ("tiles", false, true), ("both", true, true), ("never", false, false)];

const BOT_ACCURACIES: [u8; 5] = [30, 50, 70, 90, 100];

fn count(room: Room) -> Option<u16> {
    if let Questions::Ready { count, .. } = room.view()?.questions { Some(count) } else { None }
}

/// The place in [`WAYS`].
fn way(room: Room) -> usize {
    let rules = room.pack().map(|pack| pack.board().house_rules());
    let is_way = |&(_, quiz, tiles): &(_, _, _)| {
        rules.is_some_and(|rules| (rules.quiz, rules.question_tiles) == (quiz, tiles))
    };
    WAYS.iter().position(is_way).unwrap_or(WAYS.len() - 1)
}

fn way_names(room: Room) -> [&'static str; 4] {
    let words = words(room);
    [words.each_round, words.on_tiles, words.both_ways, words.never]
}

pub(super) fn setup(room: Room) -> View {
    let words = words(room);
    let summary = move || match count(room) {
        Some(count) => {
            let questions =
                fill(if count == 1 { words.one_question } else { words.some_questions }, &[&count]);
            if room.hosting() { questions } else { format!("{questions} · {}", way_names(room)[way(room)]) }
        }
        None => teams::lack(room).unwrap_or_default().to_owned(),
    };
    let card = move || {
        card(words.title)
            .child(
                html("p", "summary").test_id("questions-summary").attr("role", "status").text_with(summary),
            )
            .child(when(move || room.hosting(), move || controls(room)))
    };
    when(move || room.hosting() || !summary().is_empty(), card)
}

fn controls(room: Room) -> Element {
    let (words, is_busy) = (words(room), create_signal(false));
    let input =
        html("input", "").attr("type", "file").attr("accept", importer::ACCEPTED).test_id("questions-file");
    let input = input.on("change", move |event| {
        let Some(input) = event.target().map(JsCast::unchecked_into::<web_sys::HtmlInputElement>) else {
            return;
        };
        let file = input.files().and_then(|files| files.get(0));
        // Emptied, it reports the same file again once that has been mended.
        input.set_value("");
        file.into_iter().for_each(|file| import(room, Some(file), is_busy));
    });
    let file = html("label", "button")
        .state_with("aria-busy", move || is_busy.get())
        .child(Icon::UPLOAD.draw())
        .child(
            html("span", "")
                .text_with(move || if is_busy.get() { words.reading } else { words.from_a_file }.into()),
        )
        .child(input);
    let paste = button("", move || import(room, None, is_busy))
        .test_id("paste-questions")
        .icon_and(Icon::COPY, words.paste);
    html("div", "stack")
        .child(html("div", "pair").child(file).child(paste))
        .child(when(move || count(room).is_some(), move || asking(room)))
        .child(teams::controls(room))
        .child(report::buttons(room, false))
}

fn import(room: Room, file: Option<web_sys::File>, is_busy: Signal<bool>) {
    room.page.clear_alert();
    is_busy.set(true);
    room.spawn(async move {
        match importer::preview(file, room.page.language.get_untracked()).await {
            Ok(Previewed::Accepted { packed, .. }) => room.send(Command::SetQuestions(packed)),
            Ok(Previewed::Refused(why)) => room.page.complain(&why),
            Ok(Previewed::Cancelled) => {}
            Err(_) => room.page.raise(trouble::no_reader(room.words())),
        }
        if is_busy.is_alive() {
            is_busy.set(false);
        }
    });
}

fn asking(room: Room) -> Element {
    let words = words(room);
    // A way that is refused leaves the room as it was, and the list must go back.
    let tries = create_signal(0);
    let choose = move |chosen: &str| {
        let (Some(pack), Some(&(_, quiz, tiles))) = (room.pack(), WAYS.iter().find(|(id, ..)| *id == chosen))
        else {
            return;
        };
        let mut rules = pack.board().house_rules();
        (rules.quiz, rules.question_tiles) = (quiz, tiles);
        if pack.with_house_rules(rules).is_some() {
            return room.send(Command::SetHouseRules(rules));
        }
        room.page.mention(if tiles { words.no_tiles_to_ask } else { words.tiles_stay }.to_owned());
        tries.update(|tries| *tries += 1);
    };
    let ways = move || {
        tries.track();
        let options =
            WAYS.iter().zip(way_names(room)).map(|((id, ..), name)| (id.to_string(), name.to_owned()));
        untrack(|| {
            choice(
                ("questions-when", words.when_asked),
                options.collect(),
                move || WAYS[way(room)].0.into(),
                choose,
            )
        })
        .into()
    };
    let accuracy = move || {
        choice(
            ("bot-accuracy", words.bots_are_right),
            BOT_ACCURACIES.map(|percent| (percent.to_string(), format!("{percent}%"))).into(),
            move || room.view().map(|view| view.settings.bot_accuracy.to_string()).unwrap_or_default(),
            move |percent| room.send(Command::SetBotAccuracy(percent.parse().unwrap_or_default())),
        )
    };
    let remove = move || {
        let asked = [words.remove_asked, words.remove_means, words.remove_questions];
        leaving::ask(room, asked, String::new(), Command::SetQuestions(Vec::new()));
    };
    html("div", "stack")
        .child(
            html("div", "fields")
                .child(live(ways))
                .child(when(move || room.is(|view| view.players.iter().any(|player| player.bot)), accuracy)),
        )
        .child(
            html("div", "pair")
                .child(
                    button("", move || fit_board(room))
                        .test_id("fit-board")
                        .icon_and(Icon::MAP, words.fit_board),
                )
                .child(
                    button("", remove)
                        .test_id("remove-questions")
                        .icon_and(Icon::CLOSE, words.remove_questions),
                ),
        )
}

fn fit_board(room: Room) {
    let (players, on_tiles) = (room.shown().sitters.len().max(2) as u32, WAYS[way(room)].0 == "tiles");
    let (questions, seed) = (count(room).unwrap_or(0).into(), browser::seed() as u32 % 1000);
    room.spawn(async move {
        match importer::board_for(questions, players, on_tiles, seed).await {
            Ok(file) => boards::choose_files(room, boards::as_files(&file)),
            Err(_) => room.page.raise(trouble::no_reader(room.words())),
        }
    });
}
