//! The arena, the triangle and the rack. Centimetres; +z points at the player.

/// A place on the ground: x and z.
pub(super) type Spot = [f32; 2];

pub(super) const RADIUS: f32 = 0.8;

/// From the middle to the walls.
pub(super) const HALF_ARENA: Spot = [90.0, 65.0];

pub(super) const START: Spot = [0.0, 46.0];

/// The z of the line that a match's players first shoot for.
pub(super) const LINE: f32 = -48.0;

pub(super) const CENTROID: Spot = [0.0, -5.0];
const SIDE: f32 = 36.0;
const RACK_GAP: f32 = 4.6;

/// The height of an equilateral triangle of side 1.
const RISE: f32 = 0.866_025_4;

/// From the tip, which points away from the player.
pub(super) const TRIANGLE: [Spot; 3] = [
    [CENTROID[0], CENTROID[1] - SIDE * RISE * 2.0 / 3.0],
    [CENTROID[0] + SIDE / 2.0, CENTROID[1] + SIDE * RISE / 3.0],
    [CENTROID[0] - SIDE / 2.0, CENTROID[1] + SIDE * RISE / 3.0],
];

pub(super) fn distance(from: Spot, to: Spot) -> f32 {
    let (x, z) = (to[0] - from[0], to[1] - from[1]);
    (x * x + z * z).sqrt()
}

/// Rows of 1 to 4 from the tip, with their mean on the centroid.
pub(super) fn rack() -> impl Iterator<Item = Spot> {
    let spot = |row: f32, place: f32| {
        [CENTROID[0] + (place - row / 2.0) * RACK_GAP, CENTROID[1] + (row - 2.0) * RACK_GAP * RISE]
    };
    (0..4_u8).flat_map(move |row| (0..=row).map(move |place| spot(row.into(), place.into())))
}

/// Whether a marble there lies wholly outside the triangle.
pub(super) fn is_outside(spot @ [x, z]: Spot) -> bool {
    let edges = [0, 1, 2].map(|corner| (TRIANGLE[corner], TRIANGLE[(corner + 1) % 3]));
    let is_beyond =
        |&(from, to): &(Spot, Spot)| (to[0] - from[0]) * (z - from[1]) < (to[1] - from[1]) * (x - from[0]);
    let is_clear = |&(from, to): &(Spot, Spot)| {
        let along = [to[0] - from[0], to[1] - from[1]];
        let share = (((x - from[0]) * along[0] + (z - from[1]) * along[1]) / (SIDE * SIDE)).clamp(0.0, 1.0);
        distance(spot, [from[0] + share * along[0], from[1] + share * along[1]]) > RADIUS
    };
    edges.iter().any(is_beyond) && edges.iter().all(is_clear)
}

/// The nearest place to `wish` that is inside the walls and clear of the `others`, toward the middle of its edge.
pub(super) fn free_spot(wish: Spot, others: impl Iterator<Item = Spot> + Clone) -> Spot {
    let mut spot =
        [0, 1].map(|axis| wish[axis].clamp(2.0 * RADIUS - HALF_ARENA[axis], HALF_ARENA[axis] - 2.0 * RADIUS));
    let step = if spot[0] > 0.0 { -RADIUS } else { RADIUS };
    while others.clone().any(|other| distance(other, spot) < 3.0 * RADIUS) {
        spot[0] += step;
    }
    spot
}
