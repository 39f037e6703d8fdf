//! From bytes as people's editors and shells write them to plain text, and from any text to
//! something that is safe to show.

use std::borrow::Cow;

/// Decodes a stream, piece by piece, to text whose lines end in `\n`.
///
/// A byte-order mark picks UTF-8 or UTF-16. Without one the text is UTF-8, and a byte that cannot
/// be is read as Latin-1, which is what old Windows editors mean by an accent.
///
/// It never holds back a whole character, because a bot that sends `u\n` waits for the answer.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    after_return: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    /// Decodes the next bytes. An empty slice means that the stream has ended.
    pub fn feed(&mut self, bytes: &[u8]) -> String {
        let is_last = bytes.is_empty();
        self.undecoded.extend_from_slice(bytes);
        self.encoding = self.encoding.or(match self.undecoded[..] {
            [0xff, 0xfe, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [0xff | 0xfe] if !is_last => None,
            _ => Some(Encoding::Utf8),
        });
        let (mut text, used) = match self.encoding {
            Some(Encoding::Utf8) => utf8(&self.undecoded, is_last),
            Some(Encoding::Utf16(unit)) => utf16(&self.undecoded, unit, is_last),
            None => (String::new(), 0),
        };
        self.undecoded.drain(..used);
        text.retain(|next| {
            let ends_crlf = std::mem::replace(&mut self.after_return, next == '\r') && next == '\n';
            // Files that were joined end to end have byte-order marks in the middle.
            !ends_crlf && next != '\u{feff}'
        });
        text.replace('\r', "\n")
    }
}

fn utf8(bytes: &[u8], is_last: bool) -> (String, usize) {
    let (mut text, mut used) = (String::with_capacity(bytes.len()), 0);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        let stray = chunk.invalid();
        let may_be_cut_short = used + stray.len() == bytes.len() && !is_last;
        if !may_be_cut_short {
            text.extend(stray.iter().copied().map(char::from));
            used += stray.len();
        }
    }
    (text, used)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, is_last: bool) -> (String, usize) {
    let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    units.pop_if(|first_half| !is_last && (0xd800..0xdc00).contains(first_half));
    (String::from_utf16_lossy(&units), units.len() * 2)
}

/// Decodes a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoder = Decoder::default();
    decoder.feed(bytes) + &decoder.feed(&[])
}

/// Whether `symbol` would command a terminal, or reorder the text around it, instead of showing.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with `?` for anything [unprintable](is_unprintable).
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.replace(is_unprintable, "?").into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "Zoë 😀\nup\n\ndown";

    fn utf16(unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{CLEAN}").replace('\n', "\r\n").encode_utf16().flat_map(unit).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text_however_it_is_cut_up() {
        let ways = [
            CLEAN.into(),
            CLEAN.replace('\n', "\r").into(),
            format!("\u{feff}{CLEAN}").replace('\n', "\r\n").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in ways {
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
    fn control_characters_are_masked() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }
}
