//! What a challenge says around its game, in each language.

mod catalogue;
mod en;
mod pt;

use catalogue::Words;

use crate::room::state::Room;

ggboard_app::translations!(Words);

pub(super) fn words(room: Room) -> &'static Words {
    Words::of(room.page.language.get_untracked())
}
