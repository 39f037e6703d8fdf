//! Draws a game: the header, the board and the sidebar.
//!
//! The game screen, the replay viewer and the spectator screen all draw a [`Stage`]. Each of them
//! then adds its own buttons, at the places that [`Areas`] gives.

use ratatui::layout::Margin;
use ratatui::text::Span;

use super::board::{self, Overlay};
use super::camera::Camera;
use super::layout::Layout;
use super::log::EventLog;
use super::sidebar::{self, SidebarAreas};
use crate::games::maze::engine::{Direction, Maze};
use crate::games::maze::play::Ghost;
use crate::model::{Game, Record};
use crate::play::ScoreTable;
use crate::store::{Score, Scores};
use crate::tui::canvas::{Canvas, centred, fit, take_left};
use crate::tui::frame::Frame;
use crate::tui::{ColourDepth, ScreenCommand, TerminalCursor, TileSet, art};

/// The columns at the right of the header that are kept for buttons. The tabs may use the rest.
const HEADER_BUTTONS_WIDTH: u16 = 43;
/// The columns of the board's top border that its corners and the caption's padding take up.
const CAPTION_PADDING: u16 = 5;

/// The game to draw. A screen makes a new one for each frame.
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub record: &'a Record<Maze>,
    /// The title of the board, which says what kind of game this is.
    pub caption: String,
    /// Which Top 5 to show.
    pub table: ScoreTable,
    /// All the scores, or `None` while they are loading.
    pub scores: Option<&'a Scores>,
    /// The score to highlight in the Top 5.
    pub own_score: Option<&'a Score>,
    /// The earlier game that the player is racing.
    pub ghost: Option<&'a Ghost>,
    /// The move to mark on the board as a hint.
    pub hint: Option<Direction>,
}

/// The display state that lasts from one frame to the next.
#[derive(Default)]
pub struct Stage {
    pub log: EventLog,
    pub camera: Camera,
    /// True if the cells where a mutant can strike next are shaded.
    pub shows_danger: bool,
    is_zoomed_out: bool,
}

/// Where the stage drew its parts, so that a screen can add its buttons and clickable areas.
pub struct Areas {
    pub layout: Layout,
    pub sidebar: SidebarAreas,
}

impl Stage {
    /// Switches between normal and small tiles. This only affects a map that is too big to fit.
    pub fn toggle_zoom(&mut self) {
        self.is_zoomed_out = !self.is_zoomed_out;
    }

    /// Draws `scene` over the whole window.
    pub fn draw<C: ScreenCommand>(&mut self, frame: &mut Frame<C>, scene: &Scene) -> Areas {
        let layout = Layout::new(frame, scene.maze.view().size(), self.is_zoomed_out);
        draw_background(frame, &layout);

        let title = Span::styled(" HELO ", frame.theme.title);
        frame.text(layout.header, title);
        if !frame.is_compact() {
            let mut header = layout.header;
            let tabs = take_left(&mut header, layout.header.width - HEADER_BUTTONS_WIDTH);
            frame.reserve_tab_strip(tabs);
        }

        self.draw_board(frame, &layout, scene);
        if let Some(tile) = self.camera.area_of(scene.maze.view().player()) {
            // A visible cursor would hide part of a picture, but not a letter.
            let is_visible = frame.appearance.tiles == TileSet::Ascii;
            frame.set_cursor(TerminalCursor {
                position: centred(tile, 2, 1).as_position(),
                is_visible,
            });
        }
        let sidebar = self.draw_sidebar(frame, &layout, scene);
        frame.key_bar(layout.key_bar.inner(Margin::new(1, 0)));
        Areas { layout, sidebar }
    }

    fn draw_board(&mut self, canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
        let view = scene.maze.view();
        let caption = fit(&scene.caption, layout.board.width - CAPTION_PADDING);
        let inside_border = canvas.border(layout.board, caption.trim_end());
        self.camera.follow_player(view, inside_border, layout.tile_width);

        let overlay = Overlay {
            ghost: scene.ghost.and_then(|ghost| ghost.position(view)),
            hint: scene.hint,
            danger: if self.shows_danger { view.danger() } else { Vec::new() },
            flash: self.log.flash(canvas.theme),
        };
        board::draw(canvas, layout.board, &self.camera, view, &overlay);
    }

    fn draw_sidebar(&self, canvas: &mut Canvas, layout: &Layout, scene: &Scene) -> SidebarAreas {
        if canvas.is_compact() {
            // A compact sidebar has no space for the log, so its last line goes under the board.
            self.log.draw(canvas, layout.footer_message().inner(Margin::new(1, 0)));
            sidebar::draw_compact(canvas, layout.sidebar, scene)
        } else {
            sidebar::draw(canvas, layout.sidebar, layout.tile_width, scene, &self.log)
        }
    }
}

/// Clears the window. If the layout does not fill it, the rest shows the backdrop picture, provided
/// that the terminal has enough colours.
fn draw_background(canvas: &mut Canvas, layout: &Layout) {
    let window = canvas.area();
    let used_area = layout.header.union(layout.key_bar);
    if used_area != window && canvas.appearance.terminal.colours >= ColourDepth::Indexed {
        art::backdrop(canvas);
        canvas.fill(used_area, canvas.theme.text);
    } else {
        canvas.fill(window, canvas.theme.text);
    }
}
