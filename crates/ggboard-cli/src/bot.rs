//! `ggboard bot`: takes a seat in a browser's room and plays one game.

use std::process::ExitCode;

use anyhow::{Context, Result};
use ggboard_net::{Profile, Session, Stopped};
use ggboard_rules::Policy;

use crate::{stop::StopSignals, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The room's invite link, in quotes.
    invite_link: String,
    /// How to choose at forks: random, shortest or optimal.
    #[arg(long, default_value = "optimal")]
    policy: Policy,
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
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(play(session, &args))
}

async fn play(mut session: Session, args: &Args) -> Result<ExitCode> {
    let mut stop = StopSignals::listen()?;
    let tell = |line: &str| {
        if !args.json {
            terminal::tell(line);
        }
    };
    tell(&format!("Joining room {}. The game begins when its host starts it.", session.view().code));
    let outcome = tokio::select! {
        played = session.play(|board| args.policy.table_bot(board)) => match played {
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
