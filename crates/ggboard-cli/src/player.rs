//! Who plays a seat: a value of `--policy`, and the time that a program is given.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use ggboard_rules::Policy;

use crate::program::Program;

#[derive(Clone)]
pub(crate) enum Player {
    BuiltIn(Policy),
    Program(Program),
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(value: &str) -> Result<Player> {
        match value.trim().split_once(':') {
            Some((kind, command)) if kind.eq_ignore_ascii_case("exec") => {
                command.parse().map(Player::Program)
            }
            _ => value.parse().map(Player::BuiltIn).map_err(|error| anyhow!("{error}, or exec:PROGRAM")),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::BuiltIn(policy) => policy.fmt(f),
            Player::Program(program) => program.fmt(f),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct Patience {
    /// How long an exec: program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub(crate) timeout: Duration,
}

fn seconds(value: &str) -> Result<Duration> {
    let seconds = value.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("give a number of seconds from 0.001 to 3600")
}
