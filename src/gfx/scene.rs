//! A scene: a description of a picture, which any renderer can draw.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::{Bounds, Pixel, Texture, merge_cells};

/// A rectangle that is covered with copies of a texture. Every sprite, tile and line becomes one.
#[derive(Clone, Hash)]
pub(super) struct Shape {
    pub bounds: Bounds,
    pub texture: Texture,
    /// The top left corner of one of the copies.
    pub origin: Pixel,
}

/// Some characters in a scene.
pub(super) struct Label {
    /// The cell of the first character, counted from the scene's top left.
    pub column: i32,
    pub row: i32,
    pub text: String,
    pub style: Style,
}

pub(super) enum Item {
    Shape(Shape),
    Label(Label),
}

/// A picture that fills some cells of the window.
///
/// Things are added from back to front, so a *layer* is simply a run of them. Each layer can have
/// its own [camera](Self::set_camera), and so scroll at its own speed. Whatever falls outside the
/// scene is clipped, and where nothing is drawn, what was there before shows through.
pub struct Scene {
    pub(super) area: Rect,
    /// How many pixels one cell has, across and down.
    pub(super) cell_size: (i32, i32),
    pub(super) items: Vec<Item>,
    pub(super) preloads: Vec<Texture>,
    camera: Pixel,
}

impl Scene {
    /// The pixels in a cell when a scene is drawn with half blocks: one above the other.
    pub const HALF_BLOCKS: (i32, i32) = (1, 2);

    /// Makes an empty scene for `area`, in which each cell has `cell_size` pixels.
    pub fn new(area: Rect, cell_size: (i32, i32)) -> Self {
        Self { area, cell_size, items: Vec::new(), preloads: Vec::new(), camera: (0, 0) }
    }

    /// Returns the pixels that are in view.
    pub fn bounds(&self) -> Bounds {
        Bounds::new(self.camera, Bounds::of_cells(self.area, self.cell_size).size())
    }

    /// Says which pixel is at the top left of the view, for everything that is added from now on.
    pub fn set_camera(&mut self, top_left: Pixel) {
        self.camera = top_left;
    }

    /// Draws `texture` once, with its top left corner at `top_left`.
    pub fn sprite(&mut self, texture: Texture, top_left: Pixel) {
        let bounds = Bounds::new(top_left, texture.size());
        self.tile_from(texture, bounds, top_left);
    }

    /// Draws `texture` once, in the middle of `bounds`.
    pub fn centred_sprite(&mut self, texture: Texture, bounds: Bounds) {
        let top_left = bounds.centred(texture.size()).top_left();
        self.sprite(texture, top_left);
    }

    /// Covers `bounds` with copies of `texture`. They are lined up with the pixel `(0, 0)`, so that
    /// neighbouring rectangles join without a seam.
    pub fn tile(&mut self, texture: Texture, bounds: Bounds) {
        self.tile_from(texture, bounds, (0, 0));
    }

    /// Covers `bounds` with copies of `texture`, one of which has its top left corner at `origin`.
    pub fn tile_from(&mut self, texture: Texture, bounds: Bounds, (x, y): Pixel) {
        let (left, top) = self.camera;
        let bounds = bounds.intersection(self.bounds()).shifted((-left, -top));
        if !bounds.is_empty() {
            self.items.push(Item::Shape(Shape { bounds, texture, origin: (x - left, y - top) }));
        }
    }

    /// Covers some cells of a grid with `texture`. The grid has `cells`, of which the one at
    /// `(0, 0)` is `first`. Neighbouring cells are merged, which leaves a renderer much less to do.
    pub fn tile_grid(
        &mut self,
        texture: &Texture,
        first: Bounds,
        cells: Rect,
        is_covered: impl Fn(Position) -> bool,
    ) {
        for merged in merge_cells(cells, is_covered) {
            let bounds = Bounds::of_cells(merged, first.size()).shifted(first.top_left());
            self.tile_from(texture.clone(), bounds, first.top_left());
        }
    }

    /// Says that `texture` will soon be drawn. A terminal that keeps sprites is sent it now, so
    /// that the animation which needs it is not held up.
    pub fn preload(&mut self, texture: Texture) {
        self.preloads.push(texture);
    }

    /// Fills `bounds` with one colour.
    pub fn fill(&mut self, bounds: Bounds, colour: Color) {
        self.tile(Texture::plain(colour), bounds);
    }

    /// Writes characters that are each one column wide, from the cell that has the pixel `start`.
    /// They replace any picture in their cells. This is how a scene is drawn in ASCII.
    pub fn label(&mut self, (x, y): Pixel, text: impl Into<String>, style: Style) {
        let column = (x - self.camera.0).div_euclid(self.cell_size.0);
        let row = (y - self.camera.1).div_euclid(self.cell_size.1);
        if (0..self.area.height.into()).contains(&row) {
            self.items.push(Item::Label(Label { column, row, text: text.into(), style }));
        }
    }
}
