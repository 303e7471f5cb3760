//! Joins the room registry, which decides, to the sockets, which carry.

use std::{
    collections::{HashMap, VecDeque, hash_map::Entry},
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker},
    time::Instant,
};

use ggboard_net::{
    IceServer, RoomCode,
    registry::{Action, Counters, Limits, Registry},
};

/// A client that falls this far behind is not reading, and is dropped before it costs more memory.
/// A host that relays boards to a full room has far less under way.
const BACKLOG_BYTES: usize = 4 << 20;

pub(crate) struct Hub {
    started: Instant,
    state: Mutex<State>,
}

struct State {
    registry: Registry,
    outboxes: HashMap<u64, Outbox>,
    /// How many sockets are open for each code that has any.
    codes: HashMap<RoomCode, u32>,
    last_socket: u64,
}

/// Smaller than a channel, which counts at ten thousand idle sockets.
#[derive(Default)]
struct Outbox {
    frames: VecDeque<Vec<u8>>,
    bytes: usize,
    closing: bool,
    waker: Option<Waker>,
}

impl Hub {
    pub(crate) fn new(limits: Limits, secret: [u8; 32]) -> Self {
        let state = State {
            registry: Registry::new(limits, secret),
            outboxes: HashMap::new(),
            codes: HashMap::new(),
            last_socket: 0,
        };
        Self { started: Instant::now(), state: Mutex::new(state) }
    }

    /// Returns the new socket's number.
    pub(crate) fn open(&self, code: RoomCode, client: IpAddr, ice_servers: Vec<IceServer>) -> u64 {
        self.change(|state, now| {
            state.last_socket += 1;
            state.outboxes.insert(state.last_socket, Outbox::default());
            *state.codes.entry(code).or_default() += 1;
            state.registry.open(now, state.last_socket, code, client, ice_servers);
            state.last_socket
        })
    }

    pub(crate) fn receive(&self, socket: u64, frame: &[u8]) {
        self.change(|state, now| state.registry.receive(now, socket, frame));
    }

    pub(crate) fn closed(&self, socket: u64, code: RoomCode) {
        self.change(|state, now| {
            state.outboxes.remove(&socket);
            if let Entry::Occupied(sockets) = state.codes.entry(code).and_modify(|sockets| *sockets -= 1)
                && *sockets.get() == 0
            {
                sockets.remove();
            }
            state.registry.closed(now, socket);
        });
    }

    pub(crate) fn tick(&self) {
        self.change(|state, now| state.registry.tick(now));
    }

    /// Has every socket send what it has and close, so that pages start to reconnect at once.
    pub(crate) fn close_all(&self) {
        self.lock().outboxes.values_mut().for_each(Outbox::close);
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.lock().outboxes.len()
    }

    /// A guest that waits for its host counts too: the host must come to the same place.
    pub(crate) fn has_socket(&self, code: RoomCode) -> bool {
        self.lock().codes.contains_key(&code)
    }

    pub(crate) fn counters(&self) -> Counters {
        self.lock().registry.counters()
    }

    /// The next frame for `socket`, or `None` when it is to be closed.
    pub(crate) fn poll_frame(&self, socket: u64, context: &mut Context) -> Poll<Option<Vec<u8>>> {
        let mut state = self.lock();
        let Some(outbox) = state.outboxes.get_mut(&socket) else { return Poll::Ready(None) };
        if let Some(frame) = outbox.frames.pop_front() {
            outbox.bytes -= frame.len();
            return Poll::Ready(Some(frame));
        }
        if outbox.closing {
            return Poll::Ready(None);
        }
        outbox.waker = Some(context.waker().clone());
        Poll::Pending
    }

    fn change<T>(&self, change: impl FnOnce(&mut State, u64) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state, self.started.elapsed().as_millis() as u64);
        while let Some(action) = state.registry.poll() {
            match action {
                Action::Send(socket, frame) => {
                    state.outboxes.get_mut(&socket).map(|outbox| outbox.push(frame))
                }
                Action::Close(socket) => state.outboxes.get_mut(&socket).map(Outbox::close),
                _ => None,
            };
        }
        result
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        // The state is soft: whatever a panic left of it, pages mend by registering again.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Outbox {
    fn push(&mut self, frame: Vec<u8>) {
        if self.bytes + frame.len() > BACKLOG_BYTES {
            (self.frames, self.bytes, self.closing) = (VecDeque::new(), 0, true);
        } else if !self.closing {
            self.bytes += frame.len();
            self.frames.push_back(frame);
        }
        self.wake();
    }

    fn close(&mut self) {
        self.closing = true;
        self.wake();
    }

    fn wake(&mut self) {
        if let Some(waker) = self.waker.take() {
            waker.wake();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_is_here_from_its_first_socket_to_its_last() {
        let hub = Hub::new(Limits::default(), [0; 32]);
        let [code, other] = ["K7MPQ2", "K7MPQ3"].map(|code| code.parse().unwrap());
        let sockets = [(); 2].map(|()| hub.open(code, [192, 0, 2, 1].into(), Vec::new()));
        assert!(!hub.has_socket(other));
        for socket in sockets {
            assert!(hub.has_socket(code));
            hub.closed(socket, code);
        }
        assert!(!hub.has_socket(code));
    }

    #[test]
    fn a_client_that_never_reads_loses_its_backlog_and_its_socket() {
        let mut outbox = Outbox::default();
        for _ in 0..64 {
            outbox.push(vec![0; BACKLOG_BYTES / 64]);
        }
        assert!(!outbox.closing);
        outbox.push(vec![0]);
        outbox.push(vec![0]);
        assert!(outbox.closing && outbox.frames.is_empty());
    }
}
