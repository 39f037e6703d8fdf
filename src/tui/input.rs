//! The events that reach the app from outside. They do not depend on any terminal library.

use std::fmt;

use ratatui::layout::{Position, Size};

use crate::play::Notice;

/// An event that the host passes to the app. Positions are in cells, from the window's top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed, or the mouse wheel was turned.
    Key(Key),
    /// A key was released. Only some terminals report this, and only in a real-time game.
    KeyRelease(Key),
    /// The mouse moved to this position with its button held. `None` means that it was released.
    Drag(Option<Position>),
    /// The mouse moved to this position with no button held. Only a screen that asks is told.
    Hover(Position),
    /// The left mouse button was pressed.
    Click(Position),
    /// The right mouse button was pressed.
    RightClick(Position),
    /// The window has a new size.
    Resize(Size),
    /// Text was pasted. It goes to a text field, and is never treated as key presses.
    Paste(String),
    /// The window has gained the keyboard's focus, or with `false` has lost it.
    Focus(bool),
    /// Something that a job has to tell the player.
    Notice(Notice),
    /// Time has passed, a job has finished, or a game that is being watched has changed.
    Wake,
}

impl Input {
    /// Returns true for a click, a move of the mouse or a turn of the wheel.
    pub fn is_from_mouse(&self) -> bool {
        matches!(
            self,
            Self::Click(_)
                | Self::RightClick(_)
                | Self::Drag(_)
                | Self::Hover(_)
                | Self::Key(Key::WheelUp | Key::WheelDown)
        )
    }
}

/// A key on the keyboard. The mouse wheel counts as two keys, so that it can be bound to commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A letter, in lower case, that was pressed with Ctrl.
    Ctrl(char),
    /// A character that was pressed with Alt.
    Alt(char),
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
    /// The left arrow with Ctrl or Alt.
    WordLeft,
    /// The right arrow with Ctrl or Alt.
    WordRight,
    /// Backspace with Ctrl or Alt.
    DeleteWordLeft,
    /// Delete with Ctrl or Alt.
    DeleteWordRight,
    WheelUp,
    WheelDown,
}

/// The letters on the keys of the Russian layout, row by row. Ukrainian differs only in `і`.
const RUSSIAN_LETTERS: &str = "йцукенгшщзфывапролдячсмитьі";
/// The letters on the same keys of the US layout.
const US_LETTERS: &str = "qwertyuiopasdfghjklzxcvbnms";

/// Returns the Latin letter that shares a key with a lower-case Cyrillic one. Any other character
/// is returned as it is.
pub fn latin_letter(letter: char) -> char {
    let mut pairs = RUSSIAN_LETTERS.chars().zip(US_LETTERS.chars());
    pairs.find(|&(russian, _)| russian == letter).map_or(letter, |(_, latin)| latin)
}

impl Key {
    /// Returns the key in lower case, as bindings list it, so that Caps Lock makes no difference.
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    /// Returns the key that one of the keys for editing words is without its Ctrl or Alt.
    pub fn without_word(self) -> Self {
        match self {
            Self::WordLeft => Self::Left,
            Self::WordRight => Self::Right,
            Self::DeleteWordLeft => Self::Backspace,
            Self::DeleteWordRight => Self::Delete,
            other => other,
        }
    }

    /// Returns the arrow that shares a key of the number pad with this digit.
    pub fn number_pad_arrow(self) -> Option<Self> {
        match self {
            Self::Char('8') => Some(Self::Up),
            Self::Char('2') => Some(Self::Down),
            Self::Char('4') => Some(Self::Left),
            Self::Char('6') => Some(Self::Right),
            _ => None,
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
