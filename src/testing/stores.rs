//! Stores of each kind, for tests that every backend must pass.

use tempfile::TempDir;

#[cfg(feature = "mongodb")]
use crate::store::Id;
use crate::store::Store;

/// Two stores on the same data, as two servers would have.
pub struct StorePair {
    pub one: Store,
    pub other: Store,
    _folder: TempDir,
}

pub fn in_a_folder() -> StorePair {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::new(Some(folder.path().into()), None);
    StorePair { one: open(), other: open(), _folder: folder }
}

#[cfg(feature = "mongodb")]
pub fn in_a_database() -> StorePair {
    let folder = tempfile::tempdir().unwrap();
    let name = Id::of(folder.path().as_os_str().as_encoded_bytes());
    let url = format!("{}/{name}", std::env::var("HELO_TEST_MONGODB").unwrap());
    let open = || Store::connect(&url, Some(folder.path().into())).unwrap();
    StorePair { one: open(), other: open(), _folder: folder }
}

/// Makes a test of each named function for each backend. The functions take a [`StorePair`].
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
