//! The lobby: the invitation, who has come, the board, and the start.

use ggboard_app::element::{Element, effect, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, MAX_PLAYERS};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::icons::Icon;
use super::players::{self, Who};
use super::widgets::{self, Control, button, card, logo, option, paragraph, picture, value};
use super::{host_options, invite, notices, profile};
use crate::app::App;
use crate::browser;
use crate::room::{self, boards};

/// The value of the board list while the board is the host's own.
const OWN_BOARD: &str = "own";

pub(super) fn lobby(app: App) -> Element {
    let words = app.words();
    let leave =
        button("quiet round", move || room::leave(app)).test_id("leave").icon_named(Icon::LEAVE, words.leave);
    let bar = html("header", "bar")
        .child(logo("h1"))
        .child(widgets::language_switch(app))
        .child(widgets::mute_switch(app, "quiet round"))
        .child(leave);
    let options = card(words.options)
        .child(host_options::timing(app))
        .child(when(move || app.hosting(), move || host_options::switches(app)))
        .child(host_options::watch_button(app));
    let people = html("div", "column")
        .child(html("section", "card").named(words.invite_friends).child(invite::invite(app)))
        .child(players_card(app));
    html("main", "page lobby")
        .child(bar)
        .child(widgets::alert(app))
        .child(notices::connection(app))
        .child(notices::seat_requests(app))
        .child(
            html("div", "columns")
                .child(people)
                .child(html("div", "column").child(board_card(app)).child(options)),
        )
        .child(start(app))
}

fn players_card(app: App) -> Element {
    let words = app.words();
    let edited = create_signal(None);
    let row = move |who: Who| {
        let edit = move || {
            button("quiet round", move || edited.set(Some(who.colour)))
                .test_id("edit-player")
                .attr_with("aria-label", move || fill(words.edit, &[&who.name()]))
                .child(Icon::PENCIL.draw())
        };
        players::seat(who)
            .child(when(move || who.is(|player| player.mine), edit))
            .child(players::ask_button(who))
            .child(players::remove_button(who))
    };
    let editor = live(move || {
        let form = edited.get().and_then(|colour| untrack(|| edit_form(app, Who::new(app, colour), edited)));
        form.map(View::from).into()
    });
    let count = move || fill(words.count_of, &[&app.shown().sitters.len(), &MAX_PLAYERS]);
    html("section", "card stack")
        .child(html("h2", "").text(words.players).child(html("span", "muted").text_with(count)))
        // Above the list, they stay under the finger while it grows.
        .child(players::add_buttons(app))
        .child(players::list(app, row).attr("aria-live", "polite"))
        .child(editor)
        .child(players::watchers(app))
}

/// Changes the name and character of one of this device's players.
fn edit_form(app: App, who: Who, edited: Signal<Option<u32>>) -> Option<Element> {
    let (words, player) = (app.words(), who.sitter()?.player);
    let (name, character) = (create_signal(player.name.clone()), create_signal(player.character.clone()));
    let input = profile::name_input("new-name", &player.name, move |text| name.set(text));
    browser::once_drawn(|| browser::focus("#new-name"));
    let buttons = html("div", "pair")
        .child(html("button", "secondary").test_id("save-player").text(words.save))
        .child(button("", move || edited.set(None)).text(words.cancel));
    let form = html("form", "stack")
        .child(html("label", "field").text(words.name).child(input))
        .child(profile::characters(app, &player.character, move |id| character.set(id)))
        .child(buttons)
        .on("submit", move |event| {
            event.prevent_default();
            if let Some(profile) = room::profile(app, &name.get_clone(), &character.get_clone()) {
                room::rename(app, player.id, profile);
                edited.set(None);
            }
        });
    Some(form)
}

