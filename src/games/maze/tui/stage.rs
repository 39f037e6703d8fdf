//! A game on show: all of the game screen and the replay viewer but their buttons.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::board::{self, Camera, Overlay};
use super::layout::Layout;
use super::log::Log;
use super::sidebar;
use crate::games::maze::engine::{Direction, Maze};
use crate::games::maze::play::Ghost;
use crate::model::{Game, Record};
use crate::play::ScoreTable;
use crate::store::{Score, Scores};
use crate::tui::ScreenCommand;
use crate::tui::canvas::{fit, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::{Colours, art};

/// The room for buttons at the right of the header.
const MENU_WIDTH: u16 = 43;

/// What there is to show.
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub record: &'a Record<Maze>,
    /// What kind of game it is, in a word or two.
    pub caption: String,
    pub table: ScoreTable,
    pub scores: Option<&'a Scores>,
    /// The row of the table to highlight.
    pub own_score: Option<&'a Score>,
    pub ghost: Option<&'a Ghost>,
    pub hint: Option<Direction>,
}

/// How it is being shown.
#[derive(Default)]
pub struct Stage {
    pub log: Log,
    pub camera: Camera,
    pub shows_danger: bool,
    pub is_zoomed_out: bool,
}

/// The room that is left for a screen's own buttons.
pub struct Areas {
    pub layout: Layout,
    /// Three rows or more at the foot of the sidebar.
    pub controls: Rect,
    /// The rows of the Top 5 that were drawn.
    pub score_rows: Vec<Rect>,
}

impl Stage {
    pub fn draw<C: ScreenCommand>(&mut self, frame: &mut Frame<C>, scene: &Scene) -> Areas {
        let (view, theme, window) = (scene.maze.view(), frame.theme, frame.area());
        let layout = Layout::new(frame, view.size(), self.is_zoomed_out);
        let whole = layout.header.union(layout.key_bar);
        if whole != window && frame.appearance.terminal.colours >= Colours::Indexed {
            art::backdrop(frame);
            frame.fill(whole, theme.text);
        } else {
            frame.fill(window, theme.text);
        }

        frame.text(layout.header, Span::styled(" HELO ", theme.title));
        let mut tabs = layout.header;
        if !frame.is_compact() {
            frame.leave_room_for_tabs(take_left(&mut tabs, layout.header.width - MENU_WIDTH));
        }

        let inside =
            frame.border(layout.board, fit(&scene.caption, layout.board.width - 5).trim_end());
        self.camera.follow(view, inside, layout.tile);
        let overlay = Overlay {
            ghost: scene.ghost.and_then(|ghost| ghost.position(view)),
            hint: scene.hint,
            danger: if self.shows_danger { view.danger() } else { Vec::new() },
            flash: self.log.flash(theme),
        };
        board::draw(frame, layout.board, &self.camera, view, &overlay);

        let (controls, score_rows) = if frame.is_compact() {
            let row = take_top(&mut { layout.footer }, 1).inner(Margin::new(1, 0));
            for (text, tone) in self.log.latest(1) {
                frame.text(row, Span::styled(fit(text, row.width), tone.style(theme)));
            }
            sidebar::draw_compact(frame, layout.sidebar, scene)
        } else {
            sidebar::draw(frame, layout.sidebar, layout.tile, scene, &self.log)
        };
        frame.key_bar(layout.key_bar.inner(Margin::new(1, 0)));
        Areas { layout, controls, score_rows }
    }
}
