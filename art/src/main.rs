//! Regenerates `boards/` and `assets/` from the sources in this crate.

mod board;
mod canvas;
mod city;
mod curve;
mod goose;
mod lettering;
mod palette;
mod pieces;
mod raster;
mod snakes;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use crate::board::{Board, json_list};
use crate::pieces::{CAST, Model, portrait};

/// Pixels; twice the size at which the pages show them, for dense screens.
const THUMBNAIL_WIDTH: u32 = 400;
const PORTRAIT_SIDE: u32 = 256;

/// A path from the repository's root, and the file's bytes.
type File = (String, Vec<u8>);

fn plain(board: &Board) -> String {
    let mut c = canvas::Canvas::default();
    c.rect([0.0, 0.0, 1200.0, 1000.0], 0.0, palette::GRASS);
    for t in &board.tiles {
        for &n in &t.connections {
            c.stroke(curve::path_data(&[t.centre(), board.centre(n)]), 58.0, palette::SLATE);
        }
    }
    for t in &board.tiles {
        c.disc(t.centre(), board.tile_radius.into(), if t.action.is_some() { palette::GOLD } else { palette::CREAM });
        c.text(t.id, t.centre(), 16.0, palette::INK);
    }
    c.finish(board.size)
}

fn main() -> Result<()> {
    let mut files: Vec<File> = Vec::new();
    let boards = [city::board(), snakes::board(), goose::board()];
    let index: Vec<_> = boards.iter().map(|b| json!({"id": b.id, "name": b.name})).collect();
    files.push(("boards/index.json".into(), (json_list(&index)? + "\n").into()));
    for b in &boards {
        let id = b.id;
        files.push((format!("boards/{id}/{id}.json"), b.json()?.into()));
        files.push((format!("boards/{id}/{id}.webp"), raster::webp(&raster::render(&plain(b), b.size.0)?)?));
        files.push((format!("boards/{id}/thumbnail.webp"), raster::webp(&raster::render(&plain(b), THUMBNAIL_WIDTH)?)?));
    }
    files.push(("assets/share.jpg".into(), raster::jpeg(raster::render(&plain(&boards[0]), 1200)?)?));
    for c in &CAST {
        let (id, m) = (c.id, c.model());
        files.push((format!("assets/models/{id}/{id}.obj"), m.obj(id).into()));
        files.push((format!("assets/models/{id}/{id}.mtl"), Model::mtl(id).into()));
        files.push((format!("assets/models/{id}/{id}.png"), m.texture()?));
        files.push((format!("assets/models/{id}/portrait.webp"), raster::webp(&portrait(&m, PORTRAIT_SIDE))?));
    }
    for (path, bytes) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
        fs::create_dir_all(path.parent().context("no folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
