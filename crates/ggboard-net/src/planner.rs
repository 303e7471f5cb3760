//! The host's bot. Its planning is large and only a host needs it, so a page keeps it in a module of its own.

use ggboard_rules::{Board, Bot, Game, Input, Policy, PolicyBot, Rng};

use crate::pack::Public;
use crate::{BoardPack, codec};

/// [`Planner::answer`], wherever that planner is.
pub(crate) type Lent = fn(board: &[u8], question: &[u8]) -> Vec<u8>;

/// For GGBoard's play page, which loads it apart: answers for the bots of a host in another module.
#[doc(hidden)]
#[derive(Default)]
pub struct Planner {
    /// The public part that was last asked about, and its board.
    known: Option<(Vec<u8>, Board)>,
    bot: Option<PolicyBot>,
}

impl Planner {
    /// Takes a board's public part and a game on it, and gives the answer, or nothing if they are unsound.
    pub fn answer(&mut self, board: &[u8], question: &[u8]) -> Vec<u8> {
        if self.known.as_ref().is_none_or(|(known, _)| known != board) {
            let read = Public::read(board).and_then(Public::into_bare_board);
            *self = Self { known: read.map(|read| (board.to_vec(), read)), bot: None };
        }
        let (Some((_, board)), Ok((game, seed))) = (&self.known, codec::decode(question)) else {
            return Vec::new();
        };
        codec::encode(&planned(&mut self.bot, board, &game, &mut Rng::new(seed)))
    }
}

/// What a bot answers to a decision that is not chance's. `bot` keeps its plan for this board.
///
/// A page that has not been lent a planner yet picks at random, so that no game waits for a download.
pub(crate) fn answer(
    lent: Option<Lent>,
    bot: &mut Option<PolicyBot>,
    pack: &BoardPack,
    game: &Game,
    rng: &mut Rng,
) -> Option<Input> {
    if let Some(ask) = lent {
        let question = codec::encode(&(game, rng.next_u64()));
        codec::decode(&ask(pack.part(pack.label().public.hash)?, &question)).ok()
    } else if cfg!(all(feature = "lent-hosting", target_arch = "wasm32")) {
        let decision = game.decision(pack.board())?;
        decision.options().nth(rng.below(decision.options().count()))
    } else {
        Some(planned(bot, pack.board(), game, rng))
    }
}

/// The plan is made when it is first needed, since that can take a moment on a large board.
fn planned(bot: &mut Option<PolicyBot>, board: &Board, game: &Game, rng: &mut Rng) -> Input {
    bot.get_or_insert_with(|| Policy::Optimal.table_bot(board)).answer(board, game, rng)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use ggboard_rules::{Face, TileId};

    use super::*;
    use crate::Ground;

    thread_local! {
        static PLANNER: RefCell<Planner> = RefCell::default();
    }

    /// What a lent planner chooses at the start, of whose two ways `winning` is the finish.
    fn way(winning: u32) -> Option<Input> {
        let other = 3 - winning;
        let file = format!(
            r#"[{{"id": 0, "x": 0, "y": 0, "type": "start", "connections": [1, 2]}},
                {{"id": {other}, "x": 1, "y": 0, "connections": [0]}},
                {{"id": {winning}, "x": 2, "y": 0, "type": "finish"}}]"#
        );
        let pack = BoardPack::new(file.as_bytes(), Ground::Plain).unwrap();
        let mut game = Game::new(pack.board(), 2).unwrap();
        game.apply(pack.board(), Input::Roll(Face::ALL[0])).unwrap();
        let lent: Lent = |board, question| PLANNER.with_borrow_mut(|planner| planner.answer(board, question));
        answer(Some(lent), &mut None, &pack, &game, &mut Rng::new(1))
    }

    #[test]
    fn a_lent_planner_plans_anew_for_each_board() {
        for winning in [1, 2, 2, 1] {
            assert_eq!(way(winning), Some(Input::Choose(TileId(winning))));
        }
    }

    #[test]
    fn a_planner_has_no_answer_on_what_is_no_board() {
        assert!(Planner::default().answer(b"no board", b"").is_empty());
    }
}
