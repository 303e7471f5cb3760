//! Thin colour edges, placed to a fraction of a pixel and indexed by position.

use std::ops::Range;

use crate::detect::finder::raster::Raster;

/// The gradient filter's answer to a step of one level.
const GAIN: f32 = 48.0;
/// The least contrast of an edge, in levels of 255, on a clean picture and on the noisiest.
const LEAST_CONTRAST: Range<f32> = 3.0..14.0;
/// An edge is this many times steeper than the picture's calmest quarter, which is taken for noise.
const ABOVE_NOISE: f32 = 3.0;
/// Pixels at the border that the filter cannot reach.
const MARGIN: usize = 2;
/// No edge is found this near the border.
pub(super) const BLIND_BORDER_PX: f32 = MARGIN as f32 + 1.0;

/// A point on an edge, in its raster's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct EdgePoint {
    pub x: f32,
    pub y: f32,
    /// The unit normal, toward the lighter side.
    pub nx: f32,
    pub ny: f32,
    /// In levels of 255.
    pub contrast: f32,
}

/// The edge points of one raster, row by row.
pub(super) struct Edges {
    pub points: Vec<EdgePoint>,
    pub width: usize,
    pub height: usize,
    /// For each run of 64 pixels: which hold a point, and how many points come before the run.
    runs: Vec<(u64, u32)>,
    runs_per_row: usize,
}

impl Edges {
    pub fn of(raster: &Raster) -> Self {
        let (width, height) = (raster.width, raster.height);
        let runs_per_row = width / 64 + 1;
        let mut runs = vec![(0, 0); runs_per_row * height];
        let mut points = Vec::with_capacity(width * height / 8);
        let mut rows = [(); 3].map(|()| GradientRow::new(width));
        let least_energy = (least_contrast(raster, &mut rows[0]) * GAIN).powi(2);
        let mut crests = vec![0_u8; runs_per_row * 64];
        for y in MARGIN..height.saturating_sub(MARGIN) {
            rows.rotate_left(1);
            rows[2].fill(raster, y);
            if y < MARGIN + 2 {
                continue;
            }
            mark_crests(&rows, least_energy, &mut crests);
            for (run, flags) in crests.as_chunks::<64>().0.iter().enumerate() {
                let mut bits = pack(flags);
                runs[(y - 1) * runs_per_row + run] = (bits, points.len() as u32);
                while bits != 0 {
                    points.push(edge_point(&rows, run * 64 + bits.trailing_zeros() as usize, y - 1));
                    bits &= bits - 1;
                }
            }
        }
        Self { points, width, height, runs, runs_per_row }
    }

    /// The index of the point in a pixel, if it holds one.
    pub fn at(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (x as usize, y as usize);
        let holds = x < self.width
            && y < self.height
            && self.runs[y * self.runs_per_row + x / 64].0 >> (x % 64) & 1 == 1;
        holds.then(|| self.count_before(x, y))
    }

    /// The indices of the points within `reach` of a centre, and of a few just beyond.
    pub fn within(&self, x: f32, y: f32, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let rows = (y - reach) as usize..((y + reach + 1.0) as usize).min(self.height);
        rows.map(move |row| {
            let half = (reach * reach - (row as f32 + 0.5 - y).powi(2)).max(0.0).sqrt();
            let [left, right] = [x - half, x + half + 1.0].map(|end| (end as usize).min(self.width));
            self.count_before(left, row)..self.count_before(right, row)
        })
    }

    fn count_before(&self, x: usize, y: usize) -> usize {
        let (bits, before) = self.runs[y * self.runs_per_row + x / 64];
        (before + (bits & ((1 << (x % 64)) - 1)).count_ones()) as usize
    }
}

/// The smoothed gradient of one row, in each channel.
struct GradientRow {
    dx: [Vec<i16>; 3],
    dy: [Vec<i16>; 3],
    /// The squared gradient, summed over the channels.
    energy: Vec<f32>,
    /// The part of `energy` that lies along the row.
    energy_x: Vec<f32>,
    smoothed: Vec<i16>,
    differenced: Vec<i16>,
}

impl GradientRow {
    fn new(width: usize) -> Self {
        let row = || vec![0; width];
        Self {
            dx: [row(), row(), row()],
            dy: [row(), row(), row()],
            energy: vec![0.0; width],
            energy_x: vec![0.0; width],
            smoothed: row(),
            differenced: row(),
        }
    }

