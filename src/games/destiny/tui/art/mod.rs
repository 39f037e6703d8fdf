//! Draws the game's pictures: backdrops, fighters and effects.
//!
//! ```text
//! let mut picture = Picture::new(canvas, area, room_for_one_figure, has_boss);
//! picture.draw_backdrop(canvas, Scenery::Market);
//! picture.draw_figure(Figure::new(hero), (x, picture.feet_y()));
//! picture.show(canvas);
//! ```

mod backdrop;
mod effect;
mod figure;
mod glow;
mod sheets;
#[cfg(test)]
mod tests;

pub use effect::MoveEffect;
pub use figure::{Figure, Pose, SPRITE_ROWS, SPRITE_SIZE};
pub use glow::Glow;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::games::destiny::engine::Tier;
use crate::gfx::{Bounds, Pixel, Scene, Sheet, Sprite, Texture};
use crate::tui::canvas::{Canvas, centred};
use crate::tui::{ColourDepth, TileSet};

/// The most that art is enlarged.
const MAX_FACTOR: i32 = 8;
/// The pixels between two large figures who stand side by side, from middle to middle.
const LARGE_SPACING: i32 = 26;
/// Large figures may overlap by this many pixels more, rather than give way to small ones.
const ALLOWED_OVERLAP: i32 = 6;
const LABEL_BG: u32 = 0x121212;

/// Which of its two sizes the art is drawn in, and how much that is enlarged.
#[derive(Clone, Copy)]
pub struct ArtScale {
    is_small: bool,
    factor: i32,
}

impl ArtScale {
    /// Returns the best scale for a picture that needs `large` or `small` pixels, and has `room`.
    fn fitting(room: (i32, i32), large: (i32, i32), small: (i32, i32)) -> Self {
        let factor = |(width, height): (i32, i32)| (room.0 / width).min(room.1 / height);
        let is_small = factor(large) == 0;
        Self { is_small, factor: factor(if is_small { small } else { large }).clamp(1, MAX_FACTOR) }
    }

    /// Converts a length to pixels of the scene. It is given for each size of the art.
    pub fn length(self, in_large_art: i32, in_small_art: i32) -> i32 {
        self.factor * if self.is_small { in_small_art } else { in_large_art }
    }

    fn sprite(self, sheet: &'static Sheet, name: &str, frame: &str) -> Option<&'static Sprite> {
        let size = if self.is_small { "small." } else { "" };
        sheet.get(&format!("{name}.{size}{frame}"))
    }

    fn enlarge(self, sprite: &Sprite) -> Texture {
        Texture::new(sprite).scaled(self.factor)
    }
}

/// A scene that is being put together, with the scale that suits it.
pub struct Picture {
    pub scale: ArtScale,
    scene: Scene,
    area: Rect,
    cell_size: (i32, i32),
    /// True if figures are drawn in letters, and effects are left out.
    is_ascii: bool,
}

impl Picture {
    /// Starts a picture of figures who stand on the ground, each in a `room` of so many cells.
    pub fn new(canvas: &Canvas, area: Rect, room: Size, has_boss: bool) -> Self {
        let (large_height, small_height) = if has_boss { (52, 18) } else { (36, 14) };
        Self::with_scale(canvas, area, room, |(width, height)| {
            let large = (LARGE_SPACING, large_height);
            let scale =
                ArtScale::fitting((width, height), large, (SPRITE_SIZE.into(), small_height));
            let fits_with_overlap =
                width + ALLOWED_OVERLAP >= LARGE_SPACING && height >= large_height;
            if scale.is_small && fits_with_overlap {
                ArtScale { is_small: false, factor: 1 }
            } else {
                scale
            }
        })
    }

