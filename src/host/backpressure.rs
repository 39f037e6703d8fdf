//! Whether a terminal is keeping up with a running game.
//!
//! Between us and it lie buffers that can hold minutes of frames. So a frame is followed by a
//! question that every terminal answers, and while an answer is late no more frames are drawn.

use std::time::{Duration, Instant};

/// Asks whether the terminal is well.
const QUESTION: &str = "\x1b[5n";
/// How much later than ever before an answer may be.
const SLACK: Duration = Duration::from_millis(70);
/// An answer that takes this long has been lost.
const LOST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Backpressure {
    asked: Option<Instant>,
    /// `None` until the terminal has shown that it answers at all.
    quickest: Option<Duration>,
}

impl Backpressure {
    /// What to send after a frame.
    pub fn question(&mut self, now: Instant) -> &'static str {
        self.asked.take_if(|asked| now - *asked >= LOST && self.quickest.is_some());
        // On Windows the answer would be taken for keys.
        if self.asked.is_some() || !cfg!(unix) {
            return "";
        }
        self.asked = Some(now);
        QUESTION
    }

    pub fn hear_answer(&mut self, now: Instant) {
        self.quickest =
            self.asked.take().map(|asked| now - asked).into_iter().chain(self.quickest).min();
    }

    /// Whether an answer is on its way, which must not land at the player's prompt.
    pub fn expects_answer(&self) -> bool {
        self.asked.and(self.quickest).is_some()
    }

    pub fn is_clogged(&self, now: Instant) -> bool {
        self.asked
            .zip(self.quickest)
            .is_some_and(|(asked, quickest)| (quickest + SLACK..LOST).contains(&(now - asked)))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// The frames drawn in a minute, and how far behind the terminal ever falls.
    fn play(frame_takes: Duration, round_trip: Duration) -> (u32, Duration) {
        let (mut backpressure, start) = (Backpressure::default(), Instant::now());
        let (mut busy_until, mut answer_at, mut frames, mut lag) = (start, None, 0, Duration::ZERO);
        for now in (0..1_800).map(|tick| start + Duration::from_secs(tick) / 30) {
            answer_at
                .take_if(|&mut at| at <= now)
                .into_iter()
                .for_each(|at| backpressure.hear_answer(at));
            if !backpressure.is_clogged(now) {
                busy_until = busy_until.max(now) + frame_takes;
                (frames, lag) = (frames + 1, lag.max(busy_until - now));
                answer_at =
                    answer_at
                        .or((!backpressure.question(now).is_empty())
                            .then_some(busy_until + round_trip));
            }
        }
        (frames, lag)
    }

    #[test]
    fn a_far_terminal_gets_every_frame_and_a_slow_one_no_backlog() {
        let ms = Duration::from_millis;
        assert_eq!(play(ms(5), ms(300)).0, 1_800);
        let (frames, lag) = play(ms(100), ms(20));
        assert!((500..=620).contains(&frames) && lag < ms(1_300), "{frames} {lag:?}");
    }
}
