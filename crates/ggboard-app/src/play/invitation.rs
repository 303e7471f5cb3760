//! Mends the page's address, where a chat program or a person has mangled the invite link.

use ggboard_net::RoomCode;
use sycamore::web::window;

/// What else an invite link may say.
const OPTIONS: [&str; 5] = ["lang=en", "lang=pt", "view=2d", "view=3d", "quality=full"];

/// To be called before anything reads the address.
pub(crate) fn mend_address() -> Option<()> {
    let (location, history) = (window().location(), window().history().ok()?);
    let query = mended(&location.search().ok()?, &location.hash().ok()?)?;
    history.replace_state_with_url(&history.state().ok()?, "", Some(&query)).ok()
}

/// The query that an invitation stands for, unless it says that already. Nothing of the old one is kept, since a
/// second code in it would come back at a reload.
fn mended(query: &str, fragment: &str) -> Option<String> {
    let link = RoomCode::plain_link(&[query, fragment].concat());
    let room = ["room=", RoomCode::in_link(&link)?.as_str()].concat();
    let is_intact = |meant: &str| query.get(1..).unwrap_or_default().split('&').any(|pair| pair == meant);
    let (mut mended, mut all_intact) = (["?", &room].concat(), is_intact(&room));
    for option in OPTIONS.into_iter().filter(|option| link.contains(option)) {
        mended.extend(["&", option]);
        all_intact &= is_intact(option);
    }
    (!all_intact).then_some(mended)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mangled_invitation_keeps_its_room_and_options() {
        for query in [
            "?room=K7MPQ2/&lang=pt",
            "?room=K7MPQ2&lang=pt).",
            "?lang=pt&amp;room=K7MPQ2",
            "?room=K7MPQ2&amp;lang=pt&amp;utm_source=chat",
            "?ROOM=K7MPQ2&LANG=PT",
            "?room%3DK7MPQ2%26lang%3Dpt",
            "?fbclid=A1B2C3?room=k7m+pq2&lang=pt",
        ] {
            assert_eq!(mended(query, "#top").as_deref(), Some("?room=K7MPQ2&lang=pt"), "{query}");
        }
        assert_eq!(mended("", "#/?room=K7MPQ2").as_deref(), Some("?room=K7MPQ2"));
    }

    #[test]
    fn an_address_that_is_sound_or_has_no_invitation_is_left_alone() {
        for query in ["", "?v=123456", "?board=draft&view=2d", "?room=nope", "?view=2d&room=K7MPQ2&other=1"] {
            assert_eq!(mended(query, "#top"), None, "{query}");
        }
    }
}
