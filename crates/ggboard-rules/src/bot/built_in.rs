//! The bots that play the built-in policies.

use std::sync::{Arc, OnceLock};

use crate::analysis::{Choices, Course, Habit, Milestones, State};
use crate::expert::{Aim, Lookahead, Solution, Yardstick, gets_no_nearer};
use crate::game::PATIENCE;
use crate::{Board, Bot, Budget, Game, Input, Policy, Rng, Seat, TileId};

/// An expert at a table may spend this many quick budgets on solving the game.
const TABLE_SOLVING: f64 = 3.0;

/// At a table, chance makes one in this many of the choices that bring the seat no nearer.
const TIRED_OF_WAITING: usize = 8;

/// Likewise of those that bring the whole table no nearer, such as a capture. Together they end every standoff.
const TIRED_OF_FEUDING: usize = 32;

impl Policy {
    /// A bot that plays exactly this policy on `board`, as [`analyze`](crate::analyze) assumes.
    ///
    /// `Optimal` solves the board first. Should [`Budget::FULL`] run out, it plays the best plan found. `Expert`
    /// does the same, and tries to solve a game of two seats when it first decides in one. Clones share that work.
    pub fn bot(self, board: &Board) -> PolicyBot {
        self.bot_within(board, Budget::FULL)
    }

    pub(crate) fn bot_within(self, board: &Board, budget: Budget) -> PolicyBot {
        PolicyBot(Arc::new(Mind::new(self, board, budget)))
    }

    /// A bot for playing with people, which never holds up a game. Neither making it nor any decision takes more
    /// than a few [`Budget::QUICK`].
    ///
    /// It plays `Random` where this policy may never finish, after 100 rolls in one turn, and now and then if it
    /// would rather wait for a rival, or feud with one, than move on.
    pub fn table_bot(self, board: &Board) -> PolicyBot {
        let mind = Mind::new(self, board, Budget::QUICK);
        let trust = |(course, habit): (Course<'_>, &Habit)| {
            // A bot may take over a piece anywhere, so every tile is judged, not only those on its own way.
            let sure =
                (self != Policy::Random).then(|| habit.surely_wins(course, mind.share_of(Budget::QUICK)));
            sure.flatten().filter(|sure| sure[course.layout.start]).unwrap_or_default()
        };
        let trusted = Some(Course::all(board).zip(&mind.habits).map(trust).collect());
        PolicyBot(Arc::new(Mind { trusted, solving: Budget::QUICK.times(TABLE_SOLVING), ..mind }))
    }
}

/// A [`Policy`] made ready for one board. Clones are cheap.
#[derive(Clone, Debug)]
pub struct PolicyBot(Arc<Mind>);

#[derive(Debug)]
struct Mind {
    board: Board,
    /// By side, how a piece plays that nothing else affects.
    habits: Vec<Habit>,
    /// How it plays otherwise; `None` if at random, or if it never has to.
    outlook: Option<(Yardstick, Aim)>,
    /// Whether the habit is all there is to it: with one seat, and with more.
    by_habit: [bool; 2],
    solving: Budget,
    solution: OnceLock<Option<Solution>>,
    /// For a table: by side and the tile where a move began, whether the habit surely finishes from there.
    trusted: Option<Vec<Vec<bool>>>,
}

impl Mind {
    fn new(policy: Policy, board: &Board, budget: Budget) -> Mind {
        let mut mind = Mind {
            board: board.clone(),
            habits: Vec::new(),
            outlook: None,
            by_habit: [
                board.play.are_independent(1),
                board.play.are_independent(2) && policy != Policy::Expert,
            ],
            solving: budget,
            solution: OnceLock::new(),
            trusted: None,
        };
        let budget = mind.share_of(budget);
        mind.habits = Course::all(board).map(|course| Habit::of(policy, course, budget).0).collect();
        if policy != Policy::Random && mind.by_habit.contains(&false) {
            let measure = |(course, habit)| match policy {
                Policy::Shortest => Milestones::by_distance(course),
                _ => Milestones::expected(course, habit, budget),
            };
            let milestones = Course::all(board).zip(&mind.habits).map(measure).collect();
            let aim = if policy == Policy::Expert { Aim::Win } else { Aim::Race };
            mind.outlook = Some((Yardstick { milestones }, aim));
        }
        mind
    }

    /// One side's share of a budget. A full one is for each side, as it is in the analysis.
    fn share_of(&self, budget: Budget) -> Budget {
        if budget == Budget::FULL { budget } else { budget.times(1.0 / self.board.play.layouts.len() as f64) }
    }

