//! What the player's terminal can show, and falling back gracefully from the rest.

use ratatui::buffer::Buffer;

use super::theme::Theme;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Ansi,
    Indexed,
    True,
}

/// How the maze is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    Pixel,
    Emoji,
    Ascii,
}

#[derive(Clone, Copy)]
pub struct Look {
    colours: Colours,
    has_unicode: bool,
    tiles: TileSet,
}

impl Look {
    /// The look with the `wanted` tiles, or with ASCII ones if the terminal cannot show those.
    pub fn new(colours: Colours, has_unicode: bool, wanted: TileSet) -> Self {
        let can_show = has_unicode && (colours > Colours::None || wanted == TileSet::Emoji);
        Self { colours, has_unicode, tiles: if can_show { wanted } else { TileSet::Ascii } }
    }

    pub fn colours(&self) -> Colours {
        self.colours
    }

    pub(super) fn has_unicode(&self) -> bool {
        self.has_unicode
    }

    pub(super) fn tiles(&self) -> TileSet {
        self.tiles
    }

    pub(super) fn theme(&self) -> &'static Theme {
        match self.colours {
            Colours::None => &Theme::MONOCHROME,
            Colours::Ansi => &Theme::ANSI,
            Colours::Indexed | Colours::True => &Theme::DUSK,
        }
    }

    /// Turns a finished frame to ASCII if need be, so that no screen has to think of it.
    pub(super) fn make_showable(&self, buffer: &mut Buffer) {
        if !self.has_unicode {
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
        '★' => '*',
        '☆' | '·' | '…' => '.',
        _ => '?',
    }
}
