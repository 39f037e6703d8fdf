//! The popup that shows the result of a daily map for sharing, and copies it.

use ratatui::text::Span;

use super::EndJobs;
use crate::games::maze::engine::Maze;
use crate::games::maze::play::share::Share;
use crate::play::Session;
use crate::tui::Key;
use crate::tui::canvas::take_top;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};

const WIDTH: u16 = 68;
const ROWS: u16 = 9;

pub struct SharePopup {
    session: Session<Maze>,
    jobs: EndJobs,
    /// It is made and copied once the jobs have finished.
    share: Option<Share>,
}

/// The popup's only command.
#[derive(Clone, Copy, PartialEq)]
pub struct Close;

impl SharePopup {
    pub fn open(cx: &mut Context, session: Session<Maze>, jobs: EndJobs) {
        cx.open(Self { session, jobs, share: None });
    }
}

impl Screen for SharePopup {
    type Command = Close;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Close>> {
        vec![bind(Close, "Close", &[Key::Enter, Key::Esc, Key::Char('q')]).with_hint("close")]
    }

    fn draw(&mut self, frame: &mut Frame<Close>) {
        let theme = frame.theme;
        let popup = frame.popup("Share", (WIDTH, ROWS), &[&[Close]]);
        let mut rest = popup.content;
        if let Some(share) = &self.share {
            take_top(&mut rest, 1);
            let height = frame.paragraph(rest, &share.line, theme.number);
            take_top(&mut rest, height);
            for (bar, style) in share.grid.iter().zip([theme.good, theme.bad, theme.gold]) {
                frame.text(take_top(&mut rest, 1), Span::styled(bar.to_text("■ ", "· "), style));
            }
            take_top(&mut rest, 1);
            frame.paragraph(
                rest,
                "This is now on your clipboard, if your terminal allows that.",
                theme.dim,
            );
        }
        popup.draw_buttons(frame);
    }

    fn run(&mut self, _: Close, cx: &mut Context) {
        cx.close();
    }

    fn update(&mut self, cx: &mut Context) {
        if self.share.is_none() && !self.jobs.are_running() {
            self.share = Share::new(&self.session, &self.jobs.summary());
            if let Some(share) = &self.share {
                cx.copy(share.to_emoji());
            }
        }
    }
}
