//! A site's picture: coloured pencil and a blue pen on a page of a notebook.

use image::imageops::FilterType;
use image::{Rgb, RgbImage};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::doodles::{self, INK};
use super::field::{Field, noise, ramp};
use super::island::{BEACH, CRAGS, FIELDS};
use super::site::{Land, SQUARE_PX, Site, corner_of};
use crate::Point;

type Colour = [f64; 3];

const PAPER: Colour = [252.0, 248.0, 234.0];
const RULE: Colour = [120.0, 165.0, 215.0];
const MARGIN: Colour = [232.0, 110.0, 120.0];
const MARGIN_PX: u32 = 72;
const SEA: Colour = [60.0, 165.0, 220.0];
const SAND: Colour = [250.0, 212.0, 120.0];
const MEADOW: Colour = [140.0, 200.0, 80.0];
const FOREST: Colour = [50.0, 150.0, 85.0];
const CROPS: [Colour; 3] = [[240.0, 195.0, 60.0], [185.0, 205.0, 70.0], [215.0, 160.0, 90.0]];
const STONE: Colour = [150.0, 135.0, 130.0];
const ROCK: Colour = [84.0, 78.0, 112.0];
const FLOOR: Colour = [240.0, 205.0, 150.0];
const EARTH: Colour = [125.0, 90.0, 50.0];
/// A contour is drawn at each so many tenths of a tile's radius.
const CONTOUR: f64 = 9.0;
/// Round a handmade area, the old picture fades into the new over this many pixels.
const SEAM_PX: f64 = 24.0;

pub(super) fn paint(land: &Land) -> RgbImage {
    let (width, height) = (land.site.size().width as u32, land.site.size().height as u32);
    let Some(mut page) = Pixmap::new(width, height) else { return RgbImage::new(width, height) };
    let shade = pencil(land);
    for (index, pixel) in (0..).zip(page.pixels_mut()) {
        let [red, green, blue] = shade(index % width, index / width).map(|part| part as u8);
        *pixel = PremultipliedColorU8::from_rgba(red, green, blue, u8::MAX).unwrap_or(*pixel);
    }
    doodles::draw(&mut page, land);

    let old = land.kept.picture.as_ref().and_then(|picture| image::load_from_memory(picture.file()).ok());
    let old = old.map(|old| old.resize_exact(width, height, FilterType::Triangle).into_rgb8());
    RgbImage::from_fn(width, height, |x, y| {
        let new = page.pixels()[(y * width + x) as usize];
        let new = [new.red(), new.green(), new.blue()];
        let Some((old, (away, _))) = old.as_ref().zip(land.kept.nearest(Point::new(x.into(), y.into())))
        else {
            return Rgb(new);
        };
        Rgb(mix(old[(x, y)].0.map(f64::from), new.map(f64::from), ramp(away, 0.0, SEAM_PX))
            .map(|part| part.round() as u8))
    })
}

/// The colour of each pixel, before the doodles.
fn pencil(land: &Land) -> impl Fn(u32, u32) -> Colour {
    let (relief, is_island) = (&land.scenery.relief, land.site == Site::Island);
    let heights = Field::new(relief.grid(), |at| relief.at(corner_of(at)).into());
    let [strokes, sway_x, sway_y] =
        [(0, 1.0), (1, 26.0), (2, 26.0)].map(|(offset, px)| noise(land.seed.wrapping_add(offset), px, 1));
    move |x, y| {
        let true_place = Point::new(x.into(), y.into());
        // A hand does not draw straight.
        let sway = if is_island { 4.0 } else { 1.6 };
        let at = true_place.moved(sway * sway_x(true_place), sway * sway_y(true_place));
        let (dry, wooded, height) = (land.dry.at(at), land.wooded.at(at), heights.at(at));
        let (colour, weight, slant) = match () {
            () if !is_island && dry > 0.0 => (FLOOR, 0.5, 1.0),
            () if !is_island => (ROCK, 0.5 + 0.3 * ramp(dry, -0.7, 0.0), -1.0),
            () if dry < 0.0 => (SEA, 0.14 + 0.52 * ramp(dry, -0.42, 0.0), 0.12),
            () if dry < BEACH => (SAND, 0.7, 1.0),
            () if wooded < FIELDS && height < 0.7 * CRAGS => crop(at),
            () => (
                mix(
                    mix(MEADOW, FOREST, ramp(wooded, -0.06, 0.06)),
                    STONE,
                    ramp(height, CRAGS - 6.0, CRAGS + 4.0),
                ),
                0.72,
                1.0,
            ),
        };
        // Strokes are long one way and thin the other.
        let stroke = strokes(Point::new((at.x - slant * at.y) / 60.0, (at.y + slant * at.x) / 6.5));
        let mut pixel = mix(paper(x, y, is_island), colour, (weight + 0.15 * stroke).clamp(0.0, 1.0));

        // How much of the pixel lies on a line of this width, along which a field has this value.
        let on_line = |field: &Field, off_by: f64, width: f64| {
            let [right, down] = [(3.0, 0.0), (0.0, 3.0)]
                .map(|(x, y)| (field.at(at.moved(x, y)) - field.at(at.moved(-x, -y))) / 6.0);
            ramp(
                off_by.abs() / (right * right + down * down).sqrt().max(1e-9),
                width / 2.0 + 0.8,
                width / 2.0 - 0.6,
            )
        };
        if is_island && dry > BEACH {
            pixel =
                mix(pixel, EARTH, 0.38 * on_line(&heights, height.rem_euclid(CONTOUR) - CONTOUR / 2.0, 1.2));
        } else if is_island && (-0.12..-0.03).contains(&dry) {
            pixel = mix(
                pixel,
                PAPER,
                0.8 * on_line(&land.dry, dry + 0.06, 3.0) * ramp(sway_x(true_place), -0.4, -0.1),
            );
        }
        if dry.abs() < 0.2 {
            pixel = mix(pixel, INK.map(f64::from), 0.9 * on_line(&land.dry, dry, 2.8 + 0.6 * stroke));
        }
        pixel
    }
}

/// Ruled for the island, and squared for the caves.
fn paper(x: u32, y: u32, is_ruled: bool) -> Colour {
    let is_rule = |pixels: u32| pixels % (SQUARE_PX as u32) < 2;
    match () {
        () if (MARGIN_PX..MARGIN_PX + 2).contains(&x) && is_ruled => mix(PAPER, MARGIN, 0.8),
        () if is_rule(y) || (is_rule(x) && !is_ruled) => mix(PAPER, RULE, 0.5),
        () => PAPER,
    }
}

/// Fields lie in plots, each with a colour and a slant of its own, and hedges between them.
fn crop(at: Point) -> (Colour, f64, f64) {
    let (across, down) = ((at.x + 0.25 * at.y) / 90.0, (at.y - 0.25 * at.x + 500.0) / 64.0);
    if across.fract() < 0.04 || down.fract() < 0.055 {
        return (FOREST, 0.7, 1.0);
    }
    let plot = across as usize * 2 + down as usize * (1 + across as usize % 2);
    (CROPS[plot % CROPS.len()], 0.68, if plot.is_multiple_of(2) { 0.25 } else { -1.2 })
}

fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|part| from[part] + (to[part] - from[part]) * share)
}
