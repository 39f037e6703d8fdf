//! Something to read, which scrolls if the window is too small for it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::Key;
use crate::tui::canvas::Canvas;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::{Context, Screen};

const MOST_ROWS: u16 = 120;

/// Draws the page on a sheet of the page's width, and returns how many rows it used.
/// It is told whether the window is compact.
type Writer = Box<dyn Fn(&mut Canvas, bool) -> u16 + Send>;

pub struct Page {
    title: &'static str,
    width: u16,
    writer: Writer,
    first_row: u16,
    /// How many rows did not fit when it was last drawn.
    overflow: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Scroll(i16),
    Close,
}

const UP: Command = Command::Scroll(-3);
const DOWN: Command = Command::Scroll(3);

impl Page {
    pub fn new(
        title: &'static str,
        writer: impl Fn(&mut Canvas, bool) -> u16 + Send + 'static,
    ) -> Self {
        Self::narrow(title, 80, writer)
    }

    pub fn narrow(
        title: &'static str,
        width: u16,
        writer: impl Fn(&mut Canvas, bool) -> u16 + Send + 'static,
    ) -> Self {
        Self { title, width, writer: Box::new(writer), first_row: 0, overflow: MOST_ROWS }
    }
}

impl Screen for Page {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        const CLOSERS: &[Key] = &[Key::Esc, Key::Enter, Key::Char('q'), Key::Char('?'), Key::F(1)];
        vec![
            bind(UP, "▲ Back", &[Key::Up, Key::PageUp, Key::WheelUp]),
            bind(DOWN, "▼ More", &[Key::Down, Key::PageDown, Key::WheelDown]),
            bind(Command::Close, "Close", CLOSERS).hinted("close"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let window = frame.area();
        let width = window.width.min(self.width);
        let mut sheet = Buffer::empty(Rect::new(0, 0, width - 4, MOST_ROWS));
        let mut canvas = Canvas::new(&mut sheet, frame.appearance);
        canvas.fill(canvas.area(), canvas.theme.text);
        let rows = (self.writer)(&mut canvas, frame.is_compact()).min(MOST_ROWS);

        self.overflow = (rows + 3).saturating_sub(window.height);
        self.first_row = self.first_row.min(self.overflow);
        let buttons: &[_] =
            if self.overflow > 0 { &[UP, DOWN, Command::Close] } else { &[Command::Close] };
        let popup = frame.popup(self.title, (width, rows), &[buttons]);
        frame.copy(popup.content, &sheet, self.first_row);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Scroll(rows) => {
                self.first_row = self.first_row.saturating_add_signed(rows).min(self.overflow)
            }
            Command::Close => cx.close(),
        }
    }
}
