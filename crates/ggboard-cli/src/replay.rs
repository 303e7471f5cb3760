//! `ggboard replay`: the state of a game after a list of moves.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ggboard_rules::{Board, Game, Phase, Record, ReplayError, RollPurpose};

use crate::board_source::BoardSource;
use crate::seating;
use crate::state::{options, pieces, state};
use crate::terminal::{counted, plain, print};

/// The largest record, in MiB: some millions of moves.
const RECORD_MIB: u64 = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardSource,
    /// How many seats, from 1 to 8. A record from a browser says so itself
    #[arg(long, value_name = "N", value_parser = seating::players(), required_unless_present = "record")]
    players: Option<usize>,
    /// The moves, as in "r3 c14 r6". r3 or r3+5 is a roll, k5 the die kept, m14 the tile of the piece moved, c14
    /// the way out of a fork, d0 a card, p2 a rival, v1, v0, v- or v101 the verdicts on a question, and
    /// s120,0,90 the scores of a challenge. Lost turns take none
    #[arg(long, required_unless_present = "record")]
    moves: Option<String>,
    /// A file of moves, such as the record of a game that was played in a browser
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    record: Option<PathBuf>,
    /// Print one JSON value, for programs
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let board = args.board.board()?;
    let record: Record = match &args.record {
        Some(path) => {
            read(path).with_context(|| format!("cannot read {}", plain(&path.to_string_lossy())))?
        }
        None => args.moves.unwrap_or_default(),
    }
    .parse()?;
    let game = record.replay(&board, args.players.or(record.players()).ok_or(ReplayError::NoPlayers)?)?;
    let board = record.board(&board)?;
    if args.json {
        print(state(&board, &game))?;
    } else {
        print(for_people(&board, &game))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((RECORD_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= RECORD_MIB << 20, "a record has {RECORD_MIB} MiB at most");
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn for_people(board: &Board, game: &Game) -> String {
    let mut lines = Vec::new();
    for seat in game.seats() {
        let wait = match (game.skips(seat), game.jail(seat)) {
            (0, 0) => String::new(),
            (0, turns) => format!(", in jail for up to {}", counted(turns.into(), "turn")),
            (turns, _) => format!(", to lose {}", counted(turns.into(), "turn")),
        };
        let (noun, tiles) = (if board.pieces() == 1 { "tile" } else { "tiles" }, pieces(board, game, seat));
        lines.push(format!("Seat {seat} is on {noun} {}{wait}.", joined(&tiles, ", ")));
    }
    let options = joined(&options(board, game), " or ");
    let news = match game.phase() {
        Phase::Over { .. } => "has won".to_owned(),
        Phase::Choose { steps_left, .. } => {
            format!("chooses tile {options}, with {} left", counted(steps_left.into(), "step"))
        }
        Phase::Keep { .. } => format!("keeps {options}"),
        Phase::Move { roll, .. } => format!("has rolled {roll}, and moves the piece on tile {options}"),
        Phase::Draw { .. } => format!("draws card {options}"),
        Phase::Question { everyone: true, .. } => "opens a round, whose question all seats answer".to_owned(),
        Phase::Question { .. } => "answers a question".to_owned(),
        Phase::Challenge { opens_round: true, .. } => {
            "opens a round, whose challenge all seats play".to_owned()
        }
        Phase::Challenge { .. } => "has landed on a challenge, which all seats play".to_owned(),
        Phase::Pick => format!("picks seat {options}"),
        Phase::Roll { purpose: RollPurpose::Jail } => "rolls to leave jail".to_owned(),
        Phase::Roll { purpose: RollPurpose::Path } => "rolls for a path".to_owned(),
        _ => "rolls next".to_owned(),
    };
    lines.extend(game.active().or(game.winner()).map(|seat| format!("Seat {seat} {news}.")));
    lines.join("\n")
}

fn joined(items: &[impl ToString], between: &str) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(between)
}
