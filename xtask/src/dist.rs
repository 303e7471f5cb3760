//! `cargo xtask dist`: the binary with everything inside, the static site, and an archive of both.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{
    budget::{self, BROTLI, GZIP},
    project::{Project, Run},
    site::{self, Folder, Module, Quality},
    start,
    toolchain::WasmToolchain,
};

/// What a double click starts, in `xtask/launchers/` and in the archive. A Mac opens a terminal for `.command`.
const LAUNCHER: (&str, &str) = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => ("play.bat", "play.bat"),
    (_, true) => ("play.sh", "play.command"),
    _ => ("play.sh", "play.sh"),
};

/// `pages` is a site that was built before, which saves building it again for each system.
pub(crate) fn run(project: &Project, pages: Option<&Path>) -> Result<()> {
    match pages {
        Some(pages) => {
            site::copy(pages, &web(project))?;
            build_binary(project)?;
        }
        None => build(project)?,
    }
    pack(project)?;
    for made in [binary(project), web(project), archive(project)] {
        println!("{}", made.display());
    }
    if pages.is_some() {
        return Ok(());
    }
    let site = Folder::read(&web(project))?;
    if WasmToolchain::find(project)?.wasm_opt(project).is_some() {
        return budget::check(&budget::ALL, &site);
    }
    // The budgets are for pages that wasm-opt has made smaller.
    for budget in budget::ALL {
        let [brotli, gzip] = [BROTLI, GZIP].map(|copy| budget.spent(&site, copy));
        eprintln!(
            "{}: {brotli} bytes with brotli; {gzip} with gzip; no budget without wasm-opt",
            budget.what
        );
    }
    Ok(())
}

pub(crate) fn web(project: &Project) -> PathBuf {
    project.root.join("dist/web")
}

pub(crate) fn binary(project: &Project) -> PathBuf {
    project.root.join(format!("dist/ggboard{EXE_SUFFIX}"))
}

pub(crate) fn archive(project: &Project) -> PathBuf {
    project.root.join(format!("dist/{}.tar.gz", release_name()))
}

/// The archive's name, and that of the one folder in it.
pub(crate) fn release_name() -> String {
    format!("ggboard-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"))
}

/// Writes the site and, once that has been seen to start, the binary that holds it.
pub(crate) fn build(project: &Project) -> Result<()> {
    site::build(project, Quality::Small, Module::all(), &web(project))?;
    build_binary(project)
}

fn build_binary(project: &Project) -> Result<()> {
    project
        .cargo("build --release --locked --package ggboard-cli")
        .env("GGBOARD_PAGES", web(project))
        .run()?;
    start::check(project, &project.ggboard("release"), &web(project))?;
    // A server may be running from the old file, which can be removed but not overwritten.
    fs::remove_file(binary(project)).ok();
    fs::copy(project.ggboard("release"), binary(project))?;
    Ok(())
}

fn pack(project: &Project) -> Result<()> {
    let top = PathBuf::from(release_name());
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(archive(project))?, Compression::default()));
    tar.append_path_with_name(binary(project), top.join(format!("ggboard{EXE_SUFFIX}")))?;
    tar.append_path_with_name(project.root.join("xtask/launchers").join(LAUNCHER.0), top.join(LAUNCHER.1))?;
    tar.append_dir_all(top.join("web"), web(project))?;
    for folder in ["deploy", "docs"] {
        tar.append_dir_all(top.join(folder), project.root.join(folder))?;
    }
    for file in ["README.md", "README.pt.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        tar.append_path_with_name(project.root.join(file), top.join(file))?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}
