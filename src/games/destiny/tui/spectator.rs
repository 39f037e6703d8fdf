//! Another player's battle, live. Their choices are not seen until they have been locked in.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin};

use super::stage::{Marks, Stage};
use crate::games::destiny::engine::Battle;
use crate::model::Game;
use crate::tui::Key;
use crate::tui::broadcast::Broadcast;
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::screen::Screen;

pub struct Spectator {
    show: Broadcast,
    stage: Stage,
    has_ended: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Close;

impl Spectator {
    pub fn open(cx: &mut Context, show: Broadcast) {
        if let Some(session) = cx.spectate::<Battle>(&show) {
            cx.open(Self { show, stage: Stage::new(session.game().clone(), cx), has_ended: false });
        }
    }
}

impl Screen for Spectator {
    type Command = Close;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Close>> {
        vec![bind(Close, "Close", &[Key::Esc, Key::Char('q')]).hinted("close")]
    }

    fn draw(&mut self, frame: &mut Frame<Close>) {
        let (room, theme) = (self.stage.draw(frame, &Marks::default()), frame.theme);
        let (state, style) = if self.has_ended {
            ("The player left:", theme.dim)
        } else {
            ("● Watching", theme.good)
        };
        frame.paragraph(
            room.panel.inner(Margin::new(1, 1)),
            &format!("{state} {}", self.show.player.as_str()),
            style,
        );
        frame.buttons(room.header, &[Close], Alignment::Right);
    }

    fn run(&mut self, Close: Close, cx: &mut Context) {
        cx.close();
    }

    fn wake(&mut self, cx: &mut Context) {
        let latest =
            cx.hub_handle.as_ref().and_then(|hub_handle| hub_handle.watch::<Battle>(&self.show));
        self.has_ended = latest.is_none();
        if let Some(session) = latest.filter(|it| it.game() != self.stage.latest()) {
            // A turn is acted out if it is all that has happened since the last look.
            let mut battle = self.stage.latest().clone();
            match session.record().actions().last().and_then(|&it| battle.act(it).ok()) {
                Some(events) if battle == *session.game() => {
                    self.stage.perform(&events, battle, cx)
                }
                _ => self.stage = Stage::new(session.game().clone(), cx),
            }
        }
        self.stage.wake(cx);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake()
    }
}
