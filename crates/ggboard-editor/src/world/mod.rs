//! A world from a seed: an island, a cave through its mountain, and a dragon's lair behind its castle.
//!
//! The trail is laid first, and the land is made to fit it, so every seed is valid. Only arithmetic and square roots
//! decide the board, so that one seed gives one board on every machine.

mod cave;
mod doodles;
mod events;
mod field;
mod handmade;
mod island;
mod lattice;
mod paint;
mod planting;
mod site;
mod tiles;
mod trail;

use std::rc::Rc;

use fastrand::Rng;
use ggboard_rules::model::{DieFile, Entry, List, MapFile, RulesFile, Wording};
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

use self::handmade::Handmade;
use self::site::{Land, RADIUS_PX, Site};
use crate::fields::pixels;
use crate::{Document, Map, Picture};

/// Of 100. Lower, the pen's lines get a halo.
const JPEG_QUALITY: u8 = 80;

/// A generated world, whose pictures are painted when they are asked for.
pub struct World {
    document: Document,
    /// Each with the place of its map.
    lands: Vec<(usize, Land)>,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self::anew(seed, &Document::default())
    }

    /// The same world from another seed. Its handmade areas stay as they are, and the trail runs through their tiles.
    /// So do maps that the author has added; and the rules, cards and questions stay.
    pub fn anew(seed: u64, old: &Document) -> Self {
        // Only `u32`s are drawn: a `usize` would differ between the browser and the command.
        let mut random = Rng::with_seed(seed);
        let mut document = old.clone();
        name(&mut document, seed);
        add_missing_maps(&mut document);
        let handmade = Handmade::of(&document);
        let trail = trail::lay(&handmade, &mut random);
        let events = events::deal(&trail, &mut random);
        tiles::replace(&mut document, &handmade.ids, &trail, &events);
        events::add_chests(&mut document);

        let mut lands = Vec::new();
        for site in Site::ALL {
            let Some((map, kept)) = handmade.on(site) else { continue };
            let land = match site {
                Site::Island => island::shape(&trail, &events, kept, &mut random),
                Site::Cave | Site::Lair => cave::dig(site, &trail, &events, kept, &mut random),
            };
            document.turn_to(map);
            document.put_picture(None);
            document.edit_map(|file| {
                let (light, fog) = (file.light.clone(), file.fog.clone());
                file.set_scenery(&land.scenery);
                (file.light, file.fog, file.image) = (light, fog, Entry::Absent);
                (file.width, file.height) = (pixels(site.size().width), pixels(site.size().height));
            });
            lands.push((map, land));
        }
        document.turn_to(0);
        Self { document, lands }
    }

    /// The board without the pictures that the generator draws.
    pub fn unpainted(&self) -> &Document {
        &self.document
    }

    /// Those pictures, each with the place of its map.
    pub fn pictures(&self) -> impl Iterator<Item = (usize, RgbImage)> {
        self.lands.iter().map(|(map, land)| (*map, paint::paint(land)))
    }

    /// The board with its pictures.
    pub fn painted(&self) -> Document {
        let mut document = self.document.clone();
        for (map, pixels) in self.pictures() {
            let mut file = Vec::new();
            let encoded = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&pixels);
            document.turn_to(map);
            document.put_picture(encoded.ok().and_then(|()| Picture::new(file).ok()).map(Rc::new));
            document.edit_sheet(|sheet| *sheet.image = Entry::null());
        }
        document.turn_to(0);
        document
    }
}

/// A name that the author has given stays.
fn name(document: &mut Document, seed: u64) {
    let old = document.name().shown("en");
    if old.is_empty() || old.strip_prefix("Island ").is_some_and(|seed| seed.parse::<u64>().is_ok()) {
        document.set_name(Some("en"), &format!("Island {seed}"));
        document.set_name(Some("pt"), &format!("Ilha {seed}"));
    }
}

fn add_missing_maps(document: &mut Document) {
    if document.is_blank() {
        document.set_radius(RADIUS_PX);
        document.edit_file(|file| {
            // The choice of a die is a way to reach for a chest, or to step over trouble.
            let dice = [6, 6].into_iter().map(DieFile::Sides).collect();
            file.rules = RulesFile { dice, keep_one: true.into(), ..RulesFile::default() }.into();
            file.maps = List::new().into();
        });
    } else {
        document.become_world();
        document.pin_tiles();
    }
    for site in Site::ALL.into_iter().filter(|site| site.map_in(document).is_none()).collect::<Vec<_>>() {
        let [en, pt] = site.name();
        let file = MapFile {
            id: Some(site.id().into()).into(),
            name: Wording::translated([("en", en), ("pt", pt)]).into(),
            light: Some(site.light()).filter(|&light| light != Default::default()).into(),
            fog: (site == Site::Cave).then_some(true).into(),
            ..MapFile::default()
        };
        document.maps.push(Rc::new(Map::new(file.into())));
    }
}
