//! Regenerates the boards, the characters, the props, the icons and the link preview from the sources in this crate.

mod board;
mod canvas;
mod city;
mod curve;
mod festa;
mod files;
mod goose;
mod icon;
mod ilha;
mod lettering;
mod ludo;
mod meadow;
mod palette;
mod pieces;
mod raster;
mod share;
mod snakes;
#[cfg(test)]
mod tests;
mod tiles;
mod ur;

use std::fs;

use anyhow::{Context, Result};

fn main() -> Result<()> {
    for (name, bytes) in files::texts()?.into_iter().chain(files::pictures()?) {
        let path = files::root().join(&name);
        // Touching an unchanged file would make the site and the binary rebuild.
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            continue;
        }
        let folder = path.parent().context("a generated file has no folder")?;
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, &bytes))
            .with_context(|| format!("cannot write {name}"))?;
        println!("wrote {name} ({} KB)", bytes.len().div_ceil(1000));
    }
    Ok(())
}
