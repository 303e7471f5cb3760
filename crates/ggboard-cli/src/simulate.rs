//! `ggboard simulate`: many seeded games between bots, on all cores.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ggboard_rules::{Board, Bot, Game, Match, Policy, PolicyBot, Rng, Seat};
use serde_json::{Value, json};

use crate::board_source::BoardSource;
use crate::player::{Patience, Player};
use crate::seating::{Seating, seat_chart};
use crate::terminal::{counted, grouped, print, tell};

/// The most games that a thread takes at a time: enough that threads seldom meet.
const LARGEST_BATCH: u64 = 256;

/// The fewest batches for each thread, so that threads finish together even when games are slow.
const FEWEST_BATCHES: u64 = 64;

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
    /// How seats decide: random, shortest, optimal, expert, or "exec:PROGRAM" for a program of yours. One for all
    /// seats, or one a seat, as in optimal,random
    #[arg(long, value_delimiter = ',', default_value = "random")]
    policy: Vec<Player>,
    #[command(flatten)]
    patience: Patience,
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
    let policies = args.seating.by_seat(&args.policy);
    let board = args.seating.at(args.board.board()?);
    // 32 bits are easy to type again, and safe in every program that reads JSON.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let threads = args.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let threads = (threads as u64).min(MOST_THREADS);
    // Too many seats are refused before any policy is solved.
    Game::new(&board, policies.len())?;
    let simulation = Simulation {
        bots: bots(&board, &policies),
        players: policies.clone(),
        timeout: args.patience.timeout,
        batch: (args.games.get() / (threads * FEWEST_BATCHES)).clamp(1, LARGEST_BATCH),
        board,
        games: args.games.get(),
        first_seed: Rng::new(seed).next_u64(),
        batches_taken: AtomicU64::new(0),
    };
    let started = Instant::now();
    let Tally { games, turns, wins } = simulation.run(threads)?;
    let seconds = started.elapsed().as_secs_f64();
    let wins = &wins[..policies.len()];
    let unfinished = games - wins.iter().sum::<u64>();
    if args.json {
        print(json!({
            "games": games, "turns": turns, "wins": wins, "unfinished": unfinished, "seconds": seconds, "seed": seed,
            "failures": Vec::from_iter(policies.iter().enumerate().filter_map(failure)),
        }))?;
    } else {
        let shares: Vec<f64> = wins.iter().map(|&wins| wins as f64 / games as f64).collect();
        print(format_args!(
            "{} in {seconds:.2} s, with seed {seed}: {} unfinished\n{}, or {:.2} a game, all seats together\n{}",
            counted(games, "game"),
            grouped(unfinished),
            counted(turns, "turn"),
            turns as f64 / games as f64,
            seat_chart("Wins", &Vec::from_iter(policies.iter().map(label)), &shares),
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn label(player: &Player) -> String {
    match player {
        Player::Program(program) if program.failure().is_some() => format!("{program}, which failed"),
        _ => player.to_string(),
    }
}

fn failure((seat, player): (usize, &Player)) -> Option<Value> {
    let Player::Program(program) = player else { return None };
    Some(json!({"seat": seat, "policy": program.to_string(), "message": program.failure()?}))
}

/// A bot for each built-in policy that plays, so that it is solved once.
fn bots(board: &Board, players: &[Player]) -> HashMap<Policy, PolicyBot> {
    let mut bots = HashMap::new();
    for player in players {
        if let &Player::BuiltIn(policy) = player {
            bots.entry(policy).or_insert_with(|| policy.bot(board));
        }
    }
    bots
}

struct Simulation {
    board: Board,
    players: Vec<Player>,
    bots: HashMap<Policy, PolicyBot>,
    timeout: Duration,
    /// Games that a thread takes at a time.
    batch: u64,
    games: u64,
    /// A game's seed is this plus its number, so it does not matter which thread plays it.
    first_seed: u64,
    batches_taken: AtomicU64,
}

impl Simulation {
    fn run(&self, threads: u64) -> Result<Tally> {
        thread::scope(|scope| {
            let (sender, batches) = mpsc::channel();
            for started in 0..threads.min(self.games.div_ceil(self.batch)) {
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
                        progress.show(self.batches_taken.load(Ordering::Relaxed).saturating_mul(self.batch));
                    }
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(total),
                }
            }
        })
    }

    /// Takes batches until none is left.
    fn play_batches(&self) -> Result<Tally> {
        let bots = self.players.iter().map(|player| {
            Ok(match player {
                Player::BuiltIn(policy) => Box::new(self.bots[policy].clone()) as Box<dyn Bot>,
                Player::Program(program) => Box::new(program.start(self.timeout)?),
            })
        });
        let mut table = Match::new(&self.board, bots.collect::<Result<_>>()?)?;
        let mut tally = Tally::default();
        loop {
            let first = self.batches_taken.fetch_add(1, Ordering::Relaxed).saturating_mul(self.batch);
            if first >= self.games {
                return Ok(tally);
            }
            for game in first..first.saturating_add(self.batch).min(self.games) {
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
