use super::grid::{CELLS, CHARGED};
use super::*;

/// It has no line and no move.
fn stuck() -> Grid {
    Grid(std::array::from_fn(|cell| ((cell % SIDE + 2 * (cell / SIDE)) % 6) as u8))
}

/// Gems at these columns and rows, and no others.
fn with(gems: &[(usize, usize, u8)]) -> Grid {
    let mut grid = Grid([UNKNOWN; CELLS]);
    gems.iter().for_each(|&(x, y, kind)| grid.0[y * SIDE + x] = kind);
    grid
}

fn points(mut grid: Grid, charges: bool) -> Vec<u32> {
    cascade(&mut grid, 0, charges, &mut |_| UNKNOWN).iter().map(|wave| wave.points).collect()
}

#[test]
fn three_score_30_and_an_l_of_five_50() {
    assert_eq!(points(with(&[(0, 7, 1), (1, 7, 1), (2, 7, 1)]), false), [30]);
    assert_eq!(points(with(&[(0, 7, 1), (1, 7, 1), (2, 7, 1), (0, 6, 1), (0, 5, 1)]), false), [50]);
}

#[test]
fn waves_of_3_3_and_4_score_210() {
    let first = [(0, 7, 1), (1, 7, 1), (2, 7, 1)];
    let second = [(2, 6, 2), (3, 7, 2), (4, 7, 2)];
    let third = [(4, 6, 3), (5, 7, 3), (6, 7, 3), (7, 7, 3)];
    let mut grid = with(&[&first[..], &second, &third].concat());
    // The last line must wait for its fourth gem.
    (grid.0[7 * SIDE + 7], grid.0[6 * SIDE + 3]) = (UNKNOWN, 3);
    assert_eq!(points(grid, false), [30, 60, 120]);
}

#[test]
fn a_grid_without_a_move_is_dealt_again() {
    assert_eq!((stuck().lines().count(), stuck().moves().count()), (0, 0));
    let redealt = |seed| {
        let mut gems = Gems { grid: stuck(), ..Gems::new(seed, Form::Room) };
        (gems.grid.0[0], gems.grid.0[1]) = (3, 3);
        let told = gems.apply(2 * 2).unwrap();
        assert!(gems.grid.lines().next().is_none() && gems.grid.moves().next().is_some());
        told.redealt
    };
    assert!((0..100).filter(|&seed| redealt(seed)).count() > 0);
}

#[test]
fn a_deal_has_no_line_and_some_move() {
    for seed in 0..500 {
        let grid = Gems::new(seed, Form::Room).grid;
        assert!(grid.lines().next().is_none() && grid.moves().next().is_some());
        assert!(grid.0.iter().all(|&kind| kind < KINDS));
    }
}

#[test]
fn a_swap_that_makes_no_line_or_leaves_the_grid_costs_nothing() {
    let mut gems = Gems { grid: stuck(), ..Gems::new(1, Form::Room) };
    assert!((0..200).chain([u32::MAX]).all(|input| gems.apply(input).is_none()));
    assert_eq!((gems.grid, gems.swaps_left), (stuck(), 10));
}

#[test]
fn in_practice_four_leave_a_gem_that_clears_its_row() {
    let mut grid = with(&[(0, 7, 1), (1, 7, 1), (2, 7, 1), (3, 7, 1)]);
    let swapped = 7 * SIDE + 2;
    assert_eq!(cascade(&mut grid, 1 << swapped, true, &mut |_| UNKNOWN)[0].gone.len(), 3);
    assert_eq!(grid, with(&[(2, 7, 1 + CHARGED)]));
    assert_eq!(points(with(&[(2, 7, 1 + CHARGED), (2, 6, 1), (2, 5, 1)]), true), [100]);
}

#[test]
fn ten_random_swaps_score_a_median_of_about_690() {
    let play = |seed| {
        let (mut gems, mut rng) = (Gems::new(seed, Form::Room), Rng::new(seed.into()));
        while gems.due() == Due::Player {
            gems.apply(gems.bot(Skill::Careless, &mut rng)).unwrap();
        }
        gems.score()
    };
    let mut scores = Vec::from_iter((0..2_000).map(play));
    scores.sort_unstable();
    assert!((660..=720).contains(&scores[1_000]), "{}", scores[1_000]);
}
