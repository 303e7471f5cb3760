//! Accepts connections, and lets go of those that never ask for anything.

use std::{sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;

use crate::connection::Connection;

/// How long a connection may go without a whole request. `axum::serve` sets no such limit.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);

/// Accepting fails when the process is out of files, and would fail again at once.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(200);

pub(crate) async fn serve(listener: TcpListener, router: Router) {
    let router = Arc::new(TowerToHyperService::new(router));
    loop {
        let (stream, connected) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
                continue;
            }
        };
        let router = Arc::clone(&router);
        let service =
            hyper::service::service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
                request.extensions_mut().insert(ConnectInfo(connected));
                router.call(request)
            });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT);
        tokio::spawn(http.serve_connection(TokioIo::new(Connection::new(stream)), service).with_upgrades());
    }
}
