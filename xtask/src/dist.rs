//! `cargo xtask dist`: the binary with everything inside, the static site, and an archive of both.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::{self, File},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::{
    project::{Project, Run},
    site::{self, Folder, Module, Quality},
};

/// A download that must stay small: what it is, its limit in bytes with brotli, and its files.
pub(crate) struct Budget {
    pub(crate) what: &'static str,
    pub(crate) limit: usize,
    prefixes: &'static [&'static str],
}

pub(crate) const BUDGETS: [Budget; 2] = [
    Budget {
        what: "bytes before a guest can play in 2D",
        limit: 350_000,
        prefixes: &["index.html", "static/style-", "static/play-"],
    },
    Budget { what: "the 3D module", limit: 2_700_000, prefixes: &["static/scene-"] },
];

impl Budget {
    pub(crate) fn spent(&self, site: &Folder) -> usize {
        let counts = |name: &str| name.ends_with(".br") && self.prefixes.iter().any(|p| name.starts_with(p));
        site.files().filter(|(name, _)| counts(name)).map(|(_, bytes)| bytes.len()).sum()
    }
}

pub(crate) fn run(project: &Project) -> Result<()> {
    build(project)?;
    pack(project)?;
    for made in [binary(project), web(project), archive(project)] {
        println!("{}", made.display());
    }
    check_budgets(&Folder::read(&web(project))?)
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

/// Writes the site, and the binary that holds it.
pub(crate) fn build(project: &Project) -> Result<()> {
    site::build(project, Quality::Small, &Module::ALL, &web(project))?;
    project
        .cargo("build --release --locked --package ggboard-cli")
        .env("GGBOARD_PAGES", web(project))
        .run()?;
    // A server may be running from the old file, which can be removed but not overwritten.
    fs::remove_file(binary(project)).ok();
    fs::copy(project.ggboard("release"), binary(project))?;
    Ok(())
}

fn pack(project: &Project) -> Result<()> {
    let top = PathBuf::from(release_name());
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(archive(project))?, Compression::default()));
    tar.append_path_with_name(binary(project), top.join(format!("ggboard{EXE_SUFFIX}")))?;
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

fn check_budgets(site: &Folder) -> Result<()> {
    for budget in &BUDGETS {
        eprintln!("{}: {} of {} bytes, with brotli", budget.what, budget.spent(site), budget.limit);
    }
    for budget in &BUDGETS {
        ensure!(budget.spent(site) <= budget.limit, "over budget: {}", budget.what);
    }
    Ok(())
}
