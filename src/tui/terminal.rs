//! What the player's terminal can show, and what the app asks of it.

use ratatui::layout::Position;

use crate::gfx::render::Protocol;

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
    /// False if the terminal is not even asked about images.
    pub may_have_images: bool,
}

/// What the host has found out about a terminal's images. It is all unknown at first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImageSupport {
    /// The best protocol that the terminal is known to have.
    pub protocol: Option<Protocol>,
    /// The width and the height of one cell, in pixels.
    pub cell_size: Option<(i32, i32)>,
    /// True if images must not be used, even if the player has named a protocol. Either they were
    /// too slow, or the window has too many pixels.
    pub is_ruled_out: bool,
}

impl ImageSupport {
    /// The size of a cell to assume if the player names a protocol, but the terminal gives no size.
    /// It is the VT340's, which Windows Terminal imitates.
    pub const DEFAULT_CELL_SIZE: (i32, i32) = (10, 20);
}

/// How images are being sent to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageMode {
    pub protocol: Protocol,
    /// The width and the height of one cell, in pixels.
    pub cell_size: (i32, i32),
}

/// What the player has chosen to have pictures drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphicsChoice {
    /// Images if the terminal says that it has them.
    Auto,
    Named(Protocol),
    /// Half blocks, or tiles that are characters.
    NoImages,
}

/// The kinds of input that the app wants the terminal to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputModes {
    /// True if the player wants to use the mouse.
    pub wants_mouse: bool,
    /// True while the screen responds to where the mouse is pointing.
    pub wants_hover: bool,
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
