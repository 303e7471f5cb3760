//! `cargo xtask bench`: runs each benchmark beside its peer, and prints one table.
//!
//! A benchmark prints its figures as JSON lines:
//! `{"what": …, "ours": 1.2, "peer": 0.9, "peer_name": …, "unit": "ms", "goal": …}`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::{Value, json};

use crate::{
    browser::{self, CHROMIUM},
    budget::{self, BROTLI, Budget, GZIP},
    dist,
    project::{Project, Run},
    site::Folder,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only these.
    only: Vec<Benchmark>,
    /// Pictures for `detect`, each beside a JSON file of its true tiles. Without it, it draws its own.
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Benchmark {
    Bytes,
    Seated,
    Frames,
    Worlds,
    Rolls,
    Class,
    Marbles,
    Memory,
    Signaling,
    Rules,
    Ludo,
    Detect,
    Editor,
}

pub(crate) fn run(project: &Project, args: &Args) -> Result<()> {
    let chosen = if args.only.is_empty() { Benchmark::value_variants() } else { &args.only };
    if chosen != [Benchmark::Ludo] {
        browser::install(project, [&CHROMIUM])?;
        browser::install_npm_packages(project)?;
    }
    if chosen.iter().any(|benchmark| !matches!(benchmark, Benchmark::Rules | Benchmark::Ludo)) {
        dist::build(project)?;
    }

    let (mut rows, mut failed) = (Vec::new(), Vec::new());
    for benchmark in chosen {
        eprintln!("Measuring: {benchmark:?}");
        match measure(project, *benchmark, args) {
            Ok(measured) => rows.extend(measured),
            Err(error) => failed.push(format!("{benchmark:?}: {error:#}")),
        }
    }
    print!("{}", table(&rows));
    ensure!(failed.is_empty(), "{}", failed.join("\n"));
    Ok(())
}

fn measure(project: &Project, benchmark: Benchmark, args: &Args) -> Result<Vec<Value>> {
    let script = |name: &str| project.command("node", &format!("e2e/run.mjs --script bench/{name}.mjs"));
    let mut command = match benchmark {
        Benchmark::Bytes => return Ok(download_sizes(&Folder::read(&dist::web(project))?)),
        Benchmark::Seated => script("seated"),
        Benchmark::Frames => script("frames"),
        Benchmark::Worlds => script("worlds"),
        Benchmark::Editor => script("editor"),
        Benchmark::Rolls => script("rolls"),
        Benchmark::Class => script("class"),
        Benchmark::Marbles => script("marbles"),
        Benchmark::Memory => script("memory"),
        Benchmark::Signaling => script("signaling"),
        Benchmark::Rules => project.cargo("bench --package ggboard-rules --bench speed"),
        Benchmark::Ludo => project.cargo("bench --package ggboard-rules --bench ludo"),
        Benchmark::Detect => {
            let mut command = project.command("python3", "bench/detect.py");
            command.args(args.pictures.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?);
            command
        }
    };
    let output =
        command.env("GGBOARD", dist::binary(project)).env("GGBOARD_PAGES", dist::web(project)).read()?;
    let rows = output.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    Ok(rows.filter(|row| row["what"].is_string()).collect())
}

fn download_sizes(site: &Folder) -> Vec<Value> {
    let rows = |budget: &Budget| {
        let row = |copy, how: &str, goal: String| {
            let (what, kilobytes) =
                (format!("{}, {how}", budget.what), budget.spent(site, copy) as f64 / 1000.0);
            json!({ "what": what, "ours": kilobytes, "unit": "KB", "goal": goal })
        };
        let goal = format!("at most {} KB", budget.limit / 1000);
        [row(BROTLI, "over HTTPS (brotli)", goal), row(GZIP, "over plain HTTP (gzip)", "reported".to_owned())]
    };
    budget::ALL.iter().flat_map(rows).collect()
}

/// In Markdown, as docs/performance.md holds it.
fn table(rows: &[Value]) -> String {
    let mut table = "| what | ours | peer | ratio | goal |\n|---|---|---|---|---|\n".to_owned();
    for row in rows {
        let text = |key: &str| row[key].as_str().unwrap_or_default();
        let amount = |value: f64| format!("{} {}", three_digits(value), text("unit")).trim_end().to_owned();
        let (ours, peer) = (row["ours"].as_f64(), row["peer"].as_f64());
        let cells = [
            text("what").to_owned(),
            ours.map(amount).unwrap_or_default(),
            peer.map(|peer| format!("{}: {}", text("peer_name"), amount(peer))).unwrap_or_default(),
            ours.zip(peer.filter(|peer| *peer > 0.0)).map(|(a, b)| three_digits(a / b)).unwrap_or_default(),
            text("goal").to_owned(),
        ];
        table += &format!("| {} |\n", cells.join(" | "));
    }
    table
}

fn three_digits(value: f64) -> String {
    let decimals = if value.fract() == 0.0 { 0.0 } else { (2.0 - value.abs().log10().floor()).max(0.0) };
    format!("{value:.*}", decimals as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_shows_its_ratio_only_beside_a_peer() {
        let rows = [
            json!({"what": "turn", "ours": 6.125, "peer": 1.75, "peer_name": "loop", "unit": "ns", "goal": "5"}),
            json!({"what": "idle frames", "ours": 0, "peer": null, "unit": "", "goal": "none"}),
        ];
        assert!(
            table(&rows).ends_with(
                "| turn | 6.12 ns | loop: 1.75 ns | 3.50 | 5 |\n| idle frames | 0 |  |  | none |\n"
            )
        );
    }
}
