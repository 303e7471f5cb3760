//! What a host works out: its bots' answers, and a game's length. The code is large and takes its time, so a page
//! keeps it in a module of its own, on a thread of its own.

mod length;

use ggboard_rules::{Board, Bot, Game, HouseRules, Input, Policy, PolicyBot, Rng};
use serde::{Deserialize, Serialize};

use crate::pack::Public;
use crate::{BotLevel, Pace, codec};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// Answered with an [`Input`].
    Move { game: Game, level: BotLevel },
    /// Answered with minutes. `bots` says for each seat whether a bot has it.
    Length { bots: Vec<bool>, pace: Pace },
}

/// A bot of each level for one board. Each is made when it is first needed, since that can take a moment.
#[derive(Default)]
pub(crate) struct Bots {
    easy: Option<PolicyBot>,
    expert: Option<PolicyBot>,
}

impl Bots {
    fn get(&mut self, level: BotLevel, board: &Board) -> &mut PolicyBot {
        let (bot, policy) = match level {
            BotLevel::Easy => (&mut self.easy, Policy::Optimal),
            BotLevel::Expert => (&mut self.expert, Policy::Expert),
        };
        bot.get_or_insert_with(|| policy.table_bot(board))
    }

    pub(crate) fn answer(&mut self, level: BotLevel, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        self.get(level, board).answer(board, game, rng)
    }
}

/// For GGBoard's play page, which runs it in a worker: answers a host's [`Notice::Plan`](crate::Notice::Plan).
#[doc(hidden)]
#[derive(Default)]
pub struct Planner(Option<Known>);

/// The board that was last asked about.
struct Known {
    public: Vec<u8>,
    house_rules: Option<HouseRules>,
    board: Board,
    bots: Bots,
}

impl Planner {
    /// Takes a board's public part and a question about it, and gives the answer, or nothing if there is none.
    pub fn answer(&mut self, board: &[u8], question: &[u8]) -> Vec<u8> {
        self.work_out(board, question).unwrap_or_default()
    }

    fn work_out(&mut self, public: &[u8], question: &[u8]) -> Option<Vec<u8>> {
        let (house_rules, question, seed) = codec::decode(question).ok()?;
        self.0.take_if(|known| known.public != public || known.house_rules != house_rules);
        if self.0.is_none() {
            let board = Public::read(public)?.into_bare_board()?;
            let board = house_rules.map_or(Some(board.clone()), |rules| board.with_house_rules(rules))?;
            self.0 = Some(Known { public: public.to_vec(), house_rules, board, bots: Bots::default() });
        }
        let Known { board, bots, .. } = self.0.as_mut()?;
        Some(match question {
            Question::Move { game, level } => {
                let game = Some(&game).filter(|game| game.fits(board))?;
                codec::encode(&bots.answer(level, board, game, &mut Rng::new(seed)))
            }
            Question::Length { bots: seats, pace } => {
                codec::encode(&length::minutes(board, bots.get(BotLevel::Easy, board), &seats, pace)?)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use ggboard_rules::{Face, TileId};

    use super::*;
    use crate::{BoardPack, Ground};

    #[test]
    fn a_planner_plans_anew_for_each_board() {
        let mut planner = Planner::default();
        for winning in [1, 2, 2, 1] {
            let other = 3 - winning;
            let file = format!(
                r#"[{{"id": 0, "x": 0, "y": 0, "type": "start", "connections": [1, 2]}},
                    {{"id": {other}, "x": 1, "y": 0, "connections": [0]}},
                    {{"id": {winning}, "x": 2, "y": 0, "type": "finish"}}]"#
            );
            let pack = BoardPack::new(file.as_bytes(), Ground::Plain).unwrap();
            let mut game = Game::new(pack.board(), 2).unwrap();
            game.apply(pack.board(), Input::Roll(Face::ALL[0])).unwrap();
            let question = (None::<HouseRules>, Question::Move { game, level: BotLevel::Easy }, 1_u64);
            let answer = planner.answer(pack.part(pack.hash()).unwrap(), &codec::encode(&question));
            assert_eq!(codec::decode(&answer), Ok(Input::Choose(TileId(winning))));
        }
    }

    #[test]
    fn a_planner_has_no_answer_on_what_is_no_board() {
        let question = (None::<HouseRules>, Question::Length { bots: vec![true], pace: Pace::Fast }, 1_u64);
        assert!(Planner::default().answer(b"no board", &codec::encode(&question)).is_empty());
    }
}
