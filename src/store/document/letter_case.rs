//! Puts the words of a file in lower case, and leaves names, maps and other free text as they are.

use std::mem;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::errors::Problem;

/// The keys whose text keeps its case, in any kind of file.
const FREE_TEXT_KEYS: [&str; 14] = [
    "about",
    "after",
    "before",
    "fires",
    "map",
    "name",
    "player",
    "shot",
    "skin",
    "starts_with",
    "symbol",
    "weapons",
    "when",
    "yields",
];

/// The tables of a stored game that only Helo writes. Nothing in them is changed.
const GENERATED_TABLES: [&str; 2] = ["setup", "state"];

/// Returns `text` with values such as `True` in lower case, which is the only form that TOML
/// allows. Every character stays at its offset.
pub fn lowercase_booleans(text: &str) -> String {
    let mut fixed = text.to_owned();
    let (_, errors) = DeTable::parse_recoverable(text);
    for error in errors {
        if let Some(word) = error.span().and_then(|span| fixed.get_mut(span))
            && (word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false"))
        {
            word.make_ascii_lowercase();
        }
    }
    fixed
}

/// Puts every key in lower case, and every string that is not free text. Fails if that makes two
/// keys the same.
pub fn lowercase_words(table: &mut DeTable) -> Result<(), Problem> {
    for (key, mut value) in mem::take(table) {
        let name = key.get_ref().to_lowercase();
        let keeps_case = if value.get_ref().is_table() {
            GENERATED_TABLES.contains(&name.as_str())
        } else {
            FREE_TEXT_KEYS.contains(&name.as_str())
        };
        if !keeps_case {
            lowercase_value(value.get_mut())?;
        }
        insert(table, Spanned::new(key.span(), name), value)?;
    }
    Ok(())
}

/// Adds a key to `table`. Two tables whose names differed only in case become one.
fn insert<'a>(
    table: &mut DeTable<'a>,
    key: Spanned<String>,
    value: Spanned<DeValue<'a>>,
) -> Result<(), Problem> {
    let span = key.span();
    let name = key.into_inner();
    let Some(existing) = table.get_mut(name.as_str()) else {
        table.insert(Spanned::new(span, name.into()), value);
        return Ok(());
    };

    match (existing.get_mut(), value.into_inner()) {
        (DeValue::Table(existing), DeValue::Table(inner)) => {
            for (key, value) in inner {
                insert(existing, Spanned::new(key.span(), key.get_ref().to_string()), value)?;
            }
            Ok(())
        }
        _ => Err(Problem::at(span.start, format!("{name} is set twice"))),
    }
}

fn lowercase_value(value: &mut DeValue) -> Result<(), Problem> {
    match value {
        DeValue::String(text) => *text = text.to_lowercase().into(),
        DeValue::Table(table) => lowercase_words(table)?,
        DeValue::Array(items) => {
            for item in items.iter_mut() {
                lowercase_value(item.get_mut())?;
            }
        }
        _ => {}
    }
    Ok(())
}
