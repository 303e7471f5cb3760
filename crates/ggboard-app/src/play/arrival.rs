//! What the page does first.

use ggboard_app::storage;
use ggboard_net::RoomCode;

use crate::browser::{self, address};
use crate::page::{Page, WayIn};
use crate::room::boards;
use crate::{entry, memory};

/// Does what the page's address asks for: a board from the editor, or after a reload the way back to the table.
pub(crate) async fn arrive(page: Page) {
    let invitation = address::parameter("room").and_then(|code| code.parse::<RoomCode>().ok());
    if address::parameter("board").as_deref() == Some("draft") {
        address::set_parameter("board", None);
        match storage::get(storage::PLAY_BOARD).await {
            Ok(Some(file)) => entry::create(page, WayIn::Create { draft: Some(file) }),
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
