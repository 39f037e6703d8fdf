//! Sets a terminal up for the full-screen app, and restores it however the program ends.
//!
//! The functions that return escape sequences serve ssh clients too. The rest is for the process's
//! own terminal.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::{escape, platform};
use crate::tui::InputModes;

/// The exit status that Rust gives a program that panics.
pub const PANIC_STATUS: u8 = 101;

/// True while the process's terminal is set up for the app, and so needs restoring. It is a static
/// because the panic hook has to read it.
static NEEDS_RESTORING: AtomicBool = AtomicBool::new(false);

/// Returns the escape sequences that prepare a terminal for the full-screen app.
pub fn setup_sequence(modes: InputModes) -> String {
    let screen = [escape::ENTER_ALTERNATE_SCREEN, escape::HIDE_CURSOR, escape::DISABLE_LINE_WRAP];
    let mut sequence = screen.concat() + escape::ENABLE_BRACKETED_PASTE;
    // The Windows console reports the focus and every key without being asked.
    if cfg!(unix) {
        sequence += escape::ENABLE_FOCUS_REPORTS;
        sequence += escape::PUSH_CLEAR_KEY_CODES;
    }
    sequence + &key_release_change(false, modes.wants_key_releases) + &enable_mouse(modes)
}

/// Returns the escape sequences that change which mouse and key events a terminal reports.
pub fn mode_change_sequence(from: InputModes, to: InputModes) -> String {
    let mut sequence = key_release_change(from.wants_key_releases, to.wants_key_releases);
    if enable_mouse(from) != enable_mouse(to) {
        sequence += &disable_mouse(from);
        sequence += &enable_mouse(to);
    }
    sequence
}

/// Returns the escape sequences that stop a terminal in `modes` from reporting anything.
pub fn stop_reports_sequence(modes: InputModes) -> String {
    let mut sequence = key_release_change(modes.wants_key_releases, false) + &disable_mouse(modes);
    if cfg!(unix) {
        sequence += escape::POP_KEY_FLAGS;
        sequence += escape::DISABLE_FOCUS_REPORTS;
    }
    sequence + escape::DISABLE_BRACKETED_PASTE
}

/// Returns the escape sequences that give the screen back to the shell.
pub fn leave_screen_sequence() -> String {
    [
        escape::END_SYNCHRONISED_UPDATE,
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

/// Returns the escape sequences that restore a terminal whose modes are unknown, as after a panic.
pub fn emergency_restore_sequence() -> String {
    let all_modes = InputModes {
        wants_mouse: true,
        wants_hover: true,
        wants_key_releases: true,
        is_real_time: true,
    };
    stop_reports_sequence(all_modes) + &leave_screen_sequence()
}

fn key_release_change(was_on: bool, is_on: bool) -> String {
    match (was_on, is_on) {
        (false, true) if cfg!(unix) => escape::PUSH_KEY_RELEASES.into(),
        (true, false) if cfg!(unix) => escape::POP_KEY_FLAGS.into(),
        _ => String::new(),
    }
}

fn enable_mouse(modes: InputModes) -> String {
    if !modes.wants_mouse {
        // Each arrow would cost the player a step.
        return escape::DISABLE_WHEEL_AS_ARROWS.into();
    }
    let drags = if modes.is_real_time { escape::ENABLE_MOUSE_DRAGS } else { "" };
    let motion = if modes.wants_hover { escape::ENABLE_MOUSE_MOTION } else { "" };
    [escape::ENABLE_MOUSE_CLICKS, escape::ENABLE_SGR_MOUSE_FORMAT, drags, motion].concat()
}

/// Undoes [`enable_mouse`].
fn disable_mouse(modes: InputModes) -> String {
    if !modes.wants_mouse {
        return escape::ENABLE_WHEEL_AS_ARROWS.into();
    }
    let drags = if modes.is_real_time { escape::DISABLE_MOUSE_DRAGS } else { "" };
    let motion = if modes.wants_hover { escape::DISABLE_MOUSE_MOTION } else { "" };
    [motion, drags, escape::DISABLE_MOUSE_CLICKS, escape::DISABLE_SGR_MOUSE_FORMAT].concat()
}

/// The process's terminal while the app is using it. Dropping this restores the terminal.
pub struct Terminal {
    /// The modes that the terminal is in. `None` while it reports nothing.
    modes: Option<InputModes>,
}

impl Terminal {
    /// Sets the terminal up for the app, and makes sure that a panic will restore it.
    pub fn acquire(modes: InputModes) -> io::Result<Self> {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore(&emergency_restore_sequence());
            print_panic(info);
            // Whichever thread panicked, the others cannot go on without the screen.
            process::exit(PANIC_STATUS.into());
        }));

        let mut terminal = Self { modes: None };
        terminal.set_up(modes)?;
        Ok(terminal)
    }

    /// Changes which mouse and key events the terminal reports.
    pub fn set_modes(&mut self, modes: InputModes) -> io::Result<()> {
        let Some(previous) = self.modes.filter(|&previous| previous != modes) else {
            return Ok(());
        };
        self.modes = Some(modes);
        platform::prepare_console(modes.wants_mouse)?;
        send(&mode_change_sequence(previous, modes))
    }

    /// Puts the terminal in raw mode and on the alternate screen. Call this again after a shell has
    /// used the terminal.
    pub fn set_up(&mut self, modes: InputModes) -> io::Result<()> {
        // Crossterm does nothing if it believes that raw mode is on, but a shell may have reset it.
        disable_raw_mode()?;
        enable_raw_mode()?;
        NEEDS_RESTORING.store(true, Ordering::SeqCst);

        platform::prepare_console(modes.wants_mouse)?;
        // After an outside SIGSTOP the old modes are still on, and some of them would add up.
        let undo = self.modes.replace(modes).map(stop_reports_sequence).unwrap_or_default();
        send(&(undo + &setup_sequence(modes)))
    }

    /// Returns true from when the terminal is set up until it is told to stop reporting.
    pub fn is_reporting(&self) -> bool {
        self.modes.is_some()
    }

    /// Tells the terminal to report nothing more. Reports that it has sent may still be on their
    /// way.
    pub fn stop_reports(&mut self) -> io::Result<()> {
        match self.modes.take() {
            Some(modes) => send(&stop_reports_sequence(modes)),
            None => Ok(()),
        }
    }

    /// Puts the terminal back as the shell expects it, unless that has been done already.
    pub fn restore(&mut self) {
        _ = self.stop_reports();
        restore(&leave_screen_sequence());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.restore();
    }
}

/// Writes `text` to the process's terminal at once.
pub fn send(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Sends `sequence` and leaves raw mode, unless the terminal has been restored already.
///
/// Errors are ignored. The terminal may have closed, which is often why the program is ending.
fn restore(sequence: &str) {
    if NEEDS_RESTORING.swap(false, Ordering::SeqCst) {
        _ = send(sequence);
        // In the background these calls would stop the process, and the shell has its own settings.
        if platform::is_in_foreground() {
            platform::discard_input();
            _ = disable_raw_mode();
        }
    }
}
