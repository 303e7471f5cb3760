//! The table: whose request counts, dice, bots, timers, reactions, standings and rematches.

use ggboard_rules::{Event, Face, Game, Input, TileId};

use super::script::{HOST, board_file, long_board, pack, profile};
use super::world::World;
use crate::wire::link::Request;
use crate::{Command, Happening, Notice, Pace, Prompt, REACTIONS, Refusal, ServerStatus, Stage, Status};

fn play(world: &World, choice: Option<u32>) -> Request {
    let room = world.room(HOST);
    Request::Play {
        epoch: room.roster.term.epoch,
        decision: room.snapshot.decision,
        answer: choice.map(TileId).map(Input::Choose),
    }
}

#[track_caller]
fn changes_nothing(world: &mut World, tab: usize, request: Request) {
    let before = world.room(HOST).clone();
    world.forge(tab, request);
    world.run(50);
    assert_eq!(*world.room(HOST), before);
    assert_eq!(world.status(tab), Status::Seated);
}

fn events(world: &World, tab: usize) -> Vec<Event> {
    let happened = world.tabs[tab].notices.iter().flat_map(|notice| match notice {
        Notice::Happened(entries) => entries.as_slice(),
        _ => &[],
    });
    happened
        .filter_map(|entry| if let Happening::Played(event) = entry.what { Some(event) } else { None })
        .collect()
}

fn faces(world: &World) -> Vec<Face> {
    let face = |event| if let Event::Rolled { face, .. } = event { Some(face) } else { None };
    events(world, HOST).into_iter().filter_map(face).collect()
}

#[test]
fn the_host_ignores_a_request_outside_play_out_of_turn_or_for_a_path_not_on_offer() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    let request = play(&world, None);
    changes_nothing(&mut world, 1, request);
    world.command(HOST, Command::Start);
    let request = play(&world, None);
    changes_nothing(&mut world, 1, request);
    world.take_turn(HOST);
    let request = play(&world, Some(1));
    changes_nothing(&mut world, 1, request);
    let decision = world.room(HOST).snapshot.decision;
    changes_nothing(&mut world, 1, Request::Play { epoch: 9, decision, answer: None });

    world.command(1, Command::Roll);
    world.run(100);
    for choice in [None, Some(200), Some(u32::MAX)] {
        let request = play(&world, choice);
        changes_nothing(&mut world, 1, request);
    }
    world.command(1, Command::Choose(TileId(2)));
    world.run(100);
    assert_eq!(world.rolls(HOST, 1), 1);
    assert!(world.player(HOST, 0).active, "a valid request after refused ones has its one effect");
}

#[test]
fn nobody_may_say_what_the_die_shows() {
    let mut world = World::game(&["Ana", "Bo"]);
    let answer = Some(Input::Roll(Face::ALL[5]));
    world.command(HOST, Command::Answer(answer));
    assert_eq!(world.rolls(HOST, 0), 0);
    world.take_turn(HOST);
    let room = world.room(HOST);
    let request = Request::Play { epoch: room.roster.term.epoch, decision: room.snapshot.decision, answer };
    changes_nothing(&mut world, 1, request);
    world.command(1, Command::Answer(answer));
    assert!(world.view(1).prompt.is_some(), "a refused answer used up the prompt");
}

#[test]
fn a_program_that_knows_no_kind_of_decision_plays_a_whole_game() {
    let (mut world, pack) = (World::game(&["Ana", "Bo"]), long_board());
    let mut choices = 0;
    while world.view(HOST).stage == Stage::Playing {
        let tab = (0..2).find(|tab| world.view(*tab).decider.is_some()).unwrap();
        let view = world.view(tab);
        let decision = view.game.unwrap().decision(pack.board()).unwrap();
        assert_eq!(view.decider, Some(view.players[decision.seat().index()].id));
        let answer = decision.options().last().filter(|_| !decision.is_chance());
        choices += usize::from(answer.is_some());
        world.command(tab, Command::Answer(answer));
        world.run(50);
    }
    assert_eq!((choices, world.view(1).stage), (2, world.view(HOST).stage));
}

