//! Each thing that can be wrong with a host's files, in plain words.

use ggboard_app::language::{Language, fill};
use ggboard_net::PackError;
use ggboard_rules::{InvalidBoard, PictureError, Problem, limits};

use crate::words::Words;

/// More problems than this are only counted, to keep the lobby in sight.
const MOST_PROBLEMS: usize = 20;

/// A string is a file's name.
pub(crate) enum Trouble {
    NotOneBoard,
    /// With the limit in bytes.
    FileTooLarge(String, usize),
    FileUnreadable(String),
    Invalid(InvalidBoard),
    /// What a world is played without.
    Flawed(Vec<Problem>),
    Unreadable,
    Picture(PictureError),
    PictureMissing(String),
    PictureDamaged,
    QuestionPicture,
}

impl From<PackError> for Trouble {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Invalid(error) => Self::Invalid(error),
            PackError::Picture(error) => Self::Picture(error),
            _ => Self::Unreadable,
        }
    }
}

impl Trouble {
    pub(crate) fn told(&self, language: Language) -> String {
        let words = Words::of(language);
        match self {
            Self::QuestionPicture => words.question_picture.to_owned(),
            Self::NotOneBoard => words.choose_one_board.to_owned(),
            Self::FileTooLarge(name, limit) => fill(words.file_too_large, &[name, &(limit >> 20)]),
            Self::FileUnreadable(name) => fill(words.file_unreadable, &[name]),
            Self::Invalid(_) => words.board_invalid.to_owned(),
            Self::Flawed(_) => words.world_flawed.to_owned(),
            Self::Unreadable => words.board_unreadable.to_owned(),
            Self::Picture(PictureError::TooLarge { width, height, .. }) => {
                fill(words.picture_too_large, &[width, height, &(limits::PICTURE_PIXELS / 1_000_000)])
            }
            Self::Picture(_) => words.not_a_picture.to_owned(),
            Self::PictureMissing(name) => fill(words.picture_missing, &[name]),
            Self::PictureDamaged => words.picture_damaged.to_owned(),
        }
    }

    /// A line for each problem of a board.
    pub(crate) fn details(&self, language: Language) -> Vec<String> {
        let problems = match self {
            Self::Invalid(error) => error.problems(),
            Self::Flawed(problems) => problems,
            _ => &[],
        };
        let (listed, rest) = problems.split_at(problems.len().min(MOST_PROBLEMS));
        let more = (!rest.is_empty()).then(|| fill(Words::of(language).more_problems, &[&rest.len()]));
        listed.iter().map(|problem| placed(problem, language)).chain(more).collect()
    }
}

fn placed(problem: &Problem, language: Language) -> String {
    let words = Words::of(language);
    let line = problem.line().map(|line| fill(words.on_line, &[&line]));
    let tile = problem.tile().map(|tile| fill(words.on_tile, &[&tile]));
    let place = [line, tile].into_iter().flatten().collect::<Vec<_>>().join(", ");
    let what = language.pick(problem.message().to_owned(), problem.in_portuguese());
    if place.is_empty() { what } else { format!("{place}: {what}") }
}
