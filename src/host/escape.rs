//! The escape sequences that Helo sends to a terminal.
//!
//! Each one starts with [`CSI`]. Those of the form `CSI ? N h` switch mode number N on, and
//! `CSI ? N l` switches it off. A terminal ignores a mode that it does not know.
//!
//! The sequences that take numbers, to move the cursor and to set colours, are built in
//! `painter/`, and images in `gfx/render/`. Those that a terminal sends to Helo are in
//! `input_parser/`.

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

/// Asks for reports of mouse buttons going down and up, and of the wheel.
pub const ENABLE_MOUSE_CLICKS: &str = "\x1b[?1000h";
/// Stops mouse reports.
pub const DISABLE_MOUSE_CLICKS: &str = "\x1b[?1000l";
/// Asks also for reports of the mouse moving while a button is down.
pub const ENABLE_MOUSE_DRAGS: &str = "\x1b[?1002h";
/// Stops reports of dragging. Terminals stop reporting clicks too when they get this.
pub const DISABLE_MOUSE_DRAGS: &str = "\x1b[?1002l";
/// Asks also for reports of every move of the mouse. Each one wakes the program, so only a screen
/// that responds to pointing asks for this.
pub const ENABLE_MOUSE_MOTION: &str = "\x1b[?1003h";
/// Stops reports of moves. Terminals stop reporting clicks too when they get this.
pub const DISABLE_MOUSE_MOTION: &str = "\x1b[?1003l";
/// Has mouse positions sent as decimal numbers. The default format stops at column 223.
pub const ENABLE_SGR_MOUSE_FORMAT: &str = "\x1b[?1006h";
/// Goes back to the default format for mouse reports.
pub const DISABLE_SGR_MOUSE_FORMAT: &str = "\x1b[?1006l";

/// Stops the terminal from sending arrow keys when the wheel is turned on the alternate screen.
pub const DISABLE_WHEEL_AS_ARROWS: &str = "\x1b[?1007l";
/// Has the wheel send arrow keys, as most terminals do at first.
pub const ENABLE_WHEEL_AS_ARROWS: &str = "\x1b[?1007h";

/// Asks for a report whenever the window gains or loses the keyboard's focus.
pub const ENABLE_FOCUS_REPORTS: &str = "\x1b[?1004h";
/// Stops reports of the focus.
pub const DISABLE_FOCUS_REPORTS: &str = "\x1b[?1004l";

/// Asks for key codes that cannot be confused, using the kitty keyboard protocol. Terminals without
/// the protocol ignore it. The 5 is two flags: unambiguous codes (1), and which key each one would
/// be on a US keyboard (4).
pub const PUSH_CLEAR_KEY_CODES: &str = "\x1b[>5u";
/// Like [`PUSH_CLEAR_KEY_CODES`], and also asks for reports of keys being released (2), and for a
/// code for every key (8). Without that, kitty 0.26 sends the release of Enter as a second press.
pub const PUSH_KEY_RELEASES: &str = "\x1b[>15u";
/// Goes back to the kitty keyboard flags that were in use before the latest push.
pub const POP_KEY_FLAGS: &str = "\x1b[<u";

/// Asks for a Device Status Report. The terminal replies once it has processed all earlier output.
pub const REQUEST_STATUS: &str = "\x1b[5n";

/// Asks for the terminal's name and version. This is known as XTVERSION.
pub const REQUEST_NAME: &str = "\x1b[>q";
/// Asks for the size of one cell in pixels.
pub const REQUEST_CELL_SIZE: &str = "\x1b[16t";
/// Asks for the Primary Device Attributes, a list of the terminal's features. Sixel is number 4.
pub const REQUEST_ATTRIBUTES: &str = "\x1b[c";
/// Asks xterm to allow 256 colours in a sixel image. Some other terminals would scroll instead.
pub const USE_256_SIXEL_COLOURS: &str = "\x1b[?1;3;256S";
