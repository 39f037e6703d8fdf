//! Messages across the top of the window, over whatever screen is showing.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};

use crate::tui::canvas::{Canvas, take_top, wrap};

/// A warning stays for at least this long, so that a key that the player was about to press anyway
/// does not dismiss it.
const MIN_READING_TIME: Duration = Duration::from_secs(2);

/// The messages that are showing.
#[derive(Default)]
pub struct Banner {
    warnings: Vec<Warning>,
    /// A message that is not a warning. The next key or click dismisses it.
    status: Option<String>,
}

/// A message about something that has gone wrong.
struct Warning {
    text: String,
    /// The time by which the player can be assumed to have read it.
    read_by: Duration,
}

impl Banner {
    /// Adds a warning, below any that are already showing.
    pub fn warn(&mut self, text: String, now: Duration) {
        self.warnings.push(Warning { text, read_by: now + MIN_READING_TIME });
    }

    /// Shows a message that is not a warning, in place of any earlier one.
    pub fn set_status(&mut self, text: String) {
        self.status = Some(text);
    }

    /// Removes the status message, and the warnings that the player has had time to read.
    pub fn dismiss(&mut self, now: Duration) {
        self.status = None;
        self.warnings.retain(|warning| now < warning.read_by);
    }

    /// Returns the warnings that the player has not had time to read.
    pub fn unread(&self, now: Duration) -> Vec<String> {
        let unread = self.warnings.iter().filter(|warning| now < warning.read_by);
        unread.map(|warning| warning.text.clone()).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut rest = canvas.area();
        for warning in &self.warnings {
            draw_message(canvas, &mut rest, &format!("Warning: {}", warning.text));
        }
        if let Some(status) = &self.status {
            draw_message(canvas, &mut rest, status);
        }
    }
}

/// Draws a message at the top of `rest`, and cuts off the rows that it uses.
fn draw_message(canvas: &mut Canvas, rest: &mut Rect, message: &str) {
    for line in wrap(message, rest.width - 2) {
        let row = take_top(rest, 1);
        canvas.fill(row, canvas.theme.banner);
        canvas.text(row.inner(Margin::new(1, 0)), line);
    }
}
