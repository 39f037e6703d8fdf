//! The temporary file that every write begins with, and the clearing away of abandoned ones.
//!
//! A program that is killed in the middle of a write leaves its temporary file behind. A writer
//! holds a lock on its file, and the system releases that lock when the writer dies. So a file that
//! nobody has locked is abandoned.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::mutex::lock;

/// The start of a temporary file's name. It is unusual, because a player can save into a folder
/// that holds other programs' files.
const PREFIX: &str = ".tmp-helo-";

/// The start of the names that the first release used. Other programs use it too.
const FIRST_RELEASE_PREFIX: &str = ".tmp";

/// A file that is younger than this may be in use although it is not locked.
const MAX_UNLOCKED_AGE: Duration = Duration::from_secs(60 * 60);

/// The folders that this process has cleared.
static CLEARED_FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Creates an empty temporary file in `folder`. The permissions apply only on Unix, and the umask
/// reduces them.
///
/// The first call for each folder also removes the abandoned files there.
pub fn create(folder: &Path, permissions: u32) -> io::Result<NamedTempFile> {
    let is_first_write = lock(&CLEARED_FOLDERS).insert(folder.into());
    if is_first_write {
        remove_abandoned_files(folder);
    }

    let file = tempfile::Builder::new()
        .prefix(PREFIX)
        .make_in(folder, |path| open_new_file(path, permissions))?;
    // Some file systems have no locks. Nothing is cleared away on those.
    _ = file.as_file().try_lock();
    Ok(file)
}

/// Opens the file here, because the tempfile crate would make it private to its owner.
#[cfg(unix)]
fn open_new_file(path: &Path, permissions: u32) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    File::options().mode(permissions).write(true).create_new(true).open(path)
}

#[cfg(not(unix))]
fn open_new_file(path: &Path, _permissions: u32) -> io::Result<File> {
    File::options().write(true).create_new(true).open(path)
}

fn remove_abandoned_files(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if is_abandoned(&entry).unwrap_or(false) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(entry: &fs::DirEntry) -> io::Result<bool> {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    if !name.starts_with(FIRST_RELEASE_PREFIX) || name.ends_with(".toml") {
        return Ok(false);
    }
    let metadata = entry.metadata()?;
    if !metadata.is_file() {
        return Ok(false);
    }
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > MAX_UNLOCKED_AGE);

    if !name.starts_with(PREFIX) {
        // The first release took no lock, and its files can be recognised only by where they are.
        let has_its_length = name.len() == ".tmpXXXXXX".len();
        return Ok(is_old && has_its_length && is_in_data_folder(&entry.path()));
    }
    // A writer takes the lock before it writes anything, so an empty file may be about to get one.
    let has_been_locked = metadata.len() > 0 || is_old;
    Ok(has_been_locked && File::open(entry.path())?.try_lock().is_ok())
}

/// Returns true if `path` is in a data folder, or at most four levels below one.
fn is_in_data_folder(path: &Path) -> bool {
    const SIGNS: [&str; 3] = ["kept", "replays", "profiles/seal.toml"];
    let is_helos = |folder: &Path| SIGNS.iter().any(|sign| folder.join(sign).exists());
    path.ancestors().skip(1).take(5).any(is_helos)
}
