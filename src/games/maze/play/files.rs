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
    // A missing key gets its classic value, so the base can be empty.
    document::parse_checked(text, RULES_FILE_VERSION, Some(""), |draft: RulesDraft| {
        Rules::try_from(draft).map_err(|error| error.to_string())
    })
}
