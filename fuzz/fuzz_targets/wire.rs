//! Any bytes as messages to a host, a guest and the server, or as a name or a code:
//! nothing panics, and no name that reaches a view can steer a terminal.
#![no_main]

use std::net::Ipv4Addr;

use ggboard_net::registry::{Action, Limits, Registry};
use ggboard_net::{
    BoardPack, Channel, Command, Device, Ground, Incoming, LinkId, Outgoing, Peer, Profile, RoomCode,
    SecretKey, Status, clean_name,
};

const BOARD: &[u8] = br#"[
    {"id": 0, "x": 0, "y": 0, "type": "start", "connections": [1, 2]},
    {"id": 1, "x": 1, "y": 0, "connections": [0, 2], "action": {"type": "SKIP_TURN"}},
    {"id": 2, "x": 2, "y": 0, "type": "finish"}]"#;

/// A host (0) and a guest (1) in a game, so that the bytes reach the code behind the handshakes.
struct Room {
    now: u64,
    peers: [Peer; 2],
    registry: Registry,
    links: [Option<LinkId>; 2],
    /// The number of the next frame that each peer expects on each channel.
    numbers: [[u16; 2]; 2],
}

fn device(seed: u8) -> Device {
    let mut next = seed;
    let entropy = move |bytes: &mut [u8]| {
        bytes.fill_with(|| {
            next = next.wrapping_mul(5).wrapping_add(1);
            next
        });
    };
    Device::new(SecretKey::from_bytes([seed; 32]), Profile::new("Ana", "tank").unwrap(), entropy)
}

impl Room {
    fn new() -> Self {
        let mut host = Peer::create(0, device(1));
        host.command(0, Command::SetBoard(BoardPack::new(BOARD, Ground::Plain).unwrap()));
        let guest = Peer::join(0, device(2), host.view().code);
        let registry = Registry::new(Limits::default(), [0; 32]);
        let mut room =
            Self { now: 0, peers: [host, guest], registry, links: [None; 2], numbers: [[0; 2]; 2] };
        room.deliver();
        room.peers[0].command(0, Command::Start);
        room.deliver();
        assert_eq!(room.peers[1].view().status, Status::Seated);
        room
    }

    /// Passes on all that anyone has to send. The limit ends an exchange that the bytes made endless.
    fn deliver(&mut self) {
        for _ in 0..1_000 {
            match self.registry.poll() {
                Some(Action::Send(to, frame)) => {
                    self.peers[to as usize].handle(self.now, Incoming::ServerFrame(frame))
                }
                Some(Action::Close(to)) => self.peers[to as usize].handle(self.now, Incoming::ServerClosed),
                _ => {
                    match [0, 1].into_iter().find_map(|from| Some((from, self.peers[from].poll_outgoing()?)))
                    {
                        Some((from, outgoing)) => self.obey(from, outgoing),
                        None => return,
                    }
                }
            }
        }
    }

    fn obey(&mut self, from: usize, outgoing: Outgoing) {
        let (now, socket) = (self.now, from as u64);
        match outgoing {
            Outgoing::ConnectServer(code) => {
                self.registry.open(now, socket, code, Ipv4Addr::LOCALHOST.into(), vec![])
            }
            Outgoing::SendServer(frame) => self.registry.receive(now, socket, &frame),
            Outgoing::CloseServer => self.registry.closed(now, socket),
            Outgoing::OpenLink { link, .. } => {
                (self.links[from], self.numbers[from]) = (Some(link), [0; 2]);
                self.peers[from].handle(now, Incoming::LinkSignal(link, String::new()));
            }
            Outgoing::SignalLink(link, _) => self.peers[from].handle(now, Incoming::LinkOpened(link)),
            Outgoing::SendLink(_, channel, frame) => self.send_numbered(1 - from, channel, &frame[2..]),
            _ => {}
        }
    }

    fn send_numbered(&mut self, to: usize, channel: Channel, message: &[u8]) {
        let number = &mut self.numbers[to][channel as usize];
        let frame = [&number.to_le_bytes(), message].concat();
        *number = number.wrapping_add(1);
        self.send_raw(to, channel, frame);
    }

    fn send_raw(&mut self, to: usize, channel: Channel, frame: Vec<u8>) {
        if let Some(link) = self.links[to] {
            self.peers[to].handle(self.now, Incoming::LinkFrame(link, channel, frame));
        }
    }

    fn inject(&mut self, way: u8, bytes: &[u8]) {
        let (now, to) = (self.now, usize::from(way & 1));
        match way >> 1 & 7 {
            0 | 1 => self.send_numbered(to, Channel::Play, bytes),
            2 => self.send_numbered(to, Channel::Bulk, bytes),
            3 => self.send_raw(to, Channel::Play, bytes.to_vec()),
            4 => self.peers[to].handle(now, Incoming::ServerFrame(bytes.to_vec())),
            5 => self.registry.receive(now, to as u64, bytes),
            6 => self.peers[to].command(now, Command::Roll),
            _ => {
                self.now += 100 * u64::from(bytes.first().copied().unwrap_or_default());
                self.registry.tick(self.now);
                self.peers[to].handle_timeout(self.now);
            }
        }
        self.deliver();
        for peer in &mut self.peers {
            while peer.poll_notice().is_some() {}
            let view = peer.view();
            let mut names =
                view.players.iter().map(|player| &player.name).chain(view.history.iter().map(|e| &e.name));
            assert!(!names.any(|name| name.contains(char::is_control)));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    _ = text.parse::<RoomCode>();
    if let Ok(name) = clean_name(&text) {
        assert_eq!(clean_name(&name), Ok(name));
    }

    // Each message is a byte that says where it goes, a byte of length, and that many bytes.
    let (mut room, mut rest) = (Room::new(), bytes);
    while let [way, length, after @ ..] = rest {
        let length = if *length == u8::MAX { after.len() } else { usize::from(*length).min(after.len()) };
        room.inject(*way, &after[..length]);
        rest = &after[length..];
    }
});
