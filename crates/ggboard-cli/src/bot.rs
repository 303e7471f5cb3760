//! `ggboard bot`: takes a seat in a browser's room and plays one game.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use ggboard_challenges::Skill;
use ggboard_net::{Asked, Profile, Session, Stopped};
use ggboard_rules::{Bot, Input, Policy, Rng, Seat};

use crate::contender::Contender;
use crate::player::{Patience, Player};
use crate::program::ProgramBot;
use crate::{stop::StopSignals, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The room's invite link, in quotes.
    invite_link: String,
    /// How to decide: random, shortest, optimal, expert, or "exec:PROGRAM" for a program of yours. In a challenge,
    /// random is careless, and all others play well.
    #[arg(long, default_value = "optimal")]
    policy: Player,
    #[command(flatten)]
    patience: Patience,
    /// The name that the other players see.
    #[arg(long, default_value = "Bot")]
    name: String,
    /// The piece, by its id.
    #[arg(long, default_value = "tank", value_name = "ID")]
    character: String,
    /// Say nothing but the result, which is JSON with or without this.
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let profile = Profile::new(&args.name, &args.character).context("--name")?;
    let session = Session::join(&args.invite_link, profile)?;
    let mind = match &args.policy {
        &Player::BuiltIn(policy) => Mind::BuiltIn(policy),
        Player::Program(program) => {
            Mind::Program(Arc::new(Mutex::new(program.start(args.patience.timeout)?)))
        }
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let status = runtime.block_on(play(session, &mind, &args));
    // A program that is still thinking is not waited for.
    runtime.shutdown_background();
    status
}

enum Mind {
    BuiltIn(Policy),
    Program(Arc<Mutex<ProgramBot>>),
}

impl Mind {
    async fn play(&self, session: &mut Session, guessed: impl FnMut(&Asked, &str)) -> Result<Seat, Stopped> {
        let is_careless = matches!(self, Mind::BuiltIn(Policy::Random));
        let contender = Contender::new(if is_careless { Skill::Careless } else { Skill::Good });
        let contend = |challenge: &_| contender.contend(challenge);
        let program = match self {
            Mind::BuiltIn(policy) => {
                return session.play_aloud(|board| policy.table_bot(board), guessed, contend).await;
            }
            Mind::Program(program) => program,
        };
        let thinking = session.play_slowly(
            |pack, game| {
                let (program, board, game) = (program.clone(), pack.board().clone(), game.clone());
                let (no_answer, mut rng) =
                    (Input::Choose(board.start()), Rng::new(RandomState::new().hash_one(())));
                let answer = tokio::task::spawn_blocking(move || {
                    program.lock().unwrap_or_else(PoisonError::into_inner).answer(&board, &game, &mut rng)
                });
                async move { answer.await.unwrap_or(no_answer) }
            },
            guessed,
            contend,
        );
        thinking.await
    }
}

async fn play(mut session: Session, mind: &Mind, args: &Args) -> Result<ExitCode> {
    let mut stop = StopSignals::listen()?;
    let tell = |line: &str| {
        if !args.json {
            terminal::tell(line);
        }
    };
    tell(&format!("Joining room {}. The game begins when its host starts it.", session.view().code));
    let guessed = |asked: &Asked, words: &str| {
        tell(&terminal::plain(&format!("Asked “{}”, guessed “{words}”.", asked.text)))
    };
    let outcome = tokio::select! {
        played = mind.play(&mut session, guessed) => match played {
            Ok(winner) => {
                // The seat is kept, so that the standings stay as they are on everyone's screen.
                terminal::print(format!(r#"{{"winner": {}}}"#, winner.index()))?;
                return Ok(ExitCode::SUCCESS);
            }
            Err(stopped @ (Stopped::Failed(_) | Stopped::Unseated)) => return Err(stopped.into()),
            Err(stopped) => Err(stopped.into()),
        },
        status = stop.next() => Ok(status),
    };
    // Its key ends with the process, so nobody could ever return to the seat.
    tell("Leaving the room. Ctrl-C ends at once.");
    tokio::select! {
        () = session.leave() => {
            tell("Left.");
            outcome
        }
        status = stop.next() => Ok(status),
    }
}
