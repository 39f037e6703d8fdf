//! Converts termina's key and mouse events to Helo's own [`Input`].

use ratatui::layout::Position;
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::tui::{Input, Key};

/// Converts a key event, or returns `None` for a key that Helo does not use. A key that repeats
/// counts as being pressed again.
pub fn key_event(event: KeyEvent) -> Option<Input> {
    let is_release = event.kind == KeyEventKind::Release;
    let key = key(event)?;
    Some(if is_release { Input::KeyRelease(key) } else { Input::Key(key) })
}

/// Converts a mouse event, or returns `None` for one that Helo does not use.
pub fn mouse_event(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(position)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Some(position))),
        MouseEventKind::Up(_) => Some(Input::Drag(None)),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp)),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown)),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(Modifiers::CONTROL);
    Some(match (event.code, has_ctrl) {
        // Ctrl-J and Ctrl-H are the line feed and backspace characters, which some terminals send
        // for these keys.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Char(letter), true) => Key::Ctrl(letter),
        (KeyCode::Char(letter), false) => Key::Char(letter),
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
