//! Draws board pictures, and spoils them as cameras and codecs do.

use std::f32::consts::TAU;

use fastrand::Rng;
use ggboard_editor::detect::{Detection, detect};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Rgb, RgbImage, imageops};

pub type Point = (f32, f32);
pub type Colour = [u8; 3];

pub const WHITE: Colour = [255; 3];
pub const BLACK: Colour = [15; 3];
pub const GRASS: Colour = [120, 175, 95];

pub fn distance(a: Point, b: Point) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// Tiles `step` apart along a line that winds down a picture in rows `gap` apart.
pub fn winding((width, height): Point, step: f32, gap: f32) -> Vec<Point> {
    let (left, right) = (step + gap / 2.0, width - step - gap / 2.0);
    let rows = ((height - 2.0 * step) / gap) as usize + 1;
    let line = (0..rows).flat_map(|row| {
        let y = step + row as f32 * gap;
        let straight = (0..500).map(move |i| (left + (right - left) * i as f32 / 500.0, y));
        let bend = (0..if row + 1 < rows { 100 } else { 0 }).map(move |i| {
            let (sin, cos) = (i as f32 * TAU / 200.0).sin_cos();
            (right + sin * gap / 2.0, y + (1.0 - cos) * gap / 2.0)
        });
        straight.chain(bend).map(move |(x, y)| (if row % 2 == 0 { x } else { width - x }, y))
    });
    spaced(line, step)
}

/// Tiles `step` apart along a spiral that winds inward, its turns `gap` apart.
pub fn spiral(side: f32, step: f32, gap: f32) -> Vec<Point> {
    let polar = (0..).map(|i| i as f32 * 0.003).map(|angle| (side / 2.0 - step - gap * angle / TAU, angle));
    let line = polar.take_while(|(reach, _)| *reach > 0.7 * gap);
    spaced(
        line.map(|(reach, angle)| (side / 2.0 + reach * angle.cos(), side / 2.0 + reach * angle.sin())),
        step,
    )
}

fn spaced(line: impl Iterator<Item = Point>, step: f32) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for point in line {
        if points.last().is_none_or(|&last| distance(last, point) >= step) {
            points.push(point);
        }
    }
    points
}

pub struct Canvas {
    pub picture: RgbImage,
    pub rng: Rng,
}

impl Canvas {
    pub fn new((width, height): Point, ground: Colour, seed: u64) -> Self {
        Self {
            picture: RgbImage::from_pixel(width as u32, height as u32, Rgb(ground)),
            rng: Rng::with_seed(seed),
        }
    }

    /// Paints, within `reach` of `centre`, where `outside` is negative: the distance to a shape's edge.
    pub fn shape(&mut self, centre: Point, reach: f32, colour: Colour, outside: impl Fn(Point) -> f32) {
        let span =
            |middle: f32, side: u32| (middle - reach - 1.0) as u32..((middle + reach + 2.0) as u32).min(side);
        for y in span(centre.1, self.picture.height()) {
            for x in span(centre.0, self.picture.width()) {
                let cover =
                    (0.5 - outside((x as f32 + 0.5 - centre.0, y as f32 + 0.5 - centre.1))).clamp(0.0, 1.0);
                for (old, new) in self.picture[(x, y)].0.iter_mut().zip(colour) {
                    *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover).round() as u8;
                }
            }
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shape(centre, radius, colour, |(x, y)| x.hypot(y) - radius);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        self.shape(centre, radius + width, colour, |(x, y)| (x.hypot(y) - radius).abs() - width / 2.0);
    }

