//! A set of questions as its owner's device stores it: its first byte is its version. It is never sent.

use ggboard_rules::metadata;
use ggboard_rules::model::Question;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::stored;

const VERSION: u8 = 1;

/// For GGBoard's pages: the most bytes in a question's picture, which a whole class is sent at once.
#[doc(hidden)]
pub const QUESTION_PICTURE_BYTES: usize = 2 << 20;

/// Never rename or remove a field. [`crate::stored`] says how to add one.
#[derive(Serialize, Deserialize)]
struct Stored {
    text: String,
    right: Vec<String>,
    wrong: Vec<String>,
    explanation: String,
    topic: String,
    seconds: Option<u16>,
    picture: Option<ByteBuf>,
}

/// For GGBoard's play page: the bytes for [`Command::SetQuestions`](crate::Command::SetQuestions), of questions
/// that have been checked. Pictures lose their metadata. `None` if one is still too large.
#[doc(hidden)]
pub fn pack_questions(questions: &[Question]) -> Option<Vec<u8>> {
    let store = |question: &Question| {
        let Question { text, right, wrong, explanation, topic, seconds, picture } = question.clone();
        let picture = picture.and_then(|file| metadata::stripped(&file)).map(ByteBuf::from);
        let fits = picture.as_ref().is_none_or(|file| file.len() <= QUESTION_PICTURE_BYTES);
        fits.then_some(Stored { text, right, wrong, explanation, topic, seconds, picture })
    };
    Some(stored::encode(&[VERSION], &questions.iter().map(store).collect::<Option<Vec<_>>>()?))
}

pub(crate) fn open(bytes: &[u8]) -> Option<Vec<Question>> {
    let restore = |Stored { text, right, wrong, explanation, topic, seconds, picture }| Question {
        text,
        right,
        wrong,
        explanation,
        topic,
        seconds,
        picture: picture.map(ByteBuf::into_vec),
    };
    Some(stored::decode::<Vec<Stored>>(bytes.strip_prefix(&[VERSION])?)?.into_iter().map(restore).collect())
}
