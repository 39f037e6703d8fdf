//! Drawing a game's world into part of the window.
//!
//! There are four kinds of coordinate:
//!
//! - *World units* are what the engine uses, in a [`Point`].
//! - A *pixel* is [`Point::PIXEL`] world units. Games draw their art in pixels.
//! - A *dot* is the smallest thing that a terminal can show: one column wide and half a row high.
//!   In a large window, a pixel is a square of several dots.
//! - A *cell* is one character of the window, and holds two dots, one above the other.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::model::realtime::Point;
use crate::tui::TileSet;
use crate::tui::canvas::Canvas;

/// The `x` and `y` of a dot, counted from the top left of the world.
pub type Dot = (i32, i32);

const DOTS_PER_ROW: i32 = 2;

/// The part of the world that is visible, and where in the window it is shown.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    area: Rect,
    /// The width and the height of one pixel, in dots.
    pub scale: i32,
    /// The dot that is shown at the top left of `area`.
    origin: Dot,
}

impl Viewport {
    /// Shows a world of `world_size` in `area`. If it does not fit, the viewport is centred on
    /// `focus`, as far as that is possible without going past an edge of the world.
    pub fn new(area: Rect, scale: i32, world_size: Point, focus: Point) -> Self {
        let to_dots = |units: i32| units * scale / Point::PIXEL;
        let first_visible_dot = |focus: i32, world_length: i32, visible_dots: i32| {
            let centred = to_dots(focus) - visible_dots / 2;
            centred.min(to_dots(world_length) - visible_dots).max(0)
        };
        let left = first_visible_dot(focus.x(), world_size.x(), area.width.into());
        let top =
            first_visible_dot(focus.y(), world_size.y(), i32::from(area.height) * DOTS_PER_ROW);

        // The top is rounded down to a whole row, so that an even dot is always an upper half.
        Self { area, scale, origin: (left, top / DOTS_PER_ROW * DOTS_PER_ROW) }
    }

    /// Returns the point of the world that is shown at the centre of a cell.
    pub fn world_position(self, cell: Position) -> Point {
        let (left, top) = self.upper_dot_of(cell);
        // The centre is half a dot to the right and one dot down, so this counts in half dots.
        let to_units = |half_dots: i32| half_dots * Point::PIXEL / self.scale.max(1) / 2;
        Point::new(to_units(left * 2 + 1), to_units((top + 1) * 2))
    }

    /// Returns the upper of the two dots that a cell shows.
    fn upper_dot_of(self, cell: Position) -> Dot {
        let (left, top) = self.origin;
        let column = i32::from(cell.x) - i32::from(self.area.x);
        let row = i32::from(cell.y) - i32::from(self.area.y);
        (left + column, top + row * DOTS_PER_ROW)
    }

    /// Returns the cell that shows a dot, or `None` if the dot is out of view.
    fn cell_of(self, (x, y): Dot) -> Option<Position> {
        let (left, top) = self.origin;
        let column = u16::try_from(x - left).ok()?;
        let row = u16::try_from((y - top).div_euclid(DOTS_PER_ROW)).ok()?;
        if column >= self.area.width || row >= self.area.height {
            return None;
        }
        Some(Position::new(self.area.x + column, self.area.y + row))
    }
}

/// A canvas that a game draws on in the coordinates of its world. Whatever is out of view is
/// clipped.
pub struct WorldCanvas<'a> {
    pub canvas: Canvas<'a>,
    pub viewport: Viewport,
}

impl<'a> WorldCanvas<'a> {
    /// Creates the canvas, and clears the viewport's area.
    pub fn new(mut canvas: Canvas<'a>, viewport: Viewport) -> Self {
        canvas.fill(viewport.area, Style::new().bg(canvas.theme.unseen));
        Self { canvas, viewport }
    }

    /// Creates a canvas that neither scrolls nor scales, for drawing one thing in a legend.
    pub fn for_legend(canvas: Canvas<'a>, area: Rect) -> Self {
        Self::new(canvas, Viewport { area, scale: 1, origin: (0, 0) })
    }

    /// Returns true if the player has chosen ASCII tiles, so that characters replace dots.
    pub fn is_ascii(&self) -> bool {
        self.canvas.appearance.tiles == TileSet::Ascii
    }

    /// Returns the dot that contains a point of the world.
    pub fn dot_of(&self, position: Point) -> Dot {
        let to_dots = |units: i32| (units * self.viewport.scale).div_euclid(Point::PIXEL);
        (to_dots(position.x()), to_dots(position.y()))
    }

