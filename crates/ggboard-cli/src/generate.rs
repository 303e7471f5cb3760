//! `ggboard generate`: prints a random, valid board file.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use ggboard_editor::GENERATED_TILES;

use crate::terminal;

/// A seed that is picked for the user stays below this, so that it is short enough to type again.
const PICKED_SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many tiles the board has
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(tile_range()))]
    tiles: u32,

    /// One seed gives one board. Without it, a random seed is used and put in the board's name
    #[arg(long)]
    seed: Option<u64>,

    /// Changes nothing: a board file is JSON already
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % PICKED_SEEDS);
    let board = ggboard_editor::generate(args.tiles, seed).export();
    terminal::print(board.trim_end())?;
    Ok(ExitCode::SUCCESS)
}

fn tile_range() -> std::ops::RangeInclusive<i64> {
    (*GENERATED_TILES.start()).into()..=(*GENERATED_TILES.end()).into()
}
