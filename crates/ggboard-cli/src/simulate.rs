//! `ggboard simulate`: many seeded games between bots, on all cores.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ggboard_rules::{Board, Bot, Match, Policy, PolicyBot, Rng, Seat};
use serde_json::json;

use crate::board_source::BoardSource;
use crate::seating::{Seating, seat_chart};
use crate::terminal::{counted, grouped, print, tell};

/// Games that a thread takes at a time: enough that threads seldom meet, few enough to finish together.
const BATCH: u64 = 256;

/// More threads than this would only wait for one another.
const MOST_THREADS: u64 = 1024;

/// How often a terminal's progress line is redrawn. A shorter run shows none.
const REDRAW: Duration = Duration::from_millis(500);

/// How often a log, which cannot redraw, gets a line of progress.
const LOG: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardSource,
    /// How many games to play. One that reaches 100,000 rolls stops, and counts as unfinished
    #[arg(long, value_name = "N")]
    games: NonZero<u64>,
    #[command(flatten)]
    seating: Seating,
    /// One seed gives one result, on any number of threads [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads play [default: one a core]
    #[arg(long, value_name = "K")]
    threads: Option<NonZero<usize>>,
    /// Print one JSON value, for programs
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Tally {
    games: u64,
    turns: u64,
    wins: [u64; Seat::MAX_COUNT],
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let policies = args.seating.policies();
    let board = args.board.board()?;
    // 32 bits are easy to type again, and safe in every program that reads JSON.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let threads = args.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let simulation = Simulation {
        bots: bots(&board, &policies),
        board,
        games: args.games.get(),
        first_seed: Rng::new(seed).next_u64(),
        batches_taken: AtomicU64::new(0),
    };
    let started = Instant::now();
    let Tally { games, turns, wins } = simulation.run(threads as u64)?;
    let seconds = started.elapsed().as_secs_f64();
    let wins = &wins[..policies.len()];
    let unfinished = games - wins.iter().sum::<u64>();
    if args.json {
        print(json!({
            "games": games, "turns": turns, "wins": wins, "unfinished": unfinished, "seconds": seconds, "seed": seed,
        }))?;
    } else {
        let shares: Vec<f64> = wins.iter().map(|&wins| wins as f64 / games as f64).collect();
        print(format_args!(
            "{} in {seconds:.2} s, with seed {seed}: {} unfinished\n{}, or {:.2} a game, all seats together\n{}",
            counted(games, "game"),
            grouped(unfinished),
            counted(turns, "turn"),
            turns as f64 / games as f64,
            seat_chart("Wins", &policies, &shares),
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// One bot a seat, with each policy solved once.
fn bots(board: &Board, policies: &[Policy]) -> Vec<PolicyBot> {
    let mut bots: Vec<PolicyBot> = Vec::new();
    for policy in policies {
        let twin = policies.iter().zip(&bots).find(|(earlier, _)| *earlier == policy);
        bots.push(twin.map_or_else(|| policy.bot(board), |(_, bot)| bot.clone()));
    }
    bots
}

struct Simulation {
    board: Board,
    bots: Vec<PolicyBot>,
    games: u64,
    /// A game's seed is this plus its number, so it does not matter which thread plays it.
    first_seed: u64,
    batches_taken: AtomicU64,
}

impl Simulation {
    fn run(&self, threads: u64) -> Result<Tally> {
        thread::scope(|scope| {
            let (sender, batches) = mpsc::channel();
            for started in 0..threads.min(self.games.div_ceil(BATCH)).min(MOST_THREADS) {
                let sender = sender.clone();
                match thread::Builder::new().spawn_scoped(scope, move || sender.send(self.play_batches())) {
                    Err(error) if started == 0 => return Err(error).context("cannot start a thread"),
                    // Fewer threads give the same result.
                    Err(_) => break,
                    Ok(_) => {}
                }
            }
            drop(sender);
            let mut progress = Progress::new(self.games);
            let mut total = Tally::default();
            loop {
                match batches.recv_timeout(progress.interval) {
                    Ok(tally) => total.add(&tally?),
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        progress.show(self.batches_taken.load(Ordering::Relaxed).saturating_mul(BATCH));
                    }
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(total),
                }
            }
        })
    }

    /// Takes batches until none is left.
    fn play_batches(&self) -> Result<Tally> {
        let bots = self.bots.iter().map(|bot| Box::new(bot.clone()) as Box<dyn Bot>);
        let mut table = Match::new(&self.board, bots.collect())?;
        let mut tally = Tally::default();
        loop {
            let first = self.batches_taken.fetch_add(1, Ordering::Relaxed).saturating_mul(BATCH);
            if first >= self.games {
                return Ok(tally);
            }
            for game in first..first.saturating_add(BATCH).min(self.games) {
                let outcome = table.play(self.first_seed.wrapping_add(game))?;
                tally.games += 1;
                tally.turns += outcome.turns();
                if let Some(winner) = outcome.winner() {
                    tally.wins[winner.index()] += 1;
                }
            }
        }
    }
}

impl Tally {
    fn add(&mut self, other: &Tally) {
        self.games += other.games;
        self.turns += other.turns;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
    }
}

/// A line on stderr that tells how far a long run is. A terminal's is wiped at the end.
struct Progress {
    games: u64,
    started: Instant,
    interval: Duration,
    /// The length of the line on the terminal; `None` if stderr is no terminal.
    drawn: Option<usize>,
}

impl Progress {
    fn new(games: u64) -> Progress {
        let drawn = io::stderr().is_terminal().then_some(0);
        Progress {
            games,
            started: Instant::now(),
            interval: if drawn.is_some() { REDRAW } else { LOG },
            drawn,
        }
    }

    fn show(&mut self, games_begun: u64) {
        let share = games_begun.clamp(1, self.games) as f64 / self.games as f64;
        let seconds_left = self.started.elapsed().as_secs_f64() * (1.0 - share) / share;
        let line = format!(
            "{:.0}% of {}, about {seconds_left:.0} s left",
            100.0 * share,
            counted(self.games, "game")
        );
        if self.drawn.is_some() { self.draw(&line) } else { tell(line) }
    }

    fn draw(&mut self, line: &str) {
        let width = self.drawn.replace(line.len()).unwrap_or(0);
        // Progress is a courtesy: a closed stderr must not end the run.
        let _ = write!(io::stderr(), "\r{line:width$}\r");
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn.is_some_and(|length| length > 0) {
            self.draw("");
        }
    }
}
