//! Paints the changed cells of a frame colour by colour, instead of row by row.
//!
//! Setting a colour takes up to 19 bytes, and moving the cursor takes about 7. So this order is
//! much shorter for a frame in which many small things of a few colours have moved.

use std::mem;
use std::ops::Range;

use ratatui::buffer::Buffer;

use super::{Fingerprint, Painter, is_blank};
use crate::host::colour::TermColour;
use crate::tui::is_wide;

/// Some neighbouring cells that can be painted without a change of colour.
struct Run {
    bg: TermColour,
    /// `None` if all the cells are blank, so that any colour will do.
    fg: Option<TermColour>,
    /// Indices into the frame.
    cells: Range<usize>,
}

impl Painter {
    /// Paints the changed cells in both orders, and keeps the output that is shorter.
    pub(super) fn paint_in_shorter_order(&mut self, frame: &Buffer) {
        let Some(mut runs) = self.changed_runs(frame) else {
            return self.paint_changed_cells(frame);
        };
        let earlier_output = mem::take(&mut self.output);
        let start = (self.cursor, self.style);

        runs.sort_by_key(|run| (run.bg, run.fg));
        for index in runs.into_iter().flat_map(|run| run.cells) {
            self.paint_cell(frame.pos_of(index).into(), &frame.content[index]);
        }
        let by_colour = mem::take(&mut self.output);
        let end_by_colour = (self.cursor, self.style);

        (self.cursor, self.style) = start;
        self.paint_changed_cells(frame);
        if by_colour.len() < self.output.len() {
            self.output = by_colour;
            (self.cursor, self.style) = end_by_colour;
        }
        self.output.insert_str(0, &earlier_output);
    }

    /// Returns the cells that have changed, or `None` if there is a wide glyph. That covers two
    /// cells, which must be painted from left to right.
    fn changed_runs(&self, frame: &Buffer) -> Option<Vec<Run>> {
        let mut runs: Vec<Run> = Vec::new();
        for (index, (cell, shown)) in frame.content.iter().zip(&self.shown).enumerate() {
            if shown.is_wide {
                return None;
            }
            if Fingerprint::of(cell) == shown.fingerprint && !shown.is_stale {
                continue;
            }
            if is_wide(cell) {
                return None;
            }

            let bg = TermColour::nearest(cell.bg, self.colour_depth);
            let fg = (!is_blank(cell)).then(|| TermColour::nearest(cell.fg, self.colour_depth));
            if let Some(run) = runs.last_mut()
                && run.cells.end == index
                && run.bg == bg
                && (run.fg == fg || run.fg.is_none() || fg.is_none())
            {
                run.fg = run.fg.or(fg);
                run.cells.end += 1;
            } else {
                runs.push(Run { bg, fg, cells: index..index + 1 });
            }
        }
        Some(runs)
    }
}
