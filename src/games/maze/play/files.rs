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

/// Parses a rules file. It has the keys of [`Rules`], and may also have a `version`.
pub fn parse_rules(text: &str) -> Result<Rules, Cause> {
    // The first pass only checks the syntax and the version.
    document::parse::<toml::Table>(text, RULES_FILE_VERSION)?;

    // `version` is not a rule, so the second pass must not see it. Its line is blanked and not
    // removed, so that errors still give the right line numbers.
    let lines: Vec<_> =
        text.lines().map(|line| if is_version_line(line) { "" } else { line }).collect();
    let draft: RulesDraft = document::parse(&lines.join("\n"), RULES_FILE_VERSION)?;
    draft.try_into().map_err(Cause::damaged)
}

fn is_version_line(line: &str) -> bool {
    line.split('=').next().is_some_and(|key| key.trim() == "version")
}