    /// Starts a picture whose scale is chosen from the size of `room` in pixels.
    fn with_scale(
        canvas: &Canvas,
        area: Rect,
        room: Size,
        choose: impl Fn((i32, i32)) -> ArtScale,
    ) -> Self {
        let is_ascii = canvas.appearance.tiles == TileSet::Ascii;
        let cell_size = if is_ascii { Scene::HALF_BLOCKS } else { canvas.cell_size() };
        let room = (i32::from(room.width) * cell_size.0, i32::from(room.height) * cell_size.1);
        let scale = if is_ascii { ArtScale { is_small: true, factor: 1 } } else { choose(room) };
        Self { scale, scene: Scene::new(area, cell_size), area, cell_size, is_ascii }
    }

    pub fn bounds(&self) -> Bounds {
        self.scene.bounds()
    }

    /// Returns the height at which the nearest figures stand.
    pub fn feet_y(&self) -> i32 {
        self.bounds().bottom() - self.scale.length(3, 2)
    }

    /// Returns the pixel column in the middle of some cells of the window.
    pub fn middle_of(&self, cells: Rect) -> i32 {
        (2 * i32::from(cells.x - self.area.x) + i32::from(cells.width)) * self.cell_size.0 / 2
    }

    /// Returns the row of the window that has the pixel row `y`, or the nearest that the picture
    /// has.
    pub fn row_at(&self, y: i32) -> u16 {
        let last_row = i32::from(self.area.height.saturating_sub(1));
        self.area.y + (y / self.cell_size.1).clamp(0, last_row) as u16
    }

    /// Draws one frame of a sprite in `effects.txt` or `roll.txt`, with its middle at `centre`.
    pub fn draw_effect(&mut self, name: &str, frame: &str, centre: Pixel, is_mirrored: bool) {
        if let Some(sprite) = self.scale.sprite(&sheets::EFFECTS, name, frame) {
            let texture = self.scale.enlarge(sprite).mirrored(is_mirrored);
            self.draw_decoration(texture, centre);
        }
    }

    fn draw_decoration(&mut self, texture: Texture, centre: Pixel) {
        if !self.is_ascii {
            self.scene.centred_sprite(texture, Bounds::new(centre, (0, 0)));
        }
    }

    /// Draws figures side by side in the middle of the ground. A `None` leaves a gap.
    pub fn draw_row(&mut self, figures: &[Option<Figure>]) {
        let count = figures.len() as i32;
        let spacing = (self.bounds().width / count.max(1)).min(self.scale.length(38, 16));
        let first_x = (self.bounds().width - spacing * (count - 1)) / 2;
        for (index, figure) in (0..).zip(figures) {
            if let Some(figure) = figure {
                self.draw_figure(*figure, (first_x + index * spacing, self.feet_y()));
            }
        }
    }

    pub fn show(self, canvas: &mut Canvas) {
        canvas.draw_scene(self.scene);
    }
}

pub fn tier_colour(tier: Tier) -> Color {
    let rgb = match tier {
        Tier::Common | Tier::Peon | Tier::Minion | Tier::MiniBoss | Tier::Boss => 0xd0d0d0,
        Tier::Uncommon => 0x87d75f,
        Tier::Rare => 0x5fafff,
        Tier::SuperRare => 0xd787ff,
        Tier::UltraRare => 0xff5f87,
        Tier::Legendary => 0xffaf00,
        Tier::Divine => 0x87ffff,
    };
    Color::from_u32(rgb)
}

/// Returns a style with these colours whatever the theme, or a plain style if the terminal has no
/// colours. Sprites need a dark background even in a light theme, and so does the text around them.
pub fn fixed_style(canvas: &Canvas, fg: Color, bg_rgb: u32) -> Style {
    if canvas.appearance.terminal.colours == ColourDepth::None {
        Style::new()
    } else {
        Style::new().fg(fg).bg(Color::from_u32(bg_rgb))
    }
}

/// Writes a line over a picture, on a dark background, in the middle of `row`.
pub fn draw_label(canvas: &mut Canvas, row: Rect, text: &str, colour: Color) {
    let line = Line::from(format!(" {text} "));
    let area = centred(row, line.width() as u16, 1);
    canvas.fill(area, fixed_style(canvas, colour, LABEL_BG).bold());
    canvas.text(area, line);
}
