//! The timeline against a real room.

use ggboard_net::Notice;
use ggboard_scene::Cue;

use super::*;
use crate::model::cues;
use crate::model::rehearsal::{Rehearsal, line};

/// Passes on what the room has to tell, as the page's driver does.
fn advance(room: &mut Rehearsal, timeline: &mut Timeline, now: u64, pace: Pace) -> Vec<Beat> {
    let view = room.view_at(now);
    while let Some(notice) = room.peer.poll_notice() {
        if let Notice::Happened(entries) = notice {
            timeline.hear(entries);
        } else if let Notice::Jumped = notice {
            timeline.jump();
        }
    }
    timeline.advance(now, &view, pace)
}

/// A game whose first roll was made at time 0, and that roll's face.
fn first_roll(board: &str, pace: Pace) -> (Rehearsal, Timeline, u8) {
    let (mut room, mut timeline) = (Rehearsal::new(board, pace, 7), Timeline::new(1));
    advance(&mut room, &mut timeline, 0, pace);
    let face = room.decide().players[0].dice.iter().position(|&count| count == 1).unwrap() as u8 + 1;
    (room, timeline, face)
}

/// What is shown at each of the times that the timeline asks for.
fn play_out(room: &mut Rehearsal, timeline: &mut Timeline, pace: Pace) -> Vec<(u64, Shown)> {
    let (mut frames, mut due) = (Vec::new(), Some(room.now));
    while let Some(now) = due {
        advance(room, timeline, now, pace);
        frames.push((now, timeline.shown().clone()));
        due = timeline.next_due();
    }
    frames
}

fn tile_of_ana(shown: &Shown) -> u32 {
    shown.sitters[0].player.tile.unwrap().0
}

#[test]
fn the_die_changes_face_16_times_75_ms_apart_and_then_stops_on_the_result() {
    let (mut room, mut timeline, face) = first_roll(&line(40, ""), Pace::Normal);
    let frames = play_out(&mut room, &mut timeline, Pace::Normal);
    let tumbling: Vec<_> = frames.iter().filter(|(_, shown)| shown.die.rolling).collect();
    assert!(tumbling.iter().map(|(at, _)| *at).eq((0..16).map(|change| change * 75)));
    assert!(tumbling.windows(2).all(|pair| pair[0].1.die.face != pair[1].1.die.face));
    assert_eq!((frames[16].0, frames[16].1.die.face), (1200, Face::new(face)));
}

