//! The maze itself: the part of the map in view, tile by tile.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::tiles::{self, EXIT, GHOST, LOCKED, MUTANT};
use crate::games::maze::engine::{Cell, Direction, Position, View};
use crate::tui::canvas::{Canvas, centred, take_bottom};
use crate::tui::theme::darker;
use crate::tui::{Colours, TileSet};

/// How near the edge of the view the player may come before it scrolls.
const MARGIN: u8 = 3;

const DOT: Color = Color::DarkGray;

/// Which cells are in view, and where on the screen.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    first: (u8, u8),
    cells: (u8, u8),
    area: Rect,
    tile: u16,
}

impl Camera {
    /// Fits the view into `room`, scrolling no more than it takes to follow the player.
    pub fn follow(&mut self, view: View, room: Rect, tile: u16) {
        let along = |first: u8, player: u8, length: u8, room: u16| {
            let cells = room.min(length.into()) as u8;
            let margin = MARGIN.min(cells.saturating_sub(1) / 2);
            let first = first
                .min(player.saturating_sub(margin))
                .max((player + margin + 1).saturating_sub(cells));
            (first.min(length - cells), cells)
        };
        let (x, columns) = along(self.first.0, view.player().x(), view.size().0, room.width / tile);
        let (y, rows) =
            along(self.first.1, view.player().y(), view.size().1, room.height * 2 / tile);
        let area = centred(room, u16::from(columns) * tile, u16::from(rows) * tile / 2);
        *self = Self { first: (x, y), cells: (columns, rows), area, tile };
    }

    /// Where a cell is on the screen, if it is in view.
    pub fn area_of(&self, at: Position) -> Option<Rect> {
        let x = at.x().checked_sub(self.first.0).filter(|&x| x < self.cells.0)?;
        let y = at.y().checked_sub(self.first.1).filter(|&y| y < self.cells.1)?;
        let (width, height) = (self.tile, self.tile / 2);
        Some(Rect::new(
            self.area.x + u16::from(x) * width,
            self.area.y + u16::from(y) * height,
            width,
            height,
        ))
    }

    fn in_view(&self) -> impl Iterator<Item = (Position, Rect)> {
        let row = move |y| {
            (0..self.cells.0).map(move |x| Position::new(self.first.0 + x, self.first.1 + y))
        };
        (0..self.cells.1).flat_map(row).filter_map(|at| Some((at, self.area_of(at)?)))
    }
}

/// What is drawn over the map.
#[derive(Default)]
pub struct Overlay {
    pub ghost: Option<Position>,
    pub hint: Option<Direction>,
    /// In reading order.
    pub danger: Vec<Position>,
    /// A few characters beside the player, and a glow under them.
    pub flash: Option<(String, Style)>,
}

pub fn draw(canvas: &mut Canvas, panel: Rect, camera: &Camera, view: View, overlay: &Overlay) {
    let mut mutants = view.new_grid(0_usize);
    view.mutants().for_each(|at| mutants[at] += 1);
    for (at, area) in camera.in_view() {
        match view.cell(at) {
            Some(cell) => square(canvas, area, (at, cell), mutants[at], view, overlay),
            None => canvas.fill(area, Style::new().bg(canvas.theme.unseen)),
        }
    }
    let hinted = overlay.hint.and_then(|way| Some((way, camera.area_of(view.player().step(way))?)));
    if let Some((way, area)) = hinted {
        let arrow = format!("{0}{0}", arrow(way));
        canvas.fill(centred(area, 2, 1), canvas.theme.selected.bold());
        canvas.text(centred(area, 2, 1), arrow);
    }
    if let (Some((text, style)), Some(player)) = (&overlay.flash, camera.area_of(view.player())) {
        let width = text.len() as u16;
        let label = Rect::new(centred(player, width, 1).x, player.y - 1, width, 1);
        canvas.fill(label, canvas.theme.text.patch(*style).bold());
        canvas.text(label, text.as_str());
    }
    point_beyond(canvas, panel, camera, view);
}

