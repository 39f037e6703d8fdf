//! Turns the flags `--rules`, `--map` and `--difficulty` into a setup.

use std::path::Path;

use anyhow::Context;

use crate::games::maze::engine::{Difficulty, Map, Rules, Setup};
use crate::games::maze::play::files::{read_map, read_rules};
use crate::launch::load_rules;
use crate::store::Files;

/// The rules that `--rules` names: a built-in set, or else a file.
pub fn rules(files: Option<&Files>, name_or_file: Option<&Path>) -> anyhow::Result<Rules> {
    let Some(wanted) = name_or_file else { return Ok(Rules::default()) };
    match wanted.to_str().and_then(Rules::named) {
        Some(rules) => Ok(rules),
        None => load_rules(files, wanted, &Vec::from_iter(Rules::names()), read_rules),
    }
}

/// Reads a map file. The second value is a warning, if its exit is out of reach.
pub fn map(files: &Files, path: &Path, rules: &Rules) -> anyhow::Result<(Map, Option<String>)> {
    let map = read_map(files, path).context("cannot load map")?;
    let limit = rules.time_limit();
    let is_hopeless = map.shortest_way_out().is_none_or(|steps| steps > limit);
    let warning = || format!("{}: the exit cannot be reached within {limit} steps", path.display());
    Ok((map, is_hopeless.then(warning)))
}

pub fn generated(rules: Rules, difficulty: Difficulty) -> anyhow::Result<Setup> {
    Setup::generated(rules, difficulty).context("these rules cannot work")
}
