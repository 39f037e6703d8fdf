//! The flags that choose between text mode and the full screen, and change how the screen looks.

use std::collections::BTreeMap;

use clap::{Args, ValueEnum};

use crate::host::Client;
use crate::text::OutputStyle;
use crate::tui::{ColourDepth, PreferenceSources, TerminalCaps};

// The flags under "Display" in the help.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Use text mode, which is the default if input or output is not a terminal
    #[arg(long)]
    text: bool,
    /// Use text mode, and print one JSON object per line
    #[arg(long, conflicts_with = "quiet")]
    json: bool,
    /// Use text mode, and print only the result line
    #[arg(short, long)]
    quiet: bool,
    /// The set of tiles to draw the game with
    #[arg(long, value_name = "SET", ignore_case = true)]
    tiles: Option<TileSet>,
    /// How to draw pixel tiles and pictures [default: images if the terminal has them]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    graphics: Option<Graphics>,
    /// How many colours to use [default: what the terminal says it has]
    #[arg(long, alias = "colour", value_name = "DEPTH", ignore_case = true)]
    color: Option<ColourChoice>,
    /// Do not capture the mouse, so that you can select text with it
    #[arg(long)]
    no_mouse: bool,
    /// Turn off sound and music
    #[arg(long)]
    mute: bool,
}

/// The values of `--tiles`. Their names are also the values of the `tiles` preference.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TileSet {
    Pixel,
    Emoji,
    Ascii,
}

/// The values of `--graphics`. Their names are also the values of the `graphics` preference.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Graphics {
    Auto,
    Kitty,
    Sixel,
    Iterm,
    Blocks,
}

/// The values of `--color`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ColourChoice {
    Auto,
    Always,
    #[value(aliases = ["true", "24bit"])]
    Truecolor,
    #[value(name = "256")]
    Indexed,
    #[value(name = "16")]
    Ansi,
    #[value(alias = "none")]
    Never,
}

impl DisplayArgs {
    /// Returns the output style if text mode is to be used, or `None` for the full screen.
    pub fn text_style(&self, client: &Client) -> Option<OutputStyle> {
        if self.json {
            Some(OutputStyle::Json)
        } else if self.quiet {
            Some(OutputStyle::Quiet)
        } else if self.text || !client.supports_full_screen() {
            Some(OutputStyle::Plain)
        } else {
            None
        }
    }

    /// Returns true if one of the flags asks for text mode.
    pub fn asks_for_text(&self) -> bool {
        self.text || self.json || self.quiet
    }

    /// Adds these flags, and what the client's terminal can show, to the machine's preferences.
    pub fn apply_to(&self, sources: PreferenceSources, client: &Client) -> PreferenceSources {
        let terminal = TerminalCaps {
            colours: self.colour_depth(client),
            has_unicode: client.supports_utf8(),
            may_have_images: client.may_have_images(),
        };
        sources.for_player(terminal, self.preference_overrides())
    }

    fn colour_depth(&self, client: &Client) -> ColourDepth {
        match self.color.unwrap_or(ColourChoice::Auto) {
            ColourChoice::Auto if client.wants_no_colour() => ColourDepth::None,
            ColourChoice::Auto => client.colours(),
            ColourChoice::Always => client.colours().max(ColourDepth::Ansi),
            ColourChoice::Truecolor => ColourDepth::True,
            ColourChoice::Indexed => ColourDepth::Indexed,
            ColourChoice::Ansi => ColourDepth::Ansi,
            ColourChoice::Never => ColourDepth::None,
        }
    }

    /// Returns the preferences that these flags set, with the keys and values of `config.toml`.
    fn preference_overrides(&self) -> BTreeMap<String, String> {
        let mut overrides = BTreeMap::new();
        if let Some(tiles) = self.tiles.and_then(|tiles| tiles.to_possible_value()) {
            overrides.insert("tiles".into(), tiles.get_name().into());
        }
        if let Some(graphics) = self.graphics.and_then(|graphics| graphics.to_possible_value()) {
            overrides.insert("graphics".into(), graphics.get_name().into());
        }
        if self.no_mouse {
            overrides.insert("mouse".into(), "off".into());
        }
        if self.mute {
            overrides.insert("sound".into(), "off".into());
        }
        overrides
    }
}
