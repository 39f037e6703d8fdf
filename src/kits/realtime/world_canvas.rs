//! Drawing a game's world into part of the window.
//!
//! There are four kinds of coordinate:
//!
//! - *World units* are what the engine uses, in a [`Point`].
//! - A *pixel* is [`Point::PIXEL`] world units. Games draw their art in pixels.
//! - A *dot* is the smallest thing that half blocks can show: one column wide and half a row high.
//!   In a large window, a pixel is a square of several dots.
//! - A *cell* is one character of the window, and holds two dots, one above the other.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::gfx::{Bounds, Scene, Sheet, Sprite, Texture, Tint};
use crate::model::realtime::Point;
use crate::tui::canvas::Canvas;
use crate::tui::{Appearance, ColourDepth, TileSet};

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

    /// Returns a viewport that has `focus` in the middle of `area`, wherever the world ends.
    pub fn centred_on(area: Rect, scale: i32, focus: Point) -> Self {
        let left = focus.x() * scale / Point::PIXEL - i32::from(area.width) / 2;
        let top = focus.y() * scale / Point::PIXEL - i32::from(area.height) * DOTS_PER_ROW / 2;
        Self { area, scale, origin: (left, top) }
    }

    /// Returns a viewport that neither scrolls nor scales, for drawing one thing in a legend.
    pub fn for_legend(area: Rect) -> Self {
        Self { area, scale: 1, origin: (0, 0) }
    }

    /// Returns the point of the world that is shown at the centre of a cell.
    pub fn world_position(self, cell: Position) -> Point {
        let (left, top) = self.upper_dot_of(cell);
        // The centre is half a dot to the right and one dot down, so this counts in half dots.
        let to_units = |half_dots: i32| half_dots * Point::PIXEL / self.scale.max(1) / 2;
        Point::new(to_units(left * 2 + 1), to_units((top + 1) * 2))
    }

    /// Returns a row of up to `width` cells around a point of the world, if that point is in view.
    pub fn row_at(self, point: Point, width: u16) -> Option<Rect> {
        let to_dots =
            |units: i32| i64::from(units) * i64::from(self.scale) / i64::from(Point::PIXEL);
        let column = u16::try_from(to_dots(point.x()) - i64::from(self.origin.0)).ok()?;
        let row = u16::try_from(to_dots(point.y()) - i64::from(self.origin.1)).ok()?
            / DOTS_PER_ROW as u16;
        if column >= self.area.width || row >= self.area.height {
            return None;
        }
        let left = (self.area.x + column).saturating_sub(width / 2);
        Some(Rect::new(left, self.area.y + row, width, 1).clamp(self.area))
    }

    /// Returns the upper of the two dots that a cell shows.
    fn upper_dot_of(self, cell: Position) -> Dot {
        let (left, top) = self.origin;
        let column = i32::from(cell.x) - i32::from(self.area.x);
        let row = i32::from(cell.y) - i32::from(self.area.y);
        (left + column, top + row * DOTS_PER_ROW)
    }
}

/// A scene that a game draws in the coordinates of its world. Whatever is out of view is clipped.
pub struct WorldCanvas<'a> {
    /// Its pixels are dots, and its camera starts at the viewport.
    pub scene: Scene,
    pub viewport: Viewport,
    pub appearance: &'a Appearance,
}

impl<'a> WorldCanvas<'a> {
    /// Clears the viewport's area of `canvas`, and shows there whatever `draw` draws.
    pub fn show(canvas: &mut Canvas<'a>, viewport: Viewport, draw: impl FnOnce(&mut Self)) {
        let background = canvas.theme.unseen;
        canvas.fill(viewport.area, Style::new().bg(background));

        let mut scene = Scene::new(viewport.area, Scene::HALF_BLOCKS);
        scene.set_camera(viewport.origin);
        if canvas.uses_images() {
            scene.fill(scene.bounds(), background);
        }
        let mut world = Self { scene, viewport, appearance: canvas.appearance };
        draw(&mut world);
        canvas.draw_scene(world.scene);
    }

