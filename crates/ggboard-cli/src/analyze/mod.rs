//! `ggboard analyze`: how long a game lasts and who wins.

mod status;

use std::process::ExitCode;

use anyhow::Result;
use ggboard_rules::shorten::shortened;
use ggboard_rules::{
    Analysis, Board, Budget, Method, Policy, TileId, Withheld, analyze_with_progress, limits,
};
use serde_json::{Map, Value, json};

use crate::board_source::BoardSource;
use crate::chart::{Bar, chart};
use crate::seating::{Seating, seat_chart};
use crate::terminal::{counted, plain, print};

/// The most rows in the chart of game lengths.
const ROWS: usize = 20;

/// The chart of game lengths gives rows of their own to this share of games; the long tail shares one.
const CHARTED: f64 = 0.99;

/// How many of the busiest tiles are listed.
const BUSIEST: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardSource,
    #[command(flatten)]
    seating: Seating,
    /// How seats decide: random, shortest, optimal or expert. One for all seats, or one a seat, as in optimal,random
    #[arg(long, value_delimiter = ',', default_value = "random")]
    policy: Vec<Policy>,
    /// Print one JSON value, for programs
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let policies = args.seating.by_seat(&args.policy);
    let board = args.seating.at(args.board.board()?);
    let analysis = status::shown(|report| analyze_with_progress(&board, &policies, Budget::FULL, report))?;
    if args.json {
        print(for_programs(&analysis))?;
    } else {
        let name = board
            .name()
            .map_or_else(|| args.board.name(), |name| plain(&shortened(name.get("en"), limits::NAME_CHARS)));
        let (tiles, players) = (board.tiles().len() as u64, policies.len() as u64);
        print(format_args!("{name}: {}, {}", counted(tiles, "tile"), counted(players, "player")))?;
        print(for_people(&board, &policies, &analysis))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn for_programs(analysis: &Analysis) -> Value {
    let by_id = |&(tile, landings): &(TileId, f64)| (tile.to_string(), json!(landings));
    let mut figures = json!({
        "turns": {
            "mean": analysis.mean(),
            "min": analysis.min(),
            "median": analysis.median(),
            "mode": analysis.mode(),
            "pmf": analysis.pmf(),
            "truncated": analysis.is_truncated(),
        },
        "win_probability": analysis.win_probability(),
        "landings": analysis.landings().map(|landings| landings.iter().map(by_id).collect::<Map<_, _>>()),
    });
    figures["method"] = match analysis.method() {
        Method::Exact => "exact".into(),
        Method::Sampled { games, error, .. } => {
            figures["games"] = games.into();
            figures["error"] = error.into();
            figures["game_turns"] = analysis.game_turns().into();
            "sampled".into()
        }
        _ => "solved".into(),
    };
    if let Some(reason) = analysis.reason() {
        figures["reason"] = reason.to_string().into();
    }
    figures
}

fn for_people(board: &Board, policies: &[Policy], analysis: &Analysis) -> String {
    let unknown = || "unknown".to_owned();
    let whole = |turns: Option<u32>| turns.map_or_else(unknown, |turns| turns.to_string());
    let mut parts = vec![method(analysis.method())];
    if analysis.reason() == Some(Withheld::Dependent) {
        parts.push(
            "One seat's game depends on another's, so the turns of a lone piece are not given.".to_owned(),
        );
        let length = |turns| format!("\nA game takes {turns:.1} turns on average, all seats together");
        parts.extend(analysis.game_turns().map(length));
    } else {
        parts.push(format!(
            "\nTurns that a lone {} {} needs: mean {}, median {}, mode {}, least {}",
            policies[0],
            if board.pieces() == 1 { "piece" } else { "player" },
            analysis.mean().map_or_else(unknown, |mean| format!("{mean:.2}")),
            whole(analysis.median()),
            whole(analysis.mode()),
            whole(analysis.min()),
        ));
        parts.extend(analysis.reason().map(|reason| format!("Some figures cannot be given: {reason}.")));
        parts.extend(lengths(analysis.pmf()));
    }
    parts.extend(analysis.win_probability().map(|chances| seat_chart("Chance to win", policies, chances)));
    parts.extend(analysis.landings().map(|landings| busiest(board, landings)));
    parts.join("\n")
}

fn method(method: Method) -> String {
    match method {
        Method::Exact => "Exact: worked out without playing a game.".to_owned(),
        Method::Sampled { games, error, .. } => format!(
            "Sampled: estimated from {}. Chances to win are within {:.1} points, 19 times in 20.",
            counted(games, "seeded game"),
            100.0 * error
        ),
        _ => "Solved: the chances to win are those of best play by both, to one in a million.".to_owned(),
    }
}

/// The chart of game lengths, unless hardly any game is known to end.
fn lengths(pmf: &[f64]) -> Option<String> {
    let known: f64 = pmf.iter().sum();
    let quantile = |share: f64| {
        let mut so_far = 0.0;
        pmf.iter().position(|chance| {
            so_far += chance;
            so_far > share * known
        })
    };
    // Rows that would show 0.00% are left out at the start too.
    const UNSEEN: f64 = 5e-5;
    let (first, last) = (quantile(UNSEEN).filter(|_| known > UNSEEN)?, quantile(CHARTED)?);
    let step = (last + 1 - first).div_ceil(ROWS);
    let mut bars = Vec::new();
    let mut end = first;
    for from in (first..=last).step_by(step) {
        end = (from + step).min(pmf.len());
        let label = if end - from == 1 { from.to_string() } else { format!("{from}-{}", end - 1) };
        bars.push(Bar::chance(label, pmf[from..end].iter().sum()));
    }
    let rest = 1.0 - pmf[..end].iter().sum::<f64>();
    bars.extend((rest > UNSEEN).then(|| Bar::chance(format!("{end}+"), rest)));
    Some(chart("Chance to finish in so many turns", &bars))
}

fn busiest(board: &Board, landings: &[(TileId, f64)]) -> String {
    let mut tiles: Vec<_> =
        board.tiles().iter().zip(landings).filter(|(_, (_, count))| *count > 0.0).collect();
    tiles.sort_by(|(_, one), (_, other)| other.1.total_cmp(&one.1));
    let bars = tiles.into_iter().take(BUSIEST).map(|(tile, &(id, value))| {
        let own_label = Some(tile.label()).filter(|&label| label != id.to_string());
        let note = own_label
            .map(|label| format!(" ({})", plain(&shortened(label, limits::LABEL_CHARS_IN_TEXT))))
            .unwrap_or_default();
        Bar { label: format!("tile {id}{note}"), value, figure: format!("{value:.3}") }
    });
    chart("Busiest tiles, by the moves that end there in a lone piece's game", &bars.collect::<Vec<_>>())
}
