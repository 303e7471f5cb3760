//! Builds a [`View`] from a peer's state.

use ggboard_rules::{Board, DiceTally, Game, Input, Seat};

use crate::id::MemberId;
use crate::peer::Role;
use crate::room::{Room, Wait};
use crate::roster::{Member, Owner, Place};
use crate::{
    BoardPack, BoardStatus, Failure, LinkKind, Peer, PieceId, Player, PlayerId, Prompt, Pupil, Questions,
    SeatRequest, ServerStatus, Stage, Status, View, Watcher,
};

impl Peer {
    /// The room as this device sees it now.
    pub fn view(&self) -> View {
        let (room, (wait, download)) = match &self.role {
            Role::Host(host) => (self.room(), (host.wait(), None)),
            Role::Guest(guest) => (self.room(), (guest.wait, guest.download_status())),
        };
        let wait = wait.filter(|_| self.is_in());
        let host = if let Role::Host(host) = &self.role { Some(host) } else { None };
        let absent =
            room.is_some_and(|room| room.roster.board_lost).then_some(BoardStatus::Missing).or(download);
        View {
            code: self.local.socket.code,
            status: self.status(),
            hosting: self.is_hosting(),
            server: self.server_status(),
            link: self.link_kind(),
            expects_direct: self.expects_direct(),
            players: room.map(|room| self.players(room)).unwrap_or_default(),
            watchers: room.map(|room| self.watchers(room)).unwrap_or_default(),
            seat_requests: room.map(|room| self.seat_requests(room)).unwrap_or_default(),
            settings: room.map(|room| room.roster.settings).unwrap_or_default(),
            board: self.board_status().or(absent).unwrap_or(BoardStatus::None),
            stage: room.map_or(Stage::Lobby, Room::stage),
            game: self.game().map(|(game, _)| game.clone()),
            moving: matches!(wait, Some((Wait::Move, _))),
            prompt: self.prompt(),
            decider: self.decider(),
            turn_deadline: wait.filter(|(what, _)| *what == Wait::Timer).map(|(_, due)| due),
            history: room.map(|room| room.history.entries.iter().cloned().collect()).unwrap_or_default(),
            paused: room.is_some_and(|room| room.roster.paused),
            later_game: host.and_then(|host| host.later_game(&self.local)),
            keeps_later_game: self.local.later.is_some(),
            entry_requests: host.map(|host| host.entry_requests()).unwrap_or_default(),
            expected_minutes: room
                .filter(|room| room.stage() == Stage::Lobby)
                .and_then(|room| room.roster.minutes),
            has_played: room.is_some_and(|room| room.roster.has_played),
            pupils: room.map(|room| self.pupils(room)).unwrap_or_default(),
            questions: room.map_or(Questions::None, questions),
            asking: self.local.asking.clone(),
            commentary: self.local.commentary.clone(),
            report: self.local.report.clone(),
            journal: room
                .filter(|room| {
                    matches!(room.stage(), Stage::Won(_)) || self.board().is_some_and(Board::is_world)
                })
                .and_then(|room| room.history.journal.clone()),
        }
    }

    /// If this device has the room's pack.
    fn board_status(&self) -> Option<BoardStatus> {
        let room = self.room()?;
        let pack = self.pack()?.under(room.roster.house_rules);
        Some(pack.map_or(BoardStatus::Unreadable, BoardStatus::Ready))
    }

    fn board(&self) -> Option<&Board> {
        self.room()?.board(self.pack())
    }

    fn pack(&self) -> Option<&BoardPack> {
        let early = if let Role::Guest(guest) = &self.role { guest.early_pack() } else { None };
        let room = self.room()?;
        room.own(self.local.pack.as_ref()).or(room.own(early))
    }

    pub(crate) fn game(&self) -> Option<(&Game, &Board)> {
        let board = self.board()?;
        Some((self.room()?.game_on(board)?, board))
    }

    fn me(&self) -> Option<MemberId> {
        self.room()?.roster.id_of(self.local.key)
    }

    fn is_mine(&self, place: &Place) -> bool {
        self.room().zip(self.me()).is_some_and(|(room, me)| room.roster.plays_for(me, place))
    }

    pub(crate) fn is_in(&self) -> bool {
        matches!(self.status(), Status::Seated | Status::Watching)
    }

    pub(crate) fn status(&self) -> Status {
        let absence = match &self.role {
            Role::Host(host) => host.is_unconfirmed(&self.local).then_some(Status::Reconnecting),
            Role::Guest(guest) => guest.absence(),
        };
        let seated =
            self.room().is_some_and(|room| room.roster.places.iter().any(|place| self.is_mine(place)));
        absence.unwrap_or(if seated { Status::Seated } else { Status::Watching })
    }

    pub(crate) fn server_status(&self) -> ServerStatus {
        let online = match &self.role {
            Role::Host(host) => host.is_listed(),
            Role::Guest(_) => self.local.socket.challenge().is_some(),
        };
        match self.local.socket.trouble {
            Some(Failure::ServerBusy) => ServerStatus::Busy,
            Some(Failure::PageTooOld | Failure::ServerTooOld) => ServerStatus::Incompatible,
            Some(_) => ServerStatus::Unreachable,
            None if online => ServerStatus::Online,
            None => ServerStatus::Connecting,
        }
    }

    pub(crate) fn link_kind(&self) -> Option<LinkKind> {
        match &self.role {
            Role::Host(_) => None,
            Role::Guest(guest) => guest.link_kind(),
        }
    }

