//! What the player prefers: the defaults, then the machine's file, then the profile, then flags.
//!
//! Every layer is plain keys and values, and passes the same checks. A value that fails them is
//! dropped, so the layer beneath shows through.

use std::collections::BTreeMap;

use super::terminal::{Colours, TerminalCaps};
use super::theme::{self, Theme};
use crate::gfx::backdrops::BACKDROPS;
use crate::gfx::tile::CHARACTERS;
use crate::store::{PlayerData, Settings};

pub type Values = BTreeMap<String, String>;

/// The preferences that are a choice from a list.
pub const CHOICES: [&str; 11] = [
    "theme",
    "tiles",
    "backdrop",
    "character",
    "animation",
    "mouse",
    "sound",
    "volume",
    "music",
    "effects",
    "spectators",
];
/// How the key of a key binding starts. Its value is characters, with spaces between.
pub const KEYS: &str = "keys.";

/// What the games add to the preferences.
#[derive(Clone, Default)]
pub struct GamePreferences {
    /// The actions whose keys can be chosen, each with its default keys.
    pub actions: Vec<(&'static str, String)>,
    /// More values of the `music` preference.
    pub music_options: Vec<&'static str>,
}

/// Everything that decides the preferences, apart from the profile.
#[derive(Clone)]
pub struct PreferenceSources {
    pub(super) games: GamePreferences,
    pub(super) terminal: TerminalCaps,
    pub(super) themes: Vec<(String, Theme)>,
    config: Settings,
    pub(super) flags: Values,
}

impl PreferenceSources {
    /// The machine's own part, for a terminal that can show anything.
    pub fn new(config: Settings, games: GamePreferences) -> Self {
        let terminal = TerminalCaps { colours: Colours::True, has_unicode: true };
        Self { games, terminal, themes: Vec::new(), config, flags: Values::new() }
    }

    /// The same, for one player's terminal and flags.
    pub fn fitted(self, terminal: TerminalCaps, flags: Values) -> Self {
        Self { terminal, flags, ..self }
    }

    /// Adds a theme of the player's, and returns a complaint for each bad line in it.
    pub fn add_theme(&mut self, name: &str, settings: &Settings) -> Vec<String> {
        let (theme, complaints) = Theme::custom(settings);
        self.themes.push((name.to_lowercase(), theme));
        complaints
    }

    /// What is wrong with the machine's file. Premium choices pass, since some player may have it.
    pub fn complaints(&self) -> Vec<String> {
        if self.config.is_empty() {
            Vec::new()
        } else {
            self.read(&self.defaults(), &self.config, true).1
        }
    }

