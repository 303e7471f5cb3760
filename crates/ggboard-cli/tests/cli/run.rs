//! Runs the binary, and makes files for it to read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// All of stdout, as one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// It ended with `status`, printed no result, and said `words`.
    #[track_caller]
    pub fn assert_refused(&self, status: i32, words: &str) {
        assert!(self.status == status && self.stdout.is_empty() && self.stderr.contains(words), "{self:?}");
    }
}

/// The binary, in a folder that is not the checkout's root.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ggboard"));
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn ggboard(arguments: &[&str]) -> Run {
    let output = command(arguments).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().expect("no signal ended it"), stdout, stderr }
}

/// Writes a scratch file, and gives its path. Each test uses names of its own.
pub fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

/// A path from the root of the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The rules' own sample, which has a fork and every action.
pub fn sample() -> String {
    checkout("crates/ggboard-rules/tests/samples/version-1.json").into_os_string().into_string().unwrap()
}
