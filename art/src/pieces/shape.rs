//! Low-poly solids, and the moves that put them in place.

use std::f64::consts::TAU;

pub(super) type Vector = [f64; 3];

pub(super) fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub(super) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// Perpendicular to the triangle, on the side where it runs anticlockwise; twice its area long.
pub(super) fn area_vector([a, b, c]: [Vector; 3]) -> Vector {
    let (u, v) = (minus(b, a), minus(c, a));
    [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]
}

pub(super) fn unit(vector: Vector) -> Vector {
    let length = dot(vector, vector).sqrt();
    vector.map(|part| part / length)
}

/// A closed surface of triangles, each anticlockwise from outside.
#[derive(Clone)]
pub(super) struct Shape(pub(super) Vec<[Vector; 3]>);

/// Skins convex rings of equally many points, and caps both ends.
fn loft(rings: &[Vec<Vector>]) -> Shape {
    let (first, last) = (&rings[0], &rings[rings.len() - 1]);
    let sides = first.len();
    let mut triangles = Vec::new();
    for pair in rings.windows(2) {
        for (i, j) in (0..sides).map(|i| (i, (i + 1) % sides)) {
            triangles.extend([[pair[0][i], pair[0][j], pair[1][j]], [pair[0][i], pair[1][j], pair[1][i]]]);
        }
    }
    for i in 1..sides - 1 {
        triangles.extend([[first[0], first[i + 1], first[i]], [last[0], last[i], last[i + 1]]]);
    }
    // A ring that has shrunk to a point leaves triangles without area.
    triangles.retain(|&triangle| area_vector(triangle).iter().any(|part| part.abs() > 1e-9));
    Shape(triangles).facing_out()
}

/// Spins `(radius, y)` points around the Y axis. A flat side faces +Z.
pub(super) fn lathe(sides: u8, profile: &[(f64, f64)]) -> Shape {
    let ring = |&(radius, y): &(f64, f64)| {
        let angles = (0..sides).map(|side| (f64::from(side) + 0.5) * TAU / f64::from(sides));
        angles.map(|angle| [radius * angle.sin(), y, radius * angle.cos()]).collect()
    };
    loft(&profile.iter().map(ring).collect::<Vec<_>>())
}

fn sphere(sides: u8, bands: u8, radii: Vector) -> Shape {
    let profile = (0..=bands).map(|band| (f64::from(band) * TAU / 2.0 / f64::from(bands)).sin_cos());
    lathe(sides, &profile.collect::<Vec<_>>()).map(|[x, y, z]| [x * radii[0], y * radii[1], z * radii[2]])
}

pub(super) fn ball(x: f64, y: f64, z: f64) -> Shape {
    sphere(10, 6, [x, y, z])
}

/// A ball with few faces, for details.
pub(super) fn bead(x: f64, y: f64, z: f64) -> Shape {
    sphere(6, 3, [x, y, z])
}

/// Extrudes a convex `(z, y)` outline along X.
pub(super) fn slab(width: f64, outline: &[(f64, f64)]) -> Shape {
    loft(&[-width / 2.0, width / 2.0].map(|x| outline.iter().map(|&(z, y)| [x, y, z]).collect()))
}

pub(super) fn block(width: f64, height: f64, depth: f64) -> Shape {
    let (z, y) = (depth / 2.0, height / 2.0);
    slab(width, &[(-z, -y), (z, -y), (z, y), (-z, y)])
}

/// A block with its edges cut, which catch the light.
pub(super) fn bevelled(width: f64, height: f64, depth: f64) -> Shape {
    let cut = width.min(height).min(depth) * 0.18;
    let ring = |y: f64, inset: f64| {
        let (x, z) = (width / 2.0 - inset, depth / 2.0 - inset);
        let half = [[x - cut, y, z], [x, y, z - cut], [x, y, cut - z], [x - cut, y, -z]];
        half.into_iter().chain(half.map(|[x, y, z]| [-x, y, -z])).collect()
    };
    let top = height / 2.0;
    loft(&[ring(-top, cut), ring(cut - top, 0.0), ring(top - cut, 0.0), ring(top, cut)])
}

/// A six-sided pipe through `(x, y, radius)` points in the XY plane.
pub(super) fn pipe(spine: &[(f64, f64, f64)]) -> Shape {
    let ring = |(i, &(x, y, radius)): (usize, &(f64, f64, f64))| {
        let (before, after) = (spine[i.saturating_sub(1)], spine[(i + 1).min(spine.len() - 1)]);
        let [out_x, out_y, _] = unit([before.1 - after.1, after.0 - before.0, 0.0]);
        let around = (0..6).map(|side| (f64::from(side) * TAU / 6.0).sin_cos());
        around.map(|(sin, cos)| [x + out_x * radius * cos, y + out_y * radius * cos, radius * sin]).collect()
    };
    loft(&spine.iter().enumerate().map(ring).collect::<Vec<_>>())
}

impl Shape {
    fn map(self, moved: impl Fn(Vector) -> Vector) -> Self {
        Self(self.0.into_iter().map(|triangle| triangle.map(&moved)).collect())
    }

    /// A surface that is inside out encloses a negative volume.
    fn facing_out(mut self) -> Self {
        if self.0.iter().map(|&triangle| dot(triangle[0], area_vector(triangle))).sum::<f64>() < 0.0 {
            self.0.iter_mut().for_each(|triangle| triangle.reverse());
        }
        self
    }

    pub(super) fn at(self, x: f64, y: f64, z: f64) -> Self {
        self.map(|point| [point[0] + x, point[1] + y, point[2] + z])
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        self.map(|point| point.map(|part| part * factor))
    }

    pub(super) fn mirrored(self) -> Self {
        self.map(|[x, y, z]| [-x, y, z]).facing_out()
    }

    /// About X: 90 degrees tip the top forwards, to +Z.
    pub(super) fn pitch(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.map(|[x, y, z]| [x, y * cos - z * sin, y * sin + z * cos])
    }

    /// About Y: 90 degrees turn the front to +X.
    pub(super) fn yaw(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.map(|[x, y, z]| [x * cos + z * sin, y, z * cos - x * sin])
    }

    /// About Z: 90 degrees tip the top to +X.
    pub(super) fn roll(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.map(|[x, y, z]| [x * cos + y * sin, y * cos - x * sin, z])
    }
}
