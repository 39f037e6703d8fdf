//! A small map in characters, on which a route is drawn as a line. The end popup uses it when the
//! real board has no sprites or does not fit.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::maze::engine::{Cell, Direction, Grid, Maze, Position};
use crate::games::maze::tui::tiles;
use crate::model::{Game, Record};
use crate::play::Session;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// The width of one cell of a minimap, in columns. A cell is one row high.
const CELL_WIDTH: u16 = 2;

/// Returns the positions that the player visited in the game of `record`, in order.
pub fn played_route(record: &Record<Maze>) -> Vec<Position> {
    let mut route = Vec::new();
    // An edited record may fail part of the way through. The part that plays is still worth
    // drawing.
    _ = record.replay_with(|maze| route.push(maze.view().player()));
    route
}

/// Returns the positions that `moves` visit, starting with the entrance of the map of `record`.
pub fn route_of_moves(record: &Record<Maze>, moves: &[Direction]) -> Vec<Position> {
    let mut position = record.start().view().player();
    let mut route = vec![position];
    for &direction in moves {
        position = position.step(direction);
        route.push(position);
    }
    route
}

/// The sides of one cell that a route crosses, with one bit for each.
#[derive(Clone, Copy, Default)]
struct CrossedSides(u8);

impl CrossedSides {
    fn bit(side: Direction) -> u8 {
        match side {
            Direction::Up => 1,
            Direction::Down => 2,
            Direction::Left => 4,
            Direction::Right => 8,
        }
    }

    fn insert(&mut self, side: Direction) {
        self.0 |= Self::bit(side);
    }

    fn contains(self, side: Direction) -> bool {
        self.0 & Self::bit(side) != 0
    }

    /// Returns the line character that joins these sides, or `None` if there are none.
    fn line(self) -> Option<&'static str> {
        const LINES: [&str; 16] =
            ["", "╵", "╷", "│", "╴", "╯", "╮", "┤", "╶", "╰", "╭", "├", "─", "┴", "┬", "┼"];
        (self.0 != 0).then_some(LINES[usize::from(self.0)])
    }
}

/// The starting map of a game, as far as the player has seen it, shrunk to fit if necessary.
pub struct Minimap {
    /// What each cell of the minimap shows, or `None` if the player has seen nothing there.
    cells: Grid<Option<Cell>>,
    /// How many cells of the real map, in each direction, make up one cell of the minimap.
    scale: u8,
}

impl Minimap {
    /// Makes the minimap for a game. `max_size` is in columns and rows.
    pub fn new(session: &Session<Maze>, max_size: Size) -> Self {
        let view = session.game().view();
        let map = session.record().setup().map(session.record().seed());
        let (width, height) = view.size();

        let scale_to_fit = |length: u8, space: u16| u16::from(length).div_ceil(space.max(1)) as u8;
        let scale = scale_to_fit(width, max_size.width / CELL_WIDTH)
            .max(scale_to_fit(height, max_size.height));
        let cells = Grid::filled(width.div_ceil(scale), height.div_ceil(scale), None);
        let mut minimap = Self { cells, scale };

        for position in view.new_grid(()).positions() {
            let cell = map.cell(position);
            let target = minimap.shrink(position);
            let is_seen = view.cell(position).is_some();
            if is_seen && priority(cell) >= priority(minimap.cells[target]) {
                minimap.cells[target] = cell;
            }
        }
        minimap
    }

    /// Returns the width in columns.
    pub fn width(&self) -> u16 {
        u16::from(self.cells.width()) * CELL_WIDTH
    }

    /// Returns the height in rows.
    pub fn height(&self) -> u16 {
        self.cells.height().into()
    }

    /// Draws the minimap with `route` on it. The route's positions are those of the real map.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, route: &[Position], route_style: Style) {
        let theme = canvas.theme;
        let crossed_sides = self.trace(route);
        let route_end = route.last().map(|&position| self.shrink(position));

