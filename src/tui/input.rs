//! The events that reach the app from outside. They do not depend on any terminal library.

use std::fmt;

use ratatui::layout::{Position, Size};

/// An event that the host passes to the app. Positions are in cells, from the window's top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed, or the mouse wheel was turned.
    Key(Key),
    /// A key was released. Only some terminals report this, and only while a real-time game runs.
    KeyRelease(Key),
    /// The mouse moved to this position with its button held. `None` means that it was released.
    Drag(Option<Position>),
    /// The left mouse button was pressed.
    Click(Position),
    /// The right mouse button was pressed.
    RightClick(Position),
    /// The window has a new size.
    Resize(Size),
    /// Text was pasted. It goes to a text field, and is never treated as key presses.
    Paste(String),
    /// A warning to show to the player.
    Notice(String),
    /// Time has passed, a job has finished, or a game that is being watched has changed.
    Wake,
}

/// A key on the keyboard. The mouse wheel counts as two keys, so that it can be bound to commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A letter, in lower case, that was pressed with Ctrl.
    Ctrl(char),
    /// A function key, such as F1.
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Esc,
    Tab,
    /// Shift-Tab.
    BackTab,
    Backspace,
    Delete,
    WheelUp,
    WheelDown,
}

impl Key {
    /// Returns the key in lower case, as bindings list it, so that Caps Lock makes no difference.
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    /// Returns true for the four arrow keys.
    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// Writes the name that the key bar and the help use for the key.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(letter) => write!(f, "{letter}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Delete => f.write_str("Del"),
            named => write!(f, "{named:?}"),
        }
    }
}
