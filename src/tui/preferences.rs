//! Works out the value of each preference.
//!
//! There are four sources, and each overrides those before it: the defaults, the machine's
//! configuration file, the player's profile, and command-line flags. Every source is a set of keys
//! and values, and goes through the same checks. An invalid value is reported, and leaves the
//! value from the earlier sources in force.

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

    /// Like [`validate`](Self::validate), for a file. Returns the valid values, and a warning with
    /// the line number for each invalid one.
    pub(super) fn validate_file(
        &self,
        current: &Values,
        file: &Settings,
        has_premium: bool,
    ) -> (Values, Vec<String>) {
        let mut changes = Values::new();
        file.apply(|key, value| {
            changes.insert(key.into(), value.into());
            Ok(())
        });
        let Validated { valid, errors } = self.validate(current, changes, has_premium);

        // Going through the file again matches each error with its line.
        let warnings = file.apply(|key, _| match errors.get(key) {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        });
        (valid, warnings)
    }

    /// Checks `changes`, which are to override `current`. `current` must hold every preference.
    pub(super) fn validate(
        &self,
        current: &Values,
        changes: Values,
        has_premium: bool,
    ) -> Validated {
        let mut result = Validated::default();
        for (key, value) in changes {
            let mut value = normalise(&value);
            if value == "color-blind" && self.check_choice(&key, &value, has_premium).is_err() {
                value = "colour-blind".into();
            }
            let check = if !current.contains_key(&key) {
                Err(format!("there is no preference {key}"))
            } else if key.starts_with(KEY_PREFIX) {
                check_key_list(&key, &value)
            } else {
                self.check_choice(&key, &value, has_premium)
            };
            match check {
                Ok(()) => result.valid.insert(key, value),
                Err(error) => result.errors.insert(key, error),
            };
        }

        // Conflicts are looked for after all the changes are in, so that two keys can be swapped.
        let mut current = current.clone();
        let mut restated_defaults = Values::new();
        for (action, default_keys) in &self.games.later_actions {
            let key = format!("{KEY_PREFIX}{action}");
            if result.valid.get(&key).or(current.get(&key)) == Some(default_keys) {
                restated_defaults.extend(result.valid.remove_entry(&key));
                current.insert(key, String::new());
            }
        }
        while let Some((key, error)) = find_key_conflict(&current, &result.valid) {
            result.valid.remove(&key);
            result.errors.insert(key, error);
        }
        result.valid.extend(restated_defaults);
        result
    }

    /// Checks that `value` is one of the choices for `key`, and that the player may have it.
    fn check_choice(&self, key: &str, value: &str, has_premium: bool) -> Result<(), String> {
        let choices = self.choices(key);
        match choices.iter().find(|choice| choice.value == value) {
            Some(choice) if choice.is_available(has_premium) => Ok(()),
            Some(_) => Err(format!("the {key} {value} needs premium")),
            None => {
                let allowed: Vec<_> = choices.iter().map(|choice| choice.value).collect();
                Err(format!("{key} cannot be {value:?}; it is one of {}", allowed.join(", ")))
            }
        }
    }
}

/// Trims a value and puts it in lower case. `true` and `false` become `on` and `off`.
fn normalise(value: &str) -> String {
    let value = value.trim().to_lowercase();
    match value.as_str() {
        "true" => "on".into(),
        "false" => "off".into(),
        _ => value,
    }
}

/// Checks that the value of a key binding is one or more single characters.
fn check_key_list(key: &str, value: &str) -> Result<(), String> {
    let is_character = |word: &str| word.chars().count() == 1 && !word.contains(char::is_control);
    if !value.is_empty() && value.split_whitespace().all(is_character) {
        Ok(())
    } else {
        Err(format!("{key} must be characters, as in \"w k\""))
    }
}

/// Finds a key binding in `changes` that would share a character with another action. Returns that
/// binding's preference and an error message.
fn find_key_conflict(current: &Values, changes: &Values) -> Option<(String, String)> {
    for (preference, characters) in changes {
        let is_unchanged = current.get(preference) == Some(characters);
        if !preference.starts_with(KEY_PREFIX) || is_unchanged {
            continue;
        }
        for (other, current_characters) in current {
            let Some(other_action) = other.strip_prefix(KEY_PREFIX) else { continue };
            let other_characters = changes.get(other).unwrap_or(current_characters);
            if other != preference
                && let Some(shared) = first_shared_word(characters, other_characters)
            {
                let error = format!("{shared} is already the key for {other_action}");
                return Some((preference.clone(), error));
            }
        }
    }
    None
}

/// Returns the first word of `left` that is also a word of `right`.
fn first_shared_word<'a>(left: &'a str, right: &str) -> Option<&'a str> {
    left.split_whitespace().find(|&word| right.split_whitespace().any(|other| other == word))
}
