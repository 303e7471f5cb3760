//! A TCP connection that is set up for small messages.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
};

/// Linux would take megabytes of a download at once, and no more until a third of them are read, so that a slow
/// reader looked like none.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 32 << 10;

pub(crate) struct Connection {
    stream: TcpStream,
    /// The client has not taken what was last written.
    blocked: bool,
}

impl Connection {
    pub(crate) fn new(stream: TcpStream) -> Self {
        // A relayed roll is a small frame that somebody is waiting for.
        stream.set_nodelay(true).ok();
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&stream).set_tcp_notsent_lowat(UNSENT_BYTES).ok();
        Self { stream, blocked: false }
    }

    /// Linux answers each read with a packet of its own, a fifth of what relaying a message costs. Held back,
    /// an acknowledgement leaves with the next frame, or covers two. The kernel forgets this setting.
    fn delay_acknowledgement(&self) {
        #[cfg(target_os = "linux")]
        self.stream.set_quickack(false).ok();
    }
}

impl Drop for Connection {
    /// An orderly close would wait in the kernel, behind the bytes that nobody reads.
    fn drop(&mut self) {
        if self.blocked {
            self.stream.set_zero_linger().ok();
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        ready!(self.stream.poll_read_ready(context))?;
        self.delay_acknowledgement();
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.blocked = written.is_pending();
        written
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.blocked = written.is_pending();
        written
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
