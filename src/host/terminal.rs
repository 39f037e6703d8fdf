//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::platform;

/// The alternate screen, no cursor, no wrapping, and pastes marked as such.
pub const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// Presses and releases only. Asking for motion too would wake the game at every twitch.
const MOUSE: &str = "\x1b[?1000h\x1b[?1006h";
const NO_MOUSE: &str = "\x1b[?1006l\x1b[?1000l";
/// It clears the screen too, for a terminal that has no alternate one.
pub const LEAVE: &str =
    "\x1b[?2026l\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[m\x1b[H\x1b[J\x1b[?25h\x1b[?1049l";

/// What switches the mouse on or off.
pub fn mouse(is_wanted: bool) -> &'static str {
    if is_wanted { MOUSE } else { NO_MOUSE }
}

/// A process has one terminal, and the panic hook must know whether it is ours.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, which is given back when this is dropped.
pub struct Terminal {
    wants_mouse: bool,
}

impl Terminal {
    pub fn take(wants_mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Whichever thread it was, the others cannot go on without the screen.
            std::process::exit(101);
        }));
        let terminal = Self { wants_mouse };
        terminal.take_again()?;
        Ok(terminal)
    }

    /// Switches the mouse on or off, if that is a change.
    pub fn set_mouse(&mut self, wants_mouse: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.wants_mouse, wants_mouse) == wants_mouse {
            return Ok(());
        }
        platform::prepare_console(wants_mouse)?;
        send(mouse(wants_mouse))
    }

    /// Takes it afresh, after a shell has had it.
    pub fn take_again(&self) -> io::Result<()> {
        disable_raw_mode()?;
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        platform::prepare_console(self.wants_mouse)?;
        send(&[ENTER, if self.wants_mouse { MOUSE } else { "" }].concat())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn send(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Errors are ignored: the terminal may be gone, and that is often why we are leaving.
pub fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        _ = send(LEAVE);
        platform::discard_input();
        _ = disable_raw_mode();
    }
}
