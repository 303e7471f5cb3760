//! Challenges in a room: who plays when, what the host believes, and what survives.

use ggboard_challenges::Skill::{Careless, Good};
use ggboard_rules::{Minigame, Places};

use super::arena::board_with;
use super::classroom::teams;
use super::script::{HOST, board_file, pack, profile};
use super::world::World;
use crate::bout::Bout;
use crate::wire::link::Request;
use crate::{
    BotLevel, ChallengeRole, Command, Contention, Notice, Refusal, SavedGame, Stage, Status, stored,
};

const BO: usize = 1;
const CY: usize = 2;

#[test]
fn everyone_plays_one_deal_and_the_hosts_replay_gives_the_scores_and_the_prizes() {
    for game in Minigame::all() {
        let mut world = World::challenge(game.id(), &["Ana", "Bo", "Cy"]);
        assert_eq!((world.role(BO), world.view(HOST).decider), (ChallengeRole::Reads(None), None));
        world.get_ready(&[HOST, BO, CY]);
        assert_eq!(world.own_go(BO).unwrap().seed, world.own_go(HOST).unwrap().seed);
        let scores =
            [(HOST, Careless), (BO, Good), (CY, Careless)].map(|(tab, skill)| world.play_go(tab, skill));
        assert_eq!(world.final_scores(CY, 15_000), scores);

        let (places, challenge) = (Places::of(&scores).unwrap(), ggboard_rules::Challenge::default());
        let prizes = world.view(CY).game.unwrap().seats().map(|seat| challenge.prize(places, seat));
        assert_eq!(world.tiles(CY), Vec::from_iter(prizes.zip([1, 0, 0]).map(|(prize, tile)| prize + tile)));
        world.until(3_000, |world| world.challenged(CY).is_none());
    }
}

#[test]
fn the_countdown_is_longer_the_first_time_and_any_game_goes_through_them_all() {
    let board = pack(&board_file(200, &[]));
    let mut rules = board.board().house_rules();
    rules.challenge_every = 1;
    let mut world = World::game_on(&board.with_house_rules(rules).unwrap(), &["Ana"]);
    let held = [0; 6].map(|_| {
        world.take_turn(HOST);
        let challenge = world.challenged(HOST).unwrap();
        world.command(HOST, Command::EndChallenge(challenge.id));
        (challenge.game, challenge.time_ms.unwrap().1)
    });
    assert!(
        Minigame::all().all(|game| held[..3].contains(&(game, 10_000)) && held[3..].contains(&(game, 4_000)))
    );
}

#[test]
fn a_go_ends_at_its_limit_and_late_illegal_or_forged_inputs_change_nothing() {
    let mut world = World::challenge("gems", &["Ana", "Bo", "Cy"]);
    world.get_ready(&[HOST, BO, CY]);
    let (id, [own, other]) =
        (world.challenged(BO).unwrap().id, [BO, CY].map(|tab| world.own_go(tab).unwrap().id));
    let legal = world.replayed(BO).unwrap().bot(Good, &mut world.rng.clone());
    for (id, input) in
        [(id, (own, 0, 500)), (id, (own, 1, legal)), (id, (other, 0, legal)), (id + 1, (own, 0, legal))]
    {
        world.forge(BO, Request::Contend(Contention { id, input: Some(input) }));
    }
    world
        .throughout(44_000, |world| [BO, CY].iter().all(|&tab| world.own_go(tab).unwrap().inputs.is_empty()));
    assert_eq!(world.final_scores(BO, 1_500), [0, 0, 0]);
    world.forge(BO, Request::Contend(Contention { id, input: Some((own, 0, legal)) }));
    world.run(500);
    assert_eq!((world.scores(HOST), world.tiles(HOST)), (vec![0, 0, 0], vec![1, 0, 0]));
}

#[test]
fn a_flood_costs_its_sender_the_link_and_the_referee_next_to_nothing() {
    let mut world = World::challenge("marbles", &["Ana", "Bo"]);
    world.get_ready(&[HOST, BO]);
    world.tabs[HOST].faults.no_referee = true;
    let challenge = world.challenged(BO).unwrap();
    (0..1_000).for_each(|index| world.forge(BO, Request::Contend(challenge.input(index, 77).unwrap())));
    world.until(1_000, |world| world.status(BO) != Status::Seated);
    assert_eq!(
        world.tabs[HOST].notices.iter().filter(|notice| matches!(notice, Notice::Appeal(..))).count(),
        1
    );
}

#[test]
fn a_shot_that_is_not_made_in_time_is_lost_and_one_that_rolls_at_the_bell_counts() {
    let mut world = World::challenge("marbles", &["Ana", "Bo"]);
    world.get_ready(&[HOST, BO]);
    let waited_ms = world.until(14_000, |world| world.own_go(BO).unwrap().inputs.len() == 1);
    assert!(waited_ms > 10_000);
    world.contend(BO, Good);
    world.run(100);
    let (id, score) = (world.challenged(HOST).unwrap().id, world.replayed(BO).unwrap().score());
    assert!(score > 0 && world.scores(HOST) == [0, 0], "a score shows once its shot has");
    world.command(HOST, Command::EndChallenge(id));
    assert_eq!(world.final_scores(BO, 500), [0, score]);
}

