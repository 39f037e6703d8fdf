//! One row of a screen's table of commands.

use std::borrow::Cow;

use super::Key;
use crate::play::Account;

/// A command, the label of its button, and the keys that give it.
#[derive(Clone)]
pub struct Binding<C> {
    pub command: C,
    pub label: &'static str,
    pub keys: Cow<'static, [Key]>,
    /// Its name in the preferences, if the player may choose its keys.
    pub action: Option<&'static str>,
    /// What the key bar calls it, if it is shown there. Neighbours with the same word share a place.
    pub hint: Option<&'static str>,
    /// Whether the player has what it takes. If not, it has no button and no key.
    is_open_to: fn(&Account) -> bool,
}

pub fn bind<C>(command: C, label: &'static str, keys: &'static [Key]) -> Binding<C> {
    Binding { command, label, keys: keys.into(), action: None, hint: None, is_open_to: |_| true }
}

impl<C> Binding<C> {
    /// The same row, for a screen whose commands include this one's.
    pub fn map<D>(self, wrap: impl FnOnce(C) -> D) -> Binding<D> {
        let Self { command, label, keys, action, hint, is_open_to } = self;
        Binding { command: wrap(command), label, keys, action, hint, is_open_to }
    }

    pub fn with_keys(self, keys: &'static [Key]) -> Self {
        Self { keys: keys.into(), ..self }
    }

    pub fn needing_files(self) -> Self {
        Self { is_open_to: |account| account.has_files, ..self }
    }

    pub fn is_open_to(&self, account: &Account) -> bool {
        (self.is_open_to)(account)
    }
    pub fn named(self, action: &'static str) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn hinted(self, word: &'static str) -> Self {
        Self { hint: Some(word), ..self }
    }
}

/// The keys and the word of each place in the key bar.
pub fn hints<C>(bindings: &[Binding<C>]) -> Vec<(String, &'static str)> {
    let place = |group: &[Binding<C>]| {
        let keys: Vec<_> = group.iter().filter_map(|it| it.keys.first()).collect();
        let between = if keys.iter().all(|key| key.is_arrow()) { "" } else { "/" };
        let names: Vec<_> = keys.iter().map(ToString::to_string).collect();
        Some((names.join(between), group[0].hint.filter(|_| !keys.is_empty())?))
    };
    bindings.chunk_by(|a, b| a.hint == b.hint).filter_map(place).collect()
}

/// Each action whose keys may be chosen, with its usual characters.
pub fn actions<C>(bindings: &[Binding<C>]) -> Vec<(&'static str, String)> {
    let characters = |it: &Binding<C>| {
        let keys = it.keys.iter().filter(|key| matches!(key, Key::Char(_)));
        keys.map(Key::to_string).collect::<Vec<_>>().join(" ")
    };
    bindings.iter().filter_map(|it| Some((it.action?, characters(it)))).collect()
}

/// Each label with all its keys, for the help.
pub fn controls<C>(bindings: &[Binding<C>]) -> Vec<(&'static str, String)> {
    let described = bindings.iter().filter(|it| !it.keys.is_empty() && !it.label.is_empty());
    let keys = |it: &Binding<C>| it.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ");
    described.map(|it| (it.label, keys(it))).collect()
}
