//! Draws a game: the header, the board and the sidebar.
//!
//! The game screen, the replay viewer and the spectator screen all draw a [`Stage`]. Each of them
//! then adds its own buttons, at the places that [`Areas`] gives.

use std::time::Duration;

use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::Span;

use super::animation::{Places, TurnAnimation};
use super::board::{self, Overlay};
use super::camera::Camera;
use super::content::StageContent;
use super::layout::Layout;
use super::log::EventLog;
use super::sidebar::{self, SidebarAreas};
use crate::games::maze::engine::{Direction, Event, View};
use crate::gfx::colour::is_light;
use crate::model::Game;
use crate::tui::canvas::{AreaCache, Canvas, centred, fit, take_left};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::{ScreenCommand, TerminalCursor, TileSet};

/// The columns at the right of the header that are kept for buttons. The tabs may use the rest.
const HEADER_BUTTONS_WIDTH: u16 = 43;
/// The columns of the board's top border that its corners and the caption's padding take up.
const CAPTION_PADDING: u16 = 5;

/// The display state that lasts from one frame to the next.
#[derive(Default)]
pub struct Stage {
    pub log: EventLog,
    pub camera: Camera,
    /// True if the cells where a mutant can strike next are shaded.
    pub shows_danger: bool,
    is_zoomed_out: bool,
    /// The way that the player last went, or tried to go.
    pub facing: Option<Direction>,
    /// Where everyone was when the game was last drawn or moved. The next animation starts there.
    places: Option<Places>,
    animation: Option<TurnAnimation>,
    /// Only a race has this. Most of its frames show a rival's move, which changes only the ghosts.
    board_cache: Option<AreaCache<BoardState>>,
}

/// All that the board of a race depends on, between two animations.
#[derive(PartialEq)]
struct BoardState {
    steps: u32,
    facing: Direction,
    shows_danger: bool,
    flash: Option<(String, Style)>,
}

/// Where the stage drew its parts, so that a screen can add its buttons and clickable areas.
pub struct Areas {
    pub layout: Layout,
    pub sidebar: SidebarAreas,
}

impl Stage {
    pub fn for_race() -> Self {
        Self { board_cache: Some(AreaCache::default()), ..Self::default() }
    }

    /// Switches between normal and small tiles. This only affects a map that is too big to fit.
    pub fn toggle_zoom(&mut self) {
        self.is_zoomed_out = !self.is_zoomed_out;
    }

    /// Logs a turn's events, plays their sounds, and starts its animation. `view` is the game after
    /// the turn.
    pub fn show_turn(&mut self, events: &[Event], view: View, cx: &mut Context) {
        self.log.add_events(events, view.rules(), cx);

        let before = self.places.replace(Places::of(view));
        let animation = before.and_then(|before| TurnAnimation::new(&before, view, events, cx));
        self.facing = animation.as_ref().and_then(|turn| turn.player.direction());
        // Tiles that are characters cannot slide.
        self.animation = animation.filter(|_| self.camera.tile.sprites.is_some());
    }

    pub fn is_animating(&self) -> bool {
        self.animation.as_ref().is_some_and(|turn| turn.phase().is_some())
    }

    /// Skips the rest of any animation, and has the whole board drawn again.
    pub fn stop_animation(&mut self) {
        if let Some(cache) = &mut self.board_cache {
            *cache = AreaCache::default();
        }
        self.animation = None;
    }

    /// Moves the animation on to the time `now`.
    pub fn update(&mut self, now: Duration) {
        self.log.update(now);
        if let Some(animation) = &mut self.animation {
            animation.update(now);
        }
    }

    /// Returns when [`update`](Self::update) next needs to be called, if it does.
    pub fn next_wake(&self) -> Option<Duration> {
        let animation_wake = self.animation.as_ref().and_then(TurnAnimation::next_wake);
        [self.log.next_wake(), animation_wake].into_iter().flatten().min()
    }

    /// Draws `content` over the whole window.
    pub fn draw<C: ScreenCommand>(
        &mut self,
        frame: &mut Frame<C>,
        content: &StageContent,
    ) -> Areas {
        let layout = Layout::new(frame, content.maze.view().size(), self.is_zoomed_out);
        let window = frame.area();
        let theme = frame.theme;
        frame.fill(window, theme.text);

        let title = Span::styled(" HELO ", theme.title);
        frame.text(layout.header, title);
        if !frame.is_compact() {
            let mut header = layout.header;
            let tabs = take_left(&mut header, layout.header.width - HEADER_BUTTONS_WIDTH);
            frame.reserve_tab_strip(tabs);
        }

        self.draw_board(frame, &layout, content);
        if let Some(tile) = self.camera.area_of(content.maze.view().player()) {
            // A visible cursor would hide part of a picture. A white one would hide a letter too,
            // if the ground is light.
            let is_visible = frame.appearance.tiles == TileSet::Ascii && !is_light(theme.ground[0]);
            frame.set_cursor(TerminalCursor {
                position: centred(tile, 2, 1).as_position(),
                is_visible,
            });
        }
        let sidebar = self.draw_sidebar(frame, &layout, content);
        frame.key_bar(layout.key_bar.inner(Margin::new(1, 0)));
        Areas { layout, sidebar }
    }

    fn draw_board(&mut self, canvas: &mut Canvas, layout: &Layout, content: &StageContent) {
        let view = content.maze.view();
        if layout.has_border {
            let caption = fit(&content.caption, layout.board.width - CAPTION_PADDING);
            canvas.border(layout.board, caption.trim_end());
        }
        self.camera.follow_player(view, layout.map_area(), layout.tile);
        self.places = Some(Places::of(view));
        // After an undo or a jump, the animation is of a turn that is no longer the latest.
        self.animation.take_if(|turn| turn.steps != view.steps());

        let mut ghosts = content.rivals.clone();
        if let Some(position) = content.ghost.and_then(|ghost| ghost.position(view)) {
            ghosts.push(position);
        }
        let mut overlay = Overlay {
            ghosts,
            hint: content.hint,
            path: &content.path,
            danger: if self.shows_danger { view.danger() } else { Vec::new() },
            flash: self.log.flash(canvas.theme),
            facing: self.facing.unwrap_or(Direction::Down),
            turn: self.animation.as_ref().and_then(|turn| Some((turn, turn.phase()?))),
        };
        let camera = &self.camera;
        let has_half_blocks = camera.tile.sprites.is_some() && !canvas.uses_images();
        let cache = match &mut self.board_cache {
            Some(cache) if has_half_blocks && overlay.turn.is_none() => cache,
            _ => return board::draw(canvas, layout.board, camera, view, &overlay),
        };

        let ghosts = std::mem::take(&mut overlay.ghosts);
        let state = BoardState {
            steps: view.steps(),
            facing: overlay.facing,
            shows_danger: self.shows_danger,
            flash: overlay.flash.clone(),
        };
        cache.draw(canvas, layout.board, state, |canvas| {
            board::draw(canvas, layout.board, camera, view, &overlay)
        });
        board::add_ghosts(canvas, camera, view, &ghosts);
    }

    fn draw_sidebar(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        content: &StageContent,
    ) -> SidebarAreas {
        if canvas.is_compact() {
            // A compact sidebar has no space for the log, so its last line goes under the board.
            let row = layout.footer_message().inner(Margin::new(1, 0));
            sidebar::draw_log(canvas, row, content, &self.log);
            sidebar::draw_compact(canvas, layout.sidebar, content)
        } else {
            sidebar::draw(canvas, layout, content, &self.log)
        }
    }
}
