//! Loads and stores the characters and levels that are added with `helo store import`.

use std::path::Path;
use std::sync::Arc;

use crate::games::destiny::engine::Content;
use crate::store::{Cause, Store, StoreError, StoreResult, WithPath, document, looks_the_same};

/// The latest version of an imported file's format.
const FORMAT_VERSION: i64 = 1;

/// Returns `content` with the characters and levels from the text of one file added.
pub fn add(content: &Content, text: &str) -> Result<Content, Cause> {
    document::parse_checked(text, FORMAT_VERSION, None, |pack| {
        content.with_pack(pack).map_err(|error| error.to_string())
    })
}

/// Returns the built-in content with every imported file added, and an error for each file that had
/// to be left out.
pub fn load(store: &Store) -> (Arc<Content>, Vec<StoreError>) {
    match store.content_names() {
        Ok(names) => load_files(store, &names),
        Err(error) => (Content::built_in(), vec![error]),
    }
}

fn load_files(store: &Store, names: &[String]) -> (Arc<Content>, Vec<StoreError>) {
    let mut content = Content::built_in();
    let mut errors = Vec::new();
    for name in names {
        match store.read_content(name, |text| add(&content, text)) {
            Ok(extended) => content = Arc::new(extended),
            Err(error) => errors.push(error),
        }
    }
    (content, errors)
}

/// Checks `text`, which was read from `source`, and stores it under `name`.
///
/// Files are added in the order of their names, so a later file may depend on something that this
/// one no longer has. Returns an error for each file that cannot be loaded afterwards.
pub fn import(
    store: &Store,
    name: &str,
    text: &str,
    source: &Path,
) -> StoreResult<Vec<StoreError>> {
    let mut earlier_names = store.content_names()?;
    let replaced = earlier_names.iter().find(|other| looks_the_same(other, name)).cloned();
    let name = replaced.as_deref().unwrap_or(name);
    earlier_names.retain(|other| other.as_str() < name);
    let (earlier_content, _) = load_files(store, &earlier_names);
    add(&earlier_content, text).with_path(source)?;
    store.write_content(name, text)?;
    let (_, errors) = load(store);
    Ok(errors)
}
