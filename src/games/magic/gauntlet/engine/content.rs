//! Loads the tables in `assets/content/`.
//!
//! A save does not hold these numbers. A test pins the runs that some seeds give, so a change to
//! them needs a new rules version.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::model::realtime::Point;

/// A tenth of a pixel, in units.
pub const TENTH: i32 = Point::PIXEL / 10;

/// Parses a file with one table for each variant of the enum `K`. Returns the tables in the order
/// of the variants, so that `variant as usize` is an index into them.
pub fn load_tables<K: Ord + DeserializeOwned, V: DeserializeOwned>(text: &str) -> Vec<V> {
    let tables: BTreeMap<K, V> = toml::from_str(text).expect("a test loads all the content");
    tables.into_values().collect()
}

/// Reads a length in tenths of a pixel, and returns it in units.
pub fn from_tenths<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    Ok(i32::deserialize(deserializer)? * TENTH)
}
