//! `ggboard bot`: takes a seat in a browser's room and plays one game.

use std::process::ExitCode;

use anyhow::{Context, Result};
use ggboard_net::{Profile, Session};
use ggboard_rules::Policy;

use crate::terminal;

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
    let mut session = Session::join(&args.invite_link, profile)?;
    if !args.json {
        terminal::tell(format!(
            "Joining room {}. The game begins when its host starts it.",
            session.view().code
        ));
    }
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let winner = runtime.block_on(session.play(|board| args.policy.table_bot(board)))?.index();
    // The seat is kept, so that the standings stay as they are on everyone's screen.
    terminal::print(format!(r#"{{"winner": {winner}}}"#))?;
    Ok(ExitCode::SUCCESS)
}
