//! Terminal input on Windows. `unix.rs` has the same public functions.
//!
//! The Windows console delivers events rather than bytes, so no input parser is needed. Windows has
//! no signals or job control, so the functions for those do nothing.

use std::io::{self, Read};
use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::{InputBatch, Message};
use crate::tui::{Input, Key};

/// Starts a thread that reads the console, and sends its input to `messages`.
pub fn spawn_input_thread(messages: SyncSender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while let Ok(event) = event::read() {
            if let Some(input) = translate_event(event) {
                let batch = InputBatch { inputs: vec![input], ..InputBatch::default() };
                _ = messages.send(Message::Input(batch));
            }
        }
        _ = messages.send(Message::Quit);
    })?;
    Ok(())
}

/// Converts one of crossterm's events, or returns `None` for one that Helo does not use.
fn translate_event(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.is_release() => translate_key(key).map(Input::KeyRelease),
        Event::Key(key) => translate_key(key).map(Input::Key),
        Event::Mouse(mouse) => translate_mouse(mouse),
        Event::Resize(..) => Some(Input::Resize(terminal_size())),
        Event::Paste(text) => Some(Input::Paste(text)),
        _ => None,
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Input> {
    let position = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(position)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Some(position))),
        MouseEventKind::Up(_) => Some(Input::Drag(None)),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp)),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown)),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    Some(match key.code {
        // Only Ctrl on its own counts. AltGr arrives as Ctrl with Alt, and types a character.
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

/// Returns the console's size in cells, or zero if it is unknown.
pub fn terminal_size() -> Size {
    match crossterm::terminal::size() {
        Ok((width, height)) => Size::new(width, height),
        Err(_) => Size::ZERO,
    }
}

/// Makes the console understand escape sequences, and report the mouse if that is wanted.
pub fn prepare_console(wants_mouse: bool) -> io::Result<()> {
    // Crossterm switches escape sequences on before its first command, so any command will do.
    crossterm::execute!(io::stdout(), crossterm::cursor::Hide)?;
    if wants_mouse {
        crossterm::execute!(io::stdout(), event::EnableMouseCapture)?;
    }
    Ok(())
}

/// Stops mouse reports, so that the shell does not get input meant for the game.
pub fn discard_input() {
    _ = crossterm::execute!(io::stdout(), event::DisableMouseCapture);
}

/// Returns standard input, for text mode.
pub fn text_mode_input() -> Box<dyn Read> {
    Box::new(io::stdin())
}

/// Does nothing. The game is autosaved after every move, so closing the window loses nothing.
pub fn spawn_signal_thread(_messages: SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

/// Does nothing, because Windows has no `ulimit`.
pub fn survive_file_size_limit() {}

/// Returns false, because Windows has no job control.
pub fn can_suspend() -> bool {
    false
}

/// Does nothing, because Windows has no job control.
pub fn suspend() {}

/// Returns `None`, because Windows has no password file.
pub fn account_name() -> Option<String> {
    None
}
