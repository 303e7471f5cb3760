//! The peer that follows: it finds the host, mirrors the room, and stands ready to take over.

mod bidding;
mod call;
mod dialling;
mod download;
mod mirror;
mod search;
mod seeking;

use bidding::Bids;
use call::{Call, Dialling};
use download::Download;
use search::Search;

use crate::allowance::Allowance;
use crate::codec;
use crate::host::HostCode;
use crate::host::Succession;
use crate::key::Term;
use crate::link::Link;
use crate::local::Local;
use crate::pulse::earliest;
use crate::room::{Room, Wait};
use crate::wire::link::{Request, ToHost};
use crate::{BoardPack, BoardStatus, Channel, Failure, LinkId, LinkKind, Notice, Refusal, Reply, Status};

#[derive(Default)]
pub(crate) struct Guest {
    /// The room as last seen, once this device has been let in.
    pub(crate) room: Option<Room>,
    /// What the host will next do unasked, and when on this device's clock.
    pub(crate) wait: Option<(Wait, u64)>,
    /// Set when the server has made this peer the host.
    pub(crate) granted: Option<(Term, Succession)>,
    /// The host has made way for a guest, and nobody has let this device in since.
    pub(crate) handed_on: bool,
    link: Option<Link>,
    call: Option<Call>,
    dialling: Dialling,
    search: Search,
    download: Option<Download>,
    messages: Allowance,
    bids: Bids,
    /// When the host was last heard, if the socket has lasted since. A clock may stand still while its
    /// device sleeps, so a lost socket may be all that is left of any length of time.
    heard_host_at: Option<u64>,
    nudge_at: Option<u64>,
    /// The epoch and decision last answered on this link.
    answered: Option<(u32, u32)>,
    /// What it has answered to the present question.
    replies: Vec<Reply>,
    /// Enter without a seat.
    watch: bool,
    /// Take this key's place from another tab.
    displace: bool,
    /// Why the guest has stopped.
    ended: Option<Status>,
}

impl Guest {
    pub(crate) fn new(local: &mut Local, room: Option<Room>) -> Self {
        let watch =
            room.as_ref().is_some_and(|room| room.roster.watchers().any(|member| member.key == local.key));
        let mut guest = Self { room, watch, ..Self::default() };
        guest.search.reached_at = local.now;
        guest.want_board(local);
        guest
    }

    /// Stops all traffic, until the player asks for more.
    pub(crate) fn end(&mut self, local: &mut Local, status: Status) {
        self.hang_up(local);
        self.search = Search::default();
        self.ended = Some(status);
        local.socket.stop(&mut local.out);
        local.unsaved = false;
    }

    fn start_again(&mut self, local: &mut Local) {
        (self.ended, self.dialling, self.search.reached_at) = (None, Dialling::default(), local.now);
        local.socket.restart(&mut local.out, local.socket.code);
    }

    /// Closes every link, and gives the room to host.
    pub(crate) fn retire(&mut self, local: &mut Local) -> Option<Room> {
        self.hang_up(local);
        self.room.clone()
    }

