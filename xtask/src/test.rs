//! `cargo xtask test`: lints, native tests and browser tests, the quickest first.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    api,
    browser::{self, CHROMIUM, FIREFOX, NETWORK_PROGRAMS},
    project::{Project, Run},
    site::{self, Module, Quality},
    toolchain::WasmToolchain,
};

pub(crate) fn everything(project: &Project) -> Result<()> {
    install_tools(project)?;
    lint(project)?;
    project.cargo("test --workspace").run()?;
    in_browsers(project, &[])
}

fn lint(project: &Project) -> Result<()> {
    project.cargo("fmt --all --check").run()?;
    project.cargo("fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    api::check(project)?;
    browser::npm(project, "run --silent lint")?.run()?;
    project.cargo("clippy --workspace --all-targets -- -D warnings").run()?;
    let toolchain = WasmToolchain::find(project)?;
    for module in Module::ALL {
        let clippy = format!("clippy {}", module.cargo_args(Quality::Quick));
        toolchain.cargo(project, &clippy)?.args(["--", "-D", "warnings"]).run()?;
    }
    Ok(())
}

pub(crate) fn in_browsers(project: &Project, files: &[PathBuf]) -> Result<()> {
    install_tools(project)?;
    let pages = project.target.join("site");
    site::build(project, Quality::Quick, &Module::ALL, &pages)?;
    let ggboard = project.build_ggboard()?;
    project
        .command("node", "e2e/run.mjs")
        .args(files)
        .env("GGBOARD", ggboard)
        .env("GGBOARD_PAGES", pages)
        .run()
}

pub(crate) fn install_tools(project: &Project) -> Result<()> {
    let network = NETWORK_PROGRAMS.iter().filter(|_| cfg!(target_os = "linux"));
    browser::install(project, [&CHROMIUM, &FIREFOX].into_iter().chain(network))?;
    browser::install_npm_packages(project, &project.root)
}
