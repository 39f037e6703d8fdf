//! Draws routes: a way that the player is planning, and those of a finished game.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{KnownMap, SpriteBoard};
use crate::games::maze::engine::{Cell, Direction, Ending, Maze, Position};
use crate::games::maze::tui::camera::Camera;
use crate::gfx::{Bounds, Tint};
use crate::kits::grid::TileSize;
use crate::model::Game;
use crate::play::Session;
use crate::tui::canvas::Canvas;

/// A way through the map, and the colour to draw it in.
pub struct Route {
    pub positions: Vec<Position>,
    pub colour: Color,
}

/// Draws the map of `session` in `area`, with up to two `routes` side by side, and with the player
/// where the game ended. `tile` must be a size that has sprites.
pub fn draw_with_routes(
    canvas: &mut Canvas,
    area: Rect,
    tile: TileSize,
    session: &Session<Maze>,
    routes: &[Route],
) {
    let Some(scale) = tile.sprites else { return };
    let view = session.game().view();
    let mut camera = Camera::default();
    camera.follow_player(view, area, tile);

    // What the player has seen gets back the items that have since been used up.
    let start = session.record().setup().map(session.record().seed());
    let mut map = KnownMap { is_remembered: view.new_grid(false), ..KnownMap::of(view) };
    for position in map.cells.positions() {
        map.cells[position] = map.cells[position].and(start.cell(position));
    }

    let mut board = SpriteBoard::new(canvas, &camera, scale, &map);
    board.draw_terrain(&[]);
    board.draw_fog();
    for (lane, route) in (0..).zip(routes) {
        board.draw_route(route, lane);
    }
    board.draw_map_items();

    let pose = match view.ending() {
        Some(Ending::Escaped) => "cheer",
        Some(Ending::Died) => "dead",
        _ => "hurt",
    };
    board.draw_player(pose, Direction::Down, Tint::None, camera.bounds_of(view.player()));
    canvas.draw_scene(board.scene);
}

impl SpriteBoard<'_> {
    /// Draws a dot on each cell of a way that leads from `start`, and one on each edge between
    /// them.
    pub(super) fn draw_path(&mut self, start: Position, path: &[Position]) {
        let colour = self.appearance.theme.number.fg.unwrap_or_default();
        let size = if self.scale.is_full_resolution() { self.scaled(2) } else { 1 };
        let mut previous = self.camera.bounds_of(start);
        for &position in path {
            let tile = self.camera.bounds_of(position);
            self.scene.fill(tile.union(previous).centred((size, size)), colour);
            if self.map.cells[position] == Some(Cell::Empty) {
                self.scene.fill(tile.centred((size, size)), colour);
            }
            previous = tile;
        }
    }

    /// Draws a route as a line. In `lane` 0 it is just above and left of the middle of each tile,
    /// and in lane 1 just below and right, so that two routes never hide each other.
    fn draw_route(&mut self, route: &Route, lane: i32) {
        let (thickness, gap) =
            if self.scale.is_full_resolution() { (self.scaled(2), self.scaled(1)) } else { (1, 0) };
        let dot_at = |position| {
            let (x, y) = self.camera.bounds_of(position).centre();
            let offset = if lane == 0 { -thickness - gap } else { gap };
            Bounds::new((x + offset, y + offset), (thickness, thickness))
        };

        // A long game crosses the same ground many times, and each piece is needed only once.
        let mut pieces: Vec<_> = route
            .positions
            .windows(2)
            .map(|step| (step[0].min(step[1]), step[0].max(step[1])))
            .collect();
        pieces.sort_unstable();
        pieces.dedup();
        for (from, to) in pieces {
            self.scene.fill(dot_at(from).union(dot_at(to)), route.colour);
        }
    }
}
