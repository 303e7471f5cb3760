//! Who knew what: the results of a room's questions, which only their owner's device has.

/// Each pupil by each question that has closed, across all of the room's games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// In the order in which they were asked. One that was asked again is here again.
    pub questions: Vec<ReportQuestion>,
    /// The pupils or players, and the teams that were marked by hand, as they first took part.
    pub rows: Vec<ReportRow>,
}

/// One time that a question was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReportQuestion {
    /// What was asked.
    pub text: String,
    /// The answers that are right.
    pub right: Vec<String>,
    /// How many were asked.
    pub asked: usize,
    /// Those of them who were wrong, or gave no answer.
    pub missed: usize,
}

/// One pupil's record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReportRow {
    /// The latest name.
    pub name: String,
    /// The latest team's name. It is empty without teams.
    pub team: String,
    /// By question. There is none where the pupil was away, or was not asked.
    pub answers: Vec<Option<ReportAnswer>>,
}

/// What came of asking one pupil one question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReportAnswer {
    /// The pupil's words. They are empty if none came.
    pub words: String,
    /// Whether they count as right.
    pub right: bool,
}

impl Report {
    /// The places in `questions`, from the one that the largest share missed.
    pub fn hardest_first(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.questions.len()).collect();
        let known =
            |&place: &usize| 1000 - 1000 * self.questions[place].missed / self.questions[place].asked.max(1);
        places.sort_unstable_by_key(|place| (known(place), *place));
        places
    }
}

impl ReportRow {
    /// How many questions the pupil got right, and was asked.
    pub fn score(&self) -> (usize, usize) {
        let asked = self.answers.iter().flatten();
        (asked.clone().filter(|answer| answer.right).count(), asked.count())
    }
}
