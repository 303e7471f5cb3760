//! Takes out of a wasm module what no browser needs.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use walrus::{ExportItem, RefType};

use crate::{
    project::{Project, Run},
    wasm_opt::WasmOpt,
};

/// What rustc's wasm target uses, which `wasm-opt` must be told once the list is stripped from the module.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

/// Fewer bytes on disk are not fewer in a download: code that repeats compresses best when it lies side by side.
/// This needs the functions' names, and drops them.
pub(super) const FOR_COMPRESSION: &str = "--one-caller-inline-max-function-size=0 --skip-pass=merge-similar-functions \
    --skip-pass=reorder-functions --reorder-functions-by-name --strip-debug";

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

pub(super) fn optimize(project: &Project, wasm_opt: &WasmOpt, wasm: &Path, more: &str) -> Result<()> {
    // Rust's stack takes the first megabyte of memory and grows down, so a program that works never reaches
    // the lowest kilobyte.
    let flags =
        format!("-Oz --low-memory-unused --zero-filled-memory {more} --strip-producers {WASM_FEATURES}");
    let before = fs::read(wasm)?;
    project.command(&wasm_opt.path, &flags).arg(wasm).arg("--output").arg(wasm).run()?;
    ensure_same_exports(&before, &fs::read(wasm)?)
        .with_context(|| format!("{} has broken {}", wasm_opt.path.display(), wasm.display()))
}

/// The check that needs no browser: it is still a valid module, and offers its glue the same things.
fn ensure_same_exports(before: &[u8], after: &[u8]) -> Result<()> {
    let (before, after) = (exports(before)?, exports(after)?);
    for (name, kind) in before {
        ensure!(after.get(&name) == Some(&kind), "its export {name} is gone, or is something else");
    }
    Ok(())
}

/// By name; a table with the type of its elements.
fn exports(wasm: &[u8]) -> Result<BTreeMap<String, Option<RefType>>> {
    let module = walrus::Module::from_buffer(wasm)?;
    let elements = |item| match item {
        ExportItem::Table(table) => Some(module.tables.get(table).element_ty),
        _ => None,
    };
    Ok(module.exports.iter().map(|export| (export.name.clone(), elements(export.item))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exporting_table(index: usize) -> Vec<u8> {
        let mut module = walrus::Module::default();
        let tables =
            [RefType::FUNCREF, RefType::EXTERNREF].map(|kind| module.tables.add_local(false, 1, None, kind));
        module.exports.add("externrefs", tables[index]);
        module.emit_wasm()
    }

    #[test]
    fn a_module_that_exports_the_wrong_table_or_nothing_or_is_cut_short_is_refused() {
        let sound = exporting_table(1);
        assert!(ensure_same_exports(&sound, &sound).is_ok());
        for broken in
            [exporting_table(0), walrus::Module::default().emit_wasm(), sound[..sound.len() - 1].into()]
        {
            assert!(ensure_same_exports(&sound, &broken).is_err());
        }
    }
}