#[test]
fn the_same_roll_request_twice_rolls_once() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::Watch);
    world.command(HOST, Command::Start);
    world.take_turn(1);
    // Alone at the table, its next decision is a roll too.
    let request = play(&world, None);
    world.command(1, Command::Roll);
    assert_eq!(world.view(1).prompt, None);
    world.command(1, Command::Roll);
    world.forge(1, request);
    world.run(100);
    assert_eq!(world.rolls(HOST, 0), 2);
}

#[test]
fn the_next_roll_opens_when_the_move_has_been_shown_and_not_before() {
    for (pace, die_ms, step_ms) in [(Pace::Normal, 1_500, 450), (Pace::Fast, 500, 150)] {
        let mut world = World::game(&["Ana", "Bo"]);
        world.take_turn(HOST);
        world.take_turn(1);
        world.command(HOST, Command::SetPace(pace));
        world.command(HOST, Command::Roll);
        let request = play(&world, None);
        changes_nothing(&mut world, 1, request);
        assert!(world.view(1).moving);
        let waited = 50 + world.until(10_000, |world| world.view(1).prompt.is_some());
        let steps = u64::from(faces(&world).pop().unwrap().get());
        assert_eq!(waited, die_ms + steps * step_ms + world.network.delay_ms.0);
    }
}

#[test]
fn someone_joining_spoils_no_click() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    let request = play(&world, None);
    world.enter("Cy");
    world.forge(1, request);
    world.run(100);
    assert_eq!(world.rolls(HOST, 1), 1);
}

#[test]
fn every_page_is_shown_the_same_events_and_history() {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    world.finish(&[HOST, 1, 2]);
    assert!(events(&world, HOST).len() > 200);
    for guest in [1, 2] {
        assert_eq!(events(&world, guest), events(&world, HOST));
        assert_eq!(world.view(guest).history, world.view(HOST).history);
    }
}

#[test]
fn six_hundred_thousand_rolls_pass_a_chi_square_test() {
    let mut world = World::lobby(&["Ana"]);
    let mut device = world.tabs[HOST].peer.take().unwrap().local.device;
    let mut counts = [0_u32; 6];
    let pack = long_board();
    let decision = Game::new(pack.board(), 1).unwrap().decision(pack.board()).unwrap();
    for _ in 0..600_000 {
        let Some(Input::Roll(face)) = device.draw(&decision) else { panic!("a game begins with a roll") };
        counts[usize::from(face.get() - 1)] += 1;
    }
    let chi_square: f64 = counts.iter().map(|count| (f64::from(*count) - 1e5).powi(2) / 1e5).sum();
    // The 99.9th percentile for five degrees of freedom.
    assert!(chi_square < 20.52, "{counts:?}");
}

#[test]
fn swapping_human_and_bot_seats_changes_no_roll_and_every_roll_is_counted() {
    let game_with = |bot_first: bool| {
        let mut world = World::lobby(&["Ana"]);
        world.command(HOST, Command::Watch);
        let mut seats = [Command::AddLocalPlayer(profile("Ana")), Command::AddBot(profile("Bot"))];
        seats.rotate_left(usize::from(bot_first));
        seats.into_iter().for_each(|command| world.command(HOST, command));
        world.command(HOST, Command::Start);
        world.finish(&[HOST]);
        let faces = faces(&world);
        for (seat, player) in world.view(HOST).players.iter().enumerate() {
            let own = || faces.iter().skip(seat).step_by(2);
            assert_eq!(
                player.dice,
                Face::ALL.map(|face| own().filter(|rolled| **rolled == face).count() as u32)
            );
        }
        faces
    };
    assert_eq!(game_with(false)[..90], game_with(true)[..90]);
}

