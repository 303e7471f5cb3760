//! Connections in memory, on a paused clock.

use axum::{
    extract::{WebSocketUpgrade, ws::WebSocket},
    routing::get,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex},
    sync::mpsc,
    time::sleep,
};

use super::{
    visits::{PATIENCE, PATIENCE_WHEN_FULL},
    *,
};

/// What the network holds of a download that is not read.
const WINDOW_BYTES: usize = 1024;
const DOWNLOAD: [u8; 8 * WINDOW_BYTES] = [b'x'; 8 * WINDOW_BYTES];

const UPGRADE: &str = "GET /socket HTTP/1.1\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
    sec-websocket-version: 13\r\nsec-websocket-key: c2l4dGVlbiBieXRlcyEhIQ==\r\n\r\n";

struct Door(mpsc::UnboundedSender<io::Result<(DuplexStream, SocketAddr)>>);

impl Door {
    fn open() -> Self {
        let listen = |mut socket: WebSocket| async move { while let Some(Ok(_)) = socket.recv().await {} };
        let router = Router::new().route("/", get("ok")).route("/download", get(DOWNLOAD)).route(
            "/socket",
            get(move |upgrade: WebSocketUpgrade| async move { upgrade.on_upgrade(listen) }),
        );
        let (door, mut arrivals) = mpsc::unbounded_channel();
        tokio::spawn(serve(move |context| arrivals.poll_recv(context).map(Option::unwrap), router));
        Self(door)
    }

    async fn ask(&self, text: &str) -> DuplexStream {
        let (mut client, server) = duplex(WINDOW_BYTES);
        self.0.send(Ok((server, ([192, 0, 2, 1], 1).into()))).unwrap();
        client.write_all(text.as_bytes()).await.unwrap();
        client
    }

    async fn fail(&self, error: ErrorKind) {
        self.0.send(Err(error.into())).unwrap();
        sleep(Duration::from_millis(1)).await;
    }
}

/// Asks without sending or taking a byte.
async fn is_open(client: &mut DuplexStream) -> bool {
    client.write(&[]).await.is_ok()
}

async fn read(client: &mut DuplexStream) -> String {
    let mut bytes = [0; WINDOW_BYTES];
    let length = client.read(&mut bytes).await.unwrap();
    String::from_utf8_lossy(&bytes[..length]).into_owned()
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_is_sent_nothing_is_closed_whatever_the_reason() {
    let door = Door::open();
    for request in [
        "",
        "GET / HTTP/1.1\r\n\r\n",
        "GET / HTTP/1.1\r\nnever: finish",
        "GET /download HTTP/1.1\r\n\r\n",
        "GET /download HTTP/1.1\r\nconnection: close\r\n\r\n",
        "GET /download HTTP/1.1\r\ncontent-length: 100\r\n\r\nhalf a body",
        &"GET / HTTP/1.1\r\n\r\n".repeat(50),
    ] {
        let mut client = door.ask(request).await;
        sleep(PATIENCE - SWEEP).await;
        assert!(is_open(&mut client).await, "{request:?}");
        sleep(3 * SWEEP).await;
        assert!(!is_open(&mut client).await, "{request:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_request_gains_no_time_by_coming_a_byte_at_a_time() {
    let door = Door::open();
    let mut client = door.ask("GET / HTTP/1.1\r\nslow: ").await;
    for _ in 1..PATIENCE.as_secs() {
        sleep(Duration::from_secs(1)).await;
        client.write_all(b"z").await.unwrap();
    }
    sleep(3 * SWEEP).await;
    assert!(!is_open(&mut client).await);
}

#[tokio::test(start_paused = true)]
async fn a_download_may_take_as_long_as_it_keeps_moving() {
    let door = Door::open();
    let mut client = door.ask("GET /download HTTP/1.1\r\n\r\n").await;
    let mut answer = String::new();
    while !answer.as_bytes().ends_with(&DOWNLOAD) {
        sleep(PATIENCE - SWEEP).await;
        assert!(is_open(&mut client).await);
        answer += &read(&mut client).await;
    }
}

#[tokio::test(start_paused = true)]
async fn out_of_files_the_quietest_connection_makes_room_and_never_a_socket_or_a_newcomer() {
    let door = Door::open();
    let mut socket = door.ask(UPGRADE).await;
    assert!(read(&mut socket).await.starts_with("HTTP/1.1 101"));
    let mut busy = door.ask("").await;
    sleep(SWEEP).await;
    let mut idle = door.ask("").await;
    sleep(SWEEP).await;
    busy.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();
    sleep(2 * PATIENCE_WHEN_FULL).await;
    let mut newcomer = door.ask("").await;

    door.fail(ErrorKind::ConnectionAborted).await;
    assert!(is_open(&mut idle).await, "a client that gave up is no lack of files");
    door.fail(ErrorKind::Other).await;
    assert_eq!([is_open(&mut idle).await, is_open(&mut busy).await], [false, true]);
    door.fail(ErrorKind::Other).await;
    door.fail(ErrorKind::Other).await;
    assert!(!is_open(&mut busy).await);

    newcomer.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();
    assert!(read(&mut newcomer).await.ends_with("ok"));
    sleep(2 * PATIENCE).await;
    assert!(is_open(&mut socket).await);
}
