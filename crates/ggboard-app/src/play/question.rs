//! What the page asks before it does something that cannot be undone.

pub(crate) struct Question {
    /// A sentence in which `{0}` is `name`.
    pub(crate) title: &'static str,
    pub(crate) name: String,
    /// What follows from agreeing.
    pub(crate) consequence: &'static str,
    /// The first agrees. To cancel is always on offer besides.
    pub(crate) answers: Vec<Answer>,
}

pub(crate) struct Answer {
    pub(crate) test_id: &'static str,
    pub(crate) label: &'static str,
    pub(crate) act: Box<dyn Fn()>,
}

impl Question {
    pub(crate) fn new(
        title: &'static str,
        consequence: &'static str,
        agree: &'static str,
        act: Box<dyn Fn()>,
    ) -> Self {
        Self {
            title,
            name: String::new(),
            consequence,
            answers: vec![Answer { test_id: "confirm", label: agree, act }],
        }
    }
}
