//! The `ggboard` command: reads the arguments and hands over to one module a subcommand.

mod analyze;
mod board_source;
#[cfg(feature = "online")]
mod bot;
mod chart;
mod check;
mod completions;
#[cfg(feature = "online")]
mod contender;
mod detect;
mod generate;
mod player;
mod problems;
mod program;
mod questions;
mod replay;
mod seating;
#[cfg(feature = "online")]
mod serve;
mod simulate;
mod state;
#[cfg(feature = "online")]
mod stop;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Play board games with friends in a browser, and check, analyze and make boards.
#[derive(Parser)]
#[command(name = "ggboard", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game: pages, signaling and STUN.
    #[cfg(feature = "online")]
    Serve(serve::Args),
    /// Join a room by its invite link, and play.
    #[cfg(feature = "online")]
    Bot(bot::Args),
    /// List a board's errors and warnings.
    Check(check::Args),
    /// Work out how long a game lasts, who wins, and which tiles are busiest.
    Analyze(analyze::Args),
    /// Play many games between bots.
    Simulate(simulate::Args),
    /// Show a game after a list of moves.
    Replay(replay::Args),
    /// Print a random, valid board file.
    Generate(generate::Args),
    /// Find the tiles of a picture and their path, and print them as a board file.
    Detect(detect::Args),
    /// Read a file of questions, and list those that were read and the rows that were not.
    Questions(questions::Args),
    /// Print a script that makes a shell complete these commands.
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let outcome: anyhow::Result<ExitCode> = match Cli::parse().command {
        #[cfg(feature = "online")]
        Command::Serve(args) => serve::run(args),
        #[cfg(feature = "online")]
        Command::Bot(args) => bot::run(args),
        Command::Check(args) => check::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Detect(args) => detect::run(args),
        Command::Questions(args) => questions::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    };
    outcome.unwrap_or_else(|error| {
        terminal::tell(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
