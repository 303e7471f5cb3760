//! One device in one room, as host or guest: the face of the state machines.

use std::fmt;

use ggboard_rules::Input;

use crate::guest::Guest;
use crate::host::{Exit, Host, HostCode};
use crate::link::Link;
use crate::local::Local;
use crate::pulse::earliest;
use crate::room::Room;
use crate::wire::link::Request;
use crate::{
    BoardPack, Command, Device, Failure, Incoming, LinkId, LinkKind, Notice, Outgoing, Refusal, RoomCode,
    SavedGame, ServerStatus, Stage, Status, View, saved,
};

/// A page or program in a room. It is the host or a guest, as the room requires.
///
/// It does no I/O and reads no clock. After each call that takes `now`, drain
/// [`poll_outgoing`](Self::poll_outgoing) and [`poll_notice`](Self::poll_notice), and call
/// [`handle_timeout`](Self::handle_timeout) when [`poll_timeout`](Self::poll_timeout) says. `now` is
/// in milliseconds, on any one clock.
///
/// Dropping a peer is like closing a tab: its seats are kept for its return.
pub struct Peer {
    pub(crate) local: Local,
    pub(crate) role: Role,
    /// The parts of the view that change without the room changing, as last noted.
    glance: Option<(Status, ServerStatus, Option<LinkKind>, bool, usize)>,
}

