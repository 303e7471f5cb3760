//! Cuts the code that a page marks with `#[wasm_split]` out of its module, into files that it fetches later.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use wasm_split_cli_support::{Options, transform};

/// What the cut needs of the linker.
pub(super) const RUSTC_FLAG: &str = "-Clink-arg=--emit-relocs";

/// How the name begins of each part that is cut out, and of the code that several parts share.
pub(crate) const PARTS: [&str; 2] = ["split_", "chunk_"];

/// Writes what is left of `wasm` to `rest`, and the parts and their loader into `folder`. Gives the parts.
pub(super) fn cut(wasm: &Path, rest: &Path, folder: &Path, glue: &str) -> Result<Vec<PathBuf>> {
    let (whole, glue) = (fs::read(wasm)?, format!("./{glue}"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, rest);
    (options.main_module, options.link_name) = (&glue, "./parts.js");
    Ok(transform(options)
        .map_err(|error| anyhow!("cannot split {}: {error:#}", wasm.display()))?
        .split_modules)
}
