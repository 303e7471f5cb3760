//! A pretend PeerServer, with each peer's real stand-in before it. The browser tests use the real one.

use std::collections::{BTreeMap, VecDeque};

use serde_json::{Value, json};

use super::network::{Body, Life};
use crate::Incoming;
use crate::broker::{Broker, Line, Step};

/// PeerServer's `expire_timeout` and `alive_timeout`, in milliseconds.
const EXPIRE_MS: u64 = 5_000;
const ALIVE_MS: u64 = 90_000;

/// One of a peer's two WebSockets.
type End = (usize, Line);

struct Client {
    end: End,
    token: String,
    beat_at: u64,
}

struct StandIn {
    life: Life,
    /// The number under which its peer knows it.
    socket: u64,
    broker: Broker,
    inbox: VecDeque<(Line, Incoming)>,
}

#[derive(Default)]
pub(super) struct PeerServer {
    /// The most ids that it gives out.
    pub(super) limit: Option<usize>,
    /// It accepts sockets, and says and passes on nothing.
    pub(super) silent: bool,
    /// Another program has this id.
    pub(super) foreign: Option<String>,
    /// Every message that a client has sent.
    pub(super) heard: Vec<Value>,
    clients: BTreeMap<String, Client>,
    /// By the id that nobody has: since when, and what waits.
    queues: BTreeMap<String, (u64, Vec<Value>)>,
    stand_ins: Vec<StandIn>,
}

impl PeerServer {
    /// Takes what a peer has sent to its server.
    pub(super) fn receive(&mut self, now: u64, socket: u64, body: Body) {
        if let Body::Connect(life, _) = body {
            if !self.stand_ins.iter().any(|stand_in| stand_in.life == life) {
                let broker =
                    Broker::new("ws://broker.example/", Vec::new(), [self.stand_ins.len() as u8; 32]);
                self.stand_ins.push(StandIn { life, socket, broker, inbox: VecDeque::new() });
            }
            self.stand_ins.iter_mut().filter(|it| it.life == life).for_each(|it| it.socket = socket);
        }
        let Some(StandIn { broker, .. }) = self.stand_ins.iter_mut().find(|it| it.socket == socket) else {
            return;
        };
        match body {
            Body::Connect(_, code) => broker.connect(code),
            Body::Frame(frame) => broker.send(now, &frame),
            Body::Close | Body::ForPeer(_) => broker.close(),
        }
    }

    /// Runs until nothing is left to do, and gives what peers are to be told. Only those that are `awake` hear anything.
    pub(super) fn settle(&mut self, now: u64, awake: impl Fn(Life) -> bool) -> Vec<(Life, u64, Incoming)> {
        self.prune(now);
        let (mut told, mut busy) = (Vec::new(), true);
        while std::mem::take(&mut busy) {
            for index in 0..self.stand_ins.len() {
                while let Some(step) = self.stand_ins[index].broker.poll() {
                    busy = true;
                    let StandIn { life, socket, .. } = self.stand_ins[index];
                    match step {
                        Step::Open(line, address) => self.open(now, (index, line), &address),
                        Step::Send(line, text) => self.take(now, (index, line), &text),
                        Step::Close(line) => {
                            self.clients.retain(|_, client| client.end != (index, line));
                            self.stand_ins[index].inbox.retain(|(other, _)| *other != line);
                        }
                        Step::Tell(incoming) => told.push((life, socket, incoming)),
                    }
                }
                let stand_in = &mut self.stand_ins[index];
                if let Some((line, incoming)) = stand_in.inbox.pop_front_if(|_| awake(stand_in.life)) {
                    stand_in.broker.hear(now, line, incoming);
                    busy = true;
                }
            }
        }
        told
    }

    /// Closes every socket, as a restart does.
    pub(super) fn restart(&mut self) {
        for client in std::mem::take(&mut self.clients).into_values() {
            self.tell(client.end, Incoming::ServerClosed);
        }
    }

    fn open(&mut self, now: u64, end: End, address: &str) {
        let parameter =
            |name: &str| address.split('&').find_map(|pair| pair.strip_prefix(name)).unwrap().to_owned();
        let (id, token) = (parameter("id="), parameter("token="));
        self.tell(end, Incoming::ServerOpened);
        let holder = self.clients.get(&id).map(|client| client.token == token);
        let refusal = match holder {
            _ if self.silent => return,
            _ if holder == Some(false) || self.foreign.as_ref() == Some(&id) => json!({"type": "ID-TAKEN"}),
            None if self.limit.is_some_and(|limit| self.clients.len() >= limit) => {
                json!({"type": "ERROR", "payload": {"msg": "Server has reached its concurrent user limit"}})
            }
            _ => {
                self.clients.insert(id.clone(), Client { end, token, beat_at: now });
                let waiting = self.queues.remove(&id).unwrap_or_default().1;
                let open = holder.is_none().then(|| json!({"type": "OPEN"}));
                return open.into_iter().chain(waiting).for_each(|message| self.say(end, &message));
            }
        };
        self.say(end, &refusal);
        self.tell(end, Incoming::ServerClosed);
    }

    fn take(&mut self, now: u64, end: End, text: &str) {
        let sender = self.clients.iter_mut().find(|(_, client)| client.end == end);
        let Some((id, client)) = sender.filter(|_| !self.silent) else { return };
        let mut message: Value = serde_json::from_str(text).unwrap();
        self.heard.push(message.clone());
        let Some(to) = message["dst"].as_str().map(str::to_owned) else { return client.beat_at = now };
        message["src"] = id.as_str().into();
        match self.clients.get(&to) {
            Some(client) => self.say(client.end, &message),
            None if self.foreign.as_ref() == Some(&to) => {}
            None => self.queues.entry(to).or_insert((now, Vec::new())).1.push(message),
        }
    }

    fn prune(&mut self, now: u64) {
        let dead: Vec<_> =
            self.clients.extract_if(.., |_, client| now >= client.beat_at + ALIVE_MS).collect();
        dead.into_iter().for_each(|(_, client)| self.tell(client.end, Incoming::ServerClosed));
        let expired: Vec<_> = self.queues.extract_if(.., |_, (since, _)| now >= *since + EXPIRE_MS).collect();
        for (id, (_, messages)) in expired {
            let senders =
                self.clients.iter().filter(|(from, _)| messages.iter().any(|it| it["src"] == **from));
            for end in senders.map(|(_, client)| client.end).collect::<Vec<_>>() {
                self.say(end, &json!({"type": "EXPIRE", "src": id}));
            }
        }
    }

    fn say(&mut self, to: End, message: &Value) {
        self.tell(to, Incoming::ServerFrame(message.to_string().into_bytes()));
    }

    fn tell(&mut self, (index, line): End, incoming: Incoming) {
        self.stand_ins[index].inbox.push_back((line, incoming));
    }
}
