//! A question. The rules never read one: which is asked, and who is right, is a room's business.

/// For GGBoard's own crates: a question of a board file or a teacher's list. Its texts are a stranger's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Question {
    pub text: String,
    /// Any of them counts.
    pub right: Vec<String>,
    /// Without any, the answer is typed.
    pub wrong: Vec<String>,
    /// Each of these two is empty if there is none.
    pub explanation: String,
    pub topic: String,
    pub seconds: Option<u16>,
    /// A PNG, JPEG or WebP file.
    pub picture: Option<Vec<u8>>,
}

impl Question {
    /// Whether it is about this topic, in any letter case.
    pub fn is_about(&self, topic: &str) -> bool {
        self.topic.trim().to_lowercase() == topic.trim().to_lowercase()
    }
}
