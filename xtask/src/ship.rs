//! `cargo xtask ship`: installs and deploys GGBoard in each way that the manual gives, and plays on it.

use std::{
    env::consts::EXE_SUFFIX,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;

use crate::{
    browser::{self, NGINX, OPENSSL},
    dist,
    project::{Project, Run},
    test, toolchain,
};

pub(crate) fn run(project: &Project) -> Result<()> {
    test::install_tools(project)?;
    browser::install(project, [&NGINX, &OPENSSL])?;
    let deny = tool(project, "cargo-deny", "`cargo install --locked cargo-deny`")?;
    project.command(deny, "check licenses sources").run()?;
    project.command(tool(project, "actionlint", "see github.com/rhysd/actionlint")?, "").run()?;
    project.cargo("package --allow-dirty --package ggboard-rules --package ggboard-net").run()?;
    project.cargo("test --package ggboard-rules --test rules -- --ignored packaged").run()?;

    dist::run(project, None)?;
    let outside = std::env::temp_dir().join(format!("ggboard-ship-{}", std::process::id()));
    let outcome = install_and_play(project, &outside);
    fs::remove_dir_all(outside).ok();
    outcome
}

fn install_and_play(project: &Project, outside: &Path) -> Result<()> {
    let binary = format!("ggboard{EXE_SUFFIX}");
    tar::Archive::new(GzDecoder::new(File::open(dist::archive(project))?)).unpack(outside)?;
    let unpacked = outside.join(dist::release_name());
    let browser_tests = |files: &str, ggboard: PathBuf| {
        let mut node = project.command("node", &format!("e2e/run.mjs {files}"));
        node.env("GGBOARD_XTASK", std::env::current_exe()?);
        node.env("GGBOARD", ggboard).env("GGBOARD_RELEASE", &unpacked).env_remove("GGBOARD_PAGES").run()
    };
    browser_tests(
        "e2e/ship/installed.test.mjs e2e/ship/static-host.test.mjs e2e/ship/nginx.test.mjs e2e/ship/start.test.mjs",
        unpacked.join(&binary),
    )?;

    // This builds the last commit, not the working tree, and from nothing.
    project
        .cargo("install --locked ggboard-cli --git")
        .arg(format!("file://{}", project.root.display()))
        .arg("--root")
        .arg(outside)
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("GGBOARD_PAGES")
        .run()?;
    browser_tests("e2e/ship/installed.test.mjs", outside.join("bin").join(binary))
}

/// A checker from the PATH, or else from conda-forge. `source` says how else to get it.
fn tool(project: &Project, name: &str, source: &str) -> Result<PathBuf> {
    let prefix = toolchain::cache_folder()?.join(name);
    let find = || which::which(name).or_else(|_| which::which(prefix.join("bin").join(name)));
    if find().is_err() {
        let Ok(micromamba) = which::which("micromamba") else {
            bail!("this needs `{name}` on the PATH ({source}), or micromamba to fetch it");
        };
        toolchain::conda_install(project, &micromamba, &prefix, &[name])?;
    }
    find().with_context(|| format!("{name} was installed but cannot be found"))
}
