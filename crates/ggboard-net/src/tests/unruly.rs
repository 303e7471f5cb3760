//! Lessons in which anything is pressed at any time, and pages come and go, all drawn from a seed.

use ggboard_rules::Rng;

use super::classroom::{answer, questions, teams};
use super::script::{HOST, board_file, pack, profile};
use super::world::{World, any_answer};
use crate::{Command, Questions, Stage, Status};

const TABS: usize = 5;
const SEEDS: u64 = 40;

/// Something that this tab's page could send now, whether or not it is allowed.
fn any_command(world: &World, tab: usize, rng: &mut Rng) -> Option<Command> {
    let (view, asked) = (world.view(tab), world.asked(tab));
    let (player, id) =
        (rng.pick(&view.players.iter().map(|it| it.id).collect::<Vec<_>>()), asked.as_ref().map(|it| it.id));
    let pupil = rng.pick(&view.pupils.iter().map(|it| it.id).collect::<Vec<_>>());
    Some(match rng.below(28) {
        0 => Command::CloseQuestion(id?),
        1 | 2 => Command::LeaveQuestion(id?),
        3 => Command::ExtendQuestion(id?),
        4 => Command::Mark(id?, player?, rng.below(2) == 0),
        5 => Command::Overrule(id?, answer(&asked?, false), true),
        6 => Command::MovePupil(pupil?, player?),
        7 => Command::ChooseTeam(player?),
        8 => Command::PassDie,
        9 => Command::SetPaused(rng.below(3) == 0),
        10 => Command::AddBot(profile("Bot")),
        11 => Command::Watch,
        12 => Command::AddLocalPlayer(profile("Local")),
        13 => Command::Remove(view.players.iter().find(|it| it.bot)?.id),
        14 => Command::DeleteReport,
        15 if rng.below(3) == 0 => Command::ReturnToLobby,
        16 => Command::SetTeams(teams([0, 2, 3][rng.below(3)])),
        17 | 18 => Command::Start,
        19..23 => view.prompt.map(|_| any_answer(world.peer(tab), rng))?,
        _ => asked.and_then(|asked| asked.write(&answer(&asked, rng.below(3) > 0))).map(Command::Reply)?,
    })
}

fn disturb(world: &mut World, rng: &mut Rng) {
    let tab = if rng.below(3) == 0 { HOST } else { rng.below(TABS) };
    match rng.below(50) {
        _ if world.tabs[tab].peer.is_none() => world.reopen(tab),
        0 => world.kill(tab),
        1 => world.reload(tab),
        2 => world.drop_connections(tab),
        3 => world.run(15_000),
        _ => any_command(world, tab, rng).into_iter().for_each(|command| world.command(tab, command)),
    }
    world.run(rng.below(200) as u64);
}

#[test]
fn whatever_happens_the_questions_stay_with_their_owner_and_the_game_ends() {
    let asks = r#"{"type": "QUESTION", "right": {"type": "PLAY_AGAIN"}, "wrong": {"type": "SKIP_TURN"}}"#;
    let tiles = board_file(24, &[(4, asks), (5, asks), (9, asks), (14, asks)]);
    let board = pack(&format!(
        r#"{{"version": 2, "questions": [{{"text": "?", "right": [1]}}], "rules": {{"quiz": true}}, "tiles": {tiles}}}"#
    ));
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (mut rng, mut world) = (Rng::new(seed), World::lobby(&["Ana", "Bo", "Cy", "Di", "Ed"]));
        world.command(HOST, Command::SetBoard(board.clone()));
        world.set_questions(&questions(5));
        if seed % 2 == 0 {
            world.command(HOST, Command::SetTeams(teams(2)));
        }
        world.begin_lesson();
        (0..400).for_each(|_| disturb(&mut world, &mut rng));

        for tab in 0..TABS {
            if world.tabs[tab].peer.is_none() {
                world.reopen(tab);
            }
        }
        world.run(30_000);
        assert!(world.view(HOST).hosting, "{}", world.summary());
        for tab in 0..TABS {
            assert!(matches!(world.status(tab), Status::Seated | Status::Watching), "{}", world.summary());
            assert_eq!(world.view(tab).questions, Questions::Ready { count: 5 });
            assert_eq!(world.asked(tab).map(|asked| asked.id), world.asked(HOST).map(|asked| asked.id));
            assert_eq!(world.tabs[tab].stored_lesson.0.is_empty(), tab != HOST);
            world.tabs[tab].plays = true;
            world.with_peer(tab, |_, _| {});
        }
        for command in [Command::AddBot(profile("Last")), Command::SetPaused(false), Command::Start] {
            world.command(HOST, command);
        }
        let is_won = |world: &World| matches!(world.room(HOST).stage(), Stage::Won(_));
        for _ in 0..500 {
            world.until(10_000, |world| is_won(world) || world.asked(HOST).is_some());
            if is_won(&world) {
                break;
            }
            world.steer(Command::LeaveQuestion);
        }
        assert!(is_won(&world), "{}", world.summary());
    }
}
