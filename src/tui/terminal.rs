//! What the player's terminal can show, and what the app asks of it.

use ratatui::layout::Position;

/// How many colours a terminal can show. The variants are ordered from fewest to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    /// No colour at all.
    None,
    /// The 16 named ANSI colours.
    Ansi,
    /// A palette of 256 colours.
    Indexed,
    /// Any 24-bit colour.
    True,
}

/// The capabilities of a terminal.
#[derive(Clone, Copy)]
pub struct TerminalCaps {
    pub colours: ColourDepth,
    /// False if the terminal can show only ASCII.
    pub has_unicode: bool,
}

/// The kinds of input that the app wants the terminal to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputModes {
    /// True if the player wants to use the mouse.
    pub wants_mouse: bool,
    /// True while a real-time game is on the screen, even if it is paused.
    pub wants_key_releases: bool,
    /// True while a real-time game is running. It needs mouse drags too.
    pub is_real_time: bool,
}

/// The place for the terminal's own cursor. Input methods and screen readers follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalCursor {
    pub position: Position,
    pub is_visible: bool,
}
