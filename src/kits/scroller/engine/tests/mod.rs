mod courses;
mod moves;

use super::*;
use crate::model::overlay;

/// A game's usual rules, on this map and with these changes.
fn changed<K: Kind>(set: &str, map: &str, changes: &str) -> Result<Rules, toml::de::Error> {
    let base = toml::Table::try_from(K::rules(set).unwrap()).unwrap();
    overlay(overlay(base, changes.parse().unwrap()), toml::toml! { course.map = map }).try_into()
}
