//! Turns the flags `--rules`, `--map` and `--difficulty` into a setup.

use std::path::Path;

use anyhow::Context;

use crate::games::maze::engine::{Difficulty, Map, Rules, Setup};
use crate::games::maze::play::files::{read_map, read_rules};
use crate::launch::{is_rule_set_named, load_rules};
use crate::store::Files;

/// Returns the rules that `--rules` names, which is either a built-in set or a file. Without the
/// flag, they are the classic rules. `files` is `None` if the player may not open files.
pub fn choose_rules(files: Option<&Files>, name_or_file: Option<&Path>) -> anyhow::Result<Rules> {
    let Some(name_or_file) = name_or_file else { return Ok(Rules::default()) };
    let built_in = Rules::names().find(|name| is_rule_set_named(files, name_or_file, name));
    if let Some(rules) = built_in.and_then(Rules::named) {
        return Ok(rules);
    }

    let built_in_names: Vec<_> = Rules::names().collect();
    load_rules(files, name_or_file, &built_in_names, read_rules)
}

/// Reads the map file that `--map` names.
pub fn load_map(files: &Files, path: &Path) -> anyhow::Result<Map> {
    read_map(files, path).context("cannot load map")
}

/// Calls [`Setup::generated`], and adds context to its error for the command line.
pub fn generated(rules: Rules, difficulty: Difficulty) -> anyhow::Result<Setup> {
    Setup::generated(rules, difficulty).context("these rules cannot work")
}