        for (y, row) in (0..self.cells.height()).zip(area.rows()) {
            let mut line = Line::default();
            for x in 0..self.cells.width() {
                let position = Position::new(x, y);
                let cell = self.cells[position];
                let sides = crossed_sides[position];

                // A route that did not reach the exit shows where the player ended up.
                if route_end == Some(position) && cell != Some(Cell::Exit) {
                    line.push_span(Span::styled("@", theme.title));
                } else {
                    line.push_span(self.cell_span(cell, sides, route_style, theme));
                }

                let has_symbol =
                    |position| route_end == Some(position) || self.has_symbol(position);
                let connector = connector(position, sides, has_symbol);
                line.push_span(Span::styled(connector, route_style));
            }
            canvas.text(row, line);
        }
    }

    /// Returns true if a cell shows an item, and not the line of a route that crosses it.
    fn has_symbol(&self, position: Position) -> bool {
        match self.cells[position] {
            None | Some(Cell::Empty | Cell::Wall) => false,
            Some(Cell::Treasure) => self.scale == 1,
            Some(_) => true,
        }
    }

    /// Converts a position on the real map to one on the minimap.
    fn shrink(&self, position: Position) -> Position {
        Position::new(position.x() / self.scale, position.y() / self.scale)
    }

    /// Returns the sides that `route` crosses, for each cell of the minimap.
    fn trace(&self, route: &[Position]) -> Grid<CrossedSides> {
        let mut sides = self.cells.same_size(CrossedSides::default());
        for step in route.windows(2) {
            let from = self.shrink(step[0]);
            let to = self.shrink(step[1]);
            // A step that stays within one cell of the minimap crosses no side.
            if let Some(direction) = from.direction_to(to) {
                sides[from].insert(direction);
                sides[to].insert(direction.opposite());
            }
        }
        sides
    }

    /// Returns the character for one cell: an item, a piece of the route, or the ground.
    fn cell_span(
        &self,
        cell: Option<Cell>,
        sides: CrossedSides,
        route_style: Style,
        theme: &Theme,
    ) -> Span<'static> {
        match (cell, sides.line()) {
            // On a shrunken map, the treasures' symbols would hide most of the route.
            (Some(Cell::Treasure), Some(line)) if self.scale > 1 => Span::styled(line, theme.gold),
            (None | Some(Cell::Empty | Cell::Wall), Some(line)) => Span::styled(line, route_style),
            (None, None) => Span::raw(" "),
            (Some(Cell::Empty), None) => Span::styled("·", theme.border),
            (Some(Cell::Wall), None) => Span::styled("#", theme.border),
            (Some(cell), _) => {
                let style = match cell {
                    Cell::Treasure => theme.gold.bold(),
                    Cell::Trap => theme.bad,
                    _ => theme.number,
                };
                Span::styled(tiles::for_cell(cell).map_or(" ", |tile| tile.symbol), style)
            }
        }
    }
}

/// Returns the second column of a cell, which joins it to the next one in its row. It also joins
/// two symbols that are one above the other, since no line fits between those.
fn connector(
    position: Position,
    crossed: CrossedSides,
    has_symbol: impl Fn(Position) -> bool,
) -> &'static str {
    let mut sides = CrossedSides::default();
    if crossed.contains(Direction::Right) {
        sides.insert(Direction::Left);
        sides.insert(Direction::Right);
    }
    for side in [Direction::Up, Direction::Down] {
        if crossed.contains(side) && has_symbol(position) && has_symbol(position.step(side)) {
            sides.insert(side);
        }
    }
    sides.line().unwrap_or(" ")
}

/// When several cells of the map share one cell of the minimap, the highest priority is shown.
fn priority(cell: Option<Cell>) -> u8 {
    match cell {
        None => 0,
        Some(Cell::Wall | Cell::Trap | Cell::Medical | Cell::Shield) => 1,
        Some(Cell::Empty) => 2,
        Some(Cell::Treasure) => 3,
        Some(Cell::Entrance | Cell::Exit) => 4,
    }
}