#[test]
fn bots_and_players_on_one_device_need_no_server() {
    let mut world = World::new(1);
    world.stop_server();
    let tab = world.new_tab("Ana");
    world.open(tab, crate::Peer::create);
    assert_eq!(world.status(HOST), Status::Seated);
    world.command(HOST, Command::Start);
    assert_eq!(world.refusals(HOST), [Refusal::NoBoard]);
    world.command(HOST, Command::SetBoard(long_board()));
    world.command(HOST, Command::AddLocalPlayer(profile("Bo")));
    world.command(HOST, Command::AddBot(profile("Bot")));
    world.command(HOST, Command::AddBot(profile("Bot")));
    world.command(HOST, Command::Start);
    world.take_turn(HOST);
    world.reload(HOST);
    assert_eq!((world.status(HOST), world.rolls(HOST, 0)), (Status::Seated, 1));
    world.command(HOST, Command::SetPace(Pace::Fast));
    world.finish(&[HOST]);
    assert_eq!(world.names(HOST), ["Ana", "Bo", "Bot", "Bot 2"]);
    assert_eq!(world.view(HOST).server, ServerStatus::Unreachable);
}

#[test]
fn a_guest_plays_for_each_player_on_its_device_and_a_watching_host_for_none() {
    let mut world = World::lobby(&["Projector", "Bo"]);
    world.command(1, Command::AddLocalPlayer(profile("Cy")));
    world.run(100);
    world.command(HOST, Command::Watch);
    world.command(HOST, Command::Start);
    world.take_turn(1);
    assert_eq!(world.view(1).prompt, Some(Prompt::Roll(world.player(1, 1).id)));
    assert_eq!(world.status(HOST), Status::Watching);
    assert!(world.view(1).watchers[0].host && world.view(1).players.iter().all(|player| player.mine));
    world.finish(&[HOST, 1]);
}

#[test]
fn the_turn_timer_is_off_until_set_and_then_plays_for_an_idle_seat() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.take_turn(HOST);
    world.throughout(120_000, |world| world.rolls(HOST, 1) == 0);
    world.command(HOST, Command::SetTurnTimer(Some(30)));
    let deadline = world.now + 30_000;
    world.run(100);
    assert_eq!(world.view(1).turn_deadline, Some(deadline + world.network.delay_ms.0));
    world.until(30_000, |world| world.rolls(HOST, 1) == 1);
    assert_eq!(world.now, deadline);
    world.until(30_000, |world| world.player(HOST, 0).active);
    assert!(
        world.view(HOST).history.iter().any(|entry| entry.what == Happening::TimedOut && entry.name == "Bo")
    );
}

#[test]
fn reactions_reach_everyone_and_a_burst_is_cut_short() {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    world.command(1, Command::React(200));
    (0..30).for_each(|_| world.command(1, Command::React(2)));
    world.run(100);
    let reaction =
        Notice::Reaction { player: Some(world.player(1, 1).id), name: "Bo".into(), emoji: REACTIONS[2] };
    for tab in &world.tabs {
        let reactions: Vec<_> =
            tab.notices.iter().filter(|notice| matches!(notice, Notice::Reaction { .. })).collect();
        assert_eq!(reactions, [&reaction; 5]);
    }
    assert_eq!(world.status(1), Status::Seated);
}

#[test]
fn standings_put_the_winner_first_and_the_others_by_their_distance() {
    let mut world = World::game(&["Ana", "Bo", "Cy", "Di"]);
    assert_eq!(world.player(1, 0).place, None);
    world.finish(&[HOST, 1, 2, 3]);
    let view = world.view(1);
    for player in &view.players {
        let ahead = view.players.iter().filter(|other| other.tile > player.tile).count();
        assert_eq!(player.place, Some(1 + ahead as u8));
        assert_eq!(player.place == Some(1), view.stage == Stage::Won(player.id));
    }
}

