//! Reads the process's surroundings: environment variables, the clock, randomness and folders.
//!
//! The layers below the host never read these themselves. They are given the values, which lets
//! tests and remote players have different ones.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use rand::TryRng;
use rand::rngs::SysRng;

use super::platform;
use crate::play::SeedSource;
use crate::store::{Name, Timestamp};

/// The name of Helo's own folder inside the platform's folders for data and configuration.
const APP_FOLDER: &str = "helo";

/// Returns an environment variable as text. An empty variable counts as not set.
pub fn env_var(name: &str) -> Option<String> {
    non_empty_var(name).map(|value| value.to_string_lossy().into_owned())
}

/// Returns an environment variable as a path. An empty variable counts as not set.
pub fn env_path(name: &str) -> Option<PathBuf> {
    non_empty_var(name).map(PathBuf::from)
}

fn non_empty_var(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Returns the current time in the local time zone.
pub fn now() -> Timestamp {
    chrono::Local::now().fixed_offset()
}

/// Returns a source of seeds and ids that differs from that of any other run.
pub fn seed_source() -> SeedSource {
    SeedSource::new(SysRng.try_next_u64().unwrap_or_else(|_| fallback_seed()))
}

/// Makes a seed from the clock and the process id, for a system that gives no random numbers.
fn fallback_seed() -> u64 {
    let microseconds = now().timestamp_micros() as u64;
    // The process id goes in the high bits, where the clock changes slowly.
    microseconds ^ (u64::from(std::process::id()) << 40)
}

/// Returns the home folder that the environment names.
///
/// This does not fall back on the password file. Someone who has unset `HOME` does not want files
/// written to their home folder.
pub fn home_folder() -> Option<PathBuf> {
    env_path(if cfg!(windows) { "USERPROFILE" } else { "HOME" })
}

/// Returns the usual folder for scores, saves and replays, or `None` if the environment suggests
/// none.
pub fn data_folder() -> Option<PathBuf> {
    let parent = match home_folder() {
        Some(_) => choose_native_strategy().ok()?.data_dir(),
        None => env_path("XDG_DATA_HOME").filter(|folder| folder.is_absolute())?,
    };
    Some(parent.join(APP_FOLDER))
}

/// Returns the platform's folder for Helo's configuration, or `None` if the environment suggests
/// none.
pub fn config_folder() -> Option<PathBuf> {
    let parent = match home_folder() {
        Some(_) => choose_native_strategy().ok()?.config_dir(),
        None => env_path("XDG_CONFIG_HOME").filter(|folder| folder.is_absolute())?,
    };
    Some(parent.join(APP_FOLDER))
}

/// Returns the user's login name, which a guest plays under by default.
pub fn login_name() -> Name {
    let from_environment = ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(env_var);
    from_environment.or_else(platform::account_name).unwrap_or_default().into()
}

/// Returns true if this process was started from an ssh session.
pub fn is_ssh() -> bool {
    env_var("SSH_CONNECTION").is_some() || env_var("SSH_CLIENT").is_some()
}

/// Returns true if ssh started this process with no terminal, as `ssh HOST helo` does without `-t`.
pub fn is_ssh_without_terminal() -> bool {
    is_ssh() && env_var("SSH_TTY").is_none() && !io::stdin().is_terminal()
}

/// Returns standard output as a file. `io::stdout` searches all that it is given for line ends,
/// which only wastes time on binary data.
pub fn binary_stdout() -> std::io::Result<std::fs::File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle =
        std::os::windows::io::AsHandle::as_handle(&std::io::stdout()).try_clone_to_owned()?;
    Ok(handle.into())
}
