//! Completes a file that lists only the values which differ from some base.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Adds to `table` every value of the TOML text `base` that it lacks. Nested tables are merged key
/// by key.
pub fn fill_in<'a>(table: &mut DeTable<'a>, base: &'a str) {
    // The base was written by Helo, so it is valid.
    let (base, _) = DeTable::parse_recoverable(base);
    merge(table, base.get_ref());
}

fn merge<'a>(table: &mut DeTable<'a>, base: &DeTable<'a>) {
    for (key, base_value) in base {
        let name: &str = key.get_ref();
        match (table.get_mut(name).map(Spanned::get_mut), base_value.get_ref()) {
            (Some(DeValue::Table(inner)), DeValue::Table(inner_base)) => merge(inner, inner_base),
            (Some(_), _) => {}
            (None, value) => {
                _ = table.insert(nowhere(name.to_owned().into()), nowhere(value.clone()))
            }
        }
    }
}

/// Marks a key or a value as having no place in the file, so that no error gives a line for it.
fn nowhere<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
