//! The host's choice of a board.

use ggboard_app::element::{Element, effect, html, when};
use wasm_bindgen::JsCast;

use super::widgets::{Control, option, picture, value};
use super::{board_file, my_boards};
use crate::room::boards;
use crate::room::state::Room;

/// The value of the board list while the board is the host's own.
const OWN_BOARD: &str = "own";

pub(super) fn board_picker(room: Room) -> Element {
    let (words, language) = (room.words(), room.page.language.get());
    // While a choice is on its way the controls keep it; if it fails they go back to the room's board.
    let chosen = move || {
        let pack = room.pack().filter(|_| !room.state().preparing_board.get())?;
        Some(pack.built_in().unwrap_or(OWN_BOARD).to_owned())
    };
    let choose = move |event: web_sys::Event| boards::choose_built_in(room, value(&event));
    let thumbnails = room.page.site.boards.iter().map(|board| {
        let radio =
            html("input", "").attr("type", "radio").attr("name", "board").attr("value", board.id.clone());
        let node: web_sys::HtmlInputElement = radio.node().unchecked_into();
        effect(move || chosen().into_iter().for_each(|id| node.set_checked(id == board.id)));
        html("label", "choice")
            .child(radio.test_id("board-thumbnail"))
            .child(picture("").attr("src", room.page.site.board_file(&board.id, "thumbnail.webp")))
            .text(board.name(language))
    });
    let own = when(
        move || room.pack().is_some_and(|pack| pack.built_in().is_none()),
        move || {
            option(OWN_BOARD.to_owned(), words.own_board.to_owned()).attr("disabled", "").attr("selected", "")
        },
    );
    let select = html("select", "")
        .test_id("board-select")
        .named(words.board)
        .children(room.page.site.boards.iter().map(|board| option(board.id.clone(), board.name(language))))
        .child(own)
        .on("change", choose);
    let node: web_sys::HtmlSelectElement = select.node().unchecked_into();
    effect(move || chosen().into_iter().for_each(|id| node.set_value(&id)));

    let upload = board_file::button(room, room.extra_words().upload);
    html("div", "stack")
        .child(
            html("div", "boards")
                .attr("role", "radiogroup")
                .named(words.board)
                .on("change", choose)
                .children(thumbnails),
        )
        .child(html("div", "row board-row").child(select).child(upload))
        .child(my_boards::my_boards(room))
}
