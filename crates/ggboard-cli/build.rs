//! Puts the pages inside the binary.
//!
//! They come from the folder in `GGBOARD_PAGES`. A release build that is handed none (`cargo install`)
//! has xtask make them. Any other build goes without, so that clippy and tests never wait for Bevy.

use std::{
    env,
    fmt::Write,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
    process::Command,
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=GGBOARD_PAGES");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let serves = env::var_os("CARGO_FEATURE_ONLINE").is_some();
    let pages = match env::var_os("GGBOARD_PAGES") {
        Some(folder) if folder.is_empty() => None,
        Some(folder) => {
            println!("cargo::rerun-if-changed={}", folder.display());
            Some(PathBuf::from(folder))
        }
        None if serves && env::var("PROFILE").is_ok_and(|profile| profile == "release") => {
            Some(make_pages(&out)?)
        }
        None => None,
    };
    let mut entries = String::new();
    if let Some(folder) = pages {
        list(&std::path::absolute(folder)?, "", &mut entries)?;
    }
    fs::write(out.join("pages.rs"), format!("&[{entries}]"))
}

fn make_pages(out: &Path) -> io::Result<PathBuf> {
    for source in ["assets", "boards", "crates", "xtask", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../../{source}");
    }
    let pages = out.join("pages");
    let mut xtask = Command::new(env::var_os("CARGO").expect("Cargo sets CARGO"));
    xtask.args(["run", "--locked", "--package", "xtask", "--", "pages", "--small"]).arg(&pages);
    // Cargo takes the files of its own git checkouts for unchanged, so two commits that shared a target
    // directory would both get the pages of the first.
    let checkout = BuildHasherDefault::<DefaultHasher>::new().hash_one(env::var_os("CARGO_MANIFEST_DIR"));
    xtask.current_dir("../..").env("CARGO_TARGET_DIR", out.join(format!("target-{checkout:x}")));
    // These are meant for the native build.
    for flags in ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET"] {
        xtask.env_remove(flags);
    }
    // Cargo would read anything on our stdout as an instruction.
    if xtask.stdout(io::stderr()).status()?.success() {
        Ok(pages)
    } else {
        Err(io::Error::other("the pages could not be built: see above"))
    }
}

fn list(folder: &Path, prefix: &str, entries: &mut String) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (format!("{prefix}{}", entry.file_name().to_string_lossy()), entry.path());
        if path.is_dir() {
            list(&path, &format!("{name}/"), entries)?;
        } else {
            writeln!(entries, "({name:?}, include_bytes!({path:?})),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}
