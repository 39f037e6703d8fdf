//! Draws a floor.
//!
//! With sprites it is one scene, drawn from back to front: the [`terrain`], the [`figures`] with
//! their intents, and the [`effects`]. Otherwise it is drawn in [`letters`].

mod effects;
mod figures;
mod letters;
mod terrain;

use ratatui::layout::Rect;

use super::animation::TurnAnimation;
use super::art;
use crate::games::expedition::engine::{
    CellSet, Direction, Enemy, Floor, Intent, Position, SIDE, Threats,
};
use crate::gfx::tile::TileScale;
use crate::gfx::{Bounds, Pixel, Scene, Texture};
use crate::kits::grid::TileSize;
use crate::kits::grid::art::arrow;
use crate::tui::ColourDepth;
use crate::tui::canvas::Canvas;

/// The sizes of a tile of letters, in the pixels of half blocks, largest first.
const LETTER_TILES: [(i32, i32); 3] = [(5, 4), (4, 2), (3, 2)];

/// Where the tiles of the board are.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The board is in the middle of this area.
    pub area: Rect,
    tile: TileSize,
    /// The top left pixel of the board, counted from that of the area.
    origin: Pixel,
}

impl Grid {
    /// Returns the largest board that fits in `area`, above a last row that a message may cover.
    pub fn fit(canvas: &Canvas, area: Rect) -> Self {
        let side = i32::from(SIDE);
        let room = Rect { height: area.height.saturating_sub(1), ..area };
        let with_sprites = TileSize::fitting(canvas, (SIDE, SIDE), room.as_size())
            .filter(|tile| tile.sprites.is_some());
        let tile = with_sprites.unwrap_or_else(|| {
            let (width, height) = Bounds::of_cells(room, Scene::HALF_BLOCKS).size();
            let fitting = LETTER_TILES
                .into_iter()
                .find(|tile| tile.0 * side <= width && tile.1 * side <= height);
            TileSize { pixels: fitting.unwrap_or(LETTER_TILES[2]), ..TileSize::SMALL_LETTERS }
        });

        // The board starts at the corner of a cell, so that as many tiles as possible are whole
        // cells.
        let (cell_width, cell_height) = tile.cell_size;
        let (width, height) = Bounds::of_cells(area, tile.cell_size).size();
        let left = (width - tile.pixels.0 * side).max(0) / 2 / cell_width * cell_width;
        let top = (height - tile.pixels.1 * side).max(0) / 2 / cell_height * cell_height;
        Self { area, tile, origin: (left, top) }
    }

    /// Returns the pixels of a tile, counted from the top left of the board.
    fn bounds_of(&self, position: Position) -> Bounds {
        let (width, height) = self.tile.pixels;
        Bounds::new(
            (i32::from(position.x()) * width, i32::from(position.y()) * height),
            (width, height),
        )
    }

    /// Returns the cells of the window that are mostly covered by a tile.
    pub fn area_of(&self, position: Position) -> Rect {
        let (cell_width, cell_height) = self.tile.cell_size;
        let tile = self.bounds_of(position).shifted(self.origin);
        let column = |x: i32| ((x + cell_width / 2) / cell_width) as u16;
        let row = |y: i32| ((y + cell_height / 2) / cell_height) as u16;
        let (left, top) = (column(tile.x), row(tile.y));
        let size = (column(tile.right()) - left, row(tile.bottom()) - top);
        Rect::new(self.area.x + left, self.area.y + top, size.0, size.1).intersection(self.area)
    }
}

/// What is drawn on the board besides the floor itself.
#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    /// The cell that the player is pointing at.
    pub cursor: Option<Position>,
    /// The cells to mark with an arrow, for a hint or for aiming a gadget.
    pub arrows: &'a [(Position, Direction)],
    /// Where the other players of a race are.
    pub ghosts: &'a [Position],
    /// The way that the player last went.
    pub facing: Direction,
    pub animation: Option<&'a TurnAnimation>,
}

pub fn draw(canvas: &mut Canvas, grid: Grid, floor: &Floor, overlay: Overlay) {
    let mut threats = floor.threats();
    // Pointing at an attacker picks out the cells that are its own.
    if let Some(enemy) = overlay.cursor.and_then(|at| floor.enemy_at(at))
        && enemy.intent.is_attack()
    {
        threats.marked = threats.marked & (floor.open_reach(enemy) | CellSet::of(floor.player));
    }
    let Some(scale) = grid.tile.sprites else {
        return letters::draw(canvas, grid, floor, &threats, overlay);
    };

    let mut scene = canvas.new_scene(grid.area);
    scene.set_camera((-grid.origin.0, -grid.origin.1));
    let has_shades =
        scale.is_full_resolution() || canvas.appearance.terminal.colours > ColourDepth::Ansi;
    let mut board = SpriteBoard { scene, grid, scale, floor, threats, overlay, has_shades };
    board.draw_terrain();
    board.draw_figures();
    board.draw_effects();
    canvas.draw_scene(board.scene);
}

/// A board that is being drawn with sprites. The other modules here each add some of its layers.
struct SpriteBoard<'a> {
    /// The pixel `(0, 0)` is the top left of the board.
    scene: Scene,
    grid: Grid,
    scale: TileScale,
    floor: &'a Floor,
    threats: Threats,
    overlay: Overlay<'a>,
    /// False with sixteen colours, in which the shades of a texture look nothing like each other.
    has_shades: bool,
}

impl SpriteBoard<'_> {
    /// Returns the size of `length` pixels of the art, in pixels of the scene.
    fn scaled(&self, length: i32) -> i32 {
        length * self.scale.factor
    }

    fn draw_sprite(&mut self, name: &str, place: Bounds) {
        if let Some(texture) = art::sprite(name, self.scale) {
            self.scene.centred_sprite(texture, place);
        }
    }

    fn cover(&mut self, texture: &Texture, cells: CellSet) {
        let first = self.grid.bounds_of(Position::new(0, 0));
        let all = Rect::new(0, 0, SIDE.into(), SIDE.into());
        self.scene.tile_grid(texture, first, all, |cell| {
            cells.contains(Position::new(cell.x as u8, cell.y as u8))
        });
    }

    /// Returns the animation, while it is still moving everyone to their places.
    fn sliding(&self) -> Option<&TurnAnimation> {
        self.overlay.animation.filter(|animation| animation.is_sliding())
    }
}

/// Returns one character for an enemy's intent.
pub fn intent_symbol(enemy: &Enemy) -> &'static str {
    match (enemy.intent, enemy.intent.direction()) {
        (Intent::Rest, _) if enemy.dazed > 0 => "z",
        (Intent::Rest, _) => "·",
        (Intent::Walk(direction, _), _) => thin_arrow(direction),
        (Intent::Hatch(_), _) => "+",
        (_, Some(direction)) => arrow(direction),
        (_, None) => "!",
    }
}

pub fn thin_arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}
