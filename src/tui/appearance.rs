//! The preferences that are in force, adjusted to what the player's terminal can show.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::Key;
use super::commands::Binding;
use super::preferences::{KEY_PREFIX, PreferenceSources, Values};
use super::terminal::{ColourDepth, GraphicsChoice, ImageMode, ImageSupport, TerminalCaps};
use super::theme::Theme;
use crate::gfx::backdrops::{BACKDROPS, Backdrop};
use crate::gfx::render::Protocol;
use crate::gfx::tile::{CHARACTERS, Tile};
use crate::store::PlayerData;

/// How tiles are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    /// As sprites, in images or in half blocks.
    Pixel,
    Emoji,
    Ascii,
}

/// The player's preferences, with the theme, tiles and pictures that they lead to on this terminal.
pub struct Appearance {
    pub terminal: TerminalCaps,
    /// The value of every preference, including those that have their defaults.
    pub preferences: Values,
    /// The chosen tile set, or ASCII if the terminal cannot show that.
    pub tiles: TileSet,
    pub theme: Theme,
    /// The picture behind the menus, unless the player has chosen to have none.
    pub backdrop: Option<&'static Backdrop>,
    /// The tile that stands for the player.
    pub character: &'static Tile,
    pub(super) image_support: ImageSupport,
}

impl Appearance {
    /// Works out the appearance for the player who has `data`.
    pub fn new(
        sources: &PreferenceSources,
        data: &PlayerData,
        image_support: ImageSupport,
    ) -> Self {
        let terminal = sources.terminal;
        let preferences = sources.resolve(data);
        let chosen = |key: &str| preferences.get(key).map_or("", String::as_str);

        let tiles = match chosen("tiles") {
            "pixel" if terminal.has_unicode && terminal.colours > ColourDepth::None => {
                TileSet::Pixel
            }
            "emoji" if terminal.has_unicode => TileSet::Emoji,
            _ => TileSet::Ascii,
        };
        let theme = theme_for_terminal(sources, chosen("theme"));
        let backdrop = BACKDROPS.iter().find(|backdrop| backdrop.name == chosen("backdrop"));
        let character =
            CHARACTERS.iter().find(|character| character.tile.name == chosen("character"));
        let character = &character.unwrap_or(&CHARACTERS[0]).tile;

        Self { terminal, preferences, tiles, theme, backdrop, character, image_support }
    }

    /// Returns what the player wants pictures drawn with. Only pixel tiles have images.
    pub fn graphics_choice(&self) -> GraphicsChoice {
        match self.preference("graphics") {
            _ if self.tiles != TileSet::Pixel => GraphicsChoice::NoImages,
            "auto" => GraphicsChoice::Auto,
            "kitty" => GraphicsChoice::Named(Protocol::Kitty),
            "sixel" => GraphicsChoice::Named(Protocol::Sixel),
            "iterm" => GraphicsChoice::Named(Protocol::Iterm),
            _ => GraphicsChoice::NoImages,
        }
    }

    /// Returns how pictures are sent as images, or `None` if they are drawn with half blocks.
    pub fn image_mode(&self) -> Option<ImageMode> {
        let ImageSupport { protocol, cell_size, is_ruled_out } = self.image_support;
        match self.graphics_choice() {
            _ if is_ruled_out => None,
            GraphicsChoice::Auto => Some(ImageMode { protocol: protocol?, cell_size: cell_size? }),
            GraphicsChoice::Named(protocol) => Some(ImageMode {
                protocol,
                cell_size: cell_size.unwrap_or(ImageSupport::DEFAULT_CELL_SIZE),
            }),
            GraphicsChoice::NoImages => None,
        }
    }

    /// Returns the size of a cell in pixels, if pictures are sent as images.
    pub fn image_cell_size(&self) -> Option<(i32, i32)> {
        self.image_mode().map(|mode| mode.cell_size)
    }

    /// Returns the value of a preference, or an empty string if there is no such preference.
    pub fn preference(&self, key: &str) -> &str {
        self.preferences.get(key).map_or("", String::as_str)
    }

