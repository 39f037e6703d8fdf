//! Reads map files and rules files.

use std::path::Path;

use crate::games::maze::engine::{Map, Rules, RulesDraft};
use crate::store::{Cause, Files, RULES_FILE_VERSION, StoreResult, document};

pub fn read_map(files: &Files, path: &Path) -> StoreResult<Map> {
    files.read_with(path, |text| text.parse().map_err(Cause::damaged))
}

pub fn read_rules(files: &Files, path: &Path) -> StoreResult<Rules> {
    files.read_with(path, parse_rules)
}

/// A rules file has the keys of [`Rules`], and may have a `version`.
pub fn parse_rules(text: &str) -> Result<Rules, Cause> {
    document::parse::<toml::Table>(text, RULES_FILE_VERSION)?;
    // The version's line is blanked and not removed, so that errors give the right line numbers.
    let is_version = |line: &str| line.split('=').next().is_some_and(|key| key.trim() == "version");
    let lines: Vec<_> = text.lines().map(|line| if is_version(line) { "" } else { line }).collect();
    let draft: RulesDraft = document::parse(&lines.join("\n"), RULES_FILE_VERSION)?;
    draft.try_into().map_err(Cause::damaged)
}
