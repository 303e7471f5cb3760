//! Where the checkout and its build folder are, and how commands run in it.

use std::{
    env,
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub(crate) struct Project {
    pub(crate) root: PathBuf,
    /// Cargo's target directory, which need not be inside the checkout.
    pub(crate) target: PathBuf,
}

impl Project {
    pub(crate) fn find() -> Result<Self> {
        let metadata = Command::new(cargo()).args(["metadata", "--no-deps", "--format-version=1"]).read()?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let path = |key: &str| {
            metadata[key].as_str().map(PathBuf::from).with_context(|| format!("Cargo did not report {key}"))
        };
        Ok(Self { root: path("workspace_root")?, target: path("target_directory")? })
    }

    /// `program` with the words of `args`, to run in the root of the checkout.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).args(args.split_whitespace());
        // `cargo run` describes xtask's own package in these. Some build scripts (ring's) watch them,
        // and would run again whenever a build by xtask followed one by hand.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(name);
            }
        }
        command
    }

    pub(crate) fn cargo(&self, args: &str) -> Command {
        self.command(cargo(), args)
    }

    /// Builds `ggboard` for everyday use, without pages inside, and returns its path.
    pub(crate) fn build_ggboard(&self) -> Result<PathBuf> {
        self.cargo("build --package ggboard-cli").run()?;
        Ok(self.ggboard("debug"))
    }

    pub(crate) fn ggboard(&self, profile: &str) -> PathBuf {
        self.target.join(profile).join(format!("ggboard{}", env::consts::EXE_SUFFIX))
    }
}

fn cargo() -> PathBuf {
    env::var_os("CARGO").map_or_else(|| "cargo".into(), PathBuf::from)
}

/// Running a command, with a failure as an error that names it.
pub(crate) trait Run {
    fn run(&mut self) -> Result<()>;
    /// Runs the command and returns its standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = command_line(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = command_line(self);
        let output =
            self.stderr(Stdio::inherit()).output().with_context(|| format!("could not start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

fn command_line(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_name().into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
