//! Chooses how large the board's tiles are, and whether they are sprites or characters.

use ratatui::layout::Size;

use crate::gfx::Scene;
use crate::gfx::tile::TileScale;
use crate::tui::TileSet;
use crate::tui::canvas::Canvas;

/// A map with fewer cells than this each way gets the tiles that a map of this size would.
const MIN_MAP_SIDE: i32 = 10;
/// The thickness of the wall around the map, in pixels of the art.
const RIM_PIXELS: i32 = 4;
/// The rows that a tile takes on a map that scrolls.
const NORMAL_ROWS: i32 = 2;

/// The size of one cell of the map on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileSize {
    /// The width and the height, in pixels.
    pub pixels: (i32, i32),
    /// How many of those pixels a character cell has.
    pub cell_size: (i32, i32),
    /// The sprites to use, or `None` if tiles are drawn as characters.
    pub sprites: Option<TileScale>,
}

impl TileSize {
    /// Tiles of characters that are four columns wide and two rows high.
    const LETTERS: Self = Self { pixels: (4, 4), cell_size: Scene::HALF_BLOCKS, sprites: None };
    /// Tiles of characters that are two columns wide and one row high.
    pub const SMALL_LETTERS: Self = Self { pixels: (2, 2), ..Self::LETTERS };

    /// Returns the largest tiles with which a whole map fits in `room`, if there are any.
    pub fn fitting(canvas: &Canvas, (map_width, map_height): (u8, u8), room: Size) -> Option<Self> {
        let (cell_width, cell_height) = canvas.cell_size();
        let max_width = i32::from(room.width) * cell_width / i32::from(map_width).max(MIN_MAP_SIDE);
        let max_height =
            i32::from(room.height) * cell_height / i32::from(map_height).max(MIN_MAP_SIDE);
        let fits = |tile: &Self| tile.pixels.0 <= max_width && tile.pixels.1 <= max_height;

        if canvas.appearance.tiles != TileSet::Pixel {
            return Some(Self::LETTERS).filter(fits);
        }
        if !canvas.uses_images() {
            // An extra column keeps neighbouring sprites apart.
            let rows = max_width.min(max_height) / 2;
            let pixels = ((2 * rows + 1).min(max_width), 2 * rows);
            return (rows >= NORMAL_ROWS).then(|| Self::with_sprites(pixels, canvas));
        }

        // Any smaller, and a tile would be hard to see or impossible to click.
        let side = max_width.min(max_height);
        if side < TileScale::FULL.max(cell_width).max(cell_height) {
            return None;
        }
        // The sprites are as large as they can be. Any pixels to spare go first to the wall around
        // the map, and then to the gaps between the sprites.
        let scale = TileScale::for_tile(side);
        let rim_share = (2 * RIM_PIXELS * scale.factor + MIN_MAP_SIDE - 1) / MIN_MAP_SIDE;
        let min_side = (TileScale::FULL * scale.factor).max(cell_width).max(cell_height);
        let side = (side - rim_share).max(side.min(min_side));

        // Tiles that are whole cells can be clicked right up to their edges.
        let aligned = Some(Self::of_rows(side / cell_height, canvas))
            .filter(|aligned| fits(aligned) && aligned.sprites == Some(scale));
        Some(aligned.unwrap_or_else(|| Self::with_sprites((side, side), canvas)))
    }

    /// Returns the tiles for a map that does not fit, and so scrolls.
    pub fn scrolling(canvas: &Canvas, is_small: bool) -> Self {
        match (canvas.appearance.tiles, is_small) {
            _ if canvas.uses_images() => {
                Self::of_rows(if is_small { 1 } else { NORMAL_ROWS }, canvas)
            }
            (_, true) => Self::SMALL_LETTERS,
            (TileSet::Pixel, false) => {
                Self::with_sprites((2 * NORMAL_ROWS + 1, 2 * NORMAL_ROWS), canvas)
            }
            (_, false) => Self::LETTERS,
        }
    }

    /// Returns tiles that are `rows` high, and as near to square as whole columns allow.
    fn of_rows(rows: i32, canvas: &Canvas) -> Self {
        let (cell_width, cell_height) = canvas.cell_size();
        let height = rows * cell_height;
        let columns = ((height + cell_width / 2) / cell_width).max(1);
        Self::with_sprites((columns * cell_width, height), canvas)
    }

    fn with_sprites((width, height): (i32, i32), canvas: &Canvas) -> Self {
        let sprites = Some(TileScale::for_tile(width.min(height)));
        Self { pixels: (width, height), cell_size: canvas.cell_size(), sprites }
    }
}