    pub(crate) fn expects_direct(&self) -> bool {
        matches!(&self.role, Role::Guest(guest) if guest.expects_direct(self.local.now))
    }

    pub(crate) fn decider(&self) -> Option<PlayerId> {
        let room = self
            .room()
            .filter(|room| !room.snapshot.is_moving() && !room.is_held() && !room.waits_for_host())?;
        let (game, board) = self.game()?;
        let place = room.roster.places.get(game.decision(board)?.seat().index())?;
        let answered = matches!(&self.role, Role::Guest(guest) if guest.has_answered(room));
        (room.roller() == Some(self.me()?) && self.is_in() && !answered).then_some(place.id)
    }

    // A new kind of answer must be given a prompt here, or be named as having none.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        let (player, (game, board)) = self.decider().zip(self.game())?;
        match game.decision(board)?.options().next()? {
            Input::Roll(_) | Input::Throw(_) => Some(Prompt::Roll(player)),
            Input::Keep(_) | Input::Move(_) | Input::Draw(_) | Input::Pick(_) => Some(Prompt::Decide(player)),
            Input::Choose(_) => Some(Prompt::Choose(player, game.options(board).to_vec())),
            // Only the host gives verdicts and places.
            Input::Judge(_) | Input::Rank(_) => None,
            _ => None,
        }
    }

    fn players(&self, room: &Room) -> Vec<Player> {
        let (board, game) = (self.board(), self.game());
        let host = room.roster.id_of(room.roster.term.host);
        // A guest that has lost its host shows that, whatever the last snapshot said.
        let lost = host.filter(|_| !self.is_hosting() && self.link_kind().is_none()).map(Owner::Member);
        let next_game = board.and_then(|board| Game::new(board, room.roster.places.len()).ok());
        let describe = |(index, place): (usize, &Place)| {
            let piece = game.zip(Seat::new(index));
            let lineup =
                game.map(|(game, _)| game).into_iter().chain(&next_game).find(|game| index < game.players());
            let (side, tiles) = match (board, lineup.zip(Seat::new(index))) {
                (Some(board), Some((game, seat))) => {
                    (game.side(seat), game.pieces(board, seat).map(Some).collect())
                }
                _ => (0, vec![board.map(Board::start); board.map_or(1, Board::pieces)]),
            };
            Player {
                id: place.id,
                name: place.name.clone(),
                character: place.character.clone(),
                colour: place.colour,
                connected: room.is_connected(place.owner) && Some(place.owner) != lost,
                host: host
                    .and_then(|host| room.roster.first_place_of(host))
                    .is_some_and(|first| first.id == place.id),
                bot: place.owner == Owner::Bot,
                team: place.owner == Owner::Team,
                level: place.level,
                wins: place.wins,
                mine: self.is_mine(place),
                piece: PieceId::first_of(place.id),
                tile: tiles.first().copied().flatten(),
                pieces: (0..).map(|index| PieceId::new(place.id, index)).zip(tiles).collect(),
                side,
                active: room.active().is_some_and(|active| active.id == place.id),
                dice: room.snapshot.dice.get(index).map(DiceTally::faces).unwrap_or_default(),
                place: piece.and_then(|((game, board), seat)| standing(game, board, seat)),
            }
        };
        room.roster.places.iter().enumerate().map(describe).collect()
    }

    fn watchers(&self, room: &Room) -> Vec<Watcher> {
        let present = room.roster.watchers().filter(|member| room.is_present(member.id));
        present
            .map(|member| Watcher {
                id: member.id.0,
                name: member.name.clone(),
                host: member.key == room.roster.term.host,
                mine: member.key == self.local.key,
            })
            .collect()
    }

    fn pupils(&self, room: &Room) -> Vec<Pupil> {
        let roller = room.roller();
        let pupil = |member: &Member| {
            Some(Pupil {
                id: member.id.0,
                name: member.name.clone(),
                team: member.team?,
                connected: !room.snapshot.away.contains(&member.id),
                mine: member.key == self.local.key,
                has_die: roller == Some(member.id),
            })
        };
        room.roster.members.iter().filter_map(pupil).collect()
    }

    fn seat_requests(&self, room: &Room) -> Vec<SeatRequest> {
        let wishes =
            room.roster.wishes.iter().filter(|wish| self.is_hosting() || Some(wish.member) == self.me());
        wishes
            .filter_map(|wish| {
                Some(SeatRequest {
                    id: wish.id,
                    name: room.roster.face_of(wish.member)?.1,
                    player: wish.player,
                })
            })
            .collect()
    }
}

fn questions(Room { roster, .. }: &Room) -> Questions {
    match roster.lesson.filter(|lesson| lesson.questions > 0) {
        Some(lesson) if roster.id_of(roster.term.host) == Some(lesson.owner) => {
            Questions::Ready { count: lesson.questions }
        }
        Some(_) => Questions::Away,
        None => Questions::None,
    }
}

/// A seat's place in a finished game.
fn standing(game: &Game, board: &Board, seat: Seat) -> Option<u8> {
    let winner = game.winner().filter(|_| seat.index() < game.players())?;
    let behind = |seat: Seat| {
        let distances = game.pieces(board, seat).map(|tile| board.distance_for(game.side(seat), tile));
        (seat != winner, distances.sum::<Option<u32>>().unwrap_or(u32::MAX))
    };
    u8::try_from(1 + game.seats().filter(|other| behind(*other) < behind(seat)).count()).ok()
}
