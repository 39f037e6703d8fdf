//! Finds out whether a terminal can show images, and how many pixels its cells have.
//!
//! Helo asks three questions that any terminal can safely ignore, and never waits for the answers.
//! It does not send kitty's own query, which some terminals print and tmux makes its title.

use std::mem;

use ratatui::layout::Size;

use super::{Reply, WindowSize, escape};
use crate::gfx::render::Protocol;
use crate::tui::{GraphicsChoice, ImageSupport};

/// The smallest and the largest cell that is believed, in pixels. A remote client can claim any.
const MIN_CELL_SIZE: (i32, i32) = (4, 8);
const MAX_CELL_SIZE: (i32, i32) = (64, 128);
/// A window with more pixels than this gets half blocks. A 5K screen has 14.7 million.
const MAX_WINDOW_PIXELS: i64 = 16_000_000;

/// Terminals that are chosen a protocol by the start of their name. Any other gets sixel if it says
/// that it has that.
const KNOWN_TERMINALS: [(&str, Option<Protocol>); 7] = [
    ("kitty", Some(Protocol::Kitty)),
    ("ghostty", Some(Protocol::Kitty)),
    ("iterm2", Some(Protocol::Iterm)),
    // It has kitty's protocol too, but puts some placements in the wrong place.
    ("wezterm", Some(Protocol::Iterm)),
    // These may claim sixel whatever the terminal outside them has.
    ("tmux", None),
    ("screen", None),
    ("zellij", None),
];

/// What is known of one terminal so far.
#[derive(Default)]
pub struct Detection {
    /// False if the terminal is known not to be worth asking.
    may_ask: bool,
    has_asked: bool,
    /// True if the size of a cell may have changed since the terminal was last asked for it.
    is_cell_size_stale: bool,
    /// The terminal's name and version, in lower case.
    name: String,
    has_sixel: bool,
    has_raised_colour_limit: bool,
    window: WindowSize,
    cell_size: Option<(i32, i32)>,
}

impl Detection {
    pub fn new(may_ask: bool) -> Self {
        // The Windows console would deliver the replies as key presses.
        Self { may_ask: may_ask && cfg!(unix), ..Self::default() }
    }

    /// Returns the requests to send now. There are usually none.
    pub fn requests(&mut self, choice: GraphicsChoice) -> String {
        let mut requests = String::new();
        if !self.may_ask || choice == GraphicsChoice::NoImages {
            return requests;
        }

        if choice == GraphicsChoice::Auto && !self.has_asked {
            self.has_asked = true;
            self.is_cell_size_stale = false;
            return [escape::REQUEST_NAME, escape::REQUEST_CELL_SIZE, escape::REQUEST_ATTRIBUTES]
                .concat();
        }
        let needs_cell_size = match choice {
            GraphicsChoice::Named(_) => self.window.cell_size().is_none(),
            _ => self.protocol().is_some(),
        };
        if needs_cell_size && mem::take(&mut self.is_cell_size_stale) {
            requests += escape::REQUEST_CELL_SIZE;
        }
        // As a VT340, xterm starts with only 16 colours for images.
        if self.name.starts_with("xterm(") && self.has_sixel && !self.has_raised_colour_limit {
            self.has_raised_colour_limit = true;
            requests += escape::USE_256_SIXEL_COLOURS;
        }
        requests
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Name(name) => self.name = name.to_lowercase(),
            Reply::Attributes { has_sixel } => self.has_sixel = has_sixel,
            Reply::CellSize(size) => self.cell_size = believable(size).or(self.cell_size),
            Reply::Status => {}
        }
    }

    /// Records the window's size. A new font shows only as a change in that.
    pub fn resize(&mut self, window: WindowSize) {
        // The terminal's own answer is more exact, because the window's pixels may include a
        // margin. So it is kept unless the window suggests that the cells have changed.
        let from_window = window.cell_size().and_then(believable);
        if from_window.is_some() && window.cell_size() != self.window.cell_size() {
            self.cell_size = from_window;
        }
        self.window = window;
        self.is_cell_size_stale = true;
    }

    /// Returns what the app needs to know.
    pub fn support(&self) -> ImageSupport {
        let Size { width, height } = self.window.cells;
        let (cell_width, cell_height) = self.cell_size.unwrap_or(ImageSupport::DEFAULT_CELL_SIZE);
        let pixels = i64::from(width) * i64::from(height) * i64::from(cell_width * cell_height);
        ImageSupport {
            protocol: self.protocol(),
            cell_size: self.cell_size,
            is_ruled_out: pixels > MAX_WINDOW_PIXELS,
        }
    }

    fn protocol(&self) -> Option<Protocol> {
        match KNOWN_TERMINALS.iter().find(|(name, _)| self.name.starts_with(name)) {
            _ if !self.has_asked => None,
            Some(&(_, protocol)) => protocol,
            None => self.has_sixel.then_some(Protocol::Sixel),
        }
    }
}

