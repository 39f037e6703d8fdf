//! The renderers, which turn scenes into what a terminal can show.
//!
//! Without images, [`blocks`] draws each scene straight into the frame's cells.
//!
//! With images, the scenes of a frame are collected in an [`ImageLayer`], which also tracks the
//! cells that text has since covered. An [`ImagePainter`] compares that with what the terminal is
//! showing, and sends the difference in one of two ways:
//!
//! - [`kitty`] uploads each sprite once, and after that only moves it.
//! - [`patches`] paints the cells that have changed, and encodes them as [`sixel`] or as PNG.
//!
//! A [`GifRecorder`] turns the same layers into an animated file.

mod blocks;
mod cache;
mod gif;
mod indexed;
mod kitty;
mod layer;
mod patches;
mod sixel;
#[cfg(test)]
mod tests;

use std::fmt::Write;

pub use blocks::{BlockStyle, draw_with_blocks};
pub use gif::GifRecorder;
use kitty::KittyPainter;
pub use layer::ImageLayer;
use patches::{PatchFormat, PatchPainter};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

/// A way of sending images to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    /// The inline images of iTerm2.
    Iterm,
}

/// What has to be sent to a terminal to bring its images up to date.
#[derive(Default)]
pub struct ImageUpdate {
    /// Cells whose text must be painted again first, even if it has not changed. That erases the
    /// old image there.
    pub stale_cells: Vec<Rect>,
    /// The escape sequences to send after the text. They leave the cursor anywhere.
    pub output: String,
}

/// Remembers which images one terminal is showing.
pub struct ImagePainter(Painter);

enum Painter {
    Kitty(KittyPainter),
    Patches(PatchPainter),
}

impl ImagePainter {
    /// Makes a painter for a terminal whose screen has just been cleared. The size of the window
    /// and of its cells must not change while the painter is in use.
    pub fn new(protocol: Protocol) -> Self {
        Self(match protocol {
            Protocol::Kitty => Painter::Kitty(KittyPainter::default()),
            Protocol::Sixel => Painter::Patches(PatchPainter::new(PatchFormat::Sixel)),
            Protocol::Iterm => Painter::Patches(PatchPainter::new(PatchFormat::Png)),
        })
    }

    /// Returns what turns the last frame's images into `layer`. `text` is the new frame's cells.
    /// `is_fleeting` is true for a frame of a real-time game, which is not worth keeping for
    /// others.
    pub fn paint(&mut self, layer: &ImageLayer, text: &Buffer, is_fleeting: bool) -> ImageUpdate {
        match &mut self.0 {
            Painter::Kitty(kitty) => {
                ImageUpdate { stale_cells: Vec::new(), output: kitty.paint(layer) }
            }
            Painter::Patches(patches) => patches.paint(layer, text, is_fleeting),
        }
    }

    /// Returns what must be sent, besides clearing the screen, to leave no image in the terminal.
    pub fn remove_images(self) -> String {
        match self.0 {
            Painter::Kitty(kitty) => kitty.remove_images(),
            Painter::Patches(_) => String::new(),
        }
    }
}

/// Writes the sequence that moves the cursor to `cell`, which is where the next image goes.
fn move_cursor(output: &mut String, cell: Position) {
    // Writing to a `String` cannot fail.
    _ = write!(output, "\x1b[{};{}H", cell.y + 1, cell.x + 1);
}
