//! The scene of a board that is drawn with sprites, and what all its layers have in common.

use ratatui::layout::Rect;

use crate::games::maze::engine::{Cell, Grid, Position, View};
use crate::games::maze::tui::camera::Camera;
use crate::games::maze::tui::tiles::TERRAIN_ART;
use crate::gfx::tile::TileScale;
use crate::gfx::{Bounds, Scene, Texture};
use crate::kits::grid::art::GRID_ART;
use crate::tui::Appearance;
use crate::tui::canvas::Canvas;

/// What the player knows of a map.
pub struct KnownMap {
    /// `None` for a cell that has never been seen.
    pub cells: Grid<Option<Cell>>,
    /// True for a cell that has been seen, but is out of sight now.
    pub is_remembered: Grid<bool>,
    pub has_fog: bool,
    pub is_exit_open: bool,
}

impl KnownMap {
    pub fn of(view: View) -> Self {
        let mut cells = view.new_grid(None);
        let mut is_remembered = view.new_grid(false);
        for position in cells.positions() {
            cells[position] = view.cell(position);
            is_remembered[position] = cells[position].is_some() && !view.is_in_sight(position);
        }
        let has_fog = view.rules().sight().is_some();
        Self { cells, is_remembered, has_fog, is_exit_open: view.exit_is_open() }
    }
}

/// A board that is being drawn. The other modules in this folder each add one of its layers.
pub struct SpriteBoard<'a> {
    /// Its pixels are those of the [`Camera`], in which `(0, 0)` is the top left of the map.
    pub scene: Scene,
    pub camera: &'a Camera,
    pub scale: TileScale,
    pub map: &'a KnownMap,
    pub appearance: &'a Appearance,
}

impl<'a> SpriteBoard<'a> {
    pub fn new(
        canvas: &Canvas<'a>,
        camera: &'a Camera,
        scale: TileScale,
        map: &'a KnownMap,
    ) -> Self {
        let mut scene = canvas.new_scene(camera.area);
        scene.set_camera(camera.origin);
        Self { scene, camera, scale, map, appearance: canvas.appearance }
    }

    /// Returns the size of `length` pixels of the art, in pixels of the scene.
    pub fn scaled(&self, length: i32) -> i32 {
        length * self.scale.factor
    }

    /// Returns one of the maze's sprites, enlarged to suit the tiles.
    pub fn art(&self, name: &str) -> Option<Texture> {
        let sprite = TERRAIN_ART.get(name).or_else(|| GRID_ART.get(name))?;
        Some(Texture::new(sprite).scaled(self.scale.factor))
    }

    /// Like [`art`](Self::art), for terrain. With half blocks it returns `small NAME`, if there is
    /// one.
    pub fn terrain_art(&self, name: &str) -> Option<Texture> {
        if self.scale.is_full_resolution() {
            self.art(name)
        } else {
            self.art(&format!("small {name}"))
        }
    }

    /// Returns the pixels of the whole map.
    pub fn field(&self) -> Bounds {
        let cells = Rect::new(0, 0, self.map.cells.width().into(), self.map.cells.height().into());
        Bounds::of_cells(cells, self.camera.tile.pixels)
    }

    /// Returns the position and the pixels of each tile that is at least partly in view.
    pub fn tiles_in_view(&self) -> Vec<(Position, Bounds)> {
        let view = self.scene.bounds();
        let mut tiles = Vec::with_capacity(
            usize::from(self.map.cells.width()) * usize::from(self.map.cells.height()),
        );
        for position in self.map.cells.positions() {
            let tile = self.camera.bounds_of(position);
            if tile.overlaps(view) {
                tiles.push((position, tile));
            }
        }
        tiles
    }

    /// Covers with `texture` every tile whose position `is_covered`.
    pub fn cover_tiles(&mut self, texture: &Texture, is_covered: impl Fn(Position) -> bool) {
        let cells = Rect::new(0, 0, self.map.cells.width().into(), self.map.cells.height().into());
        let first = self.camera.bounds_of(Position::new(0, 0));
        self.scene.tile_grid(texture, first, cells, |cell| {
            is_covered(Position::new(cell.x as u8, cell.y as u8))
        });
    }

    /// Draws something that stands on `tile`, with a shadow if there is room for one.
    pub fn stand(&mut self, texture: Texture, tile: Bounds) {
        let body = tile.centred(texture.size());
        if self.scale.is_full_resolution()
            && let Some(shadow) = self.art("shadow")
        {
            let feet = Bounds { y: body.bottom() - self.scaled(1), height: 0, ..body };
            self.scene.centred_sprite(shadow.tinted(self.earth_tint()), feet);
        }
        self.scene.sprite(texture, body.top_left());
    }
}