    /// Applies the 5×5 Sobel filter. Slices of one known length let the loops compile to vector code.
    fn fill(&mut self, raster: &Raster, y: usize) {
        let width = raster.width;
        let inner = width - 2 * MARGIN;
        for (channel, plane) in raster.planes.iter().enumerate() {
            let row = |offset: usize| &plane[(y + offset - MARGIN) * width..][..width];
            let (a, b, c, d, e) = (row(0), row(1), row(2), row(3), row(4));
            let (smoothed, differenced) = (&mut self.smoothed[..width], &mut self.differenced[..width]);
            for x in 0..width {
                let taps = [a[x].into(), b[x].into(), c[x].into(), d[x].into(), e[x].into()];
                (smoothed[x], differenced[x]) = (smooth(taps), difference(taps));
            }
            filter(smoothed, &mut self.dx[channel][MARGIN..][..inner], difference);
            filter(differenced, &mut self.dy[channel][MARGIN..][..inner], smooth);
        }
        sum_squares(&self.dx, &mut self.energy_x);
        sum_squares(&self.dy, &mut self.energy);
        self.energy.iter_mut().zip(&self.energy_x).for_each(|(energy, along)| *energy += along);
    }
}

fn smooth([a, b, c, d, e]: [i16; 5]) -> i16 {
    a + 4 * (b + d) + 6 * c + e
}

fn difference([a, b, _, d, e]: [i16; 5]) -> i16 {
    e - a + 2 * (d - b)
}

fn filter(input: &[i16], output: &mut [i16], kernel: impl Fn([i16; 5]) -> i16) {
    output.iter_mut().zip(input.array_windows()).for_each(|(value, &taps)| *value = kernel(taps));
}

fn sum_squares([a, b, c]: &[Vec<i16>; 3], sums: &mut [f32]) {
    let square = |value: i16| i32::from(value) * i32::from(value);
    for (((sum, &a), &b), &c) in sums.iter_mut().zip(a).zip(b).zip(c) {
        *sum = (square(a) + square(b) + square(c)) as f32;
    }
}

fn least_contrast(raster: &Raster, scratch: &mut GradientRow) -> f32 {
    let mut energies = Vec::new();
    for y in (MARGIN..raster.height - MARGIN).step_by(raster.height / 24 + 1) {
        scratch.fill(raster, y);
        energies.extend(scratch.energy.iter().step_by(5));
    }
    let noise = super::quantile(energies, 0.25).sqrt() / GAIN;
    (noise * ABOVE_NOISE).clamp(LEAST_CONTRAST.start, LEAST_CONTRAST.end)
}

/// Flags the pixels of the middle row where the gradient is steeper than on either side of the edge.
fn mark_crests([above, row, below]: &[GradientRow; 3], least_energy: f32, crests: &mut [u8]) {
    let first = MARGIN + 1;
    let count = row.energy.len() - 2 * first;
    let (up, down) = (&above.energy[first..][..count], &below.energy[first..][..count]);
    let (left, right) = (&row.energy[first - 1..][..count], &row.energy[first + 1..][..count]);
    let (energy, energy_x) = (&row.energy[first..][..count], &row.energy_x[first..][..count]);
    let crests = &mut crests[first..][..count];
    for x in 0..count {
        let (here, upright) = (energy[x], energy_x[x] * 2.0 >= energy[x]);
        let along_row = upright & (here > left[x]) & (here >= right[x]);
        let along_column = !upright & (here > up[x]) & (here >= down[x]);
        crests[x] = u8::from((here > least_energy) & (along_row | along_column));
    }
}

/// Packs flags of 0 or 1 into bits; the product gathers the low bits of eight bytes in its top byte.
fn pack(flags: &[u8; 64]) -> u64 {
    let bytes = flags.as_chunks::<8>().0.iter().rev();
    bytes.fold(0, |bits, &eight| {
        bits << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

fn edge_point([above, row, below]: &[GradientRow; 3], x: usize, y: usize) -> EdgePoint {
    let gradients = [0, 1, 2].map(|channel| (f32::from(row.dx[channel][x]), f32::from(row.dy[channel][x])));
    let (energy, xx) = (row.energy[x], row.energy_x[x]);
    let xy: f32 = gradients.iter().map(|(dx, dy)| dx * dy).sum();
    let upright = xx * 2.0 >= energy;
    // The larger row of the structure tensor is its main axis, wherever the channels agree on one.
    let (nx, ny) = if upright { (xx, xy) } else { (xy, energy - xx) };
    // Brightness gives the sign, unless the edge is nearly all colour.
    let slope = |channel: usize| gradients[channel].0 * nx + gradients[channel].1 * ny;
    let unit = (1.0 / (nx * nx + ny * ny).sqrt()).copysign(8.0 * slope(0) + slope(1) + 0.5 * slope(2));
    let (before, after) =
        if upright { (row.energy[x - 1], row.energy[x + 1]) } else { (above.energy[x], below.energy[x]) };
    let shift = 0.5 * (after - before) / ((energy - before) + (energy - after));
    let (shift_x, shift_y) = if upright { (shift, 0.0) } else { (0.0, shift) };
    EdgePoint {
        x: x as f32 + 0.5 + shift_x,
        y: y as f32 + 0.5 + shift_y,
        nx: nx * unit,
        ny: ny * unit,
        contrast: energy.sqrt() / GAIN,
    }
}
