//! How pieces travel and stand. Lengths are in board pixels, and `t` runs from 0 to 1 over a move.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// How long a piece takes from one tile to the next at the normal pace, in milliseconds.
pub const HOP_MILLIS: u32 = 450;
/// How high a piece stands, in board pixels: on top of its tile's disc.
pub const REST_HEIGHT: f32 = 3.0;
/// How far a hop rises above that, in board pixels.
pub const HOP_RISE: f32 = 35.0;

/// The point at `t` on the straight line that a hop or a jump follows over the ground.
pub fn along(from: [f32; 2], to: [f32; 2], t: f32) -> [f32; 2] {
    let t = t.clamp(0.0, 1.0);
    [from[0] * (1.0 - t) + to[0] * t, from[1] * (1.0 - t) + to[1] * t]
}

/// A piece's height during a hop.
pub fn hop_height(t: f32) -> f32 {
    REST_HEIGHT + HOP_RISE * swell(t)
}

/// A piece's height during a jump over `distance`.
pub fn jump_height(t: f32, distance: f32) -> f32 {
    REST_HEIGHT + jump_rise(distance) * swell(t)
}

/// How far a jump over `distance` rises: always more than a hop, and never out of the camera's view.
pub fn jump_rise(distance: f32) -> f32 {
    (0.35 * distance).clamp(2.0 * HOP_RISE, 5.0 * HOP_RISE)
}

fn swell(t: f32) -> f32 {
    (PI * t.clamp(0.0, 1.0)).sin().max(0.0)
}

/// What heights are multiplied by. It is 1 on ordinary boards, and keeps hops in proportion on a board
/// drawn in a few pixels or in many thousands.
pub fn height_scale(tile_radius: f32) -> f32 {
    tile_radius / tile_radius.clamp(12.0, 48.0)
}

/// Where one of the pieces on a tile stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// From the tile's centre, in tile radii.
    pub offset: [f32; 2],
    /// The piece's own radius, in tile radii.
    pub radius: f32,
}

/// The spot of piece `index` (from 0) among `count` on one tile: a ring, in which none touches another.
///
/// The page passes the browser's `sin`, since Rust's own would add kilobytes to every guest's download.
pub fn spread(index: usize, count: usize, sin: fn(f32) -> f32) -> Spot {
    if count < 2 {
        return Spot { offset: [0.0, 0.0], radius: 0.95 };
    }
    let count = count as f32;
    // A crowd spills over the tile's edge rather than shrink until nobody can be recognised.
    let radius = (0.8 - 0.037 * count).max(0.4);
    let ring = 1.04 * radius / sin(PI / count);
    let angle = PI + TAU * index as f32 / count;
    Spot { offset: [ring * sin(angle + FRAC_PI_2), ring * sin(angle)], radius }
}

/// Which of the piles on a tile `own` is, and how many there are. `piles` names the pile of each piece there.
pub fn crowd(piles: impl Iterator<Item = u64>, own: u64) -> (usize, usize) {
    let mut distinct = Vec::new();
    for pile in piles {
        if !distinct.contains(&pile) {
            distinct.push(pile);
        }
    }
    (distinct.iter().filter(|&&pile| pile < own).count(), distinct.len())
}

/// The share of the way left that something eases over in `seconds`, if it covers half in `half_life`.
/// Two short frames cover exactly what one long frame does.
pub fn ease(seconds: f32, half_life: f32) -> f32 {
    1.0 - (-seconds.max(0.0) / half_life).exp2()
}

/// The shortest turn from one angle to another, in radians from -π to π.
pub fn turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hop_rises_35_pixels_from_a_height_of_3() {
        for (t, height) in [(0.0, 3.0), (1.0 / 6.0, 20.5), (0.5, 38.0), (1.0, 3.0), (7.0, 3.0)] {
            assert!((hop_height(t) - height).abs() < 1e-4, "{t}");
        }
    }

    #[test]
    fn a_hop_goes_straight_at_an_even_speed_and_stops_on_its_tile() {
        assert_eq!(along([0.0, 100.0], [40.0, 20.0], 0.25), [10.0, 80.0]);
        assert_eq!(along([0.3, 100.0], [40.1, 20.0], 1.5), [40.1, 20.0]);
    }

    #[test]
    fn a_jump_arcs_above_a_hop_and_lands() {
        for distance in [0.0, 300.0, 1e6] {
            assert!((hop_height(0.5) + 30.0..200.0).contains(&jump_height(0.5, distance)));
            assert!((jump_height(1.0, distance) - REST_HEIGHT).abs() < 1e-3);
        }
    }

    #[test]
    fn heights_are_scaled_only_on_unusual_boards() {
        assert_eq!(
            [1.2, 22.0, 32.0, 480.0].map(|r| (height_scale(r) * 10.0).round()),
            [1.0, 10.0, 10.0, 100.0]
        );
    }

    #[test]
    fn pieces_on_one_tile_never_touch_and_stay_near_it() {
        for count in 1..=8 {
            let spots: Vec<_> = (0..count).map(|index| spread(index, count, f32::sin)).collect();
            for (index, a) in spots.iter().enumerate() {
                assert!(a.offset[0].hypot(a.offset[1]) < 1.4);
                for b in &spots[..index] {
                    let gap = (a.offset[0] - b.offset[0]).hypot(a.offset[1] - b.offset[1]);
                    assert!(gap > a.radius + b.radius, "{count} pieces");
                }
            }
        }
    }

    #[test]
    fn a_pile_takes_one_spot_however_many_pieces_it_has() {
        assert_eq!([3, 7].map(|own| crowd([7, 3, 7, 7, 3].into_iter(), own)), [(0, 2), (1, 2)]);
    }

    #[test]
    fn a_piece_turns_the_short_way_round() {
        assert!((turn(0.1, TAU - 0.1) + 0.2).abs() < 1e-5);
        assert!((turn(-3.0, 3.0) - (6.0 - TAU)).abs() < 1e-5);
    }
}
