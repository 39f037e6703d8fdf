//! Checks the values that a file, a profile or a flag gives for preferences.

use super::{KEY_PREFIX, PreferenceSources, Validated, Values};
use crate::store::Settings;

impl PreferenceSources {
    /// Like [`validate`](Self::validate), for a file. Returns the valid values, and a warning with
    /// the line number for each invalid one.
    pub(in crate::tui) fn validate_file(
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
    pub(in crate::tui) fn validate(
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