fn believable((width, height): (i32, i32)) -> Option<(i32, i32)> {
    let is_believable = (MIN_CELL_SIZE.0..=MAX_CELL_SIZE.0).contains(&width)
        && (MIN_CELL_SIZE.1..=MAX_CELL_SIZE.1).contains(&height);
    is_believable.then_some((width, height))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn window(columns: u16, rows: u16, width: u32, height: u32) -> WindowSize {
        WindowSize { cells: Size::new(columns, rows), pixels: (width, height) }
    }

    fn after_answers(name: &str, has_sixel: bool) -> Detection {
        let mut detection = Detection::new(true);
        detection.resize(window(80, 24, 0, 0));
        detection.requests(GraphicsChoice::Auto);
        detection.receive(Reply::Name(name.into()));
        detection.receive(Reply::CellSize((10, 20)));
        detection.receive(Reply::Attributes { has_sixel });
        detection
    }

    #[test]
    fn the_name_decides_and_then_the_attributes() {
        for (name, has_sixel, expected) in [
            ("kitty(0.26.5)", false, Some(Protocol::Kitty)),
            ("ghostty 1.1.0", false, Some(Protocol::Kitty)),
            ("iTerm2 3.5.4", true, Some(Protocol::Iterm)),
            ("WezTerm 20240203", true, Some(Protocol::Iterm)),
            ("XTerm(379)", true, Some(Protocol::Sixel)),
            ("XTerm(379)", false, None),
            ("", true, Some(Protocol::Sixel)),
            ("tmux 3.4", true, None),
            ("VTE(7600)", false, None),
        ] {
            assert_eq!(after_answers(name, has_sixel).support().protocol, expected, "{name}");
        }
    }

    #[test]
    fn a_named_protocol_asks_only_for_a_cell_size_that_the_window_does_not_give() {
        let named = GraphicsChoice::Named(Protocol::Sixel);
        let mut detection = Detection::new(true);
        detection.resize(window(80, 24, 800, 480));
        assert_eq!(detection.requests(named), "");
        detection.resize(window(80, 24, 0, 0));
        assert_eq!(detection.requests(named), escape::REQUEST_CELL_SIZE);
        assert_eq!(detection.requests(named), "");
    }

    #[test]
    fn a_new_font_changes_the_cell_size_at_once() {
        let mut detection = after_answers("kitty", false);
        detection.resize(window(66, 20, 800, 480));
        assert_eq!(detection.support().cell_size, Some((12, 24)));
        assert_eq!(detection.requests(GraphicsChoice::Auto), escape::REQUEST_CELL_SIZE);
    }

    #[test]
    fn absurd_sizes_are_ignored_and_a_huge_window_gets_no_images() {
        let mut detection = after_answers("kitty", false);
        for size in [(0, 0), (-10, 20), (10, 1_000_000)] {
            detection.receive(Reply::CellSize(size));
        }
        detection.resize(window(80, 24, u32::MAX, u32::MAX));
        assert_eq!(detection.support().cell_size, Some((10, 20)));

        assert!(!detection.support().is_ruled_out);
        detection.resize(window(1_000, 400, 0, 0));
        assert!(detection.support().is_ruled_out);
    }
}
