//! Storage errors. Each one says what could not be read or written, and why.

use std::io;
use std::path::{Path, is_separator};
use std::sync::Arc;

use super::Name;

pub type StoreResult<T> = Result<T, StoreError>;

/// The error for anything that could not be read or written.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{subject}: {cause}")]
pub struct StoreError {
    /// What the error is about: usually a path, but it can be a database address or a name.
    subject: String,
    pub cause: Cause,
}

/// The reason for a [`StoreError`]. Each message is shown after the name of a file, which is what
/// its "it" refers to.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error("there is no such file")]
    Missing,
    /// The path leads to something such as a folder, a pipe or a device.
    #[error("it is not an ordinary file")]
    NotAFile,
    /// The file is over the size limit, which is given in bytes.
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    /// The contents are invalid. The text explains how.
    #[error("{0}")]
    Damaged(String),
    /// The file's format has a later version than this program knows.
    #[error("it has format version {0}, which needs a newer Helo")]
    NewerFormat(i64),
    /// The game in the file was played under later rules than this program knows.
    #[error("it uses rules version {0}, which needs a newer Helo")]
    NewerRules(u32),
    /// The file was not replaced or removed, because it may be something else of value.
    #[error("it is not a save that Helo can read, so it was left alone")]
    NotASave,
    /// The profile no longer exists.
    #[error("it has been deleted")]
    Deleted,
    /// The profile's file has been edited or damaged.
    #[error(
        "it was changed outside Helo, and must be restored first; `helo arcade` offers to do that"
    )]
    Tampered,
    #[error("that name is taken")]
    NameTaken,
    /// The database is down or out of reach. The driver may have said why.
    #[cfg(feature = "mongodb")]
    #[error("the database cannot be reached{}", in_brackets(.0.as_deref()))]
    Unreachable(Option<String>),
    #[error("another program has it locked")]
    Locked,
    #[error("set HOME or HELO_DATA_DIR, or pass --data-dir")]
    NoDataFolder,
    /// Any other error from the operating system. The `Arc` is there to make it cloneable.
    #[error("{}", without_error_number(.0))]
    Io(Arc<io::Error>),
}

impl StoreError {
    pub fn new(subject: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        Self::from_parts(subject.as_ref(), cause.into())
    }

    /// The body of [`new`](Self::new), which is separate so that it is compiled only once.
    fn from_parts(subject: &Path, cause: Cause) -> Self {
        Self { subject: subject.display().to_string(), cause }
    }

    pub(super) fn name_taken(name: &Name) -> Self {
        Self::new(name.as_str(), Cause::NameTaken)
    }

    pub(super) fn profile_deleted() -> Self {
        Self::new("the profile", Cause::Deleted)
    }

    /// Removes the folders from the error's path, or the address of an unreachable database.
    pub(super) fn redact_paths(self) -> Self {
        // The subject of this error is a player's name, which may contain a slash.
        if matches!(self.cause, Cause::NameTaken) {
            return self;
        }
        #[cfg(feature = "mongodb")]
        if self.is_outage() {
            // The driver's reason names the database's servers.
            return Self::new("the arcade", Cause::Unreachable(None));
        }
        let subject = self.subject.rsplit(is_separator).next().unwrap_or_default();
        Self { subject: subject.into(), cause: self.cause }
    }

    /// Returns true if the backend could not be reached, so the same request may work later.
    pub fn is_outage(&self) -> bool {
        match self.cause {
            #[cfg(feature = "mongodb")]
            Cause::Unreachable(_) => true,
            _ => false,
        }
    }

    /// Returns true if the only problem is that the thing does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(self.cause, Cause::Missing | Cause::Deleted | Cause::NoDataFolder)
    }
}

impl Cause {
    /// Wraps an I/O error as it is. Unlike `From`, this does not turn "not found" into
    /// [`Cause::Missing`], so a failed write cannot be mistaken for a file that is merely absent.
    pub fn io(error: io::Error) -> Self {
        Self::Io(Arc::new(error))
    }

    pub fn damaged(reason: impl ToString) -> Self {
        Self::Damaged(reason.to_string())
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::io(error) }
    }
}

#[cfg(feature = "mongodb")]
fn in_brackets(reason: Option<&str>) -> String {
    reason.map(|reason| format!(" ({reason})")).unwrap_or_default()
}

/// Returns an I/O error's message without the "(os error 13)" at its end.
fn without_error_number(error: &io::Error) -> String {
    let mut message = error.to_string();
    if let Some(start) = message.find(" (os error") {
        message.truncate(start);
    }
    message
}

/// Turns a ["not found"](StoreError::is_not_found) error into `Ok(None)`.
pub(super) fn none_if_not_found<T>(result: StoreResult<T>) -> StoreResult<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.is_not_found() => Ok(None),
        Err(error) => Err(error),
    }
}

/// Adds `with_path` to any result whose error can be a [`Cause`].
pub trait WithPath<T> {
    /// Turns the error into a [`StoreError`] about the file at `path`.
    fn with_path(self, path: &Path) -> StoreResult<T>;
}

impl<T, E: Into<Cause>> WithPath<T> for Result<T, E> {
    fn with_path(self, path: &Path) -> StoreResult<T> {
        self.map_err(|cause| StoreError::new(path, cause))
    }
}
