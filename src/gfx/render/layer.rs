//! The images of one frame: the shapes of all its scenes, and the cells in which they show.
//!
//! A cell shows either text or an image, and never both, because terminals disagree on how the two
//! stack. So whatever is written over a scene, such as a popup, cuts a hole in it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::blocks::write_label;
use crate::gfx::pixmap::Pixmap;
use crate::gfx::scene::{Item, Shape};
use crate::gfx::{Bounds, Scene, Texture, merge_cells};

/// Everything in a frame that is drawn as an image.
#[derive(Default)]
pub struct ImageLayer {
    pub(super) window: Rect,
    /// The size of one cell on the terminal, in pixels. It is `None` if images are not in use.
    cell_size: Option<(i32, i32)>,
    /// From back to front, in the pixels of the window.
    pub(super) shapes: Vec<Shape>,
    /// See [`Scene::preload`].
    pub(super) preloads: Vec<Texture>,
    /// For each cell, the index of the first shape that shows there, or `None` if it shows text.
    /// Any earlier shapes were covered by text in between.
    first_shapes: Vec<Option<u32>>,
}

impl ImageLayer {
    /// Makes an empty layer for a window whose cells have `cell_size` pixels. With `None`, the
    /// layer stays empty and costs nothing.
    pub fn new(window: Rect, cell_size: Option<(i32, i32)>) -> Self {
        let cell_count = if cell_size.is_some() { window.area() as usize } else { 0 };
        Self {
            window,
            cell_size,
            shapes: Vec::new(),
            preloads: Vec::new(),
            first_shapes: vec![None; cell_count],
        }
    }

    /// Returns how many pixels a cell has for pictures, whether they are images or half blocks.
    pub fn cell_size(&self) -> (i32, i32) {
        self.cell_size.unwrap_or(Scene::HALF_BLOCKS)
    }

    pub fn is_in_use(&self) -> bool {
        self.cell_size.is_some()
    }

    /// Adds a scene, and blanks the cells of `text` that it draws in.
    pub fn add_scene(&mut self, scene: Scene, text: &mut Buffer) {
        let corner = Bounds::of_cells(scene.area, self.cell_size()).top_left();
        self.preloads.extend(scene.preloads);
        for item in scene.items {
            match item {
                Item::Shape(shape) => {
                    let shape = convert_resolution(shape, scene.cell_size, self.cell_size());
                    self.add_shape(shifted(shape, corner), text);
                }
                Item::Label(label) => self.cover(write_label(&label, scene.area, text)),
            }
        }
    }

    fn add_shape(&mut self, mut shape: Shape, text: &mut Buffer) {
        shape.bounds = shape.bounds.intersection(Bounds::of_cells(self.window, self.cell_size()));
        if shape.bounds.is_empty() {
            return;
        }
        let shape_index = self.shapes.len() as u32;
        for position in self.cells_of(&shape).positions() {
            let index = self.index_of(position);
            let cell = &mut text.content[index];
            if self.first_shapes[index].is_none() || cell.symbol() != " " {
                self.first_shapes[index].get_or_insert(shape_index);
                let bg = cell.bg;
                *cell = Cell::EMPTY;
                cell.bg = bg;
            }
        }
        self.shapes.push(shape);
    }

    /// Hides the images in `area`, which is about to hold text.
    pub fn cover(&mut self, area: Rect) {
        if self.is_in_use() {
            for position in area.intersection(self.window).positions() {
                let index = self.index_of(position);
                self.first_shapes[index] = None;
            }
        }
    }

    /// Hides the images in every cell of `text` that has a character. Call this once the frame has
    /// been drawn.
    pub fn cover_characters(&mut self, text: &Buffer) {
        let mut follows_wide_character = false;
        for (first_shape, cell) in self.first_shapes.iter_mut().zip(&text.content) {
            let is_blank = cell.symbol() == " ";
            if !is_blank || follows_wide_character {
                *first_shape = None;
            }
            follows_wide_character = !is_blank && cell.symbol().width() > 1;
        }
    }

