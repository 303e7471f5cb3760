//! `ggboard generate`: prints a random, valid board file.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use ggboard_editor::{Document, GENERATED_TILES, OpenError, Picture, World};
use ggboard_rules::Board;

use crate::board_source::{picture_beside, read_head};
use crate::terminal;

/// A seed that is picked for the user stays below this, so that it is short enough to type again.
const PICKED_SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many tiles the board has
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(tile_range()))]
    tiles: u32,

    /// Make a world: an island, a cave and a dragon's lair, each with its picture inside the file
    #[arg(long, conflicts_with = "tiles")]
    world: bool,

    /// A world that was generated before, whose handmade areas, own maps and rules stay
    #[arg(long, value_name = "FILE", requires = "world")]
    keep: Option<PathBuf>,

    /// One seed gives one board. Without it, a random seed is used and put in the board's name
    #[arg(long)]
    seed: Option<u64>,

    /// Changes nothing: a board file is JSON already
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % PICKED_SEEDS);
    let board = match (args.world, &args.keep) {
        (false, _) => ggboard_editor::generate(args.tiles, seed),
        (true, None) => World::new(seed).painted(),
        (true, Some(path)) => World::anew(seed, &earlier_world(path)?).painted(),
    };
    terminal::print(board.export().trim_end())?;
    Ok(ExitCode::SUCCESS)
}

fn earlier_world(path: &Path) -> anyhow::Result<Document> {
    let name = terminal::plain(&path.to_string_lossy());
    let file = read_head(path).with_context(|| format!("cannot read {name}"))?;
    let mut world = match Document::open(&file) {
        Ok(world) if world.is_generated() => world,
        Err(OpenError::Unreadable(problem)) => bail!("cannot read {name}: {problem}"),
        _ => bail!("{name} is no generated world: it lacks the maps island, cave and lair"),
    };
    let board = Board::read_with_picture(&file, |image| picture_beside(path, image)).ok();
    for (index, map) in board.iter().flat_map(Board::maps).enumerate() {
        world.turn_to(index);
        if let Some(picture) = map.picture().filter(|_| world.lacks_its_picture()) {
            let picture = Picture::new(picture.bytes().to_vec())?;
            let size = picture.size();
            world.set_picture(picture, size);
        }
    }
    Ok(world)
}

fn tile_range() -> std::ops::RangeInclusive<i64> {
    (*GENERATED_TILES.start()).into()..=(*GENERATED_TILES.end()).into()
}
