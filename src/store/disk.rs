//! Low-level file access. Reads have a size limit, and writes are atomic.
//!
//! A file is written under a temporary name and then renamed. So a reader sees either the old
//! contents or the new ones, even if the program is killed in the middle of a write.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::{Cause, StoreError, StoreResult, WithPath, encoding, permissions, temp_file};

/// The size limit for a text file, in bytes.
const MAX_FILE_SIZE: u64 = 1 << 20;

/// The size limit for a stored game, in bytes. The longest record is that of a real-time game in
/// which every control is used on every tick for two hours. It takes about a third of this.
pub const MAX_GAME_SIZE: u64 = 12 << 20;

/// The permissions of a new folder, before the umask is applied.
const FOLDER_PERMISSIONS: u32 = 0o777;
const PRIVATE_FOLDER_PERMISSIONS: u32 = 0o700;

/// How safely a file is written, and who may read it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteMode {
    /// The file survives a crash of the program, but perhaps not a power cut. This is the fastest.
    Unsynced,
    /// The file is on the disk by the time that the write returns.
    Synced,
    /// The file is synced, and only its owner can read it.
    Private,
    /// Only its owner can read the file. It is not synced, because it is only a copy.
    PrivateBackup,
    /// The file is synced, and the other users of its folder can use it too, whatever the umask.
    Shared,
}

impl WriteMode {
    fn is_synced(self) -> bool {
        matches!(self, Self::Synced | Self::Private | Self::Shared)
    }

    /// Returns the permissions of a new file, before the umask is applied.
    fn permissions(self) -> u32 {
        if matches!(self, Self::Private | Self::PrivateBackup) { 0o600 } else { 0o666 }
    }
}

/// Reads an ordinary file as text.
pub fn read_text(path: &Path) -> StoreResult<String> {
    Ok(encoding::decode(&read_bytes(path, MAX_FILE_SIZE)?))
}

/// Like [`read_text`], with the larger size limit of a stored game.
pub fn read_game_text(path: &Path) -> StoreResult<String> {
    Ok(encoding::decode(&read_bytes(path, MAX_GAME_SIZE)?))
}

/// Like [`read_text`], but the path may also be a pipe. This can block for ever.
pub fn read_text_or_pipe(path: &Path) -> StoreResult<String> {
    Ok(encoding::decode(&read_with_limit(path, MAX_FILE_SIZE)?))
}

/// Reads an ordinary file of at most `max_size` bytes.
///
/// Any other kind of file is refused, because even opening a pipe can block for ever.
pub fn read_bytes(path: &Path, max_size: u64) -> StoreResult<Vec<u8>> {
    let cause = match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => return read_with_limit(path, max_size),
        Ok(_) => Cause::NotAFile,
        Err(error) if error.kind() == ErrorKind::NotADirectory => Cause::Missing,
        Err(error) => error.into(),
    };
    Err(StoreError::new(path, cause))
}

fn read_with_limit(path: &Path, max_size: u64) -> StoreResult<Vec<u8>> {
    let file = File::open(path).with_path(path)?;
    let mut bytes = Vec::new();
    // One extra byte is enough to tell that the file is over the limit.
    file.take(max_size + 1).read_to_end(&mut bytes).with_path(path)?;
    if bytes.len() as u64 > max_size {
        return Err(StoreError::new(path, Cause::TooLarge(max_size)));
    }
    Ok(bytes)
}