#[test]
fn nothing_gives_the_result_away_while_the_die_tumbles() {
    for board in [line(40, r#","action":{"type":"SKIP_TURN"}"#), line(1, "")] {
        let (mut room, mut timeline, _) = first_roll(&board, Pace::Normal);
        let hidden_from = timeline.shown().hidden_from;
        for (_, shown) in &play_out(&mut room, &mut timeline, Pace::Normal)[..16] {
            let ana = &shown.sitters[0];
            assert_eq!((tile_of_ana(shown), ana.skips, ana.player.active), (0, 0, true));
            assert_eq!((shown.hidden_from, shown.winner), (hidden_from, None));
        }
    }
}

#[test]
fn a_piece_takes_450_ms_a_tile_and_a_third_of_that_at_the_fast_pace() {
    for (pace, millis) in [(Pace::Normal, 450), (Pace::Fast, 150)] {
        let (mut room, mut timeline, face) = first_roll(&line(40, ""), pace);
        let mut frames = play_out(&mut room, &mut timeline, pace);
        frames.dedup_by_key(|(_, shown)| tile_of_ana(shown));
        assert!(frames.iter().map(|(_, shown)| tile_of_ana(shown)).eq(0..=u32::from(face)));
        assert!(frames[1..].iter().all(|(_, shown)| shown.pieces[0].stride.millis == millis));
        assert!(frames[1..].windows(2).all(|pair| pair[1].0 - pair[0].0 == u64::from(millis)));
    }
}

#[test]
fn the_instant_pace_shows_the_end_of_a_move_at_once() {
    let (mut room, mut timeline, face) = first_roll(&line(40, ""), Pace::Instant);
    let frames = play_out(&mut room, &mut timeline, Pace::Instant);
    assert_eq!((frames.len(), tile_of_ana(&frames[0].1)), (1, face.into()));
    assert!(frames[0].1.sitters[1].player.active);
}

#[test]
fn a_page_that_missed_several_turns_catches_up_at_once_and_in_silence() {
    let (mut room, mut timeline, _) = first_roll(&line(90, ""), Pace::Normal);
    advance(&mut room, &mut timeline, 0, Pace::Normal);
    for turn in 1..4 {
        room.view_at(turn * 6000);
        room.decide();
    }
    let view = room.view_at(24_000);
    assert_eq!(advance(&mut room, &mut timeline, 24_000, Pace::Normal), []);
    assert!(timeline.shown().sitters.iter().map(|sitter| &sitter.player).eq(&view.players));
    assert_eq!(timeline.next_due(), None);
}

#[test]
fn a_page_that_missed_several_turns_plays_only_the_one_under_way() {
    let (mut room, mut timeline, _) = first_roll(&line(90, ""), Pace::Normal);
    let before = room.view_at(6000);
    let view = room.decide();
    advance(&mut room, &mut timeline, 6000, Pace::Normal);
    assert_eq!(timeline.shown().sitters[0].player.tile, before.players[0].tile);
    assert_eq!((timeline.shown().die.rolling, timeline.shown().die.player), (true, Some(view.players[1].id)));
}

#[test]
fn whatever_the_timing_the_table_ends_as_the_room_is() {
    let city = include_str!("../../../../../../boards/mapa-urbano/mapa-urbano.json");
    for seed in 0..10 {
        let (mut room, mut timeline) = (Rehearsal::new(city, Pace::Fast, seed), Timeline::new(seed));
        let mut rng = Rng::new(seed);
        while room.view_at(room.now + rng.below(900) as u64).stage == Stage::Playing {
            room.decide();
            if rng.below(4) > 0 {
                let now = room.now;
                advance(&mut room, &mut timeline, now, Pace::Fast);
            }
        }
        let (_, last) = play_out(&mut room, &mut timeline, Pace::Fast).pop().unwrap();
        let view = room.peer.view();
        assert!(last.sitters.iter().map(|sitter| &sitter.player).eq(&view.players), "seed {seed}");
        assert_eq!(last.winner.map(Stage::Won), Some(view.stage), "seed {seed}");
    }
}

#[test]
fn two_pieces_of_one_colour_stand_apart_and_move_alone() {
    let (mut room, mut timeline) = (Rehearsal::new(&line(40, ""), Pace::Normal, 7), Timeline::new(1));
    room.one_colour = true;
    advance(&mut room, &mut timeline, 0, Pace::Normal);
    let [ana, bo] = timeline.shown().piece_ids()[..] else { panic!("two pieces") };
    assert_eq!([ana, bo].map(|id| timeline.shown().crowd(id)), [Some((0, 2)), Some((1, 2))]);

    for mover in [ana, bo] {
        let before = timeline.shown().clone();
        let face = room.decide().history.iter().rev().find_map(rolled).unwrap().get();
        let frames = play_out(&mut room, &mut timeline, Pace::Normal);
        let cued: Vec<_> = frames.windows(2).flat_map(|pair| cues::strides(&pair[0].1, &pair[1].1)).collect();
        let hop = |to| Cue::Hop { piece: cues::id(mover), to, millis: 450 };
        assert_eq!(cued, (1..=face.into()).map(hop).collect::<Vec<_>>());
        let other = if mover == ana { bo } else { ana };
        assert!(frames.iter().all(|(_, shown)| shown.piece(other) == before.piece(other)));
    }
    let pieces = cues::pieces(timeline.shown(), &str::to_owned);
    assert_eq!(pieces[0].color, pieces[1].color);
    assert_ne!(pieces[0].id, pieces[1].id);
    assert_eq!([&pieces[0].character, &pieces[1].character], ["duck", "cat"]);
}

#[test]
fn a_message_stays_3_2_s_and_35_ms_a_character() {
    assert_eq!(reading_time("Semáforo!"), 3200 + 9 * 35);
}
