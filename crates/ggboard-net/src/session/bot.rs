//! Lets a [`Bot`] play a session's seat.

use std::pin::pin;

use futures::future::{self, Either};
use ggboard_rules::{Board, Bot, Game, Input, Rng, Seat};

use super::{Session, Update, fill_randomly};
use crate::{Asked, BoardPack, BoardStatus, Challenged, Command, Contention, Failure, Stage, Status, View};

/// Why [`Session::play`] ended without a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The room could not be entered, or was lost.
    #[error(transparent)]
    Failed(Failure),
    /// The host removed the bot, its seat went to another device, or the board has no side left for it.
    #[error("the bot no longer has a seat")]
    Unseated,
    /// The room's board cannot be read by this version.
    #[error("the room's board cannot be read")]
    UnreadableBoard,
    /// The bot gave an answer that was not on offer.
    #[error("the bot gave an answer that is not on offer")]
    IllegalChoice,
}

impl Session {
    /// Rolls, and lets a bot make every other decision, until the next game has a winner. Not available in a browser.
    ///
    /// It knows the answer to no question, and guesses. It scores nothing in a challenge, and holds nobody up.
    ///
    /// `bot_for` makes the bot once the board is known, and again if the host changes it.
    /// Call this again to play the rematch.
    ///
    /// # Errors
    ///
    /// If the seat cannot be had or kept.
    pub async fn play<B: Bot>(&mut self, bot_for: impl FnMut(&Board) -> B) -> Result<Seat, Stopped> {
        self.play_aloud(bot_for, |_, _| {}, |_| None).await
    }

    /// Like [`Session::play`], for this workspace's command line. `guessed` hears each question, and the words sent.
    /// `contend` is shown each state of a challenge.
    #[doc(hidden)]
    pub async fn play_aloud<B: Bot>(
        &mut self,
        mut bot_for: impl FnMut(&Board) -> B,
        guessed: impl FnMut(&Asked, &str),
        contend: impl FnMut(&Challenged) -> Option<Contention>,
    ) -> Result<Seat, Stopped> {
        let mut rng = random_rng();
        let mut bot: Option<(BoardPack, B)> = None;
        let think = |pack: &BoardPack, game: &Game| {
            bot.take_if(|(made_for, _)| made_for != pack);
            let (_, bot) = bot.get_or_insert_with(|| (pack.clone(), bot_for(pack.board())));
            future::ready(bot.answer(pack.board(), game, &mut rng))
        };
        self.play_slowly(think, guessed, contend).await
    }

    /// Likewise. The seat stays connected while an answer is awaited.
    #[doc(hidden)]
    pub async fn play_slowly<Thought: Future<Output = Input>>(
        &mut self,
        mut think: impl FnMut(&BoardPack, &Game) -> Thought,
        mut guessed: impl FnMut(&Asked, &str),
        mut contend: impl FnMut(&Challenged) -> Option<Contention>,
    ) -> Result<Seat, Stopped> {
        // A game that was over before we came is not the one that we are waiting for.
        let mut playing = false;
        let (mut view, mut rng, mut answered, mut contended_in) = (self.view(), random_rng(), None, None);
        loop {
            check_seat(&view)?;
            if let Some(asked) = view.question().filter(|asked| answered != Some(asked.id))
                && let Some(reply) =
                    asked.pick(rng.below(asked.options.len().max(1))).or_else(|| asked.write("?"))
            {
                guessed(&asked, &reply.words);
                answered = Some(asked.id);
                self.command(Command::Reply(reply));
            }
            // Once each time that the host tells, since a command of its own brings a new view too.
            if contended_in.replace(view.commentary.clone()).as_ref() != Some(&view.commentary)
                && let Some(contention) = view.challenge().and_then(|challenge| contend(&challenge))
            {
                self.command(Command::Contend(contention));
            }
            playing |= view.status == Status::Seated && !matches!(view.stage, Stage::Won(_));
            if let (BoardStatus::Ready(pack), Some(game)) = (&view.board, &view.game) {
                if let Some(winner) = game.winner().filter(|_| playing) {
                    return Ok(winner);
                }
                match view.decider.and(game.decision(pack.board())) {
                    Some(decision) if decision.is_chance() => self.command(Command::Answer(None)),
                    Some(decision) => match self.unless_overtaken(&view, think(pack, game)).await {
                        Some(answer) if decision.options().any(|option| option == answer) => {
                            self.command(Command::Answer(Some(answer)));
                        }
                        Some(_) => return Err(Stopped::IllegalChoice),
                        None => {
                            view = self.view();
                            continue;
                        }
                    },
                    None => {}
                }
            }
            view = self.next_view().await;
        }
    }

    /// The end of `thought`; `None` if what `asked` showed is no longer asked by then.
    async fn unless_overtaken(
        &mut self,
        asked: &View,
        thought: impl Future<Output = Input>,
    ) -> Option<Input> {
        let is_asked = |view: View| {
            (view.status, view.decider, &view.board, &view.game)
                == (asked.status, asked.decider, &asked.board, &asked.game)
        };
        let overtaken = async { while is_asked(self.next_view().await) {} };
        match future::select(pin!(thought), pin!(overtaken)).await {
            Either::Left((answer, _)) => Some(answer),
            Either::Right(_) => None,
        }
    }

    async fn next_view(&mut self) -> View {
        loop {
            if let Update::View(view) = self.next().await {
                return *view;
            }
        }
    }
}

fn random_rng() -> Rng {
    let mut seed = [0; 8];
    fill_randomly(&mut seed);
    Rng::new(u64::from_le_bytes(seed))
}

fn check_seat(view: &View) -> Result<(), Stopped> {
    match view.status {
        Status::Failed(failure) => Err(Stopped::Failed(failure)),
        Status::Removed | Status::Displaced | Status::InUse | Status::Left | Status::Watching => {
            Err(Stopped::Unseated)
        }
        _ if view.board == BoardStatus::Unreadable => Err(Stopped::UnreadableBoard),
        Status::Connecting
        | Status::AwaitingConsent
        | Status::WaitingForHost
        | Status::Reconnecting
        | Status::Seated => Ok(()),
    }
}
