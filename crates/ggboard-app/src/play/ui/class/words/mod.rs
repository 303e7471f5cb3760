//! What questions, teams and the report say, in each language.

mod catalogue;
mod en;
mod pt;

pub(crate) use catalogue::Words;

ggboard_app::translations!(Words);