    /// Makes every image so far darker.
    pub fn darken(&mut self) {
        for shape in &mut self.shapes {
            shape.texture = shape.texture.clone().darkened(true);
        }
    }

    /// Adds the images of `source` to `area`, starting with its row `first_row`.
    pub fn copy_rows(&mut self, area: Rect, source: &Self, first_row: u16, text: &mut Buffer) {
        self.cover(area);
        let clip = Bounds::of_cells(area, self.cell_size());
        let (_, cell_height) = self.cell_size();
        let offset = (clip.x, clip.y - i32::from(first_row) * cell_height);
        for index in 0..source.shapes.len() {
            for part in source.visible_parts(index) {
                let shape = shifted(Shape { bounds: part, ..source.shapes[index].clone() }, offset);
                self.add_shape(Shape { bounds: shape.bounds.intersection(clip), ..shape }, text);
            }
        }
    }

    /// Paints into `pixmap` whatever shows in the cells of `area`.
    pub(super) fn paint(&self, pixmap: &mut Pixmap, area: Rect) {
        for (index, shape) in self.shapes.iter().enumerate() {
            let cells = self.cells_of(shape).intersection(area);
            for visible in merge_cells(cells, |cell| self.shows(index, cell)) {
                pixmap.paint(shape, Bounds::of_cells(visible, self.cell_size()));
            }
        }
    }

    /// Returns the cells that `shape` reaches into.
    pub(super) fn cells_of(&self, shape: &Shape) -> Rect {
        shape.bounds.touched_cells(self.cell_size())
    }

    pub(super) fn index_of(&self, cell: Position) -> usize {
        usize::from(cell.y) * usize::from(self.window.width) + usize::from(cell.x)
    }

    /// Returns true if no text hides the shape at `index` in `cell`.
    pub(super) fn shows(&self, index: usize, cell: Position) -> bool {
        self.first_shapes[self.index_of(cell)].is_some_and(|first| first as usize <= index)
    }

    /// Returns the rectangles of the shape at `index` that no text hides.
    pub(super) fn visible_parts(&self, index: usize) -> Vec<Bounds> {
        let shape = &self.shapes[index];
        let rectangles = merge_cells(self.cells_of(shape), |cell| self.shows(index, cell));
        let to_pixels =
            |cells| Bounds::of_cells(cells, self.cell_size()).intersection(shape.bounds);
        rectangles.into_iter().map(to_pixels).collect()
    }
}

fn shifted(shape: Shape, (dx, dy): (i32, i32)) -> Shape {
    let (x, y) = shape.origin;
    Shape { bounds: shape.bounds.shifted((dx, dy)), origin: (x + dx, y + dy), ..shape }
}

/// Converts a shape from a scene with cells of `from` pixels to one with cells of `to` pixels. This
/// is how art that was drawn for half blocks is shown as an image.
fn convert_resolution(shape: Shape, from: (i32, i32), to: (i32, i32)) -> Shape {
    if from == to {
        return shape;
    }
    let convert =
        |(x, y): (i32, i32)| ((x * to.0).div_euclid(from.0), (y * to.1).div_euclid(from.1));
    let (left, top) = convert(shape.bounds.top_left());
    let (right, bottom) = convert((shape.bounds.right(), shape.bounds.bottom()));

    // A half of a cell may not be a whole number of pixels. The texture's height is rounded up, so
    // that a sprite is never short enough to start repeating.
    let (width, height) = shape.texture.size();
    let size = (width * to.0 / from.0, (height * to.1 + from.1 - 1) / from.1);
    Shape {
        bounds: Bounds::new((left, top), (right - left, bottom - top)),
        texture: if (width, height) == (1, 1) {
            shape.texture
        } else {
            shape.texture.stretched(size)
        },
        origin: convert(shape.origin),
    }
}
