//! The latest events as lines of text, and the flash that marks the very last.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::style::Style;

use crate::games::maze::engine::{Ending, Event, Rules};
use crate::games::maze::play::words;
use crate::tui::screen::Context;
use crate::tui::theme::Theme;

const LINES: usize = 32;
const FLASH: Duration = Duration::from_millis(260);

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Gold,
    Good,
    Bad,
}

impl Tone {
    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Plain => theme.dim,
            Self::Gold => theme.gold,
            Self::Good => theme.good,
            Self::Bad => theme.bad,
        }
    }
}

#[derive(Default)]
pub struct Log {
    lines: VecDeque<(String, Tone)>,
    /// What flashes, and until when.
    flash: Option<(String, Tone, Duration)>,
}

impl Log {
    /// Adds a remark, unless it was the last thing said.
    pub fn say(&mut self, text: impl Into<String>) {
        let line = (text.into(), Tone::Plain);
        if self.lines.back() != Some(&line) {
            self.push(line);
        }
    }

    /// Adds what happened in a turn. The flash of the turn before ends at once.
    pub fn tell(&mut self, events: &[Event], rules: &Rules, cx: &mut Context) {
        let length = cx.appearance.animated(FLASH);
        self.flash = None;
        for &event in events {
            cx.sound(words::cue(event));
            let (flash, tone) = match event {
                Event::Treasure => (Some(format!("+{}", rules.reward())), Tone::Gold),
                Event::Medical { healed: life } => (Some(format!("+{life}")), Tone::Good),
                Event::Trap { damage: life } | Event::Mutant { damage: life } => {
                    (Some(format!("-{life}")), Tone::Bad)
                }
                Event::Shield | Event::Blocked => (None, Tone::Good),
                Event::Ended(Ending::Escaped) => (None, Tone::Good),
                Event::Ended(_) => (None, Tone::Bad),
            };
            self.flash = flash
                .filter(|_| !length.is_zero())
                .map(|text| (text, tone, cx.now.elapsed + length));
            self.push((words::event(event, rules), tone));
        }
    }

    fn push(&mut self, line: (String, Tone)) {
        self.lines.push_back(line);
        self.lines.drain(..self.lines.len().saturating_sub(LINES));
    }

    /// The last `count` lines, oldest first.
    pub fn latest(&self, count: u16) -> impl Iterator<Item = &(String, Tone)> {
        self.lines.iter().skip(self.lines.len().saturating_sub(count.into()))
    }

    pub fn flash(&self, theme: &Theme) -> Option<(String, Style)> {
        self.flash.as_ref().map(|(text, tone, _)| (text.clone(), tone.style(theme)))
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.flash.as_ref().map(|&(_, _, until)| until)
    }

    pub fn wake(&mut self, now: Duration) {
        self.flash.take_if(|&mut (_, _, until)| until <= now);
    }
}
