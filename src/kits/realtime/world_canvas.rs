//! Draws a game's world into part of the window, which follows the player if it is too small.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use crate::model::realtime::Point;
use crate::tui::TileSet;
use crate::tui::canvas::Canvas;

/// Where the world is in the window. A dot is a column wide and half a row high.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    area: Rect,
    /// The dots each way in one of the world's pixels.
    pub scale: i32,
    /// The dot at the top left of `area`.
    first: (i32, i32),
}

impl Viewport {
    pub fn new(area: Rect, scale: i32, world: Point, focus: Point) -> Self {
        let first = |focus: i32, length: i32, room: i32| {
            let dots = |units: i32| units * scale / Point::PIXEL;
            (dots(focus) - room / 2).min(dots(length) - room).max(0)
        };
        let (x, y) = (
            first(focus.x(), world.x(), area.width.into()),
            first(focus.y(), world.y(), i32::from(area.height) * 2),
        );
        Self { area, scale, first: (x, y / 2 * 2) }
    }

    /// The place in the world that a cell of the window shows.
    pub fn place_of(self, cell: Position) -> Point {
        let (x, y) = (
            i32::from(cell.x) - i32::from(self.area.x),
            i32::from(cell.y) - i32::from(self.area.y),
        );
        let units = |halves: i32| halves * Point::PIXEL / self.scale.max(1) / 2;
        Point::new(units((self.first.0 + x) * 2 + 1), units((self.first.1 + y * 2 + 1) * 2))
    }

    fn cell_of(self, (x, y): (i32, i32)) -> Option<Position> {
        let (x, y) = (
            u16::try_from(x - self.first.0).ok()?,
            u16::try_from((y - self.first.1).div_euclid(2)).ok()?,
        );
        (x < self.area.width && y < self.area.height)
            .then(|| Position::new(self.area.x + x, self.area.y + y))
    }
}

pub struct WorldCanvas<'a> {
    pub canvas: Canvas<'a>,
    pub aim: Viewport,
}

impl<'a> WorldCanvas<'a> {
    pub fn new(mut canvas: Canvas<'a>, aim: Viewport) -> Self {
        canvas.fill(aim.area, Style::new().bg(canvas.theme.unseen));
        Self { canvas, aim }
    }

    /// For drawing a thing by itself, as in a legend.
    pub fn still(canvas: Canvas<'a>, area: Rect) -> Self {
        Self::new(canvas, Viewport { area, scale: 1, first: (0, 0) })
    }

    pub fn is_ascii(&self) -> bool {
        self.canvas.appearance.tiles == TileSet::Ascii
    }

    pub fn dot_of(&self, at: Point) -> (i32, i32) {
        let dots = |units: i32| (units * self.aim.scale).div_euclid(Point::PIXEL);
        (dots(at.x()), dots(at.y()))
    }

    /// Gives each cell in view the glyph that `pattern` has for its upper dot and its place.
    pub fn floor(&mut self, pattern: impl Fn((i32, i32), Point) -> Option<(char, Color)>) {
        let Viewport { area, first, .. } = self.aim;
        for cell in area.positions() {
            let dot =
                (first.0 + i32::from(cell.x - area.x), first.1 + i32::from(cell.y - area.y) * 2);
            if let Some((symbol, fg)) = pattern(dot, self.aim.place_of(cell)) {
                self.canvas.put(cell, symbol, fg);
            }
        }
    }

    /// Gives each pixel in view its colour.
    pub fn paint(&mut self, colour: impl Fn(i32, i32) -> Color) {
        let Viewport { area, scale, first } = self.aim;
        let pixel = |first: i32, dots: u16| (first + i32::from(dots)) / scale;
        self.canvas.pixels(area, |x, y| Some(colour(pixel(first.0, x), pixel(first.1, y))));
    }

    /// Lights a dot. With ASCII tiles, its whole cell shows `symbol` instead.
    pub fn dot(&mut self, dot: (i32, i32), symbol: char, fg: Color) {
        match self.aim.cell_of(dot) {
            Some(cell) if self.is_ascii() => self.canvas.put(cell, symbol, fg),
            Some(cell) => self.canvas.light(cell, dot.1 % 2 != 0, fg, self.canvas.theme.unseen),
            None => {}
        }
    }

    pub fn line(&mut self, from: Point, to: Point, symbol: char, fg: Color) {
        let ((x, y), (last_x, last_y)) = (self.dot_of(from), self.dot_of(to));
        let steps = (last_x - x).abs().max((last_y - y).abs()).max(1);
        (0..=steps).for_each(|step| {
            self.dot((x + (last_x - x) * step / steps, y + (last_y - y) * step / steps), symbol, fg)
        });
    }

    /// Draws rows of `#` as pixels centred on `at`, or with ASCII tiles, the rows of `letters`.
    pub fn shape(&mut self, at: Point, (pixels, letters): (&[&str], &[&str]), fg: Color) {
        if self.is_ascii() {
            return self.letters(at, letters, Style::new().fg(fg));
        }
        let (scale, half) = (self.aim.scale, |count: usize| {
            (count as i32 * Point::PIXEL - Point::PIXEL / self.aim.scale) / 2
        });
        let (left, top) = self.dot_of(at - Point::new(half(pixels[0].len()), half(pixels.len())));
        for (y, row) in (0..).zip(pixels) {
            for (x, _) in (0..).zip(row.bytes()).filter(|&(_, it)| it == b'#') {
                (0..scale * scale).for_each(|it| {
                    self.dot((left + x * scale + it % scale, top + y * scale + it / scale), '#', fg)
                });
            }
        }
    }

    /// Writes rows of text centred on `at`.
    pub fn letters(&mut self, at: Point, rows: &[&str], style: Style) {
        let ((x, y), bg) = (self.dot_of(at), Style::new().bg(self.canvas.theme.unseen));
        for (y, row) in (y + 1 - rows.len() as i32..).step_by(2).zip(rows) {
            for (x, symbol) in (x - row.chars().count() as i32 / 2..).zip(row.chars()) {
                if let Some(cell) = self.aim.cell_of((x, y)) {
                    self.canvas.fill(Rect::new(cell.x, cell.y, 1, 1), bg.patch(style));
                    self.canvas.put(cell, symbol, style.fg.unwrap_or_default());
                }
            }
        }
    }
}
