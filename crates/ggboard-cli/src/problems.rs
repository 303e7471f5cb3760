//! A board's problems for people: a line each for the first hundred, and a line for each kind of the rest.

use ggboard_rules::Problem;

use crate::terminal::grouped;

/// More than this are not read, and would scroll the first out of the terminal.
pub(crate) const MOST_LISTED: usize = 100;

/// The first `most` problems as `line` words them, and then one of each other kind with how many it stands for.
pub(crate) fn listed(problems: &[Problem], most: usize, line: impl Fn(&Problem) -> String) -> Vec<String> {
    let (first, rest) = problems.split_at(most.min(problems.len()));
    let mut kinds: Vec<(&Problem, u64)> = Vec::new();
    for problem in rest {
        match kinds.iter_mut().find(|(example, _)| example.kind() == problem.kind()) {
            Some((_, others)) => *others += 1,
            None => kinds.push((problem, 0)),
        }
    }
    let summed = kinds.into_iter().map(|(example, others)| match others {
        0 => line(example),
        _ => format!("{} (and {} more of this kind)", line(example), grouped(others)),
    });
    first.iter().map(&line).chain(summed).collect()
}
