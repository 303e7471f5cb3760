//! Weighs what the network has seen against the round tiles that were found by their edges.

use super::nearby::Nearby;
use super::peaks::Peak;
use super::search::Sight;
use super::{CLEAR, Circle, TILE, median, ratio};

/// The share of some tiles that speaks for them all.
const MOSTLY: f32 = 0.75;
/// The cells of a road have less than this share of its tiles' radius.
const ROAD: f32 = 0.9;
/// Two findings are one tile if their radii are within this ratio.
const SAME_SIZE: f32 = 1.5;
/// The network overlooks no tile of the usual size with this radius, in its pixels.
const PLAIN_RADIUS_PX: f32 = 8.0;
/// So many dots make a map, if their radius is less than this share of its side, and they are so many radii apart.
const LEAST_DOTS: usize = 15;
const DOT: f32 = 0.012;
const SCATTERED: f32 = 4.0;
/// Unless more than one in so many lies on a tile, as its pip or its digit.
const MOST_PIPS: usize = 3;
/// One dot in so many may be something else.
const STRAY_DOTS: usize = 10;

/// `side` is the picture's longer one.
pub(super) fn correct(sight: &mut Sight, circles: Vec<Circle>, side: f32) {
    let radius = median(circles.iter().map(|circle| circle.radius));
    let rounds = Nearby::new(4.0 * radius, circles);
    let within = |peak: &Peak| {
        Vec::from_iter(rounds.within(peak.circle, peak.circle.radius).map(|index| rounds.circles[index]))
    };
    let is_round = |peak: &Peak| {
        within(peak).iter().any(|round| {
            ratio(round.radius, peak.circle.radius) < SAME_SIZE
                && round.distance(peak.circle) < 0.5 * round.radius.max(peak.circle.radius)
        })
    };
    let clear = Vec::from_iter(sight.tiles().filter(|peak| peak.strength >= CLEAR));
    let (twins, others): (Vec<&Peak>, Vec<&Peak>) = clear.iter().partition(|peak| is_round(peak));
    let is_mostly = |part: usize, whole: usize| part as f32 > MOSTLY * whole as f32;
    // A wide road shows between its tiles as smaller cells.
    let is_road = is_mostly(twins.len(), rounds.circles.len().max(others.len()))
        && median(others.iter().map(|peak| peak.circle.radius)) < ROAD * radius;
    let is_round_board = is_mostly(twins.len(), clear.len()) || is_road;

    let pips: usize = others.iter().map(|peak| within(peak).len()).sum();
    let are_dots = rounds.circles.len() >= LEAST_DOTS.max(MOST_PIPS * pips)
        && radius < DOT * side
        && rounds.spacing() > SCATTERED * radius;
    // Cells all round a map are its score track.
    let is_beyond = |peak: &&&Peak| {
        let sides = [|at: &Circle| at.x, |at: &Circle| -at.x, |at: &Circle| at.y, |at: &Circle| -at.y];
        let farther = |side: &fn(&Circle) -> f32| {
            rounds.circles.iter().filter(|dot| side(dot) > side(&peak.circle)).count()
        };
        sides.iter().any(|side| farther(side) <= rounds.circles.len() / STRAY_DOTS)
    };
    let is_map = are_dots
        && (!is_mostly(clear.len(), sight.tiles().count())
            || is_mostly(clear.iter().filter(is_beyond).count(), clear.len()));

    let sure = |&circle: &Circle| Peak { circle, strength: 1.0 };
    if is_map || !sight.shows_a_board() {
        sight.peaks = rounds.circles.iter().map(sure).collect();
        sight.is_round = true;
    } else if is_round_board {
        let is_decoration = |round: &Circle| {
            radius * sight.maps.scale() >= PLAIN_RADIUS_PX
                && ratio(round.radius, radius) < SAME_SIZE
                && sight.peaks.iter().all(|peak| peak.circle.distance(*round) > round.radius)
        };
        // What else the network is clear about stays as a faint peak, which counts where it closes a gap.
        let others = others
            .into_iter()
            .filter(|peak| within(peak).is_empty())
            .map(|peak| Peak { strength: 0.9 * TILE, ..*peak });
        sight.peaks =
            rounds.circles.iter().filter(|round| !is_decoration(round)).map(sure).chain(others).collect();
        sight.is_round = true;
    }
}
