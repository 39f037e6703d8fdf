//! Draws the app's frame: the tabs, and whatever goes over them.

use ratatui::buffer::Buffer;

use super::{App, MIN_WINDOW};
use crate::gfx::render::ImageLayer;
use crate::tui::canvas::Canvas;
use crate::tui::{Appearance, ImageSupport, TerminalCursor};

/// Everything that the window should show.
pub struct AppFrame<'a> {
    /// The cells. Those that show an image are blank.
    pub text: &'a Buffer,
    pub images: &'a ImageLayer,
    /// Where the terminal's cursor belongs, if anywhere.
    pub cursor: Option<TerminalCursor>,
}

impl App {
    /// Returns what the window should show. It is drawn again only if something has happened.
    pub fn frame(&mut self) -> AppFrame<'_> {
        self.redraw_if_needed();
        let cursor =
            if self.is_too_small() { None } else { self.tabs.top_mut().and_then(|top| top.cursor) };
        AppFrame { text: &self.buffer, images: &self.images, cursor }
    }

    /// Returns the player's preferences, and what their terminal can show.
    pub fn appearance(&self) -> &Appearance {
        &self.cx.appearance
    }

    /// Tells the app what the host has found out about the terminal's images.
    pub fn set_image_support(&mut self, support: ImageSupport) {
        self.needs_redraw |= self.cx.appearance.image_support != support;
        self.cx.appearance.image_support = support;
    }

    pub(super) fn redraw_if_needed(&mut self) {
        if !self.needs_redraw {
            return;
        }
        self.needs_redraw = false;

        let is_too_small = self.is_too_small();
        self.images = ImageLayer::new(self.buffer.area, self.cx.appearance.image_cell_size());
        let mut canvas = Canvas::new(&mut self.buffer, &mut self.images, &self.cx.appearance);
        if is_too_small {
            draw_too_small_message(&mut canvas);
        } else {
            self.tabs.draw(&mut canvas, &self.cx.account);
            if let Some(ripple) = &self.ripple {
                ripple.draw(&mut canvas);
            }
            self.banner.draw(&mut canvas);
        }
        self.images.cover_characters(&self.buffer);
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
