//! Fits a slightly oval ring to the edges around a guessed circle, and grades how well they follow it.

use super::edges::{BLIND_BORDER_PX, EdgePoint, Edges};
use super::{Circle, ramp};

/// Sectors for each pixel of radius: as many as leaves an edge point in each, also along a diagonal.
const SECTORS_PER_PX: f32 = 4.0;
const FEWEST_SECTORS: usize = 12;
/// More sectors than this make a fit slower and no better.
const MOST_SECTORS: usize = 32;
/// The cosine of the most by which an edge's normal may miss the centre and still be looked at: 32°.
const RADIAL: f32 = 0.85;
/// A ring is dropped under this quality: chance reaches it on busy art.
const LEAST_QUALITY: f32 = 0.4;
/// The rounds of a fit: how far from the ring an edge may lie, in radii, and how much the ring resists
/// turning oval. It stays a circle until it has found its place.
const ROUNDS: [(f32, f32); 4] = [(0.25, 30.0), (0.16, 2.0), (0.1, 0.4), (0.07, 0.2)];

/// A circle that may be there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub circle: Circle,
    /// 1 if it is lighter outside the circle, -1 if inside, 0 if that is unknown.
    pub polarity: f32,
}

/// A round edge that is there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ring {
    pub circle: Circle,
    pub polarity: f32,
    /// From 0 to 1: the share of the ring that an edge follows, in place and in direction.
    pub quality: f32,
    /// The difference of the two axes over their sum.
    pub ovalness: f32,
    /// 0 on a circle, 1 on a square or a hexagon.
    pub angularity: f32,
    /// The median along the ring, in levels of 255.
    pub contrast: f32,
}

impl Ring {
    pub fn scaled(self, factor: f32) -> Self {
        Self { circle: self.circle.scaled(factor), ..self }
    }
}

/// A circle whose radius varies by `oval[0]·cos 2θ + oval[1]·sin 2θ`: an ellipse, to first order.
#[derive(Clone, Copy)]
struct Shape {
    circle: Circle,
    oval: [f32; 2],
}

/// An edge point as a shape sees it.
#[derive(Clone, Copy, Default)]
struct Sighting {
    /// The direction from the centre.
    cos: f32,
    sin: f32,
    /// How far outside the shape the point lies, in pixels.
    offset: f32,
}

/// Fits rings to the edges of one raster.
pub(super) struct Fitter<'a> {
    edges: &'a Edges,
    tried: Vec<bool>,
    /// The points around the current guess that face its centre, each with its sector.
    near: Vec<(usize, usize)>,
}

impl<'a> Fitter<'a> {
    pub fn new(edges: &'a Edges) -> Self {
        Self { edges, tried: vec![false; edges.points.len()], near: Vec::new() }
    }

    /// Whether a point lies on a good ring, or has served a guess.
    pub fn has_tried(&self, point: usize) -> bool {
        self.tried[point]
    }

    pub fn mark_tried(&mut self, points: &[usize]) {
        points.iter().for_each(|&point| self.tried[point] = true);
    }

    pub fn fit(&mut self, guess: Guess) -> Option<Ring> {
        let sectors = ((guess.circle.radius * SECTORS_PER_PX) as usize).clamp(FEWEST_SECTORS, MOST_SECTORS);
        let mut shape = Shape { circle: guess.circle, oval: [0.0; 2] };
        let mut gathered = shape.circle;
        self.gather(gathered, sectors)?;
        for (reach, stiffness) in ROUNDS {
            let reach = (reach * shape.circle.radius).max(0.8);
            shape = self.refit(shape, guess.polarity, reach, stiffness, sectors)?;
            let moved = shape.circle.distance(gathered) + (shape.circle.radius - gathered.radius).abs();
            if moved > 0.15 * gathered.radius {
                gathered = shape.circle;
                (0.6..1.6).contains(&(gathered.radius / guess.circle.radius)).then_some(())?;
                self.gather(gathered, sectors)?;
            }
        }
        Some(self.grade(shape, guess.polarity)).filter(|ring| ring.quality >= LEAST_QUALITY)
    }

