//! Tests of the input parser, with the bytes that real terminals send.

use proptest::prelude::*;
use ratatui::layout::Position;

use super::*;
use crate::testing::seeded;

#[test]
fn input_means_the_same_whether_it_is_batched_or_split() {
    let bytes = concat!(
        "é",
        "\x1b[A",                     // Up
        "\x1bOD",                     // Left, in the form that some terminals use
        "\r\n",                       // Enter
        "\x1b[<0;5;2M",               // the left button goes down in column 5, row 2
        "\x1b[<0;5;2m",               // and comes up
        "\x1bq",                      // Esc, and then q
        "\x1b[?99z",                  // a sequence that means nothing
        "\x1b[200~w\x1b[Aw\x1b[201~", // a paste with Up inside it
        "\x03",                       // Ctrl-C
    )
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

    let mut parser = InputParser::default();
    let byte_by_byte: Vec<_> = bytes.chunks(1).flat_map(|byte| parser.feed(byte)).collect();
    assert_eq!(byte_by_byte, expected);
}

#[test]
fn key_releases_drags_and_status_replies_are_recognised() {
    // The keys are in the kitty protocol's format.
    let bytes = concat!(
        "\x1b[119;1:2u", // w repeats
        "\x1b[0n",       // a status reply
        "\x1b[119;1:3u", // w is released
        "\x1b[1;1:3A",   // Up is released
        "\x1b[<32;5;2M", // the mouse is dragged to column 5, row 2
        "\x1b[99;5u",    // Ctrl-C
    );
    let expected = [
        Input::Key(Key::Char('w')),
        Input::KeyRelease(Key::Char('w')),
        Input::KeyRelease(Key::Up),
        Input::Drag(Some(Position::new(4, 1))),
        Input::Key(Key::Ctrl('c')),
    ];
    let mut parser = InputParser::default();
    assert_eq!(parser.feed(bytes.as_bytes()), expected);
    assert!(parser.take_status_reply());
}

#[test]
fn an_arrow_key_that_a_slow_link_splits_is_not_read_as_a_letter() {
    let mut parser = InputParser::default();
    assert_eq!(parser.feed(&[ESC]), []);
    assert_eq!(parser.flush(), Some(Input::Key(Key::Esc)));
    assert_eq!(parser.feed(b"[A"), [Input::Key(Key::Up)]);
}

#[test]
fn a_huge_paste_is_cut_short_and_none_of_it_is_read_as_keys() {
    let bytes = [PASTE_START, &[b'w'; 100_000], PASTE_END].concat();
    let inputs = InputParser::default().feed(&bytes);
    assert!(matches!(&inputs[..], [Input::Paste(text)] if text.len() < MAX_PASTE_BYTES));
}

/// Generates a few random bytes, or something with the shape of a control sequence.
fn any_noise() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..4),
        "\x1b\\[[<?>;]?[0-9;:]{0,12}[ -~]".prop_map(String::into_bytes),
    ]
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn ctrl_c_gets_through_after_any_noise(noise in prop::collection::vec(any_noise(), 0..8)) {
        let mut parser = InputParser::default();
        parser.feed(&noise.concat());
        prop_assume!(parser.paste.is_none());
        prop_assert_eq!(parser.feed(b"\x03").pop(), Some(Input::Key(Key::Ctrl('c'))));
    }
}
