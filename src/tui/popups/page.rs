//! A popup with something to read, such as a game's help. It scrolls if the window is too short.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::gfx::render::ImageLayer;
use crate::tui::Key;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::{Frame, Popup};
use crate::tui::screen::{Context, Screen};

const DEFAULT_WIDTH: u16 = 80;
/// The most rows that a page can have.
const MAX_ROWS: u16 = 200;
/// The rows of the popup that cannot show the page: two of border, and one of buttons.
const FIXED_ROWS: u16 = 3;
/// How far an arrow key or a button scrolls.
const SCROLL_ROWS: u16 = 3;

/// A function that draws a page's contents. [`PagePopup::new`] describes it.
type DrawPage = Box<dyn Fn(&mut Canvas, bool) -> u16 + Send>;

/// A popup that shows a page. The whole page is drawn off screen, and the visible part is copied.
pub struct PagePopup {
    title: &'static str,
    /// The popup's width, including its border, if the window has room.
    width: u16,
    draw_page: DrawPage,
    first_visible_row: u16,
    /// How many rows did not fit when the page was last drawn.
    hidden_rows: u16,
    /// How many rows were shown when the page was last drawn.
    visible_rows: u16,
}

/// The commands of a page.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    ScrollUp,
    ScrollDown,
    PageUp,
    PageDown,
    Top,
    Bottom,
    Close,
}

impl PagePopup {
    /// Creates a popup that is up to 80 columns wide.
    ///
    /// `draw_page(canvas, is_compact)` draws the contents on a canvas that is as wide as the inside
    /// of the popup, and returns how many rows it used. `is_compact` describes the real window.
    pub fn new(
        title: &'static str,
        draw_page: impl Fn(&mut Canvas, bool) -> u16 + Send + 'static,
    ) -> Self {
        Self::with_width(title, DEFAULT_WIDTH, draw_page)
    }

    /// Creates a page of plain paragraphs, with a blank row around each.
    pub fn with_paragraphs(title: &'static str, paragraphs: &'static [&'static str]) -> Self {
        Self::new(title, move |canvas, _| {
            let mut rest = canvas.area();
            for paragraph in paragraphs {
                take_top(&mut rest, 1);
                canvas.take_paragraph(&mut rest, paragraph, canvas.theme.text);
            }
            rest.y + 1
        })
    }

    /// Like [`new`](Self::new), for a popup that is up to `width` columns wide.
    pub fn with_width(
        title: &'static str,
        width: u16,
        draw_page: impl Fn(&mut Canvas, bool) -> u16 + Send + 'static,
    ) -> Self {
        let draw_page = Box::new(draw_page);
        Self {
            title,
            width,
            draw_page,
            first_visible_row: 0,
            hidden_rows: MAX_ROWS,
            visible_rows: 0,
        }
    }
}

impl Screen for PagePopup {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        const CLOSE_KEYS: &[Key] =
            &[Key::Esc, Key::Enter, Key::Char('q'), Key::Char('?'), Key::F(1)];
        vec![
            bind(Command::ScrollUp, "▲ Back", &[Key::Up, Key::WheelUp]),
            bind(Command::ScrollDown, "▼ More", &[Key::Down, Key::WheelDown]),
            bind(Command::PageUp, "", &[Key::PageUp]),
            bind(Command::PageDown, "", &[Key::PageDown]),
            bind(Command::Top, "", &[Key::Home]),
            bind(Command::Bottom, "", &[Key::End]),
            bind(Command::Close, "Close", CLOSE_KEYS).with_hint("close"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let window = frame.area();
        let width = window.width.min(self.width);

        let mut page = Buffer::empty(Rect::new(0, 0, width - Popup::SIDE_COLUMNS, MAX_ROWS));
        let mut images = ImageLayer::new(page.area, frame.appearance.image_cell_size());
        let mut canvas = Canvas::new(&mut page, &mut images, frame.appearance);
        canvas.fill(canvas.area(), canvas.theme.text);
        let rows = (self.draw_page)(&mut canvas, frame.is_compact()).min(MAX_ROWS);

        self.hidden_rows = (rows + FIXED_ROWS).saturating_sub(window.height);
        self.visible_rows = rows.saturating_sub(self.hidden_rows);
        self.first_visible_row = self.first_visible_row.min(self.hidden_rows);

        let buttons: &[Command] = if self.hidden_rows > 0 {
            &[Command::ScrollUp, Command::ScrollDown, Command::Close]
        } else {
            &[Command::Close]
        };
        let popup = frame.popup(self.title, (width, rows), &[buttons]);
        frame.copy_rows(popup.content, &canvas, self.first_visible_row);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let first_row = self.first_visible_row;
        let new_first_row = match command {
            Command::ScrollUp => first_row.saturating_sub(SCROLL_ROWS),
            Command::ScrollDown => first_row + SCROLL_ROWS,
            Command::PageUp => first_row.saturating_sub(self.visible_rows),
            Command::PageDown => first_row + self.visible_rows,
            Command::Top => 0,
            Command::Bottom => self.hidden_rows,
            Command::Close => return cx.close(),
        };
        self.first_visible_row = new_first_row.min(self.hidden_rows);
    }
}
