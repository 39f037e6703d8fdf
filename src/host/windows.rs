//! Terminal input on Windows. `unix.rs` has the same public functions.
//!
//! The Windows console delivers events rather than bytes, so no input parser is needed. Windows has
//! no signals or job control, so the functions for those do nothing.

use std::io::{self, Read};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::paste::pasted_text;
use super::{InputBatch, Message, WindowSize};
use crate::tui::{Input, Key, latin_letter};

/// A long paste arrives in pieces, with gaps that are shorter than this.
const PASTE_GAP: Duration = Duration::from_millis(15);

/// Starts a thread that reads the console, and sends its input to `messages`.
pub fn spawn_input_thread(
    messages: SyncSender<Message>,
    _round_trip: Arc<OnceLock<Duration>>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while let Ok(inputs) = read_inputs() {
            _ = messages.send(Message::Input(InputBatch { inputs, ..InputBatch::default() }));
        }
        _ = messages.send(Message::Quit);
    })?;
    Ok(())
}

/// Waits for an event, and returns it together with all those that arrived at the same time.
fn read_inputs() -> io::Result<Vec<Input>> {
    let mut inputs = Vec::from_iter(translate_event(event::read()?));
    read_until_silent_for(Duration::ZERO, &mut inputs)?;
    if pasted_text(&inputs).is_none() {
        return Ok(inputs);
    }

    read_until_silent_for(PASTE_GAP, &mut inputs)?;
    Ok(match pasted_text(&inputs) {
        Some(text) => vec![Input::Paste(text)],
        None => inputs,
    })
}

fn read_until_silent_for(gap: Duration, inputs: &mut Vec<Input>) -> io::Result<()> {
    while event::poll(gap)? {
        inputs.extend(translate_event(event::read()?));
    }
    Ok(())
}

/// Converts one of crossterm's events, or returns `None` for one that Helo does not use.
fn translate_event(event: Event) -> Option<Input> {
    match event {
        // A modifier may have gone down while the key was held, and the release must still count.
        Event::Key(key) if key.is_release() => {
            translate_key(key.code.into()).map(Input::KeyRelease)
        }
        Event::Key(key) => translate_key(key).map(Input::Key),
        Event::Mouse(mouse) => translate_mouse(mouse),
        Event::Resize(..) => Some(Input::Resize(terminal_size().cells)),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::FocusGained => Some(Input::Focus(true)),
        Event::FocusLost => Some(Input::Focus(false)),
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Input> {
    let position = Position::new(mouse.column, mouse.row);
    match mouse.kind {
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

fn translate_key(key: KeyEvent) -> Option<Key> {
    let is_by_word = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match key.code {
        // Only Ctrl on its own counts. AltGr arrives as Ctrl with Alt, and types a character.
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            Key::Ctrl(latin_letter(letter.to_ascii_lowercase()))
        }
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::ALT => Key::Alt(letter),
        KeyCode::Backspace if is_by_word => Key::DeleteWordLeft,
        KeyCode::Delete if is_by_word => Key::DeleteWordRight,
        KeyCode::Left if is_by_word => Key::WordLeft,
        KeyCode::Right if is_by_word => Key::WordRight,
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

/// Returns the size of the console's window. Windows does not give it in pixels.
pub(super) fn terminal_size() -> WindowSize {
    let (width, height) = crossterm::terminal::size().unwrap_or_default();
    WindowSize::new(Size::new(width, height), (0, 0))
}

/// Makes the console understand escape sequences, and report the mouse if that is wanted.
pub fn prepare_console(wants_mouse: bool) -> io::Result<()> {
    // Crossterm switches escape sequences on before its first command, so any command will do.
    crossterm::execute!(io::stdout(), crossterm::cursor::Hide)?;
    if wants_mouse {
        crossterm::execute!(io::stdout(), event::EnableMouseCapture)?;
    } else {
        // This fails if the mouse has never been captured, and then there is nothing to do.
        _ = crossterm::execute!(io::stdout(), event::DisableMouseCapture);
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

/// Returns true, because Windows has no job control.
pub fn is_in_foreground() -> bool {
    true
}

/// Returns a function that does nothing. Kiosks are limited only on Unix.
pub fn limit_kiosk_script() -> Box<dyn FnMut() -> io::Result<()>> {
    Box::new(|| Ok(()))
}

/// Does nothing, because Windows has no job control.
pub fn suspend() {}

/// Returns `None`, because Windows has no password file.
pub fn account_name() -> Option<String> {
    None
}