#[test]
fn the_dice_of_a_duel_are_the_hosts() {
    let mut world = World::challenge("duel", &["Ana", "Bo"]);
    world.get_ready(&[HOST, BO]);
    let challenge = world.challenged(BO).unwrap();
    [0, 12_345].into_iter().zip(0..).for_each(|(input, index)| {
        world.command(BO, Command::Contend(challenge.input(index, input).unwrap()));
    });
    world.run(500);
    assert!(matches!(world.own_go(BO).unwrap().inputs[..], [0, dice] if dice != 12_345));
}

#[test]
fn whoever_is_away_or_cannot_load_the_game_scores_nothing_and_holds_nobody_up() {
    let mut world = World::challenge("gems", &["Ana", "Bo", "Cy"]);
    world.contend(CY, Good);
    world.run(100);
    world.close(CY);
    world.get_ready(&[HOST]);
    let score = world.play_go(HOST, Good);
    assert_eq!(world.final_scores(BO, 5_000), [score, 0, 0]);
}

#[test]
fn a_host_without_a_referee_gives_the_challenge_up() {
    let mut world = World::lobby_on(&board_with("gems"), &["Ana", "Bo"]);
    world.tabs[HOST].faults.no_referee = true;
    world.land_on_challenge(HOST);
    world.final_scores(BO, 20_000);
    assert_eq!((world.role(BO), world.tiles(BO)), (ChallengeRole::Over { is_judged: false }, vec![1, 0]));

    world.tabs[HOST].notices.clear();
    world.take_turn(BO);
    let Some(&Notice::Appeal(ticket, ..)) = world.tabs[HOST].notices.last() else {
        panic!("nothing was asked")
    };
    world.command(HOST, Command::Ruled(ticket, Vec::new()));
    world.until(100, |world| world.view(HOST).decider.is_some());
}

#[test]
fn watchers_and_those_who_have_finished_see_the_leader_and_nobody_else_does() {
    let mut world = World::lobby_on(&board_with("gems"), &["Ana", "Bo", "Cy"]);
    let watcher = world.watch("Di");
    world.land_on_challenge(HOST);
    world.get_ready(&[HOST, BO, CY]);
    world.contend(CY, Good);
    world.run(6_000);
    assert_eq!(world.role(watcher), ChallengeRole::Watches(world.own_go(CY)));
    assert!(world.own_go(BO).unwrap().inputs.is_empty() && world.scores(BO)[CY] > 0);
    world.play_go(BO, Good);
    world.run(6_000);
    assert_eq!(world.role(BO), ChallengeRole::Watches(world.own_go(CY)));
}

#[test]
fn players_who_share_a_device_go_one_after_another() {
    let mut world = World::lobby_on(&board_with("gems"), &["Ana"]);
    world.command(HOST, Command::AddLocalPlayer(profile("Bo")));
    world.land_on_challenge(HOST);
    let players = [0, 1].map(|seat| world.player(HOST, seat).id);
    let scores = players.map(|player| {
        world.until(10_000, |world| world.role(HOST) == ChallengeRole::Reads(Some(player)));
        world.get_ready(&[HOST]);
        assert_eq!(world.challenged(HOST).unwrap().time_ms.unwrap().0 / 1_000, 45);
        world.play_go(HOST, Careless)
    });
    assert_eq!(world.final_scores(HOST, 10_000), scores);
}

#[test]
fn a_team_scores_the_mean_of_those_who_took_part() {
    let mut world = World::lobby_on(&board_with("gems"), &["Teacher"]);
    world.command(HOST, Command::SetTeams(teams(2)));
    let pupils = ["A", "B", "C", "D"].map(|name| world.enter(name));
    world.land_on_challenge(pupils[0]);
    world.get_ready(&pupils[..3]);
    let [a, b, c] = [0, 1, 2].map(|pupil| world.play_go(pupils[pupil], Careless));
    assert_eq!(world.final_scores(HOST, 10_000), [(a + c).div_ceil(2), b]);
}

#[test]
fn bots_play_at_their_level_in_their_own_time_and_hurry_once_people_are_done() {
    let mut totals = [0; 3];
    let mut world = World::lobby_on(&board_with("gems"), &["Ana"]);
    ["Easy", "Expert"].into_iter().for_each(|name| world.command(HOST, Command::AddBot(profile(name))));
    world.command(HOST, Command::SetBotLevel(world.player(HOST, 2).id, BotLevel::Expert));
    for _ in 0..9 {
        world.command(HOST, Command::Start);
        world.tabs[HOST].plays = true;
        world.until(10_000, |world| {
            world.challenged(HOST).is_some_and(|it| it.role == ChallengeRole::Reads(None))
        });
        world.get_ready(&[HOST]);
        world.run(4_000);
        assert!(world.challenged(HOST).unwrap().standings[1..].iter().all(|bot| !bot.is_done));
        world.play_go(HOST, Careless);
        totals.iter_mut().zip(world.final_scores(HOST, 5_000)).for_each(|(total, score)| *total += score);
        world.command(HOST, Command::ReturnToLobby);
        assert_eq!(world.challenged(HOST), None);
    }
    assert!(totals[1] > 9 * 300 && 2 * totals[2] > 3 * totals[1], "{totals:?}");
}

