//! The one way in which an answer moves a game on.

use super::event::Told;
use super::state::Stage;
use super::turn::{Cause, Turn};
use crate::board::Layout;
use crate::board::motion::Walk;
use crate::{Board, Events, Face, Game, IllegalInput, Input, Seat};

impl Game {
    /// Answers the game's [decision](Game::decision), plays on until there is another, and tells what
    /// happened.
    ///
    /// Turns lost to skips and the turns of absent seats pass by themselves. After an error the game is
    /// unchanged.
    #[inline]
    pub fn apply<'board>(
        &mut self,
        board: &'board Board,
        input: Input,
    ) -> Result<Events<'board>, IllegalInput> {
        let mut events = Events::none(&board.layout);
        if let Input::Roll(face) = input
            && let Some(plain) = self.play_plainly(&board.layout, face)
        {
            (events.plain, events.turns_ended) = (Some(plain), 1);
        } else {
            events.turns_ended = self.play_fully(&board.layout, input, &mut events.told)?;
        }
        Ok(events)
    }

    /// Plays a roll from the board's table of plain moves, if nothing else is involved.
    #[inline]
    fn play_plainly(&mut self, layout: &Layout, face: Face) -> Option<(Seat, Walk)> {
        let (seat, next) = (self.active, self.active.next(self.last));
        let (mover, waiting) = (&self.pieces[seat.index()], &self.pieces[next.index()]);
        if !matches!(self.stage, Stage::Roll) || (mover.jail | waiting.skips | u8::from(waiting.absent)) != 0
        {
            return None;
        }
        let origin = usize::from(mover.tile);
        self.pieces[seat.index()].tile = layout.plain_moves.get(origin)?[face.index()]?;
        (self.active, self.rolls) = (next, 0);
        Some((seat, Walk::new(origin, face)))
    }

    /// Kept out of line, so that `apply` is small enough to melt into a caller's loop. The list is the
    /// caller's, which spares a copy of it.
    #[inline(never)]
    fn play_fully(&mut self, layout: &Layout, input: Input, told: &mut Told) -> Result<u32, IllegalInput> {
        let cause = self.judge(layout, input)?;
        Ok(Turn::play(self, layout, cause, told))
    }

    fn judge(&self, layout: &Layout, input: Input) -> Result<Cause, IllegalInput> {
        let tile = self.active_tile(layout).ok_or(IllegalInput::WrongBoard)?;
        match (self.stage, input) {
            (Stage::Over, _) => Err(IllegalInput::GameOver),
            (Stage::Choose { .. }, Input::Roll(_)) => Err(IllegalInput::ChoiceDue),
            (Stage::Choose { walk }, Input::Choose(id)) => {
                let fork = &layout.tiles[tile];
                let way = fork.connections.iter().position(|&offered| offered == id);
                Ok(Cause::Choice { walk, exit: fork.exits[way.ok_or(IllegalInput::NotOffered(id))?] })
            }
            (Stage::Roll | Stage::RollForPath { .. }, Input::Choose(_)) => Err(IllegalInput::RollDue),
            (Stage::Roll | Stage::RollForPath { .. }, Input::Roll(face)) => Ok(Cause::Roll(face)),
        }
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
                    let turns_ended = fully.play_fully(&board.layout, input, &mut told).unwrap();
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
