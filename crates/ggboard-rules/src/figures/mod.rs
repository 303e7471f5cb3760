//! How long a game lasts and who wins: exactly, by solving it, or by playing it.

mod analysis;
mod chance;
mod exact;
mod sample;

pub use self::analysis::{Analysis, Method};
pub use self::chance::{WinChance, win_chance};
use self::sample::Sample;
use crate::analysis::{Course, Solo};
use crate::{Board, Budget, Game, Policy, PolicyBot, Seat, SeatError, Withheld};

/// How far [`analyze_with_progress`] has come.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Solving {
        positions: usize,
    },
    /// `share` is from 0 to 1.
    Sampling {
        games: u64,
        share: f64,
    },
}

/// Analyzes a game with one policy a seat, for 1 to 8 seats, by the best [`Method`] that holds.
///
/// No board makes this hang: the work is bounded by `budget`. Games are seeded, so the answer is always the same.
pub fn analyze(board: &Board, seats: &[Policy], budget: Budget) -> Result<Analysis, SeatError> {
    analyze_with_progress(board, seats, budget, &mut |_| {})
}

/// [`analyze`], for GGBoard's command line.
#[doc(hidden)]
pub fn analyze_with_progress(
    board: &Board,
    seats: &[Policy],
    budget: Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Analysis, SeatError> {
    let opening = Game::new(board, seats.len())?;
    let is_alone = board.play.are_independent(seats.len());
    // An expert minds its rivals, so with one at the table no piece plays a game of its own.
    let minds_rivals = seats.len() > 1 && seats.contains(&Policy::Expert) && has_choices(board);
    let exact = (is_alone && !minds_rivals).then(|| exact::analysis(board, &opening, seats, budget));
    let is_duel = seats == [Policy::Expert; 2];
    let exact = match exact {
        Some(exact) if !is_duel => return Ok(exact),
        exact => exact,
    };

    let mut bots: Vec<PolicyBot> = Vec::new();
    for policy in seats {
        let twin = seats.iter().zip(&bots).find(|(earlier, _)| *earlier == policy);
        bots.push(twin.map_or_else(|| policy.bot_within(board, budget), |(_, bot)| bot.clone()));
    }
    let expert = seats.iter().position(|&policy| policy == Policy::Expert).filter(|_| seats.len() == 2);
    let solution =
        expert.and_then(|seat| bots[seat].solution(&mut |positions| report(Progress::Solving { positions })));
    let solved = solution.filter(|_| is_duel);
    let first = solved.and_then(|solved| solved.chance(board, &opening, Seat::FIRST, &mut budget.meter()));
    Ok(match (first, exact) {
        (Some(first), exact) => exact.unwrap_or_else(Analysis::of_dependent_pieces).solved(first),
        (None, Some(exact)) => exact,
        (None, None) => Sample::play(board, &opening, &bots, budget, report).analysis(board),
    })
}

/// The mean number of turns that a lone piece needs: [`Analysis::mean`] without the other figures. On a board with
/// sides it is the first side's.
///
/// Where paths and jumps are local, its time and memory grow in step with the number of tiles. Where pieces
/// depend on each other it is withheld; [`Analysis::game_turns`] holds on every board.
pub fn mean_turns(board: &Board, policy: Policy, budget: Budget) -> Result<f64, Withheld> {
    if !board.play.are_independent(board.most_seats()) {
        return Err(Withheld::Dependent);
    }
    let course = Course::of(board, 0);
    Ok(Solo::new(course, policy, budget).totals(course.layout, budget)?.mean)
}

/// Whether a lone piece's player can ever be asked anything.
fn has_choices(board: &Board) -> bool {
    let mut tiles = board.play.layouts.iter().flat_map(|layout| &layout.tiles);
    board.dice().keeps_one() || tiles.any(|tile| tile.exits.len() > 1 && !tile.is_finish())
}
