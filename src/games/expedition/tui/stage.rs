//! Draws a run over the whole window, for the player, a replay or a spectator.
//!
//! ```text
//! header
//! board                +-- sidebar --+
//!                      |             |
//! message              +-------------+
//! key bar
//! ```
//!
//! A compact window has no sidebar. The counters and the buttons go under the message.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::advice::advice;
use super::animation::TurnAnimation;
use super::board::{self, Grid, Overlay};
use super::offer;
use super::sidebar::{self, Sidebar, SidebarAreas};
use crate::games::expedition::engine::content::{EnemyKind, Ref};
use crate::games::expedition::engine::{
    Action, Direction, Enemy, Event, FLOOR_COUNT, Floor, Position, View,
};
use crate::games::expedition::play::{describe, words};
use crate::games::expedition::sounds;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{Canvas, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

/// The narrowest sidebar leaves 50 of 80 columns, which is what ten half-block tiles need.
const MIN_SIDEBAR_WIDTH: u16 = 30;
const MAX_SIDEBAR_WIDTH: u16 = 46;
/// The columns at the right of the header that are kept for buttons. The tabs may use the rest.
const HEADER_BUTTONS_WIDTH: u16 = 36;
/// The rows that a compact window has for its counters and buttons.
const FOOTER_HEIGHT: u16 = 3;
const MAX_LOG_LINES: usize = 20;

/// What lasts from one frame to the next.
#[derive(Default)]
pub struct Stage {
    /// The latest lines, oldest first.
    log: Vec<LogLine>,
    animation: Option<TurnAnimation>,
    pub facing: Option<Direction>,
    /// The kinds of enemy that the log has described.
    introduced: Vec<Ref<EnemyKind>>,
}

pub struct LogLine {
    pub text: String,
    /// True if it is from the latest action.
    pub is_new: bool,
}

/// What to draw in one frame.
pub struct StageContent<'a> {
    pub view: View<'a>,
    /// The number of floors to be played, which is smaller in a race.
    pub floor_count: u8,
    /// A few words for the header, such as `daily`.
    pub caption: String,
    /// The cell to describe.
    pub cursor: Option<Position>,
    /// A title and a text for the sidebar.
    pub note: Option<(&'a str, &'a str)>,
    pub arrows: Vec<(Position, Direction)>,
    /// Where the other players of a race are.
    pub ghosts: Vec<Position>,
    /// The slot of the gadget that is being aimed.
    pub aimed_slot: Option<u8>,
    /// A line to show under the board, in place of the usual advice.
    pub prompt: Option<Prompt>,
    /// The index of the choice of an offer that Enter would pick.
    pub selected_choice: Option<usize>,
}

pub enum Prompt {
    Plain(String),
    Warning(String),
}

impl<'a> StageContent<'a> {
    pub fn new(view: View<'a>, caption: String) -> Self {
        Self {
            view,
            floor_count: FLOOR_COUNT,
            caption,
            cursor: None,
            note: None,
            arrows: Vec::new(),
            ghosts: Vec::new(),
            aimed_slot: None,
            prompt: None,
            selected_choice: None,
        }
    }
}

/// Where things were drawn, so that the caller can add its buttons.
pub struct Areas {
    pub header: Rect,
    pub grid: Grid,
    pub sidebar: SidebarAreas,
    /// The area of each choice that can be picked.
    pub choices: Vec<Rect>,
}

impl Stage {
    /// Logs, plays and animates the events of an action. `before` is the floor that it was taken
    /// on.
    pub fn show_turn(&mut self, before: Floor, events: &[Event], cx: &mut Context) {
        for line in &mut self.log {
            line.is_new = false;
        }
        for text in words::events(events) {
            self.log(text);
        }
        for sound in events.iter().copied().filter_map(sounds::for_event) {
            cx.play_sound(sound);
        }

        let is_pick = matches!(events.first(), Some(Event::Picked(_)));
        if events.iter().any(|event| matches!(event, Event::Arrived(_))) {
            self.log.clear();
        }
        self.animation = if is_pick { None } else { TurnAnimation::new(before, events, cx) };
    }

    /// Turns the player the way that an action goes, if it has a direction.
    pub fn face(&mut self, action: Action) {
        if let Action::Move(direction) | Action::Use(_, Some(direction)) = action {
            self.facing = Some(direction);
        }
    }

    /// Describes the nearest enemy of a kind that has not been described yet, unless the log has
    /// something more pressing to say.
    pub fn introduce_enemy(&mut self, floor: &Floor) {
        let strangers = floor.enemies.iter().filter(|enemy| !self.introduced.contains(&enemy.kind));
        let nearest = strangers.min_by_key(|enemy| enemy.position.steps_to(floor.player));
        if let Some(Enemy { kind, .. }) = nearest
            && !self.log.iter().any(|line| line.is_new)
        {
            self.introduced.push(*kind);
            self.log(format!("{}: {}", kind.name, kind.text));
        }
    }