    /// Collects the points that could lie on `circle`, unless too few sectors hold one.
    fn gather(&mut self, circle: Circle, sectors: usize) -> Option<()> {
        let (inner, outer) = (0.72 * circle.radius - 0.5, 1.28 * circle.radius + 0.5);
        let mut held = 0_u64;
        self.near.clear();
        for row in self.edges.within(circle.x, circle.y, outer) {
            for (index, point) in row.clone().zip(&self.edges.points[row]) {
                let (dx, dy) = (point.x - circle.x, point.y - circle.y);
                let (squared, facing) = (dx * dx + dy * dy, dx * point.nx + dy * point.ny);
                if (squared > inner * inner) & (facing * facing > RADIAL * RADIAL * squared) {
                    let sector = sector_of(dx, dy, sectors);
                    held |= 1 << sector;
                    self.near.push((index, sector));
                }
            }
        }
        (held.count_ones() as usize * 2 >= sectors).then_some(())
    }

    fn sight(&self, shape: Shape, index: usize) -> Sighting {
        let point = &self.edges.points[index];
        let (dx, dy) = (point.x - shape.circle.x, point.y - shape.circle.y);
        let distance = (dx * dx + dy * dy).sqrt().max(f32::EPSILON);
        let (cos, sin) = (dx / distance, dy / distance);
        let bulge = shape.oval[0] * (cos * cos - sin * sin) + shape.oval[1] * 2.0 * cos * sin;
        Sighting { cos, sin, offset: distance - shape.circle.radius - bulge }
    }

    /// One least-squares step toward the nearest point of each sector.
    fn refit(
        &self,
        shape: Shape,
        polarity: f32,
        reach: f32,
        stiffness: f32,
        sectors: usize,
    ) -> Option<Shape> {
        let mut nearest = [(f32::INFINITY, Sighting::default()); MOST_SECTORS];
        for &(index, sector) in &self.near {
            let (seen, point) = (self.sight(shape, index), &self.edges.points[index]);
            let facing = seen.cos * point.nx + seen.sin * point.ny;
            // An outline has two edges, of opposite polarity: stay on the one that was guessed.
            let flipped = if facing * polarity < 0.0 { 1.5 } else { 0.0 };
            let cost = seen.offset.abs() / reach + flipped + 4.0 * (1.0 - facing.abs());
            if seen.offset.abs() < reach && cost < nearest[sector].0 {
                nearest[sector] = (cost, seen);
            }
        }
        let mut equations = [[0.0; 6]; 5];
        let mut held = 0;
        for (cost, Sighting { cos, sin, offset }) in nearest.into_iter().filter(|(cost, _)| cost.is_finite())
        {
            let terms = [1.0, cos, sin, cos * cos - sin * sin, 2.0 * cos * sin, offset];
            let weight = 1.0 / (1.0 + 2.0 * cost * cost);
            for (equation, factor) in equations.iter_mut().zip(terms) {
                equation.iter_mut().zip(terms).for_each(|(sum, term)| *sum += weight * factor * term);
            }
            held += 1;
        }
        if (held as f32) < LEAST_QUALITY * sectors as f32 {
            return None;
        }
        let stiffness = stiffness * sectors as f32 / MOST_SECTORS as f32;
        for (unknown, oval) in [(3, shape.oval[0]), (4, shape.oval[1])] {
            equations[unknown][unknown] += stiffness;
            equations[unknown][5] -= stiffness * oval;
        }
        let [grown, dx, dy, oval_cos, oval_sin] = solve(equations);
        let Circle { x, y, radius } = shape.circle;
        let circle = Circle { x: x + dx, y: y + dy, radius: radius + grown };
        Some(Shape { circle, oval: [shape.oval[0] + oval_cos, shape.oval[1] + oval_sin] })
            .filter(|_| (dx + dy + grown + oval_cos + oval_sin).is_finite())
    }

