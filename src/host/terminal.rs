//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::platform;
use crate::tui::Modes;

/// The alternate screen, no cursor, no wrapping, and pastes marked as such.
pub const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// Presses and releases only. Asking for motion too would wake the game at every twitch.
const MOUSE: &str = "\x1b[?1000h\x1b[?1006h";
const NO_MOUSE: &str = "\x1b[?1006l\x1b[?1000l";
const DRAGS: &str = "\x1b[?1002h";
const NO_DRAGS: &str = "\x1b[?1002l";
/// The kitty protocol's way to ask for keys coming up. Other terminals ignore it.
const RELEASES: &str = "\x1b[>3u";
const NO_RELEASES: &str = "\x1b[<u";
/// It clears the screen too, for a terminal that has no alternate one.
pub const LEAVE: &str = "\x1b[?2026l\x1b[<u\x1b[?1002l\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[m\x1b[H\x1b[J\x1b[?25h\x1b[?1049l";

/// What takes a terminal from one set of modes to another.
pub fn switch(from: Modes, to: Modes) -> String {
    let when = |is_needed: bool, codes| if is_needed && from != to { codes } else { "" };
    // The Windows console reports keys coming up without being asked.
    let is_kitty_due = cfg!(unix) && from.is_live != to.is_live;
    [
        when(is_kitty_due, if to.is_live { RELEASES } else { NO_RELEASES }),
        // This switches all of the mouse off, so presses are asked for again after it.
        when(from.has_mouse && from.is_live, NO_DRAGS),
        when(from.has_mouse || to.has_mouse, if to.has_mouse { MOUSE } else { NO_MOUSE }),
        when(to.has_mouse && to.is_live, DRAGS),
    ]
    .concat()
}

/// A process has one terminal, and the panic hook must know whether it is ours.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, which is given back when this is dropped.
pub struct Terminal {
    modes: Modes,
}

impl Terminal {
    pub fn take(modes: Modes) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Whichever thread it was, the others cannot go on without the screen.
            std::process::exit(101);
        }));
        let terminal = Self { modes };
        terminal.take_again()?;
        Ok(terminal)
    }

    pub fn set(&mut self, modes: Modes) -> io::Result<()> {
        let before = std::mem::replace(&mut self.modes, modes);
        if before == modes {
            return Ok(());
        }
        platform::prepare_console(modes.has_mouse)?;
        send(&switch(before, modes))
    }

    /// Takes it afresh, after a shell has had it.
    pub fn take_again(&self) -> io::Result<()> {
        disable_raw_mode()?;
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        platform::prepare_console(self.modes.has_mouse)?;
        send(&[ENTER, &switch(Modes::default(), self.modes)].concat())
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
