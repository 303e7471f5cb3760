//! Gets what browser tests and benchmarks need: system programs and npm packages.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::project::{Project, Run};

/// Each browser's names on the PATH, and its places among macOS's and Windows' installed programs. The tests'
/// harness looks in the same way.
const BROWSERS: &str = include_str!("../../e2e/harness/browsers.json");

/// A program that tests start: its name, or a browser's key in [`BROWSERS`], and its Debian package.
pub(crate) struct Program(&'static str, &'static str);

pub(crate) const CHROMIUM: Program = Program("chrome", "chromium");
pub(crate) const FIREFOX: Program = Program("firefox", "firefox-esr");
pub(crate) const NGINX: Program = Program("nginx", "nginx-light");
pub(crate) const OPENSSL: Program = Program("openssl", "openssl");

/// For the tests that build and break networks, which need Linux.
pub(crate) const NETWORK_PROGRAMS: [Program; 4] = [
    Program("ip", "iproute2"),
    Program("nft", "nftables"),
    Program("unshare", "util-linux"),
    Program("turnserver", "coturn"),
];

impl Program {
    pub(crate) fn find(&self) -> Option<PathBuf> {
        self.find_with(|name| env::var_os(name).filter(|value| !value.is_empty()))
    }

    fn find_with(&self, variable: impl Fn(&str) -> Option<OsString>) -> Option<PathBuf> {
        let on_path = |name: &str| which::which_in(name, variable("PATH"), ".").ok();
        let browsers: Value = serde_json::from_str(BROWSERS).expect("browsers.json is JSON");
        let Some(browser) = browsers.get(self.0) else {
            return on_path(self.0).or_else(|| which::which(Path::new("/usr/sbin").join(self.0)).ok());
        };
        let list = |key: &str| browser[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        let folders: Vec<_> = ["LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"]
            .into_iter()
            .filter_map(|name| variable(name).map(PathBuf::from))
            .chain(variable("HOME").map(|home| Path::new(&home).join("Applications")))
            .chain(["/Applications".into()])
            .collect();
        let mut installed =
            list("installed").flat_map(|path| folders.iter().map(move |folder| folder.join(path)));
        variable(&format!("GGBOARD_{}", self.0.to_uppercase()))
            .map(PathBuf::from)
            .or_else(|| list("names").find_map(on_path))
            .or_else(|| installed.find(|path| path.is_file()))
    }
}

/// Installs those of `programs` that are missing, or says how to where it has no right to.
pub(crate) fn install<'a>(project: &Project, programs: impl IntoIterator<Item = &'a Program>) -> Result<()> {
    let missing: Vec<_> =
        programs.into_iter().filter(|program| program.find().is_none()).map(|p| p.1).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = which::which("apt-get").is_ok() && project.command("id", "-u").read()?.trim() == "0";
    if !is_root {
        bail!(
            "the tests need programs that are not installed. On Debian: `sudo apt-get install {}`. \
             A browser in an unusual place can be named in GGBOARD_CHROME or GGBOARD_FIREFOX",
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn browsers_are_found_where_macos_and_windows_keep_them() {
        let folder = env::temp_dir().join(format!("ggboard-browsers-{}", std::process::id()));
        for (browser, variable, place) in [
            (CHROMIUM, "HOME", "Applications/Chromium.app/Contents/MacOS/Chromium"),
            (FIREFOX, "HOME", "Applications/Firefox.app/Contents/MacOS/firefox"),
            (CHROMIUM, "LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"),
            (CHROMIUM, "ProgramFiles(x86)", "Microsoft/Edge/Application/msedge.exe"),
            (FIREFOX, "ProgramFiles", "Mozilla Firefox/firefox.exe"),
        ] {
            // A Mac's own browsers would come before those of Windows.
            if cfg!(target_os = "macos") && variable != "HOME" {
                continue;
            }
            let program = folder.join(place);
            fs::create_dir_all(program.parent().unwrap()).unwrap();
            fs::write(&program, "").unwrap();
            assert_eq!(
                browser.find_with(|name| (name == variable).then(|| folder.clone().into())),
                Some(program)
            );
            fs::remove_dir_all(&folder).unwrap();
        }
    }

    #[test]
    fn a_browser_that_is_named_comes_first() {
        let variable =
            |name: &str| if name == "GGBOARD_CHROME" { Some("mine".into()) } else { env::var_os(name) };
        assert_eq!(CHROMIUM.find_with(variable), Some("mine".into()));
    }
}
