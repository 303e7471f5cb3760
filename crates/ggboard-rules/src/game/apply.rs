//! The one way in which an answer moves a game on.

use super::event::Told;
use super::state::Stage;
use super::turn::{Cause, Turn};
use crate::board::Play;
use crate::{Board, Events, Face, Game, IllegalInput, Input, Seat, Throw};

impl Game {
    /// Answers the game's [decision](Game::decision), plays on until there is another, and tells what
    /// happened.
    ///
    /// Turns lost to skips and the turns of absent seats pass by themselves, and so does a decision that has one
    /// option. After an error the game is unchanged.
    #[inline]
    pub fn apply<'board>(
        &mut self,
        board: &'board Board,
        input: Input,
    ) -> Result<Events<'board>, IllegalInput> {
        let mut events = Events::none(&board.play);
        if let Input::Roll(face) = input
            && let Some(plain) = self.play_plainly(&board.play, face)
        {
            (events.plain, events.turns_ended) = (Some(plain), 1);
        } else {
            events.turns_ended = self.play_fully(&board.play, input, &mut events.told)?;
        }
        Ok(events)
    }

    /// Plays a roll from the board's table of plain moves, if nothing else is involved. It gives the seat, the
    /// tile where the move began, and the face.
    #[inline]
    fn play_plainly(&mut self, play: &Play, face: Face) -> Option<(Seat, u16, Face)> {
        let (seat, next) = (self.active, self.active.next(self.last));
        let (mover, waiting) = (&self.players[seat.index()], &self.players[next.index()]);
        let away = (self.absent >> seat.index() | self.absent >> next.index()) & 1;
        if !matches!(self.stage, Stage::Roll) || (mover.jail | waiting.skips | away) != 0 {
            return None;
        }
        let origin = mover.tile;
        self.players[seat.index()].tile = play.plain_moves.get(usize::from(origin))?[face.index()]?;
        (self.active, self.rolls) = (next, 0);
        Some((seat, origin, face))
    }

    /// Kept out of line, so that `apply` is small enough to melt into a caller's loop. The list is the
    /// caller's, which spares a copy of it.
    #[inline(never)]
    fn play_fully(&mut self, play: &Play, input: Input, told: &mut Told) -> Result<u32, IllegalInput> {
        if !self.is_playable(play) {
            return Err(IllegalInput::WrongBoard);
        }
        let cause = self.judge(play, input)?;
        Ok(Turn::play(self, play, cause, told))
    }

    #[inline]
    fn judge(&self, play: &Play, input: Input) -> Result<Cause, IllegalInput> {
        let throw = |for_path| {
            let throw = match input {
                Input::Roll(face) => Throw::total(face.get()),
                Input::Throw(throw) => throw,
                _ => return Err(IllegalInput::RollDue),
            };
            let cause = play.rules.dice.can_throw(throw).then_some(Cause::Throw { throw, for_path });
            cause.ok_or(IllegalInput::ImpossibleThrow { throw, keeps_one: play.rules.dice.keeps_one() })
        };
        let cause = match (self.stage, input) {
            (Stage::Over, _) => return Err(IllegalInput::GameOver),
            (Stage::Roll, _) => return throw(None),
            (Stage::RollForPath { again }, _) => return throw(Some(again)),
            (Stage::Choose { .. }, Input::Roll(_) | Input::Throw(_)) => return Err(IllegalInput::ChoiceDue),
            (Stage::Choose { walk, closed }, Input::Choose(id)) => {
                let (layout, fork) = (&play.layouts[self.side(self.active)], self.mover_tile());
                if !play.tiles[fork].connections.contains(&id) {
                    return Err(IllegalInput::NotOffered(id));
                }
                let exit = layout.tiles[fork].exits_but(closed).find(|&exit| layout.tiles[exit].id == id);
                exit.map(|exit| Cause::Choice { walk, exit })
            }
            (Stage::Keep { throw, for_path }, Input::Keep(roll)) => {
                throw.faces().contains(&roll).then_some(Cause::Keep { roll, for_path })
            }
            (Stage::Move { roll, pieces }, Input::Move(id)) => self
                .offered(play, pieces)
                .find(|&(_, tile)| tile == id)
                .map(|(piece, _)| Cause::Move { piece, roll }),
            (Stage::Draw { deck, again }, Input::Draw(card)) => {
                let mut left = self.drawn()[usize::from(deck)].left(&play.decks[usize::from(deck)]);
                left.nth(card.into()).filter(|&left| left > 0).map(|_| Cause::Draw { deck, card, again })
            }
            (Stage::Pick { blow, again }, Input::Pick(rival)) => {
                (rival <= self.last && rival != self.active).then_some(Cause::Pick { rival, blow, again })
            }
            _ => return Err(IllegalInput::OtherDue { phase: self.phase() }),
        };
        cause.ok_or(IllegalInput::NoOption { input })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    const BOARDS: [&[u8]; 2] = [
        include_bytes!("../../tests/samples/version-1.json"),
        include_bytes!("../../tests/samples/chutes-and-ladders.json"),
    ];

    #[test]
    fn a_plain_move_gives_the_game_and_the_events_of_the_full_rules() {
        let (mut rng, mut plain) = (Rng::new(1), 0);
        for (file, rule) in
            BOARDS.iter().flat_map(|file| ["reach", "exact", "bounce"].map(|rule| (file, rule)))
        {
            let file = String::from_utf8_lossy(file).replace("\"exact\"", &format!("{rule:?}"));
            let Ok(board) = Board::read(file.as_bytes()) else { continue };
            for players in (1..=Seat::MAX_COUNT).cycle().take(80) {
                let mut game = Game::new(&board, players).unwrap();
                while let Some(decision) = game.decision(&board) {
                    let input = rng.pick(&decision.options().collect::<Vec<_>>()).unwrap();
                    let (mut fully, mut told) = (game.clone(), Told::new());
                    let turns_ended = fully.play_fully(&board.play, input, &mut told).unwrap();
                    let events = game.apply(&board, input).unwrap();
                    plain += u32::from(events.plain.is_some());
                    assert_eq!((&game, events.turns_ended()), (&fully, turns_ended));
                    assert_eq!(Told::from_iter(events), told);
                    if rng.below(10) == 0 {
                        let someone = Seat::new(rng.below(players)).unwrap();
                        game.set_absent(&board, someone, rng.below(2) == 0).unwrap();
                    }
                }
            }
        }
        assert!(plain > 10_000, "{plain} plain moves");
    }
}
