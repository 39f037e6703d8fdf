//! Limits how fast a client's socket is read.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::time::{Sleep, sleep};

use crate::host::throttle::Throttle;

/// Wraps `socket` so that it is read no faster than `bytes_per_second`. Every byte counts, whether
/// it is a key or part of the ssh protocol. Writing is not limited.
pub fn limit_input_rate(
    socket: TcpStream,
    bytes_per_second: u32,
) -> impl AsyncRead + AsyncWrite + Unpin + Send {
    let (socket, writer) = socket.into_split();
    let reader =
        ThrottledReader { socket, bytes_per_second, throttle: Throttle::new(), pause: None };
    tokio::io::join(reader, writer)
}

/// The reading half of a socket, which pauses whenever it gets too far ahead of its rate.
struct ThrottledReader {
    socket: OwnedReadHalf,
    bytes_per_second: u32,
    throttle: Throttle,
    /// A timer that has to run out before the next read.
    pause: Option<Pin<Box<Sleep>>>,
}

impl AsyncRead for ThrottledReader {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
        }

        let filled_before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(cx, buffer))?;
        let bytes_read = buffer.filled().len() - filled_before;

        let cost = Duration::from_secs(bytes_read as u64) / self.bytes_per_second;
        let wait = self.throttle.charge(cost, Instant::now());
        self.pause = wait.map(|wait| Box::pin(sleep(wait)));
        Poll::Ready(Ok(()))
    }
}