#[test]
fn each_rematch_opens_with_the_next_seat() {
    let mut world = World::game(&["Ana", "Bo", "Cy"]);
    world.command(HOST, Command::Rematch);
    assert_eq!(world.refusals(HOST), [Refusal::NotNow]);
    for first in [1, 2, 0, 1] {
        world.finish(&[HOST, 1, 2]);
        world.command(HOST, Command::Rematch);
        world.run(100);
        let view = world.view(2);
        assert!(view.players[first].active);
        assert!(view.players.iter().all(|player| player.tile == Some(TileId(0)) && player.dice == [0; 6]));
        assert_eq!(view.history.len(), 1);
    }
}

#[test]
fn a_winner_who_leaves_stays_on_the_victory_screen_until_the_rematch() {
    let mut world = World::lobby(&["Ana", "Bo"]);
    world.command(HOST, Command::Watch);
    world.command(HOST, Command::SetBoard(pack(&board_file(5, &[]))));
    world.command(HOST, Command::Start);
    world.finish(&[HOST, 1]);
    let (stage, late) = (world.view(HOST).stage, world.enter("Cy"));
    world.command(1, Command::Leave);
    world.run(100);
    assert_eq!((world.view(late).stage, world.player(late, 1).place), (stage, None));
    world.command(HOST, Command::Rematch);
    world.finish(&[HOST, late]);
    assert_eq!(world.names(late), ["Cy"]);
}

#[test]
fn a_game_whose_last_player_leaves_returns_to_the_lobby() {
    let mut world = World::game(&["Ana"]);
    world.command(HOST, Command::Watch);
    assert_eq!(world.view(HOST).stage, Stage::Lobby);
    world.command(HOST, Command::Start);
    assert_eq!(world.refusals(HOST), [Refusal::NoPlayers]);
}

#[test]
fn any_commands_in_any_order_leave_every_page_agreeing() {
    let boards = [pack(&board_file(6, &[(3, r#"{"type": "SKIP_TURN"}"#)])), pack(&board_file(9, &[]))];
    for seed in 0..20 {
        let mut world = World::lobby(&["Ana", "Bo", "Cy"]);
        world.rng = ggboard_rules::Rng::new(seed);
        for _ in 0..150 {
            let tab = world.rng.pick(&[HOST, HOST, 1, 2]).unwrap();
            let view = world.view(HOST);
            let ids: Vec<_> = view.players.iter().map(|player| player.id).collect();
            let (player, yes) = (world.rng.pick(&ids).unwrap_or(crate::PlayerId(0)), world.rng.below(2) == 0);
            let command = match world.rng.below(20) {
                0 => Command::AddLocalPlayer(profile("Bo")),
                1 => Command::AddBot(profile("Bo")),
                2 if view.players.len() > 3 => Command::Remove(player),
                3 => Command::Watch,
                4 => Command::Rename(player, profile("Cy")),
                5 => Command::AskForSeat(player),
                6 => Command::AnswerSeatRequest(
                    view.seat_requests.first().map_or(0, |request| request.id),
                    yes,
                ),
                7 => Command::SetBoard(boards[usize::from(yes)].clone()),
                8 => Command::SetBotsForAway(yes),
                9 => Command::Start,
                10 => Command::Rematch,
                11 if yes => Command::ReturnToLobby,
                12 if tab != HOST => {
                    world.tabs[tab].faults.frozen ^= true;
                    world.run(12_000);
                    continue;
                }
                13..=15 => Command::Choose(TileId(1)),
                _ => Command::Roll,
            };
            world.command(tab, command);
            world.run(250);
            let room = world.room(HOST);
            assert!(room.roster.is_sound() && room.snapshot.fits(&room.roster), "seed {seed}");
            let mut names: Vec<_> = world.names(HOST);
            names.extend(world.view(HOST).watchers.into_iter().map(|watcher| watcher.name));
            assert!(
                names.iter().all(|name| names.iter().filter(|other| *other == name).count() == 1),
                "{names:?}"
            );
        }
        world.tabs.iter_mut().for_each(|tab| tab.faults.frozen = false);
        world.run(20_000);
        for guest in [1, 2].into_iter().filter(|guest| world.status(*guest) != Status::Removed) {
            assert_eq!(world.room(guest), world.room(HOST), "seed {seed}");
        }
    }
}
