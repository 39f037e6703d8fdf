//! Connects the app to the outside world: the real terminal or the ssh connections, and everything
//! else that belongs to the process, such as threads, signals, the clock and the environment.
//!
//! There are two loops that run an [`App`]: [`local`] for the process's own terminal, and one in
//! `ssh` for each remote player. Both turn frames into escape sequences with a [`display`].
//!
//! In the local loop, the drawing thread blocks on one channel of [`Message`]s. The platform's
//! input and signal threads send to that channel, and so do the [`workers`]. When there is nothing
//! to do, no thread wakes up.

mod backpressure;
pub mod bot_process;
mod client;
mod colour;
mod detection;
mod display;
mod escape;
pub mod export;
mod image_lag;
#[cfg(unix)]
mod input_parser;
mod local;
mod match_threads;
mod outbox_retry;
mod painter;
#[cfg(any(windows, test))]
mod paste;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(feature = "serve")]
pub mod ssh;
pub mod system;
mod terminal;
#[cfg(unix)]
mod throttle;
mod workers;

use std::io::{self, Read, Write};
use std::time::Duration;

pub use client::Client;
pub use local::run;
pub use platform::survive_file_size_limit;
use ratatui::layout::Size;

use crate::play::{Notice, PlayerStore, RemotePlayer};
use crate::tui::{App, HubHandle, Input, JobQueue};

#[cfg(all(feature = "serve", not(unix)))]
compile_error!("the feature `serve` needs a Unix system");

/// How long painting waits for jobs that have just been started. Most jobs finish in this time, so
/// the player does not see a half-filled screen.
const MAX_PAINT_DELAY: Duration = Duration::from_millis(12);

/// How long to wait for a mouse button to be released, before giving back a terminal that does not
/// reply to status requests. The release would otherwise appear at the player's shell prompt.
const BUTTON_RELEASE_WAIT: Duration = Duration::from_millis(250);

/// The size to assume for a terminal that does not know its size, and so reports 0.
const DEFAULT_WINDOW: Size = Size::new(80, 24);

/// A remote player's request to run a program.
pub struct RemoteRequest {
    pub remote: RemotePlayer,
    /// The user name that the player connected with.
    pub user: String,
    pub client: Client,
    /// Lets the player watch and be watched. It is `None` if the process has no other players.
    pub hub_handle: Option<HubHandle>,
}

/// What the host runs for a remote player.
pub enum Program {
    /// The full-screen app.
    Screen(Box<App>),
    /// Text mode, or just a message such as the help.
    Text(TextProgram),
}

/// A program that reads and writes plain streams, and returns an exit status.
pub type TextProgram = Box<dyn FnOnce(&PlayerStore, Streams) -> u8 + Send>;

/// The standard input, output and error streams of a [`TextProgram`].
pub struct Streams {
    pub input: Box<dyn Read>,
    pub out: Box<dyn Write>,
    pub err: Box<dyn Write>,
    /// See [`Repl::before_command`](crate::text::Repl::before_command).
    pub before_command: Box<dyn FnMut() -> io::Result<()>>,
}

impl Streams {
    /// Returns the process's own standard streams.
    pub fn local() -> Self {
        Self {
            input: platform::text_mode_input(),
            out: Box::new(io::stdout()),
            err: Box::new(io::stderr()),
            before_command: Box::new(|| Ok(())),
        }
    }

    /// Like [`local`](Self::local), for a remote player under OpenSSH. Their program gets a share
    /// of the processor, and ends with their connection.
    pub fn kiosk() -> Self {
        Self { before_command: platform::limit_kiosk_script(), ..Self::local() }
    }
}

/// Everything that arrived from the terminal in one read.
#[derive(Default)]
struct InputBatch {
    inputs: Vec<Input>,
    /// True if a mouse button is still down after the last of the inputs.
    is_button_down: bool,
    replies: Vec<Reply>,
}

/// A terminal's answer to one of the requests in [`escape`].
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "the Windows console is asked nothing"))]
enum Reply {
    /// The terminal has got as far as a status request.
    Status,
    /// Its name and version.
    Name(String),
    /// The width and the height of one cell, in pixels.
    CellSize((i32, i32)),
    Attributes {
        has_sixel: bool,
    },
}

/// The size of a terminal's window.
#[derive(Clone, Copy, Default)]
pub struct WindowSize {
    cells: Size,
    /// The width and the height in pixels, which are 0 if the terminal does not say.
    pixels: (u32, u32),
}

impl WindowSize {
    /// Returns the size of a window as a terminal reports it. Some report 0 for everything.
    fn new(cells: Size, pixels: (u32, u32)) -> Self {
        let is_unknown = cells.width == 0 || cells.height == 0;
        if is_unknown {
            Self { cells: DEFAULT_WINDOW, pixels: (0, 0) }
        } else {
            Self { cells, pixels }
        }
    }

    /// Returns the width and the height of one cell in pixels, if the window's pixels are known.
    fn cell_size(self) -> Option<(i32, i32)> {
        let width = self.pixels.0.checked_div(self.cells.width.into())?.try_into().ok()?;
        let height = self.pixels.1.checked_div(self.cells.height.into())?.try_into().ok()?;
        (width > 0 && height > 0).then_some((width, height))
    }
}

/// An event that wakes the drawing thread.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
enum Message {
    Input(InputBatch),
    /// A job that a screen is [waiting for](is_awaited) has finished.
    JobFinished,
    /// A job has left warnings for the player.
    Notices(Vec<Notice>),
    /// The lobby or the room that the app is showing has changed.
    MatchChanged,
    /// The terminal's window has changed size.
    Resized,
    /// The process has been asked to stop until the shell continues it.
    Suspend,
    /// The process is running again after being stopped.
    Continued,
    /// The terminal has closed, or the process has been told to end.
    Quit,
}

/// Returns true if the screen waits for the jobs in `queue`, and so must be woken when one
/// finishes. Nothing waits for coalesced jobs, which are autosaves.
fn is_awaited(queue: JobQueue) -> bool {
    !matches!(queue, JobQueue::Coalesced(_))
}
