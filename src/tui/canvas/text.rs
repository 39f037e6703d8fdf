//! Measures text and fits it to a width. Widths are in columns, and some characters take two.

use ratatui::buffer::Cell;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::store::encoding::printable;

/// Breaks `text` into lines of at most `width` columns. Unprintable characters are replaced, so the
/// result is safe to show whatever the text holds.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(Into::into).collect()
}

/// Makes `text` exactly `width` columns wide, by padding it with spaces or cutting it short with an
/// ellipsis. Unprintable characters are replaced.
pub fn fit(text: &str, width: u16) -> String {
    let text = printable(text);
    let width = usize::from(width);
    let mut fitted = if text.width() > width { truncate(&text, width) } else { text.to_string() };
    let padding = width.saturating_sub(fitted.width());
    fitted.extend(std::iter::repeat_n(' ', padding));
    fitted
}

/// Returns the start of `text` and an ellipsis, in at most `width` columns.
fn truncate(text: &str, width: usize) -> String {
    let mut truncated = String::with_capacity(width);
    let Some(room) = width.checked_sub(1) else { return truncated };
    let mut used = 0;
    for symbol in text.chars() {
        used += symbol.width().unwrap_or(0);
        if used > room {
            break;
        }
        truncated.push(symbol);
    }
    truncated.push('…');
    truncated
}

/// Returns true if `symbol` is known to be a whole grapheme that is one column wide: ASCII, an
/// arrow, a line, a block or a shape. This is much faster than looking up its width.
pub(super) fn is_single_column(symbol: char) -> bool {
    matches!(symbol, ' '..='~' | '·' | '←'..='↓' | '─'..='●')
}

/// Returns true if the symbol in `cell` covers the next cell too.
pub fn is_wide(cell: &Cell) -> bool {
    !cell.symbol().starts_with(is_single_column) && cell.symbol().width() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_counts_columns_and_not_characters() {
        assert_eq!(fit("Zoë", 5), "Zoë  ");
        assert_eq!(fit("山田太郎", 6), "山田… ");
        assert_eq!(fit("long", 0), "");
    }
}
