//! Echo and line editing for text mode over ssh.
//!
//! Locally, the terminal's driver does this. An ssh client puts its terminal in raw mode and sends
//! every key, so the server has to do it instead.

use std::collections::VecDeque;
use std::mem;

use crate::host::input_parser::is_utf8_continuation;

/// Anything more that is typed on one line is ignored.
const MAX_LINE_BYTES: usize = 4_096;

/// Ctrl-C, which ends the input.
const CTRL_C: u8 = 0x03;
/// Ctrl-D, which ends the input.
const CTRL_D: u8 = 0x04;
/// Ctrl-U, which erases the whole line.
const CTRL_U: u8 = 0x15;
/// Ctrl-W, which erases a word.
const CTRL_W: u8 = 0x17;
/// The byte that starts the sequence of an arrow key, a function key, or a key with Alt.
const ESC: u8 = 0x1b;
/// The byte that some terminals send for the Backspace key.
const BACKSPACE: u8 = 0x08;
/// The byte that most terminals send for the Backspace key.
const DELETE: u8 = 0x7f;

/// Erases one character on the screen: it moves left, prints a space, and moves left again.
const ERASE_CHARACTER: &[u8] = b"\x08 \x08";

/// Collects typed bytes into lines.
#[derive(Default)]
pub struct LineEditor {
    /// The line that is being typed.
    line: Vec<u8>,
    /// The finished lines that have not been read yet.
    pub ready: VecDeque<u8>,
    previous_byte: u8,
    /// True in the middle of the sequence of a key such as an arrow. Those keys are ignored.
    is_in_sequence: bool,
    /// True once the input has ended. An unfinished line is then lost.
    pub has_ended: bool,
}

impl LineEditor {
    /// Handles typed bytes, and returns the bytes to echo to the terminal.
    pub fn feed(&mut self, typed: &[u8]) -> Vec<u8> {
        let mut echo = Vec::new();
        for &byte in typed {
            if self.has_ended {
                break;
            }
            let previous_byte = mem::replace(&mut self.previous_byte, byte);
            let was_in_sequence = mem::take(&mut self.is_in_sequence);
            match byte {
                // Some clients send both of these for one press of Enter.
                b'\n' if previous_byte == b'\r' => {}
                b'\r' | b'\n' => {
                    self.ready.extend(self.line.drain(..));
                    self.ready.push_back(b'\n');
                    echo.push(b'\n');
                }
                CTRL_C | CTRL_D => self.has_ended = true,
                BACKSPACE | DELETE if previous_byte == ESC => {
                    self.erase_from(self.last_word_start(), &mut echo)
                }
                CTRL_W => self.erase_from(self.last_word_start(), &mut echo),
                b' '.. if previous_byte == ESC => self.is_in_sequence = matches!(byte, b'[' | b'O'),
                // A sequence ends with its first letter or `~`.
                b' '.. if was_in_sequence => self.is_in_sequence = byte < b'@',
                BACKSPACE | DELETE => self.erase_from(self.last_character_start(), &mut echo),
                CTRL_U => self.erase_from(0, &mut echo),
                b'\t' | b' '.. if self.line.len() < MAX_LINE_BYTES => {
                    // A tab separates commands as a space does, and a space is easier to erase.
                    let byte = if byte == b'\t' { b' ' } else { byte };
                    self.line.push(byte);
                    echo.push(byte);
                }
                _ => {}
            }
        }
        echo
    }

    /// Returns the index at which the line's last character starts, or 0 if there is none.
    fn last_character_start(&self) -> usize {
        self.line.iter().rposition(|&byte| !is_utf8_continuation(byte)).unwrap_or(0)
    }

    /// Returns the index at which the line's last word starts.
    fn last_word_start(&self) -> usize {
        let last_space = self.line.trim_ascii_end().iter().rposition(|&byte| byte == b' ');
        last_space.map_or(0, |index| index + 1)
    }

    /// Erases the line from byte `start` onwards, and adds to `echo` what erases it on the screen.
    fn erase_from(&mut self, start: usize, echo: &mut Vec<u8>) {
        for byte in self.line.drain(start..) {
            if !is_utf8_continuation(byte) {
                echo.extend_from_slice(ERASE_CHARACTER);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_can_be_corrected_until_it_is_entered() {
        let mut editor = LineEditor::default();
        // The control bytes are Backspace, a bell (which is ignored), Enter and Ctrl-U.
        let echo = editor.feed("ué\x7f\x07\r\nx\x15r".as_bytes());
        assert_eq!(echo, "ué\x08 \x08\nx\x08 \x08r".as_bytes());

        // Ctrl-C ends the input in the middle of a line.
        editor.feed(b"\nlost\x03more\n");
        assert!(editor.has_ended);
        assert_eq!(editor.ready, b"u\nr\n");
    }

    #[test]
    fn words_can_be_erased_and_special_keys_type_nothing() {
        let mut editor = LineEditor::default();
        // These are Ctrl-W, Alt-Backspace, Up, Ctrl-Left, F1 and Alt-D.
        editor.feed(b"save\tmy old \x17new\x1b\x7f\x1b[A\x1b[1;5D\x1bOP\x1bdgame\r");
        assert_eq!(editor.ready, b"save my game\n");
    }
}
