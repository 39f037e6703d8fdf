//! Scripts of all six games, with the output that the first release gave for them.
//!
//! The files are in `tests/release-1/`, and are never regenerated. `NAME.txt` is a script that
//! starts with two comments: the command line, and the result line that `--quiet` printed.
//! `NAME.jsonl` is what `--json` printed.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{ROOT, Sandbox};

/// These fields hold sentences for people, which a later release may word more clearly.
const PROSE_FIELDS: [&str; 2] = ["error", "help"];

/// These fields list a game's content, to which a later release may add.
const CATALOGUE_FIELDS: [&str; 2] = ["levels", "items"];

/// Returns true if the list `actual` has every entry of `released`, in the same order.
fn keeps_entries(released: &[Value], actual: &[Value]) -> bool {
    let mut remaining = actual.iter();
    released.iter().all(|old| remaining.any(|new| keeps(old, new)))
}

/// Returns true if `actual` has everything that `released` has. An object may have more fields.
fn keeps(released: &Value, actual: &Value) -> bool {
    match (released, actual) {
        (Value::Object(released), Value::Object(actual)) => {
            released.iter().all(|(name, old)| match actual.get(name) {
                Some(new) if PROSE_FIELDS.contains(&name.as_str()) => new.is_string(),
                Some(Value::Array(new)) if CATALOGUE_FIELDS.contains(&name.as_str()) => {
                    old.as_array().is_some_and(|old| keeps_entries(old, new))
                }
                Some(new) => keeps(old, new),
                None => false,
            })
        }
        (Value::Array(released), Value::Array(actual)) => {
            released.len() == actual.len()
                && released.iter().zip(actual).all(|(old, new)| keeps(old, new))
        }
        _ => released == actual,
    }
}

#[track_caller]
fn assert_plays_as_released(name: &str) {
    let folder = Path::new(ROOT).join("tests/release-1");
    let script = fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
    let transcript = fs::read_to_string(folder.join(format!("{name}.jsonl"))).unwrap();
    let mut heading = script.lines();
    let arguments = heading.next().unwrap().strip_prefix("# helo ").unwrap();
    let result_line = heading.next().unwrap().strip_prefix("# ").unwrap();

    let objects = Sandbox::new().json(arguments, &script);
    assert_eq!(objects.len(), transcript.lines().count(), "{name}: the number of objects");
    for (index, (line, actual)) in transcript.lines().zip(&objects).enumerate() {
        let released = serde_json::from_str(line).unwrap();
        let is_kept = keeps(&released, actual)
            && released.get("error").is_some() == actual.get("error").is_some();
        assert!(is_kept, "{name}, line {}:\n{released}\nhas become\n{actual}", index + 1);
    }

    let quiet = Sandbox::new().run(&format!("{arguments} --quiet"), &script);
    assert!(quiet.assert_exit(0, &[]).last_line().starts_with(result_line), "{name}: {quiet:?}");
}

#[test]
fn the_maze_plays_as_released() {
    for name in ["maze-classic", "maze-fog", "maze-ruins", "maze-purist"] {
        assert_plays_as_released(name);
    }
}

#[test]
fn magic_simulation_plays_as_released() {
    assert_plays_as_released("magic-classic");
    assert_plays_as_released("magic-sparse");
}

#[test]
fn destiny_roll_plays_as_released() {
    assert_plays_as_released("destiny");
}

#[test]
fn the_scrollers_play_as_released() {
    for name in ["runner-classic", "jet-classic", "jet-flap", "hop-classic"] {
        assert_plays_as_released(name);
    }
}

#[test]
fn a_field_may_be_added_but_not_changed_or_removed() {
    let released = json!({ "life": 10, "events": [{ "type": "trap" }] });
    let added = json!({ "life": 10, "new": 1, "events": [{ "type": "trap", "damage": 2 }] });
    assert!(keeps(&released, &added));
    assert!(!keeps(&released, &json!({ "life": 9, "events": [{ "type": "trap" }] })));
    assert!(!keeps(&released, &json!({ "life": 10, "events": [] })));
    assert!(!keeps(&released, &json!({ "life": 10 })));
}
