//! The one way in which an answer moves a game on.

use super::event::Told;
use super::state::Stage;
use super::turn::{Cause, Turn};
use crate::board::Play;
use crate::{Board, Events, Game, IllegalInput, Input, Throw, Verdicts};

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
        if let Some((plain, turns_ended)) = self.play_lone_piece(&board.play, input) {
            (events.plain, events.turns_ended) = (Some(plain), turns_ended);
        } else {
            self.play_otherwise(&board.play, input, &mut events)?;
        }
        Ok(events)
    }

    /// Kept out of line, so that `apply` is small enough to melt into a caller's loop. The events are the
    /// caller's, which spares a copy of them.
    #[inline(never)]
    fn play_otherwise(
        &mut self,
        play: &Play,
        input: Input,
        events: &mut Events<'_>,
    ) -> Result<(), IllegalInput> {
        match self.play_at_fork(play, input).or_else(|| self.play_one_of_several(play, input)) {
            Some((plain, turns_ended)) => (events.plain, events.turns_ended) = (Some(plain), turns_ended),
            None => events.turns_ended = self.play_fully(play, input, &mut events.told)?,
        }
        Ok(())
    }

    /// Like [`Game::apply`], for playouts and searches, which ask only how many turns ended. Without `SEVERAL` it
    /// is smaller, and slow if there are several pieces.
    #[inline(always)]
    pub(crate) fn apply_quietly<const SEVERAL: bool>(
        &mut self,
        board: &Board,
        input: Input,
    ) -> Result<u32, IllegalInput> {
        let plain = match self.extra {
            Some(_) if SEVERAL => self.play_one_of_several(&board.play, input),
            _ => self.play_lone_piece(&board.play, input).or_else(|| self.play_at_fork(&board.play, input)),
        };
        match plain {
            Some((_, turns_ended)) => Ok(turns_ended),
            None => self.play_fully(&board.play, input, &mut Told::new()),
        }
    }

    #[inline(never)]
    fn play_fully(&mut self, play: &Play, input: Input, told: &mut Told) -> Result<u32, IllegalInput> {
        if !self.is_playable(play) {
            return Err(IllegalInput::WrongBoard);
        }
        let cause = self.judge(play, input)?;
        Ok(Turn::play(self, play, cause, told))
    }

    #[inline(always)]
    fn judge(&self, play: &Play, input: Input) -> Result<Cause, IllegalInput> {
        let throw = |for_path| {
            let throw = match input {
                Input::Roll(face) if play.rules.dice.is_usual() => {
                    return Ok(Cause::Throw { throw: Throw::total(face.get()), for_path });
                }
                Input::Roll(face) => Throw::total(face.get()),
                Input::Throw(throw) => throw,
                _ => return Err(IllegalInput::RollDue),
            };
            let cause = play.rules.dice.can_throw(throw).then_some(Cause::Throw { throw, for_path });
            cause.ok_or(IllegalInput::ImpossibleThrow { throw, keeps_one: play.rules.dice.keeps_one() })
        };
        let fits = |verdicts: Verdicts, due| verdicts == Verdicts::NONE || verdicts.iter().len() == due;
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
            (Stage::Move { roll, pieces }, Input::Move(id)) => {
                let picked = pieces & self.pieces_on(play, id);
                (picked != 0).then(|| Cause::Move { piece: picked.trailing_zeros() as u8, roll })
            }
            (Stage::Draw { deck, again }, Input::Draw(card)) => {
                let mut left = self.drawn()[usize::from(deck)].left(&play.decks[usize::from(deck)]);
                left.nth(card.into()).filter(|&left| left > 0).map(|_| Cause::Draw { deck, card, again })
            }
            (Stage::Pick { blow, again }, Input::Pick(rival)) => {
                (rival <= self.last && rival != self.active).then_some(Cause::Pick { rival, blow, again })
            }
            (Stage::Ask { again }, Input::Judge(verdicts)) if fits(verdicts, 1) => {
                Some(Cause::Verdict { right: verdicts.iter().next(), again })
            }
            (Stage::Quiz, Input::Judge(verdicts)) if fits(verdicts, self.players()) => {
                Some(Cause::Quiz(verdicts))
            }
            (Stage::Challenge { again }, Input::Rank(places)) if places.are_of(self.players()) => {
                Some(Cause::Places { places, again })
            }
            _ => return Err(IllegalInput::OtherDue { phase: self.phase() }),
        };
        cause.ok_or(IllegalInput::NoOption { input })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{HouseRules, Rng, Seat};

    const BOARDS: [&[u8]; 6] = [
        include_bytes!("../../boards/mapa-urbano.json"),
        include_bytes!("../../boards/ludo.json"),
        include_bytes!("../../boards/ur.json"),
        include_bytes!("../../tests/samples/version-2.json"),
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
            let Ok(own) = Board::read(file.as_bytes()) else { continue };
            for (players, is_own) in (1..=own.most_seats()).cycle().zip([true, true, false].repeat(30)) {
                let [quiz, question_tiles] = [0; 2].map(|_| rng.below(4) == 0);
                let house = HouseRules {
                    pieces: 3,
                    keep_one: false,
                    captures: true,
                    quiz,
                    question_tiles,
                    challenge_every: 0,
                };
                let board = own.with_house_rules(house).filter(|_| !is_own).unwrap_or(own.clone());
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
