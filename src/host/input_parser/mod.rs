//! Turns the bytes that a terminal sends into keys, mouse events, pastes and replies.
//!
//! A connection may split one key over several reads, or deliver many keys in one. This module
//! finds where each key or escape sequence ends, and limits how long one can be. It leaves the
//! meaning of a complete sequence to termina's parser.

mod reply;
#[cfg(test)]
mod tests;
mod translate;

use std::mem;
use std::time::Duration;

use termina::Event;
use termina::event::{Modifiers, MouseEventKind};

use super::Reply;
use crate::tui::{Input, Key};

/// The byte that starts every escape sequence. The Esc key sends it alone.
const ESC: u8 = 0x1b;

/// Ends a [string](is_string). So does [`BELL`].
const STRING_END: &[u8] = b"\x1b\\";
const BELL: u8 = 0x07;
/// The marker that the terminal sends before pasted text.
const PASTE_START: &[u8] = b"\x1b[200~";
/// The marker that the terminal sends after pasted text.
const PASTE_END: &[u8] = b"\x1b[201~";

/// A longer paste is cut short. No text field holds this much.
const MAX_PASTE_BYTES: usize = 8_192;
/// A longer escape sequence keeps only its start and its latest byte.
const MAX_SEQUENCE_BYTES: usize = 64;

/// A character that follows an Esc byte within this time was typed with Alt.
const ALT_TIMEOUT: Duration = Duration::from_millis(25);
/// If nothing follows an Esc byte for this much longer, it is the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(100);
/// A packet that is lost arrives this many round trips late, so the wait for Esc grows by that.
const ROUND_TRIPS_PER_RESEND: u32 = 3;
const MAX_ESC_TIMEOUT: Duration = Duration::from_secs(1);
/// An unfinished sequence or paste is dropped if nothing follows it for this long.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(3);