fn board_card(app: App) -> Element {
    let words = app.words();
    let large_picture = move || {
        let source = move || app.board.get_clone()?.picture.clone();
        html("figure", "stack")
            .child(when(
                move || source().is_some(),
                move || picture("board-picture").optional_with("src", source),
            ))
            .child(
                html("figcaption", "")
                    .test_id("board-name")
                    .text_with(move || caption(app).unwrap_or_default()),
            )
    };
    card(words.board)
        .child(when(move || app.hosting(), move || board_picker(app)))
        .child(when(
            move || app.pack().is_some_and(|pack| !app.hosting() || pack.built_in().is_none()),
            large_picture,
        ))
        .child(notices::board_progress(app))
}

fn board_name(app: App) -> Option<String> {
    let name = app.pack()?.board().name().map(|name| name.get(app.language.get().code()).to_owned());
    Some(name.unwrap_or_else(|| app.words().own_board.to_owned()))
}

fn caption(app: App) -> Option<String> {
    Some(fill(app.words().board_caption, &[&board_name(app)?, &app.pack()?.board().tiles().len()]))
}

fn board_picker(app: App) -> Element {
    let (words, language) = (app.words(), app.language.get());
    // While a choice is on its way the controls keep it; if it fails they go back to the room's board.
    let chosen = move || {
        let pack = app.pack().filter(|_| !app.preparing_board.get())?;
        Some(pack.built_in().unwrap_or(OWN_BOARD).to_owned())
    };
    let choose = move |event: web_sys::Event| boards::choose_built_in(app, value(&event));
    let thumbnails = app.site.boards.iter().map(|board| {
        let radio =
            html("input", "").attr("type", "radio").attr("name", "board").attr("value", board.id.clone());
        let node: web_sys::HtmlInputElement = radio.node().unchecked_into();
        effect(move || chosen().into_iter().for_each(|id| node.set_checked(id == board.id)));
        html("label", "choice")
            .child(radio.test_id("board-thumbnail"))
            .child(picture("").attr("src", app.site.board_file(&board.id, "thumbnail.webp")))
            .text(board.name(language))
    });
    let own = when(
        move || app.pack().is_some_and(|pack| pack.built_in().is_none()),
        move || {
            option(OWN_BOARD.to_owned(), words.own_board.to_owned()).attr("disabled", "").attr("selected", "")
        },
    );
    let select = html("select", "")
        .test_id("board-select")
        .named(words.board)
        .children(app.site.boards.iter().map(|board| option(board.id.clone(), board.name(language))))
        .child(own)
        .on("change", choose);
    let node: web_sys::HtmlSelectElement = select.node().unchecked_into();
    effect(move || chosen().into_iter().for_each(|id| node.set_value(&id)));

    let upload = html("label", "button").icon_and(Icon::UPLOAD, words.upload).child(file_input(app));
    html("div", "stack")
        .child(
            html("div", "boards")
                .attr("role", "radiogroup")
                .named(words.board)
                .on("change", choose)
                .children(thumbnails),
        )
        .child(html("div", "row board-row").child(select).child(upload))
}

fn file_input(app: App) -> Element {
    html("input", "")
        .attr("type", "file")
        .attr("multiple", "")
        .attr("accept", ".json,application/json,image/png,image/jpeg,image/webp")
        .attr("title", app.words().upload_hint)
        .test_id("board-file")
        .on("change", move |event| {
            let Some(input) = event.target().map(JsCast::unchecked_into::<web_sys::HtmlInputElement>) else {
                return;
            };
            let files: Vec<_> = (0..).map_while(|index| input.files()?.get(index)).collect();
            // Emptied, it reports the same file again once that has been mended.
            input.set_value("");
            if !files.is_empty() {
                boards::choose_files(app, files);
            }
        })
}

fn start(app: App) -> Element {
    let words = app.words();
    let ready = move || app.pack().is_some() && !app.preparing_board.get() && !app.shown().sitters.is_empty();
    let start = move || {
        button("primary large", move || app.send(Command::Start))
            .test_id("start-game")
            .flag_with("disabled", move || !ready())
            .text(words.start_game)
    };
    html("div", "start")
        .child(when(move || app.hosting(), start))
        .child(when(move || !app.hosting(), move || paragraph("note", words.host_will_start)))
}
