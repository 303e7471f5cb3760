//! The ways to be introduced: a `ggboard serve`, or a PeerJS broker behind its stand-in.

use std::task::Context;

use serde::Deserialize;

use super::clock;
use super::platform::Socket;
use crate::broker::{Broker, Line, Step};
use crate::{IceServer, Incoming, RoomCode};

/// What a peer takes for its server.
pub(super) trait Introducer {
    fn connect(&mut self, code: RoomCode);
    fn send(&mut self, frame: Vec<u8>);
    fn close(&mut self);
    fn poll(&mut self, context: &mut Context) -> Option<Incoming>;
}

pub(super) struct Server {
    root: String,
    socket: Socket,
}

impl Server {
    pub(super) fn new(address: &str) -> Self {
        Self { root: socket_address(address.trim_end_matches('/')), socket: Socket::default() }
    }
}

impl Introducer for Server {
    fn connect(&mut self, code: RoomCode) {
        self.socket.open(&format!("{}/signal/{}", self.root, code.as_str()), false);
    }

    fn send(&mut self, frame: Vec<u8>) {
        self.socket.send(frame);
    }

    fn close(&mut self) {
        self.socket.close();
    }

    fn poll(&mut self, context: &mut Context) -> Option<Incoming> {
        self.socket.poll(context)
    }
}

pub(super) struct Brokered {
    broker: Broker,
    /// By [`Line`].
    sockets: [Socket; 2],
}

impl Brokered {
    pub(super) fn new(address: &str, ice_servers: &str, seed: [u8; 32]) -> Option<Self> {
        let broker = Broker::new(&socket_address(address), read_ice_servers(ice_servers)?, seed);
        Some(Self { broker, sockets: Default::default() })
    }

    /// Does the broker's steps, up to one that is for the peer.
    fn obey(&mut self) -> Option<Incoming> {
        loop {
            match self.broker.poll()? {
                Step::Open(line, address) => self.sockets[line as usize].open(&address, true),
                Step::Send(line, text) => self.sockets[line as usize].send(text.into_bytes()),
                Step::Close(line) => self.sockets[line as usize].close(),
                Step::Tell(incoming) => return Some(incoming),
            }
        }
    }
}

impl Introducer for Brokered {
    fn connect(&mut self, code: RoomCode) {
        self.broker.connect(code);
    }

    fn send(&mut self, frame: Vec<u8>) {
        self.broker.send(clock::now(), &frame);
    }

    fn close(&mut self) {
        self.broker.close();
    }

    fn poll(&mut self, context: &mut Context) -> Option<Incoming> {
        for line in [Line::Own, Line::Code] {
            if let Some(incoming) = self.obey() {
                return Some(incoming);
            }
            if let Some(incoming) = self.sockets[line as usize].poll(context) {
                self.broker.hear(clock::now(), line, incoming);
                // More may have come, and what this leads to must be sent.
                context.waker().wake_by_ref();
            }
        }
        self.obey()
    }
}

fn socket_address(address: &str) -> String {
    address.strip_prefix("http").map_or_else(|| address.to_owned(), |rest| format!("ws{rest}"))
}

/// Reads a JSON list of WebRTC's `RTCIceServer`s, or `null`.
fn read_ice_servers(json: &str) -> Option<Vec<IceServer>> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Urls {
        One(String),
        Several(Vec<String>),
    }
    #[derive(Deserialize)]
    struct Entry {
        urls: Urls,
        username: Option<String>,
        credential: Option<String>,
    }
    let server = |Entry { urls, username, credential }| match urls {
        Urls::One(url) => IceServer { urls: vec![url], username, credential },
        Urls::Several(urls) => IceServer { urls, username, credential },
    };
    Some(serde_json::from_str::<Option<Vec<Entry>>>(json).ok()?.into_iter().flatten().map(server).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ice_servers_are_read_as_webrtc_spells_them() {
        let json = r#"[{"urls": "stun:a.example"}, {"urls": ["turn:b.example"], "username": "u", "credential": "c"}]"#;
        let stun = IceServer { urls: vec!["stun:a.example".into()], ..IceServer::default() };
        let (username, credential) = (Some("u".into()), Some("c".into()));
        assert_eq!(
            read_ice_servers(json).unwrap(),
            [stun, IceServer { urls: vec!["turn:b.example".into()], username, credential }]
        );
        assert_eq!(read_ice_servers("null"), Some(Vec::new()));
        for mistaken in [r#""stun:a.example""#, r#"["stun:a.example"]"#, r#"[{"url": "stun:a.example"}]"#] {
            assert_eq!(read_ice_servers(mistaken), None, "{mistaken}");
        }
    }
}
