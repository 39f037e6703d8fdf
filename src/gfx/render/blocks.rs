//! Draws a scene with half blocks, which give each cell an upper and a lower pixel.
//!
//! A cell usually holds `▀`, whose foreground is the upper pixel and whose background is the lower.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::gfx::pixmap::Pixmap;
use crate::gfx::scene::{Item, Label, Shape};
use crate::gfx::{Bounds, Scene};

/// Assigning this to a cell is several times faster than calling `set_symbol`.
const UPPER_HALF_BLOCK: Cell = Cell::new("▀");
const LOWER_HALF_BLOCK: Cell = Cell::new("▄");

/// What a terminal has for showing pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum BlockStyle {
    HalfBlocks,
    /// It has colours but no Unicode, so each cell shows its upper pixel as a background.
    WholeCells,
    /// It has no colours, so only the bright pixels are drawn.
    Monochrome,
}

/// Draws `scene` into `buffer`. The scene's cell size must be [`Scene::HALF_BLOCKS`].
pub fn draw_with_blocks(scene: &Scene, buffer: &mut Buffer, style: BlockStyle) {
    let mut shapes = Vec::new();
    for item in &scene.items {
        match item {
            Item::Shape(shape) => shapes.push(shape),
            Item::Label(label) => {
                draw_shapes(&shapes, scene.area, buffer, style);
                shapes.clear();
                write_label(label, scene.area, buffer);
            }
        }
    }
    draw_shapes(&shapes, scene.area, buffer, style);
}

/// Paints `shapes` into one pixmap, and copies that to the cells of the scene's `area`.
fn draw_shapes(shapes: &[&Shape], area: Rect, buffer: &mut Buffer, style: BlockStyle) {
    let Some(bounds) = shapes.iter().map(|shape| shape.bounds).reduce(Bounds::union) else {
        return;
    };
    let cells = bounds.touched_cells(Scene::HALF_BLOCKS);
    let mut pixmap = Pixmap::new(Bounds::of_cells(cells, Scene::HALF_BLOCKS));
    for shape in shapes {
        pixmap.paint(shape, bounds);
    }

    let in_window = Rect { x: area.x + cells.x, y: area.y + cells.y, ..cells };
    let mut pixel_rows = pixmap.rows();
    for row in in_window.intersection(buffer.area).rows() {
        let (Some(uppers), Some(lowers)) = (pixel_rows.next(), pixel_rows.next()) else { break };
        if row.is_empty() {
            break;
        }
        let start = buffer.index_of(row.x, row.y);
        for (x, cell) in buffer.content[start..][..row.width.into()].iter_mut().enumerate() {
            if uppers[x].is_some() || lowers[x].is_some() {
                paint_cell(cell, uppers[x], lowers[x], style);
            }
        }
    }
}

/// Paints the two pixels of a cell. A pixel that is `None` keeps the colour that it has.
#[inline]
fn paint_cell(cell: &mut Cell, upper: Option<Color>, lower: Option<Color>, style: BlockStyle) {
    if style == BlockStyle::Monochrome {
        return paint_cell_without_colour(cell, upper, lower);
    }
    let old_bg = cell.bg;
    let upper = upper.unwrap_or_else(|| if cell.symbol() == "▀" { cell.fg } else { old_bg });
    let lower = lower.unwrap_or_else(|| if cell.symbol() == "▄" { cell.fg } else { old_bg });

    if upper == lower || style == BlockStyle::WholeCells {
        *cell = Cell::EMPTY;
        cell.bg = upper;
    } else if upper == old_bg {
        // Keeping the background saves bytes, and works even if it is the terminal's own colour.
        *cell = LOWER_HALF_BLOCK;
        cell.fg = lower;
        cell.bg = upper;
    } else {
        *cell = UPPER_HALF_BLOCK;
        cell.fg = upper;
        cell.bg = lower;
    }
}

/// Draws only the bright pixels of a cell, which are those with at least half the maximum of red.
fn paint_cell_without_colour(cell: &mut Cell, upper: Option<Color>, lower: Option<Color>) {
    let is_bright = |pixel| matches!(pixel, Some(Color::Rgb(128.., _, _)));
    let symbol = match (is_bright(upper), is_bright(lower)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => return,
    };
    cell.set_char(symbol);
}

/// Writes the part of `label` that is inside the scene's `area`. Returns the cells that it wrote.
pub(super) fn write_label(label: &Label, area: Rect, buffer: &mut Buffer) -> Rect {
    let mut written: Option<Rect> = None;
    for (column, symbol) in (label.column..).zip(label.text.chars()) {
        if !(0..area.width.into()).contains(&column) {
            continue;
        }
        let place = Rect::new(area.x + column as u16, area.y + label.row as u16, 1, 1);
        if let Some(cell) = buffer.cell_mut(place.as_position()) {
            let bg = cell.bg;
            *cell = Cell::EMPTY;
            cell.set_char(symbol).set_bg(bg).set_style(label.style);
            written = Some(written.map_or(place, |written| written.union(place)));
        }
    }
    written.unwrap_or_default()
}
