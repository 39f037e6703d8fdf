//! A screen's table of commands.
//!
//! A screen returns one [`Binding`] for each command that the player can give at the moment:
//!
//! ```text
//! vec![
//!     bind(Command::Save, "Save", &[Key::Enter]).with_hint("save"),
//!     bind(Command::Cancel, "Cancel", &[Key::Esc]).with_hint("cancel"),
//! ]
//! ```
//!
//! The screen's keys, button labels, key bar and help all come from that list, so they always
//! agree.

use std::borrow::Cow;

use super::Key;
use crate::play::Account;

/// One row of the table: a command, the label of its button, and the keys that give it.
#[derive(Clone)]
pub struct Binding<C> {
    pub command: C,
    /// The text on the command's button and in the help. It may be empty if there is no button.
    pub label: &'static str,
    /// Letters are in lower case. The key bar shows only the first key.
    pub keys: Cow<'static, [Key]>,
    /// The command's name in the preferences, if the player may choose its keys.
    pub action: Option<&'static str>,
    /// The word that the key bar shows beside the key, if the command appears there.
    pub hint: Option<&'static str>,
    /// True if the command is only for players who may open files by path.
    needs_file_access: bool,
}

/// Binds `command` to `keys`, and gives its button the text `label`.
pub fn bind<C>(command: C, label: &'static str, keys: &'static [Key]) -> Binding<C> {
    Binding {
        command,
        label,
        keys: keys.into(),
        action: None,
        hint: None,
        needs_file_access: false,
    }
}

/// Binds up to nine commands to the keys 1, 2, 3 and so on, as for the choices of an offer.
pub fn bind_to_numbers<C>(commands: impl IntoIterator<Item = C>) -> Vec<Binding<C>> {
    let bind_to = |(command, digit)| Binding {
        keys: vec![Key::Char(digit)].into(),
        ..bind(command, "", &[])
    };
    commands.into_iter().zip('1'..='9').map(bind_to).collect()
}

impl<C> Binding<C> {
    /// Converts the command to another type, and keeps the rest of the binding.
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Binding<D> {
        let Self { command, label, keys, action, hint, needs_file_access } = self;
        Binding { command: convert(command), label, keys, action, hint, needs_file_access }
    }

    /// Replaces the keys.
    pub fn with_keys(self, keys: &'static [Key]) -> Self {
        Self { keys: keys.into(), ..self }
    }

    /// Shows the command in the key bar, as its first key and `word`. Consecutive bindings with the
    /// same word share one entry, as in `↑↓ choose`.
    pub fn with_hint(self, word: &'static str) -> Self {
        Self { hint: Some(word), ..self }
    }

    /// Lets the player choose the command's keys, with the preference `keys.<action>`.
    pub fn rebindable_as(self, action: &'static str) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Hides the command from players who may not open files by path, such as those on ssh.
    pub fn requiring_file_access(self) -> Self {
        Self { needs_file_access: true, ..self }
    }

    /// Returns true if this player may give the command. If not, it has no button and no key.
    pub fn is_available_to(&self, account: &Account) -> bool {
        !self.needs_file_access || account.has_file_access
    }
}

/// Returns the keys and the word of each entry in the key bar.
pub fn key_bar_entries<C>(bindings: &[Binding<C>]) -> Vec<(String, &'static str)> {
    let mut entries = Vec::new();
    for group in bindings.chunk_by(|left, right| left.hint == right.hint) {
        let Some(word) = group[0].hint else { continue };
        let keys: Vec<_> = group.iter().filter_map(|binding| binding.keys.first()).collect();
        if !keys.is_empty() {
            let separator = if keys.iter().all(|key| key.is_arrow()) { "" } else { "/" };
            entries.push((join_keys(keys, separator), word));
        }
    }
    entries
}

/// Returns the name of each action whose keys the player may choose, with its default keys. Only
/// characters are listed, because the other keys cannot be changed.
pub fn rebindable_actions<C>(bindings: &[Binding<C>]) -> Vec<(&'static str, String)> {
    let mut actions = Vec::new();
    for binding in bindings {
        if let Some(action) = binding.action {
            let characters = binding.keys.iter().filter(|key| matches!(key, Key::Char(_)));
            actions.push((action, join_keys(characters, " ")));
        }
    }
    actions
}

/// Returns the rows of a help page: the label and all the keys of each command that has both.
pub fn help_rows<C>(bindings: &[Binding<C>]) -> Vec<(&'static str, String)> {
    let mut rows = Vec::new();
    for binding in bindings {
        if !binding.keys.is_empty() && !binding.label.is_empty() {
            rows.push((binding.label, join_keys(binding.keys.iter(), " ")));
        }
    }
    rows
}

fn join_keys<'a>(keys: impl IntoIterator<Item = &'a Key>, separator: &str) -> String {
    let names: Vec<_> = keys.into_iter().map(Key::to_string).collect();
    names.join(separator)
}
