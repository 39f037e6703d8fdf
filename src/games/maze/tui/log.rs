//! The event log in the sidebar, and the flash on the board that marks the latest event.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::games::maze::engine::{Ending, Event, Rules};
use crate::games::maze::play::messages;
use crate::tui::canvas::{Canvas, fit, wrap};
use crate::tui::screen::Context;
use crate::tui::theme::Theme;

/// How many lines the log keeps. Older ones are dropped.
const MAX_LINES: usize = 32;
/// How long a flash lasts, at the normal animation speed.
const FLASH_DURATION: Duration = Duration::from_millis(260);

/// What kind of news a line is, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Neutral,
    Treasure,
    Good,
    Bad,
}

impl Tone {
    fn of_event(event: Event) -> Self {
        match event {
            Event::Treasure => Self::Treasure,
            Event::Medical { healed: 0 } => Self::Neutral,
            Event::Medical { .. } | Event::Shield | Event::Blocked => Self::Good,
            Event::Trap { .. } | Event::Mutant { .. } => Self::Bad,
            Event::Ended(Ending::Escaped) => Self::Good,
            Event::Ended(_) => Self::Bad,
        }
    }

    fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Neutral => theme.dim,
            Self::Treasure => theme.gold,
            Self::Good => theme.good,
            Self::Bad => theme.bad,
        }
    }
}

/// One line of the log.
#[derive(PartialEq)]
struct LogLine {
    text: String,
    tone: Tone,
}

/// A short text, such as `+20` or `-4`, that appears above the player for a moment.
struct Flash {
    text: String,
    tone: Tone,
    /// When the flash disappears, measured like `cx.now.elapsed`.
    ends_at: Duration,
}

/// The latest events and messages.
#[derive(Default)]
pub struct EventLog {
    /// The lines, oldest first.
    lines: VecDeque<LogLine>,
    flash: Option<Flash>,
}

impl EventLog {
    /// Adds a message, unless it would repeat the last line.
    pub fn add_message(&mut self, text: impl Into<String>) {
        let line = LogLine { text: text.into(), tone: Tone::Neutral };
        if self.lines.back() != Some(&line) {
            self.push(line);
        }
    }

    pub fn reword_last(&mut self, text: &str) {
        if let Some(line) = self.lines.back_mut() {
            line.text = text.into();
        }
    }

    /// Adds the events of one turn, and plays their sounds.
    ///
    /// The previous turn's flash ends at once. Only the last event of a turn can start a new one.
    pub fn add_events(&mut self, events: &[Event], rules: &Rules, cx: &mut Context) {
        // Only the latest turn keeps its colours, so that old news is not taken for new.
        for line in &mut self.lines {
            line.tone = Tone::Neutral;
        }
        for &event in events {
            cx.play_sound(messages::event_sound(event));
            self.push(LogLine { text: messages::event(event, rules), tone: Tone::of_event(event) });
        }

        self.flash = None;
        let duration = cx.appearance.animation_duration(FLASH_DURATION);
        if !duration.is_zero()
            && let Some(&event) = events.last()
            && let Some(text) = flash_text(event, rules)
        {
            let ends_at = cx.now.elapsed + duration;
            self.flash = Some(Flash { text, tone: Tone::of_event(event), ends_at });
        }
    }

    fn push(&mut self, line: LogLine) {
        self.lines.push_back(line);
        if self.lines.len() > MAX_LINES {
            self.lines.pop_front();
        }
    }

    /// Draws as many of the latest lines as fit in `area`, with the newest one last. A long line is
    /// wrapped, unless there is only one row.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut rows = Vec::new();
        for line in self.lines.iter().rev() {
            let parts = if area.height > 1 {
                wrap(&line.text, area.width)
            } else {
                vec![fit(&line.text, area.width)]
            };
            if !rows.is_empty() && rows.len() + parts.len() > area.height.into() {
                break;
            }
            let style = line.tone.style(canvas.theme);
            rows.extend(parts.into_iter().rev().map(|part| Span::styled(part, style)));
        }
        for (row, span) in area.rows().zip(rows.into_iter().rev()) {
            canvas.text(row, span);
        }
    }

    /// Returns the text and the style of the current flash, if there is one.
    pub fn flash(&self, theme: &Theme) -> Option<(String, Style)> {
        self.flash.as_ref().map(|flash| (flash.text.clone(), flash.tone.style(theme)))
    }

    /// Returns when [`update`](Self::update) next needs to be called, if it does.
    pub fn next_wake(&self) -> Option<Duration> {
        self.flash.as_ref().map(|flash| flash.ends_at)
    }

    /// Removes the flash if its time is up.
    pub fn update(&mut self, now: Duration) {
        self.flash.take_if(|flash| flash.ends_at <= now);
    }
}

/// Returns the change in points or life that `event` caused, or `None` if it changes neither.
pub fn flash_text(event: Event, rules: &Rules) -> Option<String> {
    match event {
        Event::Treasure => Some(format!("+{}", rules.reward())),
        Event::Medical { healed } => Some(format!("+{healed}")),
        Event::Trap { .. } | Event::Mutant { .. } => {
            Some(format!("-{}", messages::strength_of(event, rules)))
        }
        Event::Shield | Event::Blocked | Event::Ended(_) => None,
    }
}
