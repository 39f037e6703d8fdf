//! A route drawn as a line over a small chart of the map.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::tiles;
use crate::games::maze::engine::{Cell, Direction, Grid, Maze, Position};
use crate::model::{Game, Record};
use crate::play::Session;
use crate::tui::canvas::Canvas;

/// The line through a cell, by the sides that it crosses: up 1, down 2, left 4, right 8.
const LINES: [&str; 16] =
    ["", "╵", "╷", "│", "╴", "╯", "╮", "┤", "╶", "╰", "╭", "├", "─", "┴", "┬", "┼"];

/// The places that the player stood on, in order.
pub fn walked(record: &Record<Maze>) -> Vec<Position> {
    let mut places = Vec::new();
    // An edited record may break off. What could be played is still worth drawing.
    _ = record.replay_with(|maze| places.push(maze.view().player()));
    places
}

/// The places that `moves` lead through from the entrance.
pub fn planned(record: &Record<Maze>, moves: &[Direction]) -> Vec<Position> {
    let mut places = vec![record.start().view().player()];
    for &direction in moves {
        places.extend(places.last().map(|here| here.step(direction)));
    }
    places
}

/// The starting board, as far as the player has seen it, shrunk to fit.
pub struct Chart {
    cells: Grid<Option<Cell>>,
    /// How many cells of the map, each way, make one of the chart.
    scale: u8,
}

impl Chart {
    pub fn new(session: &Session<Maze>, (columns, rows): (u16, u16)) -> Self {
        let (view, map) =
            (session.game().view(), session.record().setup().map(session.record().seed()));
        let (width, height) = view.size();
        let shrink = |length: u8, room: u16| u16::from(length).div_ceil(room.max(1)) as u8;
        let scale = shrink(width, columns / 2).max(shrink(height, rows));

        let mut cells = Grid::filled(width.div_ceil(scale), height.div_ceil(scale), None);
        let importance = |cell: &Option<Cell>| match cell {
            None => 0,
            Some(Cell::Empty) => 2,
            Some(Cell::Wall | Cell::Trap | Cell::Medical | Cell::Shield) => 1,
            Some(Cell::Treasure) => 3,
            Some(Cell::Entrance | Cell::Exit) => 4,
        };
        for at in view.new_grid(()).positions().filter(|&at| view.cell(at).is_some()) {
            let shown = &mut cells[Position::new(at.x() / scale, at.y() / scale)];
            *shown = std::cmp::max_by_key(*shown, map.cell(at), importance);
        }
        Self { cells, scale }
    }

    pub fn width(&self) -> u16 {
        u16::from(self.cells.width()) * 2
    }

    pub fn height(&self) -> u16 {
        self.cells.height().into()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, route: &[Position], style: Style) {
        let side = |from: Position, to| Direction::ALL.iter().position(|&way| from.step(way) == to);
        let shrunk = |at: Position| Position::new(at.x() / self.scale, at.y() / self.scale);
        let mut sides = self.cells.same_size(0_usize);
        for pair in route.windows(2) {
            for (from, to) in
                [(pair[0], pair[1]), (pair[1], pair[0])].map(|(a, b)| (shrunk(a), shrunk(b)))
            {
                sides[from] |= side(from, to).map_or(0, |side| 1 << side);
            }
        }

        let theme = canvas.theme;
        let fg = |cell| match cell {
            Cell::Treasure => theme.gold.bold(),
            Cell::Trap => theme.bad,
            _ => theme.number,
        };
        let (faint, end) = (canvas.theme.border, route.last().copied().map(shrunk));
        for (y, row) in (0..self.cells.height()).zip(area.rows()) {
            let mut line = Line::default();
            for at in (0..self.cells.width()).map(|x| Position::new(x, y)) {
                line.push_span(match (self.cells[at], self.cells[at].and_then(tiles::of)) {
                    _ if Some(at) == end && self.cells[at] != Some(Cell::Exit) => {
                        Span::styled("@", canvas.theme.title)
                    }
                    // On a shrunken chart the items would crowd the route out.
                    (Some(Cell::Treasure), _) if self.scale > 1 && sides[at] > 0 => {
                        Span::styled(LINES[sides[at]], canvas.theme.gold)
                    }
                    (Some(Cell::Wall), _) if sides[at] == 0 => Span::styled("#", faint),
                    (Some(cell), Some(tile)) if cell != Cell::Wall => {
                        Span::styled(tile.symbol, fg(cell))
                    }
                    _ if sides[at] > 0 => Span::styled(LINES[sides[at]], style),
                    (Some(_), _) => Span::styled("·", faint),
                    (None, _) => Span::raw(" "),
                });
                line.push_span(Span::styled(if sides[at] & 8 > 0 { "─" } else { " " }, style));
            }
            canvas.text(row, line);
        }
    }
}
