//! All that can reach the app from outside, in terms that belong to no terminal library.

use std::fmt;

use ratatui::layout::{Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A key came up. Only some terminals say so, and only while a game is [live](super::Modes).
    Release(Key),
    /// The mouse moved here with its button down, or its button came up.
    Drag(Option<Position>),
    /// The main button went down here.
    Click(Position),
    /// The right button went down here.
    Inspect(Position),
    Resize(Size),
    /// Text for a text field. It is never taken as keys.
    Paste(String),
    /// Something that the player should be told.
    Notice(String),
    /// Time has passed, or a job has finished.
    Wake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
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
    BackTab,
    Backspace,
    Delete,
    WheelUp,
    WheelDown,
}

impl Key {
    /// The key as bindings name it, so that Caps Lock makes no difference.
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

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
