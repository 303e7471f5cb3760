//! A piece as painted shapes, and its OBJ, MTL and texture.

use std::io::Cursor;

use image::{ImageFormat, ImageResult, Rgb, RgbImage};

use super::shape::{Shape, Vector, area_vector, unit};
use crate::palette::Colour;

/// The texture's side, in pixels. Each colour has an upright stripe, darker towards the foot.
const TEXTURE_SIDE: u32 = 128;
/// In pixels: wide enough that filtering never reaches the next colour.
const STRIPE_WIDTH: u32 = 16;

#[derive(Default)]
pub(crate) struct Model {
    pub(super) parts: Vec<(Shape, Colour)>,
}

/// The colour as painted at `height`: a piece looks grounded when its foot is darker.
pub(super) fn shaded(colour: Colour, height: f64) -> Colour {
    colour.darker(0.16 * (1.0 - height).clamp(0.0, 1.0).powi(2))
}

/// The lines of one kind in an OBJ file, each written once.
#[derive(Default)]
struct Lines(Vec<String>);

impl Lines {
    /// Returns the line's number, from 1.
    fn number(&mut self, keyword: &str, values: &[f64]) -> usize {
        // Adding zero turns -0 into 0, so that the text is the same on every machine.
        let values = values.iter().map(|value| format!(" {}", (value * 1e3 + 1e-6).round() / 1e3 + 0.0));
        let line = format!("{keyword}{}\n", values.collect::<String>());
        1 + self.0.iter().position(|known| *known == line).unwrap_or_else(|| {
            self.0.push(line);
            self.0.len() - 1
        })
    }
}

impl Model {
    pub(super) fn add(&mut self, colour: Colour, shape: Shape) {
        self.parts.push((shape, colour));
    }

    /// Adds the shape and its twin on the other side.
    pub(super) fn pair(&mut self, colour: Colour, shape: Shape) {
        self.add(colour, shape.clone().mirrored());
        self.add(colour, shape);
    }

    /// Scaled about the origin, so that its greatest width or its height is 1.
    pub(super) fn filling_unit_box(self) -> Self {
        let points = self.parts.iter().flat_map(|(shape, _)| shape.0.as_flattened());
        let size = points.map(|[x, y, z]| y.max(2.0 * x.abs()).max(2.0 * z.abs())).fold(0.0, f64::max);
        Self {
            parts: self.parts.into_iter().map(|(shape, colour)| (shape.scaled(1.0 / size), colour)).collect(),
        }
    }

    /// An OBJ without a texture, whose materials are those of `library`. Faces that lie on the ground are left out.
    pub(crate) fn coloured_obj(&self, id: &str, library: &str) -> String {
        let (mut points, mut normals, mut faces) = (Lines::default(), Lines::default(), String::new());
        for (shape, colour) in &self.parts {
            faces += &format!("usemtl c{:06x}\n", colour.0);
            for &triangle in shape.0.iter().filter(|triangle| triangle.iter().any(|point| point[1] > 1e-6)) {
                let normal = normals.number("vn", &unit(area_vector(triangle)));
                let [a, b, c] = triangle.map(|point: Vector| points.number("v", &point));
                faces += &format!("f {a}//{normal} {b}//{normal} {c}//{normal}\n");
            }
        }
        format!("mtllib {library}.mtl\no {id}\n{}{faces}", [points.0, normals.0].concat().concat())
    }

    fn stripes(&self) -> Vec<Colour> {
        let mut stripes = Vec::new();
        for (_, colour) in &self.parts {
            if !stripes.contains(colour) {
                stripes.push(*colour);
            }
        }
        assert!(stripes.len() as u32 * STRIPE_WIDTH <= TEXTURE_SIDE, "too many colours for the texture");
        stripes
    }

    pub(crate) fn obj(&self, id: &str) -> String {
        let (mut points, mut uvs, mut normals) = (Lines::default(), Lines::default(), Lines::default());
        let mut faces = String::new();
        for (stripe, colour) in (0..).zip(self.stripes()) {
            let u = (f64::from(stripe) + 0.5) * f64::from(STRIPE_WIDTH) / f64::from(TEXTURE_SIDE);
            for &triangle in self.parts.iter().filter(|part| part.1 == colour).flat_map(|part| &part.0.0) {
                let normal = normals.number("vn", &unit(area_vector(triangle)));
                let [a, b, c] = triangle.map(|point: Vector| {
                    let uv = uvs.number("vt", &[u, point[1].clamp(0.05, 0.95)]);
                    format!("{}/{uv}/{normal}", points.number("v", &point))
                });
                faces += &format!("f {a} {b} {c}\n");
            }
        }
        let vertices = [points.0, uvs.0, normals.0].concat().concat();
        format!("mtllib {id}.mtl\no {id}\n{vertices}usemtl {id}\n{faces}")
    }

    pub(crate) fn mtl(id: &str) -> String {
        format!("newmtl {id}\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {id}.png\n")
    }

    pub(crate) fn texture(&self) -> ImageResult<Vec<u8>> {
        let stripes = self.stripes();
        let texture = RgbImage::from_fn(TEXTURE_SIDE, TEXTURE_SIDE, |x, y| {
            let colour = stripes[(x / STRIPE_WIDTH) as usize % stripes.len()];
            Rgb(shaded(colour, 1.0 - f64::from(y) / f64::from(TEXTURE_SIDE)).channels())
        });
        let mut png = Cursor::new(Vec::new());
        texture.write_to(&mut png, ImageFormat::Png)?;
        Ok(png.into_inner())
    }
}
