//! Imports run one way, and each game stays in its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::source::{self, SourceFile};

/// Each layer may use those after it. Those in one row may not use each other.
const LAYERS: [&[&str]; 9] = [
    &["cli", "engine"],
    &["games", "host"],
    &["kits"],
    &["launch"],
    &["tui", "text", "sound"],
    &["matches"],
    &["gfx", "play"],
    &["store"],
    &["model"],
];

static FILES: LazyLock<Vec<SourceFile>> = LazyLock::new(source::all);

/// The names of the games' folders.
fn games() -> BTreeSet<&'static str> {
    let in_games =
        FILES.iter().filter(|file| file.is_in("games") && file.name.ends_with("/mod.rs"));
    let names = in_games.filter_map(|file| file.module.get(1)).map(String::as_str);
    names.filter(|&name| name != "tests").collect()
}

/// Fails with every path in `files` that `is_allowed` refuses.
#[track_caller]
fn assert_paths(
    is_checked: impl Fn(&SourceFile) -> bool,
    is_allowed: impl Fn(&[&str], &[&str]) -> bool,
) {
    let mut checked = 0;
    let mut refused = Vec::new();
    for file in FILES.iter().filter(|file| is_checked(file)) {
        let from: Vec<&str> = file.module.iter().map(String::as_str).collect();
        for path in &file.paths {
            checked += 1;
            if !is_allowed(&from, &path.iter().map(String::as_str).collect::<Vec<_>>()) {
                refused.push(format!("{} uses {}", file.name, path.join("::")));
            }
        }
    }
    assert!(checked > 0, "no path was checked");
    assert!(refused.is_empty(), "{refused:#?}");
}

#[track_caller]
fn assert_never_mentions(is_checked: impl Fn(&SourceFile) -> bool, words: &[&str]) {
    let files: Vec<_> = FILES.iter().filter(|file| is_checked(file)).collect();
    assert!(!files.is_empty(), "no file was checked");
    for file in files {
        for word in words {
            assert!(!file.text.contains(word), "{} mentions {word}", file.name);
        }
    }
}

fn is_engine(file: &SourceFile) -> bool {
    file.is_in("model") || file.module.iter().skip(2).any(|part| part == "engine")
}

#[test]
fn imports_run_one_way() {
    let depth = |layer: &str| {
        let depth = LAYERS.iter().position(|row| row.contains(&layer));
        depth.unwrap_or_else(|| panic!("{layer} is not in LAYERS"))
    };
    assert_paths(
        |file| !file.module.is_empty() && !file.is_in("testing"),
        |from, to| to[0] == from[0] || to[0] == "testing" || depth(to[0]) > depth(from[0]),
    );
}

#[test]
fn no_game_imports_another() {
    let games = games();
    assert_paths(
        |file| {
            file.is_in("games") && file.module.get(1).is_some_and(|name| games.contains(&name[..]))
        },
        // A game's tests may use the helpers in `games/tests`.
        |from, to| {
            to[0] != "games"
                || to.get(1) == Some(&from[1])
                || (from.contains(&"tests") && to.get(1) == Some(&"tests"))
        },
    );
}

#[test]
fn nothing_outside_the_games_names_one() {
    let games = games();
    let is_shared = |file: &SourceFile| !file.is_in("games") && file.name != "engine.rs";
    assert_paths(is_shared, |_, to| {
        to[0] != "games" || to.get(1).is_none_or(|name| !games.contains(name))
    });
    let quoted: Vec<String> = games.iter().map(|name| format!("\"{name}\"")).collect();
    let quoted: Vec<&str> = quoted.iter().map(String::as_str).collect();
    assert_never_mentions(|file| is_shared(file) && !file.is_test(), &quoted);
}

#[test]
fn an_engine_imports_only_the_model_and_other_engines() {
    assert_paths(
        |file| is_engine(file) && !file.is_test(),
        |_, to| {
            ["model", "testing"].contains(&to[0]) || to.iter().skip(2).any(|&part| part == "engine")
        },
    );
}

#[test]
fn an_engine_has_no_input_output_clock_or_hash_order() {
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
    assert_never_mentions(is_engine, &impure);
}

#[test]
fn a_real_time_engine_has_no_floating_point() {
    let uses_ticks = |file: &SourceFile| {
        file.paths.iter().any(|path| path.starts_with(&["model".into(), "realtime".into()]))
    };
    let engines =
        FILES.iter().filter(|file| is_engine(file) && !file.is_in("model") && uses_ticks(file));
    let folders: BTreeSet<_> = engines
        .map(|file| file.module.split_inclusive(|part| part == "engine").next().unwrap())
        .collect();
    assert!(!folders.is_empty());
    assert_never_mentions(
        |file| {
            file.is_in("model/realtime")
                || folders.iter().any(|folder| file.module.starts_with(folder))
        },
        &["f32", "f64"],
    );
}

#[test]
fn the_front_ends_ask_the_process_nothing() {
    let folders = ["tui", "text", "play", "kits"];
    assert_never_mentions(
        |file| {
            (file.is_in("games") || folders.iter().any(|folder| file.is_in(folder)))
                && !file.module.contains(&"cli".into())
                && !file.is_test()
        },
        &["std::env", "std::thread", "Instant::now", "Local::now", "crossterm", "stdout()"],
    );
}

/// For each module directly inside `folder`, the others there that it uses.
fn imports_within(folder: &str) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let files = || FILES.iter().filter(|file| file.is_in(folder) && !file.is_test());
    let modules: BTreeSet<&str> =
        files().filter_map(|file| file.module.get(1)).map(String::as_str).collect();
    // A name that `mod.rs` re-exports counts as the module that it comes from.
    let re_exports = &files().find(|file| file.module.len() == 1).unwrap().paths;
    let module_of = |name: &String| {
        let re_export =
            re_exports.iter().find(|path| path[0] == folder && path.last() == Some(name));
        modules.get(&name[..]).copied().or(re_export.map(|path| path[1].as_str()))
    };
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for file in files().filter(|file| file.module.len() > 1) {
        let from = file.module[1].as_str();
        let inside = file.paths.iter().filter(|path| path[0] == folder);
        let used = inside.filter_map(|path| module_of(path.get(1)?)).filter(|&to| to != from);
        imports.entry(from).or_default().extend(used);
    }
    imports
}

#[test]
fn the_modules_of_a_layer_form_no_cycle() {
    for folder in ["cli", "kits", "launch", "tui", "text", "gfx"] {
        // Take away modules that use none of those that are left. What stays leads into a cycle.
        let mut left = imports_within(folder);
        while let Some((&free, _)) =
            left.iter().find(|(_, used)| used.iter().all(|to| !left.contains_key(to)))
        {
            left.remove(free);
            for used in left.values_mut() {
                used.remove(free);
            }
        }
        assert!(left.is_empty(), "a cycle in {folder}: {left:#?}");
    }
}