    /// The values of a choice, the default first, each with whether it needs premium.
    pub(super) fn options(&self, key: &str) -> Vec<(&str, bool)> {
        let free = |names: &[&'static str]| names.iter().map(|&name| (name, false)).collect();
        match key {
            "theme" => {
                let own = self.themes.iter().map(|(name, _)| name.as_str());
                let is_new = |name: &&str| theme::BUILT_IN.iter().all(|(known, _)| known != name);
                theme::BUILT_IN
                    .iter()
                    .map(|it| it.0)
                    .chain(own.filter(is_new))
                    .map(|it| (it, false))
                    .collect()
            }
            "tiles" => free(&["pixel", "emoji", "ascii"]),
            "backdrop" => BACKDROPS
                .iter()
                .map(|it| (it.name, it.is_premium))
                .chain([("none", false)])
                .collect(),
            "character" => CHARACTERS.iter().map(|it| (it.name, it.is_premium)).collect(),
            "animation" => free(&["normal", "fast", "off", "slow"]),
            "mouse" | "sound" | "effects" | "spectators" => free(&["on", "off"]),
            "volume" => free(&["60", "70", "80", "90", "100", "0", "10", "20", "30", "40", "50"]),
            "music" => free(&[&["on", "off"], &self.games.music_options[..]].concat()),
            _ => Vec::new(),
        }
    }

    pub(super) fn defaults(&self) -> Values {
        let choices = CHOICES.iter().map(|&key| (key.into(), self.options(key)[0].0.into()));
        let keys = self
            .games
            .actions
            .iter()
            .map(|(action, keys)| (format!("{KEYS}{action}"), keys.clone()));
        choices.chain(keys).collect()
    }

    /// Every preference, for a player with these holdings.
    pub(super) fn resolve(&self, data: &PlayerData) -> Values {
        let mut values = self.defaults();
        values.extend(self.read(&values, &self.config, data.premium).0);
        for layer in [&data.preferences, &self.flags] {
            values.extend(self.sift(&values, layer.clone(), data.premium).0);
        }
        values
    }

    /// The good values in a file, and a complaint with its line for each bad one.
    pub(super) fn read(
        &self,
        beneath: &Values,
        file: &Settings,
        is_premium: bool,
    ) -> (Values, Vec<String>) {
        let mut layer = Values::new();
        file.apply(|key, value| {
            layer.insert(key.into(), value.into());
            Ok(())
        });
        let (good, bad) = self.sift(beneath, layer, is_premium);
        (good, file.apply(|key, _| bad.get(key).cloned().map_or(Ok(()), Err)))
    }

    /// Parts a layer into its good values, and the reason against each of the others.
    pub(super) fn sift(
        &self,
        beneath: &Values,
        layer: Values,
        is_premium: bool,
    ) -> (Values, Values) {
        let (mut good, mut bad) = (Values::new(), Values::new());
        for (key, value) in layer {
            match self.check(beneath, &key, &value, is_premium) {
                Ok(value) => good.insert(key, value),
                Err(why) => bad.insert(key, why),
            };
        }
        // Clashes are looked for in the result, so that a layer can swap two keys.
        while let Some((key, why)) = clash(beneath, &good) {
            good.remove(&key);
            bad.insert(key, why);
        }
        (good, bad)
    }

    fn check(
        &self,
        known: &Values,
        key: &str,
        value: &str,
        is_premium: bool,
    ) -> Result<String, String> {
        let value = match value.trim().to_lowercase() {
            yes if yes == "true" => "on".into(),
            no if no == "false" => "off".into(),
            other => other,
        };
        if !known.contains_key(key) {
            return Err(format!("there is no preference {key}"));
        } else if key.starts_with(KEYS) {
            let is_key = |word: &str| word.chars().count() == 1 && !word.contains(char::is_control);
            let is_sound = !value.is_empty() && value.split_whitespace().all(is_key);
            return if is_sound {
                Ok(value)
            } else {
                Err(format!("{key} must be characters, as in \"w k\""))
            };
        }
        let options = self.options(key);
        match options.iter().find(|(name, _)| *name == value) {
            Some((_, true)) if !is_premium => Err(format!("the {key} {value} needs premium")),
            Some(_) => Ok(value),
            None => {
                let names: Vec<_> = options.iter().map(|&(name, _)| name).collect();
                Err(format!("{key} cannot be {value:?}; it is one of {}", names.join(", ")))
            }
        }
    }
}

/// A binding in `layer` that shares a key with another, and what to say about it.
fn clash(beneath: &Values, layer: &Values) -> Option<(String, String)> {
    let is_binding = |(key, _): &(&String, &String)| key.starts_with(KEYS);
    let changed =
        layer.iter().filter(is_binding).filter(|&(key, value)| beneath.get(key) != Some(value));
    changed.into_iter().find_map(|(key, keys)| {
        let mut others = beneath.iter().filter(is_binding).filter(|(other, _)| *other != key);
        others.find_map(|(other, default)| {
            let taken = layer.get(other).unwrap_or(default);
            let shared = keys
                .split_whitespace()
                .find(|it| taken.split_whitespace().any(|key| key == *it))?;
            Some((key.clone(), format!("{shared} is already the key for {}", &other[KEYS.len()..])))
        })
    })
}
