//! A progress bar on standard error, if that is a terminal.
//!
//! indicatif would do, but it brings in libm, which costs every run of the maze 300 KiB.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const WIDTH: u64 = 30;
const REDRAW: Duration = Duration::from_millis(100);

/// It is wiped when it is dropped.
pub struct Progress {
    /// What is being counted.
    unit: &'static str,
    began: Instant,
    next_draw: Option<Mutex<Instant>>,
}

impl Progress {
    pub fn new(unit: &'static str) -> Self {
        let began = Instant::now();
        Self { unit, began, next_draw: io::stderr().is_terminal().then(|| Mutex::new(began)) }
    }

    pub fn show(&self, done: u64, all: u64) {
        let (next_draw, now) =
            (self.next_draw.as_ref().and_then(|it| it.try_lock().ok()), Instant::now());
        let Some(mut next_draw) = next_draw.filter(|it| **it <= now) else { return };
        *next_draw = now + REDRAW;
        let bar = "#".repeat((done.saturating_mul(WIDTH) / all.max(1)) as usize);
        let left = (now - self.began).as_millis() * u128::from(all.saturating_sub(done))
            / u128::from(done.max(1))
            / 1_000;
        _ = write!(
            io::stderr(),
            "\r[{bar:-<width$}] {done}/{all} {}, {left}s left\x1b[K",
            self.unit,
            width = WIDTH as usize
        );
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.next_draw.as_ref().map(|_| write!(io::stderr(), "\r\x1b[K"));
    }
}