/// A streaming parser for one terminal's input.
#[derive(Default)]
pub struct InputParser {
    /// The bytes so far of an unfinished escape sequence or UTF-8 character.
    sequence: Vec<u8>,
    /// The bytes so far of an unfinished paste.
    paste: Option<Vec<u8>>,
    /// True if the sequence is a lone Esc byte, and [`ALT_TIMEOUT`] has passed.
    is_too_late_for_alt: bool,
    /// True if another Esc byte came just before the sequence. Some terminals send Alt with an
    /// arrow key in that way.
    has_extra_esc: bool,
    previous_byte: u8,
    is_button_down: bool,
    replies: Vec<Reply>,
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
                (ESC, b'[') if self.sequence.is_empty() => self.sequence = vec![ESC, b'['],
                _ => self.feed_key_byte(byte, &mut inputs),
            }
        }
        inputs
    }

    /// Returns how long to wait for more bytes before calling [`flush`](Self::flush), or `None` if
    /// nothing is unfinished. `round_trip` is how long the terminal takes to answer a request.
    pub fn timeout(&self, round_trip: Duration) -> Option<Duration> {
        match (&self.paste, self.sequence.as_slice()) {
            (None, []) => None,
            (None, [ESC]) if !self.is_too_late_for_alt => Some(ALT_TIMEOUT),
            (None, [ESC]) => {
                Some((ESC_TIMEOUT + round_trip * ROUND_TRIPS_PER_RESEND).min(MAX_ESC_TIMEOUT))
            }
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Tells the parser that its [timeout](Self::timeout) has passed, and returns any inputs that
    /// this completes.
    pub fn flush(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        if self.sequence == [ESC] && !self.is_too_late_for_alt {
            self.is_too_late_for_alt = true;
        } else {
            self.paste = None;
            self.abandon_sequence(&mut inputs);
        }
        inputs
    }

    /// Ends an unfinished sequence. A lone Esc byte is the Esc key, and what could have begun a
    /// [string](is_string) is a key with Alt. Anything else is dropped.
    fn abandon_sequence(&mut self, inputs: &mut Vec<Input>) {
        self.take_extra_esc(inputs);
        match mem::take(&mut self.sequence)[..] {
            [ESC] => inputs.push(Input::Key(Key::Esc)),
            [ESC, symbol @ (b'P' | b'_' | b']')] => {
                inputs.push(Input::Key(Key::Alt(symbol.into())))
            }
            _ => {}
        }
    }

    /// Adds the Esc key to `inputs`, if an extra Esc byte has turned out not to stand for Alt.
    fn take_extra_esc(&mut self, inputs: &mut Vec<Input>) {
        if mem::take(&mut self.has_extra_esc) {
            inputs.push(Input::Key(Key::Esc));
        }
    }

    /// Returns true if the latest mouse report left a button down.
    pub fn is_button_down(&self) -> bool {
        self.is_button_down
    }

    /// Returns the replies that have arrived since the last call.
    pub(super) fn take_replies(&mut self) -> Vec<Reply> {
        mem::take(&mut self.replies)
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
        let is_late = mem::take(&mut self.is_too_late_for_alt);
        if self.sequence == [ESC] && byte == ESC && !is_late && !self.has_extra_esc {
            self.has_extra_esc = true;
            return;
        }
        // An Esc ends a string. It is the start of `Esc \`, or else of whatever has interrupted.
        if byte == ESC && is_string(&self.sequence) {
            let sequence = mem::take(&mut self.sequence);
            self.decode_sequence(&sequence, inputs);
        }
        if !can_continue(&self.sequence, byte, is_late) {
            self.abandon_sequence(inputs);
        }
        if self.sequence.len() == MAX_SEQUENCE_BYTES {
            self.sequence.pop();
        }
        self.sequence.push(byte);

        if is_complete(&self.sequence) {
            let sequence = mem::take(&mut self.sequence);
            self.decode_sequence(&sequence, inputs);
        }
    }

    /// Acts on a complete sequence, and adds its meaning to `inputs` if Helo has a use for it.
    fn decode_sequence(&mut self, sequence: &[u8], inputs: &mut Vec<Input>) {
        if let Some(reply) = reply::parse(sequence) {
            self.replies.push(reply);
        }
        let mut event = if is_string(sequence) { None } else { translate::parse(sequence) };
        if let Some(Event::Key(key)) = &mut event
            && matches!(sequence, [ESC, b'[' | b'O', ..])
            && mem::take(&mut self.has_extra_esc)
        {
            key.modifiers |= Modifiers::ALT;
        }
        self.take_extra_esc(inputs);

        match event {
            _ if sequence == STRING_END => {}
            _ if sequence == PASTE_START => self.paste = Some(Vec::new()),
            Some(Event::Key(event)) => inputs.extend(translate::key_event(event)),
            Some(Event::Mouse(event)) => {
                self.is_button_down =
                    matches!(event.kind, MouseEventKind::Down(_) | MouseEventKind::Drag(_));
                inputs.extend(translate::mouse_event(event));
            }
            Some(Event::FocusIn) => inputs.push(Input::Focus(true)),
            Some(Event::FocusOut) => inputs.push(Input::Focus(false)),
            _ => {}
        }
    }
}

/// Returns true if `byte` can be the next byte of the unfinished `sequence`. `is_late` is true if
/// it comes more than [`ALT_TIMEOUT`] after a lone Esc byte.
fn can_continue(sequence: &[u8], byte: u8, is_late: bool) -> bool {
    const BACKSPACE: u8 = 0x7f;
    match sequence {
        // These are far more often the rest of a key that a slow link has split than keys that were
        // typed just after Esc.
        [ESC] if is_late => matches!(byte, b'[' | b'O' | b'P' | b'\\' | BACKSPACE),
        // Terminals send Alt with another key as Esc and then that key.
        [ESC] => byte != ESC,
        [ESC, introducer @ (b'P' | b'_' | b']')] => is_string(&[ESC, *introducer, byte]),
        // A control character, such as Ctrl-C, interrupts any escape sequence.
        [ESC, b'[' | b'O', ..] => byte >= b' ',
        _ if is_string(sequence) => byte >= b' ' || byte == BELL,
        _ => is_utf8_continuation(byte),
    }
}

/// Returns true if `sequence` is a whole escape sequence or character.
fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        [ESC] | [ESC, b'[' | b'O' | b'P' | b'_' | b']'] => false,
        [.., last] if is_string(sequence) => *last == BELL,
        // The Linux console sends F1 to F5 as `Esc [ [` and a letter.
        [ESC, b'[', b'['] => false,
        // A mouse report in the default format has one byte each for button, column and row.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // Any other control sequence ends with a byte in this range.
        [ESC, b'[', .., last] => matches!(last, b'@'..=b'~'),
        // Some arrow and function keys are `Esc O` and one letter.
        [ESC, b'O', ..] => true,
        [ESC, character @ ..] | character => match str::from_utf8(character) {
            Ok(_) => true,
            // The error has a length if the bytes are invalid, and none if they only stop early.
            Err(error) => error.error_len().is_some(),
        },
    }
}

/// Returns true if `sequence` begins a *string*, which is a reply that holds text. Its first two
/// bytes could also be a key with Alt, so the third decides.
fn is_string(sequence: &[u8]) -> bool {
    matches!(
        sequence,
        // A Device Control String, an Application Program Command from kitty, and an Operating
        // System Command.
        [ESC, b'P', b'>' | b'!' | b'=' | b'0'..=b'9', ..]
            | [ESC, b'_', b'G', ..]
            | [ESC, b']', b'0'..=b'9', ..]
    )
}

/// Returns true if `byte` is the second or a later byte of a UTF-8 character.
pub fn is_utf8_continuation(byte: u8) -> bool {
    byte & 0b1100_0000 == 0b1000_0000
}
