//! How the screens look: the player's preferences, as far as the terminal can show them.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::Key;
use super::commands::Binding;
use super::preferences::{KEYS, PreferenceSources, Values};
use super::terminal::{Colours, TerminalCaps};
use super::theme::Theme;
use crate::gfx::backdrops::{BACKDROPS, Backdrop};
use crate::gfx::tile::{CHARACTERS, Tile};
use crate::store::PlayerData;

/// How tiles are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    Pixel,
    Emoji,
    Ascii,
}

/// The player's preferences, as far as the terminal can honour them.
pub struct Appearance {
    pub terminal: TerminalCaps,
    pub preferences: Values,
    pub tiles: TileSet,
    pub theme: Theme,
    pub backdrop: Option<&'static Backdrop>,
    pub character: &'static Tile,
}

impl Appearance {
    pub fn new(preference_sources: &PreferenceSources, data: &PlayerData) -> Self {
        let (terminal, preferences) =
            (preference_sources.terminal, preference_sources.resolve(data));
        let chosen = |key: &str| preferences.get(key).map_or("", String::as_str);
        let tiles = match chosen("tiles") {
            "pixel" if terminal.has_unicode && terminal.colours > Colours::None => TileSet::Pixel,
            "emoji" if terminal.has_unicode => TileSet::Emoji,
            _ => TileSet::Ascii,
        };
        let own = preference_sources.themes.iter().find(|(name, _)| name == chosen("theme"));
        let mut theme = match (terminal.colours, own) {
            (Colours::None, _) => Theme::monochrome(),
            (_, Some((_, own))) => own.clone(),
            (Colours::Ansi, None) if chosen("theme") == "dark" => Theme::dark_16(),
            (_, None) => Theme::built_in(chosen("theme")),
        };
        if terminal.colours == Colours::Ansi {
            // Sixteen colours have no two shades near enough for a chequer.
            theme.ground[1] = theme.ground[0];
        }
        let backdrop = BACKDROPS.iter().find(|it| it.name == chosen("backdrop"));
        let character = &CHARACTERS
            .iter()
            .find(|it| it.name == chosen("character"))
            .unwrap_or(&CHARACTERS[0])
            .tile;
        Self { terminal, preferences, tiles, theme, backdrop, character }
    }

    pub fn preference(&self, key: &str) -> &str {
        self.preferences.get(key).map_or("", String::as_str)
    }

    /// From 0, which is silence, to 100.
    pub fn volume(&self) -> u8 {
        if self.preference("sound") == "on" {
            self.preference("volume").parse().unwrap_or(0)
        } else {
            0
        }
    }

    /// How long an animation takes that would `usually` take so long. Zero means that it is off.
    pub fn animated(&self, usually: Duration) -> Duration {
        match self.preference("animation") {
            "off" => Duration::ZERO,
            "fast" => usually / 2,
            "slow" => usually * 2,
            _ => usually,
        }
    }

    /// Gives `bindings` the characters that the player chose. Arrows and other keys stay.
    pub fn rebind<C>(&self, mut bindings: Vec<Binding<C>>) -> Vec<Binding<C>> {
        for binding in &mut bindings {
            let Some(action) = binding.action else { continue };
            let chosen = self
                .preference(&format!("{KEYS}{action}"))
                .chars()
                .filter(|it| !it.is_whitespace());
            let (arrows, others) =
                binding.keys.iter().partition::<Vec<Key>, _>(|key| key.is_arrow());
            let fixed = others.into_iter().filter(|key| !matches!(key, Key::Char(_)));
            binding.keys = arrows.into_iter().chain(chosen.map(Key::Char)).chain(fixed).collect();
        }
        bindings
    }

    /// Turns a finished frame to ASCII if need be, so that no screen has to think of it.
    pub fn make_showable(&self, buffer: &mut Buffer) {
        if !self.terminal.has_unicode {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', likeness));
            }
        }
    }
}

fn likeness(symbol: char) -> char {
    match symbol {
        '─' | '╴' | '╶' | '░' => '-',
        '│' | '╵' | '╷' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '█' | '■' => '#',
        '▀' => '"',
        '▄' => ',',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '★' | '●' | '◆' => '*',
        '○' => 'o',
        '☆' | '·' | '…' => '.',
        _ => '?',
    }
}
