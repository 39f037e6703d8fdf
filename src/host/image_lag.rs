//! Decides when a terminal, or the link to it, is too slow for images.
//!
//! [`Backpressure`](super::backpressure::Backpressure) drops frames while the terminal is behind.
//! That is enough if it is only a little slow. If each frame takes long by itself, the answer to a
//! key is late however many are dropped, and half blocks are the better choice.

use std::mem;
use std::time::Duration;

/// A reply that is no later than this is in time. Anything beyond it adds to the lag, and a reply
/// that is earlier takes some away.
const TOLERATED_LATENESS: Duration = Duration::from_millis(100);
/// Images are given up when the lag has grown to this.
const MAX_LAG: Duration = Duration::from_millis(1_500);
/// The longest that one byte of image is blamed for, which is 5 KB a second. Without this, one
/// hiccup in the network would count as images being slow.
const MAX_TIME_PER_BYTE: Duration = Duration::from_micros(200);

#[derive(Default)]
pub struct ImageLag {
    lag: Duration,
    /// The bytes of images that have been sent since the latest reply.
    unanswered_bytes: u32,
}

impl ImageLag {
    pub fn record_frame(&mut self, image_bytes: usize) {
        let bytes = image_bytes.try_into().unwrap_or(u32::MAX);
        self.unanswered_bytes = self.unanswered_bytes.saturating_add(bytes);
    }

    /// Records a reply that took `lateness` longer than the fastest one.
    pub fn record_reply(&mut self, lateness: Duration) {
        let blamed = lateness.min(MAX_TIME_PER_BYTE * mem::take(&mut self.unanswered_bytes));
        self.lag = (self.lag + blamed).saturating_sub(TOLERATED_LATENESS);
    }

    pub fn is_too_slow(&self) -> bool {
        self.lag >= MAX_LAG
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns true if images are given up after these frames, each given as its bytes and how many
    /// milliseconds late its reply is.
    fn gives_up(frames: &[(usize, u64)]) -> bool {
        let mut lag = ImageLag::default();
        frames.iter().any(|&(bytes, millis)| {
            lag.record_frame(bytes);
            lag.record_reply(Duration::from_millis(millis));
            lag.is_too_slow()
        })
    }

    #[test]
    fn steady_slowness_or_one_very_slow_picture_ends_images() {
        assert!(gives_up(&[(40_000, 300); 8]));
        assert!(gives_up(&[(150_000, 3_000)]));
    }

    #[test]
    fn slow_new_screens_and_a_hiccup_do_not() {
        let mut one_game = vec![(150_000, 800)];
        one_game.extend([(5_000, 20); 20]);
        assert!(!gives_up(&one_game.repeat(10)));
        assert!(!gives_up(&[(500, 20_000)]));
    }
}
