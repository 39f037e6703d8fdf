//! What the process learns from its surroundings. Nothing below the host asks for itself.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::play::SeedSource;
use crate::store::{Name, Timestamp};

/// A variable's value. One that is empty counts as not set.
pub fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|it| it.to_string_lossy().into())
}

pub fn path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(Into::into)
}

pub fn now() -> Timestamp {
    chrono::Local::now().fixed_offset()
}

/// A source of seeds and ids that no other run shares.
pub fn seeds() -> SeedSource {
    let clock = || now().timestamp_micros() as u64 ^ u64::from(std::process::id()) << 40;
    SeedSource::new(SysRng.try_next_u64().unwrap_or_else(|_| clock()))
}

pub fn home() -> Option<PathBuf> {
    path_in(if cfg!(windows) { "USERPROFILE" } else { "HOME" })
}

/// The data folder, unless the environment gives no place for one.
pub fn data_folder() -> Option<PathBuf> {
    let platform = || match home() {
        Some(_) => etcetera::base_strategy::choose_native_strategy().ok().map(|it| it.data_dir()),
        // Whoever unset HOME does not want the home in the password file written to.
        None => path_in("XDG_DATA_HOME").filter(|folder| folder.is_absolute()),
    };
    path_in("HELO_DATA_DIR").or_else(|| Some(platform()?.join("helo")))
}

/// The platform's folder for Helo's configuration.
pub fn config_folder() -> Option<PathBuf> {
    let platform = match home() {
        Some(_) => etcetera::base_strategy::choose_native_strategy().ok()?.config_dir(),
        None => path_in("XDG_CONFIG_HOME").filter(|folder| folder.is_absolute())?,
    };
    Some(platform.join("helo"))
}

pub fn login_name() -> Name {
    let told = ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(variable);
    told.or_else(super::platform::account_name).unwrap_or_default().into()
}

pub fn is_ssh() -> bool {
    variable("SSH_CONNECTION").or_else(|| variable("SSH_CLIENT")).is_some()
}

pub fn is_ssh_without_terminal() -> bool {
    is_ssh() && variable("SSH_TTY").is_none() && !io::stdin().is_terminal()
}