    /// Replaces the scene with an empty one that has the finest pixels that the terminal can show,
    /// and no camera. The methods here that draw cannot be used after that.
    pub fn use_finest_pixels(&mut self) {
        let cell_size = self.appearance.image_cell_size().unwrap_or(Scene::HALF_BLOCKS);
        self.scene = Scene::new(self.viewport.area, cell_size);
    }

    /// Returns true if characters replace dots, because the player has ASCII tiles or no colour.
    pub fn is_ascii(&self) -> bool {
        self.appearance.tiles == TileSet::Ascii
            || self.appearance.terminal.colours == ColourDepth::None
    }

    /// Returns true if the world is shown as an image, in which each character would cut a hole.
    pub fn uses_images(&self) -> bool {
        self.appearance.image_mode().is_some()
    }

    /// Returns the dot that contains a point of the world.
    pub fn dot_of(&self, position: Point) -> Dot {
        let to_dots = |units: i32| (units * self.viewport.scale).div_euclid(Point::PIXEL);
        (to_dots(position.x()), to_dots(position.y()))
    }

    /// Draws a background of characters. For each visible cell, `pattern` is given the cell's upper
    /// dot and its position in the world, and may return a character and a colour. In an image,
    /// that dot is drawn instead of the character.
    pub fn fill_pattern(&mut self, pattern: impl Fn(Dot, Point) -> Option<(char, Color)>) {
        let viewport = self.viewport;
        let mark_in = |cell| pattern(viewport.upper_dot_of(cell), viewport.world_position(cell));

        if self.uses_images() {
            let dots = Sprite::from_fn(self.scene.bounds().size(), |x, y| {
                let row = (y / DOTS_PER_ROW) as u16;
                let cell = Position::new(viewport.area.x + x as u16, viewport.area.y + row);
                let (_, colour) = mark_in(cell).filter(|_| y % DOTS_PER_ROW == 0)?;
                Some(colour)
            });
            return self.scene.sprite(Texture::new(&dots), viewport.origin);
        }
        for cell in viewport.area.positions() {
            if let Some((symbol, fg)) = mark_in(cell) {
                self.write(viewport.upper_dot_of(cell), symbol, Style::new().fg(fg));
            }
        }
    }

    /// Draws one dot. In ASCII, the dot's whole cell shows `symbol` instead.
    pub fn dot(&mut self, dot: Dot, symbol: char, fg: Color) {
        if self.is_ascii() {
            self.write(dot, symbol, Style::new().fg(fg));
        } else {
            self.scene.fill(Bounds::new(dot, (1, 1)), fg);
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

    /// Draws the sprite `name` around `centre`, or its form in letters. A `tint` replaces all of
    /// its colours.
    pub fn sprite(&mut self, sheet: &Sheet, name: &str, centre: Point, tint: Option<Color>) {
        let Some(sprite) = sheet.get(name) else { return };
        if self.is_ascii() {
            let style = Style::new().fg(tint.or(sprite.main_colour()).unwrap_or_default());
            return self.text(centre, &sheet.letters(name), style);
        }

        // The distance from the sprite's centre to the middle of its first dot, in world units.
        let scale = self.viewport.scale;
        let half_of = |length: i32| (length * Point::PIXEL - Point::PIXEL / scale) / 2;
        let (width, height) = sprite.size();
        let top_left = self.dot_of(centre - Point::new(half_of(width), half_of(height)));

        let texture = Texture::new(sprite).scaled(scale);
        self.scene.sprite(texture.tinted(tint.map_or(Tint::None, Tint::Solid)), top_left);
    }

    /// Writes rows of text around `centre`.
    pub fn text(&mut self, centre: Point, rows: &[&str], style: Style) {
        let (centre_x, centre_y) = self.dot_of(centre);
        // A row is two dots high, so each extra row moves the top up by one dot.
        let top = centre_y + 1 - rows.len() as i32;
        for (y, &row) in (top..).step_by(DOTS_PER_ROW as usize).zip(rows) {
            self.write((centre_x - row.chars().count() as i32 / 2, y), row, style);
        }
    }

    fn write(&mut self, start: Dot, text: impl Into<String>, style: Style) {
        self.scene.label(start, text, Style::new().bg(self.appearance.theme.unseen).patch(style));
    }
}
