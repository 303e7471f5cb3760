//! Accepts connections, and makes room for them when the process is out of files.

#[cfg(test)]
mod tests;
mod visits;

use std::{
    future::poll_fn,
    io::{self, ErrorKind},
    net::SocketAddr,
    task::{Context, Poll},
    time::Duration,
};

use axum::Router;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    time::{self, Instant, MissedTickBehavior},
};

use self::visits::Visits;
use crate::open_files::HOW_TO_RAISE;

/// How often stalled connections are looked for.
const SWEEP: Duration = Duration::from_secs(1);

/// With no connection to close, accepting would fail again at once.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// A server at its limit fails to accept many times a second.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

pub(crate) async fn serve<S: AsyncRead + AsyncWrite + Send + Unpin + 'static>(
    mut accept: impl FnMut(&mut Context) -> Poll<io::Result<(S, SocketAddr)>>,
    router: Router,
) {
    let mut visits = Visits::new(router);
    let mut sweeps = time::interval(SWEEP);
    sweeps.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut next_warning = Instant::now();
    loop {
        let accepted = tokio::select! {
            accepted = poll_fn(&mut accept) => accepted,
            _ = sweeps.tick() => {
                visits.close_stalled();
                continue;
            }
        };
        match accepted {
            Ok((stream, from)) => visits.begin(stream, from),
            // The client gave up while it waited.
            Err(error)
                if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
            Err(error) => {
                if Instant::now() >= next_warning {
                    next_warning = Instant::now() + BETWEEN_WARNINGS;
                    tracing::warn!(%error, "closing idle connections to accept new ones. {HOW_TO_RAISE}");
                }
                if !visits.close_quietest().await {
                    time::sleep(PAUSE_AFTER_ERROR).await;
                }
            }
        }
    }
}
