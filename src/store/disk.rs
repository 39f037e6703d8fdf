//! Reading in bounded memory, and writing so that a file is always whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::error::{Cause, StoreError, WithPath};

/// The largest file that is read. A save of the largest maze is a tenth of this.
pub const MOST_BYTES: u64 = 1 << 20;

/// How the name of a file that is still being written starts.
pub const UNFINISHED: &str = ".tmp";

/// How much a file matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteMode {
    /// It survives the death of the program, but perhaps not a power cut.
    Quick,
    /// It is on the disk when the write returns.
    Synced,
    /// It is synced, and only its owner can read it.
    Private,
    /// Only its owner can read it, and it is not synced, being a copy.
    Spare,
    /// It is synced, and other users of its folder can use it too, whatever the umask.
    Shared,
}

impl WriteMode {
    fn syncs(self) -> bool {
        !matches!(self, Self::Quick | Self::Spare)
    }
}

/// Reads an ordinary file. Anything else is refused, since even opening a pipe can block for ever.
pub fn read(path: &Path) -> Result<String, StoreError> {
    read_bytes(path, MOST_BYTES).map(|bytes| super::encoding::decode(&bytes))
}

pub fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>, StoreError> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => read_up_to(path, most),
        Ok(_) => Err(StoreError::new(path, Cause::NotAFile)),
        Err(error) if error.kind() == io::ErrorKind::NotADirectory => {
            Err(Cause::Missing).with_path(path)
        }
        Err(error) => Err(error).with_path(path),
    }
}

/// Reads a file or a pipe.
pub fn read_stream(path: &Path) -> Result<Vec<u8>, StoreError> {
    read_up_to(path, MOST_BYTES)
}

fn read_up_to(path: &Path, most: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|it| it.take(most + 1).read_to_end(&mut bytes)).with_path(path)?;
    if bytes.len() as u64 > most { Err(Cause::TooLarge(most)).with_path(path) } else { Ok(bytes) }
}

/// Writes a new file beside `path` and renames it into place, making the folder if need be.
pub fn write(path: &Path, content: &[u8], mode: WriteMode) -> Result<(), StoreError> {
    let replace = || {
        prepare(path, content, mode)?.persist(path)?;
        if mode.syncs() {
            // Not every platform or file system can sync a folder.
            _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    };
    replace().map_err(Cause::io).with_path(path)
}

/// Like [`write()`], but leaves an existing file as it is.
pub fn create(path: &Path, content: &[u8], mode: WriteMode) -> io::Result<()> {
    prepare(path, content, mode)?.persist_noclobber(path)?;
    Ok(())
}

/// Like [`create`], where another process getting there first is as good.
pub fn create_once(path: &Path, content: &str, mode: WriteMode) -> Result<(), StoreError> {
    create(path, content.as_bytes(), mode)
        .or_else(|error| if path.exists() { Ok(()) } else { Err(error) })
        .with_path(path)
}

fn prepare(path: &Path, content: &[u8], mode: WriteMode) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
    }
    // Made by hand, the file follows the umask; tempfile's own would be private to its owner.
    let mut file =
        tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |it| create_new(it, mode))?;
    file.as_file_mut().write_all(content)?;
    // The file system's own clock is too coarse to tell which of two games was kept last.
    _ = file.as_file().set_modified(std::time::SystemTime::now());
    if let Ok(old) = fs::metadata(path) {
        _ = file.as_file().set_permissions(old.permissions());
    }
    if mode == WriteMode::Shared {
        share(file.path());
    }
    if mode.syncs() {
        file.as_file().sync_all()?;
    }
    Ok(file)
}

fn create_new(path: &Path, mode: WriteMode) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if matches!(mode, WriteMode::Private | WriteMode::Spare) { 0o600 } else { 0o666 },
    );
    #[cfg(not(unix))]
    let _ = mode;
    options.write(true).create_new(true).open(path)
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Makes an empty file of each name in `folder`, and syncs the folder once.
pub fn touch_all(folder: &Path, mut names: impl Iterator<Item = String>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    names.try_for_each(|name| File::create(folder.join(name)).map(drop))?;
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens `path` to whoever its folder is open to, as far as this user is allowed to.
#[cfg(unix)]
pub fn share(path: &Path) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};

    let (Ok(folder), Ok(own)) = (fs::metadata(folder_of(path)), fs::symlink_metadata(path)) else {
        return;
    };
    let open_to_others = folder.mode() & if own.is_dir() { 0o2077 } else { 0o066 };
    if !own.is_symlink() {
        _ = lchown(path, None, Some(folder.gid()));
        _ = fs::set_permissions(path, fs::Permissions::from_mode(own.mode() | open_to_others));
    }
}

/// Elsewhere a new file inherits its folder's access rights.
#[cfg(not(unix))]
pub fn share(_path: &Path) {}

/// The file that a link at `path` leads to, so that a rename replaces the file and not the link.
pub fn resolve(path: &Path) -> PathBuf {
    let is_trusted = |link: fs::Metadata| {
        // In a shared folder, someone else's link could aim a write at any file of ours.
        #[cfg(unix)]
        if ![0, rustix::process::geteuid().as_raw()]
            .contains(&std::os::unix::fs::MetadataExt::uid(&link))
        {
            return false;
        }
        link.is_symlink()
    };
    match fs::symlink_metadata(path).is_ok_and(is_trusted).then(|| fs::read_link(path)) {
        Some(Ok(target)) => folder_of(path).join(target),
        _ => path.into(),
    }
}

/// Copies a damaged file, byte for byte, to a name that is free, and returns that name.
pub fn set_aside(path: &Path, mode: WriteMode) -> Result<PathBuf, StoreError> {
    let bytes = read_bytes(path, MOST_BYTES)?;
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("damaged-{number}"));
        match create(&copy, &bytes, mode) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            other => return other.with_path(&copy).map(|()| copy),
        }
    }
}