    fn grade(&mut self, shape: Shape, polarity: f32) -> Ring {
        let radius = shape.circle.radius;
        let slack = 0.2 + 0.035 * radius;
        let count = ((radius * SECTORS_PER_PX) as usize).max(FEWEST_SECTORS);
        // For each polarity and sector, the best mark and the point that earned it.
        let mut best = [(); 2].map(|()| vec![(0.0_f32, 0); count]);
        let mut on_ring = Vec::with_capacity(self.near.len());
        for &(index, _) in &self.near {
            let Sighting { cos, sin, offset } = self.sight(shape, index);
            let point = &self.edges.points[index];
            let lean =
                2.0 * (shape.oval[0] * 2.0 * cos * sin - shape.oval[1] * (cos * cos - sin * sin)) / radius;
            let (nx, ny) = (cos - lean * sin, sin + lean * cos);
            // The sine of the angle between the edge and the ring: full marks to 9°, none from 23°.
            let askew = (nx * point.ny - ny * point.nx).abs();
            let mark = ramp(offset.abs(), 2.2 * slack, slack) * ramp(askew, 0.39, 0.16);
            if mark > 0.0 {
                let side = usize::from(nx * point.nx + ny * point.ny > 0.0);
                let sector = &mut best[side][sector_of(cos, sin, count)];
                *sector = if mark > sector.0 { (mark, index) } else { *sector };
                on_ring.push(index);
            }
        }
        // Busy art touches any ring all round, but only in specks.
        let shortest_run = (count / 16).clamp(2, 4);
        best.iter_mut().for_each(|marks| drop_specks(marks, shortest_run));
        let marks = best[0].iter().zip(&best[1]).map(|(&a, &b)| if a.0 > b.0 { a } else { b });
        let points =
            marks.clone().filter(|(mark, _)| *mark > 0.0).map(|(_, index)| &self.edges.points[index]);
        let quality =
            marks.map(|(mark, _)| mark).sum::<f32>() / (count as f32 * self.visible_share(shape.circle));
        let quality = quality.min(1.0);
        let angularity = angularity(points.clone());
        let contrast = super::median(points.map(|point| point.contrast));
        if quality > 0.65 {
            self.mark_tried(&on_ring);
        }
        let ovalness = shape.oval[0].hypot(shape.oval[1]) / radius;
        Ring { circle: shape.circle, polarity, quality, ovalness, angularity, contrast }
    }

    /// The share of a circle that the picture's border does not hide, or as much as is excused.
    fn visible_share(&self, Circle { x, y, radius }: Circle) -> f32 {
        let room = [x, y, self.edges.width as f32 - x, self.edges.height as f32 - y];
        let hidden: f32 =
            room.iter().map(|room| ((room - BLIND_BORDER_PX) / radius).clamp(0.0, 1.0).acos()).sum();
        (1.0 - hidden / std::f32::consts::PI).max(0.75)
    }
}

/// Clears the marks of a ring that are not in a run of `shortest_run`.
fn drop_specks(marks: &mut [(f32, usize)], shortest_run: usize) {
    let Some(gap) = marks.iter().position(|(mark, _)| *mark == 0.0) else { return };
    marks.rotate_left(gap);
    for run in marks.split_mut(|(mark, _)| *mark == 0.0).filter(|run| run.len() < shortest_run) {
        run.fill((0.0, 0));
    }
    marks.rotate_right(gap);
}

/// How much the normals bunch in four or six directions.
fn angularity<'a>(points: impl Iterator<Item = &'a EdgePoint>) -> f32 {
    let times = |a: (f32, f32), b: (f32, f32)| (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0);
    let (mut sums, mut count) = ([(0.0, 0.0); 2], 0.0_f32);
    for point in points {
        let twice = times((point.nx, point.ny), (point.nx, point.ny));
        let fourfold = times(twice, twice);
        for (sum, turned) in sums.iter_mut().zip([fourfold, times(fourfold, twice)]) {
            *sum = (sum.0 + turned.0, sum.1 + turned.1);
        }
        count += 1.0;
    }
    sums.iter().map(|(x, y)| x.hypot(*y)).fold(0.0, f32::max) / count.max(1.0)
}

/// Which of `sectors` equal angles a direction lies in.
pub(super) fn sector_of(dx: f32, dy: f32, sectors: usize) -> usize {
    // A cubic in the position along a diamond is within half a degree of the true angle.
    let along = (dy.abs() - dx.abs()) / (dx.abs() + dy.abs());
    let from_axis = 0.125 + along * (0.1546 - 0.0296 * along * along);
    let half = if dx < 0.0 { 0.5 - from_axis } else { from_axis };
    let turns = if dy < 0.0 { 1.0 - half } else { half };
    ((turns * sectors as f32) as usize).min(sectors - 1)
}

/// Solves symmetric, positive definite equations, each row ending in its right-hand side.
fn solve(mut rows: [[f32; 6]; 5]) -> [f32; 5] {
    for column in 0..5 {
        let pivot = rows[column].map(|value| value / rows[column][column]);
        for row in &mut rows {
            let factor = row[column];
            row.iter_mut().zip(pivot).for_each(|(value, step)| *value -= factor * step);
        }
        rows[column] = pivot;
    }
    rows.map(|row| row[5])
}
