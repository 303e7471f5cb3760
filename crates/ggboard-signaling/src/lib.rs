//! The server that introduces browsers to each other: pages, signaling and STUN from one process.
//!
//! It holds only soft state, and never reads a game's. What to answer is decided by
//! [`ggboard_net::registry`]; this crate does the I/O.

mod addresses;
mod connection;
mod hub;
mod listener;
mod metrics;
mod open_files;
mod pages;
mod routes;
mod socket;
mod stun;
mod turn;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    task::Context,
    time::Duration,
};

pub use ggboard_net::registry::Limits;
use tokio::net::{TcpListener, UdpSocket};

use crate::{addresses::Addresses, connection::Connection, hub::Hub, routes::Site};
pub use crate::{pages::Pages, turn::Turn};

/// How often the registry looks for leases and sockets that have run out.
const TICK: Duration = Duration::from_secs(1);

/// How long sockets get to say goodbye when the server stops.
const GOODBYE: Duration = Duration::from_secs(2);

/// Everything that an operator decides.
pub struct Config {
    pub bind: SocketAddr,
    pub pages: Pages,
    /// What invite links begin with, trailing slash included.
    pub public_url: Option<String>,
    pub stun: Stun,
    pub turn: Option<Turn>,
    /// Proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    pub limits: Limits,
}

/// On which UDP port STUN is answered.
#[derive(Clone, Copy)]
pub enum Stun {
    /// The same number as the pages' TCP port.
    SamePort,
    Port(u16),
    Off,
}

/// A server that has its ports.
pub struct Server {
    listener: TcpListener,
    stun: Option<UdpSocket>,
    site: Arc<Site>,
    /// How many sockets the limit on open files has room for.
    room_for: u32,
}

impl Server {
    /// Takes the ports, and raises the process's limit on open files.
    pub async fn bind(mut config: Config) -> io::Result<Self> {
        let room_for = open_files::make_room();
        config.limits.sockets = config.limits.sockets.min(room_for);
        let listener = TcpListener::bind(config.bind).await?;
        let bound = listener.local_addr()?;
        let stun = match config.stun {
            Stun::Off => None,
            Stun::Port(port) => Some(UdpSocket::bind((bound.ip(), port)).await.map_err(|error| {
                io::Error::other(format!("UDP port {port}, for STUN, cannot be used: {error}"))
            })?),
            // Nobody asked for this port, and games work without it, so its being taken is no reason to stop.
            Stun::SamePort => UdpSocket::bind(bound)
                .await
                .inspect_err(|error| tracing::warn!(%error, port = bound.port(), "serving without STUN"))
                .ok(),
        };
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        let site = Site {
            pages: config.pages,
            addresses: Addresses {
                bound,
                public_url: config.public_url,
                trusted_proxies: config.trusted_proxies,
            },
            frame_bytes: config.limits.frame_bytes as usize,
            hub: Arc::new(Hub::new(config.limits, secret)),
            stun_port: stun.as_ref().map(UdpSocket::local_addr).transpose()?.map(|address| address.port()),
            turn: config.turn,
        };
        Ok(Self { listener, stun, site: Arc::new(site), room_for })
    }

    /// The address to open on this machine.
    pub fn local_url(&self) -> String {
        match self.site.addresses.bound {
            bound if bound.ip().is_unspecified() => format!("http://localhost:{}/", bound.port()),
            bound => format!("http://{bound}/"),
        }
    }

    /// The address to open on other devices, if any can reach us.
    pub fn shared_url(&self) -> Option<String> {
        let addresses = &self.site.addresses;
        addresses.public_url.clone().or_else(|| Some(format!("http://{}/", addresses.on_this_network()?)))
    }

    /// Serves until `stop` is ready, then closes every socket.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let hub = Arc::clone(&self.site.hub);
        tracing::info!(address = %self.site.addresses.bound, stun = ?self.site.stun_port, files_for_sockets = self.room_for, "serving");
        let stun = self.stun.map(|socket| tokio::spawn(stun::serve(socket)));
        let listener = self.listener;
        let accept = move |context: &mut Context| {
            listener.poll_accept(context).map_ok(|(stream, from)| (Connection::new(stream), from))
        };
        tokio::select! {
            () = listener::serve(accept, routes::router(self.site)) => {}
            () = keep_time(&hub, self.room_for) => {}
            () = stop => {}
        }
        stun.inspect(|task| task.abort());
        tracing::info!(sockets = hub.open_sockets(), "stopping");
        hub.close_all();
        let all_closed = async {
            while hub.open_sockets() > 0 {
                tokio::time::sleep(GOODBYE / 100).await;
            }
        };
        tokio::time::timeout(GOODBYE, all_closed).await.ok();
    }
}

/// Runs the registry's deadlines, and logs what changed: numbers only, never a code, name or address.
async fn keep_time(hub: &Hub, room_for: u32) {
    let mut last = hub.counters();
    loop {
        tokio::time::sleep(TICK).await;
        hub.tick();
        let now = hub.counters();
        let refused = now.refused_sockets - last.refused_sockets;
        if refused > 0 && now.sockets.max(last.sockets) >= room_for.into() {
            tracing::warn!(refused, "there are files for {room_for} sockets. {}", open_files::HOW_TO_RAISE);
        } else if refused > 0 {
            tracing::warn!(refused, "a limit was reached");
        }
        if (now.rooms, now.sockets) != (last.rooms, last.sockets) {
            tracing::debug!(rooms = now.rooms, sockets = now.sockets, "load");
        }
        last = now;
    }
}
