//! A program in any language as a bot: what it is told, what it answers, and what happens if it fails.

mod process;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use ggboard_rules::shorten::shortened;
use ggboard_rules::{Board, Bot, Game, Input, Rng, TileId};
use serde_json::{Map, Value, json};

use self::process::Process;
use crate::state::state;
use crate::terminal::{plain, tell};

/// Of the lines that a program is sent. Keys and types of line may be added within one version.
const PROTOCOL_VERSION: u32 = 1;

/// How many characters of a command or a wrong answer are repeated in a message.
const QUOTED_CHARS: usize = 60;

/// What follows `exec:`. Clones share their fate: once one copy has failed, none is asked again.
#[derive(Clone)]
pub(crate) struct Program {
    written: String,
    path: PathBuf,
    arguments: Vec<String>,
    failure: Arc<OnceLock<String>>,
}

/// The name of a file is taken whole. Anything else is split into words as a shell would, but nothing is expanded.
impl FromStr for Program {
    type Err = Error;

    fn from_str(written: &str) -> Result<Program> {
        let (path, arguments) = if Path::new(written).is_file() {
            (std::path::absolute(written)?, Vec::new())
        } else {
            let mut words =
                shlex::split(written).context("a quote in the command is not closed")?.into_iter();
            (words.next().context("name a program, as in \"exec:python3 bot.py\"")?.into(), words.collect())
        };
        Ok(Program { written: written.into(), path, arguments, failure: Arc::default() })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exec:{}", quoted(&self.written))
    }
}

impl Program {
    /// Starts a copy, which has `timeout` for each answer.
    pub(crate) fn start(&self, timeout: Duration) -> Result<ProgramBot> {
        let process =
            Process::start(&self.path, &self.arguments).with_context(|| format!("cannot start {self}"))?;
        Ok(ProgramBot { program: self.clone(), process: Some(process), timeout, board: None })
    }

    /// Why it stopped playing, if it did.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str)
    }
}

/// A running copy of a [`Program`]. Once that has failed, it decides at random.
pub(crate) struct ProgramBot {
    program: Program,
    process: Option<Process>,
    timeout: Duration,
    /// The one that it was last told.
    board: Option<Board>,
}

impl ProgramBot {
    fn ask(&mut self, board: &Board, game: &Game, options: &[Input], rng: &mut Rng) -> Result<Input> {
        let mut lines = String::new();
        // Clones of one board share their tiles.
        if self.board.as_ref().is_none_or(|told| !std::ptr::eq(told.tiles(), board.tiles())) {
            lines = format!("{}\n", board_line(board)?);
            self.board = Some(board.clone());
        }
        lines += &format!("{}\n", decide_line(board, game, options, rng)?);
        let line = self.process.as_mut().context("it is not running")?.exchange(lines, self.timeout)?;
        let answer = serde_json::from_str::<Value>(&line).unwrap_or_default();
        let Some(word) = answer["move"].as_str() else {
            bail!(
                "it answered `{}`, where a line such as {} is due",
                quoted(&line),
                json!({"move": options[0].to_string()})
            );
        };
        let words = Vec::from_iter(options.iter().map(Input::to_string));
        let taken = words.iter().position(|option| option.eq_ignore_ascii_case(word.trim()));
        let taken = taken.with_context(|| {
            format!("it answered `{}`, but the options are {}", quoted(word), words.join(", "))
        })?;
        Ok(options[taken])
    }
}

impl Bot for ProgramBot {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        if let Input::Choose(tile) = self.answer(board, game, rng) { tile } else { board.start() }
    }

    fn answer(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        let options = Vec::from_iter(game.legal_inputs(board).map(|(input, _)| input));
        if self.program.failure().is_none() && !options.is_empty() {
            match self.ask(board, game, &options, rng) {
                Ok(answer) => return answer,
                Err(error) if self.program.failure.set(format!("{error:#}")).is_ok() => {
                    tell(format_args!(
                        "warning: {} failed: {error:#}. From here on its moves are random.",
                        self.program
                    ));
                }
                // Another copy has said why.
                Err(_) => {}
            }
        }
        self.process = None;
        rng.pick(&options).unwrap_or(Input::Choose(board.start()))
    }
}

fn board_line(board: &Board) -> Result<Value> {
    let mut file: Map<String, Value> = serde_json::from_str(&board.to_file())?;
    file.shift_remove("image");
    let distances = (0..board.sides().max(1)).map(|side| {
        let ids = board.tiles().iter().map(|tile| tile.id());
        Map::from_iter(ids.filter_map(|id| Some((id.to_string(), board.distance_for(side, id)?.into()))))
    });
    Ok(
        json!({"type": "board", "version": PROTOCOL_VERSION, "board": file, "distances": Vec::from_iter(distances)}),
    )
}

fn decide_line(board: &Board, game: &Game, options: &[Input], rng: &mut Rng) -> Result<Value> {
    let option = |&input: &Input| {
        let mut next = game.clone();
        next.apply(board, input)?;
        Ok(json!({"move": input.to_string(), "state": state(board, &next)}))
    };
    Ok(json!({
        "type": "decide",
        "seat": game.active(),
        "sides": Vec::from_iter(game.seats().map(|seat| game.side(seat))),
        "roll": game.roll(),
        "seed": rng.next_u64() >> 32,
        "state": state(board, game),
        "options": options.iter().map(option).collect::<Result<Vec<_>>>()?,
    }))
}

fn quoted(text: &str) -> String {
    plain(&shortened(text.trim(), QUOTED_CHARS))
}
