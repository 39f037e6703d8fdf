//! Keeps the owners and access rights of files as their users have set them up.
//!
//! Any step that this user is not allowed to take is skipped. On systems other than Unix, a new
//! file inherits its folder's access rights, so there is little to do.

use std::fs::{File, Metadata};
use std::path::Path;
#[cfg(unix)]
use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt, fchown, lchown},
};

/// Returns the metadata of the folder that contains `path`.
#[cfg(unix)]
fn parent_metadata(path: &Path) -> Option<Metadata> {
    fs::metadata(std::path::absolute(path).ok()?.parent()?).ok()
}

/// Gives `new_file` the owner, group, permissions and access control lists of the file that it will
/// replace. That file is at `path`, and has the metadata `replaced`.
#[cfg(unix)]
pub fn copy(path: &Path, replaced: &Metadata, new_file: &File) {
    use xattr::FileExt;

    // Only root can give a file to another user, but any member of a group can give it to that.
    if fchown(new_file, Some(replaced.uid()), Some(replaced.gid())).is_err() {
        _ = fchown(new_file, None, Some(replaced.gid()));
    }
    // Linux keeps access control lists and security labels in extended attributes.
    for name in xattr::list(path).into_iter().flatten() {
        if let Ok(Some(value)) = xattr::get(path, &name) {
            _ = new_file.set_xattr(&name, &value);
        }
    }
    _ = new_file.set_permissions(replaced.permissions());
}

#[cfg(not(unix))]
pub fn copy(_path: &Path, replaced: &Metadata, new_file: &File) {
    _ = new_file.set_permissions(replaced.permissions());
}

/// If root has just created `path` in another user's folder, gives it to that user. They could
/// otherwise be locked out of their own data.
#[cfg(unix)]
pub fn give_to_folder_owner(path: &Path) {
    if rustix::process::geteuid().is_root()
        && let Some(parent) = parent_metadata(path)
        && parent.uid() != rustix::process::Uid::ROOT.as_raw()
    {
        _ = lchown(path, Some(parent.uid()), Some(parent.gid()));
    }
}

#[cfg(not(unix))]
pub fn give_to_folder_owner(_path: &Path) {}

/// Gives a file or folder the same group, and the same access for other users, as the folder that
/// contains it.
#[cfg(unix)]
pub fn share(path: &Path) {
    /// The setgid bit, and all access for the group and for others.
    const FOLDER_BITS: u32 = 0o2077;
    /// Read and write access for the group and for others.
    const FILE_BITS: u32 = 0o066;

    let Some(parent) = parent_metadata(path) else { return };
    let Ok(metadata) = fs::symlink_metadata(path) else { return };
    if metadata.is_symlink() {
        return;
    }

    let inheritable = if metadata.is_dir() { FOLDER_BITS } else { FILE_BITS };
    let permissions = fs::Permissions::from_mode(metadata.mode() | (parent.mode() & inheritable));
    _ = lchown(path, None, Some(parent.gid()));
    _ = fs::set_permissions(path, permissions);
}

#[cfg(not(unix))]
pub fn share(_path: &Path) {}
