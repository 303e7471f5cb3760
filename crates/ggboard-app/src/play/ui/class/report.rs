//! Who knew what, on the host's screen.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::importer;
use ggboard_app::language::fill;
use ggboard_net::{Command, Report, ReportAnswer};
use sycamore::prelude::*;

use super::parts::{dialog, words};
use super::sheet;
use super::words::Words;
use crate::room::state::Room;
use crate::trouble;
use crate::ui::widgets::{button, name};
use crate::ui::{invite, leaving};

/// The questions that are listed as the most missed.
const HARDEST: usize = 5;

/// They stand beside the results once a game is won, and until then in the menu or the lobby.
pub(super) fn buttons(room: Room, beside_results: bool) -> View {
    let (words, open) = (words(room), create_signal(false));
    let is_here =
        move || room.is(|view| view.report().is_some()) && room.shown().winner.is_some() == beside_results;
    when(is_here, move || {
        html("div", "pair")
            .child(button("secondary", move || open.set(true)).test_id("show-report").text(words.show_report))
            .child(button("", move || download(room)).test_id("report").text(words.download))
            .child(when(
                move || open.get(),
                move || dialog(room, "report", words.report.into(), open, contents(room, open)),
            ))
    })
}

fn download(room: Room) {
    let Some(rows) = room.view().and_then(|view| Some(sheet::rows(view.report()?, words(room)))) else {
        return;
    };
    let name = fill(words(room).file_name, &[&invite::code(room)]);
    room.spawn(async move {
        if importer::save_table(&name, &rows, room.page.language.get_untracked()).await.is_err() {
            room.page.raise(trouble::no_reader(room.words()));
        }
    });
}

fn contents(room: Room, open: Signal<bool>) -> Element {
    let (words, report) = (words(room), derived(move || room.view()?.report().cloned()));
    let delete = button("", move || {
        open.set(false);
        leaving::ask(
            room,
            [words.delete_asked, words.delete_means, words.delete],
            String::new(),
            Command::DeleteReport,
        );
    });
    let figures = move || {
        report.get_clone().map(|report| View::from((hardest(&report, words), grid(&report, words)))).into()
    };
    html("div", "stack").child(live(figures)).child(html("p", "muted").text(words.only_here)).child(
        html("div", "pair")
            .child(
                button("secondary", move || download(room)).test_id("download-report").text(words.download),
            )
            .child(delete.test_id("delete-report").text(words.delete)),
    )
}

fn hardest(report: &Report, words: &'static Words) -> Element {
    let item = |place: usize| {
        let question = Some(&report.questions[place]).filter(|question| question.missed > 0)?;
        let right = fill(words.right_answer, &[&question.right.join(" · ")]);
        let item = html("li", "")
            .test_id("most-missed")
            .prop("style", format!("--share:{}%", 100 * question.missed / question.asked))
            .child(
                html("span", "")
                    .attr("dir", "auto")
                    .text(format!("{}. {}", place + 1, question.text))
                    .child(html("small", "").text(right)),
            )
            .child(html("strong", "").text(fill(words.missed_by, &[&question.missed, &question.asked])));
        Some(item)
    };
    let items: Vec<_> = report.hardest_first().into_iter().take(HARDEST).filter_map(item).collect();
    let none = items.is_empty().then(|| html("p", "muted").text(words.none_missed));
    html("section", "")
        .child(html("h3", "").text(words.most_missed))
        .children(none)
        .child(html("ul", "hardest").children(items))
}

fn grid(report: &Report, words: &'static Words) -> Element {
    let heading = |text: String| html("th", "").attr("scope", "col").text(text);
    let has_teams = report.rows.iter().any(|row| !row.team.is_empty());
    let numbers = (1_usize..)
        .zip(&report.questions)
        .map(|(number, question)| heading(number.to_string()).attr("title", question.text.clone()));
    let head = html("tr", "")
        .child(heading(words.pupil.into()))
        .children(has_teams.then(|| heading(words.team.into())))
        .child(heading(words.right_count.into()))
        .children(numbers);
    let cell = |answer: &Option<ReportAnswer>| {
        let (class, sign, said) = match answer {
            Some(answer) if answer.right => ("is-right", "✓", words.right),
            Some(answer) if answer.words.is_empty() => ("is-wrong", "○", words.you_are_late),
            Some(_) => ("is-wrong", "✗", words.wrong),
            None => ("", "", ""),
        };
        let told = [said, answer.as_ref().map_or("", |answer| &answer.words)].join(" · ");
        html("td", class).attr("title", told.trim_matches([' ', '·']).to_owned()).text(sign)
    };
    let rows = sheet::in_order(report).into_iter().map(|row| {
        let (right, asked) = row.score();
        html("tr", "")
            .test_id("report-row")
            .child(html("th", "").attr("scope", "row").child(name(&row.name)))
            .children(has_teams.then(|| html("td", "").child(name(&row.team))))
            .child(html("td", "").text(format!("{right}/{asked}")))
            .children(row.answers.iter().map(cell))
    });
    let table =
        html("table", "").child(html("thead", "").child(head)).child(html("tbody", "").children(rows));
    html("section", "")
        .child(html("h3", "").text(words.who_knew_what))
        .child(html("p", "muted").text(words.key))
        .child(
            html("div", "grid")
                .attr("tabindex", "0")
                .attr("role", "group")
                .attr("aria-label", words.who_knew_what)
                .child(table),
        )
}
