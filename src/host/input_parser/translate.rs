//! Converts termina's key and mouse events to Helo's own [`Input`].

use ratatui::layout::Position;
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};

use termina::{Event, Parser};

use super::ESC;
use crate::tui::{Input, Key, latin_letter};

/// Parses one complete sequence. This fills some gaps in termina's parser.
pub fn parse(sequence: &[u8]) -> Option<Event> {
    match *sequence {
        // A number pad that another program has left in application mode sends these.
        [ESC, b'O', letter @ b'p'..=b'y'] => return parse(&[letter - b'p' + b'0']),
        [ESC, b'O', b'M'] => return parse(b"\r"),

        _ => {}
    }

    let mut parser = Parser::default();
    let may_have_more_bytes = false;
    parser.parse(sequence, may_have_more_bytes);
    let mut event = parser.pop()?;

    // A shortcut such as Ctrl-C must work on a layout that has no Latin letters.
    if let Event::Key(key) = &mut event
        && key.modifiers.intersects(Modifiers::CONTROL | Modifiers::ALT)
        && let KeyCode::Char(letter) = key.code
        && !letter.is_ascii()
    {
        key.code = KeyCode::Char(us_layout_key(sequence).unwrap_or(latin_letter(letter)));
    }
    Some(event)
}

/// Returns the US key in a kitty key code, which is `CSI key:shifted key:US key;modifiers u`.
fn us_layout_key(sequence: &[u8]) -> Option<char> {
    let fields = str::from_utf8(sequence).ok()?.strip_suffix('u')?;
    let code = fields.split(';').next()?.split(':').nth(2)?;
    char::from_u32(code.parse().ok()?)
}

/// Converts a key event, or returns `None` for a key that Helo does not use. A key that repeats
/// counts as being pressed again.
pub fn key_event(event: KeyEvent) -> Option<Input> {
    if event.kind == KeyEventKind::Release {
        // A modifier may have gone down while the key was held, and the release must still count.
        key(event.code, Modifiers::NONE).map(Input::KeyRelease)
    } else {
        key(event.code, event.modifiers).map(Input::Key)
    }
}

/// Converts a mouse event, or returns `None` for one that Helo does not use.
pub fn mouse_event(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(position)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Some(position))),
        MouseEventKind::Moved => Some(Input::Hover(position)),
        MouseEventKind::Up(_) => Some(Input::Drag(None)),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp)),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown)),
        _ => None,
    }
}

fn key(code: KeyCode, modifiers: Modifiers) -> Option<Key> {
    let has_ctrl = modifiers.contains(Modifiers::CONTROL);
    let has_alt = modifiers.intersects(Modifiers::ALT | Modifiers::META);
    let is_by_word = has_ctrl || has_alt;
    Some(match (code, has_ctrl) {
        // Some terminals send these control characters for the keys, and some players type them.
        (KeyCode::Enter, _) | (KeyCode::Char('j' | 'm'), true) => Key::Enter,
        (KeyCode::Char('h'), true) if has_alt => Key::DeleteWordLeft,
        (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Char('i'), true) => Key::Tab,
        (KeyCode::Char('['), true) => Key::Esc,

        (KeyCode::Char(letter), true) => Key::Ctrl(letter.to_ascii_lowercase()),
        (KeyCode::Char(letter), false) if has_alt => Key::Alt(letter),
        // A shortcut that the terminal has passed on must not type its letter.
        (KeyCode::Char(_), false) if modifiers.contains(Modifiers::SUPER) => return None,
        (KeyCode::Char(letter), false) => Key::Char(letter),

        (KeyCode::Backspace, _) if is_by_word => Key::DeleteWordLeft,
        (KeyCode::Delete, _) if is_by_word => Key::DeleteWordRight,
        (KeyCode::Left, _) if is_by_word => Key::WordLeft,
        (KeyCode::Right, _) if is_by_word => Key::WordRight,
        (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Function(number), _) => Key::F(number),
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        (KeyCode::Escape, _) => Key::Esc,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::BackTab, _) => Key::BackTab,
        (KeyCode::Delete, _) => Key::Delete,
        _ => return None,
    })
}