pub(crate) enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Peer {
    /// Opens a room with a random code. It can be played at once, whether or not a server answers.
    pub fn create(now: u64, mut device: Device) -> Self {
        let code = RoomCode::from_random(device.random_bytes());
        let mut local = Local::new(now, device, code);
        let role = Role::Host(Box::new((HostCode::get().found)(&mut local)));
        Self::start(local, role)
    }

    /// Enters the room with this code. A key that has seats there returns to them.
    pub fn join(now: u64, device: Device, code: RoomCode) -> Self {
        let mut local = Local::new(now, device, code);
        let role = Role::Guest(Box::new(Guest::new(&mut local, None)));
        Self::start(local, role)
    }

    /// Returns to a room, with the key that saved it and, if it is at hand, the
    /// [board that it names](SavedGame::board).
    ///
    /// A host hosts again, unless another has taken over. A guest rejoins, and takes over if no host is
    /// left. A host without its board keeps the game as it is, until a guest brings the board or it is
    /// [offered](Command::OfferBoard).
    pub fn resume(now: u64, device: Device, saved: SavedGame, board: Option<BoardPack>) -> Self {
        Self::restore(Local::new(now, device, saved.code()), saved, board)
    }

    /// As [`resume`](Self::resume), for a game that was put away: if this device comes to host it from the
    /// save, it is [paused](Command::SetPaused), so that the others can come back first.
    pub fn resume_paused(now: u64, device: Device, mut saved: SavedGame, board: Option<BoardPack>) -> Self {
        saved.room.roster.paused = saved.stage() == Stage::Playing;
        let mut local = Local::new(now, device, saved.code());
        local.reopened = true;
        Self::restore(local, saved, board)
    }

    fn restore(
        mut local: Local,
        SavedGame { mut room, source }: SavedGame,
        board: Option<BoardPack>,
    ) -> Self {
        if let Some(pack) = board {
            local.adopt_board(&mut room, pack, source);
        }
        let role = match room.roster.id_of(local.key) {
            Some(me) if room.roster.term.host == local.key => {
                Role::Host(Box::new((HostCode::get().resume)(&mut local, room, me)))
            }
            me => Role::Guest(Box::new(Guest::new(&mut local, me.map(|_| room)))),
        };
        Self::start(local, role)
    }

    fn start(local: Local, role: Role) -> Self {
        let mut peer = Self { local, role, glance: None };
        peer.settle();
        peer
    }

    /// Takes something that happened on the network.
    pub fn handle(&mut self, now: u64, incoming: Incoming) {
        self.set_time(now);
        let Self { local, role, .. } = self;
        match incoming {
            // The server speaks first.
            Incoming::ServerOpened => {}
            Incoming::ServerFrame(_) | Incoming::ServerClosed if !local.socket.is_open() => {}
            Incoming::ServerClosed => self.lose_server(Failure::ServerUnreachable),
            Incoming::ServerFrame(frame) => {
                match (local.socket.receive(local.now, &mut local.out, &frame), role) {
                    (Ok((message, payload)), Role::Host(host)) => {
                        (HostCode::get().hear_server)(host, local, message, payload)
                    }
                    (Ok((message, payload)), Role::Guest(guest)) => {
                        guest.hear_server(local, message, payload)
                    }
                    (Err(why), _) => self.lose_server(why),
                }
            }
            Incoming::LinkFrame(id, channel, frame) => match role {
                Role::Host(host) => (HostCode::get().hear_link)(host, local, id, channel, &frame),
                Role::Guest(guest) => guest.hear_link(local, id, channel, &frame),
            },
            Incoming::LinkSignal(id, text) => {
                role.link_mut(id).into_iter().for_each(|link| link.send_signal(local, &text))
            }
            Incoming::LinkOpened(id) => role.link_mut(id).into_iter().for_each(Link::opened),
            Incoming::LinkClosed(id) => {
                role.link_mut(id).into_iter().for_each(|link| link.drop_connection(local))
            }
        }
        self.settle();
    }

    /// Does what is due. Calling it early or late is harmless.
    pub fn handle_timeout(&mut self, now: u64) {
        self.set_time(now);
        self.settle();
    }

    /// Acts on a command. One that changes nothing ends in a [`Notice::Refused`], now or from the host.
    pub fn command(&mut self, now: u64, command: Command) {
        self.set_time(now);
        if let Err(refusal) = self.obey(command) {
            self.local.notify(Notice::Refused(refusal));
        }
        self.local.unseen = true;
        self.settle();
    }

    /// For GGBoard's play page: lends [`shape`](crate::shape()) to a peer that was built with the feature
    /// `lent-hosting`, and promises to answer each [`Notice::Plan`]. A host then tells apart the names that it
    /// let in before.
    #[doc(hidden)]
    pub fn lend(&mut self, now: u64, shape: fn(&str) -> String) {
        self.set_time(now);
        (self.local.shape, self.local.has_planner) = (shape, true);
        if let Role::Host(host) = &mut self.role {
            host.use_shape(shape);
        }
        self.settle();
    }

    /// The next thing for the driver to do.
    pub fn poll_outgoing(&mut self) -> Option<Outgoing> {
        self.local.out.pop_front()
    }

    /// The next thing for the page to act on. However much has changed, one [`Notice::Save`] comes last.
    pub fn poll_notice(&mut self) -> Option<Notice> {
        self.local.notices.pop_front().or_else(|| {
            let room = std::mem::take(&mut self.local.unsaved).then(|| self.room())??;
            Some(Notice::Save(match &self.local.later {
                Some(later) => saved::to_bytes(&later.room, later.pack.as_ref()),
                None if room.roster.has_teams() && room.roster.term.host != self.local.key => {
                    saved::to_bytes(&room.without_classmates(self.local.key), self.local.pack.as_ref())
                }
                None => saved::to_bytes(room, self.local.pack.as_ref()),
            }))
        })
    }

    /// When to call [`handle_timeout`](Self::handle_timeout). It is `None` once the peer has stopped.
    pub fn poll_timeout(&self) -> Option<u64> {
        let role = match &self.role {
            Role::Host(host) => host.due(&self.local),
            Role::Guest(guest) => guest.due(&self.local),
        };
        earliest(&[role, self.local.socket.due(self.is_hosting()), self.local.lingering_due()])
    }

    /// The [`view`](Self::view), if it may have changed since this was last called.
    pub fn poll_view(&mut self) -> Option<View> {
        std::mem::take(&mut self.local.unseen).then(|| self.view())
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        match &self.role {
            Role::Host(host) => Some(host.room()),
            Role::Guest(guest) => guest.room.as_ref(),
        }
    }

    pub(crate) fn is_hosting(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    fn set_time(&mut self, now: u64) {
        self.local.now = self.local.now.max(now);
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        let request = match (command, &mut self.role) {
            (Command::Roll, _) => self.play(None),
            (Command::Choose(tile), _) => self.play(Some(Input::Choose(tile))),
            (Command::Answer(answer), _) => self.play(answer),
            (Command::React(index), _) => Some(Request::React(index)),
            (Command::AddLocalPlayer(profile), _) => Some(Request::AddPlayer(profile)),
            (Command::Rename(player, profile), _) => Some(Request::Rename(player, profile)),
            (Command::Remove(player), _) => Some(Request::GiveUp(player)),
            (Command::Watch, _) => Some(Request::Watch),
            (Command::AskForSeat(player), _) => Some(Request::AskForSeat(player)),
            (Command::ChooseTeam(team), _) => Some(Request::ChooseTeam(team)),
            (Command::Reply(reply), _) => Some(Request::Reply(reply)),
            // Without a link it is dropped, and the page sends it again.
            (Command::Contend(contention), _) => self.is_in().then_some(Request::Contend(contention)),
            (Command::Leave, _) => Some(Request::Leave),
            (Command::OfferBoard(pack), Role::Host(host)) => {
                return (HostCode::get().offer_board)(host, &mut self.local, pack);
            }
            (Command::OfferBoard(pack), Role::Guest(guest)) => {
                guest.offer_board(&mut self.local, pack);
                None
            }
            (Command::Planned(ticket, answer), Role::Host(host)) => {
                host.hear_planner(ticket, answer);
                None
            }
            (Command::Planned(..) | Command::OfferLesson(..) | Command::Ruled(..), Role::Guest(_)) => None,
            (Command::PlayHere, Role::Guest(guest)) => return guest.play_here(&mut self.local),
            (command, Role::Host(host)) => return (HostCode::get().command)(host, &mut self.local, command),
            (_, Role::Guest(_)) => return Err(Refusal::HostOnly),
        };
        match (request, &mut self.role) {
            (None, _) => Ok(()),
            (Some(request), Role::Host(host)) => {
                (HostCode::get().request_here)(host, &mut self.local, request)
            }
            (Some(request), Role::Guest(guest)) => guest.request(&mut self.local, request),
        }
    }

    /// The request for an answer, if the host would take it. Any other would only use up the prompt.
    fn play(&self, answer: Option<Input>) -> Option<Request> {
        let (game, board) = self.decider().and(self.game())?;
        let by_chance = game.decision(board)?.is_chance();
        let on_offer =
            answer.map_or(by_chance, |input| !by_chance && game.clone().apply(board, input).is_ok());
        let room = self.room().filter(|_| on_offer)?;
        Some(Request::Play { epoch: room.roster.term.epoch, decision: room.snapshot.decision, answer })
    }

    fn lose_server(&mut self, why: Failure) {
        let local = &mut self.local;
        local.socket.lose(local.now, &mut local.out, why);
        match &mut self.role {
            Role::Host(host) => host.lose_server(),
            Role::Guest(guest) => guest.lose_server(local, why),
        }
    }

    fn settle(&mut self) {
        self.change_role();
        let (hosting, local) = (self.is_hosting(), &mut self.local);
        local.close_lingering();
        if let Err(why) = local.socket.tick(local.now, &mut local.out, hosting) {
            self.lose_server(why);
        }
        let mut questions = 0;
        match &mut self.role {
            Role::Host(host) => {
                (HostCode::get().settle)(host, &mut self.local);
                self.local.review_later(host.room());
                self.local.reopened &= !host.is_listed();
                questions = host.questions();
            }
            Role::Guest(guest) => guest.settle(&mut self.local),
        }
        let glance =
            Some((self.status(), self.server_status(), self.link_kind(), self.expects_direct(), questions));
        self.local.unseen |= std::mem::replace(&mut self.glance, glance) != glance;
    }

    fn change_role(&mut self) {
        let local = &mut self.local;
        match &mut self.role {
            Role::Host(host) => {
                let Some(exit) = host.exit.take() else { return };
                let room = host.retire(local);
                let mut guest = Guest::new(local, Some(room));
                match exit {
                    Exit::Yield(listing) => guest.learn(local, Some(listing)),
                    Exit::MakeWay => guest.handed_on = true,
                    Exit::End(status) => guest.end(local, status),
                }
                self.role = Role::Guest(Box::new(guest));
            }
            Role::Guest(guest) => {
                let Some((term, how)) = guest.granted.take() else { return };
                let Some(room) = guest.retire(local) else { return };
                let Some(me) = room.roster.id_of(local.key) else { return };
                self.role = Role::Host(Box::new((HostCode::get().succeed)(local, room, me, term, how)));
            }
        }
        self.local.report = None;
        self.local.show_question(Vec::new());
        self.local.show_challenge(Vec::new());
    }
}

impl Role {
    fn link_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        match self {
            Self::Host(host) => host.link_mut(id),
            Self::Guest(guest) => guest.link_mut(id),
        }
    }
}

impl fmt::Debug for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut peer = f.debug_struct("Peer");
        peer.field("code", &self.local.socket.code).field("status", &self.status()).finish_non_exhaustive()
    }
}