fn square(
    canvas: &mut Canvas,
    area: Rect,
    (at, cell): (Position, Cell),
    mutants: usize,
    view: View,
    overlay: &Overlay,
) {
    let (theme, shade) = (canvas.theme, usize::from((at.x() + at.y()) % 2));
    let is_dangerous = overlay.danger.binary_search(&at).is_ok();
    let glow =
        overlay.flash.as_ref().filter(|_| at == view.player()).and_then(|(_, style)| style.fg);
    let ground = glow.map(darker).unwrap_or(if is_dangerous {
        theme.danger[shade]
    } else {
        theme.ground[shade]
    });
    canvas.fill(area, Style::new().bg(ground));

    let lying =
        if cell == Cell::Exit && !view.exit_is_open() { Some(&LOCKED) } else { tiles::of(cell) };
    let standing = match at {
        _ if at == view.player() => Some(canvas.appearance.character),
        _ if mutants > 0 => Some(&MUTANT),
        _ => (overlay.ghost == Some(at)).then_some(&GHOST),
    };
    // The ghost gives way to an item, which the player still needs to see.
    let is_haunted = overlay.ghost == Some(at) && at != view.player() && mutants == 0;
    let (main, badge) = match (lying, standing) {
        (Some(item), Some(ghost)) if is_haunted && cell != Cell::Entrance => {
            (Some(item), Some(ghost))
        }
        (Some(_), Some(mutant)) if cell == Cell::Exit && mutants > 0 => (Some(mutant), Some(&EXIT)),
        _ => (standing.or(lying), None),
    };

    let is_exit_covered = cell == Cell::Exit && mutants > 0;
    if is_exit_covered && canvas.appearance.terminal.colours > Colours::None {
        canvas.fill(area, Style::new().bg(Color::from_u32(0x8700d7)));
    }
    match main {
        Some(tile) => tile.draw(canvas, area),
        None if theme.ground[0] == theme.ground[1] => {
            canvas.text(centred(area, 2, 1), Span::styled(".", Style::new().fg(DOT)));
        }
        None => {}
    }

    let mut notes = Vec::new();
    notes.extend((mutants > 1).then(|| if mutants > 9 { "+".into() } else { mutants.to_string() }));
    notes.extend(badge.map(|tile| tile.symbol.to_owned()));
    notes.extend(
        (is_dangerous && theme.danger == theme.ground && notes.is_empty()).then(|| "!".into()),
    );
    annotate(canvas, area, &notes.concat());
    if !view.is_in_sight(at) {
        canvas.darken(area);
    }
}

/// Writes just after a tile's symbol, or in the bottom right corner of its picture.
fn annotate(canvas: &mut Canvas, mut tile: Rect, note: &str) {
    let width = (note.len() as u16).min(tile.width - 1);
    if width > 0 {
        let symbol = centred(tile, 2, 1);
        let corner = match canvas.appearance.tiles {
            TileSet::Ascii => Rect { x: symbol.x + 1, width: width.min(2), ..symbol },
            _ => Rect { x: tile.right() - width, width, ..take_bottom(&mut tile, 1) },
        };
        canvas.fill(corner, canvas.theme.text.patch(canvas.theme.number));
        canvas.text(corner, note);
    }
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "▲",
        Direction::Down => "▼",
        Direction::Left => "◄",
        Direction::Right => "►",
    }
}

/// Puts an arrow in the border for each way that the map goes on. The bottom one may hold keys.
fn point_beyond(canvas: &mut Canvas, panel: Rect, camera: &Camera, view: View) {
    let Camera { first, cells, .. } = *camera;
    let middle = centred(panel.inner(Margin::new(1, 1)), 1, 1);
    let sides = [
        (Direction::Up, first.1 > 0, Rect::new(panel.left(), panel.top() + 1, 1, 1)),
        (
            Direction::Down,
            first.1 + cells.1 < view.size().1,
            Rect::new(panel.left(), panel.bottom() - 2, 1, 1),
        ),
        (Direction::Left, first.0 > 0, Rect { x: panel.left(), ..middle }),
        (
            Direction::Right,
            first.0 + cells.0 < view.size().0,
            Rect { x: panel.right() - 1, ..middle },
        ),
    ];
    for (direction, _, place) in sides.into_iter().filter(|&(_, goes_on, _)| goes_on) {
        canvas.text(place, Span::styled(arrow(direction), canvas.theme.title));
    }
}
