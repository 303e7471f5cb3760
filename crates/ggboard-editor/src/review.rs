//! Live feedback: what is wrong with a board, and how a valid one plays.
//!
//! Both take a document's [outline](crate::Document::outline) and give plain data, so that a Worker can run them.

use ggboard_rules::{
    Board, Budget, Method, Policy, Problem, ProblemKind, Withheld, analyze, check, mean_turns,
};
use serde::{Deserialize, Serialize};

/// The time that a turn takes at a table: reaching for the button, the die, three or four hops, a message.
pub const SECONDS_A_TURN: f64 = 7.0;
/// The most bars in a distribution.
const BARS: usize = 48;
/// The share of games that a distribution shows; the rest is a tail too thin to see.
const SHOWN_SHARE: f64 = 0.99;

/// What a finding is about, as far as the editor has advice of its own for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    NoStart,
    SecondStart,
    NoFinish,
    DeadEnd,
    Trap,
    RepeatedId,
    UnknownTile,
    UnclearSteps,
    UnclearBounce,
    Unreachable,
    ConnectionFromFinish,
    WrongDirection,
    OutsidePicture,
    MissingPicture,
    LongGame,
    /// Only the finding's message says what it is.
    Other,
}

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub is_error: bool,
    pub topic: Topic,
    /// The id of the tile that it is about.
    pub tile: Option<u32>,
    /// What `ggboard check` says, in English.
    pub message: String,
    /// The same in Portuguese.
    pub in_portuguese: String,
}

/// How a board plays when everything is decided at random. A figure that cannot be given is absent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// The most that the board seats. The figures are for no more than that.
    pub most_players: usize,
    /// If the figures are not exact: the games that were played, and half the 95% interval of the chances.
    pub sample: Option<(u64, f64)>,
    /// The turns that one piece needs, on average; where pieces affect each other, the rounds of a game.
    pub mean_turns: Option<f64>,
    pub least_turns: Option<u32>,
    /// The length of a game of all the players, on average.
    pub minutes: Option<f64>,
    /// The chance that one piece finishes in each stretch of `turns_a_bar` turns, from turn 1 on.
    pub bars: Vec<f64>,
    pub turns_a_bar: usize,
    /// Each seat's chance to win.
    pub chances: Vec<f64>,
    /// For each tile's id, the moves of one piece that end there in a game.
    pub landings: Vec<(u32, f64)>,
    /// A piece may never finish; any other figure that is absent is too large to work out.
    pub may_never_end: bool,
}

/// Everything wrong with a board, errors first.
pub fn findings(outline: &str) -> Vec<Finding> {
    let report = check(outline.as_bytes(), |_| None);
    let errors = report.errors().iter().map(|problem| finding(problem, true));
    errors.chain(report.warnings().iter().map(|problem| finding(problem, false))).collect()
}

/// How a board plays with this many players, unless it has errors.
pub fn forecast(outline: &str, players: usize) -> Option<Forecast> {
    let board = Board::read(outline.as_bytes()).ok()?;
    let players = players.min(board.most_seats());
    // A sample takes all the work that it is given, and the next edit waits for it.
    let is_sampled = mean_turns(&board, Policy::Random, Budget::QUICK) == Err(Withheld::Dependent);
    let budget = if is_sampled { Budget::QUICK } else { Budget::FULL };
    let analysis = analyze(&board, &vec![Policy::Random; players], budget).ok()?;
    let sample = if let Method::Sampled { games, error, .. } = analysis.method() {
        Some((games, error))
    } else {
        None
    };
    // A distribution that was cut would show a game as shorter than it is.
    let pmf = if analysis.is_truncated() { &[] } else { analysis.pmf().get(1..).unwrap_or_default() };

    let shown = pmf.iter().scan(0.0, |seen, chance| (*seen < SHOWN_SHARE).then(|| *seen += chance)).count();
    let turns_a_bar = shown.div_ceil(BARS).max(1);
    let sampled_turns = sample.and(analysis.game_turns());
    let game_turns = sampled_turns.or_else(|| (!pmf.is_empty()).then(|| turns_of_a_game(pmf, players)));

    Some(Forecast {
        most_players: board.most_seats(),
        sample,
        mean_turns: analysis.mean().or(sampled_turns.map(|turns| turns / players as f64)),
        least_turns: analysis.min(),
        minutes: game_turns.map(|turns| turns * SECONDS_A_TURN / 60.0),
        bars: pmf.chunks(turns_a_bar).take(shown.div_ceil(turns_a_bar)).map(|bar| bar.iter().sum()).collect(),
        turns_a_bar,
        chances: analysis.win_probability().unwrap_or_default().to_vec(),
        landings: analysis
            .landings()
            .unwrap_or_default()
            .iter()
            .map(|&(tile, moves)| (tile.0, moves))
            .collect(),
        may_never_end: matches!(analysis.reason(), Some(Withheld::MayNeverFinish)),
    })
}

/// The turns of all seats together until one wins, on average. `pmf` starts at turn 1.
///
/// A seat takes its turn in a round if those before it did not finish in that round or earlier, and neither
/// it nor those after it finished earlier.
fn turns_of_a_game(pmf: &[f64], players: usize) -> f64 {
    let players = players as i32;
    let (mut turns, mut unfinished) = (0.0, 1.0_f64);
    for chance in pmf {
        let after = (unfinished - chance).max(0.0);
        turns += (0..players).map(|seat| after.powi(seat) * unfinished.powi(players - seat)).sum::<f64>();
        unfinished = after;
    }
    turns
}

fn finding(problem: &Problem, is_error: bool) -> Finding {
    let topic = match problem.kind() {
        _ if problem.names_a_side_or_map() => Topic::Other,
        ProblemKind::NoStart => Topic::NoStart,
        ProblemKind::SecondStart => Topic::SecondStart,
        ProblemKind::NoFinish => Topic::NoFinish,
        ProblemKind::DeadEnd => Topic::DeadEnd,
        ProblemKind::Trap => Topic::Trap,
        ProblemKind::RepeatedId => Topic::RepeatedId,
        ProblemKind::UnknownTile => Topic::UnknownTile,
        ProblemKind::UnclearSteps => Topic::UnclearSteps,
        ProblemKind::UnclearBounce => Topic::UnclearBounce,
        ProblemKind::Unreachable => Topic::Unreachable,
        ProblemKind::ConnectionFromFinish => Topic::ConnectionFromFinish,
        ProblemKind::WrongDirection => Topic::WrongDirection,
        ProblemKind::OutsidePicture => Topic::OutsidePicture,
        ProblemKind::MissingPicture => Topic::MissingPicture,
        ProblemKind::LongGame => Topic::LongGame,
        _ => Topic::Other,
    };
    Finding {
        is_error,
        topic,
        tile: problem.tile().map(|tile| tile.0),
        message: problem.message().to_owned(),
        in_portuguese: problem.in_portuguese(),
    }
}
