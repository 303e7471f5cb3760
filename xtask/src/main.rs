//! The project's chores: `cargo xtask --help` lists them.

mod api;
mod bench;
mod browser;
mod budget;
mod circles;
mod dist;
mod play;
mod project;
mod ship;
mod site;
mod start;
mod test;
mod toolchain;
mod wasm_opt;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::{
    project::{Project, Run},
    site::{Module, Quality},
};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "GGBoard's chores")]
enum Chore {
    /// Build the game, serve it and print its address.
    Play {
        /// Passed on to `ggboard serve`, such as `--bind 0.0.0.0:9000`.
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        serve: Vec<String>,
    },
    /// Run the lints and all tests, the browser tests too.
    Test,
    /// Build the pages and run browser tests only.
    E2e {
        /// Test files; all of them if none is named.
        files: Vec<PathBuf>,
    },
    /// Write the binary, the static site and an archive to dist/.
    Dist {
        /// Take this site, from `cargo xtask pages --small`, instead of building it.
        #[arg(long, value_name = "FOLDER")]
        pages: Option<PathBuf>,
    },
    /// Open a built site in a browser, as `dist` does, and check that every module starts.
    Start {
        /// A folder such as dist/web.
        site: PathBuf,
        /// The binary that serves it; by default one is built.
        #[arg(long, env = "GGBOARD")]
        ggboard: Option<PathBuf>,
    },
    /// Check the archive, `cargo install`, a static host, nginx, the packages, the licences and the workflows.
    Ship,
    /// Check that the libraries break no program written against the release.
    Api,
    /// Check that no modules import each other in a circle.
    Circles,
    /// Build the play page as small as `dist` does, and check its bytes.
    Budget,
    /// Run every benchmark beside its peer and print one table.
    Bench(bench::Args),
    /// Draw the boards and build the pieces again from their sources in art/.
    Art,
    /// Build the pages into a folder.
    Pages {
        /// The folder to fill; whatever an earlier run put there is replaced.
        out: PathBuf,
        /// Make them as small as `dist` does, which takes far longer.
        #[arg(long)]
        small: bool,
        /// Compile only these modules, and take the others as they were last built.
        #[arg(long, num_args = 0..)]
        only: Option<Vec<Module>>,
    },
}

fn main() -> ExitCode {
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    let project = Project::find()?;
    match chore {
        Chore::Play { serve } => play::run(&project, &serve),
        Chore::Test => test::everything(&project),
        Chore::E2e { files } => test::in_browsers(&project, &files),
        Chore::Dist { pages } => dist::run(&project, pages.as_deref()),
        Chore::Start { site, ggboard } => {
            start::check(&project, &ggboard.map_or_else(|| project.build_ggboard(), Ok)?, &site)
        }
        Chore::Ship => ship::run(&project),
        Chore::Api => api::check(&project),
        Chore::Circles => circles::check(&project),
        Chore::Budget => budget::check_play_page(&project),
        Chore::Bench(args) => bench::run(&project, &args),
        Chore::Art => project.cargo("run --package ggboard-art").run(),
        Chore::Pages { out, small, only } => {
            let quality = if small { Quality::Small } else { Quality::Quick };
            site::build(&project, quality, only.as_deref().unwrap_or(Module::all()), &out)
        }
    }
}
