//! Warnings, across the top of whatever screen is showing.

use std::time::Duration;

use ratatui::layout::Margin;

use crate::tui::canvas::{Canvas, take_top, wrap};

/// A notice stays at least this long, so that a key already on its way cannot sweep it off.
const READING_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Banner {
    notices: Vec<(String, Duration)>,
}

impl Banner {
    pub fn post(&mut self, text: String, now: Duration) {
        self.notices.push((text, now + READING_TIME));
    }

    /// Drops what the player has had time to read.
    pub fn dismiss(&mut self, now: Duration) {
        self.notices.retain(|&(_, read_by)| now < read_by);
    }

    pub fn unread(&self, now: Duration) -> Vec<String> {
        self.notices.iter().filter(|it| now < it.1).map(|(text, _)| text.clone()).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut rest = canvas.area();
        for (text, _) in &self.notices {
            for line in wrap(&format!("Warning: {text}"), rest.width - 2) {
                let row = take_top(&mut rest, 1);
                canvas.fill(row, canvas.theme.banner);
                canvas.text(row.inner(Margin::new(1, 0)), line);
            }
        }
    }
}