    /// Returns true if a preference has the value `on`.
    pub fn is_on(&self, key: &str) -> bool {
        self.preference(key) == "on"
    }

    /// Returns the volume, from 0 to 100. It is 0 while sound is off.
    pub fn volume(&self) -> u8 {
        if self.is_on("sound") { self.preference("volume").parse().unwrap_or(0) } else { 0 }
    }

    /// Adjusts the `normal` duration of an animation to the speed that the player prefers. Returns
    /// zero if animation is off.
    pub fn animation_duration(&self, normal: Duration) -> Duration {
        match self.preference("animation") {
            "off" => Duration::ZERO,
            "fast" => normal / 2,
            "slow" => normal * 2,
            _ => normal,
        }
    }

    /// Replaces the characters of each rebindable command with those that the player chose. Arrows
    /// and other special keys are kept.
    pub fn apply_chosen_keys<C>(&self, mut bindings: Vec<Binding<C>>) -> Vec<Binding<C>> {
        let default_keys: Vec<_> = bindings.iter().map(|binding| binding.keys.clone()).collect();
        for binding in &mut bindings {
            if let Some(action) = binding.action {
                binding.keys = self.keys_for(action, &binding.keys).into();
            }
        }

        // A key that the player has chosen is taken from any action that has it only by default.
        let mut chosen_keys: Vec<Key> = Vec::new();
        for (binding, defaults) in bindings.iter().zip(&default_keys) {
            chosen_keys.extend(binding.keys.iter().filter(|key| !defaults.contains(key)));
        }
        if !chosen_keys.is_empty() {
            for (binding, defaults) in bindings.iter_mut().zip(&default_keys) {
                if binding.action.is_some() && binding.keys == *defaults {
                    binding.keys.to_mut().retain(|key| !chosen_keys.contains(key));
                }
            }
        }
        bindings
    }

    /// Returns an action's arrows, then the player's characters for it, then its other keys. The
    /// order matters, because the key bar shows only the first key.
    fn keys_for(&self, action: &str, default_keys: &[Key]) -> Vec<Key> {
        let mut keys = Vec::with_capacity(default_keys.len());
        for &key in default_keys {
            if key.is_arrow() {
                keys.push(key);
            }
        }
        for symbol in self.preference(&[KEY_PREFIX, action].concat()).chars() {
            if !symbol.is_whitespace() {
                keys.push(Key::Char(symbol));
            }
        }
        for &key in default_keys {
            if !key.is_arrow() && !matches!(key, Key::Char(_)) {
                keys.push(key);
            }
        }
        keys
    }

    /// Converts a finished frame to ASCII if the terminal cannot show Unicode. Doing this at the
    /// end means that no screen has to handle that case itself.
    pub fn replace_unsupported_symbols(&self, buffer: &mut Buffer) {
        if self.terminal.has_unicode {
            return;
        }
        for cell in &mut buffer.content {
            if !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or(' ', nearest_ascii));
            }
        }
    }
}

/// Returns the theme called `name`, or the nearest to it that the terminal can show. A player's own
/// theme takes the place of a built-in one that has the same name.
fn theme_for_terminal(sources: &PreferenceSources, name: &str) -> Theme {
    let colours = sources.terminal.colours;
    let custom = sources.custom_themes.iter().find(|(custom_name, _)| custom_name == name);
    let mut theme = match (colours, custom) {
        (ColourDepth::None, _) => Theme::monochrome(),
        (_, Some((_, custom))) => custom.clone(),
        (ColourDepth::Ansi, None) if name == "dark" => Theme::dark_16(),
        (_, None) => Theme::built_in(name),
    };
    if colours == ColourDepth::Ansi {
        // No two of the 16 colours are similar enough to make a chequered ground.
        theme.ground[1] = theme.ground[0];
    }
    theme
}

/// Returns the ASCII character that looks most like `symbol`.
fn nearest_ascii(symbol: char) -> char {
    match symbol {
        '─' | '╴' | '╶' | '░' => '-',
        '│' | '╵' | '╷' => '|',
        // The rest of the box-drawing characters, such as corners and junctions.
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
