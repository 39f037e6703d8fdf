//! Owns the real terminal or the ssh connections, and everything else that belongs to the process:
//! threads, signals, the clock and the environment.
//!
//! The drawing thread blocks on one channel of [`Message`]s, fed by the platform's input and
//! signal threads and by the [`workers`]. With nothing to do, nothing wakes.

mod backpressure;
mod client;
mod colour;
#[cfg(unix)]
mod keyboard;
mod local;
mod outbox_retry;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(feature = "serve")]
pub mod ssh;
pub mod system;
mod terminal;
mod workers;

use std::io::{self, Read, Write};

pub use client::Client;
pub use local::run;
pub use platform::survive_file_size_limit;

use crate::play::{PlayerStore, RemotePlayer};
use crate::tui::{App, HubHandle, Input};

#[cfg(all(feature = "serve", not(unix)))]
compile_error!("the feature `serve` needs a Unix system");

/// A remote player who has just arrived.
pub struct RemoteRequest {
    pub remote: RemotePlayer,
    /// The user name that they connected with.
    pub user: String,
    pub client: Client,
    pub hub_handle: Option<HubHandle>,
}

/// What a remote player is given to run.
pub enum Program {
    Screen(Box<App>),
    Script(Script),
}

/// Text mode, which ends with an exit status.
pub type Script = Box<dyn FnOnce(&PlayerStore, Streams) -> u8 + Send>;

pub struct Streams {
    pub input: Box<dyn Read>,
    pub out: Box<dyn Write>,
    pub err: Box<dyn Write>,
}

impl Streams {
    /// The process's own.
    pub fn local() -> Self {
        Self {
            input: platform::commands(),
            out: Box::new(io::stdout()),
            err: Box::new(io::stderr()),
        }
    }
}

/// All that arrived from a terminal together.
#[derive(Default)]
struct Typed {
    inputs: Vec<Input>,
    /// Whether the mouse button is down after it.
    is_button_down: bool,
    /// Whether the terminal has answered the [`backpressure`]'s question.
    has_answer: bool,
}

/// What wakes the drawing thread.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
enum Message {
    Typed(Typed),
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
