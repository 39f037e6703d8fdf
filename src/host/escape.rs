//! The escape sequences that Helo sends to a terminal.
//!
//! Each one starts with [`CSI`]. Those of the form `CSI ? N h` switch mode number N on, and
//! `CSI ? N l` switches it off. A terminal ignores a mode that it does not know.
//!
//! The sequences that take numbers, to move the cursor and to set colours, are built in
//! `painter.rs`. Those that a terminal sends to Helo are in `input_parser/`.

/// The Control Sequence Introducer, which is Esc followed by `[`.
pub const CSI: &str = "\x1b[";

/// Switches to the alternate screen, which is blank and has no scrollback.
pub const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
/// Switches back to the normal screen, which still shows what the shell left there.
pub const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

/// Makes the cursor invisible.
pub const HIDE_CURSOR: &str = "\x1b[?25l";
/// Makes the cursor visible.
pub const SHOW_CURSOR: &str = "\x1b[?25h";
/// Moves the cursor to the top left corner.
pub const CURSOR_HOME: &str = "\x1b[H";

/// Erases the whole screen.
pub const CLEAR_SCREEN: &str = "\x1b[2J";
/// Erases from the cursor to the end of the screen.
pub const CLEAR_BELOW_CURSOR: &str = "\x1b[J";
/// Goes back to the default colours, with no bold, underline or reverse video.
pub const RESET_STYLE: &str = "\x1b[m";

/// Keeps the cursor on its line after a character is written in the last column. Painting the
/// bottom right corner could otherwise scroll the screen.
pub const DISABLE_LINE_WRAP: &str = "\x1b[?7l";
/// Lets text that reaches the last column continue on the next line.
pub const ENABLE_LINE_WRAP: &str = "\x1b[?7h";

/// Asks the terminal to keep showing the old picture until [`END_SYNCHRONISED_UPDATE`].
pub const BEGIN_SYNCHRONISED_UPDATE: &str = "\x1b[?2026h";
/// Shows, all at once, everything that was sent since [`BEGIN_SYNCHRONISED_UPDATE`].
pub const END_SYNCHRONISED_UPDATE: &str = "\x1b[?2026l";

/// Asks the terminal to put markers around pasted text, so that it is not mistaken for keys.
pub const ENABLE_BRACKETED_PASTE: &str = "\x1b[?2004h";
/// Has pasted text sent with no markers.
pub const DISABLE_BRACKETED_PASTE: &str = "\x1b[?2004l";

/// Asks for reports of mouse buttons going down and up, and of the wheel. Helo never asks for all
/// mouse motion, which would wake the game whenever the pointer moved.
pub const ENABLE_MOUSE_CLICKS: &str = "\x1b[?1000h";
/// Stops mouse reports.
pub const DISABLE_MOUSE_CLICKS: &str = "\x1b[?1000l";
/// Asks also for reports of the mouse moving while a button is down.
pub const ENABLE_MOUSE_DRAGS: &str = "\x1b[?1002h";
/// Stops reports of dragging. Terminals stop reporting clicks too when they get this.
pub const DISABLE_MOUSE_DRAGS: &str = "\x1b[?1002l";
/// Has mouse positions sent as decimal numbers. The default format stops at column 223.
pub const ENABLE_SGR_MOUSE_FORMAT: &str = "\x1b[?1006h";
/// Goes back to the default format for mouse reports.
pub const DISABLE_SGR_MOUSE_FORMAT: &str = "\x1b[?1006l";

/// Asks for reports of keys being released, using the kitty keyboard protocol. The 3 is two flags:
/// unambiguous key codes (1) and event types (2). Terminals without the protocol ignore it.
pub const ENABLE_KEY_RELEASES: &str = "\x1b[>3u";
/// Restores the kitty keyboard flags that were in use before [`ENABLE_KEY_RELEASES`].
pub const DISABLE_KEY_RELEASES: &str = "\x1b[<u";

/// Asks for a Device Status Report. The terminal replies once it has processed all earlier output.
pub const REQUEST_STATUS: &str = "\x1b[5n";
