//! Turns the bytes that a terminal sends into keys, mouse events and pastes.
//!
//! A connection may split one key over several reads, or deliver many keys in one. This module
//! finds where each key or escape sequence ends, and limits how long one can be. It leaves the
//! meaning of a complete sequence to termina's parser.

#[cfg(test)]
mod tests;
mod translate;

use std::mem;
use std::time::Duration;

use termina::event::MouseEventKind;
use termina::{Event, Parser};

use crate::tui::{Input, Key};

/// The byte that starts every escape sequence. The Esc key sends it alone.
const ESC: u8 = 0x1b;
/// The terminal's reply to [`REQUEST_STATUS`](super::escape::REQUEST_STATUS). It means "OK".
const STATUS_REPLY: &[u8] = b"\x1b[0n";
/// The marker that the terminal sends before pasted text.
const PASTE_START: &[u8] = b"\x1b[200~";
/// The marker that the terminal sends after pasted text.
const PASTE_END: &[u8] = b"\x1b[201~";

/// A longer paste is cut short. No text field holds this much.
const MAX_PASTE_BYTES: usize = 8_192;
/// A longer escape sequence keeps only its start and its latest byte.
const MAX_SEQUENCE_BYTES: usize = 32;

/// If nothing follows an Esc byte for this long, it is the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(25);
/// An unfinished sequence or paste is dropped if nothing follows it for this long.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(3);

/// A streaming parser for one terminal's input.
#[derive(Default)]
pub struct InputParser {
    /// The bytes so far of an unfinished escape sequence or UTF-8 character.
    sequence: Vec<u8>,
    /// The bytes so far of an unfinished paste.
    paste: Option<Vec<u8>>,
    previous_byte: u8,
    is_button_down: bool,
    has_status_reply: bool,
}

impl InputParser {
    /// Parses the next bytes from the terminal, and returns the inputs that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &byte in bytes {
            let previous_byte = mem::replace(&mut self.previous_byte, byte);
            if self.paste.is_some() {
                inputs.extend(self.feed_paste_byte(byte));
                continue;
            }
            match (previous_byte, byte) {
                // Some clients send both of these for one press of Enter.
                (b'\r', b'\n') => {}
                // This starts a sequence even if the Esc has already timed out. Otherwise an arrow
                // key that a slow link had split would end in a letter, which could be a move.
                (ESC, b'[') => self.sequence = vec![ESC, b'['],
                _ => self.feed_key_byte(byte, &mut inputs),
            }
        }
        inputs
    }

    /// Returns how long to wait for more bytes before calling [`flush`](Self::flush), or `None` if
    /// nothing is unfinished.
    pub fn timeout(&self) -> Option<Duration> {
        match (&self.paste, self.sequence.as_slice()) {
            (None, []) => None,
            (None, [ESC]) => Some(ESC_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Stops waiting for the rest of a sequence or a paste. A lone Esc byte is returned as the Esc
    /// key, and anything else that is unfinished is dropped.
    pub fn flush(&mut self) -> Option<Input> {
        self.paste = None;
        let unfinished = mem::take(&mut self.sequence);
        if unfinished == [ESC] { Some(Input::Key(Key::Esc)) } else { None }
    }

    /// Returns true if the latest mouse report left a button down.
    pub fn is_button_down(&self) -> bool {
        self.is_button_down
    }

    /// Returns true if the terminal has replied to a status request since the last call.
    pub fn take_status_reply(&mut self) -> bool {
        mem::take(&mut self.has_status_reply)
    }

    /// Adds a byte to the paste, and returns the paste if that byte ends it.
    fn feed_paste_byte(&mut self, byte: u8) -> Option<Input> {
        let paste = self.paste.as_mut()?;
        if paste.len() == MAX_PASTE_BYTES {
            // Make room, but keep the latest few bytes: they may be the start of the end marker.
            paste.remove(MAX_PASTE_BYTES - PASTE_END.len());
        }
        paste.push(byte);

        let text = String::from_utf8_lossy(paste.strip_suffix(PASTE_END)?).into_owned();
        self.paste = None;
        Some(Input::Paste(text))
    }

    /// Handles a byte that is not part of a paste, and adds any inputs that it completes.
    fn feed_key_byte(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        if !can_continue(&self.sequence, byte) {
            inputs.extend(self.flush());
        }
        if self.sequence.len() == MAX_SEQUENCE_BYTES {
            self.sequence.pop();
        }
        self.sequence.push(byte);

        if self.sequence == PASTE_START {
            self.sequence.clear();
            self.paste = Some(Vec::new());
        } else if self.sequence == STATUS_REPLY {
            self.sequence.clear();
            self.has_status_reply = true;
        } else if is_complete(&self.sequence) {
            inputs.extend(self.decode_sequence());
        }
    }

    /// Takes the sequence, which must be complete, and returns its meaning if Helo has a use for
    /// it.
    fn decode_sequence(&mut self) -> Option<Input> {
        let mut parser = Parser::default();
        let may_have_more_bytes = false;
        parser.parse(&mem::take(&mut self.sequence), may_have_more_bytes);

        match parser.pop()? {
            Event::Key(event) => translate::key_event(event),
            Event::Mouse(event) => {
                self.is_button_down =
                    matches!(event.kind, MouseEventKind::Down(_) | MouseEventKind::Drag(_));
                translate::mouse_event(event)
            }
            _ => None,
        }
    }
}

/// Returns true if `byte` can be the next byte of the unfinished `sequence`.
fn can_continue(sequence: &[u8], byte: u8) -> bool {
    match sequence {
        // Terminals send Alt with a letter as Esc and then the letter. Helo binds nothing to Alt,
        // so it reads those bytes as two keys that were typed quickly.
        [ESC] => matches!(byte, b'[' | b'O'),
        // A control character, such as Ctrl-C, interrupts any escape sequence.
        [ESC, ..] => byte >= b' ',
        _ => is_utf8_continuation(byte),
    }
}

/// Returns true if `sequence` is a whole escape sequence or character.
fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        [ESC] | [ESC, _] => false,
        // The Linux console sends F1 to F5 as `Esc [ [` and a letter.
        [ESC, b'[', b'['] => false,
        // A mouse report in the default format has one byte each for button, column and row.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // Any other control sequence ends with a byte in this range.
        [ESC, b'[', .., last] => matches!(last, b'@'..=b'~'),
        // Some arrow and function keys are `Esc O` and one letter.
        [ESC, ..] => true,
        character => match str::from_utf8(character) {
            Ok(_) => true,
            // The error has a length if the bytes are invalid, and none if they only stop early.
            Err(error) => error.error_len().is_some(),
        },
    }
}

/// Returns true if `byte` is the second or a later byte of a UTF-8 character.
pub fn is_utf8_continuation(byte: u8) -> bool {
    byte & 0b1100_0000 == 0b1000_0000
}
