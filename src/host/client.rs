//! What is known of the terminal, or the pipe, that a player sits at.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};

use super::system;
use crate::tui::Colours;

/// The variables that describe a terminal. A remote player can set no others.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];

#[derive(Clone, Default)]
pub struct Client {
    variables: BTreeMap<&'static str, String>,
    /// Whether input comes from a terminal.
    pub is_typed: bool,
    /// Whether output goes to one.
    pub is_shown: bool,
    /// What to assume if no locale is named.
    is_usually_utf8: bool,
}

impl Client {
    /// The process's own.
    pub fn local() -> Self {
        Self {
            variables: VARIABLES
                .into_iter()
                .filter_map(|it| Some((it, system::variable(it)?)))
                .collect(),
            is_typed: io::stdin().is_terminal(),
            is_shown: io::stdout().is_terminal(),
            is_usually_utf8: cfg!(windows),
        }
    }

    /// Takes a variable from an ssh client, and returns whether it is one that matters.
    #[cfg(feature = "serve")]
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        let known = VARIABLES.into_iter().find(|&it| it == name && !value.is_empty());
        self.variables.extend(known.map(|name| (name, value.chars().take(64).collect())));
        // Many clients send no locale, and a terminal with this many colours is a modern one.
        self.is_usually_utf8 = self.colours() >= Colours::Indexed;
        known.is_some()
    }

    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str)
    }

    pub fn has_screen(&self) -> bool {
        self.is_typed && self.is_shown && self.variable("TERM") != Some("dumb")
    }

    pub fn speaks_utf8(&self) -> bool {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|it| self.variable(it));
        locale
            .map_or(self.is_usually_utf8, |it| it.to_lowercase().replace('-', "").contains("utf8"))
    }

    pub fn refuses_colour(&self) -> bool {
        self.variable("NO_COLOR").is_some()
    }

    /// The colours that the terminal says it has.
    pub fn colours(&self) -> Colours {
        match self.variable("TERM") {
            Some(term) => colours_of(term, self.variable("COLORTERM").unwrap_or_default()),
            None if cfg!(windows) => Colours::True,
            None => Colours::None,
        }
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
