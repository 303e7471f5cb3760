//! The picture as planes of brightness and colour, at a chosen reduction.

/// What shows through transparent pixels: light, as paper is, but not so light that white tiles vanish.
const BACKDROP: u16 = 224;

/// Brightness, red against green, and blue against yellow, each from 0 to 255.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Colour(pub [f32; 3]);

impl Colour {
    pub fn distance(self, other: Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
    }

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (mut sum, mut count) = ([0.0; 3], 0.0_f32);
        for colour in colours {
            sum = std::array::from_fn(|channel| sum[channel] + colour.0[channel]);
            count += 1.0;
        }
        Self(sum.map(|total| total / count.max(1.0)))
    }

    pub fn median(colours: &[Self]) -> Self {
        Self(std::array::from_fn(|channel| super::median(colours.iter().map(|colour| colour.0[channel]))))
    }
}

/// One size of the picture. It is never empty.
pub(crate) struct Raster {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's own pixels lie along one of these.
    pub scale: f32,
    /// The channels of [`Colour`], row by row.
    pub planes: [Vec<u8>; 3],
}

impl Raster {
    /// Flattens `rgba` and averages squares of `factor` pixels a side.
    pub fn from_rgba(rgba: &[u8], full_width: usize, factor: usize) -> Self {
        let (width, height) = (full_width / factor, rgba.len() / 4 / full_width / factor);
        let mut planes = [(); 3].map(|()| Vec::with_capacity(width * height));
        let (mut flattened, mut averaged) = (Vec::new(), vec![0; width * 4]);
        let mut sums = vec![0_u16; full_width * 4];
        for rows in rgba.chunks_exact(full_width * 4 * factor) {
            let rows = flatten(rows, &mut flattened);
            let row = if factor == 1 { rows } else { average(rows, factor, &mut sums, &mut averaged) };
            let pixels = row.as_chunks::<4>().0.iter().map(|&pixel| {
                let word = u32::from_le_bytes(pixel);
                (word & 255, word >> 8 & 255, word >> 16 & 255)
            });
            planes[0].extend(pixels.clone().map(|(r, g, b)| ((r + 2 * g + b + 2) / 4) as u8));
            planes[1].extend(pixels.clone().map(|(r, g, _)| ((256 + r - g) / 2) as u8));
            planes[2].extend(pixels.map(|(r, g, b)| ((512 + 2 * b - r - g) / 4) as u8));
        }
        Self { width, height, scale: factor as f32, planes }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let planes = self.planes.each_ref().map(|plane| {
            let mut half = Vec::with_capacity(width * height);
            for rows in plane.chunks_exact(self.width * 2) {
                let (upper, lower) = rows.split_at(self.width);
                half.extend(upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0).map(|(&a, &b)| {
                    let (a, b) = (u16::from_le_bytes(a), u16::from_le_bytes(b));
                    (((a & 255) + (a >> 8) + (b & 255) + (b >> 8) + 2) / 4) as u8
                }));
            }
            half
        });
        Self { width, height, scale: self.scale * 2.0, planes }
    }

    /// In red, green and blue again.
    pub fn to_rgb(&self) -> image::RgbImage {
        image::RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            let [bright, red, blue] =
                self.planes.each_ref().map(|plane| i32::from(plane[y as usize * self.width + x as usize]));
            let (red, blue) = (2 * red - 256, 4 * blue - 512);
            let green = bright - (3 * red + blue) / 8;
            image::Rgb([green + red, green, green + (red + blue) / 2].map(|value| value.clamp(0, 255) as u8))
        })
    }

    /// In the picture's own pixels.
    pub fn longer_side(&self) -> f32 {
        self.width.max(self.height) as f32 * self.scale
    }

    /// The colour at a point given in the picture's own pixels; beyond the border, the border's.
    pub fn colour_at(&self, x: f32, y: f32) -> Colour {
        let column = ((x / self.scale) as usize).min(self.width - 1);
        let row = ((y / self.scale) as usize).min(self.height - 1);
        Colour(self.planes.each_ref().map(|plane| f32::from(plane[row * self.width + column])))
    }

    /// The colours at evenly spaced points of a circle.
    pub fn colours_around<const N: usize>(&self, x: f32, y: f32, radius: f32) -> [Colour; N] {
        let (sin, cos) = (std::f32::consts::TAU / N as f32).sin_cos();
        let (mut dx, mut dy) = (radius, 0.0);
        std::array::from_fn(|_| {
            (dx, dy) = (dx * cos - dy * sin, dx * sin + dy * cos);
            self.colour_at(x + dx, y + dy)
        })
    }
}

fn flatten<'a>(rgba: &'a [u8], buffer: &'a mut Vec<u8>) -> &'a [u8] {
    let pixels = rgba.as_chunks::<4>().0;
    if pixels.iter().fold(u32::MAX, |all, &pixel| all & u32::from_le_bytes(pixel)) >> 24 == 255 {
        return rgba;
    }
    buffer.resize(rgba.len(), 0);
    for (flat, pixel) in buffer.as_chunks_mut::<4>().0.iter_mut().zip(pixels) {
        let alpha = u16::from(pixel[3]);
        *flat = pixel.map(|value| ((u16::from(value) * alpha + BACKDROP * (255 - alpha)) / 255) as u8);
    }
    buffer
}

/// Averages `factor` rows into one, `factor` times narrower.
fn average<'a>(rows: &[u8], factor: usize, sums: &mut [u16], averaged: &'a mut [u8]) -> &'a [u8] {
    sums.fill(0);
    for row in rows.chunks_exact(sums.len()) {
        sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
    }
    let share = (1 << 16) / (factor * factor) as u32;
    let squares = sums.as_chunks::<4>().0.chunks_exact(factor);
    for (pixel, columns) in averaged.as_chunks_mut::<4>().0.iter_mut().zip(squares) {
        let total = columns
            .iter()
            .fold([0; 4], |total: [u32; 4], column| std::array::from_fn(|i| total[i] + u32::from(column[i])));
        *pixel = total.map(|sum| ((sum * share + (1 << 15)) >> 16) as u8);
    }
    averaged
}
