//! Draws the board: the visible part of the map, with the player, the mutants and any overlays.
//!
//! With sprites it is one scene, drawn from back to front: the [`terrain`] and [`walls`], the
//! [`items`], the [`figures`], and their [`effects`]. Otherwise it is drawn in [`letters`].

mod effects;
mod figures;
mod items;
mod letters;
mod routes;
mod sprite_board;
mod terrain;
mod walls;

use figures::ghost_texture;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
pub use routes::{Route, draw_with_routes};
use sprite_board::{KnownMap, SpriteBoard};

use super::animation::{Phase, TurnAnimation};
use super::camera::Camera;
use crate::games::maze::engine::{Direction, Position, View};
use crate::kits::grid::art::arrow;
use crate::tui::canvas::{Canvas, centred};

/// The things that are drawn on the board but are not part of the game.
pub struct Overlay<'a> {
    pub ghosts: Vec<Position>,
    /// The move to mark with an arrow.
    pub hint: Option<Direction>,
    /// The cells of a way to mark. It starts from the player.
    pub path: &'a [Position],
    /// The cells to shade as dangerous, in reading order.
    pub danger: Vec<Position>,
    /// A short text, such as `+20`, to show above the player. At full resolution the
    /// animation draws it instead.
    pub flash: Option<(String, Style)>,
    /// The way that the player last went.
    pub facing: Direction,
    /// The animation of the latest turn and what it is showing, while it runs.
    pub turn: Option<(&'a TurnAnimation, Phase)>,
}

impl Overlay<'_> {
    /// An overlay that adds nothing to the board.
    pub const NONE: Self = Self {
        ghosts: Vec::new(),
        hint: None,
        path: &[],
        danger: Vec::new(),
        flash: None,
        facing: Direction::Down,
        turn: None,
    };
}

/// Draws the cells that `camera` shows. `panel` is the area of the board including any border.
pub fn draw(canvas: &mut Canvas, panel: Rect, camera: &Camera, view: View, overlay: &Overlay) {
    if let Some(scale) = camera.tile.sprites {
        let map = KnownMap::of(view);
        let mut board = SpriteBoard::new(canvas, camera, scale, &map);
        board.draw_terrain(&overlay.danger);
        board.draw_items(overlay);
        board.draw_fog();
        board.draw_path(view.player(), overlay.path);
        board.draw_figures(view, overlay);
        board.draw_effects(view, overlay);
        if overlay.turn.is_none() && canvas.uses_images() {
            board.preload_figures();
            board.preload_effects();
        }
        canvas.draw_scene(board.scene);
    } else {
        letters::draw(canvas, camera, view, overlay);
    }
    draw_scroll_arrows(canvas, panel, camera, view);
}

/// Draws ghosts over a board of sprites. They must all be on open ground.
pub fn add_ghosts(canvas: &mut Canvas, camera: &Camera, view: View, ghosts: &[Position]) {
    let Some(texture) = camera.tile.sprites.and_then(|scale| ghost_texture(view, scale)) else {
        return;
    };
    for &position in ghosts {
        // A scene costs as much as the rectangle around all its sprites, so each gets its own.
        let mut scene = canvas.new_scene(camera.area);
        scene.set_camera(camera.origin);
        scene.centred_sprite(texture.clone(), camera.bounds_of(position));
        canvas.draw_scene(scene);
    }
}

/// Returns the mark for a cell that `count` mutants share. It is empty unless there are several.
fn count_label(count: usize) -> String {
    match count {
        0 | 1 => String::new(),
        2..=9 => count.to_string(),
        _ => "+".to_owned(),
    }
}

/// Puts an arrow on the edge for each direction in which the map continues out of view.
///
/// The up and down arrows are on the left edge, because the top one may hold the caption and the
/// bottom one the key bar.
fn draw_scroll_arrows(canvas: &mut Canvas, panel: Rect, camera: &Camera, view: View) {
    let middle = centred(panel.inner(Margin::new(1, 1)), 1, 1);
    for direction in Direction::ALL {
        if !camera.map_continues(direction, view) {
            continue;
        }
        let area = match direction {
            Direction::Up => Rect::new(panel.left(), panel.top() + 1, 1, 1),
            Direction::Down => Rect::new(panel.left(), panel.bottom() - 2, 1, 1),
            Direction::Left => Rect { x: panel.left(), ..middle },
            Direction::Right => Rect { x: panel.right() - 1, ..middle },
        };
        canvas.fill(area, canvas.theme.text);
        canvas.text(area, Span::styled(arrow(direction), canvas.theme.title));
    }
}
