//! A pixmap: a rectangle of pixels that shapes are painted into.

use std::mem;

use ratatui::style::Color;

use super::Bounds;
use super::scene::Shape;

/// Some pixels of a scene or of the window. At first they are all transparent.
pub(super) struct Pixmap {
    pub bounds: Bounds,
    /// Row by row. `None` is transparent.
    pixels: Vec<Option<Color>>,
}

impl Pixmap {
    /// Makes a pixmap for `bounds`, which must not be empty.
    pub fn new(bounds: Bounds) -> Self {
        Self { bounds, pixels: vec![None; (bounds.width * bounds.height) as usize] }
    }

    /// Returns the rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Color>]> {
        self.pixels.chunks(self.bounds.width as usize)
    }

    pub fn has_transparency(&self) -> bool {
        self.pixels.contains(&None)
    }

    /// Returns the smallest part that holds every pixel which differs from `before`'s, with the
    /// other pixels transparent. Both must have the same bounds. Returns `None` if they are equal.
    pub fn changes_since(&self, before: &Self) -> Option<Self> {
        let mut changed: Option<Bounds> = None;
        for (y, (row, old_row)) in (self.bounds.y..).zip(self.rows().zip(before.rows())) {
            let mut pairs = row.iter().zip(old_row);
            if let Some(first) = pairs.clone().position(|(new, old)| new != old) {
                let last = pairs.rposition(|(new, old)| new != old).unwrap_or(first);
                let run =
                    Bounds::new((self.bounds.x + first as i32, y), ((last - first + 1) as i32, 1));
                changed = Some(changed.map_or(run, |changed| changed.union(run)));
            }
        }

        let bounds = changed?;
        let mut pixels = Vec::new();
        for y in bounds.y..bounds.bottom() {
            let start =
                ((y - self.bounds.y) * self.bounds.width + bounds.x - self.bounds.x) as usize;
            for index in start..start + bounds.width as usize {
                pixels.push(
                    self.pixels[index].filter(|_| self.pixels[index] != before.pixels[index]),
                );
            }
        }
        Some(Self { bounds, pixels })
    }

    /// Paints the part of `shape` that is inside `clip`.
    pub fn paint(&mut self, shape: &Shape, clip: Bounds) {
        let Shape { texture, origin: (origin_x, origin_y), .. } = shape;
        let painted = shape.bounds.intersection(clip).intersection(self.bounds);
        if painted.is_empty() {
            return;
        }

        let columns: Vec<_> = (painted.x..painted.right())
            .map(|x| texture.sprite_column(x - origin_x) as usize)
            .collect();
        // Most rows are the same as the one above, in an enlarged sprite or a plain one. So the
        // latest row is kept, both as the sprite has it and as it is painted.
        let mut colours = Vec::new();
        let mut previous_colours = Vec::new();
        let mut coloured_row = None;
        let mut line = Vec::new();
        let mut is_opaque = false;

        for y in painted.y..painted.bottom() {
            let row = texture.sprite_row(y - origin_y);
            if coloured_row != Some(row) {
                coloured_row = Some(row);
                mem::swap(&mut colours, &mut previous_colours);
                texture.colour_row(row, &mut colours);
                if colours != previous_colours {
                    line.clear();
                    line.extend(columns.iter().map(|&column| colours[column]));
                    is_opaque = !line.contains(&None);
                }
            }

            let start = (y - self.bounds.y) * self.bounds.width + painted.x - self.bounds.x;
            let targets = &mut self.pixels[start as usize..][..line.len()];
            if is_opaque {
                targets.copy_from_slice(&line);
                continue;
            }
            for (target, &colour) in targets.iter_mut().zip(&line) {
                if colour.is_some() {
                    *target = colour;
                }
            }
        }
    }
}
