//! Owns the real terminal, and everything else that belongs to the process: threads, signals, the
//! clock and the environment.
//!
//! The drawing thread blocks on one channel of [`Message`]s, fed by the platform's input and
//! signal threads and by the [`workers`]. With nothing to do, nothing wakes.

mod colour;
#[cfg(unix)]
mod keyboard;
mod local;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
pub mod system;
mod terminal;
mod workers;

pub use local::run;
pub use platform::{commands, survive_file_size_limit};

use crate::tui::Input;

/// What wakes the drawing thread.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
enum Message {
    /// All that arrived together, and whether the mouse button is down after it.
    Typed(Vec<Input>, bool),
    /// A job that a screen waits for has finished.
    Answered,
    Notices(Vec<String>),
    Resized,
    Suspend,
    /// The process runs again after being stopped.
    Continued,
    /// The terminal has gone, or the process has been told to end.
    Leave,
}
