//! `cargo xtask api`: has cargo-semver-checks compare the two public libraries with the release.
//!
//! It does not compare the types of parameters, results or fields: the release's examples and tests watch those.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    project::{Project, Run},
    toolchain,
};

/// The commit of the last release.
const RELEASE: &str = "288cc873825b61c2ab55b8ac7d8ceca0365cdedf";

const LIBRARIES: [&str; 2] = ["ggboard-rules", "ggboard-net"];

/// Each version reads the rustdoc JSON of a few versions of Rust, so a newer Rust may need a newer one.
const CHECKER_VERSION: &str = "0.51.0";

/// The checker tells hidden and private items from missing ones.
const RUSTDOC_FLAGS: &str = "-Z unstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow";

pub(crate) fn check(project: &Project) -> Result<()> {
    // Some build scripts watch RUSTC_BOOTSTRAP, so in the everyday folder this would have everything built twice.
    let work = project.target.join("api");
    let release = unpack_release(project, &work)?;
    let checker = checker(project)?;

    let (old, new) = (features(project, &release)?, features(project, &project.root)?);
    let lost: Vec<_> = old.difference(&new).collect();
    ensure!(lost.is_empty(), "the release has Cargo features that are gone: {lost:?}");

    // "rustc 1.95.0 (…)": both sides must be described by one version.
    let rustc = project.command("rustc", "--version").read()?;
    let before = release.join(format!("described-by-{}", rustc.split(' ').nth(1).unwrap_or_default()));
    if !before.exists() {
        describe(project, &release, &work, &before)?;
    }
    let after = work.join("described");
    describe(project, &project.root, &work, &after)?;

    let outcomes = LIBRARIES.map(|library| {
        let file = format!("{}.json", library.replace('-', "_"));
        // Below 1.0 any change of version would excuse a break; a minor release excuses none.
        let mut compare = project.command(&checker, "semver-checks --release-type minor");
        compare.arg("--baseline-rustdoc").arg(before.join(&file));
        compare.arg("--current-rustdoc").arg(after.join(&file));
        compare
            .run()
            .with_context(|| format!("{library} is not shown to keep the release's programs working"))
    });
    outcomes.into_iter().collect()
}

fn unpack_release(project: &Project, work: &Path) -> Result<PathBuf> {
    // Asked even where an earlier run left the files, so that a kept folder hides no shallow clone.
    project.command("git", "cat-file -e").arg(RELEASE).read().with_context(|| {
        format!(
            "the release, commit {RELEASE}, is not in this checkout's history: try `git fetch --unshallow`"
        )
    })?;
    let folder = work.join(RELEASE);
    if !folder.exists() {
        let (archive, draft) = (work.join("release.tar"), work.join("unpacking"));
        fs::create_dir_all(work)?;
        project.command("git", "archive --output").arg(&archive).arg(RELEASE).run()?;
        tar::Archive::new(fs::File::open(&archive)?).unpack(&draft)?;
        fs::remove_file(archive)?;
        fs::rename(draft, &folder)?;
    }
    Ok(folder)
}

/// As `library/feature`. Rustdoc does not list them, so the checker cannot miss one.
fn features(project: &Project, checkout: &Path) -> Result<BTreeSet<String>> {
    let metadata = project.cargo("metadata --no-deps --format-version=1").current_dir(checkout).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut features = BTreeSet::new();
    for library in LIBRARIES {
        let package = metadata["packages"].as_array().into_iter().flatten().find(|it| it["name"] == library);
        let own =
            package.and_then(|it| it["features"].as_object()).with_context(|| format!("no {library}"))?;
        features.extend(own.keys().map(|feature| format!("{library}/{feature}")));
    }
    Ok(features)
}

/// Makes `out` a folder of the libraries' rustdoc JSON, by the checkout's own lock file.
fn describe(project: &Project, checkout: &Path, work: &Path, out: &Path) -> Result<()> {
    let target = work.join("target");
    let cargo = |args| -> Command {
        let mut cargo = project.cargo(args);
        // With the release's profile made like today's, both checkouts can use one build of a dependency.
        cargo.current_dir(checkout).env("CARGO_TARGET_DIR", &target).env("CARGO_PROFILE_DEV_LTO", "off");
        cargo.args(LIBRARIES.iter().flat_map(|library| ["--package", library]));
        cargo
    };
    // Both checkouts share their dependencies here, but Cargo would also take one's libraries for the other's.
    cargo("clean --quiet --locked").run()?;
    cargo("doc --locked --lib --no-deps --all-features")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", RUSTDOC_FLAGS)
        .run()?;
    fs::remove_dir_all(out).ok();
    Ok(fs::rename(target.join("doc"), out)?)
}

fn checker(project: &Project) -> Result<PathBuf> {
    let root = toolchain::cache_folder()?.join(format!("cargo-semver-checks-{CHECKER_VERSION}"));
    let find = || which::which(root.join("bin/cargo-semver-checks"));
    if find().is_err() {
        // Unoptimised, it compiles several times sooner, and two small libraries take it only seconds.
        project
            .cargo(&format!("install --locked cargo-semver-checks@{CHECKER_VERSION} --root"))
            .arg(&root)
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16")
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    find().context("cargo-semver-checks was installed but cannot be found")
}
