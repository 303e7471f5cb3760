//! What a person at a device can ask for, and why the answer may be no.

use ggboard_rules::{HouseRules, Input, TileId};
use serde::{Deserialize, Serialize};

use crate::{BoardPack, BotLevel, Contention, NameError, Pace, PlayerId, Reply};

/// How a player wants to appear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub(crate) name: String,
    pub(crate) character: String,
}

impl Profile {
    /// A profile with its name cleaned by [`clean_name`](crate::clean_name).
    ///
    /// `character` is an id of up to 32 lower-case letters, digits and dashes. Anything else
    /// becomes the empty id, for which a page shows its default.
    ///
    /// # Errors
    ///
    /// If the name breaks the rules for names.
    pub fn new(name: &str, character: &str) -> Result<Self, NameError> {
        let character = if crate::name::is_slug(character) { character } else { "" };
        Ok(Self { name: crate::clean_name(name)?, character: character.to_owned() })
    }

    /// The cleaned name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The character's id.
    pub fn character(&self) -> &str {
        &self.character
    }

    /// Applies the rules again to a profile that someone else sent.
    pub(crate) fn checked(&self) -> Result<Self, NameError> {
        Self::new(&self.name, &self.character)
    }
}

/// A request to a [`Peer`](crate::Peer).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Roll for the player that [`View::prompt`](crate::View::prompt) names.
    Roll,
    /// Leave a fork for this tile.
    Choose(TileId),
    /// Show everyone a reaction: an index into [`REACTIONS`](crate::REACTIONS).
    React(u8),
    /// Take a seat for this device: a watcher's first, or one more for someone beside it. With teams, a watcher
    /// joins the smallest.
    AddLocalPlayer(Profile),
    /// Change the name and character of one of this device's players. The host may change any.
    Rename(PlayerId, Profile),
    /// Take away a seat. The host may take any, which also bars a device that has no other; a guest,
    /// only its own.
    Remove(PlayerId),
    /// Give up this device's seats and only watch. After [`Failure::Full`](crate::Failure::Full), or
    /// before being let in, enter as a watcher.
    Watch,
    /// Ask the host for an away player's seat, in place of this device's own.
    AskForSeat(PlayerId),
    /// Take over from the other tab after [`Status::InUse`](crate::Status::InUse) or
    /// [`Status::Displaced`](crate::Status::Displaced).
    PlayHere,
    /// Leave for good, freeing this device's seats. A host hands the room on.
    Leave,
    /// Offer a stored board. If it is the room's, that saves a guest its download, and ends a host's
    /// [`BoardStatus::Missing`](crate::BoardStatus::Missing).
    OfferBoard(BoardPack),

    /// Host: play on this board. During a game it is refused; after one it returns to the lobby. A game whose
    /// board is [missing](crate::BoardStatus::Missing) goes on if this is that board, and else ends. The pack's
    /// [house rules](BoardPack::with_house_rules), or none, become the room's.
    SetBoard(BoardPack),
    /// Host: set how long moves take.
    SetPace(Pace),
    /// Host: keep newcomers out, or let them in again.
    SetLocked(bool),
    /// Host: have a bot play for away seats instead of skipping them.
    SetBotsForAway(bool),
    /// Host: play for a seat that has been idle for this many seconds (at least 5), or never.
    SetTurnTimer(Option<u16>),
    /// Host: seat a bot, which is [easy](BotLevel::Easy).
    AddBot(Profile),
    /// Host: remove the device with this [`Watcher::id`](crate::Watcher::id) or [`Pupil::id`](crate::Pupil::id), and
    /// bar it.
    RemoveWatcher(u32),
    /// Host: grant or turn down the request with this [`SeatRequest::id`](crate::SeatRequest::id).
    AnswerSeatRequest(u32, bool),
    /// Host: start the game from the lobby.
    Start,
    /// Host: after a game, start another, with the next seat first.
    Rematch,
    /// Host: end the game, if it is not over, and return to the lobby.
    ReturnToLobby,

    /// Answer the game's [`Decision`](ggboard_rules::Decision), of whatever kind, for
    /// [`View::decider`](crate::View::decider). `None` lets chance answer, as it must where chance decides.
    /// [`Roll`](Self::Roll) and [`Choose`](Self::Choose) are short for this.
    Answer(Option<Input>),

    /// Host: pause the game, or continue it.
    SetPaused(bool),
    /// Host: go on from the state with this [`LaterGame::id`](crate::LaterGame::id), paused, or do without
    /// it. Every device then forgets the moves that were not chosen.
    AnswerLaterGame(u32, bool),
    /// Host: let in, or turn away, the device with this [`EntryRequest::id`](crate::EntryRequest::id).
    AnswerEntryRequest(u32, bool),

    /// Host: as [`Start`](Self::Start), but chance picks who opens the room's first game, unless
    /// [`Settings::first_seat_opens`](crate::Settings::first_seat_opens). Seats keep their order.
    StartWithDraw,
    /// Host: set [`Settings::first_seat_opens`](crate::Settings::first_seat_opens).
    SetFirstSeatOpens(bool),
    /// Host: in the lobby, play the room's board by these rules. Its file's own undo that.
    SetHouseRules(HouseRules),
    /// Host: set how well a bot plays.
    SetBotLevel(PlayerId, BotLevel),
    /// For GGBoard's play page: the ticket of a [`Notice::Plan`](crate::Notice::Plan) and its answer, which is
    /// empty if there is none. One that is no longer wanted is dropped.
    #[doc(hidden)]
    Planned(u64, Vec<u8>),

    /// Host: in the lobby, seat one team for each profile, and deal the guests into them. The host then only watches.
    /// Without any, pupils get seats of their own while there are some.
    SetTeams(Vec<Profile>),
    /// Host: set [`Settings::teams_chosen`](crate::Settings::teams_chosen).
    SetTeamsChosen(bool),
    /// In the lobby, go to this team, if the host lets pupils choose.
    ChooseTeam(PlayerId),
    /// Host: move the pupil with this [`Pupil::id`](crate::Pupil::id) to a team.
    MovePupil(u32, PlayerId),
    /// Host: give that pupil this profile's name.
    RenamePupil(u32, Profile),
    /// Host: hand the active team's die to its next member.
    PassDie,
    /// Host: set [`Settings::reactions_off`](crate::Settings::reactions_off).
    SetReactionsOff(bool),
    /// Host: set [`Settings::bot_accuracy`](crate::Settings::bot_accuracy).
    SetBotAccuracy(u8),

    /// Answer the [question](crate::View::question). Only a player's first answer counts.
    Reply(Reply),
    /// Host: add 15 seconds to the question with this [`Asked::id`](crate::Asked::id).
    ExtendQuestion(u32),
    /// Host: close it now, and show its outcome.
    CloseQuestion(u32),
    /// Host: play on. A question that is still open is skipped: it has no verdict, and is in no report.
    LeaveQuestion(u32),
    /// Host: once it has closed, count this written answer as right, or as wrong.
    Overrule(u32, String, bool),
    /// Host: once it has closed, give a player's or a team's verdict by hand.
    Mark(u32, PlayerId, bool),
    /// Host: forget the [report](crate::View::report).
    DeleteReport,
    /// Answer [`Notice::LessonWanted`](crate::Notice::LessonWanted) with the bytes that were last stored of the
    /// questions and of their results. Either is empty if there are none.
    OfferLesson(Vec<u8>, Vec<u8>),
    /// For GGBoard's play page, in the lobby: ask these questions, by default one each round, in place of any that the
    /// board has. No bytes undo that.
    #[doc(hidden)]
    SetQuestions(Vec<u8>),
    /// For GGBoard's own crates: take part in the challenge.
    #[doc(hidden)]
    Contend(Contention),
    /// Likewise: the ticket of a [`Notice::Appeal`](crate::Notice::Appeal), and the words of its ruling, which are none
    /// if there is no referee.
    #[doc(hidden)]
    Ruled(u32, Vec<u32>),
    /// Likewise, for the host: end the challenge with this id, with the scores as they stand.
    #[doc(hidden)]
    EndChallenge(u32),
}

/// Why a [`Command`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Every seat, or every watcher's place, is taken.
    #[error("the room is full")]
    Full,
    /// The host has locked the room.
    #[error("the room is locked")]
    Locked,
    /// The host does not accept the name.
    #[error("the host does not accept this name")]
    BadName,
    /// The command is the host's.
    #[error("only the host can do that")]
    HostOnly,
    /// There is no link to the host.
    #[error("not connected to the host")]
    NotConnected,
    /// A game needs a board.
    #[error("no board has been chosen")]
    NoBoard,
    /// A game needs a player.
    #[error("nobody is seated")]
    NoPlayers,
    /// The command does not fit the state of the room, such as a roll out of turn.
    #[error("that cannot be done now")]
    NotNow,
    /// The host turned down a request for a seat, or the seat's player came back.
    #[error("the seat was not handed over")]
    SeatKept,
    /// The board on offer is not the one that the host is missing.
    #[error("that is not the room's board")]
    OtherBoard,
    /// The board has fewer sides than there would be players.
    #[error("the board has too few sides for so many players")]
    TooFewSides,
    /// The board cannot be played by these house rules.
    #[error("these house rules are not valid on this board")]
    InvalidRules,
}
