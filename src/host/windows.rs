//! Input on Windows, where the console gives events rather than bytes and there are no signals.

use std::io::{self, Read};
use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::{Message, Typed};
use crate::tui::{Input, Key};

pub fn watch_input(messages: SyncSender<Message>) -> io::Result<()> {
    let watch = move || {
        while let Ok(event) = event::read() {
            if let Some(input) = translate(event) {
                _ = messages
                    .send(Message::Typed(Typed { inputs: vec![input], ..Typed::default() }));
            }
        }
        _ = messages.send(Message::Leave);
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn translate(event: Event) -> Option<Input> {
    Some(match event {
        Event::Key(key) if key.is_release() => Input::Release(translate_key(key)?),
        Event::Key(key) => Input::Key(translate_key(key)?),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::Down(MouseButton::Right) => {
                Input::Inspect(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                Input::Drag(Some(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::Up(_) => Input::Drag(None),
            MouseEventKind::ScrollUp => Input::Key(Key::WheelUp),
            MouseEventKind::ScrollDown => Input::Key(Key::WheelDown),
            _ => return None,
        },
        Event::Resize(..) => Input::Resize(size()),
        Event::Paste(text) => Input::Paste(text),
        _ => return None,
    })
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    Some(match key.code {
        // AltGr arrives as Ctrl and Alt together, and types a character.
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}

pub fn size() -> Size {
    crossterm::terminal::size().map_or(Size::ZERO, |(width, height)| Size::new(width, height))
}

/// Switches escape sequences on, which crossterm does before its first command, and the mouse.
pub fn prepare_console(wants_mouse: bool) -> io::Result<()> {
    crossterm::execute!(io::stdout(), crossterm::cursor::Hide)?;
    if wants_mouse { crossterm::execute!(io::stdout(), event::EnableMouseCapture) } else { Ok(()) }
}

/// Stops the mouse reporting to the shell.
pub fn discard_input() {
    _ = crossterm::execute!(io::stdout(), event::DisableMouseCapture);
}

pub fn commands() -> Box<dyn Read> {
    Box::new(io::stdin())
}

// Windows has none of the rest. The game is kept after every move, so closing a window loses nothing.

pub fn watch_signals(_messages: SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

pub fn survive_file_size_limit() {}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend() {}

pub fn account_name() -> Option<String> {
    None
}
