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
        "\x1bq",                      // Alt-Q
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
        Input::Key(Key::Alt('q')),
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
    assert_eq!(parser.take_replies(), [Reply::Status]);
}

#[test]
fn replies_are_never_keys_however_they_are_split() {
    let bytes = concat!(
        "\x1bP>|XTerm(379)\x1b\\",
        "w",
        "\x1b[6;20;10t",
        "\x1b[?63;1;2;4;6;9;15;16;22;28c",
        "\x1b[?1;0;256S",                  // xterm confirms its number of colours
        "\x1b_Gi=1;ENOENT:no image\x1b\\", // kitty reports an error
        "\x1b]11;rgb:0000/0000/0000\x07",  // a background colour that another program asked for
        "\x1b[?4;6c",                      // here the 4 is a model of terminal
        "d",
    );
    for chunk_length in [1, 2, 7, bytes.len()] {
        let mut parser = InputParser::default();
        let inputs: Vec<_> =
            bytes.as_bytes().chunks(chunk_length).flat_map(|chunk| parser.feed(chunk)).collect();
        assert_eq!(inputs, keys(&[Key::Char('w'), Key::Char('d')]));
        let expected = [
            Reply::Name("XTerm(379)".into()),
            Reply::CellSize((10, 20)),
            Reply::Attributes { has_sixel: true },
            Reply::Attributes { has_sixel: false },
        ];
        assert_eq!(parser.take_replies(), expected);
    }
}

#[test]
fn a_key_with_alt_that_could_begin_a_reply_does_not_swallow_the_next_key() {
    let inputs = InputParser::default().feed(b"\x1bPw\x1b_\x1b[A");
    assert_eq!(inputs, keys(&[Key::Alt('P'), Key::Char('w'), Key::Alt('_'), Key::Up]));
}

fn keys(keys: &[Key]) -> Vec<Input> {
    keys.iter().copied().map(Input::Key).collect()
}

#[test]
fn keys_whose_bytes_begin_with_esc_are_not_the_esc_key() {
    for (bytes, key) in [
        ("\x1b\x7f", Key::DeleteWordLeft),
        ("\x1b\x08", Key::DeleteWordLeft),
        ("\x1b[127;3u", Key::DeleteWordLeft),
        ("\x1b[3;5~", Key::DeleteWordRight),
        ("\x1b[1;5D", Key::WordLeft),
        ("\x1b\x1b[C", Key::WordRight),
        ("\x1bb", Key::Alt('b')),
        ("\x1bé", Key::Alt('é')),
        ("\x1b\r", Key::Enter),
        ("\x1bOx", Key::Char('8')),
        ("\x1b[57407u", Key::Char('8')),
    ] {
        assert_eq!(InputParser::default().feed(bytes.as_bytes()), keys(&[key]), "{bytes:?}");
    }
}

#[test]
fn ctrl_c_works_on_a_layout_without_latin_letters() {
    // These are Russian without and with the US key, and Greek with it.
    for bytes in ["\x1b[1089;5u", "\x1b[1089::99;5u", "\x1b[968::99;5u"] {
        assert_eq!(InputParser::default().feed(bytes.as_bytes()), keys(&[Key::Ctrl('c')]));
    }
}

#[test]
fn a_key_is_released_whatever_modifier_is_down_by_then() {
    let inputs = InputParser::default().feed(b"\x1b[100;5:3u\x1b[1;3:3D");
    assert_eq!(inputs, [Input::KeyRelease(Key::Char('d')), Input::KeyRelease(Key::Left)]);
}

#[test]
fn a_key_that_a_slow_link_splits_keeps_its_meaning() {
    let after_a_pause = |rest: &[u8]| {
        let mut parser = InputParser::default();
        assert_eq!(parser.feed(&[ESC]), []);
        assert_eq!(parser.flush(), []);
        parser.feed(rest)
    };
    assert_eq!(after_a_pause(b"[A"), keys(&[Key::Up]));
    assert_eq!(after_a_pause(b"OD"), keys(&[Key::Left]));
    assert_eq!(after_a_pause(b"\x7f"), keys(&[Key::DeleteWordLeft]));
    assert_eq!(after_a_pause(b"q"), keys(&[Key::Esc, Key::Char('q')]));
    assert_eq!(after_a_pause(b"\x1b[A"), keys(&[Key::Esc, Key::Up]));
}

#[test]
fn esc_waits_longer_on_a_slow_link_and_the_rest_of_an_arrow_is_never_a_letter() {
    let mut parser = InputParser::default();
    parser.feed(&[ESC]);
    parser.flush();
    assert_eq!(parser.timeout(Duration::ZERO), Some(Duration::from_millis(100)));
    assert_eq!(parser.timeout(Duration::from_millis(200)), Some(Duration::from_millis(700)));

    assert_eq!(parser.flush(), keys(&[Key::Esc]));
    assert_eq!(parser.feed(b"[A"), keys(&[Key::Up]));
}

#[test]
fn esc_just_before_a_report_is_the_esc_key() {
    let mut parser = InputParser::default();
    assert_eq!(parser.feed(b"\x1b\x1b[0n"), keys(&[Key::Esc]));
    assert_eq!(parser.feed(b"\x1b\x1b[O"), [Input::Key(Key::Esc), Input::Focus(false)]);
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

#[test]
fn a_code_for_every_key_gives_the_same_keys_as_plain_text() {
    // Enter goes down and up. Then come Shift alone, Shift with `/`, and 4 on the number pad.
    let inputs = InputParser::default()
        .feed(b"\x1b[13u\x1b[13;1:3u\x1b[57441;2u\x1b[47:63;2u\x1b[57403;129u");
    let expected = [
        Input::Key(Key::Enter),
        Input::KeyRelease(Key::Enter),
        Input::Key(Key::Char('?')),
        Input::Key(Key::Char('4')),
    ];
    assert_eq!(inputs, expected);
}
