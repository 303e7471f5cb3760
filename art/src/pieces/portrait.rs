//! A small software renderer for the pieces' still pictures.

use image::{Rgba, RgbaImage};

use super::model::{Model, shaded};
use super::shape::{Vector, area_vector, dot, unit};
use crate::palette::Colour;

/// Samples along each side of a pixel, which smooth the edges.
const SAMPLES: u32 = 3;
/// Degrees: a three-quarter view from a little above.
const VIEW_YAW: f64 = 34.0;
const VIEW_PITCH: f64 = 16.0;
/// Towards the light, from the viewer's upper left.
const LIGHT: Vector = [-0.35, 0.72, 0.6];
/// The share of the picture's side that the piece fills.
const FILL: f64 = 0.92;

fn lit(colour: Colour, normal: Vector) -> Colour {
    let light = dot(normal, LIGHT) - 0.58;
    if light > 0.0 { colour.lighter(light * 0.55) } else { colour.darker(-light * 0.4) }
}

/// For each sample, row by row, the depth and colour of the nearest face.
struct Samples {
    side: u32,
    nearest: Vec<Option<(f64, Colour)>>,
}

impl Samples {
    fn draw(&mut self, [a, b, c]: [Vector; 3], colour: Colour) {
        let edge =
            |p: Vector, q: Vector, x: f64, y: f64| (q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0]);
        let span = |i: usize| a[i].min(b[i]).min(c[i]) as u32..=a[i].max(b[i]).max(c[i]) as u32;
        let area = edge(a, b, c[0], c[1]);
        for row in span(1) {
            for column in span(0) {
                let (x, y) = (f64::from(column) + 0.5, f64::from(row) + 0.5);
                let (u, v) = (edge(b, c, x, y) / area, edge(c, a, x, y) / area);
                let depth = u * a[2] + v * b[2] + (1.0 - u - v) * c[2];
                let sample = &mut self.nearest[(row * self.side + column) as usize];
                if u >= 0.0 && v >= 0.0 && u + v <= 1.0 && sample.is_none_or(|(nearest, _)| depth > nearest) {
                    *sample = Some((depth, colour));
                }
            }
        }
    }

    fn pixel(&self, x: u32, y: u32) -> Rgba<u8> {
        let (mut sum, mut hits) = ([0; 3], 0);
        for i in 0..SAMPLES * SAMPLES {
            let index = (y * SAMPLES + i / SAMPLES) * self.side + x * SAMPLES + i % SAMPLES;
            if let Some((_, colour)) = self.nearest[index as usize] {
                sum.iter_mut().zip(colour.channels()).for_each(|(sum, part)| *sum += u32::from(part));
                hits += 1;
            }
        }
        let [red, green, blue] = sum.map(|sum| (sum / hits.max(1)) as u8);
        Rgba([red, green, blue, (255 * hits / (SAMPLES * SAMPLES)) as u8])
    }
}

/// The piece on a transparent square of `side` pixels.
pub(crate) fn portrait(model: &Model, side: u32) -> RgbaImage {
    let mut faces = Vec::new();
    for (shape, colour) in &model.parts {
        let seen = shape.clone().yaw(VIEW_YAW).pitch(VIEW_PITCH);
        for (&upright, triangle) in shape.0.iter().zip(seen.0) {
            let normal = unit(area_vector(triangle));
            if normal[2] > 0.0 {
                // The lowest corner, unlike the mean, is the same for both halves of a quad.
                let height = upright.iter().map(|point| point[1]).fold(f64::MAX, f64::min);
                faces.push((triangle, lit(shaded(*colour, height), normal)));
            }
        }
    }
    let bounds = |axis: usize| {
        let values = faces.iter().flat_map(|(triangle, _)| triangle.map(|point| point[axis]));
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    };
    let ((left, right), (bottom, top)) = (bounds(0), bounds(1));
    let mut samples = Samples { side: side * SAMPLES, nearest: vec![None; (side * SAMPLES).pow(2) as usize] };
    let size = f64::from(samples.side);
    let scale = size * FILL / (right - left).max(top - bottom);
    let project = |[x, y, z]: Vector| {
        [size / 2.0 + (x - (left + right) / 2.0) * scale, size * (1.0 + FILL) / 2.0 - (y - bottom) * scale, z]
    };
    for (triangle, colour) in faces {
        samples.draw(triangle.map(project), colour);
    }
    RgbaImage::from_fn(side, side, |x, y| samples.pixel(x, y))
}
