//! Draws [`Scene`]s on a canvas, as images or with half blocks.

use ratatui::layout::Rect;

use super::Canvas;
use crate::gfx::render::{BlockStyle, draw_with_blocks};
use crate::gfx::{Scene, Sprite, Texture};
use crate::tui::ColourDepth;

impl Canvas<'_> {
    /// Returns true if scenes are drawn as images, and false if they are drawn with half blocks.
    pub fn uses_images(&self) -> bool {
        self.images.is_in_use()
    }

    /// Returns how many pixels one cell has, across and down, in a [new scene](Self::new_scene).
    pub fn cell_size(&self) -> (i32, i32) {
        self.images.cell_size()
    }

    /// Returns an empty scene for `area`, with the finest pixels that the terminal can show.
    pub fn new_scene(&self, area: Rect) -> Scene {
        Scene::new(area, self.cell_size())
    }

    /// Draws a scene. It is either from [`new_scene`](Self::new_scene), or has the pixels of
    /// [half blocks](Scene::HALF_BLOCKS), which every terminal can show.
    pub fn draw_scene(&mut self, scene: Scene) {
        if self.uses_images() {
            return self.images.add_scene(scene, self.buffer);
        }
        let terminal = self.appearance.terminal;
        let style = if terminal.colours == ColourDepth::None {
            BlockStyle::Monochrome
        } else if terminal.has_unicode {
            BlockStyle::HalfBlocks
        } else {
            BlockStyle::WholeCells
        };
        draw_with_blocks(&scene, self.buffer, style);
    }

    /// Draws a scene that has just one sprite, with the pixels of half blocks. It starts at the top
    /// left of `area`.
    pub fn draw_coarse_sprite(&mut self, area: Rect, sprite: &Sprite) {
        let mut scene = Scene::new(area, Scene::HALF_BLOCKS);
        scene.sprite(Texture::new(sprite), (0, 0));
        self.draw_scene(scene);
    }

    /// Draws a scene that has just one texture, in the middle of `area`. `choose` is given the size
    /// of the area in pixels, and returns a texture to suit it.
    pub fn draw_centred(&mut self, area: Rect, choose: impl FnOnce((i32, i32)) -> Option<Texture>) {
        let mut scene = self.new_scene(area);
        if let Some(texture) = choose(scene.bounds().size()) {
            let (x, y) = scene.bounds().centred(texture.size()).top_left();
            // Art for half blocks is drawn to start at the top of a cell.
            let y = if self.uses_images() { y } else { y - y % 2 };
            scene.sprite(texture, (x, y));
        }
        self.draw_scene(scene);
    }
}
