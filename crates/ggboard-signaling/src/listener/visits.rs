//! The connections that speak HTTP. One that becomes a WebSocket has left them, and has the registry's deadlines.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    task::JoinHandle,
    time::Instant,
};
use tokio_util::io::InspectWriter;

/// How long a connection may go without being sent a byte. That one deadline ends a connection that is idle,
/// a request that is never finished, and a download that is never read.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

/// The same, while its file is needed: long enough to ask, and for a download to move.
pub(super) const PATIENCE_WHEN_FULL: Duration = Duration::from_millis(500);

pub(super) struct Visits {
    router: Arc<TowerToHyperService<Router>>,
    started: Instant,
    open: Vec<Visit>,
}

struct Visit {
    task: JoinHandle<hyper::Result<()>>,
    /// When it was accepted or last sent a byte, in milliseconds since [`Visits::started`].
    served_at: Arc<AtomicU64>,
}

impl Visits {
    pub(super) fn new(router: Router) -> Self {
        Self { router: Arc::new(TowerToHyperService::new(router)), started: Instant::now(), open: Vec::new() }
    }

    pub(super) fn begin(
        &mut self,
        stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        from: SocketAddr,
    ) {
        let router = Arc::clone(&self.router);
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(from));
            router.call(request)
        });
        let started = self.started;
        let now = move || started.elapsed().as_millis() as u64;
        let served_at = Arc::new(AtomicU64::new(now()));
        let noted = Arc::clone(&served_at);
        let stream = InspectWriter::new(stream, move |_: &[u8]| noted.store(now(), Relaxed));
        let http = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
        self.open.push(Visit { task: tokio::spawn(http.with_upgrades()), served_at });
    }

    pub(super) fn close_stalled(&mut self) {
        let now = self.started.elapsed();
        let is_over = |visit: &mut Visit| visit.task.is_finished() || visit.served_at() + PATIENCE <= now;
        self.open.extract_if(.., is_over).for_each(|visit| visit.task.abort());
    }

    /// Says whether one was quiet for long enough. If so, its file is free.
    pub(super) async fn close_quietest(&mut self) -> bool {
        let now = self.started.elapsed();
        self.open.retain(|visit| !visit.task.is_finished());
        let quietest = self.open.iter().map(Visit::served_at).zip(0..).min();
        let Some((_, index)) = quietest.filter(|&(served_at, _)| served_at + PATIENCE_WHEN_FULL <= now)
        else {
            return false;
        };
        let Visit { task, .. } = self.open.swap_remove(index);
        task.abort();
        task.await.ok();
        true
    }
}

impl Visit {
    fn served_at(&self) -> Duration {
        Duration::from_millis(self.served_at.load(Relaxed))
    }
}
