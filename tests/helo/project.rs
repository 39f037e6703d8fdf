//! The shape of the source, and the docs' copies of things that are tested.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::ROOT;

/// Each layer may use those after it. Those in one row may not use each other.
const LAYERS: [&[&str]; 6] =
    [&["cli"], &["host"], &["tui", "text", "sound"], &["play"], &["store"], &["engine"]];

fn read(relative: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(relative)).unwrap()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().flatten().map(|entry| entry.path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|it| it == "rs")).collect()
}

#[track_caller]
fn assert_never_mentions(layer: &str, words: &[impl AsRef<str>]) {
    let files = sources(&Path::new(ROOT).join("src").join(layer));
    assert!(!files.is_empty());
    for file in files {
        let text = read(&file);
        assert!(!text.contains("crate::{"), "{} hides its imports from this test", file.display());
        for word in words.iter().map(AsRef::as_ref) {
            assert!(!text.contains(word), "{} mentions {word}", file.display());
        }
    }
}

#[test]
fn imports_run_one_way() {
    for (depth, row) in LAYERS.iter().enumerate() {
        for layer in *row {
            let forbidden = LAYERS[..=depth].concat().into_iter().filter(|other| other != layer);
            assert_never_mentions(
                layer,
                &forbidden.map(|it| format!("crate::{it}")).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn no_game_imports_another() {
    const GAMES: [&str; 4] = ["maze", "magic", "destiny", "scroller"];
    for layer in ["engine", "tui"] {
        for game in GAMES {
            let others = GAMES
                .iter()
                .filter(|&&it| it != game)
                .flat_map(|it| [format!("{it}::{{"), format!("super::{it}")]);
            assert_never_mentions(&format!("{layer}/{game}"), &others.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_engine_is_pure() {
    let impure = [
        "std::fs",
        "std::io",
        "std::env",
        "std::time",
        "chrono",
        "ratatui",
        "HashMap",
        "HashSet",
        "SysRng",
    ];
    assert_never_mentions("engine", &impure);
    ["engine/live", "engine/magic", "engine/scroller"]
        .iter()
        .for_each(|it| assert_never_mentions(it, &["f32", "f64"]));
}

#[test]
fn the_front_ends_ask_the_process_nothing() {
    for layer in ["tui", "text", "play"] {
        assert_never_mentions(
            layer,
            &["std::env", "std::thread", "Instant::now", "Local::now", "crossterm", "stdout()"],
        );
    }
}

#[test]
fn the_scripting_page_shows_the_examples_as_they_are() {
    let page = read("docs/scripting.md");
    for example in ["examples/bot.py", "examples/ci.sh"] {
        assert!(page.contains(&read(example)), "{example}");
    }
}
