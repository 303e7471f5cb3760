//! The controls with which a teacher corrects what each column holds.

use ggboard_app::element::{Element, html};
use ggboard_app::language::fill;
use ggboard_questions::{Note, Role, Source, Table};
use sycamore::prelude::*;

use crate::words::Words;

pub(crate) fn value(event: &web_sys::Event) -> String {
    let value = js_sys::Reflect::get(&event.target().into(), &"value".into());
    value.ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn roles(words: &Words) -> [(Role, &'static str); 12] {
    [
        (Role::Unused, words.role_unused),
        (Role::Question, words.role_question),
        (Role::Option, words.role_option),
        (Role::Key, words.role_key),
        (Role::Place, words.role_place),
        (Role::Right, words.role_right),
        (Role::Wrong, words.role_wrong),
        (Role::Explanation, words.role_explanation),
        (Role::Topic, words.role_topic),
        (Role::Seconds, words.role_seconds),
        (Role::Picture, words.role_picture),
        (Role::Kind, words.role_kind),
    ]
}

/// Folded away, unless the columns are a guess or most rows cannot be used.
pub(crate) fn columns(source: Signal<Source>, words: &'static Words) -> View {
    let now = source.get_clone();
    if now.tables.iter().all(|table| table.roles.is_empty()) {
        return View::new();
    }
    let is_doubtful = now.read().is_ok_and(|read| {
        read.skipped.len() > read.questions.len()
            || read.notes.iter().any(|(_, note)| *note == Note::GuessedColumns)
    });
    html("details", "")
        .prop("open", is_doubtful)
        .child(html("summary", "").test_id("columns").text(words.columns))
        .children(now.tables.iter().enumerate().map(|(index, own)| table(source, index, own, words)))
        .into()
}

fn table(source: Signal<Source>, index: usize, table: &Table, words: &'static Words) -> Element {
    let column = |(column, &role): (usize, &Role)| {
        let sample = html("small", "")
            .attr("dir", "auto")
            .text(table.sample(column)?.chars().take(80).collect::<String>());
        let option = |(place, (own, name)): (usize, (Role, &'static str))| {
            html("option", "").attr("value", place.to_string()).prop("selected", own == role).text(name)
        };
        let choose = move |event: web_sys::Event| {
            if let Some(&(role, _)) =
                value(&event).parse().ok().and_then(|place: usize| roles(words).get(place).copied()).as_ref()
            {
                source.update(|source| source.tables[index].roles[column] = role);
            }
        };
        let select =
            html("select", "").test_id("column").children(roles(words).into_iter().enumerate().map(option));
        Some(
            html("label", "field")
                .child(html("span", "").text(table.title(column)))
                .child(select.on("change", choose))
                .child(sample),
        )
    };
    let first_row = html("input", "")
        .test_id("first-row")
        .attr("type", "number")
        .attr("min", "1")
        .prop("value", table.first_row.to_string())
        .on("input", move |event| {
            source.update(|source| source.tables[index].first_row = value(&event).parse().unwrap_or(1))
        });
    html("div", "preview-columns")
        .children((!table.sheet.is_empty()).then(|| html("h3", "").text(fill(words.sheet, &[&table.sheet]))))
        .children(table.roles.iter().enumerate().filter_map(column))
        .child(html("label", "field").child(html("span", "").text(words.first_row)).child(first_row))
}
