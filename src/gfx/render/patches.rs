//! Draws images as *patches*, for sixel and iTerm2.
//!
//! In those protocols an image becomes part of the screen, as text does, and cannot be moved. So
//! this finds the cells whose picture has changed, and sends a new image for each rectangle of
//! them.

use std::fmt::Write;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::cache::{self, Encoded};
use super::indexed::IndexedImage;
use super::{ImageLayer, ImageUpdate, move_cursor, sixel};
use crate::gfx::pixmap::Pixmap;
use crate::gfx::sprite::hash_of;
use crate::gfx::{Bounds, merge_cells};

/// The most pixels that a patch has each way. Xterm cuts off an image at 1,000.
const MAX_PATCH_SIDE: i32 = 960;
/// If more patches than this have changed, everything is sent instead. Terminals take much longer
/// over many small images than over one large one.
const MAX_PATCHES: usize = 24;

#[derive(Clone, Copy, Hash)]
pub enum PatchFormat {
    Sixel,
    /// A PNG file, sent as an inline image of iTerm2.
    Png,
}

pub struct PatchPainter {
    format: PatchFormat,
    /// For each cell, a hash of the picture that the terminal shows there, or `None` if it has
    /// none. Hashes take far less memory than the pixels would.
    shown: Vec<Option<u64>>,
}

impl PatchPainter {
    pub fn new(format: PatchFormat) -> Self {
        Self { format, shown: Vec::new() }
    }

    pub fn paint(&mut self, layer: &ImageLayer, text: &Buffer, is_fleeting: bool) -> ImageUpdate {
        // An image that touches the last row would scroll the screen.
        let usable = Rect { height: layer.window.height.saturating_sub(1), ..layer.window };
        let wanted = hash_cells(layer, text, usable);
        self.shown.resize(wanted.len(), None);

        let has_picture = |cell: Position| wanted[layer.index_of(cell)].is_some();
        let has_changed = |cell: Position| {
            let index = layer.index_of(cell);
            wanted[index] != self.shown[index]
        };
        let mut changed = merge_cells(usable, |cell| has_picture(cell) && has_changed(cell));
        if changed.len() > MAX_PATCHES {
            let surrounding = changed.iter().copied().reduce(Rect::union).unwrap_or_default();
            changed = merge_cells(surrounding, has_picture);
        }

        let stale_cells = merge_cells(usable, |cell| !has_picture(cell) && has_changed(cell));
        let mut update = ImageUpdate { stale_cells, output: String::new() };
        for patch in changed.into_iter().flat_map(|cells| split(cells, layer.cell_size())) {
            let encode = || self.encode(layer, patch);
            let image = if is_fleeting {
                Arc::new(encode())
            } else {
                let hashes: Vec<_> =
                    patch.positions().map(|cell| wanted[layer.index_of(cell)]).collect();
                cache::get_or_encode(
                    hash_of(&(self.format, layer.cell_size(), patch, hashes)),
                    encode,
                )
            };

            // The old image would show through the new one.
            if image.has_transparency {
                update.stale_cells.push(patch);
            }
            move_cursor(&mut update.output, patch.as_position());
            update.output += &image.text;
        }
        self.shown = wanted;
        update
    }

    /// Paints the cells of `patch`, and returns the escape sequence that draws them at the cursor.
    fn encode(&self, layer: &ImageLayer, patch: Rect) -> Encoded {
        let mut pixmap = Pixmap::new(Bounds::of_cells(patch, layer.cell_size()));
        layer.paint(&mut pixmap, patch);

        let image = IndexedImage::new(&pixmap);
        let text = match self.format {
            PatchFormat::Sixel => sixel::encode(&image),
            PatchFormat::Png => iterm_sequence(&image.to_base64_png(), patch),
        };
        Encoded { text, has_transparency: pixmap.has_transparency() }
    }
}

/// Returns a hash for each cell in which a shape shows, of all that decides how the cell looks.
fn hash_cells(layer: &ImageLayer, text: &Buffer, usable: Rect) -> Vec<Option<u64>> {
    let mut hashes = vec![None; text.content.len()];
    for (index, shape) in layer.shapes.iter().enumerate() {
        let texture_hash = hash_of(&(&shape.texture, shape.origin));
        let shape_hash = hash_of(&(texture_hash, shape.bounds));

        for cell in layer.cells_of(shape).intersection(usable).positions() {
            if !layer.shows(index, cell) {
                continue;
            }
            // Where a shape fills a cell, it does not matter how far beyond the cell it goes.
            let pixels = Bounds::of_cells(Rect::new(cell.x, cell.y, 1, 1), layer.cell_size());
            let fills_cell = shape.bounds.intersection(pixels) == pixels;

            // A new background makes the text painter erase the cell, so that is a change too.
            let hash = &mut hashes[layer.index_of(cell)];
            let below = hash.unwrap_or_else(|| hash_of(&text[cell].bg));
            *hash = Some(combine(below, if fills_cell { texture_hash } else { shape_hash }));
        }
    }
    hashes
}

/// Combines two hashes into one that depends on their order. This runs for every cell of every
/// shape, where hashing them properly would be too slow.
fn combine(first: u64, second: u64) -> u64 {
    (first.rotate_left(23) ^ second).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Cuts `cells` into patches of at most [`MAX_PATCH_SIDE`].
fn split(cells: Rect, (cell_width, cell_height): (i32, i32)) -> Vec<Rect> {
    let columns = (MAX_PATCH_SIDE / cell_width) as u16;
    let rows = (MAX_PATCH_SIDE / cell_height) as u16;
    let mut patches = Vec::new();
    for y in (cells.top()..cells.bottom()).step_by(rows.into()) {
        for x in (cells.left()..cells.right()).step_by(columns.into()) {
            patches.push(Rect::new(x, y, columns, rows).intersection(cells));
        }
    }
    patches
}

/// Returns the escape sequence with which iTerm2 stretches a PNG file over the cells of `patch`.
fn iterm_sequence(base64_png: &str, patch: Rect) -> String {
    let file_size = base64_png.trim_end_matches('=').len() * 3 / 4;
    let mut sequence = format!("\x1b]1337;File=inline=1;size={file_size};preserveAspectRatio=0");
    // Writing to a `String` cannot fail.
    _ = write!(sequence, ";width={};height={}:{base64_png}\x07", patch.width, patch.height);
    sequence
}
