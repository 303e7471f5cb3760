//! Gets what browser tests and benchmarks need: system programs and npm packages.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};

use crate::project::{Project, Run};

/// A program that tests start: the names that it may have, and its Debian package.
pub(crate) struct Program(&'static [&'static str], &'static str);

pub(crate) const CHROMIUM: Program =
    Program(&["chromium", "chromium-browser", "google-chrome", "chrome"], "chromium");
pub(crate) const FIREFOX: Program = Program(&["firefox-esr", "firefox"], "firefox-esr");
pub(crate) const NGINX: Program = Program(&["nginx"], "nginx-light");
pub(crate) const OPENSSL: Program = Program(&["openssl"], "openssl");

/// For the tests that build and break networks, which need Linux.
pub(crate) const NETWORK_PROGRAMS: [Program; 4] = [
    Program(&["ip"], "iproute2"),
    Program(&["nft"], "nftables"),
    Program(&["unshare"], "util-linux"),
    Program(&["turnserver"], "coturn"),
];

impl Program {
    fn is_installed(&self) -> bool {
        let chosen = std::env::var_os(format!("GGBOARD_{}", self.0[self.0.len() - 1].to_uppercase()));
        chosen.is_some()
            || self
                .0
                .iter()
                .any(|name| which::which(name).is_ok() || Path::new("/usr/sbin").join(name).exists())
    }
}

/// Installs those of `programs` that are missing, or says how to where it has no right to.
pub(crate) fn install<'a>(project: &Project, programs: impl IntoIterator<Item = &'a Program>) -> Result<()> {
    let missing: Vec<_> =
        programs.into_iter().filter(|program| !program.is_installed()).map(|p| p.1).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = which::which("apt-get").is_ok() && project.command("id", "-u").read()?.trim() == "0";
    if !is_root {
        bail!(
            "the tests need programs that are not installed. On Debian: `sudo apt-get install {}`. \
             A browser that is not on the PATH can be named in GGBOARD_CHROME or GGBOARD_FIREFOX",
            missing.join(" ")
        );
    }
    project.command("apt-get", "update --quiet").run()?;
    project
        .command("apt-get", "install --quiet --yes --no-install-recommends")
        .args(missing)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

/// Makes node_modules match its lock file, for the tests and for the benchmarks, which `tsc` checks too.
pub(crate) fn install_npm_packages(project: &Project) -> Result<()> {
    for folder in [&project.root, &project.root.join("bench")] {
        let wanted = fs::read(folder.join("package-lock.json"))?;
        let installed = folder.join("node_modules/.installed-lock.json");
        if fs::read(&installed).ok().as_ref() != Some(&wanted) {
            npm(project, "ci --no-audit --no-fund")?.current_dir(folder).run()?;
            fs::write(installed, wanted)?;
        }
    }
    Ok(())
}

pub(crate) fn npm(project: &Project, args: &str) -> Result<std::process::Command> {
    let npm = which::which("npm").context("the tests need Node.js 20 or later with npm: see nodejs.org")?;
    Ok(project.command(npm, args))
}
