//! What the preview of questions says, in each language.

mod catalogue;
mod en;
mod pt;

pub(crate) use catalogue::Words;
use ggboard_app::language::Language;
use ggboard_questions::Tongue;

ggboard_app::translations!(Words);

/// The language in which `ggboard-questions` says its own.
pub(crate) fn tongue(language: Language) -> Tongue {
    language.pick(Tongue::English, Tongue::Portuguese)
}
