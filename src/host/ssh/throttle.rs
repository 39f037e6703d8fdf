//! Spreading work out, and holding a client to its input rate.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

const BURST: Duration = Duration::from_secs(2);

/// Each piece of work is priced in time, and up to [`BURST`] may be had in advance.
pub struct Throttle {
    paid_off: Instant,
}

impl Throttle {
    pub fn new() -> Self {
        Self { paid_off: Instant::now() }
    }

    /// Adds to the debt, and returns how long to wait before doing more, if at all.
    pub fn charge(&mut self, price: Duration, now: Instant) -> Option<Duration> {
        self.paid_off = self.paid_off.max(now) + price;
        (self.paid_off - now).checked_sub(BURST).filter(|wait| !wait.is_zero())
    }
}

/// `socket`, read at no more than so many bytes a second, whatever those bytes are.
pub fn meter(socket: TcpStream, rate: u32) -> impl AsyncRead + AsyncWrite + Unpin + Send {
    let (source, sink) = socket.into_split();
    tokio::io::join(Metered { source, rate, throttle: Throttle::new(), rest: None }, sink)
}

struct Metered<R> {
    source: R,
    rate: u32,
    throttle: Throttle,
    rest: Option<Pin<Box<Sleep>>>,
}

impl<R: AsyncRead + Unpin> AsyncRead for Metered<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if let Some(rest) = &mut self.rest {
            ready!(rest.as_mut().poll(cx));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.source).poll_read(cx, buffer))?;
        let price = Duration::from_secs((buffer.filled().len() - before) as u64) / self.rate;
        self.rest = self.throttle.charge(price, Instant::now()).map(|wait| Box::pin(sleep(wait)));
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_free_and_idling_saves_up_no_more_than_one() {
        let (mut throttle, second) = (Throttle::new(), Duration::from_secs(1));
        let later = Instant::now() + second * 100;
        assert_eq!(
            [0; 4].map(|_| throttle.charge(second, later)),
            [None, None, Some(second), Some(second * 2)]
        );
    }
}
