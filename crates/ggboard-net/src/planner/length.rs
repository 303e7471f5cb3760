//! How long a game takes at a table: sampled games, timed as a host times them.

use ggboard_rules::{Board, Bot, Game, Phase, Rng};

use crate::Pace;

/// Games of most boards vary by less than half their mean, so this many give that within about 5%.
const GAMES: u64 = 300;

/// Moves in all the games together: tens of milliseconds, and a hundred games of a long board.
const MOVES: u32 = 100_000;

/// Milliseconds that people are taken to need for a question, with reading its outcome.
const QUESTION_MS: u32 = 20_000;

/// Likewise, for a challenge, with its countdown.
const CHALLENGE_MS: u32 = 40_000;

/// The mean length of a game that `bot` plays, to the nearest minute but at least one. `bots` says which seats
/// would be bots, which think no longer than the pace has them wait. `None` if no sampled game ends.
pub(super) fn minutes(board: &Board, bot: &mut impl Bot, bots: &[bool], pace: Pace) -> Option<u32> {
    let start = Game::new(board, bots.len()).ok()?;
    // One seed, so that the same table is always told the same.
    let (mut game, mut rng) = (start.clone(), Rng::new(0));
    let (mut games, mut played_ms, mut finished_ms) = (0, 0, 0);
    for _ in 0..MOVES {
        let decision = game.decision(board)?;
        let waited_ms = match game.phase() {
            Phase::Challenge { .. } => CHALLENGE_MS,
            Phase::Question { everyone: true, .. } if bots.contains(&false) => QUESTION_MS,
            _ if bots[decision.seat().index()] => pace.bot_delay(),
            Phase::Question { .. } => QUESTION_MS,
            _ => Pace::THINK_MS,
        };
        let drawn = decision.draw(|| rng.next_u64() as u32);
        let answer = drawn.unwrap_or_else(|| bot.answer(board, &game, &mut rng));
        let shown_ms: u32 =
            game.apply(board, answer).ok()?.into_iter().map(|event| pace.duration(&event)).sum();
        played_ms += u64::from(waited_ms + shown_ms);
        if game.winner().is_some() {
            (game, games, finished_ms) = (start.clone(), games + 1, played_ms);
        }
        if games == GAMES {
            break;
        }
    }
    u32::try_from((finished_ms.checked_div(games)? + 30_000) / 60_000).ok().map(|minutes| minutes.max(1))
}
