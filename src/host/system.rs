//! What the process learns from its surroundings. Nothing below the host asks for itself.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::store::{Name, Stamp};
use crate::tui::Colours;

/// A variable's value. One that is empty counts as not set.
fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|it| it.to_string_lossy().into())
}

pub fn path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(Into::into)
}

pub fn now() -> Stamp {
    chrono::Local::now().fixed_offset()
}

pub fn entropy() -> u64 {
    let clock = || now().timestamp_micros() as u64 ^ u64::from(std::process::id()) << 40;
    SysRng.try_next_u64().unwrap_or_else(|_| clock())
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

pub fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

pub fn is_ssh_without_terminal() -> bool {
    let is_ssh = variable("SSH_CONNECTION").or_else(|| variable("SSH_CLIENT")).is_some();
    is_ssh && variable("SSH_TTY").is_none() && !io::stdin().is_terminal()
}

pub fn speaks_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"))
}

pub fn refuses_colour() -> bool {
    variable("NO_COLOR").is_some()
}

/// The colours that the terminal says it has.
pub fn colours() -> Colours {
    match variable("TERM") {
        Some(term) => colours_of(&term, &variable("COLORTERM").unwrap_or_default()),
        None if cfg!(windows) => Colours::True,
        None => Colours::None,
    }
}

fn colours_of(term: &str, colorterm: &str) -> Colours {
    let names = |parts: &[&str]| term.split(['-', '.']).any(|part| parts.contains(&part));
    if term.starts_with("vt") && !term.starts_with("vte")
        || names(&["dumb", "mono", "m", "unknown"])
    {
        Colours::None
    } else if ["truecolor", "24bit"].contains(&colorterm) || names(&["direct", "truecolor"]) {
        Colours::True
    } else if names(&["256color", "alacritty", "foot", "ghostty", "kitty", "wezterm"]) {
        Colours::Indexed
    } else {
        Colours::Ansi
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn true_colour_only_where_the_terminal_says_so() {
        let cases = [
            ("xterm-256color", "truecolor", Colours::True),
            ("xterm-direct", "", Colours::True),
            ("tmux-256color", "", Colours::Indexed),
            ("vte-256color", "yes", Colours::Indexed),
            ("xterm-kitty", "", Colours::Indexed),
            ("linux", "", Colours::Ansi),
            ("vt100", "truecolor", Colours::None),
            ("xterm-mono", "", Colours::None),
        ];
        for (term, colorterm, expected) in cases {
            assert_eq!(colours_of(term, colorterm), expected, "{term}");
        }
    }
}
