//! Real peers and a real registry, joined in memory under a pretend clock.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr};

use ggboard_challenges::Referee;
use ggboard_rules::Rng;
use ggboard_rules::appeal::Appeal;

use super::network::{Body, End, Life, Network, Packet, Stream};
use super::peer_server::PeerServer;
use crate::registry::{Action, Limits, Registry};
use crate::{BoardPack, Channel, Command, Incoming, LinkId, Notice, Outgoing, Peer, Prompt, SecretKey};

/// Milliseconds between a hidden tab's timers.
const HIDDEN_TIMER_MS: u64 = 60_000;

/// A browser tab, its storage, and what is wrong with it.
pub(super) struct Tab {
    pub(super) name: String,
    pub(super) key: SecretKey,
    pub(super) peer: Option<Peer>,
    pub(super) life: u32,
    pub(super) saved: Option<Vec<u8>>,
    pub(super) stored_board: Option<BoardPack>,
    /// The questions and their results.
    pub(super) stored_lesson: (Vec<u8>, Vec<u8>),
    /// Every frame that it has been sent, if a test wants them.
    pub(super) heard: Option<Vec<u8>>,
    /// Every notice but the saves.
    pub(super) notices: Vec<Notice>,
    /// Answers every prompt at once.
    pub(super) plays: bool,
    pub(super) faults: Faults,
    /// Bytes that the tab has been sent, and connections that it has opened.
    pub(super) received: usize,
    pub(super) connections: usize,
    pub(super) socket: Option<u64>,
    pub(super) links: Vec<(LinkId, Option<End>)>,
    pub(super) timer: Option<u64>,
    /// Milliseconds by which its clock is behind the world's.
    pub(super) slept: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Faults {
    /// Runs nothing, while what it is sent piles up.
    pub(super) frozen: bool,
    /// Its clock stands still while it is frozen, as a sleeping phone's does.
    pub(super) stops_clock: bool,
    /// Gets one timer a minute.
    pub(super) hidden: bool,
    /// Nothing passes between it and the server, and nobody is told.
    pub(super) no_server: bool,
    /// The same for its data channels.
    pub(super) no_udp: bool,
    /// Saves do not reach storage.
    pub(super) no_storage: bool,
    /// Its referee never answers.
    pub(super) no_referee: bool,
}

/// Changes a frame that a tab sends.
pub(super) type Tamper = Box<dyn FnMut(usize, &mut Vec<u8>)>;

pub(super) struct World {
    pub(super) now: u64,
    pub(super) rng: Rng,
    pub(super) tabs: Vec<Tab>,
    pub(super) network: Network,
    pub(super) server: Option<Registry>,
    /// Takes the server's place, if there is one.
    pub(super) broker: Option<PeerServer>,
    /// Counts the server's restarts.
    pub(super) server_life: u32,
    /// Milliseconds that a data channel takes to open, once its answer has come.
    pub(super) handshake_ms: u64,
    pub(super) tamper: Option<Tamper>,
    referee: Referee,
    pub(super) sockets: BTreeMap<u64, Life>,
    last_socket: u64,
    tick_at: u64,
}

/// One of the options of the open decision, or chance's answer.
pub(super) fn any_answer(peer: &Peer, rng: &mut Rng) -> Command {
    let decision = peer.game().and_then(|(game, board)| game.decision(board)).unwrap();
    let options: Vec<_> = decision.options().filter(|_| !decision.is_chance()).collect();
    Command::Answer(rng.pick(&options))
}

impl World {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            now: 1_000,
            network: Network::new(rng.next_u64()),
            rng,
            tabs: Vec::new(),
            server: Some(Registry::new(Limits::default(), [7; 32])),
            broker: None,
            server_life: 0,
            handshake_ms: 100,
            tamper: None,
            referee: Referee::default(),
            sockets: BTreeMap::new(),
            last_socket: 0,
            tick_at: 0,
        }
    }

    pub(super) fn life(&self, tab: usize) -> Life {
        Life { tab, number: self.tabs[tab].life }
    }

    fn flows(&self, stream: Stream) -> bool {
        let faults = |life: Life| self.tabs[life.tab].faults;
        match stream {
            Stream::Up { tab, .. } => !self.tabs[tab].faults.no_server,
            Stream::Down { to, .. } => !faults(to).no_server && !faults(to).frozen,
            Stream::Direct { from, to, .. } => {
                !faults(from.0).no_udp && !faults(to.0).no_udp && !faults(to.0).frozen
            }
            Stream::Inside(life) => !faults(life).frozen,
        }
    }

    /// Does the next thing that happens by `end`. Gives `None` when there is none, and otherwise the tab
    /// that it happened to, if any.
    pub(super) fn step(&mut self, end: u64) -> Option<Option<usize>> {
        let awake = self.tabs.iter().enumerate().filter(|(_, tab)| !tab.faults.frozen);
        let timers = awake.filter_map(|(index, tab)| {
            let grain = if tab.faults.hidden { HIDDEN_TIMER_MS } else { 1 };
            Some((tab.timer?.next_multiple_of(grain), index))
        });
        let (timer, packet) = (timers.min(), self.network.next(|stream| self.flows(stream)));
        let next = [timer.map(|(at, _)| at), packet.map(|(_, at)| at)]
            .into_iter()
            .flatten()
            .fold(self.tick_at, u64::min);
        let passed = next.min(end).saturating_sub(self.now);
        self.now += passed;
        for tab in self.tabs.iter_mut().filter(|tab| tab.faults.frozen && tab.faults.stops_clock) {
            tab.slept += passed;
            tab.timer = tab.timer.map(|at| at + passed);
        }
        if next > end {
            return None;
        }
        Some(match (timer, packet) {
            // A page that wakes runs its timers before it reads what has piled up: the harder order.
            (Some((at, tab)), _) if at <= self.now => {
                self.with_peer(tab, |peer, now| peer.handle_timeout(now));
                let timer = self.tabs[tab].timer;
                assert!(timer.is_none_or(|at| at > self.now), "tab {tab} asks to be woken in the past");
                Some(tab)
            }
            (_, Some((index, at))) if at <= self.now => {
                let packet = self.network.packets.remove(index);
                self.deliver(packet)
            }
            _ => {
                self.tick_at = self.now + 1_000;
                self.with_server(|server, now| server.tick(now));
                self.settle_broker();
                None
            }
        })
    }

    fn deliver(&mut self, Packet { stream, body, .. }: Packet) -> Option<usize> {
        let (to, incoming) = match (stream, body) {
            (Stream::Up { tab, socket }, body) => {
                self.reach_server(tab, socket, body);
                return None;
            }
            (Stream::Down { to, socket }, Body::ForPeer(incoming))
                if self.tabs[to.tab].socket == Some(socket) =>
            {
                (to, incoming)
            }
            (Stream::Direct { to: (to, _), .. } | Stream::Inside(to), Body::ForPeer(incoming)) => {
                (to, incoming)
            }
            _ => return None,
        };
        if self.life(to.tab) != to {
            return None;
        }
        if let Incoming::ServerFrame(frame) | Incoming::LinkFrame(_, _, frame) = &incoming {
            self.tabs[to.tab].received += frame.len();
            self.tabs[to.tab].heard.iter_mut().for_each(|heard| heard.extend(frame));
        }
        self.with_peer(to.tab, |peer, now| peer.handle(now, incoming));
        Some(to.tab)
    }

    fn settle_broker(&mut self) {
        let Some(broker) = &mut self.broker else { return };
        let awake = |life: Life| {
            let tab = &self.tabs[life.tab];
            tab.life == life.number && !tab.faults.frozen && !tab.faults.no_server
        };
        for (life, socket, incoming) in broker.settle(self.now, awake) {
            self.send_down(life, socket, incoming);
        }
    }

    fn reach_server(&mut self, tab: usize, socket: u64, body: Body) {
        if let Some(broker) = &mut self.broker {
            broker.receive(self.now, socket, body);
            return self.settle_broker();
        }
        match body {
            Body::Connect(life, code) if self.server.is_some() => {
                self.sockets.insert(socket, life);
                self.send_down(life, socket, Incoming::ServerOpened);
                let address = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
                self.with_server(|server, now| server.open(now, socket, code, address, Vec::new()));
            }
            Body::Frame(frame) if self.sockets.contains_key(&socket) => {
                self.with_server(|server, now| server.receive(now, socket, &frame));
            }
            Body::Close => {
                self.sockets.remove(&socket);
                self.with_server(|server, now| server.closed(now, socket));
            }
            // Refused, or reset by a server that does not know the socket.
            _ => self.send_down(self.life(tab), socket, Incoming::ServerClosed),
        }
    }

    pub(super) fn send_down(&mut self, to: Life, socket: u64, incoming: Incoming) {
        self.network.send(self.now, Stream::Down { to, socket }, Body::ForPeer(incoming));
    }

    fn with_server(&mut self, act: impl FnOnce(&mut Registry, u64)) {
        let Some(server) = &mut self.server else { return };
        act(server, self.now);
        while let Some(action) = self.server.as_mut().and_then(Registry::poll) {
            let (socket, life, incoming) = match action {
                Action::Send(socket, frame) => {
                    (socket, self.sockets.get(&socket).copied(), Incoming::ServerFrame(frame))
                }
                Action::Close(socket) => (socket, self.sockets.remove(&socket), Incoming::ServerClosed),
            };
            self.send_down(life.expect("the registry names only open sockets"), socket, incoming);
        }
    }

    /// Calls a tab's peer, and then does what a driver and a page would.
    pub(super) fn with_peer(&mut self, index: usize, act: impl FnOnce(&mut Peer, u64)) {
        let tab = &mut self.tabs[index];
        let Some(peer) = &mut tab.peer else { return };
        let now = self.now - tab.slept;
        act(peer, now);
        match peer.prompt().filter(|_| tab.plays) {
            Some(Prompt::Roll(_)) => peer.command(now, Command::Roll),
            Some(Prompt::Choose(_, tiles)) => {
                peer.command(now, Command::Choose(self.rng.pick(&tiles).unwrap()))
            }
            Some(Prompt::Decide(_)) => peer.command(now, any_answer(peer, &mut self.rng)),
            None => {}
        }
        while let Some(notice) = peer.poll_notice() {
            match notice {
                Notice::Save(_) if tab.faults.no_storage => {}
                Notice::Save(bytes) => tab.saved = Some(bytes),
                Notice::SaveBoard(pack) => tab.stored_board = Some(pack),
                Notice::SaveQuestions(bytes) => tab.stored_lesson.0 = bytes,
                Notice::SaveResults(bytes) => tab.stored_lesson.1 = bytes,
                Notice::LessonWanted => {
                    let (questions, results) = tab.stored_lesson.clone();
                    peer.command(now, Command::OfferLesson(questions, results));
                }
                Notice::Appeal(ticket, _, words) if !tab.faults.no_referee => {
                    let ruling = self.referee.rule(&Appeal::from_words(&words).unwrap()).unwrap();
                    peer.command(now, Command::Ruled(ticket, ruling.to_words()));
                }
                notice => tab.notices.push(notice),
            }
        }
        let again = tab.plays && peer.prompt().is_some();
        tab.timer = if again { Some(self.now + 1) } else { peer.poll_timeout().map(|at| at + tab.slept) };
        while let Some(outgoing) = self.tabs[index].peer.as_mut().and_then(Peer::poll_outgoing) {
            self.obey(index, outgoing);
        }
    }

    /// Plays the driver.
    pub(super) fn obey(&mut self, tab: usize, mut outgoing: Outgoing) {
        if let (Outgoing::SendServer(frame) | Outgoing::SendLink(_, _, frame), Some(tamper)) =
            (&mut outgoing, &mut self.tamper)
        {
            tamper(tab, frame);
        }
        let life = self.life(tab);
        match outgoing {
            Outgoing::ConnectServer(code) => {
                self.last_socket += 1;
                assert_eq!(self.tabs[tab].socket.replace(self.last_socket), None, "a socket was left open");
                self.send_up(tab, Body::Connect(life, code));
            }
            Outgoing::SendServer(frame) => self.send_up(tab, Body::Frame(frame)),
            Outgoing::CloseServer => {
                self.send_up(tab, Body::Close);
                self.tabs[tab].socket = None;
            }
            Outgoing::OpenLink { link, offer, .. } => {
                self.tabs[tab].connections += 1;
                self.tabs[tab].links.push((link, None));
                if offer {
                    self.describe(life, link, "offer");
                }
            }
            Outgoing::SignalLink(link, text) => self.signal((life, link), &text),
            Outgoing::SendLink(link, channel, frame) => {
                if let Some(to) = self.other_end(tab, link) {
                    let body = Body::ForPeer(Incoming::LinkFrame(to.1, channel, frame));
                    self.network.send(self.now, Stream::Direct { from: (life, link), to, channel }, body);
                }
            }
            Outgoing::CloseLink(link) => {
                // What has not arrived yet is lost.
                let unsent = |packet: &Packet| matches!(packet.stream, Stream::Direct { from, .. } if from == (life, link));
                self.network.packets.retain(|packet| !unsent(packet));
                if let Some(to) = self.other_end(tab, link) {
                    self.send_direct(self.now, (life, link), to, Incoming::LinkClosed(to.1));
                }
                self.tabs[tab].links.retain(|(other, _)| *other != link);
            }
        }
    }

    fn send_up(&mut self, tab: usize, body: Body) {
        if let Some(socket) = self.tabs[tab].socket {
            self.network.send(self.now, Stream::Up { tab, socket }, body);
        }
    }

    fn send_direct(&mut self, at: u64, from: End, to: End, incoming: Incoming) {
        self.network.send(at, Stream::Direct { from, to, channel: Channel::Play }, Body::ForPeer(incoming));
    }

    pub(super) fn tell_tab(&mut self, life: Life, incoming: Incoming) {
        self.network.send(self.now, Stream::Inside(life), Body::ForPeer(incoming));
    }

    fn other_end(&self, tab: usize, link: LinkId) -> Option<End> {
        self.tabs[tab].links.iter().find(|(other, _)| *other == link)?.1
    }

    /// A pretend SDP says which end made it.
    fn describe(&mut self, life: Life, link: LinkId, kind: &str) {
        self.tell_tab(
            life,
            Incoming::LinkSignal(link, format!("{kind} {} {} {}", life.tab, life.number, link.0)),
        );
    }

    fn signal(&mut self, here: End, text: &str) {
        let read = || {
            let [kind, tab, number, link] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
            let tab = tab.parse().ok().filter(|tab| *tab < self.tabs.len())?;
            Some((kind, (Life { tab, number: number.parse().ok()? }, LinkId(link.parse().ok()?))))
        };
        let Some((kind, there)) = read() else { return self.tell_tab(here.0, Incoming::LinkClosed(here.1)) };
        let link = self.tabs[here.0.tab].links.iter_mut().find(|(link, _)| *link == here.1);
        link.expect("only a link that exists is signalled").1 = Some(there);
        if kind == "offer" {
            self.describe(here.0, here.1, "answer");
        } else if self.life(there.0.tab) == there.0 && self.other_end(there.0.tab, there.1) == Some(here) {
            self.send_direct(self.now + self.handshake_ms, here, there, Incoming::LinkOpened(there.1));
            self.send_direct(self.now + self.handshake_ms, there, here, Incoming::LinkOpened(here.1));
        }
    }
}