    pub fn square(&mut self, centre: Point, half: f32, corner: f32, colour: Colour) {
        self.shape(centre, half, colour, |(x, y)| {
            let (x, y) = (x.abs() - half + corner, y.abs() - half + corner);
            x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - corner
        });
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        for &[from, to] in points.array_windows() {
            let (dx, dy) = ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0);
            self.shape((from.0 + dx, from.1 + dy), dx.hypot(dy) + width, colour, |(x, y)| {
                let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(-1.0, 1.0);
                distance((x, y), (along * dx, along * dy)) - width / 2.0
            });
        }
    }

    /// Writes a number. The bowls of 6, 8 and 9 are true circles, which is the hardest case.
    pub fn number(&mut self, centre: Point, height: f32, number: usize, colour: Colour) {
        let (digits, unit) = (number.to_string(), height / 4.0);
        for (place, digit) in digits.bytes().enumerate() {
            let middle = centre.0 + (place as f32 - (digits.len() - 1) as f32 / 2.0) * 2.9 * unit;
            let at = |&(x, y): &Point| (middle + x * unit, centre.1 + y * unit);
            let (bowls, stroke): (&[Point], &[Point]) = match digit {
                b'0' => (&[], &[(0., -2.), (1., -1.), (1., 1.), (0., 2.), (-1., 1.), (-1., -1.), (0., -2.)]),
                b'1' => (&[], &[(-0.6, -1.4), (0.2, -2.), (0.2, 2.)]),
                b'2' => (&[], &[(-1., -1.4), (0., -2.), (1., -1.), (-1., 2.), (1., 2.)]),
                b'3' => (&[], &[(-1., -2.), (1., -2.), (0., -0.3), (1., 1.), (0., 2.), (-1., 1.6)]),
                b'4' => (&[], &[(0.6, 2.), (0.6, -2.), (-1., 0.8), (1., 0.8)]),
                b'5' => (&[], &[(1., -2.), (-1., -2.), (-1., -0.3), (1., 0.3), (0.6, 2.), (-1., 2.)]),
                b'6' => (&[(0., 1.)], &[(-0.9, 0.6), (0.5, -2.)]),
                b'7' => (&[], &[(-1., -2.), (1., -2.), (-0.4, 2.)]),
                b'8' => (&[(0., -1.), (0., 1.)], &[]),
                _ => (&[(0., -1.)], &[(0.9, -0.6), (-0.5, 2.)]),
            };
            bowls.iter().for_each(|bowl| self.ring(at(bowl), unit, 0.5 * unit, colour));
            self.line(&stroke.iter().map(at).collect::<Vec<_>>(), 0.5 * unit, colour);
        }
    }

    pub fn numbered_tiles(&mut self, centres: &[Point], radius: f32, paints: &[Colour], ink: Colour) {
        for (index, &centre) in centres.iter().enumerate() {
            self.disc(centre, radius, paints[index % paints.len()]);
            self.number(centre, 0.7 * radius, index + 1, ink);
        }
    }

    /// A ribbon through `centres`, each point of which belongs to the cell of the nearest.
    pub fn band(&mut self, centres: &[Point], width: f32, paints: &[Colour]) {
        self.line(centres, width + 5.0, BLACK);
        let mut ribbon = Self::new((self.picture.width() as f32, self.picture.height() as f32), BLACK, 0);
        ribbon.line(centres, width, WHITE);
        for (x, y, pixel) in
            self.picture.enumerate_pixels_mut().filter(|(x, y, _)| ribbon.picture[(*x, *y)].0 == WHITE)
        {
            let away = |index: usize| distance(centres[index], (x as f32, y as f32));
            let nearest = (0..centres.len()).min_by(|&a, &b| away(a).total_cmp(&away(b))).unwrap();
            let is_border =
                (0..centres.len()).any(|other| other != nearest && away(other) - away(nearest) < 2.5);
            pixel.0 = if is_border { BLACK } else { paints[nearest % paints.len()] };
        }
    }

    pub fn any_point(&mut self) -> Point {
        (self.rng.f32() * self.picture.width() as f32, self.rng.f32() * self.picture.height() as f32)
    }

    /// Scatters blocks, zigzags and numbers.
    pub fn clutter(&mut self, count: usize) {
        for index in 0..count {
            let (at, size) = (self.any_point(), 6.0 + 22.0 * self.rng.f32());
            let colour = [(); 3].map(|()| self.rng.u8(40..220));
            match index % 5 {
                0 | 1 => self.square(at, size, 1.0, colour),
                2 => self.number(at, size, index, BLACK),
                _ => {
                    let mut near = |middle: f32| middle + 5.0 * size * (self.rng.f32() - 0.5);
                    let zigzag = [(); 4].map(|()| (near(at.0), near(at.1)));
                    self.line(&zigzag, size / 7.0, colour);
                }
            }
        }
    }

    /// Blurs by `sigma` pixels, adds up to `noise` levels, and passes the picture through JPEG.
    pub fn spoil(&mut self, sigma: f32, noise: i8, quality: u8) {
        let mut picture = DynamicImage::from(std::mem::take(&mut self.picture)).blur(sigma).into_rgb8();
        picture
            .iter_mut()
            .for_each(|value| *value = value.saturating_add_signed(self.rng.i8(-noise..=noise)));
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality).encode_image(&picture).unwrap();
        self.picture = image::load_from_memory(&file).unwrap().into_rgb8();
    }

    pub fn resize(&mut self, across: f32, down: f32) {
        let (width, height) = (self.picture.width() as f32 * across, self.picture.height() as f32 * down);
        let picture = DynamicImage::from(std::mem::take(&mut self.picture));
        self.picture = picture.resize_exact(width as u32, height as u32, imageops::Triangle).into_rgb8();
    }

    pub fn detect(&self) -> Detection {
        let rgba = DynamicImage::from(self.picture.clone()).into_rgba8();
        detect(&rgba, rgba.width(), rgba.height())
    }
}