    /// Whether it may follow its policy here, and not leave the decision to chance.
    fn is_trusted(&self, game: &Game, side: usize, tile: usize) -> bool {
        match &self.trusted {
            None if self.outlook.is_none() => true,
            _ if game.rolls_this_turn() >= PATIENCE => false,
            None => true,
            Some(trusted) => trusted[side].get(tile) == Some(&true),
        }
    }

    fn habitual(&self, game: &Game) -> Option<Input> {
        let (play, seat) = (&self.board.play, game.active()?);
        let (side, fork) = (game.side(seat), game.fork(play));
        let (layout, habit) = (play.layouts.get(side)?, &self.habits[side]);
        if let Some((fork, walk)) = fork {
            let exit =
                habit.exit(layout, fork, walk).filter(|_| self.is_trusted(game, side, walk.origin.into()))?;
            return Some(Input::Choose(layout.tiles[exit].id));
        }
        let (tile, (throw, for_path)) = (usize::from(game.tiles_of(seat)[0]), game.keeping()?);
        let state = match (for_path, game.jail(seat)) {
            (Some(again), _) => State::Pending { tile, again },
            (None, 0) => State::Free(tile),
            (None, turns) => State::Jailed { tile, turns },
        };
        let ranking = (game.fits(&self.board) && self.is_trusted(game, side, tile))
            .then(|| habit.ranking(layout, state))??;
        ranking.into_iter().find(|face| throw.faces().contains(face)).map(Input::Keep)
    }
}

impl PolicyBot {
    /// An expert that looks no further than its own move, and so is quick enough for thousands of games.
    pub(crate) fn glancing(board: &Board, budget: Budget) -> PolicyBot {
        let mind = Mind::new(Policy::Expert, board, budget);
        let outlook = mind.outlook.map(|(yardstick, _)| (yardstick, Aim::Glance));
        PolicyBot(Arc::new(Mind { outlook, ..mind }))
    }

    /// An expert's solution of the game of two seats, whoever begins. `report` hears of its positions.
    pub(crate) fn solution(&self, report: &mut dyn FnMut(usize)) -> Option<&Solution> {
        let Mind { board, outlook: Some((_, Aim::Win)), solving, solution, .. } = &*self.0 else {
            return None;
        };
        let solve = || {
            let seats = Game::new(board, 2).ok()?.seats();
            let openings: Vec<Game> = seats.flat_map(|first| Game::with_first(board, 2, first)).collect();
            Solution::of(board, &openings, *solving, report)
        };
        solution.get_or_init(solve).as_ref()
    }

    /// Its answer to a decision that is not chance's, and the work that it took.
    #[inline(always)]
    pub(crate) fn think(&self, board: &Board, game: &Game, rng: &mut Rng) -> (Input, u64) {
        let mut work = 0;
        let planned = match self.0.habits[0] {
            Habit::Random => None,
            _ => self.planned(game, rng, &mut work),
        };
        let answer = game.decision(board).and_then(|decision| {
            let offered = planned.filter(|&planned| decision.offers(planned));
            offered.or_else(|| decision.any(rng))
        });
        (answer.unwrap_or_else(|| Input::Choose(board.start())), work)
    }

    /// `None` leaves the decision to chance.
    #[inline(never)]
    fn planned(&self, game: &Game, rng: &mut Rng, work: &mut u64) -> Option<Input> {
        let (mind, seat) = (&*self.0, game.active()?);
        let (Some((yardstick, aim)), false) = (&mind.outlook, mind.by_habit[usize::from(game.players() > 1)])
        else {
            return mind.habitual(game);
        };
        let (board, side) = (&mind.board, game.side(seat));
        if !game.fits(board) || !mind.is_trusted(game, side, board.play.layouts[side].start) {
            return None;
        }
        let solution = if game.players() == 2 { self.solution(&mut |_| {}) } else { None };
        let mut meter = Lookahead::meter();
        let best = Lookahead::new(board, yardstick, *aim, seat).decide(game, solution, &mut meter);
        *work = meter.spent();
        let best = best.or_else(|| mind.habitual(game))?;
        let mut tires = |one_in, seats: &[Seat]| {
            rng.below(one_in) == 0 && gets_no_nearer(board, game, best, seats, &mut Lookahead::meter())
        };
        let is_restless = mind.trusted.is_some()
            && (tires(TIRED_OF_WAITING, &[seat]) || tires(TIRED_OF_FEUDING, &Vec::from_iter(game.seats())));
        (!is_restless).then_some(best)
    }
}

impl Bot for PolicyBot {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        if let Input::Choose(tile) = self.answer(board, game, rng) { tile } else { board.start() }
    }

    fn answer(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        self.think(board, game, rng).0
    }
}
