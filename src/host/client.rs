//! Works out what a player's terminal can do, from its environment variables.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};

use super::system;
use crate::tui::ColourDepth;

/// The environment variables that describe a terminal. A remote player can set no others.
const VARIABLES: [&str; 8] =
    ["TERM", "COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG", "STY", "TMUX"];
/// The variables that can name the locale. The first one that is set is used.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];
/// A value from an ssh client is cut to this many characters.
#[cfg(feature = "serve")]
const MAX_VALUE_CHARS: usize = 64;

/// What is known about the terminal or the pipes that a player uses, locally or over ssh.
#[derive(Clone, Default)]
pub struct Client {
    /// The values of those [`VARIABLES`] that are set and not empty.
    variables: BTreeMap<&'static str, String>,
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    /// Whether to assume UTF-8 if no variable names a locale.
    is_utf8_by_default: bool,
}

impl Client {
    /// Describes the process's own standard input and output.
    pub fn local() -> Self {
        let mut variables = BTreeMap::new();
        for name in VARIABLES {
            if let Some(value) = system::env_var(name) {
                variables.insert(name, value);
            }
        }
        Self {
            variables,
            input_is_terminal: io::stdin().is_terminal(),
            output_is_terminal: io::stdout().is_terminal(),
            is_utf8_by_default: cfg!(windows),
        }
    }

    /// Sets a variable that an ssh client has sent. Returns false if the variable was ignored,
    /// because it is empty or is not one of [`VARIABLES`].
    #[cfg(feature = "serve")]
    pub fn set_variable(&mut self, name: &str, value: &str) -> bool {
        let Some(name) = VARIABLES.into_iter().find(|&known| known == name) else { return false };
        if value.is_empty() {
            return false;
        }
        self.variables.insert(name, value.chars().take(MAX_VALUE_CHARS).collect());
        // Many clients send no locale. A terminal with 256 colours is modern enough to use UTF-8.
        self.is_utf8_by_default = self.colours() >= ColourDepth::Indexed;
        true
    }

    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str)
    }

    /// Returns true if the client is a terminal that can run the full-screen app.
    pub fn supports_full_screen(&self) -> bool {
        self.input_is_terminal && self.output_is_terminal && self.variable("TERM") != Some("dumb")
    }

    pub fn supports_utf8(&self) -> bool {
        match LOCALE_VARIABLES.into_iter().find_map(|name| self.variable(name)) {
            // Locales spell it in several ways, such as `en_GB.UTF-8` and `C.utf8`.
            Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
            None => self.is_utf8_by_default,
        }
    }

    /// Returns true if the player has set `NO_COLOR`.
    pub fn wants_no_colour(&self) -> bool {
        self.variable("NO_COLOR").is_some()
    }

    /// Returns true inside GNU screen. It sets `STY`, but ssh passes on only `TERM`, which tmux may
    /// give the same value.
    fn is_gnu_screen(&self) -> bool {
        let has_its_term = self.variable("TERM").is_some_and(|term| term.starts_with("screen"));
        self.variable("STY").is_some() || (has_its_term && self.variable("TMUX").is_none())
    }

    /// Returns false inside tmux or screen, which pass no images on, and on the Linux console.
    pub fn may_have_images(&self) -> bool {
        let term = self.variable("TERM").unwrap_or_default();
        let is_ruled_out_by_name =
            ["linux", "screen", "tmux"].iter().any(|name| term.starts_with(name));
        !is_ruled_out_by_name && self.variable("TMUX").is_none() && self.variable("STY").is_none()
    }

    /// Returns the colour depth that the terminal's variables claim.
    pub fn colours(&self) -> ColourDepth {
        match self.variable("TERM") {
            // GNU screen passes on the claims of the terminal outside it, but garbles true colour.
            Some(term) if self.is_gnu_screen() => colour_depth(term, "").min(ColourDepth::Indexed),
            Some(term) => colour_depth(term, self.variable("COLORTERM").unwrap_or_default()),
            // The Windows console does not set `TERM`.
            None if cfg!(windows) => ColourDepth::True,
            None => ColourDepth::None,
        }
    }
}

/// Returns the colour depth for the given values of `TERM` and `COLORTERM`.
fn colour_depth(term: &str, colorterm: &str) -> ColourDepth {
    let term_has_any = |words: &[&str]| term.split(['-', '.']).any(|word| words.contains(&word));
    // The VT100 and its successors are monochrome, but VTE is a modern terminal library.
    let is_dec_terminal = term.starts_with("vt") && !term.starts_with("vte");

    if is_dec_terminal || term_has_any(&["dumb", "mono", "m", "unknown"]) {
        ColourDepth::None
    } else if matches!(colorterm, "truecolor" | "24bit") || term_has_any(&["direct", "truecolor"]) {
        ColourDepth::True
    } else if term_has_any(&["256color", "alacritty", "foot", "ghostty", "kitty", "wezterm"]) {
        ColourDepth::Indexed
    } else {
        ColourDepth::Ansi
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn true_colour_is_used_only_if_the_terminal_claims_it() {
        let cases = [
            ("xterm-256color", "truecolor", ColourDepth::True),
            ("xterm-direct", "", ColourDepth::True),
            ("tmux-256color", "", ColourDepth::Indexed),
            ("vte-256color", "yes", ColourDepth::Indexed),
            ("xterm-kitty", "", ColourDepth::Indexed),
            ("linux", "", ColourDepth::Ansi),
            ("vt100", "truecolor", ColourDepth::None),
            ("xterm-mono", "", ColourDepth::None),
        ];
        for (term, colorterm, expected) in cases {
            assert_eq!(colour_depth(term, colorterm), expected, "{term}");
        }
    }
}