/// Returns when a file was last written, or `None` if that cannot be found out.
pub fn modified_time(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// Creates or replaces a file atomically. Its folder is created too, if necessary.
///
/// A file that is replaced keeps its owner and its permissions, and a [link](follow_link) to a file
/// stays a link.
pub fn write(path: &Path, content: &[u8], mode: WriteMode) -> StoreResult<()> {
    let write_error = |error: io::Error| StoreError::new(path, Cause::io(error));

    let path = &follow_link(path);
    let temp_file = write_temp_file(path, content, mode).map_err(write_error)?;
    temp_file.persist(path).map_err(|failure| write_error(failure.error))?;
    if mode.is_synced() {
        sync_folder(folder_of(path));
    }
    Ok(())
}

/// Like [`write()`], but fails with [`ErrorKind::AlreadyExists`] instead of replacing a file.
pub fn create(path: &Path, content: &[u8], mode: WriteMode) -> io::Result<()> {
    write_temp_file(path, content, mode)?.persist_noclobber(path)?;
    Ok(())
}

/// Like [`create`], but it is not an error if another process has created the file first.
pub fn create_if_missing(path: &Path, content: &[u8], mode: WriteMode) -> io::Result<()> {
    match create(path, content, mode) {
        Err(_) if path.exists() => Ok(()),
        result => result,
    }
}

/// Writes `content` to a temporary file in the same folder as `path`, ready to be renamed.
fn write_temp_file(path: &Path, content: &[u8], mode: WriteMode) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    create_folder(folder, FOLDER_PERMISSIONS)?;

    let mut file = temp_file::create(folder, mode.permissions())?;
    file.as_file_mut().write_all(content)?;

    // The file system's own clock is too coarse to tell which of two games was written last.
    _ = file.as_file().set_modified(SystemTime::now());
    match fs::symlink_metadata(path) {
        Ok(replaced) if replaced.is_file() => permissions::copy(path, &replaced, file.as_file()),
        _ => permissions::give_to_folder_owner(file.path()),
    }
    if mode == WriteMode::Shared {
        permissions::share(file.path());
    }
    if mode.is_synced() {
        file.as_file().sync_all()?;
    }
    Ok(file)
}

/// Flushes a folder's list of files to the disk. Errors are ignored, because not every platform or
/// file system can do this.
fn sync_folder(path: &Path) {
    if let Ok(folder) = File::open(path) {
        _ = folder.sync_all();
    }
}

/// Creates a folder, and any missing parents, so that only the owner can open them.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    create_folder(path, PRIVATE_FOLDER_PERMISSIONS)
}

/// Creates a folder, and any missing parents. The permissions apply only on Unix.
fn create_folder(path: &Path, permissions: u32) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let parent = folder_of(path);
    if path.parent().is_some() && parent != path {
        create_folder(parent, permissions)?;
    }

    // Being recursive makes it a success if another process creates the folder first.
    folder_builder(permissions).recursive(true).create(path)?;
    permissions::give_to_folder_owner(path);
    Ok(())
}

#[cfg(unix)]
fn folder_builder(permissions: u32) -> fs::DirBuilder {
    let mut builder = fs::DirBuilder::new();
    builder.mode(permissions);
    builder
}

#[cfg(not(unix))]
fn folder_builder(_permissions: u32) -> fs::DirBuilder {
    fs::DirBuilder::new()
}

/// Creates an empty file for each of `names` in `folder`, and then syncs the folder once.
pub fn create_empty_files(folder: &Path, names: impl Iterator<Item = String>) -> io::Result<()> {
    create_folder(folder, FOLDER_PERMISSIONS)?;
    for name in names {
        let path = folder.join(name);
        File::create(&path)?;
        permissions::give_to_folder_owner(&path);
    }
    sync_folder(folder);
    Ok(())
}

/// Returns the folder that contains `path`. For a bare file name, that is `.`.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// If `path` is a symbolic link with a trusted owner, returns its target. Otherwise returns `path`.
pub fn follow_link(path: &Path) -> PathBuf {
    if let Ok(metadata) = fs::symlink_metadata(path)
        && metadata.is_symlink()
        && has_trusted_owner(&metadata)
        && let Ok(target) = fs::read_link(path)
    {
        return folder_of(path).join(target);
    }
    path.into()
}

/// Returns true if a link belongs to this user or to root. In a shared folder, a link made by
/// anyone else could redirect a write to any of this user's files.
#[cfg(unix)]
fn has_trusted_owner(link: &Metadata) -> bool {
    const ROOT: u32 = 0;
    link.uid() == ROOT || link.uid() == rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
fn has_trusted_owner(_link: &Metadata) -> bool {
    true
}

/// Copies a damaged file, byte for byte, before it is overwritten. Returns the path of the copy,
/// which ends in `.damaged-N` with the first number that is free.
pub fn back_up_damaged(path: &Path, mode: WriteMode) -> StoreResult<PathBuf> {
    let bytes = read_bytes(path, MAX_FILE_SIZE)?;
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("damaged-{number}"));
        match create(&copy, &bytes, mode) {
            Ok(()) => return Ok(copy),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(StoreError::new(copy, error)),
        }
    }
}
