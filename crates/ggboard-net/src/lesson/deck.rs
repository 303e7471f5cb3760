//! Which question is asked next: none again until all have been, and then the most missed first.

use ggboard_rules::Rng;
use ggboard_rules::model::Question;
use serde::{Deserialize, Serialize};

/// How one question has fared. It is stored.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Use {
    times: u32,
    /// The percentage who missed it last time.
    pub(super) missed: u8,
}

/// A topic that no question has stands for any.
pub(super) fn draw(
    questions: &[Question],
    uses: &mut [Use],
    topic: Option<&str>,
    rng: &mut Rng,
) -> Option<usize> {
    let topic = topic.filter(|topic| questions.iter().any(|question| question.is_about(topic)));
    let fitting =
        (0..questions.len()).filter(|&index| topic.is_none_or(|topic| questions[index].is_about(topic)));
    let index =
        fitting.min_by_key(|&index| (uses[index].times, u8::MAX - uses[index].missed, rng.next_u64()))?;
    uses[index].times = uses[index].times.saturating_add(1);
    Some(index)
}
