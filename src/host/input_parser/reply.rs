//! Recognises a terminal's answers to the requests in [`escape`](crate::host::escape).

use crate::host::Reply;

/// The number of sixel graphics in a list of device attributes.
const SIXEL_ATTRIBUTE: &str = "4";

/// Returns the reply that a whole escape sequence is, if it is one that Helo has a use for.
pub fn parse(sequence: &[u8]) -> Option<Reply> {
    let text = str::from_utf8(sequence).ok()?;
    if text == "\x1b[0n" {
        return Some(Reply::Status);
    }
    if let Some(name) = text.strip_prefix("\x1bP>|") {
        return Some(Reply::Name(name.into()));
    }
    // `CSI 6 ; height ; width t`
    if let Some(numbers) = text.strip_prefix("\x1b[6;") {
        let (height, width) = numbers.strip_suffix('t')?.split_once(';')?;
        return Some(Reply::CellSize((width.parse().ok()?, height.parse().ok()?)));
    }
    // `CSI ? model ; attribute ; attribute ... c`
    let mut attributes = text.strip_prefix("\x1b[?")?.strip_suffix('c')?.split(';').skip(1);
    Some(Reply::Attributes { has_sixel: attributes.any(|number| number == SIXEL_ATTRIBUTE) })
}
