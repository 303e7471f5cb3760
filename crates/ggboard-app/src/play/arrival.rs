//! What the page does first.

use ggboard_app::storage;
use ggboard_net::RoomCode;
use wasm_bindgen::JsValue;

use crate::browser::{self, address, property};
use crate::entry::Entrance;
use crate::page::{Page, WayIn};
use crate::room::{boards, introduction};
use crate::{entry, memory};

/// Goes on from what a guest has entered before this program had come.
pub(crate) fn take_over_form(page: Page, entered: &JsValue) {
    let Some(code) = property(entered, "code").as_string() else { return };
    page.typed_code.set(code);
    if let Some(name) = property(entered, "name").as_string().filter(|name| !name.is_empty()) {
        page.set_name(&name);
    }
    if property(entered, "joined").is_truthy() {
        // Through a broker, the seat itself needs those downloads.
        page.is_entering.set(!page.site.is_brokered);
        entry::join(page, Entrance::Usual);
    }
}

/// Does what the page's address asks for: a board from the editor, or after a reload the way back to the table.
pub(crate) async fn arrive(page: Page) {
    introduction::prefetch(page);
    let invitation = address::parameter("room").and_then(|code| code.parse::<RoomCode>().ok());
    if address::parameter("board").as_deref() == Some("draft") {
        address::set_parameter("board", None);
        match storage::get(storage::PLAY_BOARD).await {
            Ok(Some(file)) => entry::create(page, WayIn::Create(boards::as_files(&file))),
            _ => page.complain(page.words().no_draft),
        }
    } else if let Some(ticket) = memory::tab_ticket().filter(|ticket| Some(ticket.code) == invitation) {
        entry::return_with(page, ticket, true);
    } else {
        if invitation.is_none() {
            boards::prefetch(page);
        }
        browser::spawn(entry::find_resumable(page));
    }
}
