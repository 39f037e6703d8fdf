//! Works out the value of each preference.
//!
//! There are four sources, and each overrides those before it: the defaults, the machine's
//! configuration file, the player's profile, and command-line flags. Every source is a set of keys
//! and values, and goes through the same checks. An invalid value is reported, and leaves the
//! value from the earlier sources in force.

mod validate;

use std::collections::BTreeMap;

use super::terminal::{ColourDepth, TerminalCaps};
use super::theme::{self, Theme};
use crate::gfx::backdrops::BACKDROPS;
use crate::gfx::tile::CHARACTERS;
use crate::store::{PlayerData, Settings};

/// The values of some preferences, by key.
pub type Values = BTreeMap<String, String>;

/// The keys of the preferences whose value is chosen from a list, in the order that they are shown.
pub const CHOICE_KEYS: [&str; 14] = [
    "theme",
    "tiles",
    "graphics",
    "backdrop",
    "character",
    "animation",
    "shaking",
    "flashing",
    "mouse",
    "sound",
    "volume",
    "music",
    "effects",
    "spectators",
];

/// A preference that binds keyboard keys to an action is named by this prefix and the action, as in
/// `keys.up`. Its value is a list of characters with spaces between them.
pub const KEY_PREFIX: &str = "keys.";

/// One of the values that a preference can have.
pub struct Choice<'a> {
    pub value: &'a str,
    pub needs_premium: bool,
}

impl<'a> Choice<'a> {
    fn free(value: &'a str) -> Self {
        Self { value, needs_premium: false }
    }

    /// Returns true if a player with or without premium may choose this.
    pub fn is_available(&self, has_premium: bool) -> bool {
        has_premium || !self.needs_premium
    }
}

/// The result of checking some preferences.
#[derive(Default)]
pub struct Validated {
    /// The values that passed, in their normal form.
    pub valid: Values,
    /// The reason why each of the others failed, by key.
    pub errors: BTreeMap<String, String>,
}

/// What the games add to the preferences.
#[derive(Clone, Default)]
pub struct GamePreferences {
    /// The actions whose keys can be chosen, each with its default keys.
    pub actions: Vec<(&'static str, String)>,
    /// Those of them that do not belong to the first game. A player may have given their default
    /// keys to other actions before these existed, so the defaults never cause a conflict.
    pub later_actions: Vec<(&'static str, String)>,
    /// Values of the `music` preference besides `on` and `off`.
    pub music_options: Vec<&'static str>,
}

/// Everything that decides the preferences, apart from the player's profile.
#[derive(Clone)]
pub struct PreferenceSources {
    pub(super) games: GamePreferences,
    pub(super) terminal: TerminalCaps,
    /// The themes that were read from files, each with its name in lower case.
    pub(super) custom_themes: Vec<(String, Theme)>,
    /// The machine's configuration file.
    config: Settings,
    /// The preferences that were set by command-line flags.
    pub(super) flags: Values,
}

impl PreferenceSources {
    /// Creates the sources that all players on a machine share. There are no flags, and the
    /// terminal is assumed to be able to show anything.
    pub fn new(config: Settings, games: GamePreferences) -> Self {
        let terminal =
            TerminalCaps { colours: ColourDepth::True, has_unicode: true, may_have_images: true };
        Self { games, terminal, custom_themes: Vec::new(), config, flags: Values::new() }
    }

    /// Adds one player's terminal and command-line flags.
    pub fn for_player(self, terminal: TerminalCaps, flags: Values) -> Self {
        Self { terminal, flags, ..self }
    }

    /// Adds a theme from a file, and returns a warning for each bad line in it.
    pub fn add_theme(&mut self, name: &str, settings: &Settings) -> Vec<String> {
        let (theme, warnings) = Theme::custom(settings);
        self.custom_themes.push((name.to_lowercase(), theme));
        warnings
    }

    /// Returns a warning for each preference that does not apply to the player who has `data`, from
    /// the configuration file and from their profile.
    pub fn warnings_for(&self, data: &PlayerData) -> Vec<String> {
        if self.config.is_empty() && data.preferences.is_empty() {
            return Vec::new();
        }
        let mut values = self.defaults();
        let (from_config, mut warnings) = self.validate_file(&values, &self.config, data.premium);
        values.extend(from_config);

        let Validated { errors, .. } =
            self.validate(&values, data.preferences.clone(), data.premium);
        warnings
            .extend(errors.values().map(|error| format!("your profile's preferences: {error}")));
        warnings
    }

    /// Returns the value of every preference, for the player who has `data`.
    pub(super) fn resolve(&self, data: &PlayerData) -> Values {
        let mut values = self.defaults();
        let (from_config, _) = self.validate_file(&values, &self.config, data.premium);
        values.extend(from_config);
        for source in [&data.preferences, &self.flags] {
            values.extend(self.validate(&values, source.clone(), data.premium).valid);
        }
        values
    }

    /// Returns the values that one of the [`CHOICE_KEYS`] can have. The first is the default.
    pub(super) fn choices(&self, key: &str) -> Vec<Choice<'_>> {
        let free = |values: &[&'static str]| values.iter().copied().map(Choice::free).collect();
        match key {
            "theme" => self.theme_choices(),
            "tiles" => free(&["pixel", "emoji", "ascii"]),
            "graphics" => free(&["auto", "blocks", "kitty", "sixel", "iterm"]),
            "backdrop" => BACKDROPS
                .iter()
                .map(|backdrop| Choice { value: backdrop.name, needs_premium: backdrop.is_premium })
                .chain([Choice::free("none")])
                .collect(),
            "character" => CHARACTERS
                .iter()
                .map(|character| Choice {
                    value: character.tile.name,
                    needs_premium: character.is_premium,
                })
                .collect(),
            "animation" => free(&["normal", "fast", "off", "slow"]),
            "shaking" | "flashing" | "mouse" | "sound" | "effects" | "spectators" => {
                free(&["on", "off"])
            }
            "volume" => free(&["60", "70", "80", "90", "100", "0", "10", "20", "30", "40", "50"]),
            "music" => free(&[&["on", "off"], &self.games.music_options[..]].concat()),
            _ => Vec::new(),
        }
    }

    /// Returns the built-in themes, and then the custom themes that have other names.
    fn theme_choices(&self) -> Vec<Choice<'_>> {
        let built_in = theme::BUILT_IN.map(|(name, _)| name);
        let mut choices = Vec::from(built_in.map(Choice::free));
        for (name, _) in &self.custom_themes {
            if !built_in.contains(&name.as_str()) {
                choices.push(Choice::free(name));
            }
        }
        choices
    }

    fn defaults(&self) -> Values {
        let mut values = Values::new();
        for key in CHOICE_KEYS {
            values.insert(key.into(), self.choices(key)[0].value.into());
        }
        for (action, keys) in &self.games.actions {
            values.insert(format!("{KEY_PREFIX}{action}"), keys.clone());
        }
        values
    }
}
