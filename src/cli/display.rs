//! The flags that choose a front end and its look.

use clap::{Args, ValueEnum};

use crate::host::Client;
use crate::text::Style;
use crate::tui::{Colours, PreferenceSources, TerminalCaps};

// Which front end to use, and how it should look. Clap would show a doc comment here as help.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Display")]
pub struct Display {
    /// Use text mode, as when input or output is not a terminal
    #[arg(long)]
    text: bool,
    /// Use text mode, and print one JSON object a line
    #[arg(long, conflicts_with = "quiet")]
    json: bool,
    /// Use text mode, and print only the result line
    #[arg(short, long)]
    quiet: bool,
    /// How to draw things
    #[arg(long, value_name = "SET", ignore_case = true)]
    tiles: Option<Tiles>,
    /// How many colours to use [default: what the terminal says it has]
    #[arg(long, alias = "colour", value_name = "DEPTH", ignore_case = true)]
    color: Option<Color>,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
    /// Make no sound
    #[arg(long)]
    mute: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Tiles {
    Pixel,
    Emoji,
    Ascii,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Color {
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

impl Display {
    /// The style of text mode, or `None` for the full screen.
    pub fn text_style(&self, client: &Client) -> Option<Style> {
        match self {
            Self { json: true, .. } => Some(Style::Json),
            Self { quiet: true, .. } => Some(Style::Quiet),
            _ => (self.text || !client.has_screen()).then_some(Style::Plain),
        }
    }

    pub fn asks_for_text(&self) -> bool {
        self.text || self.json || self.quiet
    }

    fn terminal(&self, client: &Client) -> TerminalCaps {
        let colours = match self.color.unwrap_or(Color::Auto) {
            Color::Auto if client.refuses_colour() => Colours::None,
            Color::Auto => client.colours(),
            Color::Always => client.colours().max(Colours::Ansi),
            Color::Truecolor => Colours::True,
            Color::Indexed => Colours::Indexed,
            Color::Ansi => Colours::Ansi,
            Color::Never => Colours::None,
        };
        TerminalCaps { colours, has_unicode: client.speaks_utf8() }
    }

    /// The machine's wardrobe, fitted to one terminal and these flags.
    pub fn fit(&self, preference_sources: PreferenceSources, client: &Client) -> PreferenceSources {
        let tiles = self
            .tiles
            .and_then(|tiles| Some(("tiles".into(), tiles.to_possible_value()?.get_name().into())));
        let switches =
            [("mouse", self.no_mouse), ("sound", self.mute)].into_iter().filter(|it| it.1);
        let flags = tiles.into_iter().chain(switches.map(|(key, _)| (key.into(), "off".into())));
        preference_sources.fitted(self.terminal(client), flags.collect())
    }
}
