//! The seats of a command: the flags `--players` and `--accuracy`, a policy for each, and a chart of their chances.

use std::fmt::Display;

use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use ggboard_rules::{Board, Seat};

use crate::chart::{Bar, chart};

/// Players when neither flag says how many.
const USUAL_PLAYERS: usize = 2;

/// Reads the value of `--players`.
pub(crate) fn players() -> RangedU64ValueParser<usize> {
    (1..=Seat::MAX_COUNT as u64).into()
}

#[derive(clap::Args)]
pub(crate) struct Seating {
    /// How many seats, from 1 to 8 [default: 2, or one for each policy listed]
    #[arg(long, value_name = "N", value_parser = players())]
    players: Option<usize>,
    /// The chance that a seat answers a question right, from 0 to 1 [default: 0.7]
    #[arg(long, value_name = "P", value_parser = chance)]
    accuracy: Option<f64>,
}

fn chance(text: &str) -> Result<f64, &'static str> {
    let chance = text.replace(',', ".").parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("give a chance from 0 to 1, such as 0.7")
}

impl Seating {
    /// The board as these seats play it.
    pub(crate) fn at(&self, board: Board) -> Board {
        self.accuracy.and_then(|accuracy| board.with_accuracy(accuracy)).unwrap_or(board)
    }

    /// One policy a seat, from those of `--policy`. Flags that disagree end the program as any other bad usage does.
    pub(crate) fn by_seat<P: Clone>(&self, policies: &[P]) -> Vec<P> {
        let listed = policies.len();
        let seats = self.players.unwrap_or(listed.clamp(USUAL_PLAYERS, Seat::MAX_COUNT));
        match policies {
            [policy] => vec![policy.clone(); seats],
            _ if listed == seats => policies.to_vec(),
            _ => {
                let message = format!(
                    "--policy lists {listed} policies, but --players is {seats}; give one for all seats, or one a seat\n"
                );
                clap::Error::raw(ErrorKind::WrongNumberOfValues, message).exit()
            }
        }
    }
}

/// A chart of one chance a seat.
pub(crate) fn seat_chart(title: &str, policies: &[impl Display], chances: &[f64]) -> String {
    let seats = policies.iter().zip(chances).enumerate();
    let bars = seats.map(|(seat, (policy, &chance))| Bar::chance(format!("seat {seat}, {policy}"), chance));
    chart(title, &bars.collect::<Vec<_>>())
}
