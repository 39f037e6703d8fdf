//! Another player's real-time game, live.

use std::sync::Arc;

use ratatui::layout::Alignment;
use ratatui::text::Line;

use super::{RealTimeUi, stage};
use crate::play::Session;
use crate::tui::Key;
use crate::tui::broadcast::Broadcast;
use crate::tui::canvas::{fit, take_left};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::screen::Screen;

pub struct Spectator<G: RealTimeUi> {
    show: Broadcast,
    session: Arc<Session<G>>,
    has_ended: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Close;

impl<G: RealTimeUi> Spectator<G> {
    pub fn open(cx: &mut Context, show: Broadcast) {
        if let Some(session) = cx.spectate(&show) {
            cx.open(Self { show, session, has_ended: false });
        }
    }
}

impl<G: RealTimeUi> Screen for Spectator<G> {
    type Command = Close;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Close>> {
        vec![bind(Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close")]
    }

    fn draw(&mut self, frame: &mut Frame<Close>) {
        let (mut header, theme) =
            (stage::draw(frame, self.session.game(), None, 40).header, frame.theme);
        let (state, style) = match self.session.is_over() {
            _ if self.has_ended => ("The player left:", theme.dim),
            true => ("Game Over:", theme.bad),
            false => ("● Watching", theme.good),
        };
        let (caption, width) =
            (fit(&format!("{state} {}", self.show.player.as_str()), 29), header.width - 8);
        frame.text(
            take_left(&mut header, width),
            Line::styled(caption.trim_end().to_owned(), style).right_aligned(),
        );
        frame.buttons(header, &[Close], Alignment::Right);
    }

    fn run(&mut self, Close: Close, cx: &mut Context) {
        cx.close();
    }

    fn wake(&mut self, cx: &mut Context) {
        match cx.hub_handle.as_ref().and_then(|hub_handle| hub_handle.watch(&self.show)) {
            Some(latest) => self.session = latest,
            None => self.has_ended = true,
        }
    }

    fn is_live(&self) -> bool {
        !self.has_ended && !self.session.is_over()
    }
}
