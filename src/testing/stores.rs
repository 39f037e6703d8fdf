//! Stores of each kind, for tests that every backend must pass.

use tempfile::TempDir;

#[cfg(feature = "mongodb")]
use crate::store::Id;
use crate::store::Store;

/// Two stores on the same data, as two servers would have.
pub struct StorePair {
    pub one: Store,
    pub other: Store,
    /// The data folder, which is deleted when the pair is dropped.
    _folder: TempDir,
}

/// Opens two stores on a new temporary folder.
pub fn in_a_folder() -> StorePair {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::new(Some(folder.path().into()), None);
    StorePair { one: open(), other: open(), _folder: folder }
}

/// Opens two stores on a new database, on the server whose URL is in `HELO_TEST_MONGODB`.
#[cfg(feature = "mongodb")]
pub fn in_a_database() -> StorePair {
    let folder = tempfile::tempdir().unwrap();
    // The temporary folder's path is unique, so its hash gives each test a database of its own.
    let name = Id::hash_of(folder.path().as_os_str().as_encoded_bytes());
    let url = format!("{}/{name}", std::env::var("HELO_TEST_MONGODB").unwrap());
    let open = || Store::connect(&url, Some(folder.path().into())).unwrap();
    StorePair { one: open(), other: open(), _folder: folder }
}

/// Turns each of the named functions into one test per backend. Each function takes a
/// [`StorePair`].
macro_rules! test_on_every_backend {
    ($($test:ident),+ $(,)?) => {
        mod folder {
            $(#[test] fn $test() { super::$test(&$crate::testing::stores::in_a_folder()) })+
        }
        #[cfg(feature = "mongodb")]
        mod mongodb {
            $(#[test]
            #[ignore = "needs mongod on loopback, and HELO_TEST_MONGODB set to its URL"]
            fn $test() { super::$test(&$crate::testing::stores::in_a_database()) })+
        }
    };
}
pub(crate) use test_on_every_backend;
