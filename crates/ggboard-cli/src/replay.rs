//! `ggboard replay`: the state of a game after a list of moves.

use std::process::ExitCode;

use anyhow::Result;
use ggboard_rules::{Board, Game, Phase, Record, RollPurpose, Seat, TileId};
use serde_json::{Value, json};

use crate::board_source::BoardSource;
use crate::seating;
use crate::terminal::{counted, print};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardSource,
    /// How many seats, from 1 to 8
    #[arg(long, value_name = "N", value_parser = seating::players())]
    players: usize,
    /// The moves, as in "r3 c14 r6": r3 is a roll of 3, and c14 the choice of tile 14. Lost turns take none
    #[arg(long)]
    moves: String,
    /// Print one JSON value, for programs
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let board = args.board.board()?;
    let game = args.moves.parse::<Record>()?.replay(&board, args.players)?;
    if args.json {
        print(for_programs(&board, &game))?;
    } else {
        print(for_people(&board, &game))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn for_programs(board: &Board, game: &Game) -> Value {
    let (phase, steps_left) = match game.phase() {
        Phase::Choose { steps_left, .. } => ("choose", steps_left),
        Phase::Over { .. } => ("over", 0),
        _ => ("roll", 0),
    };
    let by_seat =
        |count: fn(&Game, Seat) -> u8| game.seats().map(|seat| count(game, seat)).collect::<Vec<_>>();
    json!({
        "positions": game.seats().map(|seat| game.position(board, seat)).collect::<Vec<_>>(),
        "active": game.active(),
        "winner": game.winner(),
        "phase": phase,
        "options": game.options(board),
        "steps_left": steps_left,
        "skips": by_seat(Game::skips),
        "jail": by_seat(Game::jail),
    })
}

fn for_people(board: &Board, game: &Game) -> String {
    let mut lines = Vec::new();
    for seat in game.seats() {
        let Some(tile) = game.position(board, seat) else { continue };
        let wait = match (game.skips(seat), game.jail(seat)) {
            (0, 0) => String::new(),
            (0, turns) => format!(", in jail for up to {}", counted(turns.into(), "turn")),
            (turns, _) => format!(", to lose {}", counted(turns.into(), "turn")),
        };
        lines.push(format!("Seat {seat} is on tile {tile}{wait}."));
    }
    let news = match game.phase() {
        Phase::Over { .. } => "has won".to_owned(),
        Phase::Choose { steps_left, .. } => {
            let options: Vec<_> = game.options(board).iter().map(TileId::to_string).collect();
            format!("chooses tile {}, with {} left", options.join(" or "), counted(steps_left.into(), "step"))
        }
        Phase::Roll { purpose: RollPurpose::Jail } => "rolls to leave jail".to_owned(),
        Phase::Roll { purpose: RollPurpose::Path } => "rolls for a path".to_owned(),
        _ => "rolls next".to_owned(),
    };
    lines.extend(game.active().or(game.winner()).map(|seat| format!("Seat {seat} {news}.")));
    lines.join("\n")
}
