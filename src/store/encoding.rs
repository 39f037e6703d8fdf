//! Decodes bytes into text, and makes untrusted text safe to show on a terminal.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::{DecoderResult, UTF_8};

/// encoding_rs reports a malformed sequence at most this many bytes after it began.
const LOOK_BACK: usize = 6;

/// The size of the buffer that encoding_rs decodes into, in bytes.
const BUFFER_SIZE: usize = 256;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Decodes a stream, piece by piece, to text whose lines end in `\n`.
///
/// A byte-order mark picks UTF-8 or UTF-16. Without one the text is UTF-8. Bytes that are not
/// valid UTF-8 are read as Latin-1, which is how old Windows editors save accents.
///
/// Every complete character is returned at once, because a bot that sends `u\n` will wait for a
/// reply before it sends any more.
pub struct Decoder {
    inner: encoding_rs::Decoder,
    /// The last bytes that were read. A malformed sequence may have begun in an earlier piece.
    recent: Vec<u8>,
    /// True if the last character was `\r`. A `\n` that follows belongs to the same line ending.
    is_after_return: bool,
}

impl Default for Decoder {
    fn default() -> Self {
        Self { inner: UTF_8.new_decoder(), recent: Vec::new(), is_after_return: false }
    }
}

impl Decoder {
    /// Decodes the next bytes. An empty slice means that the stream has ended.
    pub fn feed(&mut self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len());
        for symbol in self.decode(bytes).chars() {
            match symbol {
                '\r' => text.push('\n'),
                '\n' if self.is_after_return => {}
                // Files that were joined end to end have byte-order marks in the middle.
                BYTE_ORDER_MARK => {}
                _ => text.push(symbol),
            }
            self.is_after_return = symbol == '\r';
        }
        if bytes.is_empty() {
            // encoding_rs panics if a decoder is used again after the end.
            *self = Self::default();
        }
        text
    }

    /// Decodes the next bytes, leaving line endings as they are.
    fn decode(&mut self, mut bytes: &[u8]) -> String {
        let is_last = bytes.is_empty();
        let mut text = String::new();
        let mut piece = String::with_capacity(BUFFER_SIZE);
        loop {
            piece.clear();
            let (result, bytes_read) =
                self.inner.decode_to_string_without_replacement(bytes, &mut piece, is_last);
            text.push_str(&piece);

            let (consumed, remaining) = bytes.split_at(bytes_read);
            self.recent.extend_from_slice(consumed);
            self.recent.drain(..self.recent.len().saturating_sub(LOOK_BACK));
            bytes = remaining;

            match result {
                DecoderResult::InputEmpty => return text,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(length, read_after) if self.inner.encoding() == UTF_8 => {
                    let end = self.recent.len() - usize::from(read_after);
                    let malformed = &self.recent[end - usize::from(length)..end];
                    text.push_str(&encoding_rs::mem::decode_latin1(malformed));
                }
                DecoderResult::Malformed(..) => text.push(char::REPLACEMENT_CHARACTER),
            }
        }
    }
}

/// Decodes a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoder = Decoder::default();
    decoder.feed(bytes) + &decoder.feed(&[])
}

/// Returns true if `symbol` would control a terminal, or reorder the text around it.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns `text` with each [unprintable](is_unprintable) character replaced by `?`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.replace(is_unprintable, "?").into()
    } else {
        text.into()
    }
}

/// Returns the escape sequence, known as OSC 52, that asks a terminal to put `text` on the
/// clipboard.
pub fn clipboard_sequence(text: &str) -> String {
    format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "Zoë 😀\nup\n\ndown";

    /// Encodes `CLEAN` as Windows does, in UTF-16 with the byte order of `to_bytes`.
    fn utf16(to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{CLEAN}").replace('\n', "\r\n").encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text_whole_or_byte_by_byte() {
        let encodings = [
            CLEAN.into(),
            CLEAN.replace('\n', "\r").into(),
            format!("\u{feff}{CLEAN}").replace('\n', "\r\n").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in encodings {
            assert_eq!(decode(&bytes), CLEAN);
            let mut decoder = Decoder::default();
            assert_eq!(bytes.chunks(1).map(|byte| decoder.feed(byte)).collect::<String>(), CLEAN);
        }
    }

    #[test]
    fn latin_1_accents_survive() {
        assert_eq!(decode(b"Zo\xeb and Ren\xe9"), "Zoë and René");
    }

    #[test]
    fn any_mix_of_utf_8_and_latin_1_is_read_whole_or_byte_by_byte() {
        // The starts of byte-order marks, of longer characters, and of neither.
        let alphabet = [b'u', 0xef, 0xbb, 0xc3, 0xa9, 0xf0, 0x9f, 0xff];
        // Try every sequence of four of those bytes, by counting in base eight.
        for number in 0..8usize.pow(4) {
            let bytes: Vec<u8> = (0..4).map(|digit| alphabet[number >> (3 * digit) & 7]).collect();
            let mut expected = String::new();
            for chunk in bytes.utf8_chunks() {
                expected.push_str(chunk.valid());
                expected.extend(chunk.invalid().iter().copied().map(char::from));
            }
            assert_eq!(decode(&bytes), expected);
            let mut decoder = Decoder::default();
            let text: String = bytes.chunks(1).map(|byte| decoder.feed(byte)).collect();
            assert_eq!(text + &decoder.feed(&[]), expected);
        }
    }

    #[test]
    fn a_terminal_may_send_more_after_an_end_of_input() {
        let mut decoder = Decoder::default();
        assert_eq!([&b""[..], b"", b"u\n"].map(|bytes| decoder.feed(bytes)), ["", "", "u\n"]);
    }

    #[test]
    fn control_characters_are_masked() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }
}
