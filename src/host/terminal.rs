//! Sets a terminal up for the full-screen app, and restores it however the program ends.
//!
//! The functions that return escape sequences serve ssh clients too. The rest is for the process's
//! own terminal.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{mem, panic, process};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::{escape, platform};
use crate::tui::InputModes;

/// The exit status that Rust gives a program that panics.
pub const PANIC_STATUS: u8 = 101;

/// True while the process's terminal is set up for the app, and so needs restoring. It is a static
/// because the panic hook has to read it.
static NEEDS_RESTORING: AtomicBool = AtomicBool::new(false);

/// Returns the escape sequences that prepare a terminal for the full-screen app.
pub fn setup_sequence() -> String {
    [
        escape::ENTER_ALTERNATE_SCREEN,
        escape::HIDE_CURSOR,
        escape::DISABLE_LINE_WRAP,
        escape::ENABLE_BRACKETED_PASTE,
    ]
    .concat()
}

/// Returns the escape sequences that undo everything that Helo may have done to a terminal.
pub fn restore_sequence() -> String {
    [
        escape::END_SYNCHRONISED_UPDATE,
        escape::DISABLE_KEY_RELEASES,
        escape::DISABLE_MOUSE_DRAGS,
        escape::DISABLE_SGR_MOUSE_FORMAT,
        escape::DISABLE_MOUSE_CLICKS,
        escape::DISABLE_BRACKETED_PASTE,
        escape::ENABLE_LINE_WRAP,
        escape::RESET_STYLE,
        // These two clear the screen, in case the terminal has no alternate screen to leave.
        escape::CURSOR_HOME,
        escape::CLEAR_BELOW_CURSOR,
        escape::SHOW_CURSOR,
        escape::LEAVE_ALTERNATE_SCREEN,
    ]
    .concat()
}

/// Returns the escape sequences that change which mouse and key events a terminal reports.
pub fn mode_change_sequence(from: InputModes, to: InputModes) -> String {
    let mut sequence = String::new();
    if from == to {
        return sequence;
    }

    // The Windows console reports key releases without being asked.
    if cfg!(unix) && from.is_real_time != to.is_real_time {
        sequence += if to.is_real_time {
            escape::ENABLE_KEY_RELEASES
        } else {
            escape::DISABLE_KEY_RELEASES
        };
    }

    // Disabling drags disables clicks too, so it has to come before clicks are enabled.
    if from.wants_mouse && from.is_real_time {
        sequence += escape::DISABLE_MOUSE_DRAGS;
    }
    if to.wants_mouse {
        sequence += escape::ENABLE_MOUSE_CLICKS;
        sequence += escape::ENABLE_SGR_MOUSE_FORMAT;
        if to.is_real_time {
            sequence += escape::ENABLE_MOUSE_DRAGS;
        }
    } else if from.wants_mouse {
        sequence += escape::DISABLE_SGR_MOUSE_FORMAT;
        sequence += escape::DISABLE_MOUSE_CLICKS;
    }
    sequence
}

/// The process's terminal while the app is using it. Dropping this restores the terminal.
pub struct Terminal {
    modes: InputModes,
}

impl Terminal {
    /// Sets the terminal up for the app, and makes sure that a panic will restore it.
    pub fn acquire(modes: InputModes) -> io::Result<Self> {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            print_panic(info);
            // Whichever thread panicked, the others cannot go on without the screen.
            process::exit(PANIC_STATUS.into());
        }));

        let terminal = Self { modes };
        terminal.set_up()?;
        Ok(terminal)
    }

    /// Changes which mouse and key events the terminal reports.
    pub fn set_modes(&mut self, modes: InputModes) -> io::Result<()> {
        let previous = mem::replace(&mut self.modes, modes);
        if previous == modes {
            return Ok(());
        }
        platform::prepare_console(modes.wants_mouse)?;
        send(&mode_change_sequence(previous, modes))
    }

    /// Puts the terminal in raw mode and on the alternate screen. Call this again after a shell has
    /// used the terminal.
    pub fn set_up(&self) -> io::Result<()> {
        // Crossterm does nothing if it believes that raw mode is on, but a shell may have reset it.
        disable_raw_mode()?;
        enable_raw_mode()?;
        NEEDS_RESTORING.store(true, Ordering::SeqCst);

        platform::prepare_console(self.modes.wants_mouse)?;
        let mut sequence = setup_sequence();
        sequence += &mode_change_sequence(InputModes::default(), self.modes);
        send(&sequence)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Writes `text` to the process's terminal at once.
pub fn send(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Puts the process's terminal back as the shell expects it, unless that has been done already.
///
/// Errors are ignored. The terminal may have closed, which is often why the program is ending.
pub fn restore() {
    if NEEDS_RESTORING.swap(false, Ordering::SeqCst) {
        _ = send(&restore_sequence());
        platform::discard_input();
        _ = disable_raw_mode();
    }
}
