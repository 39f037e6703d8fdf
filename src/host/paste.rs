//! Recognises pasted text on Windows, whose console delivers a paste as key presses.
//!
//! It presses and releases a key for each character, all at once. A person cannot do that, and a
//! key that repeats is not released in between.

use crate::tui::{Input, Key};

/// One character could be a quick key press on a busy machine.
const MIN_PASTE_LENGTH: usize = 2;

/// Returns the text that was pasted, if `inputs` are a paste. They must have arrived together.
pub fn pasted_text(inputs: &[Input]) -> Option<String> {
    let mut text = String::new();
    let mut release_count = 0;
    for input in inputs {
        match input {
            Input::Key(Key::Char(symbol)) => text.push(*symbol),
            Input::Key(Key::Enter) => text.push('\n'),
            Input::Key(Key::Tab) => text.push('\t'),
            Input::KeyRelease(_) => release_count += 1,
            _ => return None,
        }
    }
    (text.chars().count().min(release_count) >= MIN_PASTE_LENGTH).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(key: Key) -> [Input; 2] {
        [Input::Key(key), Input::KeyRelease(key)]
    }

    #[test]
    fn a_burst_of_taps_is_a_paste_but_one_tap_or_a_held_key_is_not() {
        let w = Key::Char('w');
        assert_eq!(pasted_text(&[tap(w), tap(w), tap(Key::Enter)].concat()).unwrap(), "ww\n");

        assert_eq!(pasted_text(&tap(w)), None);
        assert_eq!(pasted_text(&[Input::Key(w), Input::Key(w), Input::Key(w)]), None);
        assert_eq!(pasted_text(&[tap(Key::Up), tap(Key::Up)].concat()), None);
    }
}