    fn is_linked(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_live)
    }

    /// Whether the host hears this device's requests.
    pub(crate) fn is_in(&self) -> bool {
        self.is_linked() && !self.displace
    }

    pub(crate) fn has_answered(&self, room: &Room) -> bool {
        self.answered == Some((room.roster.term.epoch, room.snapshot.decision))
    }

    pub(crate) fn link_kind(&self) -> Option<LinkKind> {
        self.link.as_ref().filter(|link| link.is_live()).map(Link::kind)
    }

    /// Why the guest is not in the room, if it is not.
    pub(crate) fn absence(&self) -> Option<Status> {
        match &self.room {
            _ if self.ended.is_some() || self.is_in() => self.ended,
            _ if self.call.as_ref().is_some_and(|call| call.waiting) => Some(Status::AwaitingConsent),
            _ if self.host_is_away() => Some(Status::WaitingForHost),
            Some(_) => Some(Status::Reconnecting),
            None => Some(Status::Connecting),
        }
    }

    pub(crate) fn download_status(&self) -> Option<BoardStatus> {
        self.download.as_ref().map(Download::status)
    }

    /// A world that can be played while its other pictures come. It is neither stored nor hosted with.
    pub(crate) fn early_pack(&self) -> Option<&BoardPack> {
        self.download.as_ref()?.playable.as_ref()
    }

    pub(crate) fn link_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.links().find(|link| link.connection() == Some(id))
    }

    pub(crate) fn hear_link(&mut self, local: &mut Local, id: LinkId, channel: Channel, frame: &[u8]) {
        if let Some(number) = self.link_mut(id).map(|link| link.number) {
            self.frame(local, number, channel, frame);
        }
    }

    pub(crate) fn request(&mut self, local: &mut Local, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Leave => {
                self.send(local, &ToHost::Request(request));
                self.end(local, Status::Left);
            }
            Request::Watch if self.ended == Some(Status::Failed(Failure::Full)) => {
                self.watch = true;
                self.start_again(local);
            }
            Request::Watch if self.room.is_none() && self.ended.is_none() => {
                self.watch = true;
                // A hello that has already gone asked for a seat.
                if let Some(call) = self.call.as_mut().filter(|call| call.greeted) {
                    call.link.send(local, Channel::Play, &codec::encode(&ToHost::Request(request)));
                }
            }
            // Without a link it is kept for the next.
            Request::Reply(reply) if self.ended.is_none() => {
                self.replies.retain(|earlier| earlier.id == reply.id);
                if self.replies.iter().all(|earlier| earlier.player != reply.player) {
                    self.replies.push(reply.clone());
                    self.send(local, &ToHost::Request(Request::Reply(reply)));
                }
            }
            _ if !self.is_in() => return Err(Refusal::NotConnected),
            _ => {
                if let Request::Play { epoch, decision, .. } = request {
                    self.answered = Some((epoch, decision));
                }
                self.send(local, &ToHost::Request(request));
            }
        }
        Ok(())
    }

    pub(crate) fn play_here(&mut self, local: &mut Local) -> Result<(), Refusal> {
        if !matches!(self.ended, Some(Status::InUse | Status::Displaced)) {
            return Err(Refusal::NotNow);
        }
        self.displace = true;
        self.start_again(local);
        Ok(())
    }

    pub(crate) fn offer_board(&mut self, local: &mut Local, pack: BoardPack) {
        match &mut self.room {
            Some(room) => local.adopt_board(room, pack, None),
            None => local.pack = Some(pack),
        }
        // Another tab may have the seat by now, and with it the saved game.
        local.unsaved &= self.ended.is_none();
    }

    /// Starts a download if the room's board is missing, and ends one that is no longer needed.
    fn want_board(&mut self, local: &mut Local) {
        let lacking = self.room.as_ref().filter(|room| room.own(local.pack.as_ref()).is_none());
        let wanted = lacking.and_then(|room| room.roster.board);
        if wanted != self.download.as_ref().map(|download| download.label) {
            self.download = wanted.map(Download::new);
            local.notices.extend(wanted.map(|label| Notice::BoardWanted(label.public.hash)));
        }
    }

    /// Does what is due. It follows every input, because a hidden tab's timers cannot be relied on.
    pub(crate) fn settle(&mut self, local: &mut Local) {
        self.want_board(local);
        if let (Some(download), Some(link)) = (&self.download, &mut self.link) {
            download.check(local.now, link);
        }
        self.tend_link(local);
        self.tend_call(local);
        self.seek(local);
        self.bid(local);
        let served = self.room.as_ref().is_some_and(|room| !room.roster.board_lost);
        let expects_direct = self.expects_direct(local.now);
        match (&mut self.download, self.link.as_mut().filter(|_| served)) {
            (Some(download), Some(link)) => download.ask(local, link, expects_direct),
            (Some(download), None) => download.lose_link(),
            (None, _) => {}
        }
    }

    /// A page that has not yet fetched the host's code cannot, and a room with teams waits for its own host.
    fn may_take_over(&self, local: &Local) -> bool {
        let is_teachers = |room: &Room| room.roster.has_teams() && room.roster.term.host != local.key;
        local.device.may_take_over
            && HostCode::linked().is_some()
            && !self.room.as_ref().is_some_and(is_teachers)
    }

    pub(crate) fn due(&self, local: &Local) -> Option<u64> {
        let download = self.download.as_ref().and_then(Download::due);
        earliest(&[self.dialling_due(local.now), self.search_due(), self.bid_due(local), download])
            .filter(|_| self.ended.is_none())
    }
}
