//! Finds, or installs, a Rust toolchain that compiles to WebAssembly.

use std::{
    cell::OnceCell,
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};

use crate::{
    project::{Project, Run},
    wasm_opt::WasmOpt,
};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// The oldest Rust for which conda-forge has both a compiler that we support and the wasm target.
const CONDA_RUST: &str = "1.96.0";

pub(crate) struct WasmToolchain {
    /// Folders to search before the PATH. Empty when the usual toolchain has the target.
    programs: Vec<PathBuf>,
    wasm_opt: OnceCell<Option<WasmOpt>>,
}

impl WasmToolchain {
    pub(crate) fn find(project: &Project) -> Result<Self> {
        let usual = Self { programs: Vec::new(), wasm_opt: OnceCell::new() };
        if has_target(project) {
            return Ok(usual);
        }
        if let Ok(micromamba) = which::which("micromamba") {
            return Self::from_conda(project, &micromamba);
        }
        if project.command("rustup", "target add").arg(TARGET).run().is_ok() {
            return Ok(usual);
        }
        bail!(
            "Rust's {TARGET} target is missing and could not be installed. Add it with \
             `rustup target add {TARGET}` or your system's package manager, or put micromamba on the PATH"
        )
    }

    fn from_conda(project: &Project, micromamba: &Path) -> Result<Self> {
        let prefix = cache_folder()?.join("wasm-toolchain");
        let finished = prefix.join(format!("ggboard-has-rust-{CONDA_RUST}"));
        if !finished.exists() {
            let (rust, target) = (format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}"));
            conda_install(project, micromamba, &prefix, &[&rust, &target, "binaryen"])?;
            std::fs::write(finished, "")?;
        }
        let programs = vec![prefix.join("bin"), prefix.join("Library").join("bin")];
        Ok(Self { programs, wasm_opt: OnceCell::new() })
    }

    /// `cargo` with the words of `args`, for the wasm target.
    pub(crate) fn cargo(&self, project: &Project, args: &str) -> Result<Command> {
        let mut command = if self.programs.is_empty() {
            project.cargo(args)
        } else {
            let mut command =
                self.program(project, "cargo", args).context("the wasm toolchain has no cargo")?;
            // These name the toolchain that runs xtask.
            for name in ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
                command.env_remove(name);
            }
            command
        };
        command.args(["--target", TARGET]);
        Ok(command)
    }

    pub(crate) fn wasm_opt(&self, project: &Project) -> Option<&WasmOpt> {
        self.wasm_opt.get_or_init(|| WasmOpt::find(project, self.paths_of(project, "wasm-opt"))).as_ref()
    }

    /// The programs by that name: this toolchain's, and then those on the PATH.
    fn paths_of(&self, project: &Project, name: &str) -> Vec<PathBuf> {
        which::which_in_all(name, self.path(), &project.root).into_iter().flatten().collect()
    }

    fn program(&self, project: &Project, name: &str, args: &str) -> Option<Command> {
        let mut command = project.command(self.paths_of(project, name).first()?, args);
        command.env("PATH", self.path()?);
        Some(command)
    }

    fn path(&self) -> Option<OsString> {
        let usual = env::var_os("PATH").unwrap_or_default();
        env::join_paths(self.programs.iter().cloned().chain(env::split_paths(&usual))).ok()
    }
}

fn has_target(project: &Project) -> bool {
    let library = project.command("rustc", "--print target-libdir --target").arg(TARGET).read();
    library.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

pub(crate) fn conda_install(
    project: &Project,
    micromamba: &Path,
    prefix: &Path,
    packages: &[&str],
) -> Result<()> {
    let mut create = project.command(micromamba, "create --yes --override-channels --channel conda-forge");
    create.arg("--prefix").arg(prefix).args(packages).run()
}

/// Where tools that outlive a checkout are kept.
pub(crate) fn cache_folder() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os).map(PathBuf::from);
    let cache = named.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("no home folder to keep tools in: set XDG_CACHE_HOME")?.join("ggboard"))
}
