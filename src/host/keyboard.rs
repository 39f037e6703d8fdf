//! From a terminal's bytes to input, however the connection has split or batched them.
//!
//! This file only finds where each key or sequence ends, and bounds its length. What it means is
//! for termina's parser to say.

use std::time::Duration;

use ratatui::layout::Position;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};

use crate::tui::{Input, Key};

const ESC: u8 = 0x1b;
const ALL_IS_WELL: &[u8] = b"\x1b[0n";
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A longer paste is cut short; no field holds as much.
const LONGEST_PASTE: usize = 8_192;
const LONGEST_SEQUENCE: usize = 32;

#[derive(Default)]
pub struct InputParser {
    /// The start of a key whose end has not come yet.
    sequence: Vec<u8>,
    paste: Option<Vec<u8>>,
    previous_byte: u8,
    pub is_button_down: bool,
    /// Set when the terminal says that it is well, and cleared by whoever asked.
    pub has_answer: bool,
}

impl InputParser {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &byte in bytes {
            match (self.paste.is_some(), std::mem::replace(&mut self.previous_byte, byte)) {
                (true, _) => inputs.extend(self.paste_byte(byte)),
                (false, b'\r') if byte == b'\n' => {}
                // The Esc that timed out was an arrow's after all. Its last letter is no move.
                (false, ESC) if byte == b'[' => self.sequence = vec![ESC, byte],
                _ => self.key_byte(byte, &mut inputs),
            }
        }
        inputs
    }

    /// How long to wait for more bytes before calling [`give_up`](Self::give_up).
    pub fn patience(&self) -> Option<Duration> {
        match (&self.paste, &self.sequence[..]) {
            (None, []) => None,
            (None, [ESC]) => Some(Duration::from_millis(25)),
            _ => Some(Duration::from_secs(3)),
        }
    }

    /// Takes what has come as all that will. A lone Esc is then the Esc key.
    pub fn give_up(&mut self) -> Vec<Input> {
        self.paste = None;
        (std::mem::take(&mut self.sequence) == [ESC])
            .then_some(Input::Key(Key::Esc))
            .into_iter()
            .collect()
    }

    fn paste_byte(&mut self, byte: u8) -> Option<Input> {
        let text = self.paste.as_mut()?;
        if text.len() == LONGEST_PASTE {
            text.remove(LONGEST_PASTE - PASTE_END.len());
        }
        text.push(byte);
        let pasted = String::from_utf8_lossy(text.strip_suffix(PASTE_END)?).into_owned();
        self.paste = None;
        Some(Input::Paste(pasted))
    }

    fn key_byte(&mut self, byte: u8, inputs: &mut Vec<Input>) {
        // No key here needs Alt, so Esc and then a letter are two keys, typed quickly.
        let breaks_off = match self.sequence[..] {
            [ESC] => !b"[O".contains(&byte),
            [ESC, ..] => byte < b' ',
            _ => byte & 0xc0 != 0x80,
        };
        if breaks_off {
            inputs.extend(self.give_up());
        }
        if self.sequence.len() == LONGEST_SEQUENCE {
            self.sequence.pop();
        }
        self.sequence.push(byte);

        let is_whole = match self.sequence[..] {
            [ESC] | [ESC, _] | [ESC, b'[', b'['] => false,
            [ESC, b'[', b'M', ref mouse @ ..] => mouse.len() == 3,
            [ESC, b'[', ..] => (0x40..0x7f).contains(&byte),
            [ESC, ..] => true,
            ref text => str::from_utf8(text).err().is_none_or(|why| why.error_len().is_some()),
        };
        if self.sequence == PASTE_START {
            (self.sequence, self.paste) = (Vec::new(), Some(Vec::new()));
        } else if self.sequence == ALL_IS_WELL {
            (self.sequence, self.has_answer) = (Vec::new(), true);
        } else if is_whole {
            let mut parser = Parser::default();
            parser.parse(&std::mem::take(&mut self.sequence), false);
            inputs.extend(parser.pop().and_then(|event| self.translate(event)));
        }
    }

    fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {
                translate_key(key).map(Input::Release)
            }
            Event::Key(key) => translate_key(key).map(Input::Key),
            Event::Mouse(mouse) => {
                self.is_button_down =
                    matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::Drag(_));
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                    MouseEventKind::Down(MouseButton::Right) => Some(Input::Inspect(at)),
                    MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Some(at))),
                    MouseEventKind::Up(_) => Some(Input::Drag(None)),
                    MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp)),
                    MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    Some(match (key.code, key.modifiers.contains(Modifiers::CONTROL)) {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn keys_mean_the_same_batched_or_split() {
        let bytes =
            "é\x1b[A\x1bOD\r\n\x1b[<0;5;2M\x1b[<0;5;2m\x1bq\x1b[?99z\x1b[200~w\x1b[Aw\x1b[201~\x03"
                .as_bytes();
        let expected = [
            Input::Key(Key::Char('é')),
            Input::Key(Key::Up),
            Input::Key(Key::Left),
            Input::Key(Key::Enter),
            Input::Click(Position::new(4, 1)),
            Input::Drag(None),
            Input::Key(Key::Esc),
            Input::Key(Key::Char('q')),
            Input::Paste("w\x1b[Aw".into()),
            Input::Key(Key::Ctrl('c')),
        ];
        assert_eq!(InputParser::default().feed(bytes), expected);
        let mut keyboard = InputParser::default();
        assert_eq!(
            bytes.chunks(1).flat_map(|byte| keyboard.feed(byte)).collect::<Vec<_>>(),
            expected
        );
    }

    #[test]
    fn a_running_game_hears_of_releases_drags_and_the_terminals_answer() {
        let mut keyboard = InputParser::default();
        let inputs =
            keyboard.feed(b"\x1b[119;1:2u\x1b[0n\x1b[119;1:3u\x1b[1;1:3A\x1b[<32;5;2M\x1b[99;5u");
        let expected = [
            Input::Key(Key::Char('w')),
            Input::Release(Key::Char('w')),
            Input::Release(Key::Up),
            Input::Drag(Some(Position::new(4, 1))),
            Input::Key(Key::Ctrl('c')),
        ];
        assert_eq!((&inputs[..], keyboard.has_answer), (&expected[..], true));
    }

    #[test]
    fn an_arrow_that_a_slow_link_splits_is_no_letter() {
        let mut keyboard = InputParser::default();
        assert_eq!(keyboard.feed(b"\x1b"), []);
        assert_eq!(keyboard.give_up(), [Input::Key(Key::Esc)]);
        assert_eq!(keyboard.feed(b"[A"), [Input::Key(Key::Up)]);
    }

    #[test]
    fn a_huge_paste_is_cut_short_and_none_of_it_is_keys() {
        let inputs =
            InputParser::default().feed(&[PASTE_START, &[b'w'; 100_000], PASTE_END].concat());
        assert!(matches!(&inputs[..], [Input::Paste(text)] if text.len() < LONGEST_PASTE));
    }

    proptest! {
        #![proptest_config(seeded(3_000))]

        #[test]
        fn ctrl_c_gets_through_after_any_noise(
            pieces in prop::collection::vec(prop_oneof![
                prop::collection::vec(any::<u8>(), 0..4),
                "\x1b\\[[<?>;]?[0-9;:]{0,12}[ -~]".prop_map(String::into_bytes),
            ], 0..8),
        ) {
            let mut keyboard = InputParser::default();
            keyboard.feed(&pieces.concat());
            prop_assume!(keyboard.paste.is_none());
            prop_assert_eq!(keyboard.feed(b"\x03").pop(), Some(Input::Key(Key::Ctrl('c'))));
        }
    }
}
