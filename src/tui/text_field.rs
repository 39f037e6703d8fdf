//! A line of text to type in. What it holds at first is selected, so typing replaces it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use crate::store::encoding::{is_unprintable, printable};
use crate::tui::Key;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::frame::Frame;

const MOST_CHARACTERS: usize = 1_024;

pub struct TextField {
    input: Input,
    is_selected: bool,
    /// What an empty field shows.
    placeholder: &'static str,
    is_masked: bool,
}

impl TextField {
    /// The columns that [`draw_labelled`](Self::draw_labelled) gives to a label.
    pub const LABEL: u16 = 10;

    pub fn new(text: impl ToString, placeholder: &'static str) -> Self {
        Self {
            input: Input::new(printable(&text.to_string()).into()),
            is_selected: true,
            is_masked: false,
            placeholder,
        }
    }

    /// An empty field for a password.
    pub fn masked(placeholder: &'static str) -> Self {
        Self { is_masked: true, ..Self::new("", placeholder) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn set(&mut self, text: impl ToString) {
        *self = Self { is_masked: self.is_masked, ..Self::new(text, self.placeholder) };
    }

    pub fn select_all(&mut self) {
        self.is_selected = true;
    }

    pub fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_selected) {
            self.input.reset();
        }
        let room = MOST_CHARACTERS.saturating_sub(self.text().chars().count());
        for symbol in text.chars().filter(|&it| !is_unprintable(it)).take(room) {
            self.input.handle(InputRequest::InsertChar(symbol));
        }
    }

    /// Returns whether the key was one that edits.
    pub fn press(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(symbol) => {
                self.insert(symbol.encode_utf8(&mut [0; 4]));
                return true;
            }
            Key::Backspace | Key::Delete if self.is_selected => InputRequest::DeleteLine,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            _ => return false,
        };
        self.is_selected = false;
        self.input.handle(request);
        true
    }

    /// Draws a label and the field, in the top row of `area`.
    pub fn draw_labelled<C: ScreenCommand>(
        &self,
        frame: &mut Frame<C>,
        mut area: Rect,
        label: &str,
        command: C,
    ) {
        frame.text(take_left(&mut area, Self::LABEL), label);
        self.draw(frame, take_top(&mut area, 1), command);
    }

    pub fn draw<C: ScreenCommand>(&self, frame: &mut Frame<C>, area: Rect, command: C) {
        let (theme, has_focus) = (frame.theme, frame.has_focus(command));
        frame.fill(area, theme.field);
        frame.tab_stop(area, command);
        let inside = area.inner(Margin::new(1, 0));

        let mask = self.is_masked.then(|| "*".repeat(self.text().chars().count()));
        let text = if self.text().is_empty() {
            self.placeholder
        } else {
            mask.as_deref().unwrap_or(self.text())
        };
        let style = if self.text().is_empty() { theme.dim } else { theme.number };
        let cut = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let (mut before, after) = text.split_at(cut);
        // Long text scrolls, so that the caret stays in view.
        while before.width() > inside.width.into() {
            before = before.split_at(before.ceil_char_boundary(1)).1;
        }
        let (caret, after) = after.split_at(after.ceil_char_boundary(1));
        let spans = match (has_focus, self.is_selected && !before.is_empty()) {
            (false, _) => vec![Span::styled(before, style), Span::styled(&text[cut..], style)],
            (true, true) => vec![Span::styled(format!("{before}{caret}{after}"), theme.focus)],
            (true, false) => vec![
                Span::styled(before, style),
                Span::styled(if caret.is_empty() { " " } else { caret }, theme.focus),
                Span::styled(after, style),
            ],
        };
        frame.text(Rect { width: inside.width + 1, ..inside }, Line::from(spans));
    }
}
