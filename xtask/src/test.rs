//! `cargo xtask test`: lints, native tests, browser tests and the play page's bytes.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    api,
    browser::{self, CHROMIUM, FIREFOX, NETWORK_PROGRAMS},
    budget, circles,
    project::{Project, Run},
    site::{self, Module, Quality},
    start,
    toolchain::WasmToolchain,
};

/// All that builds natively, which includes the pages' logic but not Bevy.
const NATIVE: &str =
    "--locked --workspace --features ggboard-app/play,ggboard-app/editor,ggboard-app/questions";

const FUZZ: &str = "--manifest-path fuzz/Cargo.toml";

pub(crate) fn everything(project: &Project) -> Result<()> {
    install_tools(project)?;
    lint(project)?;
    // By itself, xtask has its dependencies built already. With the others' features they would be built again.
    project.cargo("test --locked --package xtask").run()?;
    project.cargo(&format!("test --no-fail-fast {NATIVE} --exclude xtask")).run()?;
    // Cargo has just built the binary for the command's own tests.
    run_in_browsers(project, &project.ggboard("debug"), &[])?;
    start::check(project, &project.ggboard("debug"), &project.target.join("site"))?;
    budget::check_play_page(project)
}

pub(crate) fn in_browsers(project: &Project, files: &[PathBuf]) -> Result<()> {
    install_tools(project)?;
    run_in_browsers(project, &project.build_ggboard()?, files)
}

pub(crate) fn install_tools(project: &Project) -> Result<()> {
    let network = NETWORK_PROGRAMS.iter().filter(|_| cfg!(target_os = "linux"));
    browser::install(project, [&CHROMIUM, &FIREFOX].into_iter().chain(network))?;
    browser::install_npm_packages(project)
}

fn lint(project: &Project) -> Result<()> {
    project.cargo("fmt --all --check").run()?;
    project.cargo(&format!("fmt {FUZZ} --check")).run()?;
    circles::check(project)?;
    browser::npm(project, "run --silent lint")?.run()?;

    let mut fuzz = project.cargo(&format!("clippy {FUZZ} --all-features"));
    // Nothing is linked here, so libFuzzer's C++ need not be compiled.
    fuzz.arg("--target-dir").arg(&project.target).env("CUSTOM_LIBFUZZER_PATH", "nowhere/libfuzzer.a");
    let mut checks = vec![project.cargo(&format!("clippy {NATIVE} --all-targets")), fuzz];
    let toolchain = WasmToolchain::find(project)?;
    for module in Module::all() {
        checks.push(toolchain.cargo(project, &format!("clippy {}", module.cargo_args(Quality::Quick)))?);
    }
    checks.iter_mut().try_for_each(|clippy| clippy.args(["--", "-D", "warnings"]).run())?;
    api::check(project)
}

fn run_in_browsers(project: &Project, ggboard: &Path, files: &[PathBuf]) -> Result<()> {
    let pages = project.target.join("site");
    site::build(project, Quality::Quick, Module::all(), &pages)?;
    project
        .command("node", "e2e/run.mjs")
        .args(files)
        .env("GGBOARD", ggboard)
        .env("GGBOARD_PAGES", pages)
        .run()
}
