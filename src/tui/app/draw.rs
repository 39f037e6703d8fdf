//! Draws the app's frame: the tabs, and whatever goes over them.

use ratatui::buffer::Buffer;

use super::{App, MIN_WINDOW};
use crate::tui::TerminalCursor;
use crate::tui::canvas::Canvas;

impl App {
    /// Returns what the window should show. It is drawn again only if something has happened.
    pub fn frame(&mut self) -> &Buffer {
        self.redraw_if_needed();
        &self.buffer
    }

    /// Returns where the terminal's cursor belongs in the current frame, if anywhere.
    pub fn cursor(&mut self) -> Option<TerminalCursor> {
        self.redraw_if_needed();
        if self.is_too_small() { None } else { self.tabs.top_mut()?.cursor }
    }

    pub(super) fn redraw_if_needed(&mut self) {
        if !self.needs_redraw {
            return;
        }
        self.needs_redraw = false;

        let is_too_small = self.is_too_small();
        let mut canvas = Canvas::new(&mut self.buffer, &self.cx.appearance);
        if is_too_small {
            draw_too_small_message(&mut canvas);
        } else {
            self.tabs.draw(&mut canvas, &self.cx.account);
            if let Some(ripple) = &self.ripple {
                ripple.draw(&mut canvas);
            }
            self.banner.draw(&mut canvas);
        }
        self.cx.appearance.replace_unsupported_symbols(&mut self.buffer);
    }
}

fn draw_too_small_message(canvas: &mut Canvas) {
    let window = canvas.area();
    let message = format!(
        "Too small: Helo needs {} x {}, and this window is {} x {}.",
        MIN_WINDOW.width, MIN_WINDOW.height, window.width, window.height
    );
    canvas.fill(window, canvas.theme.text);
    canvas.paragraph(window, &message, canvas.theme.text);
}
