//! My boards: the editor's drafts in the browser's storage, as both pages list them.
//!
//! A board is a record, its pictures end to end, and a thumbnail of the first, each under a key of its own. Board 0 has the keys
//! without a number, which is where the first release kept its only draft.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use sycamore::prelude::on_cleanup;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use crate::board_svg::{self, number};
use crate::element::{Element, svg};
use crate::language::Language;
use crate::picture::ObjectUrl;
use crate::storage::{self, Error};

const RECORD: &str = "editor-draft";
/// A thumbnail shows this many tiles at most.
const MOST_DOTS: usize = 400;

/// Where a board's parts are stored.
pub struct Keys {
    pub record: String,
    pub picture: String,
    pub thumbnail: String,
}

impl Keys {
    pub fn of(id: u64) -> Self {
        let key = |part: &str| if id == 0 { part.to_owned() } else { format!("{part}/{id}") };
        Self { record: key(RECORD), picture: key("editor-picture"), thumbnail: key("editor-thumbnail") }
    }
}

/// A stored board as a list shows it. The browser reads the record, so the play page needs no reader for it.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub id: u64,
    record: JsValue,
}

/// The stored boards, newest first.
pub async fn entries() -> Result<Vec<Entry>, Error> {
    let mut entries: Vec<Entry> = Vec::new();
    for key in storage::keys().await? {
        let id = key.strip_prefix(RECORD).and_then(|rest| rest.strip_prefix('/').unwrap_or("0").parse().ok());
        let Some(id) = id else { continue };
        if let Some(record) = storage::get(&key).await? {
            let record = JSON::parse(std::str::from_utf8(&record).unwrap_or_default()).unwrap_or_default();
            entries.insert(entries.partition_point(|other| other.id > id), Entry { id, record });
        }
    }
    Ok(entries)
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

impl Entry {
    /// When it was last changed, in milliseconds since 1970; 0 if that is not known.
    pub fn edited(&self) -> f64 {
        field(&self.record, "edited").as_f64().unwrap_or_default()
    }

    /// Its name in this language, else in any. It may be empty.
    pub fn name(&self, language: Language) -> String {
        let name = self.stated("name");
        let any = || Object::values(name.dyn_ref::<Object>()?).get(0).as_string();
        let name =
            name.as_string().or(field(&name, language.code()).as_string()).or_else(any).unwrap_or_default();
        ggboard_rules::shorten::shortened(&name, ggboard_rules::limits::NAME_CHARS).into_owned()
    }

    pub fn tile_count(&self) -> u32 {
        self.tiles().length()
    }

    /// A small copy of its picture, or the picture itself until that has been made.
    pub async fn small_picture(&self) -> Option<Vec<u8>> {
        let keys = Keys::of(self.id);
        match storage::get(&keys.thumbnail).await.ok()? {
            None => storage::get(&keys.picture).await.ok()?,
            thumbnail => thumbnail,
        }
    }

    /// Its tiles as dots on `picture`, for as long as the current reactive scope lives.
    pub fn thumbnail(&self, picture: Option<&[u8]>) -> Element {
        let measure = |value: JsValue| value.as_f64().unwrap_or_default();
        // Of a world it shows the first map.
        let first_map = self.maps().get(0);
        let sheet = if first_map.is_object() { first_map } else { field(&self.record, "board") };
        let is_shown =
            |tile: &JsValue| [JsValue::UNDEFINED, field(&sheet, "id")].contains(&field(tile, "map"));
        let tiles = self.tiles();
        let places = tiles.iter().filter(is_shown).step_by(tiles.length() as usize / MOST_DOTS + 1);
        let places: Vec<[f64; 2]> =
            places.map(|tile| ["x", "y"].map(|axis| measure(field(&tile, axis)))).collect();
        let [width, height] = [(0, "width"), (1, "height")].map(|(axis, side)| {
            field(&sheet, side)
                .as_f64()
                .unwrap_or_else(|| places.iter().fold(300.0, |most, at| (1.1 * at[axis]).max(most)))
        });
        let dots: String = places.iter().map(|&[x, y]| format!("M{} {}h0", number(x), number(y))).collect();
        let dots = |colour, share: f64| {
            svg("path", "")
                .attr("d", dots.clone())
                .attr("stroke", colour)
                .attr("stroke-width", number(share * width.max(height)))
        };
        let url = picture.and_then(|file| ObjectUrl::of_picture(file).ok());
        let ground = board_svg::ground(url.as_ref().map(|url| url.as_str().to_owned()), width, height);
        on_cleanup(move || drop(url));
        svg("svg", "thumbnail")
            .attr("viewBox", board_svg::view_box(width, height))
            .attr("aria-hidden", "true")
            .attr("stroke-linecap", "round")
            .child(ground)
            .children([dots("#2d2145", 0.036), dots("#fff", 0.024)])
    }

    /// The board's file, and its pictures. In a world's, each map names its own.
    pub async fn files(&self) -> Result<Vec<File>, Error> {
        let file =
            |contents: JsValue, name: &str| File::new_with_u8_array_sequence(&Array::of1(&contents), name);
        let stored = storage::get(&Keys::of(self.id).picture).await?.unwrap_or_default();
        let (mut files, mut rest) = (Vec::new(), &stored[..]);
        for (index, (map, part)) in self
            .maps()
            .iter()
            .zip(field(&self.record, "pictures").dyn_into::<Array>().unwrap_or_default())
            .enumerate()
        {
            if let Some(picture) =
                field(&part, "bytes").as_f64().and_then(|bytes| rest.split_off(..bytes as usize))
            {
                let name = format!("map {index}");
                Reflect::set(&map, &"image".into(), &name.as_str().into())?;
                files.push(file(Uint8Array::from(picture).into(), &name)?);
            }
        }
        if !rest.is_empty() {
            files.push(file(Uint8Array::from(rest).into(), "picture")?);
        }
        files.push(file(JSON::stringify(&field(&self.record, "board"))?.into(), "board")?);
        Ok(files)
    }

    fn maps(&self) -> Array {
        self.stated("maps").dyn_into().unwrap_or_default()
    }

    fn stated(&self, key: &str) -> JsValue {
        field(&field(&self.record, "board"), key)
    }

    fn tiles(&self) -> Array {
        self.stated("tiles").dyn_into().unwrap_or_default()
    }
}
