//! Draws the board with characters, for the ASCII and emoji tiles and for very small tiles.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::{Overlay, arrow, count_label};
use crate::games::maze::engine::{Cell, Direction, Position, View};
use crate::games::maze::tui::camera::Camera;
use crate::games::maze::tui::tiles::{self, EXIT, GHOST, LOCKED_EXIT, MUTANT};
use crate::gfx::colour::darker;
use crate::gfx::tile::Tile;
use crate::tui::canvas::{Canvas, centred, take_bottom};
use crate::tui::{ColourDepth, TileSet};

/// The colour of the dot that marks open ground, in a theme whose ground is not chequered.
const GROUND_DOT_COLOUR: Color = Color::DarkGray;
/// The background of the exit while a mutant is standing on it and hiding its tile.
const COVERED_EXIT_COLOUR: Color = Color::from_u32(0x8700d7);

/// A cell that the player has seen, with everyone who is on it.
#[derive(Clone, Copy)]
struct CellContents {
    position: Position,
    cell: Cell,
    has_player: bool,
    has_ghost: bool,
    mutants: usize,
    is_dangerous: bool,
}

impl CellContents {
    fn is_exit_under_mutant(self) -> bool {
        self.cell == Cell::Exit && self.mutants > 0
    }
}

/// The tiles to show on one cell.
struct CellTiles {
    /// The tile that fills the cell. Empty ground has none.
    main: Option<&'static Tile>,
    /// A second tile, of which only the symbol is shown, in a corner.
    badge: Option<&'static Tile>,
}

/// Draws the cells that `camera` shows.
pub fn draw(canvas: &mut Canvas, camera: &Camera, view: View, overlay: &Overlay) {
    let mut mutant_counts = view.new_grid(0);
    for position in view.mutants() {
        mutant_counts[position] += 1;
    }

    for (position, area) in camera.visible_cells() {
        let Some(cell) = view.cell(position) else {
            canvas.fill(area, Style::new().bg(canvas.theme.unseen));
            continue;
        };
        let contents = CellContents {
            position,
            cell,
            has_player: position == view.player(),
            has_ghost: overlay.ghosts.contains(&position),
            mutants: mutant_counts[position],
            is_dangerous: overlay.danger.binary_search(&position).is_ok(),
        };
        draw_cell(canvas, area, contents, view, overlay);
    }

    if let Some(direction) = overlay.hint
        && let Some(area) = camera.area_of(view.player().step(direction))
    {
        draw_hint(canvas, area, direction);
    }
    if let Some((text, style)) = &overlay.flash
        && let Some(player_area) = camera.area_of(view.player())
    {
        draw_flash(canvas, player_area, text, *style);
    }
}

/// Draws one cell, from its background up.
fn draw_cell(
    canvas: &mut Canvas,
    area: Rect,
    contents: CellContents,
    view: View,
    overlay: &Overlay,
) {
    let theme = canvas.theme;
    canvas.fill(area, Style::new().bg(background(canvas, contents, overlay)));

    let CellTiles { main, badge } = choose_tiles(contents, view, canvas.appearance.character);
    let is_ground_chequered = theme.ground[0] != theme.ground[1];
    if let Some(tile) = main {
        tile.draw_as_text(canvas, area);
    } else if !is_ground_chequered {
        canvas.text(centred(area, 2, 1), Span::styled(".", Style::new().fg(GROUND_DOT_COLOUR)));
    }

    let mut label = count_label(contents.mutants);
    if let Some(tile) = badge {
        label += tile.symbol;
    }
    if label.is_empty() && overlay.path.contains(&contents.position) {
        label.push('*');
    }
    // A theme without a colour for danger shows it with a mark instead.
    if contents.is_dangerous && theme.danger == theme.ground && label.is_empty() {
        label.push('!');
    }
    draw_corner_label(canvas, area, &label);

    // A cell that the player only remembers is darker than one in sight.
    if !view.is_in_sight(contents.position) {
        canvas.darken_cells(area);
    }
}

/// Returns the background colour of a cell.
fn background(canvas: &Canvas, contents: CellContents, overlay: &Overlay) -> Color {
    if contents.is_exit_under_mutant() && canvas.appearance.terminal.colours > ColourDepth::None {
        return COVERED_EXIT_COLOUR;
    }
    if contents.has_player
        && let Some((_, flash_style)) = &overlay.flash
        && let Some(flash_colour) = flash_style.fg
    {
        return darker(flash_colour);
    }

    // The ground alternates between two shades, like a chessboard.
    let shades = if contents.is_dangerous { canvas.theme.danger } else { canvas.theme.ground };
    shades[usize::from((contents.position.x() + contents.position.y()) % 2)]
}

/// Decides what to show on a cell that may hold several things at once.
fn choose_tiles(contents: CellContents, view: View, player_tile: &'static Tile) -> CellTiles {
    let is_locked_exit = contents.cell == Cell::Exit && !view.exit_is_open();
    let cell_tile =
        if is_locked_exit { Some(&LOCKED_EXIT) } else { tiles::for_cell(contents.cell) };

    if contents.has_player || contents.mutants > 0 {
        let main = if contents.has_player { player_tile } else { &MUTANT };
        CellTiles { main: Some(main), badge: contents.is_exit_under_mutant().then_some(&EXIT) }
    } else if !contents.has_ghost {
        CellTiles { main: cell_tile, badge: None }
    } else if matches!(contents.cell, Cell::Empty | Cell::Entrance) {
        CellTiles { main: Some(&GHOST), badge: None }
    } else {
        // The ghost must not hide an item or the exit, because the player still needs to see those.
        CellTiles { main: cell_tile, badge: Some(&GHOST) }
    }
}

/// Writes `label` right after a tile's ASCII symbol, or in the bottom right corner beside its
/// emoji.
fn draw_corner_label(canvas: &mut Canvas, mut tile_area: Rect, label: &str) {
    let width = (label.len() as u16).min(tile_area.width - 1);
    if width == 0 {
        return;
    }

    let area = if canvas.appearance.tiles != TileSet::Emoji {
        let symbol_area = centred(tile_area, 2, 1);
        Rect { x: symbol_area.x + 1, width: width.min(2), ..symbol_area }
    } else {
        let bottom_row = take_bottom(&mut tile_area, 1);
        Rect { x: bottom_row.right() - width, width, ..bottom_row }
    };
    canvas.fill(area, canvas.theme.text.patch(canvas.theme.number));
    canvas.text(area, label);
}

/// Draws a double arrow in the middle of the cell that the hint points to.
fn draw_hint(canvas: &mut Canvas, cell_area: Rect, direction: Direction) {
    let area = centred(cell_area, 2, 1);
    canvas.fill(area, canvas.theme.selected.bold());
    canvas.text(area, arrow(direction).repeat(2));
}

/// Draws the text of a flash in the row above the player.
fn draw_flash(canvas: &mut Canvas, player_area: Rect, text: &str, style: Style) {
    let width = text.len() as u16;
    let area = Rect::new(centred(player_area, width, 1).x, player_area.y - 1, width, 1);
    canvas.fill(area, canvas.theme.text.patch(style).bold());
    canvas.text(area, text);
}
