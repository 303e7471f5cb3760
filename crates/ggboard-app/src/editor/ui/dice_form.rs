//! The form of the board's dice.

use ggboard_app::element::{Element, each, html, when};
use ggboard_app::language::fill;
use ggboard_editor::{Die, Document};
use ggboard_rules::limits;

use super::controls::{button, checkbox, field, focus, icon_button, line, select};
use super::icons;
use super::rolls::listed;
use crate::app::App;

pub(super) fn dice_form(app: &'static App) -> Element {
    let words = app.words();
    let count = || app.read(Document::dice).len();
    let add = button("", icons::PLUS, words.add_die, move || {
        edit(app, |dice| dice.extend(dice.last().cloned()));
        focus(".die:last-of-type select");
    });
    let keep_one = move || {
        checkbox(
            words.keep_one,
            || app.read(Document::keeps_one),
            |keep| app.change(|it| it.set_keep_one(keep)),
        )
    };
    let rolls = move || fill(words.possible_rolls, &[&listed(app.read(Document::rolls).iter())]);
    html("div", "stack")
        .child(each(move || (0..count() as u32).collect(), move |index| die(app, index as usize)))
        .child(add.flag_with("hidden", move || count() >= limits::DICE))
        .child(when(move || count() > 1 || app.read(Document::keeps_one), keep_one))
        .child(html("p", "muted").text_with(rolls))
}

fn die(app: &'static App, index: usize) -> Element {
    let (words, number) = (app.words(), index + 1);
    let get = move || app.read(Document::dice).get(index).cloned();
    let set =
        move |new: Die| edit(app, |dice| dice.get_mut(index).into_iter().for_each(|die| *die = new.clone()));
    let own_faces = move || if let Some(Die::Faces(faces)) = get() { Some(faces) } else { None };

    let numbered = (2..=limits::FACES as u32).map(|last| (Some(last), fill(words.numbered, &[&last]).into()));
    let kind = select(
        fill(words.die, &[&number]),
        numbered.chain([(None, words.own_faces.into())]).collect(),
        move || if let Some(Die::Numbered(last)) = get() { Some(last) } else { None },
        move |last| {
            set(last.map_or_else(|| Die::Faces(get().iter().flat_map(Die::faces).collect()), Die::Numbered))
        },
    );
    let remove = icon_button("round", icons::REMOVE, fill(words.remove_die, &[&number]), move || {
        edit(app, |dice| _ = dice.remove(index));
        focus(".die select");
    });
    let faces = move || {
        let entered = move |text: &str| match Die::with_faces(text) {
            Some(die) => set(die),
            None => app.fail(words.bad_faces, &[&limits::FACES, &limits::HIGHEST_FACE]),
        };
        field(
            fill(words.faces_of, &[&number]),
            line(move || listed(own_faces().unwrap_or_default()), entered),
        )
    };
    let remove = remove.flag_with("hidden", || app.read(Document::dice).len() == 1);
    html("div", "stack die")
        .child(html("div", "row removable").child(kind).child(remove))
        .child(when(move || own_faces().is_some(), faces))
}

fn edit(app: &'static App, edit: impl FnOnce(&mut Vec<Die>)) {
    app.change(|document| {
        let mut dice = document.dice();
        edit(&mut dice);
        document.set_dice(&dice);
    });
}
