//! What can go wrong with a file. Every error names the file and the cause.

use std::io;
use std::path::Path;
use std::sync::Arc;

pub type StoreResult<T> = Result<T, StoreError>;

/// Something could not be read or written.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct StoreError {
    file: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Cause {
    #[error("there is no such file")]
    Missing,
    #[error("it is not an ordinary file")]
    NotAFile,
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("{0}")]
    Damaged(String),
    #[error("it is of version {0}, which needs a newer Helo")]
    Newer(i64),
    #[error("it is not a save that Helo can read, so it was left alone")]
    NotASave,
    #[error("it has been deleted")]
    Deleted,
    #[error(
        "it was changed outside Helo, and must be restored first; `helo arcade` offers to do that"
    )]
    Changed,
    #[error("that name is taken")]
    NameTaken,
    #[cfg(feature = "mongodb")]
    #[error("the database cannot be reached")]
    Unreachable,
    #[error("another program has it locked")]
    Locked,
    #[error("set HOME or HELO_DATA_DIR, or pass --data-dir")]
    NoDataFolder,
    #[error("{}", .0.to_string().split(" (os error").next().unwrap_or_default())]
    Io(Arc<io::Error>),
}

impl StoreError {
    pub fn new(file: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        Self { file: file.as_ref().display().to_string(), cause: cause.into() }
    }

    pub(super) fn name_taken(name: &super::Name) -> Self {
        Self::new(name.as_str(), Cause::NameTaken)
    }

    pub(super) fn deleted() -> Self {
        Self::new("the profile", Cause::Deleted)
    }

    /// The same error without the folders or the address that it happened in.
    pub(super) fn redact_paths(self) -> Self {
        if matches!(self.cause, Cause::NameTaken) {
            return self;
        } else if self.is_outage() {
            return Self { file: "the arcade".into(), ..self };
        }
        Self {
            file: self.file.rsplit(std::path::is_separator).next().unwrap_or_default().into(),
            ..self
        }
    }

    /// Whether the vault is away, so that the same thing may work later.
    pub fn is_outage(&self) -> bool {
        match self.cause {
            #[cfg(feature = "mongodb")]
            Cause::Unreachable => true,
            _ => false,
        }
    }

    /// Whether there is simply nothing there.
    pub fn is_not_found(&self) -> bool {
        matches!(self.cause, Cause::Missing | Cause::Deleted | Cause::NoDataFolder)
    }
}

impl Cause {
    /// Unlike `From`, this does not turn "not found" into [`Cause::Missing`].
    pub fn io(error: io::Error) -> Self {
        Self::Io(Arc::new(error))
    }

    pub fn damaged(why: impl ToString) -> Self {
        Self::Damaged(why.to_string())
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::io(error) }
    }
}

/// Puts a file's name to a failure.
pub trait WithPath<T> {
    fn with_path(self, file: &Path) -> Result<T, StoreError>;
}

impl<T, E: Into<Cause>> WithPath<T> for Result<T, E> {
    fn with_path(self, file: &Path) -> Result<T, StoreError> {
        self.map_err(|cause| StoreError::new(file, cause))
    }
}
