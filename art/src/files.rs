//! Every generated file, by its path from the repository's root.

use std::path::PathBuf;

use anyhow::Result;
use ggboard_rules::model::{Entry, Named, Wording};
use ggboard_rules::scenery::PropKind;
use image::imageops;
use serde_json::json;

use crate::board::Board;
use crate::canvas::Canvas;
use crate::pieces::{CAST, Model, portrait, prop, prop_colours};
use crate::{city, festa, goose, icon, ilha, ludo, raster, share, snakes, ur};

/// Pixels: about twice the size at which the pages show them, for dense screens.
const THUMBNAIL_WIDTH: u32 = 400;
const PORTRAIT_SIDE: u32 = 256;
const PROP_SIDE: u32 = 160;
/// Of 100. A world's pictures have no digits to smear, and their strokes take many bytes.
const PENCIL_QUALITY: u8 = 50;

pub(crate) type File = (String, Vec<u8>);
type Painter = fn(&Board) -> Canvas;

pub(crate) fn root() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), ".."].iter().collect()
}

/// In the order that the lobby offers them. Ilha comes after them.
pub(crate) fn boards() -> [(Board, Painter); 6] {
    [
        (city::board(), city::paint),
        (snakes::board(), snakes::paint),
        (goose::board(), goose::paint),
        (ludo::board(), ludo::paint),
        (ur::board(), ur::paint),
        (festa::board(), festa::paint),
    ]
}

/// Board files and models: the same bytes on every machine.
pub(crate) fn texts() -> Result<Vec<File>> {
    let listed = |id: &str, [en, pt]: [&str; 2]| json!({"id": id, "name": {"en": en, "pt": pt}}).to_string();
    let index = boards().map(|(board, _)| {
        let name = Entry::<Wording>::from(board.name);
        listed(board.id, ["en", "pt"].map(|language| name.words(Some(language))))
    });
    let index = [&index[..], &[listed(ilha::ID, ilha::NAME)]].concat();
    // One board a line, so that a change shows as a short diff.
    let mut files =
        vec![("boards/index.json".to_owned(), format!("[\n  {}\n]\n", index.join(",\n  ")).into())];
    for (id, json) in
        boards().map(|(board, _)| (board.id, board.json())).into_iter().chain([(ilha::ID, ilha::json()?)])
    {
        files.push((format!("boards/{id}/{id}.json"), json.clone().into()));
        // A published crate can hold only what is in its own folder.
        files.push((format!("crates/ggboard-rules/boards/{id}.json"), json.into()));
    }
    files.push(("assets/models/props/props.mtl".to_owned(), prop_colours().into()));
    for &kind in PropKind::ALL {
        files.push((
            format!("assets/models/props/{}.obj", kind.name()),
            prop(kind).coloured_obj(kind.name(), "props").into(),
        ));
    }
    for character in &CAST {
        let id = character.id;
        files.push((format!("assets/models/{id}/{id}.obj"), character.model().obj(id).into()));
        files.push((format!("assets/models/{id}/{id}.mtl"), Model::mtl(id).into()));
    }
    Ok(files)
}

/// Their bytes may differ with the encoder's version and the processor.
pub(crate) fn pictures() -> Result<Vec<File>> {
    let mut files = vec![("assets/share.jpg".to_owned(), raster::jpeg(share::picture()?)?)];
    for side in icon::SIDES {
        files.push((format!("assets/icon-{side}.png"), icon::png(side)?));
    }
    for (board, paint) in boards() {
        let (id, (width, height)) = (board.id, board.size);
        let picture = raster::render(&paint(&board).finish(board.size), width)?;
        let thumbnail = imageops::thumbnail(&picture, THUMBNAIL_WIDTH, height * THUMBNAIL_WIDTH / width);
        files.push((format!("boards/{id}/{id}.webp"), raster::webp(&picture)?));
        files.push((format!("boards/{id}/thumbnail.webp"), raster::webp(&thumbnail)?));
    }
    let maps = ilha::pictures();
    for (map, picture) in maps.iter().enumerate() {
        files.push((
            format!("boards/{}/{}", ilha::ID, ilha::picture_name(map)),
            raster::webp_of_quality(picture, PENCIL_QUALITY)?,
        ));
    }
    let thumbnail =
        imageops::thumbnail(&maps[0], THUMBNAIL_WIDTH, maps[0].height() * THUMBNAIL_WIDTH / maps[0].width());
    files.push((format!("boards/{}/thumbnail.webp", ilha::ID), raster::webp(&thumbnail)?));
    for &kind in PropKind::ALL {
        files.push((
            format!("assets/models/props/{}.webp", kind.name()),
            raster::webp(&portrait(&prop(kind), PROP_SIDE))?,
        ));
    }
    for character in &CAST {
        let (id, model) = (character.id, character.model());
        files.push((format!("assets/models/{id}/{id}.png"), model.texture()?));
        files.push((
            format!("assets/models/{id}/portrait.webp"),
            raster::webp(&portrait(&model, PORTRAIT_SIDE))?,
        ));
    }
    Ok(files)
}
