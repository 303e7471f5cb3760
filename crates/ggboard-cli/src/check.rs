//! `ggboard check`: every error and warning of a board.

use std::process::ExitCode;

use anyhow::Result;
use ggboard_rules::{Problem, Report, TileId};
use serde::Serialize;

use crate::board_source::BoardSource;
use crate::problems::{MOST_LISTED, listed};
use crate::terminal::{counted, print, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardSource,
    /// Print one JSON value, for programs
    #[arg(long)]
    json: bool,
}

/// What `--json` prints. It borrows the messages, of which there can be 200,000.
#[derive(Serialize)]
struct Verdict<'a> {
    ok: bool,
    tiles: usize,
    errors: Vec<Told<'a>>,
    warnings: Vec<Told<'a>>,
}

#[derive(Serialize)]
struct Told<'a> {
    tile: Option<TileId>,
    line: Option<u32>,
    message: &'a str,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let source = &args.board;
    let report = source.file().map(|file| ggboard_rules::check(&file, |image| source.picture(image)));
    let ok = report.as_ref().is_ok_and(|report| report.errors().is_empty());
    match report {
        Ok(report) if args.json => print(serde_json::to_string(&Verdict {
            ok,
            tiles: report.tile_count(),
            errors: for_programs(report.errors()),
            warnings: for_programs(report.warnings()),
        })?)?,
        Err(error) if args.json => {
            let message = &error.to_string();
            let errors = vec![Told { tile: None, line: None, message }];
            print(serde_json::to_string(&Verdict { ok, tiles: 0, errors, warnings: Vec::new() })?)?;
        }
        report => for_people(&source.name(), &report?)?,
    }
    Ok(if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn for_programs(problems: &[Problem]) -> Vec<Told<'_>> {
    problems.iter().map(|it| Told { tile: it.tile(), line: it.line(), message: it.message() }).collect()
}

/// One line a problem, as compilers write them, so that editors can jump there. Errors come last, in view.
fn for_people(name: &str, report: &Report) -> Result<()> {
    let room = MOST_LISTED.saturating_sub(report.errors().len());
    for (severity, problems, most) in
        [("warning", report.warnings(), room), ("error", report.errors(), MOST_LISTED)]
    {
        let told = |problem: &Problem| {
            let line = problem.line().map(|line| format!(":{line}")).unwrap_or_default();
            let tile = problem.tile().map(|tile| format!("tile {tile}: ")).unwrap_or_default();
            format!("{name}{line}: {severity}: {tile}{}", problem.message())
        };
        listed(problems, most, told).into_iter().for_each(tell);
    }
    let warnings = counted(report.warnings().len() as u64, "warning");
    match report.errors().len() as u64 {
        0 => print(format_args!("{name} is ok: {}, {warnings}", counted(report.tile_count() as u64, "tile"))),
        errors => print(format_args!("{name} cannot be played: {}, {warnings}", counted(errors, "error"))),
    }
}
