use super::ground::{CENTROID, HALF_ARENA, distance, rack};
use super::*;

fn shoot(marbles: &mut Marbles, degrees: f32, power: f32) -> Told {
    marbles.apply(Shot::flat(degrees, power).input()).unwrap()
}

/// A match that has opened with the first player, and has marbles only where these lie.
fn opened(players: u8, spots: &[(usize, Spot)]) -> Marbles {
    let mut marbles = Marbles::new(0, Form::Match(players));
    marbles.turns.for_line.clear();
    marbles.spots.fill(None);
    spots.iter().for_each(|&(number, spot)| marbles.spots[number] = Some(spot));
    marbles
}

#[test]
fn a_marble_is_captured_only_wholly_outside_the_triangle() {
    assert_eq!([[0.0, 5.8], [0.0, 6.2], CENTROID].map(is_outside), [false, true, false]);
    // Past a corner it is the corner that counts, and not the lines of its sides.
    assert_eq!([[0.0, -26.5], [0.0, -26.7]].map(is_outside), [false, true]);
}

#[test]
fn the_rack_has_ten_marbles_4_6_apart_with_their_mean_on_the_centroid() {
    let spots = Vec::from_iter(rack());
    let mean = [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).sum::<f32>() / 10.0);
    assert!(spots.len() == RACK && distance(mean, CENTROID) < 1e-4);
    assert!(
        [(0, 1), (1, 2), (5, 9)]
            .iter()
            .all(|&(one, other)| (distance(spots[one], spots[other]) - 4.6).abs() < 1e-4)
    );
    assert!(spots[0][1] < spots[9][1]);
}

#[test]
fn a_flat_shot_rolls_about_25_cm_at_a_fifth_of_full_power_and_92_at_two_fifths() {
    for (power, expected) in [(0.2, 25.0), (0.4, 92.0)] {
        let rolled = distance(START, physics::roll(&[START], 0, Shot::flat(0.0, power)).spots[0]);
        assert!((rolled / expected - 1.0_f32).abs() < 0.1, "{rolled} cm at {power}");
    }
}

#[test]
fn a_break_at_full_power_captures_one_or_two() {
    let mut captures = Vec::from_iter((-40..=40_i8).map(|tenths| {
        shoot(&mut Marbles::new(0, Form::Practice), f32::from(tenths) / 10.0, 1.0).captured.len()
    }));
    captures.sort_unstable();
    assert!((1..=2).contains(&captures[captures.len() / 2]), "{captures:?}");
}

#[test]
fn an_untouched_rack_never_moves() {
    let mut marbles = Marbles::new(0, Form::Practice);
    for (degrees, power) in [(90.0, 0.3), (0.0, 0.0), (180.0, 0.3)] {
        shoot(&mut marbles, degrees, power);
    }
    assert!(marbles.spots.iter().flatten().copied().take(RACK).eq(rack()));
}

#[test]
fn no_flat_shot_passes_through_a_marble_or_a_wall() {
    for power in (30..=100_u8).map(|percent| f32::from(percent) / 100.0) {
        let rolled = physics::roll(&[START, [0.0, 20.0]], 0, Shot::flat(0.0, power));
        assert!(rolled.touched[1] && rolled.spots[1] != [0.0, 20.0], "at {power}");
        assert!(!physics::roll(&[START], 0, Shot::flat(63.0, power)).left[0], "at {power}");
    }
}

#[test]
fn a_shooter_that_clears_the_wall_returns_to_the_start_and_a_marble_to_the_edge() {
    let mut marbles = Marbles::new(0, Form::Practice);
    shoot(&mut marbles, 90.0, 0.2);
    assert!(marbles.apply(Shot { heading: 900, power: 1_000, pitch: 45 }.input()).unwrap().is_wild);
    assert_eq!(marbles.spots[RACK], Some(START));
    let edge = free_spot([20.0, -70.0], [].into_iter());
    assert!(edge[0] == 20.0 && (edge[1] + HALF_ARENA[1]).abs() < 2.0);
}

#[test]
fn in_a_room_a_shooter_that_meets_a_wall_scores_little_and_three_shots_end_the_go() {
    let mut marbles = opened(2, &[(0, [0.0, 4.0]), (1, CENTROID), (RACK, START)]);
    let told = shoot(&mut marbles.clone(), 0.0, 0.5);
    assert_eq!((told.is_wild, told.points), (false, 100 * told.captured.len() as u32 + 25));
    let told = shoot(&mut marbles, 1.9, 1.0);
    assert_eq!((told.is_wild, told.points), (true, 10 * told.captured.len() as u32));

    let mut marbles = Marbles::new(7, Form::Room);
    let dues = [0; 3].map(|_| marbles.apply(0).map(|_| marbles.due()));
    assert_eq!(dues, [Due::Player, Due::Player, Due::Over].map(Some));
}

#[test]
fn the_nearest_to_the_line_opens_even_past_it_and_those_who_tie_shoot_again() {
    let mut marbles = Marbles::new(0, Form::Match(3));
    assert_eq!(marbles.spots.iter().flatten().count(), 1);
    [0.2, 0.35, 0.35].into_iter().for_each(|power| _ = shoot(&mut marbles, 0.0, power));
    assert_eq!((&marbles.turns.for_line[..], marbles.turns.active), (&[1, 2][..], 1));
    [0.35, 0.42].into_iter().for_each(|power| _ = shoot(&mut marbles, 0.0, power));
    assert_eq!(
        (marbles.is_for_line(), marbles.turns.active, marbles.spots[RACK + 2]),
        (false, 2, Some(START))
    );
    assert_eq!(marbles.spots.iter().flatten().count(), RACK + 1);
}

#[test]
fn a_shooter_puts_a_rival_out_by_its_own_touch_and_not_through_another_marble() {
    let table = [(0, [-9.0, 0.0]), (RACK, START), (RACK + 1, [0.0, -8.0])];
    let mut marbles = opened(2, &table);
    assert_eq!(shoot(&mut marbles, 0.0, 0.4).knocked_out, [1]);
    assert_eq!((marbles.turns.winner, marbles.turns.players[0].knockouts), (Some(0), 1));

    let mut marbles = opened(2, &[&table[..], &[(1, [0.0, 4.0])]].concat());
    assert_eq!(shoot(&mut marbles, 0.0, 0.4).knocked_out, [0; 0]);
    assert!(marbles.spots[RACK + 1] != Some([0.0, -8.0]) && marbles.turns.active == 1);
}

#[test]
fn whoever_captures_the_last_marble_wins() {
    let mut marbles = opened(3, &[(0, [0.0, -22.0]), (RACK, [0.0, 0.0])]);
    marbles.turns.players[1].captures = 9;
    shoot(&mut marbles, 0.0, 0.4);
    assert_eq!((marbles.due(), marbles.turns.winner), (Due::Over, Some(0)));
}
