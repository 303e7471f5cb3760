//! The timeline against a real room.

use ggboard_net::{Notice, PieceId, Stage};
use ggboard_scene::Cue;

use super::*;
use crate::model::cues;
use crate::model::rehearsal::{Rehearsal, line, ruled};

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
    let tumbling: Vec<_> = frames.iter().filter(|(_, shown)| shown.dice.rolling).collect();
    assert!(tumbling.iter().map(|(at, _)| *at).eq((0..16).map(|change| change * 75)));
    assert!(tumbling.windows(2).all(|pair| pair[0].1.dice.faces != pair[1].1.dice.faces));
    assert_eq!((frames[16].0, frames[16].1.dice.roll), (1200, Some(face)));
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
    assert_eq!(
        (timeline.shown().dice.rolling, timeline.shown().dice.player),
        (true, Some(view.players[1].id))
    );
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
        let face = room
            .decide()
            .history
            .iter()
            .rev()
            .find_map(|entry| dice::thrown(staging::played(entry)?)?.roll())
            .unwrap();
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

/// Plays to the end, and gives `check` the frames of each move.
fn each_move(board: &str, mut check: impl FnMut(&[(u64, Shown)])) {
    let (mut room, mut timeline) = (Rehearsal::new(board, Pace::Fast, 5), Timeline::new(1));
    advance(&mut room, &mut timeline, 0, Pace::Fast);
    while room.decide().stage == Stage::Playing {
        check(&play_out(&mut room, &mut timeline, Pace::Fast));
    }
}

/// Whether a piece came to its tile by a stride, and was not just put there when the move was over.
fn all_walked(frames: &[(u64, Shown)]) -> bool {
    frames.windows(2).all(|pair| {
        let mut pieces = pair[0].1.pieces.iter().zip(&pair[1].1.pieces);
        pieces.all(|(before, after)| before.tile == after.tile || before.stride.count != after.stride.count)
    })
}

#[test]
fn the_piece_that_was_picked_walks_and_a_captured_one_flies_home_on_the_captors_turn() {
    let mut captures = 0;
    each_move(&ruled(r#""pieces":4,"meet":"capture","dice":[2]"#, &line(9, "")), |frames| {
        assert!(all_walked(frames));
        for (_, shown) in frames.iter().filter(|(_, shown)| shown.busy && shown.captor.is_some()) {
            assert_eq!(shown.mover(), shown.captor);
            let flying = shown.pieces.iter().max_by_key(|piece| piece.since).unwrap();
            assert_ne!(Some(flying.id.player()), shown.captor.map(PieceId::player));
            assert!(flying.stride.jump && flying.tile.unwrap().0 == 0 && shown.stacking(flying).is_top());
            captures += 1;
        }
    });
    assert!(captures > 0);
}

#[test]
fn a_swap_or_a_push_does_not_pass_the_turn() {
    for action in [r#"{"type":"SWAP_PLACES"}"#, r#"{"type":"PUSH_BACK","steps":1}"#] {
        let mut rivals_moved = 0;
        each_move(&ruled("", &line(30, &format!(r#","action":{action}"#))), |frames| {
            assert!(all_walked(frames));
            let mover = frames[0].1.mover();
            assert!(frames.iter().all(|(_, shown)| !shown.busy || shown.mover() == mover));
            let rival =
                |(_, shown): &(u64, Shown)| shown.pieces.iter().find(|it| Some(it.id) != mover).unwrap().tile;
            rivals_moved += usize::from(rival(&frames[0]) != rival(&frames[frames.len() - 1]));
        });
        assert!(rivals_moved > 0);
    }
}

#[test]
fn a_page_that_comes_late_shows_the_same_dice_and_the_same_piece_in_hand() {
    let tiles = line(30, r#","action":{"type":"ROLL_FOR_PATH","outcomes":[{"faces":[1],"target":29}]}"#);
    let board = ruled(r#""pieces":3,"dice":[6,4],"keep_one":true"#, &tiles);
    let (mut room, mut timeline) = (Rehearsal::new(&board, Pace::Instant, 2), Timeline::new(1));
    let mut kept = 0;
    for _ in 0..40 {
        let view = room.decide();
        advance(&mut room, &mut timeline, 0, Pace::Instant);
        let mut late = Timeline::new(2);
        late.advance(0, &view, Pace::Instant);
        let (shown, late) = (timeline.shown(), late.shown());
        assert_eq!((&shown.dice, shown.mover()), (&late.dice, late.mover()));
        assert_eq!(
            (late.dice.faces.len(), late.dice.kept.map(|die| late.dice.faces[die])),
            (2, late.dice.roll)
        );
        kept += usize::from(late.dice.kept.is_some() && late.mover().is_some());
    }
    assert!(kept > 0);
}

#[test]
fn players_take_the_colours_of_their_sides() {
    let side = |side: u32| {
        let (start, finish) = (2 * side, 2 * side + 1);
        format!(
            r#"{{"id":{start},"x":0,"y":{side},"type":"start","side":{side},"connections":[{finish}]}},
               {{"id":{finish},"x":10,"y":{side},"type":"finish","side":{side}}}"#
        )
    };
    let board = ruled(r#""pieces":7"#, &format!("[{}]", [0, 1, 2, 3].map(side).join(",")));
    let (mut room, mut timeline) = (Rehearsal::new(&board, Pace::Instant, 2), Timeline::new(1));
    advance(&mut room, &mut timeline, 0, Pace::Instant);
    let shown = timeline.shown();
    assert!(shown.sitters.iter().map(|sitter| sitter.player.colour).eq([0, 2]));
    assert!(cues::pieces(shown, &str::to_owned).iter().map(|piece| piece.level).eq((0..7).chain(0..7)));
}
