//! Takes out of a wasm module what no browser needs.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{
    project::{Project, Run},
    toolchain::WasmToolchain,
};

/// What rustc's wasm target uses, which `wasm-opt` must be told once the list is stripped from the module.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

/// The name of each function that the glue gives a module ends in a hash, which does not compress, and stands
/// in both files.
pub(super) fn number_imports(wasm: &Path, glue: &Path) -> Result<()> {
    let (mut module, mut script) = (walrus::Module::from_file(wasm)?, fs::read_to_string(glue)?);
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}: ", import.name);
        if import.name.starts_with("__wb") && script.matches(&key).count() == 1 {
            import.name = format!("_{number}");
            script = script.replace(&key, &format!(" {}: ", import.name));
        }
    }
    module.emit_wasm_file(wasm)?;
    Ok(fs::write(glue, script)?)
}

pub(super) fn optimize(project: &Project, toolchain: &WasmToolchain, wasm: &Path) -> Result<()> {
    // Rust's stack takes the first megabyte of memory and grows down, so a program that works never reaches
    // the lowest kilobyte.
    let flags = format!("-Oz --low-memory-unused --zero-filled-memory --strip-producers {WASM_FEATURES}");
    match toolchain.program(project, "wasm-opt", &flags) {
        Some(mut command) => command.arg(wasm).arg("--output").arg(wasm).run(),
        None => {
            eprintln!("note: wasm-opt (in the package binaryen) would make {} smaller", wasm.display());
            Ok(())
        }
    }
}
