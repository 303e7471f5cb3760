//! The server's HTTP routes.

use std::{net::SocketAddr, sync::Arc, time::SystemTime};

use axum::{
    Router,
    extract::{ConnectInfo, Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use ggboard_net::{IceServer, RoomCode};

use crate::{
    Pages, Turn,
    addresses::Addresses,
    hub::Hub,
    metrics,
    socket::{self, Registered},
};

/// The default is 128 KiB a socket, though nearly every frame is a heartbeat of a few bytes.
const READ_BUFFER_BYTES: usize = 1024;

pub(crate) struct Site {
    pub(crate) pages: Pages,
    pub(crate) addresses: Addresses,
    pub(crate) hub: Arc<Hub>,
    pub(crate) frame_bytes: usize,
    pub(crate) stun_port: Option<u16>,
    pub(crate) turn: Option<Turn>,
}

pub(crate) fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/signal/{code}", get(signal))
        .route("/rooms/{code}", get(whereabouts))
        .route("/config.json", get(config))
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(counters))
        .fallback(get(page))
        .with_state(site)
}

async fn signal(
    State(site): State<Arc<Site>>,
    ConnectInfo(connected): ConnectInfo<SocketAddr>,
    Path(code): Path<String>,
    request: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    // Only the exact spelling: a proxy that spreads rooms by path must see one path for one room.
    let Some(code) = code.parse::<RoomCode>().ok().filter(|parsed| parsed.as_str() == code) else {
        return (StatusCode::NOT_FOUND, "That is not a room code.\n").into_response();
    };
    let client = site.addresses.client(connected.ip(), &request);
    let ice_servers = site.ice_servers(&request);
    let hub = Arc::clone(&site.hub);
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(site.frame_bytes)
        .max_frame_size(site.frame_bytes)
        .on_upgrade(move |mut socket| async move {
            let number = hub.open(code, client, ice_servers);
            socket::carry(&mut socket, Registered { hub, number, code }).await;
        })
}

/// Lets a proxy find the instance on which a room meets, which after a failure need not be the one that its code
/// hashes to. Nobody else is told: they could try codes past the limit on wrong ones.
async fn whereabouts(
    State(site): State<Arc<Site>>,
    ConnectInfo(connected): ConnectInfo<SocketAddr>,
    Path(code): Path<String>,
    request: HeaderMap,
) -> Response {
    match code.parse() {
        Ok(code) if site.addresses.is_proxy_itself(connected.ip(), &request) && site.hub.has_socket(code) => {
            Redirect::to(&format!("../signal/{}", code.as_str())).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn config(State(site): State<Arc<Site>>, request: HeaderMap) -> impl IntoResponse {
    let config = serde_json::json!({ "signaling": null, "public_url": site.addresses.invite_root(&request) });
    ([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-cache")], config.to_string())
}

async fn counters(State(site): State<Arc<Site>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], metrics::render(&site.hub.counters()))
}

async fn page(State(site): State<Arc<Site>>, request: Request) -> Response {
    let root = site.addresses.root(request.headers());
    site.pages.respond(request, root.as_deref()).await
}

impl Site {
    fn ice_servers(&self, request: &HeaderMap) -> Vec<IceServer> {
        let stun = self.stun_port.zip(self.addresses.stun_host(request)).map(|(port, host)| IceServer {
            urls: vec![format!("stun:{host}:{port}")],
            ..IceServer::default()
        });
        let turn = self.turn.as_ref().map(|turn| {
            let (user, password) = turn.credentials(SystemTime::now());
            IceServer { urls: turn.urls.clone(), username: Some(user), credential: Some(password) }
        });
        stun.into_iter().chain(turn).collect()
    }
}