    pub fn log(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.log.last().is_none_or(|last| !last.is_new || last.text != text) {
            self.log.push(LogLine { text, is_new: true });
            self.log.drain(..self.log.len().saturating_sub(MAX_LOG_LINES));
        }
    }

    pub fn update(&mut self, now: Duration) {
        self.animation.take_if(|animation| !animation.update(now));
    }

    pub fn stop_animation(&mut self) {
        self.animation = None;
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.animation.as_ref()?.next_wake()
    }

    pub fn draw<C: ScreenCommand>(&self, frame: &mut Frame<C>, content: &StageContent) -> Areas {
        let theme = frame.theme;
        let mut rest = frame.area();
        frame.fill(rest, theme.text);

        let header = take_top(&mut rest, 1);
        let mut title_area = header;
        if !frame.is_compact() {
            title_area = take_left(&mut title_area, header.width - HEADER_BUTTONS_WIDTH);
            frame.reserve_tab_strip(title_area);
            let title = [
                Span::styled(" EXPEDITION ", theme.title),
                Span::styled(&content.caption, theme.dim),
            ];
            frame.text(title_area, Line::from(title.to_vec()));
        } else {
            frame.text(
                title_area,
                Span::styled(
                    sidebar::floor_title(content.view.floor, content.floor_count),
                    theme.title,
                ),
            );
        }

        // At the least height, the board needs the row that the keys would have.
        if frame.is_compact() || rest.height > 22 {
            frame.key_bar(take_bottom(&mut rest, 1));
        }
        let mut areas = self.draw_body(frame, rest, content);
        areas.header = header.inner(Margin::new(1, 0));
        areas
    }

    fn draw_body(&self, canvas: &mut Canvas, mut rest: Rect, content: &StageContent) -> Areas {
        let view = content.view;
        let whole = rest;
        let sidebar = Sidebar {
            view,
            floor_count: content.floor_count,
            cursor: content.cursor,
            note: content.note,
            aimed_slot: content.aimed_slot,
            log: &self.log,
        };
        let (mut board_area, sidebar) = if canvas.is_compact() {
            let footer = take_bottom(&mut rest, FOOTER_HEIGHT);
            (rest, sidebar.draw_compact(canvas, footer))
        } else {
            // The sidebar gets a third of any columns beyond the usual 80.
            let width = (MIN_SIDEBAR_WIDTH + (rest.width - 80) / 3).min(MAX_SIDEBAR_WIDTH);
            let board_area = take_left(&mut rest, whole.width - width);
            (board_area, sidebar.draw(canvas, rest))
        };
        let offer_area = if canvas.is_compact() { whole } else { board_area };

        let grid = Grid::fit(canvas, board_area);
        let overlay = Overlay {
            cursor: content.cursor,
            arrows: &content.arrows,
            ghosts: &content.ghosts,
            facing: self.facing.unwrap_or(Direction::Down),
            animation: self.animation.as_ref(),
        };
        board::draw(canvas, grid, view.floor, overlay);
        self.draw_message(canvas, take_bottom(&mut board_area, 1), content);

        let choices = match view.offer {
            Some(offer) => {
                offer::draw(canvas, offer_area, offer, view.hero, content.selected_choice)
            }
            None => Vec::new(),
        };
        Areas { header: Rect::default(), grid, sidebar, choices }
    }

    fn draw_message(&self, canvas: &mut Canvas, row: Rect, content: &StageContent) {
        let theme = canvas.theme;
        let floor = content.view.floor;
        let (text, style) = match (&content.prompt, content.cursor) {
            (Some(Prompt::Warning(text)), _) => (text.clone(), theme.banner),
            // With no sidebar, this row has to describe things and tell what happened.
            (_, Some(position)) if canvas.is_compact() => {
                let description = describe::cell(floor, position);
                (format!("{}: {}", description.title, description.sentences.join(" ")), theme.text)
            }
            (Some(Prompt::Plain(text)), _) => (text.clone(), theme.title),
            (None, _) => match self.log.last().filter(|line| line.is_new && canvas.is_compact()) {
                Some(line) => (line.text.clone(), theme.text),
                None => (advice(content.view).unwrap_or_default().into(), theme.gold),
            },
        };
        if !text.is_empty() {
            canvas.fill(row, theme.text.patch(style));
            canvas.text(row, Line::from(text).centered());
        }
    }
}
