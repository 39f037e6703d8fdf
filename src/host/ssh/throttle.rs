//! Rate limiting, for the bytes that a client sends and for the processor time that it uses.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::time::{Instant, Sleep, sleep};

/// How far work may run ahead of the permitted rate before it has to wait.
const MAX_BURST: Duration = Duration::from_secs(2);

/// A leaky-bucket rate limiter.
///
/// The cost of a piece of work is the time that it would take at the permitted rate. For example,
/// 500 bytes cost half a second if the limit is 1,000 bytes a second.
pub struct Throttle {
    /// When all the work so far would be finished if it were done at the permitted rate.
    caught_up_at: Instant,
}

impl Throttle {
    pub fn new() -> Self {
        Self { caught_up_at: Instant::now() }
    }

    /// Records work that has been done. Returns how long to wait before doing more, if at all.
    pub fn charge(&mut self, cost: Duration, now: Instant) -> Option<Duration> {
        self.caught_up_at = self.caught_up_at.max(now) + cost;
        let time_ahead = self.caught_up_at - now;
        if time_ahead > MAX_BURST { Some(time_ahead - MAX_BURST) } else { None }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_burst_is_free_even_after_a_long_idle_time() {
        let mut throttle = Throttle::new();
        let second = Duration::from_secs(1);
        let later = Instant::now() + second * 100;
        for expected_wait in [None, None, Some(second), Some(second * 2)] {
            assert_eq!(throttle.charge(second, later), expected_wait);
        }
    }
}
