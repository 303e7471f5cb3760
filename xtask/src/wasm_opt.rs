//! Finds a `wasm-opt` that is known to work.

use std::path::PathBuf;

use crate::project::{Project, Run};

/// Earlier ones export a module's first table in place of any other, and exit with status 0 (binaryen#4711).
/// wasm-bindgen's glue then cannot start the module.
const OLDEST: u32 = 110;

pub(crate) struct WasmOpt {
    pub(crate) path: PathBuf,
    pub(crate) version: u32,
}

impl WasmOpt {
    /// The first of `paths` that works. It says why any before that one are passed over.
    pub(crate) fn find(project: &Project, paths: Vec<PathBuf>) -> Option<Self> {
        let found = paths.into_iter().find_map(|path| {
            let banner = project.command(&path, "--version").read().unwrap_or_default();
            let version = working_version(&banner)
                .inspect_err(|reason| eprintln!("note: {} is not used: {reason}", path.display()));
            Some(Self { version: version.ok()?, path })
        });
        if found.is_none() {
            eprintln!(
                "note: wasm-opt {OLDEST} or later (in the package binaryen) would make the pages smaller"
            );
        }
        found
    }
}

/// `banner` is as in `wasm-opt version 116 (version_116-12-g1a2b3c4)`.
fn working_version(banner: &str) -> Result<u32, String> {
    let after = banner.split_once("version").map_or("", |(_, after)| after).trim_start_matches([' ', '_']);
    match after.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default().parse() {
        Ok(version @ OLDEST..) => Ok(version),
        Ok(version) => {
            Err(format!("it is version {version}, and those before {OLDEST} make pages that cannot start"))
        }
        Err(_) => Err(format!(
            "it does not tell its version, and those before {OLDEST} make pages that cannot start"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_from_the_fix_on_are_used_however_they_are_spelled() {
        for (banner, version) in [
            ("wasm-opt version 110\n", 110),
            ("wasm-opt version 116 (version_116-12-g1a2b3c4)\r\n", 116),
            ("wasm-opt version_123\n", 123),
            ("wasm-opt version 1000.0", 1000),
        ] {
            assert_eq!(working_version(banner), Ok(version));
        }
    }

    #[test]
    fn an_older_or_unknown_one_is_passed_over_with_the_reason() {
        for (banner, reason) in [
            ("wasm-opt version 108\n", "it is version 108"),
            ("wasm-opt version 109 (version_109-200-g1a2b3c4)", "it is version 109"),
            ("wasm-opt version 99", "it is version 99"),
            ("wasm-opt 1.38.32", "does not tell"),
            ("", "does not tell"),
        ] {
            assert!(working_version(banner).unwrap_err().contains(reason), "{banner}");
        }
    }
}
