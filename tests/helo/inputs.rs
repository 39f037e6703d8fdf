//! Awkward input: other encodings and line endings, control characters, and input that is too long.

use crate::support::{Sandbox, WIN_142};

/// Returns `text` in the forms in which various editors and shells would save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    // Windows programs add a byte-order mark, and end lines with CR LF.
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16_le = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf_16_be = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let carriage_returns = text.replace('\n', "\r").into();
    let trailing_spaces = text.replace('\n', " \t \n").into();
    let no_final_newline = text.trim_end().into();
    let latin_1 = text.chars().map(|character| character as u8).collect();
    vec![
        utf_16_le,
        utf_16_be,
        windows.into(),
        carriage_returns,
        trailing_spaces,
        no_final_newline,
        latin_1,
    ]
}

#[test]
fn every_kind_of_file_means_the_same_however_it_was_saved() {
    // Make a save, a score table, a map and a rules file, each with a letter outside ASCII.
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1 --name Zoë", format!("rrr save é é\n{}", &WIN_142[3..]));
    sandbox.write("map", "; café\n$ . >\n@ ^ M\n");
    sandbox.write("rules", "# café\nversion = 1\nlife = 7\n");
    let script = "u # café\nr\nload é é\nr\n";

    let files_and_arguments = [
        ("map", "--json --no-record --seed 1 --map map"),
        ("rules", "--json --no-record --seed 1 --rules rules"),
        ("data/saves/é é.toml", "--json --no-record --seed 1"),
        ("data/scores.toml", "scores"),
    ];
    for (file, arguments) in files_and_arguments {
        let expected = sandbox.run(arguments, script);
        assert_eq!(expected.stderr, "");

        for bytes in saved_forms(script) {
            assert_eq!(sandbox.run(arguments, bytes).stdout, expected.stdout);
        }
        for bytes in saved_forms(&sandbox.read(file)) {
            sandbox.write(file, bytes);
            let result = sandbox.run(arguments, script);
            assert_eq!(result.stdout, expected.stdout, "{file}");
            assert_eq!(result.stderr, "", "{file}");
        }
    }
}

#[test]
fn letter_case_does_not_matter_in_the_words_of_a_file_or_in_a_rule_sets_name() {
    let sandbox = Sandbox::new();
    let cases = [
        ("", "Version = 1\nWalls = True\nLIFE = 7"),
        ("magic", "[Player]\nHealth = 3"),
        ("runner", "[Course]\nLayout = 'Levels'"),
    ];
    for (game, text) in cases {
        let play = |rules: &str| {
            sandbox.write("rules.toml", rules);
            let result = sandbox.run(&format!("{game} --json --seed 1 --rules rules.toml"), "");
            result.assert_success().stdout.clone()
        };
        assert_eq!(play(text), play(&text.to_lowercase()));
    }

    sandbox.run("--rules Ruins", "").assert_success();
    sandbox.run("jet --rules FLAP", "").assert_success();

    sandbox.run("--seed 1", WIN_142);
    sandbox.edit("data/scores.toml", "\"classic\"", "\"Classic\"");
    sandbox.edit("data/scores.toml", "\"scripted\"", "\"Scripted\"");
    assert_eq!(sandbox.top_5("", "score"), [142]);

    sandbox.write("rules.toml", "life = 3\nLife = 4");
    sandbox.run("--rules rules.toml", "").assert_exit(1, &["life is set twice"]);
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    let sandbox = Sandbox::new();
    let endless_line = sandbox.shell("tr '\\0' u < /dev/zero | $HELO -q", "");
    endless_line.assert_exit(1, &["line 1", "too long"]).assert_prints("steps=0");

    sandbox.run("--load /dev/zero", "").assert_exit(1, &["/dev/zero", "not an ordinary file"]);
    sandbox.shell("mkfifo pipe; $HELO verify ./pipe", "").assert_exit(1, &["not an ordinary file"]);
    for flag in ["--map", "--rules"] {
        sandbox.run(&format!("{flag} /dev/zero"), "").assert_exit(1, &["/dev/zero", "1 MiB"]);
    }
}

#[test]
fn long_names_are_refused() {
    let sandbox = Sandbox::new();
    let name = "x".repeat(65);
    sandbox.run(&format!("--name {name}"), "").assert_exit(2, &["1 to 64"]);
    sandbox.run("--strict", format!("save {name}")).assert_exit(1, &["1 to 60"]);
}

#[test]
fn control_characters_never_reach_the_output() {
    // Put escape sequences into a score table, a save, a map, the script and the arguments.
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    sandbox.edit("data/scores.toml", "\"ann\"", r#""\u001b[2J\u009b""#);
    sandbox.write("data/saves/bad.toml", "version = 1\n\"\\u001b]0;\\u0007\" = 1");
    sandbox.write("map", "\x1b>\n<.");
    let script = "scores \x1b[2J \u{9b} load bad\nsave \x07";
    let command_lines = [
        "",
        "--json",
        "scores",
        "--map map",
        "--name \x1b[2J",
        "--load \x1b[2J",
        "--\x1b[2J\u{9b}",
    ];

    for arguments in command_lines {
        let result = sandbox.run(arguments, script);
        let output = result.stdout + &result.stderr;
        assert!(!output.is_empty());
        assert!(output.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for mode in ["--json", "--text"] {
        let script = format!("yes l | ($HELO {mode}; echo status $? >&2) | head -n 1");
        let result = sandbox.shell(&script, "");
        assert_eq!(result.stderr, "status 0\n");
        assert_eq!(result.stdout.lines().count(), 1);
    }
}
