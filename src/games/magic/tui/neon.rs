//! The shapes and the colours. No two things differ in colour alone.

use ratatui::style::{Color, Style};

use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;
use crate::tui::Appearance;
use crate::tui::theme::Theme;

pub const WHITE: Color = Color::from_u32(0xffffff);

pub const GHOST: Color = Color::from_u32(0x5f5f87);
pub const GRID: Color = Color::from_u32(0x301860);

pub struct Figure {
    pub name: &'static str,
    pub habit: &'static str,
    pub colour: Color,
    pixels: &'static [&'static str],
    letters: &'static [&'static str],
}

impl Figure {
    pub fn draw(&self, world_canvas: &mut WorldCanvas, at: Point, colour: Color) {
        world_canvas.shape(at, (self.pixels, self.letters), colour);
    }
}

pub const BREEDS: [Figure; 3] = [
    Figure {
        name: "Easy",
        habit: "plods",
        colour: Color::from_u32(0xff00af),
        pixels: &["##", "##"],
        letters: &["o"],
    },
    Figure {
        name: "Medium",
        habit: "weaves",
        colour: Color::from_u32(0xaf5fff),
        pixels: &["#.#", ".#.", "#.#"],
        letters: &["><"],
    },
    Figure {
        name: "Hard",
        habit: "lunges",
        colour: Color::from_u32(0xff005f),
        pixels: &[".###.", "#...#", "#.#.#", "#...#", ".###."],
        letters: &["/##\\", "\\##/"],
    },
];

/// The shape for the character that the player chose. The last two are premium, and golden.
pub fn player(look: &Appearance) -> Figure {
    let (pixels, colour): (&[&str], _) = match look.preference("character") {
        "scout" => (&[".#.", "###", ".#."], 0x00ffff),
        "robot" => (&["###", "#.#", "###"], 0x00ffff),
        "knight" => (&["..#..", ".###.", "##.##", ".###.", "..#.."], 0xffd700),
        "cat" => (&["#.#", "###", ".#."], 0xffd700),
        _ => (&[".#.", "###", "###"], 0x00ffff),
    };
    Figure {
        name: "You",
        habit: "stay alive",
        colour: Color::from_u32(colour),
        pixels,
        letters: &["(@)"],
    }
}

pub fn ghost(look: &Appearance) -> Figure {
    Figure { letters: &["(&)"], ..player(look) }
}

pub struct Element {
    pub letter: char,
    pub habit: &'static str,
    pub colour: Color,
}

impl Element {
    /// For its name. Neon cannot be read on a light panel, so it brings its own paper.
    pub fn style(&self, theme: &Theme) -> Style {
        Style::new().fg(self.colour).bg(theme.unseen).bold()
    }
}

pub const POWERS: [Element; 5] = [
    Element { letter: 'F', habit: "a ball that bursts", colour: Color::from_u32(0xff8700) },
    Element { letter: 'E', habit: "stones that spiral out", colour: Color::from_u32(0x87d700) },
    Element { letter: 'W', habit: "a wave that pierces", colour: Color::from_u32(0x0087ff) },
    Element { letter: 'G', habit: "gusts that push back", colour: Color::from_u32(0x87ffd7) },
    Element { letter: 'L', habit: "a bolt that chains", colour: Color::from_u32(0xffff00) },
];