    /// Draws a background of characters. For each visible cell, `pattern` is given the cell's upper
    /// dot and its position in the world, and may return a character and a colour.
    pub fn fill_pattern(&mut self, pattern: impl Fn(Dot, Point) -> Option<(char, Color)>) {
        let viewport = self.viewport;
        for cell in viewport.area.positions() {
            let dot = viewport.upper_dot_of(cell);
            if let Some((symbol, fg)) = pattern(dot, viewport.world_position(cell)) {
                self.canvas.put_char(cell, symbol, fg);
            }
        }
    }

    /// Paints every visible pixel in the colour that `colour_at` gives for its `x` and `y`.
    pub fn paint(&mut self, colour_at: impl Fn(i32, i32) -> Color) {
        let Viewport { area, scale, origin: (left, top) } = self.viewport;
        self.canvas.pixels(area, |x, y| {
            let pixel_x = (left + i32::from(x)) / scale;
            let pixel_y = (top + i32::from(y)) / scale;
            Some(colour_at(pixel_x, pixel_y))
        });
    }

    /// Draws one dot. With ASCII tiles, the dot's whole cell shows `symbol` instead.
    pub fn dot(&mut self, (x, y): Dot, symbol: char, fg: Color) {
        let Some(cell) = self.viewport.cell_of((x, y)) else { return };
        if self.is_ascii() {
            self.canvas.put_char(cell, symbol, fg);
        } else {
            let is_lower_half = y % DOTS_PER_ROW != 0;
            self.canvas.set_half_block(cell, is_lower_half, fg, self.canvas.theme.unseen);
        }
    }

    /// Draws a straight line of [dots](Self::dot).
    pub fn line(&mut self, from: Point, to: Point, symbol: char, fg: Color) {
        let (from_x, from_y) = self.dot_of(from);
        let (to_x, to_y) = self.dot_of(to);
        let dx = to_x - from_x;
        let dy = to_y - from_y;

        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            self.dot((from_x + dx * step / steps, from_y + dy * step / steps), symbol, fg);
        }
    }

    /// Draws a shape of one colour around `centre`.
    ///
    /// The shape is given twice. `pixels` has rows in which each `#` is a pixel, and `letters` has
    /// the rows of text that are drawn instead with ASCII tiles.
    pub fn shape(&mut self, centre: Point, pixels: &[&str], letters: &[&str], fg: Color) {
        if self.is_ascii() {
            self.text(centre, letters, Style::new().fg(fg));
            return;
        }

        // The distance from the shape's centre to the middle of its first dot, in world units.
        let scale = self.viewport.scale;
        let half_of = |length: usize| (length as i32 * Point::PIXEL - Point::PIXEL / scale) / 2;
        let offset = Point::new(half_of(pixels[0].len()), half_of(pixels.len()));
        let (left, top) = self.dot_of(centre - offset);

        for (y, row) in (0..).zip(pixels) {
            for (x, pixel) in (0..).zip(row.bytes()) {
                if pixel == b'#' {
                    self.draw_pixel((left + x * scale, top + y * scale), fg);
                }
            }
        }
    }

    /// Draws the square of dots that makes one pixel, given its top left dot.
    fn draw_pixel(&mut self, (left, top): Dot, fg: Color) {
        let scale = self.viewport.scale;
        for y in top..top + scale {
            for x in left..left + scale {
                self.dot((x, y), '#', fg);
            }
        }
    }

    /// Writes rows of text around `centre`.
    pub fn text(&mut self, centre: Point, rows: &[&str], style: Style) {
        let (centre_x, centre_y) = self.dot_of(centre);
        let cell_style = Style::new().bg(self.canvas.theme.unseen).patch(style);
        let fg = style.fg.unwrap_or_default();

        // A row is two dots high, so each extra row moves the top up by one dot.
        let top = centre_y + 1 - rows.len() as i32;
        for (y, row) in (top..).step_by(DOTS_PER_ROW as usize).zip(rows) {
            let left = centre_x - row.chars().count() as i32 / 2;
            for (x, symbol) in (left..).zip(row.chars()) {
                if let Some(cell) = self.viewport.cell_of((x, y)) {
                    self.canvas.fill(Rect::new(cell.x, cell.y, 1, 1), cell_style);
                    self.canvas.put_char(cell, symbol, fg);
                }
            }
        }
    }
}