#[test]
fn a_pause_stops_the_clock_and_takes_no_input() {
    let mut world = World::challenge("gems", &["Ana", "Bo"]);
    world.get_ready(&[HOST, BO]);
    world.run(5_000);
    world.command(HOST, Command::SetPaused(true));
    world.contend(BO, Good);
    world.run(100_000);
    assert_eq!(world.view(BO).challenge().unwrap().deadline, None);
    world.command(HOST, Command::SetPaused(false));
    world.run(100);
    assert!(world.own_go(BO).unwrap().inputs.is_empty());
    assert!((39_000..=40_000).contains(&world.challenged(BO).unwrap().time_ms.unwrap().0));
}

#[test]
fn a_reload_returns_to_the_go_in_progress() {
    for reloaded in [HOST, BO] {
        let mut world = World::challenge("duel", &["Ana", "Bo"]);
        world.get_ready(&[HOST, BO]);
        [HOST, BO].into_iter().for_each(|tab| world.contend(tab, Good));
        world.run(600);
        let before = [HOST, BO].map(|tab| world.own_go(tab));
        assert!(before.iter().flatten().all(|go| go.inputs.len() == 2));
        world.reload(reloaded);
        world.run(3_000);
        assert_eq!([HOST, BO].map(|tab| world.own_go(tab)), before);
        let scores = [HOST, BO].map(|tab| world.play_go(tab, Good));
        assert_eq!(world.final_scores(BO, 10_000), scores);
        assert!(world.saved_room(HOST).bout.is_empty() && world.saved_room(BO).bout.is_empty());
    }
}

#[test]
fn a_new_host_restarts_the_challenge() {
    let mut world = World::challenge("gems", &["Ana", "Bo", "Cy"]);
    world.get_ready(&[HOST, BO, CY]);
    let first = world.own_go(CY).unwrap();
    world.play_go(CY, Good);
    world.close(HOST);
    world.until(15_000, |world| {
        [BO, CY].iter().all(|&tab| world.challenged(tab).is_some_and(|it| it.ready().is_some()))
    });
    world.get_ready(&[BO, CY]);
    assert!(world.own_go(CY).is_some_and(|go| go.inputs.is_empty() && go.seed != first.seed));
    let [bo, cy] = [BO, CY].map(|tab| world.play_go(tab, Careless));
    assert_eq!(world.final_scores(CY, 10_000), [0, bo, cy]);
}

#[test]
fn seats_come_and_go_during_a_challenge_and_only_the_host_ends_one() {
    let mut world = World::challenge("gems", &["Ana", "Bo", "Cy"]);
    world.get_ready(&[HOST, BO, CY]);
    let id = world.challenged(BO).unwrap().id;
    world.command(BO, Command::EndChallenge(id));
    assert_eq!(world.refusals(BO), [Refusal::HostOnly]);
    world.command(BO, Command::Leave);
    let newcomer = world.enter("Di");
    world.get_ready(&[newcomer]);
    let scores = [HOST, CY, newcomer].map(|tab| world.play_go(tab, Careless));
    assert_eq!(world.final_scores(CY, 10_000), scores);
}

#[test]
fn a_table_of_bots_plays_its_challenges_and_its_record_replays() {
    let board = pack(&board_file(30, &[]));
    let mut rules = board.board().house_rules();
    rules.challenge_every = 1;
    let mut world = World::lobby_on(&board.with_house_rules(rules).unwrap(), &["Ana"]);
    world.command(HOST, Command::Watch);
    (0..8).for_each(|_| world.command(HOST, Command::AddBot(profile("Bot"))));
    world.command(HOST, Command::Start);
    world.until(5_000, |world| matches!(world.view(HOST).stage, Stage::Won(_)));
    assert!(world.checked_record(HOST).to_string().contains(" s"));
}

#[test]
fn the_frozen_saved_game_opens_with_its_challenge() {
    let room =
        SavedGame::from_bytes(include_bytes!("../../samples/saved-game-v2-challenge.bin")).unwrap().room;
    let (clock, bout): (u32, Bout) = stored::decode(&room.bout).unwrap();
    let players = Vec::from_iter(room.roster.places.iter().map(|place| place.id));
    let mut shown = bout.shown(&players, Default::default());
    bout.fit_to(room.roster.members[BO].id, clock, &mut shown);
    assert!(matches!(shown.role, ChallengeRole::Plays(go) if go.inputs.len() == 1));
    assert_eq!((shown.game.id(), shown.standings.len()), ("gems", 3));
}
