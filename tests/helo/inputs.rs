//! Files as people really save them, and input past the limits.

use crate::support::{Sandbox, WIN_142};

/// `text` as various editors and shells would save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t \n").into(),
        text.trim_end().into(),
        text.chars().map(|latin_1| latin_1 as u8).collect(),
    ]
}

#[test]
fn every_kind_of_file_means_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1 --name Zoë", format!("rrr save é é\n{}", &WIN_142[3..]));
    sandbox.write("map", "; café\n$ . >\n@ ^ M\n");
    sandbox.write("rules", "# café\nversion = 1\nlife = 7\n");
    let uses = [
        ("map", "--json --no-record --seed 1 --map map"),
        ("rules", "--json --no-record --seed 1 --rules rules"),
        ("data/saves/é é.toml", "--json --no-record --seed 1"),
        ("data/scores.toml", "scores"),
    ];
    let script = "u # café\nr\nload é é\nr\n";
    for (file, arguments) in uses {
        let clean = sandbox.run(arguments, script);
        assert_eq!(clean.err, "");
        for bytes in as_saved(script) {
            assert_eq!(sandbox.run(arguments, bytes).out, clean.out);
        }
        let text = sandbox.read(file);
        for bytes in as_saved(&text) {
            sandbox.write(file, bytes);
            let ran = sandbox.run(arguments, script);
            assert_eq!((&ran.out, ran.err.as_str()), (&clean.out, ""), "{file}");
        }
    }
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("tr '\\0' u < /dev/zero | $HELO -q", "")
        .ended(1, &["line 1", "too long"])
        .said("steps=0");
    sandbox.run("--load /dev/zero", "").ended(1, &["/dev/zero", "not an ordinary file"]);
    sandbox.shell("mkfifo pipe; $HELO verify ./pipe", "").ended(1, &["not an ordinary file"]);
    for flag in ["--map", "--rules"] {
        sandbox.run(&format!("{flag} /dev/zero"), "").ended(1, &["/dev/zero", "1 MiB"]);
    }
}

#[test]
fn long_names_are_refused() {
    let (sandbox, long) = (Sandbox::new(), "x".repeat(65));
    sandbox.run(&format!("--name {long}"), "").ended(2, &["1 to 64"]);
    sandbox.run("--strict", format!("save {long}")).ended(1, &["1 to 60"]);
}

#[test]
fn control_characters_never_reach_the_output() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    sandbox.edit("data/scores.toml", "\"ann\"", r#""\u001b[2J\u009b""#);
    sandbox.write("data/saves/bad.toml", "version = 1\n\"\\u001b]0;\\u0007\" = 1");
    sandbox.write("map", "\x1b>\n<.");
    for arguments in
        ["", "--json", "scores", "--map map", "--name \x1b[2J", "--load \x1b[2J", "--\x1b[2J\u{9b}"]
    {
        let ran = sandbox.run(arguments, "scores \x1b[2J \u{9b} load bad\nsave \x07");
        let all = ran.out + &ran.err;
        assert!(
            !all.is_empty() && !all.contains(|it: char| it.is_control() && it != '\n'),
            "{all:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for arguments in ["--json", "--text"] {
        let ran = sandbox
            .shell(&format!("yes l | ($HELO {arguments}; echo status $? >&2) | head -n 1"), "");
        assert_eq!((ran.err.as_str(), ran.out.lines().count()), ("status 0\n", 1));
    }
}
