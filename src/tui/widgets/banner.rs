//! Warnings, across the top of whatever screen is showing.

use std::time::Duration;

use ratatui::layout::Margin;

use crate::tui::canvas::{Canvas, take_top, wrap};

/// A notice stays at least this long, so that a key already on its way cannot sweep it off.
const READING_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Banner {
    notices: Vec<(String, Duration)>,
    /// Something that is no warning. The next key takes it away.
    remark: Option<String>,
}

impl Banner {
    pub fn post(&mut self, text: String, now: Duration) {
        self.notices.push((text, now + READING_TIME));
    }

    pub fn remark(&mut self, text: String) {
        self.remark = Some(text);
    }

    /// Drops what the player has had time to read.
    pub fn dismiss(&mut self, now: Duration) {
        self.remark = None;
        self.notices.retain(|&(_, read_by)| now < read_by);
    }

    pub fn unread(&self, now: Duration) -> Vec<String> {
        self.notices.iter().filter(|it| now < it.1).map(|(text, _)| text.clone()).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut rest = canvas.area();
        for text in self
            .notices
            .iter()
            .map(|(text, _)| format!("Warning: {text}"))
            .chain(self.remark.clone())
        {
            for line in wrap(&text, rest.width - 2) {
                let row = take_top(&mut rest, 1);
                canvas.fill(row, canvas.theme.banner);
                canvas.text(row.inner(Margin::new(1, 0)), line);
            }
        }
    }
}
