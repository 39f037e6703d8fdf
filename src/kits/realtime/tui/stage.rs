//! The stage, which is the layout that playing, replays and spectating have in common.
//!
//! From top to bottom it has a header with the game's title, a panel with the world inside and the
//! gauges in its border, and a bar of key hints if there is a row to spare.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::offer;
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::world_canvas::{Viewport, WorldCanvas};
use crate::model::realtime::Point;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;

/// The most that a large window magnifies the world by.
const MAX_SCALE: u16 = 3;

/// The narrowest that the stage gets, in columns, however narrow the world is.
const MIN_WIDTH: u16 = 40;

/// The columns, and also the rows, that the two sides of the panel's border take.
const BORDER: u16 = 2;

const HEADER_ROWS: u16 = 1;
const KEY_BAR_ROWS: u16 = 1;

/// Where the stage was drawn, so that a screen can add its own buttons and captions.
pub struct Areas {
    /// The header row. Its right end is free for the screen to use.
    pub header: Rect,
    /// The inside of the panel.
    pub world: Rect,
    pub viewport: Viewport,
    /// Where each choice of the game's offer is.
    pub choices: Vec<Rect>,
}

/// What is shown on top of the game itself.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    pub ghosts: &'a [Point],
    /// False in a replay, where an offer would flash by in one frame.
    pub shows_offer: bool,
    pub selected_choice: Option<u8>,
}

/// The positions of the stage's parts in a window.
struct Layout {
    /// All of the stage, centred in the window.
    stage: Rect,
    header: Rect,
    panel: Rect,
    /// This has no height if the window is too short for it.
    key_bar: Rect,
    /// The width and the height of one pixel, in dots.
    scale: u16,
    /// The size of the scaled world, which may be more than the panel can show.
    world_columns: u16,
    world_rows: u16,
}

impl Layout {
    /// If `scales_freely`, the world need not be magnified by a whole factor.
    fn new(window: Rect, world_size: Point, scales_freely: bool) -> Self {
        // At scale 1, a pixel is one column wide and half a row high.
        let columns = (world_size.x() / Point::PIXEL) as u16;
        let rows = (world_size.y() / Point::PIXEL) as u16 / 2;

        let scale_for_width = (window.width - BORDER) / columns.max(1);
        let scale_for_height = (window.height - BORDER - HEADER_ROWS) / rows.max(1);
        let scale = scale_for_width.min(scale_for_height).clamp(1, MAX_SCALE);
        let mut world_columns = columns * scale;
        let mut world_rows = rows * scale;
        if scales_freely {
            let rows_for_width = (window.width - BORDER) * rows / columns;
            let rows_for_height = window.height - BORDER - HEADER_ROWS - KEY_BAR_ROWS;
            world_rows = rows_for_width.min(rows_for_height).clamp(world_rows, rows * MAX_SCALE);
            world_columns = columns * world_rows / rows;
        }

        let width = (world_columns + BORDER).max(MIN_WIDTH);
        let height = HEADER_ROWS + world_rows + BORDER + KEY_BAR_ROWS;
        let stage = centred(window, width, height);

        let mut panel = stage;
        let header = take_top(&mut panel, HEADER_ROWS);
        let has_key_bar = panel.height > world_rows + BORDER;
        let key_bar = take_bottom(&mut panel, if has_key_bar { KEY_BAR_ROWS } else { 0 });
        Self { stage, header, panel, key_bar, scale, world_columns, world_rows }
    }
}

/// Draws the stage over the whole window.
///
/// `reserved_columns` is how much of the right end of the header the screen needs for itself.
pub fn draw<G: RealTimeGame, C: ScreenCommand>(
    frame: &mut Frame<C>,
    game: &G,
    overlay: Overlay,
    reserved_columns: u16,
) -> Areas {
    let window = frame.area();
    let theme = frame.theme;
    let world_size = game.view_size();
    let scales_freely = G::SCALES_IMAGES_FREELY && frame.uses_images();
    let layout = Layout::new(window, world_size, scales_freely);

    if layout.stage.width < window.width {
        G::draw_backdrop(frame);
        frame.darken();
    } else {
        frame.fill(window, theme.text);
    }
    frame.fill(layout.stage, theme.text);
    frame.key_bar(layout.key_bar);

    // If several games are open, their tabs are drawn over the title.
    let mut header = layout.header;
    let title_area = take_left(&mut header, layout.header.width.saturating_sub(reserved_columns));
    if !frame.is_compact() {
        frame.reserve_tab_strip(title_area);
    }

    let inside = frame.border(layout.panel, "");
    let gauge_area = layout.panel.inner(Margin::new(2, 0));
    draw_gauges(frame, gauge_area, game.gauges(theme, gauge_area.width));
    draw_title(frame, title_area, G::def().title);

    let world_area = centred(inside, layout.world_columns, layout.world_rows);
    let viewport = if scales_freely {
        Viewport::centred_on(world_area, layout.scale.into(), game.focus())
    } else {
        Viewport::new(world_area, layout.scale.into(), world_size, game.focus())
    };
    WorldCanvas::show(frame, viewport, |world| game.draw(world, overlay.ghosts));
    let choices = if overlay.shows_offer {
        offer::draw(frame, inside, game, overlay.selected_choice)
    } else {
        Vec::new()
    };

    Areas { header: layout.header.inner(Margin::new(1, 0)), world: inside, viewport, choices }
}

/// Writes the gauges on the first and the last row of `area`.
fn draw_gauges(canvas: &mut Canvas, mut area: Rect, [top, bottom]: [Line; 2]) {
    canvas.text(take_top(&mut area, 1), top.centered());
    canvas.text(take_bottom(&mut area, 1), bottom.centered());
}

/// Writes the game's title, if it fits with a space on each side.
fn draw_title(canvas: &mut Canvas, area: Rect, title: &str) {
    if title.len() + 2 <= area.width.into() {
        let style = canvas.theme.title;
        canvas.text(area, Span::styled(format!(" {}", title.to_uppercase()), style));
    }
}
