//! The sentences that only `ui/extras.rs` leads to. One use elsewhere would put them all in the page's first download.

mod catalogue;
mod en;
mod pt;

pub(crate) use self::catalogue::ExtraWords;

ggboard_app::translations!(ExtraWords);
